"""The suit of Pentacles, one module a card."""
