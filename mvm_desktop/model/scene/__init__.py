"""A scene: who is in it, and where the cards are."""
