"""Stat blocks to characters."""

import re
from difflib import get_close_matches

from mvm_desktop.model.cards import Suit
from mvm_desktop.model.cast.importing import ImportBatch, ImportedCharacter, Unread
from mvm_desktop.model.character import (
    Attribute,
    Character,
    ChariotPart,
    HeartPart,
    Relationship,
    SimplePart,
)
from mvm_desktop.model.chariot.ruleset.tables import Ruleset
from mvm_desktop.model.errors import Refused, refuse
from mvm_desktop.model.text import listed
from mvm_desktop.model.things import Thing
from mvm_desktop.storage.stat_block import values
from mvm_desktop.storage.stat_block.covering import Cover
from mvm_desktop.storage.stat_block.fields import ORIGINS, THINGS, Field
from mvm_desktop.storage.stat_block.gathering import HEART_KEYS, Block, gather
from mvm_desktop.storage.stat_block.gm_text import HIDING, MARK, MENTION, NPC, SECRET_LABEL
from mvm_desktop.storage.stat_block.joining import GROUP, joined
from mvm_desktop.storage.stat_block.lines import at, read_lines
from mvm_desktop.storage.stat_block.naming import FRAME
from mvm_desktop.storage.stat_block.punctuation import BRACKETS, literal, unsealed
from mvm_desktop.storage.stat_block.things import read_things

MOST_PROBLEMS = 20
_FULL_KEYS = {*ORIGINS, *Attribute}
_NPC = re.compile(rf"(?<!not an )\b(?:{NPC}|gm)\b(?!\W*(?:no?|false|0)\Z)", re.I)
_NPC_TAG = re.compile(
    rf"(?:^|[,:]|\s[-–—])\s?(?:important |simple )?(?:{NPC})(?: name)?\s*(?:[-–—:]\s*|$)", re.I
)
# A form's field for the GM that was left empty.
_UNFILLED = re.compile(rf"\W*{SECRET_LABEL}:\W*", re.I)
# It says whose the characters under it are, unlike the title "Secrets of the Deep".
_STANDS_OUT = re.compile(r".{0,3}#(?!.*secrets of)", re.I)
_STRUCK = re.compile(r"~~|(?<!\S)~[^\W\d][^~]{0,200}(?<! )~(?!\w)")
_NAME_LINE = re.compile(rf"((?:{BRACKETS}|[^,])*+),?(.*)", re.S)
_ODD_SCORE = re.compile(r"(?:^|(?<=, ))([^\W\d]{3,20})\W{1,3}\d{1,3}(?=,|$)")
NO_BLOCK = (
    "there is no stat block here. One is a name, then fields such as “Suits:” or “Heart:”. "
    "A table needs a heading “Name”, and a row for each character."
)


def is_npc_unless_told(chariot: ChariotPart | SimplePart | None, heart: HeartPart | None) -> bool:
    return isinstance(chariot, SimplePart) or not (chariot or heart)


class _Sheet:
    """What one block says."""

    def __init__(self, block: Block, is_npc: bool = False) -> None:
        self._first = block.lines[0].number
        self._texts: dict[object, str] = {}
        self._scores: dict[str, int] = {}
        self._people: list[Relationship] = []
        self._things: list[Thing] = []
        self._unread: list[tuple[int, str]] = []
        roles = [text for line in block.lines for kind, text in line.fields if kind is Field.ROLE]
        self._cover = Cover(is_npc, is_players=bool(roles) and not _NPC.search(roles[0]))
        self._notes = self._cover.notes
        last = block.lines[-1]
        unfilled = not (block.strays or last.more) and _UNFILLED.fullmatch(last.text)
        for line in block.lines[:-1] if unfilled else block.lines:
            with at(f"line {line.number}"):
                for field, text in self._cover.public(line):
                    if rest := self._take(line.number, field, text.strip()):
                        self._unread.append((line.number, unsealed(rest)))

    def _take(self, number: int, field: Field, text: str) -> str:
        """Keep what a field says, and return whatever of it was not understood."""
        rest = ""
        if field is Field.UNREAD:
            rest = text
        elif _STRUCK.search(text) and "~" in text.strip("~ "):
            raise Refused("it is not clear what “~” strikes out. Delete the struck words.")
        elif field is Field.SCORES:
            scores, rest = values.scores(text)
            for name, score in scores:
                _once(name, name in self._scores)
                self._scores[name] = score
        elif field is Field.RELATIONSHIPS:
            people, rest = values.relationships(text)
            self._people += people
        elif field in THINGS:
            things, rest = read_things(text, wounds=field is Field.WOUNDS)
            self._things += things
        elif field is Field.NAME and _has_cells(text):
            raise Refused("this name has several cells. Give each character a row, under headings.")
        elif field is Field.TRAITS and field in self._texts and number == self._first:
            self._texts[field] += f"\n{text}"
        elif text:
            _once(field.name.capitalize(), field in self._texts)
            # Their line may have been wrapped just after a separator.
            self._texts[field] = text.rstrip("/|;, ") if field in ORIGINS else text
        return rest

    def _need(self, *names: str) -> None:
        """An attribute may be left out, but one that is misspelt or cut short must not be 0."""
        odd = [(n, each) for n, text in self._unread[:50] for each in _ODD_SCORE.finditer(text)]
        missing = [
            name
            for name in names
            if name not in self._scores
            and (name not in [*Attribute] or any(_resembles(name, each[1]) for _, each in odd))
        ]
        if missing:
            # Only words with a number are shown. The rest may be a secret.
            hints = (f" Line {n} was not understood: “{each[0]}”." for n, each in odd[:3])
            raise Refused(f"There is no score for {listed(missing)}.{''.join(hints)}")

    def _chariot(self, ruleset: Ruleset) -> ChariotPart | SimplePart | None:
        scores, texts = self._scores, self._texts
        simple = scores.keys() & {"Cards", "Power"}
        full = self._people or _FULL_KEYS & {*scores, *texts}
        if not (simple or full or scores.keys() & {*Suit}):
            return None
        if simple and full:
            raise Refused(
                "Cards and Power are for a simple NPC, which has no Culture, Station, Fate, "
                "attributes or relationships. Leave out one or the other."
            )
        self._need(*Suit, *(("Cards", "Power") if simple else Attribute))
        suits = {suit: scores[suit] for suit in Suit}
        if simple:
            return SimplePart(suits, scores["Cards"], scores["Power"])
        if not scores.keys() & {*Attribute}:
            raise Refused("Add a line of Attributes or, for a simple NPC, Cards and Power.")
        written, cards = values.fate_and_cards(texts.get(Field.FATE, ""))
        fate = values.table_name(written, (each.name for each in ruleset.fates))
        if not cards and not written.startswith('"') and (row := ruleset.fate(fate)):
            cards = row.cards
        return ChariotPart(
            suits,
            {each: scores.get(each, 0) for each in Attribute},
            values.table_name(texts.get(Field.CULTURE, ""), (row.name for row in ruleset.cultures)),
            values.table_name(texts.get(Field.STATION, ""), (row.name for row in ruleset.stations)),
            fate,
            cards,
            tuple(self._people),
        )

    def _heart(self) -> HeartPart | None:
        if not HEART_KEYS & {*self._scores, *self._texts}:
            return None
        self._need("Heart")
        traits = values.traits(self._texts.get(Field.TRAITS, ""))
        pandora = values.free_text(self._texts.get(Field.PANDORA, ""))
        return HeartPart(self._scores["Heart"], traits, pandora, self._scores.get("Plot points", 0))

    def _head(self) -> list[str]:
        """The name and description. Whatever on their line speaks to the GM goes to the notes."""
        line = self._texts[Field.NAME].removesuffix(":")
        line = FRAME.sub("", line).rstrip(".!") if FRAME.search(line) else line
        line, remarks = self._cover.name_line(*_NAME_LINE.findall(line)[0])
        self._notes += [each for each in remarks if not _NPC_TAG.fullmatch(each)]
        if _NPC_TAG.search(line):
            line = _NPC_TAG.sub(", ", line, count=1).strip(", ")
        name, description = _NAME_LINE.findall(line)[0]
        return [name.strip(), description.strip(), self._texts.get(Field.DESCRIPTION, "")]

    def _npc(self, under_npcs: bool, above: str) -> bool | None:
        """Whether it is marked as an NPC's, a player's, or neither. `above` leads up to it."""
        if role := self._texts.get(Field.ROLE):
            if self._cover.secret_at and not _NPC.search(role):
                raise Refused(
                    f"Line {self._cover.secret_at} is for the GM, but everyone sees a player "
                    "character’s notes. Take it out, or make the role NPC."
                )
            return bool(_NPC.search(role))
        name, private = self._texts[Field.NAME], [*self._notes, *(t for _, t in self._unread)]
        mentioned = private and any(map(MENTION.search, [*private, name, above]))
        return (
            True if under_npcs or self._cover.secret_at or mentioned or _NPC.search(name) else None
        )

    def newcomer(
        self, source: str, ruleset: Ruleset, heading: str, above: str
    ) -> ImportedCharacter:
        if Field.NAME not in self._texts:
            raise Refused(f"line {self._first}: this stat block needs a name on the line above it.")
        name, *description = map(literal, self._head())
        whole_name = _NAME_LINE.findall(self._texts[Field.NAME])[0][0]
        hidden = bool(self._cover.hides or HIDING.match(heading) or MARK.search(whole_name))
        with at(f"line {self._first} ({name[:60]})"):
            chariot, heart = self._chariot(ruleset), self._heart()
            npc = self._npc(hidden or bool(MENTION.search(heading)), above)
            character = Character(
                name,
                npc=is_npc_unless_told(chariot, heart) if npc is None else npc,
                description=", ".join(filter(None, description)),
                chariot=chariot,
                heart=heart,
                notes="\n".join(filter(None, self._notes)),
                things=tuple(self._things),
                hidden=hidden and bool(npc),
            )
            refuse(character.problems())
        said = Field.ROLE in self._texts or re.search(NPC, self._texts[Field.NAME], re.I)
        return ImportedCharacter(
            character,
            tuple(_unread(source, *each) for each in self._unread),
            unsaid=frozenset(character.scores().keys() - self._scores.keys()),
            marked=npc is not None,
            inferred=bool(npc) and not said and not is_npc_unless_told(chariot, heart),
        )


def _unread(source: str, number: int, text: str, secret: bool = False) -> Unread:
    return Unread(source, number, text.strip(), secret or bool(MENTION.search(text)))


def _has_cells(name_line: str) -> bool:
    """A bar may stand in a description, unless it could set off something for the GM."""
    barred = name_line if MENTION.search(name_line) else name_line.partition(",")[0]
    return "\t" in name_line or " | " in barred


def _resembles(name: str, word: str) -> bool:
    name, word = name.lower(), word.lower()
    return name.startswith(word) or bool(get_close_matches(name, [word], cutoff=0.7))


def _once(name: str, given: bool) -> None:
    if given:
        raise Refused(f"{name} is given twice. If a new character starts here, it needs a name.")


def _newcomer(
    block: Block, source: str, ruleset: Ruleset, heading: str, above: str
) -> ImportedCharacter:
    """More is covered of an NPC, but that it is one shows only once the block is read."""
    found = _Sheet(block).newcomer(source, ruleset, heading, above)
    if found.character.npc and Cover.has_hints(block.lines):
        return _Sheet(block, is_npc=True).newcomer(source, ruleset, heading, above)
    return found


def read_blocks(text: str, source: str, ruleset: Ruleset) -> ImportBatch:
    """All the characters in a text, or a refusal with the line of each problem."""
    newcomers: list[ImportedCharacter] = []
    unread: list[Unread] = []
    problems: list[str] = []
    try:
        blocks = gather(joined(read_lines(text)))
    except Refused as error:
        raise Refused(f"{source}, {error}") from None
    if len(blocks) == 1:
        raise Refused(f"{source}: {NO_BLOCK}")
    heading, after_npc, above = "", False, ""
    for block in blocks:
        try:
            if block.lines and len(problems) < MOST_PROBLEMS:
                newcomers.append(_newcomer(block, source, ruleset, heading, above))
                after_npc = newcomers[-1].character.npc
        except Refused as error:
            problems += [f"{source}, {each}" for each in error.problems]
        for line in block.strays:
            mention = bool(MENTION.search(line.written))
            stands_out = _STANDS_OUT.match(line.written) or HIDING.match(line.words)
            is_tags = line.words.startswith("tags:")
            if is_tags or GROUP.fullmatch(line.words) or (mention and stands_out):
                heading, after_npc = line.words, mention
            unread.append(_unread(source, line.number, line.written, after_npc))
        above = " ".join(line.written for line in block.strays)[-400:]
    refuse(problems)
    return ImportBatch(tuple(newcomers), tuple(unread))
