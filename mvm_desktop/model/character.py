"""A character: a name, with a Chariot part, a Heart part, both or neither."""

from collections.abc import Mapping
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from mvm_desktop.model.cards import Card, Suit
from mvm_desktop.model.limits import MAX_SCORE, score_problems, text_problems
from mvm_desktop.model.look import Look
from mvm_desktop.model.text import Word
from mvm_desktop.model.things import Thing, things_problems

MAX_HEART = 10

Suits = Mapping[Suit, int]


class Attribute(Word):
    ANIMAL = "Animal"
    BODY = "Body"
    CITY = "City"
    HANDS = "Hands"
    MACHINES = "Machines"
    PEOPLE = "People"
    PSYCHIC = "Psychic"
    WILDS = "Wilds"
    WILL = "Will"


class Declaration(StrEnum):
    HEART = "Heart"
    HEARTLESS = "Heartlessness"


class Relationship(Struct, frozen=True):
    card: Card
    name: str = ""
    note: str = ""
    # Whether an NPC has played this card, which shows everyone who it is.
    played: bool = False

    @property
    def defined(self) -> bool:
        return bool(self.name)


class ChariotPart(Struct, frozen=True, tag="full"):
    """The scores of a player character or important NPC."""

    suits: Suits
    attributes: Mapping[Attribute, int]
    # Names rather than table rows, so that editing the ruleset never alters a character.
    culture: str = ""
    station: str = ""
    fate: str = ""
    fate_cards: tuple[Card, ...] = ()
    relationships: tuple[Relationship, ...] = ()


class SimplePart(Struct, frozen=True, tag="simple"):
    """The scores of a simple NPC."""

    suits: Suits
    cards: int
    power: int


class HeartPart(Struct, frozen=True):
    heart: int
    traits: tuple[str, ...] = ()
    pandora: str = ""
    plot_points: int = 0
    finale_delayed: bool = False
    # The player's narration, once the Finale has been taken.
    finale: str | None = None

    @property
    def finale_pending(self) -> bool:
        return self.heart in (0, MAX_HEART) and self.finale is None

    def earned(self, declaration: Declaration) -> "HeartPart":
        """After a success: Heart moves one step, and the move earns a plot point."""
        step = 1 if declaration is Declaration.HEART else -1
        return replace(
            self, heart=self.heart + step, plot_points=min(self.plot_points + 1, MAX_SCORE)
        )


class Character(Struct, frozen=True):
    name: str
    # Given by the campaign, from 1 up; 0 until the character is in one.
    id: int = 0
    npc: bool = False
    # A few public words, such as "Atlantean marine harness-beast".
    description: str = ""
    chariot: ChariotPart | SimplePart | None = None
    heart: HeartPart | None = None
    # The key of a picture in the campaign file, and the card that stands in without one.
    portrait: str = ""
    face: Card | None = None
    notes: str = ""
    retired: bool = False
    # A numbered copy that goes when the scene ends.
    extra: bool = False
    # What `portrait` was drawn from, if it was drawn.
    look: Look | None = None
    # An NPC whom only the GM knows of, until they first appear.
    hidden: bool = False
    things: tuple[Thing, ...] = ()

    @property
    def simple(self) -> bool:
        return isinstance(self.chariot, SimplePart)

    @property
    def relationships(self) -> tuple[Relationship, ...]:
        return self.chariot.relationships if isinstance(self.chariot, ChariotPart) else ()

    @property
    def can_roll(self) -> bool:
        return self.heart is not None and 0 < self.heart.heart < MAX_HEART and not self.retired

    @property
    def had_finale(self) -> bool:
        return self.heart is not None and self.heart.finale is not None

    @property
    def byline(self) -> str:
        """The line under the name."""
        if self.description:
            return self.description
        if isinstance(self.chariot, ChariotPart) and (self.chariot.culture or self.chariot.station):
            return f"{self.chariot.culture} {self.chariot.station}".strip()
        return "NPC" if self.npc else "Player character"

    def with_suits(self, suits: Suits) -> "Character":
        assert self.chariot
        return replace(self, chariot=replace(self.chariot, suits=suits))

    def scores(self) -> dict[str, int]:
        """Every number on the sheet, by name."""
        scores: dict[str, int] = {}
        if self.chariot:
            scores.update(self.chariot.suits.items())
        if isinstance(self.chariot, ChariotPart):
            scores.update(self.chariot.attributes.items())
        elif self.chariot:
            scores.update(Cards=self.chariot.cards, Power=self.chariot.power)
        if self.heart:
            scores.update({"Heart": self.heart.heart, "Plot points": self.heart.plot_points})
        return scores

    def problems(self) -> list[str]:
        """What no character may be. Scores outside the creation budget are not among them."""
        problems = [] if self.name.strip() else ["A character needs a name."]
        problems += text_problems("The name", self.name)
        problems += text_problems("The description", self.description)
        problems += text_problems("The notes field", self.notes)
        problems += things_problems(self.things)
        scores = self.scores()
        for field, score in scores.items():
            problems += score_problems(field, score, MAX_HEART if field == "Heart" else MAX_SCORE)
        if self.chariot:
            needed = [*Suit] if self.simple else [*Suit, *Attribute]
            problems += [f"{field} has no score." for field in needed if field not in scores]
        if isinstance(part := self.chariot, ChariotPart):
            problems += text_problems(
                "The Culture, Station or Fate", part.culture, part.station, part.fate
            )
        seen = set()
        for each in self.relationships:
            problems += text_problems(f"The {each.card} relationship", each.name, each.note)
            if not each.card.is_court:
                problems.append(f"{each.card} cannot be a relationship: it is not a court card.")
            elif each.card in seen:
                problems.append(f"{each.card} is a relationship twice.")
            seen.add(each.card)
        if self.heart:
            problems += text_problems("A trait", *self.heart.traits)
            problems += text_problems("The Pandora", self.heart.pandora)
            problems += text_problems("The Finale", self.heart.finale or "")
        return problems


def adjusted(suits: Suits, suit: Suit, points: int) -> Suits:
    """Gains stop at the top score and losses at 0."""
    return {**suits, suit: max(0, min(suits[suit] + points, MAX_SCORE))}
