"""The suit of Cups, one module a card."""
