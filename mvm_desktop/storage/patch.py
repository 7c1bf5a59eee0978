"""The rows that differ between two states of a campaign, which is all that an action writes."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import asdict, replace

from mvm_desktop.model.campaign import Campaign
from mvm_desktop.model.character import Character
from mvm_desktop.model.chronicle.entry import Entry
from mvm_desktop.model.text import folded
from mvm_desktop.storage.codec import decode, encode

# Each of these fields is a row of its own, as is each character.
PARTS = tuple(name for name in Campaign.__struct_fields__ if name != "characters")
# A table, a key, and the whole new row, or None to remove it.
Row = tuple[str, int | str, Sequence[object] | None]


class Patch(Struct, frozen=True):
    """New values by key, where None removes a row. Parts are JSON."""

    parts: Mapping[str, str] = {}
    characters: Mapping[int, Character | None] = {}
    entries: Mapping[int, Entry | None] = {}
    pending_inputs: Mapping[str, str | None] = {}
    # Characters who have left the cast. Each one's row is under their id, negated.
    deleted: Mapping[int, Character | None] = {}

    def __bool__(self) -> bool:
        return bool(self.parts or self.characters or self.entries or self.pending_inputs)

    def then(self, later: "Patch") -> "Patch":
        return Patch(
            {**self.parts, **later.parts},
            {**self.characters, **later.characters},
            {**self.entries, **later.entries},
            {**self.pending_inputs, **later.pending_inputs},
            {**self.deleted, **later.deleted},
        )

    def rows(self) -> Iterator[Row]:
        for name, json in self.parts.items():
            yield "parts", name, (name, json)
        negated = {-who: character for who, character in self.deleted.items()}
        for who, character in {**self.characters, **negated}.items():
            yield "characters", who, (who, encode(character).decode()) if character else None
        for key, entry in self.entries.items():
            yield "chronicle", key, _entry_row(key, entry) if entry else None
        for name, text in self.pending_inputs.items():
            yield "pending_inputs", name, (name, text) if text else None


def is_state(row: Row) -> bool:
    """Whether it is part of the `Campaign`, rather than kept beside it."""
    table, key, _ = row
    return table == "parts" or (table == "characters" and int(key) > 0)


def _entry_row(key: int, entry: Entry) -> Sequence[object]:
    json = encode(entry).decode()
    people = f" {' '.join(map(str, entry.who))} "
    words = folded(f"{entry.title}\n{entry.text}\n{entry.narration}")
    return key, entry.kind.value, entry.scene, entry.contest, people, words, json


def difference(old: Campaign | None, new: Campaign) -> Patch:
    before = asdict(old) if old else {}
    parts = {
        name: encode(value).decode()
        for name, value in asdict(new).items()
        if name in PARTS and (not old or (before[name] is not value and before[name] != value))
    }
    was, now = old.characters if old else {}, new.characters
    characters: dict[int, Character | None] = {}
    if was is not now:
        touched = [who for who, each in now.items() if was.get(who) is not each]
        characters = {who: now[who] for who in touched if was.get(who) != now[who]}
        characters.update(dict.fromkeys(was.keys() - now.keys()))
    return Patch(parts, characters)


def with_deletions(redo: Patch, undo: Patch, made: int) -> tuple[Patch, Patch]:
    """Whoever a change takes out of the cast is set aside, until one brings them back.

    `made` is the last id given out before it.
    """
    moved = []
    for who, now in redo.characters.items():
        before = undo.characters[who]
        comes_or_goes = now is None or before is None
        is_copy = any(each.extra for each in (now, before) if each)
        if who <= made and comes_or_goes and not is_copy:
            moved.append(who)
    return (
        replace(redo, deleted={who: undo.characters[who] for who in moved}),
        replace(undo, deleted={who: redo.characters[who] for who in moved}),
    )


def joined(parts: Mapping[str, str]) -> str:
    """The JSON of a campaign, without its characters, from its parts."""
    rows = {"characters": "{}", **parts}
    fields = (f'"{name}":{rows[name]}' for name in Campaign.__struct_fields__)
    return f"{{{','.join(fields)}}}"


def patched(campaign: Campaign, patch: Patch) -> Campaign:
    bare = difference(None, replace(campaign, characters={})).parts
    fresh = decode(joined({**bare, **patch.parts}), Campaign, "The undo history")
    cast = sorted({**campaign.characters, **patch.characters}.items())
    return replace(
        campaign,
        characters={who: each for who, each in cast if each},
        **{name: getattr(fresh, name) for name in patch.parts},
    )
