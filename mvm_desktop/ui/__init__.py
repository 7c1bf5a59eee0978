"""The window: a shell, shared widgets, and a folder for each screen."""
