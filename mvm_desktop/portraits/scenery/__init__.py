"""Everything around the figure."""
