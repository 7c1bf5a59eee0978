"""Everything below the neck, and what is held."""
