"""Main Void Main: Heart rolls, Pandoras, Finales and the quicksheet."""
