"""The card table, and setting up a contest."""
