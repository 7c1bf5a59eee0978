"""Finding, importing and caching card pictures."""
