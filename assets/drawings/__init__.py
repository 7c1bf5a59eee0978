"""The deck, drawn as code. See README.md in this folder."""
