"""The open campaign: the one route for every change."""
