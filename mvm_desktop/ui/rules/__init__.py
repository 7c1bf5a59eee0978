"""The rules reference, and the editor for a campaign’s own tables."""
