"""Things that the deck has no need of, drawn behind both characters and the table."""
