"""A Heart roll."""

from msgspec import Struct


class Roll(Struct, frozen=True):
    who: int
