"""The one page that sets a Main Void Main campaign's world."""

from msgspec import Struct


class Quicksheet(Struct, frozen=True):
    where: str = ""
    when: str = ""
