"""Everything above the neck."""
