"""The files that the app reads and writes."""
