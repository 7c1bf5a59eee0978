"""The scene: who is in it, and their hands."""
