"""Stat blocks: the text in which players post characters. docs/formats.md has the format."""
