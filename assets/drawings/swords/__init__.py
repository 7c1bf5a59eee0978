"""The suit of Swords, one module a card."""
