"""Gear, mounts, vehicles and wounds, and the adds that they give in a contest."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct

from mvm_desktop.model.limits import adds_problems
from mvm_desktop.model.text import listed
from mvm_desktop.model.unique_names import name_key

MAX_THINGS = 50
MAX_ADDS = 12
MAX_NAME = 200


def signed(points: int) -> str:
    return f"{'−' if points < 0 else '+'}{abs(points)}"


class Add(Struct, frozen=True):
    points: int
    # Such as "Speed". A thing's only add needs none.
    name: str = ""

    def __str__(self) -> str:
        if not self.name:
            return signed(self.points)
        return f"{self.name} {signed(self.points).removeprefix('+')}"


class Use(Struct, frozen=True):
    """One add of a thing, as it stood when it was taken into a contest."""

    thing: str
    add: Add

    @property
    def name(self) -> str:
        return f"{self.thing} ({self.add.name})" if self.add.name else self.thing

    def __str__(self) -> str:
        return f"{self.name} {signed(self.add.points)}"


class Thing(Struct, frozen=True):
    name: str
    adds: tuple[Add, ...]

    @property
    def adds_text(self) -> str:
        return ", ".join(map(str, self.adds))

    def __str__(self) -> str:
        return f"{self.name} ({self.adds_text})"


def uses(things: Iterable[Thing]) -> list[Use]:
    """All that could be ticked."""
    return [Use(thing.name, add) for thing in things for add in thing.adds]


def used_names(using: Iterable[Use]) -> str:
    return listed(dict.fromkeys(each.thing for each in using))


def _repeated(names: Iterable[str]) -> list[str]:
    names = list(names)
    counts = Counter(map(name_key, names))
    return list({name_key(name): name for name in names if counts[name_key(name)] > 1}.values())


def _thing_problems(thing: Thing) -> list[str]:
    name, labels = thing.name[:60], [add.name for add in thing.adds]
    if not thing.name.strip():
        return ["A thing needs a name."]
    if not 1 <= len(labels) <= MAX_ADDS:
        return [f"{name} has {len(labels)} adds; a thing has from 1 to {MAX_ADDS}."]
    if any(len(each) > MAX_NAME for each in (thing.name, *labels)):
        return [f"{name}: the name of a thing or an add has at most {MAX_NAME} characters."]
    if len(labels) > 1 and not all(map(str.strip, labels)):
        return [f"{name} has several adds, so each needs a name, such as Speed."]
    return [
        *(f"{name} has {each[:60]} twice." for each in _repeated(labels)),
        *(p for add in thing.adds for p in adds_problems(f"{name}’s add", add.points)),
    ]


def things_problems(things: Sequence[Thing]) -> list[str]:
    if len(things) > MAX_THINGS:
        return [f"There are {len(things):,} things; the limit is {MAX_THINGS}."]
    twice = _repeated(each.name for each in things)
    return [
        *(problem for each in things for problem in _thing_problems(each)),
        *(f"There are two things called {name[:60]}." for name in twice),
    ]
