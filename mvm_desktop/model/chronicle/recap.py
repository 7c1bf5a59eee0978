"""The story in some entries, without the arithmetic, as passages for a page to lay out."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from mvm_desktop.model.cards import Card
from mvm_desktop.model.character import Character
from mvm_desktop.model.chariot.wording import thinking_of
from mvm_desktop.model.chronicle.entry import (
    ContestParts,
    EndingParts,
    Entry,
    Face,
    Kind,
    Moment,
    RollParts,
    RoundParts,
    Why,
    by_scene,
)
from mvm_desktop.model.chronicle.evenings import evening_name
from mvm_desktop.model.chronicle.old_entries import with_parts
from mvm_desktop.model.privacy import public
from mvm_desktop.model.text import count, listed, sentence

MOST_CARDS = 3
# These are told only by their narration, if they have any.
BOOKKEEPING = (Kind.DEAL, Kind.SWITCH, Kind.CORRECTION, Kind.UNDO, Kind.ROUND)
Cast = Mapping[int, Character]


class Heading(Struct, frozen=True):
    scene: int
    name: str
    # Given where the evening changes, in a recap of several.
    evening: str = ""


class Rival(Struct, frozen=True):
    """One side of a contest."""

    name: str
    stakes: str
    faces: tuple[Face, ...]


class Opening(Struct, frozen=True):
    rivals: tuple[Rival, Rival]
    things: str


class Prose(Struct, frozen=True):
    text: str
    # The number of the contest whose rounds it tells, or 0.
    contest: int = 0


class Outcome(Struct, frozen=True):
    cards: tuple[Moment, ...]
    title: str
    text: str
    changes: str


class Aside(Struct, frozen=True):
    """Anything else that happened, such as a roll, an omen or a spell."""

    title: str
    text: str = ""
    story: str = ""
    face: Face | None = None
    card: Card | None = None


Passage = Heading | Opening | Prose | Outcome | Aside


class Recap(Struct, frozen=True):
    when: str
    # The player characters who were there.
    party: tuple[Face, ...]
    passages: tuple[Passage, ...]


def _faces(people: Iterable[int], cast: Cast) -> tuple[Face, ...]:
    return tuple(Face.of(cast[who]) for who in people if who in cast)


def _original_name(face: Face) -> str | None:
    """That of "Wolf 2" is "Wolf"."""
    kind, _, number = face.name.rpartition(" ")
    return kind if number.isdecimal() else None


def _as_now(face: Face, cast: Cast) -> Face:
    """A replaced portrait is erased, so a copy that has gone looks as its original does."""
    name = _original_name(face)
    now = cast.get(face.id) or next((each for each in cast.values() if each.name == name), None)
    return Face.of(now) if now else face


def _side_name(faces: Sequence[Face]) -> str:
    """Such as "Oru, Wolf 1, 2 and 3"."""
    names, last = [], None
    for face in faces:
        original = _original_name(face)
        names.append(face.name.split()[-1] if original and original == last else face.name)
        last = original
    return listed(names)


def _opening(entry: Entry, parts: ContestParts, cast: Cast) -> Opening:
    def rival(side: int) -> Rival:
        name, then = parts.sides[side], parts.faces[side]
        faces = tuple(_as_now(each, cast) for each in then)
        # Format 1 did not say who was on which side, but its sides are lists of names.
        names = name.replace(" and ", ", ").split(", ")
        found = tuple(each for each in _faces(entry.who, cast) if each.name in names)
        return Rival(_side_name(then) or name, parts.stakes[side].strip(), faces or found)

    return Opening((rival(0), rival(1)), " ".join(parts.things))


def _telling_cards(moments: Sequence[Moment], winner: int | None) -> tuple[Moment, ...]:
    """In the order of play: the winner's last blow, and before that people, then Majors."""
    blows = [each for each in moments if each.why is Why.BLOW]
    last = [each for each in blows if each.side == winner][-1:]
    people, omens = (
        [each for each in moments if each.why is why] for why in (Why.PERSON, Why.OMEN)
    )
    ranked = [*last, *people, *reversed(omens), *reversed(blows)]
    chosen = set(list(dict.fromkeys(ranked))[:MOST_CARDS])
    return tuple(each for each in dict.fromkeys(moments) if each in chosen)


def _with_hindsight(moment: Moment, cast: Cast) -> Moment:
    """A relationship is often named only after the round in which its card was played."""
    if thinker := cast.get(moment.unnamed_for):
        for person in public(thinker).relationships:
            if person.card is moment.card and person.name:
                return replace(moment, text=thinking_of(thinker.name, person))
    return moment


def _outcome(entry: Entry, parts: EndingParts, rounds: Sequence[RoundParts], cast: Cast) -> Outcome:
    moments = [_with_hindsight(moment, cast) for each in rounds for moment in each.moments]
    length = f", after {count(rounds[-1].number, 'round')}" if rounds else ""
    return Outcome(
        cards=_telling_cards(moments, entry.side),
        title=entry.title + length,
        text=f"{parts.reason} {parts.stakes}".strip(),
        changes=" ".join(parts.changes),
    )


def _aside(entry: Entry, cast: Cast) -> Aside:
    text, story = entry.text.strip(), entry.narration.strip()
    if isinstance(entry.parts, RollParts):
        moved = (f"Heart {was} → {now}." for was, now in entry.hearts.values() if was != now)
        text, story = " ".join(moved), f"{entry.parts.attempt}\n{story}".strip()
    elif entry.kind is Kind.FINALE:
        text, story = "", f"{text}\n{story}".strip()
    elif entry.kind is Kind.COMINGS:
        text = ""
    face = next(iter(_faces(entry.who, cast)), None)
    return Aside(entry.title, text, story, face, next(iter(entry.cards), None))


def _only_narration(entry: Entry) -> bool:
    if entry.kind is Kind.NOTE:
        # One with a text is a handout.
        return not entry.text
    return entry.kind in BOOKKEEPING or (entry.kind is Kind.COMINGS and not entry.contest)


def _passages(entries: Iterable[Entry], cast: Cast, dated: bool) -> Iterator[Passage]:
    rounds: dict[int, list[RoundParts]] = {}
    # The evening of the last heading given, and of the one that is waiting.
    evening: date | None = None
    coming = evening
    # A heading waits until there is something to put under it.
    waiting: list[Passage] = []
    for entry in map(with_parts, entries):
        parts, story = entry.parts, entry.narration.strip()
        told: list[Passage] = [Prose(story, entry.contest if parts else 0)] if story else []
        if entry.kind is Kind.SCENE:
            when = evening_name(entry.evening) if dated and entry.evening != evening else ""
            waiting = [Heading(entry.scene, entry.title, when)]
            coming = entry.evening
        elif isinstance(parts, ContestParts):
            told.insert(0, _opening(entry, parts, cast))
        elif isinstance(parts, RoundParts):
            rounds.setdefault(entry.contest, []).append(parts)
        elif isinstance(parts, EndingParts):
            told.insert(0, _outcome(entry, parts, rounds.pop(entry.contest, ()), cast))
        elif not _only_narration(entry):
            told = [_aside(entry, cast)]
        if told:
            yield from (*waiting, *told)
            waiting, evening = [], coming


def _run_together(passages: Iterable[Passage]) -> Iterator[Passage]:
    """A contest's rounds are narrated a line at a time, and read best as one paragraph."""
    for contest, run in groupby(passages, lambda each: isinstance(each, Prose) and each.contest):
        if contest:
            yield Prose(" ".join(sentence(each.text) for each in run if isinstance(each, Prose)))
        else:
            yield from run


def recap(entries: Sequence[Entry], scenes: Mapping[int, str], known: Iterable[Character]) -> Recap:
    """`scenes` names them by number, and `known` is everyone whom the players may know of."""
    cast = {each.id: each for each in known}
    evenings = list(dict.fromkeys(each.evening for each in entries))
    dates = [each for each in evenings if each]
    when = " to ".join(map(evening_name, dict.fromkeys([min(dates), max(dates)]))) if dates else ""
    passages = _passages(by_scene(entries, scenes), cast, dated=len(evenings) > 1)
    there = dict.fromkeys(who for each in entries if each.scene for who in each.who)
    party = _faces((who for who in there if who in cast and not cast[who].npc), cast)
    return Recap(when if None not in evenings else "", party, tuple(_run_together(passages)))
