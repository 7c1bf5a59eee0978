"""Cards that can be pointed at, dragged and turned over. Nothing here knows a game."""
