"""What the GM prepares: scenes, private notes, handouts, and NPCs who are yet to appear."""
