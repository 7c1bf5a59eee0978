"""A Heart roll: which faces succeed, which rerolls are open, and the chances."""

from enum import StrEnum
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from mvm_desktop.model.character import MAX_HEART, Declaration, HeartPart

FACES = range(1, 11)
REROLL_COST = 3


class Conflict(StrEnum):
    HARM = "Harm"
    AID = "Aid"
    INFLUENCE = "Influence"
    EMOTION = "Act on strong emotion"


class Reroll(StrEnum):
    TRAIT = "trait"
    POINTS = "plot points"


class Die(Struct, frozen=True):
    face: int
    # What bought it, unless it is the first, and the trait that was named.
    reroll: Reroll | None = None
    trait: str = ""


class Roll(Struct, frozen=True):
    who: int
    # None unless the player chose one.
    conflict: Conflict | None = None
    declaration: Declaration = Declaration.HEART
    # The Heart that it is rolled against.
    heart: int = 5
    narration: str = ""
    dice: tuple[Die, ...] = ()

    @property
    def succeeds(self) -> bool:
        """Whether the last die does, for that is the one that stands."""
        return bool(self.dice) and self.dice[-1].face in succeeding(self.heart, self.declaration)

    def with_die(self, die: Die) -> "Roll":
        return replace(self, dice=(*self.dice, die))

    def rerolls(self, part: HeartPart) -> tuple[Reroll, ...]:
        """Those that are legal now."""
        used = {die.reroll for die in self.dice}
        return tuple(
            each
            for each in at_hand(part)
            if each not in used and not (each is Reroll.TRAIT and self.succeeds)
        )


def d10(chance: Random) -> int:
    return chance.choice(FACES)


def traits(part: HeartPart) -> list[str]:
    """Those that can be named for a reroll."""
    return [each for each in dict.fromkeys(part.traits) if each.strip()]


def at_hand(part: HeartPart) -> tuple[Reroll, ...]:
    """The rerolls that a character has the means for."""
    means = {Reroll.TRAIT: bool(traits(part)), Reroll.POINTS: part.plot_points >= REROLL_COST}
    return tuple(each for each, has in means.items() if has)


def succeeding(heart: int, declaration: Declaration) -> range:
    return FACES[:heart] if declaration is Declaration.HEART else FACES[heart:]


def percent(heart: int, declaration: Declaration, rerolls: int = 0) -> str:
    """The exact chance of success for a player who rerolls each failure, such as "78.4%"."""
    dice = 1 + rerolls
    failing = (len(FACES) - len(succeeding(heart, declaration))) ** dice
    return f"{100 * (len(FACES) ** dice - failing) / len(FACES) ** dice:g}%"


def needs(heart: int, declaration: Declaration) -> str:
    """Such as "7 to 10"."""
    faces = succeeding(heart, declaration)
    return f"{faces[0]} to {faces[-1]}" if len(faces) > 1 else str(faces[0])


def brings_finale(part: HeartPart, declaration: Declaration) -> bool:
    """Whether a success would."""
    return part.earned(declaration).heart in (0, MAX_HEART)
