"""The campaign’s story, by scene."""
