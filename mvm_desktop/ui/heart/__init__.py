"""Main Void Main at the table: the party, rolls, arcs and Finales."""
