"""The cast, and the editor for each character."""
