"""Measurements of the app against its targets."""
