"""Characters' own cards. README.md says how they are drawn, and how to add a part."""
