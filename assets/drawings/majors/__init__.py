"""The Major Arcana, one module a card."""
