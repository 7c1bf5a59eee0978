"""MVM Desktop: an unofficial table for Chariot and Main Void Main."""

__version__ = "2.0.0"
