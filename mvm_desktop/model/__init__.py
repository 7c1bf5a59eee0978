"""The games, as immutable values and pure functions. No Qt and no I/O."""
