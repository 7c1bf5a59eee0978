"""A half-made character."""

from msgspec import Struct


class Draft(Struct, frozen=True):
    name: str = ""
    portrait: str = ""
