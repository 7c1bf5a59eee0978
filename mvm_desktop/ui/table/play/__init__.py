"""A contest being played."""
