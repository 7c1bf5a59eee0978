"""Chariot’s tables and numbers, which a group can change."""
