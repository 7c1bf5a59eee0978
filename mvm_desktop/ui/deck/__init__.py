"""The Deck screen, and importing a player’s own deck."""
