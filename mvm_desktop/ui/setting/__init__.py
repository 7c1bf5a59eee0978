"""The campaign’s name and games, and its quicksheet."""
