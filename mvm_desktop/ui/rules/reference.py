"""The reference's topics, filled in from a campaign's tables, with whose rule each one is."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from mvm_desktop.folders import ASSETS
from mvm_desktop.model.cards import COURTS, MAJORS, Card, Suit
from mvm_desktop.model.character import Attribute
from mvm_desktop.model.chariot.ruleset.edits import Subject, meaning
from mvm_desktop.model.chariot.ruleset.tables import Culture, Fate, Holding, Ruleset, Station
from mvm_desktop.model.text import folded, listed
from mvm_desktop.storage.bundled import default_ruleset
from mvm_desktop.ui.widgets.medallion import gives


class Mark(StrEnum):
    DESIGNER = "designer"
    LATER = "later"
    HOUSE = "house"
    YOURS = "yours"


class Phrase(Struct, frozen=True):
    text: str
    mark: Mark = Mark.DESIGNER


class Passage(Struct, frozen=True):
    heading: Phrase
    lines: tuple[tuple[Phrase, ...], ...]
    cards: tuple[Card, ...] = ()
    # A group of emblems, such as "cultures", that may have one for this heading.
    emblems: str = ""
    # Short enough to share a row with another.
    brief: bool = False

    @property
    def words(self) -> str:
        phrases = [self.heading, *(each for line in self.lines for each in line)]
        marks = [each.mark for each in phrases if each.mark is not Mark.DESIGNER]
        return " ".join([*(each.text for each in phrases), *marks, *map(str, self.cards)])


class Topic(Struct, frozen=True):
    game: str
    title: str
    cards: tuple[Card, ...]
    passages: tuple[Passage, ...]


_MARKED = re.compile(r" \[(later|house)\]")


def _mark(changed: bool, designers: bool = False, later: bool = False) -> Mark:
    if changed:
        return Mark.YOURS
    return Mark.DESIGNER if designers else Mark.LATER if later else Mark.HOUSE


def _lines(*phrases: Phrase) -> tuple[tuple[Phrase, ...], ...]:
    return tuple((each,) for each in phrases if each.text)


def _filled(form: str, ruleset: Ruleset) -> str:
    holding = "when short of cards" if ruleset.holding is Holding.SHORT else "freely"
    return form.format(**asdict(ruleset) | {"holding": holding})


class _Writer:
    def __init__(self, ruleset: Ruleset, origins: dict[str, Any]) -> None:
        self._ruleset, self._shipped, self._origins = ruleset, default_ruleset(), origins

    def _phrase(self, written: str) -> Phrase:
        marked, form = _MARKED.search(written), _MARKED.sub("", written)
        text = _filled(form, self._ruleset)
        if text != _filled(form, self._shipped):
            return Phrase(text, Mark.YOURS)
        return Phrase(text, Mark(marked[1]) if marked else Mark.DESIGNER)

    def rule(self, heading: str, text: str, cards: Iterable[str] = ()) -> Passage:
        sentences = (re.split(r"(?<=\.) ", line) for line in text.splitlines())
        lines = tuple(tuple(map(self._phrase, each)) for each in sentences)
        shown = tuple(map(Card.named, cards))
        return Passage(self._phrase(heading), lines, shown, brief=bool(shown))

    def _culture(self, row: Culture) -> Passage:
        was, origins = self._shipped.culture(row.name), self._origins
        bonus = _mark(not was or row.bonus != was.bonus, later=row.name in origins["later_bonuses"])
        ours = origins["house_openings"].get(row.name)
        groups: dict[Mark, list[str]] = {}
        for name in row.stations:
            mark = _mark(not was or name not in was.stations, later=name != ours)
            groups.setdefault(mark, []).append(name)
        opened = tuple(
            Phrase(f"{'Also' if at else 'Open to'} {listed(names)}.", mark)
            for at, (mark, names) in enumerate(groups.items())
        )
        lines = (*_lines(Phrase(gives(row.bonus), bonus)), opened, *_lines(Phrase(row.text)))
        return Passage(Phrase(row.name, _mark(not was, True)), lines, emblems="cultures")

    def _station(self, row: Station) -> Passage:
        was = self._shipped.station(row.name)
        bonus = Phrase(gives(row.bonus), _mark(not was or row.bonus != was.bonus))
        heading = Phrase(row.name, _mark(not was, True))
        return Passage(heading, _lines(bonus, Phrase(row.text)), emblems="stations", brief=True)

    def _fate(self, row: Fate) -> Passage:
        was, origins, name = self._shipped.fate(row.name), self._origins, row.name
        first = name == origins["first_fate"]
        cards = _mark(not was or row.cards != was.cards, first, name in origins["later_cards"])
        boon = _mark(not was or row.boon != was.boon, later=name in origins["later_boons"])
        lines = _lines(
            Phrase(listed(row.cards), cards),
            Phrase(gives(row.bonus), _mark(not was or row.bonus != was.bonus)),
            Phrase(row.boon, boon),
        )
        heading = Phrase(name, _mark(not was, first, name in origins["later_fates"]))
        return Passage(heading, lines, row.cards)

    def _meaning(self, subject: Subject) -> Passage:
        text, name = meaning(self._ruleset, subject), str(subject)
        mark = _mark(
            text != meaning(self._shipped, subject), name in self._origins["first_meanings"]
        )
        cards = (subject,) if isinstance(subject, Card) else ()
        return Passage(Phrase(name), _lines(Phrase(text, mark)), cards, "suits", brief=True)

    def table(self, name: str) -> Iterator[Passage]:
        tables: dict[str, Iterator[Passage]] = {
            "cultures": map(self._culture, self._ruleset.cultures),
            "stations": map(self._station, self._ruleset.stations),
            "fates": map(self._fate, self._ruleset.fates),
            "omens": map(self._meaning, MAJORS),
            "courts": map(self._meaning, COURTS),
            "scores": map(self._meaning, (*Suit, *Attribute)),
        }
        return tables.get(name, iter(()))


def topics(ruleset: Ruleset) -> list[Topic]:
    book = tomllib.loads((ASSETS / "rules" / "reference.toml").read_text("utf-8"))
    writer = _Writer(ruleset, book["origins"])
    return [
        Topic(
            each["game"],
            each["title"],
            tuple(map(Card.named, each["cards"])),
            (*(writer.rule(*rule) for rule in each["rules"]), *writer.table(each.get("table", ""))),
        )
        for each in book["topics"]
    ]


def search_words(search: str) -> list[str]:
    return list(dict.fromkeys(search.replace("'", "’").casefold().split()))[:20]


def matching(every: Iterable[Topic], words: list[str]) -> list[Topic]:
    """The topics with only those passages that hold all the words, best headed first."""
    words = [folded(word) for word in words]

    def holds(topic: Topic, passage: Passage) -> bool:
        text = folded(f"{topic.title} {passage.words}".replace("'", "’"))
        return all(word in text for word in words)

    cut = (
        Topic(each.game, each.title, each.cards, tuple(p for p in each.passages if holds(each, p)))
        for each in every
    )

    def headed(topic: Topic) -> int:
        heads = folded(" ".join([topic.title, *(each.heading.text for each in topic.passages)]))
        return sum(word in heads for word in words)

    return sorted((each for each in cut if each.passages), key=headed, reverse=True)
