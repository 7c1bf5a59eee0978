"""The suit of Wands, one module a card."""
