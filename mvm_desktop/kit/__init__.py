"""What the cards are drawn with."""
