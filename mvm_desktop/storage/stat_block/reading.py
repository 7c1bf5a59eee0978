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
from mvm_desktop.storage.stat_block import values
from mvm_desktop.storage.stat_block.fields import Field
from mvm_desktop.storage.stat_block.gathering import HEART_KEYS, Block, Entry, gather
from mvm_desktop.storage.stat_block.marks import literal, unmarked

MOST_PROBLEMS = 20
FULL_KEYS = {Field.CULTURE, Field.STATION, Field.FATE, Field.RELATIONSHIPS, *Attribute}
_NPC_TAG = re.compile(r" [(\[](?:important |simple )?NPC[)\]]\Z", re.I)
NO_BLOCK = "there is no stat block here. One is a name, then fields such as “Suits:” or “Heart:”."


def is_npc_unless_told(chariot: ChariotPart | SimplePart | None, heart: HeartPart | None) -> bool:
    return isinstance(chariot, SimplePart) or not (chariot or heart)


class _Sheet:
    """What one block says."""

    def __init__(self, block: Block, source: str) -> None:
        self._source, self._first = source, block.entries[0].first.number
        self._texts: dict[Field, str] = {}
        self._scores: dict[str, int] = {}
        self._people: list[Relationship] = []
        self._notes: list[str] = []
        self._remarks: list[str] = []
        self._unread = [(each.number, each.text) for each in block.strays]
        self._odd_words: list[str] = []
        for entry in block.entries:
            try:
                self._take(entry)
            except Refused as error:
                raise Refused(f"{source}, line {entry.first.number}: {error}") from None

    def _take(self, entry: Entry) -> None:
        rest = ""
        if entry.field is Field.SCORES:
            found, rest = values.scores(entry.text)
            if re.search(r"\d", rest):
                self._odd_words += re.findall(r"[^\W\d]{3,20}", rest[:500].lower())
            for name, score in found:
                refuse(score_problems(name, score, MAX_HEART if name == "Heart" else MAX_SCORE))
                _once(name, self._scores)
                self._scores[name] = score
        elif entry.field is Field.RELATIONSHIPS:
            people, rest = values.relationships(entry.text)
            self._people += people
        elif entry.field is Field.NOTES:
            self._notes.append(values.free_text(entry.text))
        elif entry.text:
            _once(entry.field, self._texts)
            self._texts[entry.field] = entry.text
        if rest:
            self._unread.append((entry.first.number, rest))

    def _text(self, field: Field) -> str:
        return unmarked(self._texts.get(field, ""))

    def _need(self, *names: str) -> None:
        if missing := [name for name in names if name not in self._scores]:
            raise self._lacking(f"There is no score for {listed(missing)}.")

    def _lacking(self, what: str) -> Refused:
        odd = (f" Line {n} was not understood: “{text[:60]}”." for n, text in self._unread[:3])
        return Refused(what + "".join(odd))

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
        self._need(*(each for each in missing if _resembles(each.lower(), self._odd_words[:50])))
        if missing:
            self._remarks.append(f"Not given, and taken as 0: {listed(missing)}.")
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

    def newcomer(self, ruleset: Ruleset) -> ImportedCharacter:
        place = f"{self._source}, line {self._first}"
        if Field.NAME not in self._texts:
            raise Refused(f"{place}: this stat block needs a name on the line above it.")
        head, tagged = _NPC_TAG.subn("", unmarked(self._texts[Field.NAME]))
        name, description = values.name_and_description(head)
        if more := literal(self._text(Field.DESCRIPTION)):
            description = f"{description}, {more}" if description else more
        try:
            chariot, heart = self._chariot(ruleset), self._heart()
            role = "npc" if tagged else self._text(Field.ROLE).lower()
            character = Character(
                name,
                npc="npc" in role if role else is_npc_unless_told(chariot, heart),
                description=description,
                chariot=chariot,
                heart=heart,
                notes="\n".join(self._notes),
            )
            refuse(character.problems())
        except Refused as error:
            raise Refused(*(f"{place} ({name[:60]}): {each}" for each in error.problems)) from None
        unread = (Unread(self._source, n, text.strip()) for n, text in sorted(self._unread))
        return ImportedCharacter(character, tuple(unread), tuple(self._remarks))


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
    for block in blocks:
        try:
            newcomers.append(_Sheet(block, source).newcomer(ruleset))
        except Refused as error:
            problems += error.problems
            if len(problems) >= MOST_PROBLEMS:
                break
    refuse(problems)
    unread = (Unread(source, each.number, each.text.strip()) for each in strays)
    return ImportBatch(tuple(newcomers), tuple(unread))
