"""Stat blocks: the text in which players post characters. docs/sharing.md has the format."""
