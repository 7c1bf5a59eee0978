"""Moving whatever in a block is for the GM to its notes, which are an NPC's only covered text."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from mvm_desktop.storage.stat_block.fields import NOTES, ORIGINS, PROSE, THINGS, Field, heading
from mvm_desktop.storage.stat_block.gm_text import (
    GM_ONLY,
    HINT,
    MARK,
    MENTION,
    SURE,
    UNSEEN,
    without_asides,
    without_items,
)
from mvm_desktop.storage.stat_block.lines import Line
from mvm_desktop.storage.stat_block.punctuation import sealed, unsealed
from mvm_desktop.storage.stat_block.values import free_text

# A score cannot be covered, and an NPC's relationships already are.
_COVERABLE = (*PROSE, *THINGS, *ORIGINS)
_SECRET = re.compile(f"secret|{SURE.pattern}", re.I)
_UNCLOSED = re.compile(r"\|\|[^|]++$")


class Cover:
    """Of an NPC, a hint is enough. Of a player character, it takes a plain mark.

    With no role given, a mention of a secret is also enough if it is in brackets.
    """

    def __init__(self, is_npc: bool, is_players: bool) -> None:
        self._telling = HINT if is_npc else GM_ONLY
        self._is_players = is_players
        self._under_heading = False
        self.notes: list[str] = []
        # A line that is plainly for the GM, or 0.
        self.secret_at = 0
        self.hides = False

    @staticmethod
    def has_hints(lines: Iterable[Line]) -> bool:
        texts = ((line.words, *(text for _, text in line.fields)) for line in lines)
        return any(map(HINT.search, chain.from_iterable(texts)))

    def public(self, line: Line) -> Iterator[tuple[Field, str]]:
        """The line's fields, less notes and whatever else goes to them."""
        if line.fields:
            alone = heading(line.words.rstrip(":")) is line.last_field is Field.SECRET
            opens = alone or bool(_UNCLOSED.match(line.text))
        else:
            opens = len(line.words) < 50 and bool(self._telling.search(line.words))
        self._under_heading = opens or (self._under_heading and not line.is_heading)
        for field, text in line.fields or [(Field.UNREAD, line.written)]:
            if field is Field.HIDDEN and line.more:
                field = Field.SECRET
            if field in NOTES:
                self.notes.append(free_text(text.strip()))
                if field is Field.SECRET or GM_ONLY.search(sealed(text.strip())):
                    self.secret_at = line.number
            elif field is Field.HIDDEN:
                self.hides = self.hides or bool(re.match(UNSEEN, text, re.I))
                self.secret_at = line.number if self.hides else self.secret_at
            elif field is Field.ROLE:
                self.hides = self.hides or bool(MARK.search(text))
                self.notes += without_asides(text, _SECRET)[1]
                yield field, text
            elif field in (Field.UNREAD, Field.NAME):
                yield field, text
            else:
                text, secrets = self._parted(field, text)
                self.notes += secrets
                self.secret_at = line.number if secrets else self.secret_at
                yield field, text

    def _parted(self, field: Field, text: str) -> tuple[str, list[str]]:
        if field not in _COVERABLE:
            return without_asides(text, SURE)
        if self._under_heading:
            return "", [f"{field.name.capitalize()}: {unsealed(text.strip())}"]
        is_list = field in (Field.TRAITS, *THINGS)
        text, marked = without_items(text, MARK, is_list)
        text, asides = without_asides(text, SURE if self._is_players else MENTION)
        text, hinted = without_items(text, self._telling, is_list)
        return text, [*marked, *asides, *hinted]

    def name_line(self, name: str, description: str) -> tuple[str, list[str]]:
        """The line that everyone may see, and the remarks that were on it."""
        description, marked = without_items(description, MARK, is_list=False)
        name, beside_name = without_asides(name, MENTION)
        description, asides = without_asides(description, MENTION)
        description, hinted = without_items(description, self._telling, is_list=False)
        remarks = [each.strip("()[]") for each in (*beside_name, *asides)]
        return f"{name},{description}".rstrip(","), [*marked, *remarks, *hinted]
