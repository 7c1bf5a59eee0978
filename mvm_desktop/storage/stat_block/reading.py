"""Stat blocks to characters."""

import re
from collections.abc import Mapping
from difflib import get_close_matches

from mvm_desktop.model.cards import Suit
from mvm_desktop.model.cast.importing import ImportBatch, ImportedCharacter, Unread
from mvm_desktop.model.character import (
    MAX_HEART,
    Attribute,
    Character,
    ChariotPart,
    HeartPart,
    Relationship,
    SimplePart,
)
from mvm_desktop.model.chariot.ruleset.tables import Ruleset
from mvm_desktop.model.errors import Refused, refuse
from mvm_desktop.model.limits import MAX_SCORE, score_problems
from mvm_desktop.model.text import listed
from mvm_desktop.model.things import Thing
from mvm_desktop.storage.stat_block import values
from mvm_desktop.storage.stat_block.fields import GROUP, MENTION, NOTES, NPC, THINGS, Field
from mvm_desktop.storage.stat_block.gathering import HEART_KEYS, Block, Entry, gather
from mvm_desktop.storage.stat_block.lines import Line
from mvm_desktop.storage.stat_block.punctuation import bare, literal, masked
from mvm_desktop.storage.stat_block.things import read_things

MOST_PROBLEMS = 20
FULL_KEYS = {Field.CULTURE, Field.STATION, Field.FATE, Field.RELATIONSHIPS, *Attribute}
_NPC = re.compile(rf"(?<!not an )\b(?:{NPC}|gm)\b(?!\W*(?:no?|false|0)\Z)", re.I)
_NPC_TAG = re.compile(
    rf"(?:^|[,:]|\s[-–—])\s*(?:important |simple )?(?:{NPC})(?: name)?\s*(?:[-–—:]\s*|$)", re.I
)
_BRACKETS = re.compile(r"\s*(?:\([^()]*+\)|\[[^\[\]]*+\]|\|\|.*)")
_ODD_SCORE = re.compile(r"(?:^|(?<=, ))[^\W\d]{3,20}\W{1,3}\d{1,3}(?=,|$)")
NO_BLOCK = (
    "there is no stat block here. One is a name, then fields such as “Suits:” or “Heart:”. "
    "A table needs a heading “Name”, and a row for each character."
)


def is_npc_unless_told(chariot: ChariotPart | SimplePart | None, heart: HeartPart | None) -> bool:
    return isinstance(chariot, SimplePart) or not (chariot or heart)


class _Sheet:
    """What one block says."""

    def __init__(self, block: Block, source: str) -> None:
        self._source, self._first = source, block.number
        self._texts: dict[Field, str] = {}
        self._scores: dict[str, int] = {}
        self._people: list[Relationship] = []
        self._things: list[Thing] = []
        self._notes: list[str] = []
        self._unread = [(each.number, each.written) for each in block.strays]
        # The line of notes that are labelled as the GM's.
        self._secret_at = 0
        for entry in block.entries:
            try:
                self._take(entry)
            except Refused as error:
                raise Refused(f"{source}, line {entry.first.number}: {error}") from None

    def _take(self, entry: Entry) -> None:
        rest = ""
        if entry.field is Field.SCORES:
            found, rest = values.scores(entry.text)
            for name, score in found:
                refuse(score_problems(name, score, MAX_HEART if name == "Heart" else MAX_SCORE))
                _once(name, self._scores)
                self._scores[name] = score
        elif entry.field is Field.RELATIONSHIPS:
            people, rest = values.relationships(entry.text)
            self._people += people
        elif entry.field in THINGS:
            things, rest = read_things(entry.text, wounds=entry.field is Field.WOUNDS)
            self._things += things
        elif entry.field in NOTES:
            self._notes.append(values.free_text(entry.text))
            if entry.field is Field.SECRET:
                self._secret_at = entry.first.number
        elif entry.field is Field.OTHER:
            rest = entry.text
        elif entry.field is Field.NAME and re.search(r"\t|\s\|\s", bare(entry.text)):
            raise Refused("this name has several cells. Give each character a row, under headings.")
        elif (
            entry.field is Field.TRAITS
            and Field.TRAITS in self._texts
            and self._first == entry.first.number
        ):
            self._texts[Field.TRAITS] += f"\n{entry.text}"
        elif entry.text:
            _once(entry.field, self._texts)
            self._texts[entry.field] = entry.text
        if rest:
            self._unread.append((entry.first.number, rest))

    def _text(self, field: Field) -> str:
        return self._texts.get(field, "")

    def _need(self, *names: str) -> None:
        if missing := [name for name in names if name not in self._scores]:
            raise self._lacking(f"There is no score for {listed(missing)}.")

    def _lacking(self, what: str) -> Refused:
        odd = (f" Line {n} was not understood: “{text}”." for n, text in self._odd_scores()[:3])
        return Refused(what + "".join(odd))

    def _odd_scores(self) -> list[tuple[int, str]]:
        """Words with a number. The rest of what was not understood may be a secret."""
        odd = ((n, _ODD_SCORE.findall(text[:500])) for n, text in self._unread[:50])
        return [(n, each) for n, found in odd for each in found]

    def _chariot(self, ruleset: Ruleset) -> ChariotPart | SimplePart | None:
        scores = self._scores
        simple = scores.keys() & {"Cards", "Power"}
        full = self._people or FULL_KEYS & {*scores, *self._texts}
        if not (simple or full or scores.keys() & {*Suit}):
            return None
        if simple and full:
            raise Refused(
                "Cards and Power are for a simple NPC, which has no Culture, Station, Fate, "
                "attributes or relationships. Leave out one or the other."
            )
        self._need(*Suit, *(("Cards", "Power") if simple else ()))
        suits = {suit: scores[suit] for suit in Suit}
        if simple:
            return SimplePart(suits, scores["Cards"], scores["Power"])
        missing = [each for each in Attribute if each not in scores]
        if len(missing) == len(Attribute):
            raise self._lacking("Add a line of Attributes or, for a simple NPC, Cards and Power.")
        # One that is misspelt or cut short must not be taken as 0.
        words = [re.split(r"\W", text.lower())[0] for _, text in self._odd_scores()]
        self._need(*(each for each in missing if _resembles(each.lower(), words)))
        written, cards = values.fate_and_cards(self._text(Field.FATE))
        fate = values.table_name(written, (each.name for each in ruleset.fates))
        if not cards and not written.startswith('"') and (row := ruleset.fate(fate)):
            cards = row.cards
        return ChariotPart(
            suits,
            {each: scores.get(each, 0) for each in Attribute},
            values.table_name(self._text(Field.CULTURE), (each.name for each in ruleset.cultures)),
            values.table_name(self._text(Field.STATION), (each.name for each in ruleset.stations)),
            fate,
            cards,
            tuple(self._people),
        )

    def _heart(self) -> HeartPart | None:
        if not HEART_KEYS & {*self._scores, *self._texts}:
            return None
        self._need("Heart")
        return HeartPart(
            self._scores["Heart"],
            values.traits(self._texts.get(Field.TRAITS, "")),
            values.free_text(self._text(Field.PANDORA)),
            self._scores.get("Plot points", 0),
        )

    def _head(self) -> str:
        """The name line, less whatever in it speaks to the GM."""
        line = bare(self._text(Field.NAME))
        for aside in reversed([*_BRACKETS.finditer(masked(line))]):
            if MENTION.search(words := aside[0].strip("()[] ")):
                line = line[: aside.start()] + line[aside.end() :]
                self._notes += [] if _NPC_TAG.fullmatch(words) else [words]
        tag = _NPC_TAG.search(masked(line))
        return f"{line[: tag.start()]}, {line[tag.end() :]}".strip(", ") if tag else line

    def _npc(self, under_npcs: bool, above: str) -> bool | None:
        """Whether it is marked as an NPC's, a player's, or neither. `above` leads up to it."""
        if role := self._text(Field.ROLE):
            if not _NPC.search(role) and self._secret_at:
                raise Refused(
                    f"Line {self._secret_at} is for the GM, but everyone sees a player "
                    "character’s notes. Take it out, or make the role NPC."
                )
            return bool(_NPC.search(role))
        name, private = (
            masked(self._text(Field.NAME)),
            [*self._notes, *(t for _, t in self._unread)],
        )
        mentioned = any(map(MENTION.search, [*private, name, above] if private else []))
        return True if under_npcs or self._secret_at or mentioned or _NPC.search(name) else None

    def newcomer(self, ruleset: Ruleset, under_npcs: bool, above: str) -> ImportedCharacter:
        place = f"{self._source}, line {self._first}"
        if Field.NAME not in self._texts:
            raise Refused(f"{place}: this stat block needs a name on the line above it.")
        name, description = values.name_and_description(self._head())
        more = literal(self._text(Field.DESCRIPTION))
        try:
            chariot, heart, npc = (
                self._chariot(ruleset),
                self._heart(),
                self._npc(under_npcs, above),
            )
            character = Character(
                name,
                npc=is_npc_unless_told(chariot, heart) if npc is None else npc,
                description=", ".join(filter(None, (description, more))),
                chariot=chariot,
                heart=heart,
                notes="\n".join(self._notes),
                things=tuple(self._things),
            )
            refuse(character.problems())
        except Refused as error:
            raise Refused(*(f"{place} ({name[:60]}): {each}" for each in error.problems)) from None
        return ImportedCharacter(
            character,
            tuple(_unread(self._source, *each) for each in sorted(self._unread)),
            unsaid=frozenset(character.scores().keys() - self._scores.keys()),
            marked=npc is not None,
            inferred=bool(npc)
            and not is_npc_unless_told(chariot, heart)
            and not _NPC.search(f"{self._text(Field.ROLE)} {self._text(Field.NAME)}"),
        )


def _unread(source: str, number: int, text: str, secret: bool = False) -> Unread:
    return Unread(source, number, text.strip(), secret or bool(MENTION.search(text)))


def _resembles(name: str, words: list[str]) -> bool:
    return any(map(name.startswith, words)) or bool(get_close_matches(name, words, cutoff=0.7))


def _once(name: str, given: Mapping[str, object] | Mapping[Field, object]) -> None:
    if name in given:
        raise Refused(f"{name} is given twice. If a new character starts here, it needs a name.")


def read_blocks(text: str, source: str, ruleset: Ruleset) -> ImportBatch:
    """All the characters in a text, or a refusal with the line of each problem."""
    blocks, strays = gather(text, source)
    if not blocks:
        raise Refused(f"{source}: {NO_BLOCK}")
    newcomers: list[ImportedCharacter] = []
    problems: list[str] = []
    unread: list[Unread] = []
    under_npcs = after_npc = False
    above = ""
    pieces: list[Block | Line] = [*blocks, *strays]
    for each in sorted(pieces, key=lambda each: each.number):
        if not isinstance(each, Block):
            above = f"{above[-200:]} {each.text}"
            if GROUP.fullmatch(bare(each.text)) or (
                each.text.startswith("#") and MENTION.search(each.text)
            ):
                under_npcs = after_npc = bool(MENTION.search(each.text))
            unread.append(_unread(source, each.number, each.written, after_npc))
            continue
        try:
            newcomers.append(_Sheet(each, source).newcomer(ruleset, under_npcs, above))
            after_npc, above = newcomers[-1].character.npc, ""
        except Refused as error:
            problems += error.problems
            if len(problems) >= MOST_PROBLEMS:
                break
    refuse(problems)
    return ImportBatch(tuple(newcomers), tuple(unread))
