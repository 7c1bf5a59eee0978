"""Characters that come from outside the campaign, or leave it."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.cast.merging import changes, merged
from mvm_desktop.model.character import Attribute, Character, ChariotPart
from mvm_desktop.model.chariot.ruleset.tables import Ruleset, Table
from mvm_desktop.model.chronicle.entry import Entry
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.privacy import is_hidden, visible
from mvm_desktop.model.text import count, listed
from mvm_desktop.model.unique_names import name_key, numbered


class Namesake(StrEnum):
    """What to do with a newcomer whose name somebody in the campaign, or above them, has."""

    KEEP = "keep"
    REPLACE = "replace"
    SKIP = "skip"


class Unread(Struct, frozen=True):
    """A line, or part of one, that was not understood."""

    source: str
    line: int
    text: str
    # Whether it may be the GM's.
    secret: bool = False

    @property
    def shown(self) -> str:
        return "(not shown, as it may be the GM’s)" if self.secret else self.text


class ImportedCharacter(Struct, frozen=True):
    character: Character
    unread: tuple[Unread, ...] = ()
    # The scores that were not given, and stand at 0.
    unsaid: frozenset[str] = frozenset()
    # Whether anything said if this is an NPC, and whether that was only a mention nearby.
    marked: bool = True
    inferred: bool = False
    # A picture that is not yet in the campaign's file.
    portrait: bytes = b""
    # Lines to go under whichever notes the character ends up with.
    postscript: tuple[str, ...] = ()

    @property
    def role_in_doubt(self) -> bool:
        """Whether taking them for a player character could uncover the GM's notes."""
        return bool(self.character.notes) and not (self.marked or self.character.npc)

    def may_be_npc(self, namesakes: Sequence[Character]) -> bool:
        return self.role_in_doubt or any(each.npc for each in (self.character, *namesakes))

    def with_role(self, npc: bool) -> "ImportedCharacter":
        return replace(
            self, character=replace(self.character, npc=npc), marked=True, inferred=False
        )

    def with_unread_as_notes(self) -> "ImportedCharacter":
        lines = (each.text for each in self.unread if self.character.npc or not each.secret)
        return replace(self, postscript=tuple(lines), unread=())


class ImportBatch(Struct, frozen=True):
    newcomers: tuple[ImportedCharacter, ...] = ()
    # Lines that are in nobody's block.
    unread: tuple[Unread, ...] = ()

    @property
    def characters(self) -> list[Character]:
        return [each.character for each in self.newcomers]

    def hidden(self) -> "ImportBatch":
        """With every NPC in it hidden until they first appear."""
        # Even those whose role is still in doubt. It means nothing on a player character.
        newcomers = (
            replace(each, character=replace(each.character, hidden=True)) for each in self.newcomers
        )
        return replace(self, newcomers=tuple(newcomers))

    @property
    def all_unread(self) -> list[Unread]:
        return self.unread_beside({})

    def unread_beside(self, clashes: Mapping[int, Sequence[Character]]) -> list[Unread]:
        """A line in a block would go into its notes, so it is as secret as they are."""
        lines = list(self.unread)
        for at, each in enumerate(self.newcomers):
            covered = each.may_be_npc(clashes.get(at, ()))
            lines += [replace(line, secret=line.secret or covered) for line in each.unread]
        return sorted(lines, key=lambda each: (each.source, each.line))


class Arrival(Struct, frozen=True):
    """What becomes of a newcomer."""

    newcomer: ImportedCharacter
    character: Character
    replaces: Character | None = None

    def remarks(self, ruleset: Ruleset) -> list[str]:
        """What everyone may be told of it, though it stops nothing."""
        new, old, found = self.newcomer.character, self.replaces, []
        if self.newcomer.inferred:
            found.append("Taken as an NPC, as NPCs, the GM or a secret are mentioned.")
        if is_hidden(self.character) and not old:
            found.append("Hidden from the players until they first appear.")
        unsaid = [each for each in Attribute if each in self.newcomer.unsaid]
        if unsaid and not (old and isinstance(old.chariot, ChariotPart)):
            found.append(f"Not given, and taken as 0: {listed(unsaid)}.")
        if isinstance(part := new.chariot, ChariotPart):
            for table in Table:
                if (name := table.chosen(part)) and not ruleset.row(table, name):
                    found.append(
                        f"The {table} “{name[:60]}” is not in the tables; kept as written."
                    )
        if not old:
            return found
        if new.simple and not self.character.simple:
            found.append("Cards and Power are left out, as they would displace the attributes.")
        if self.newcomer.portrait:
            found.append("The picture is taken from the file.")
        cards = {each.card for each in new.relationships}
        if cards and (kept := [each.card for each in old.relationships if each.card not in cards]):
            found.append(f"Not among the new relationships, and kept: {listed(kept)}.")
        return [*found, *changes(old, self.character)] or ["Nothing changes."]


def _met(campaign: Campaign, characters: Sequence[Character]) -> list[Character]:
    """Hidden NPCs count only when the GM is bringing in others, or a clash would betray one."""
    return visible(campaign.characters.values(), secrets=any(each.hidden for each in characters))


def namesakes(campaign: Campaign, characters: Sequence[Character]) -> dict[int, list[Character]]:
    """Who has each newcomer's name, in the campaign or else above them, by place in the list."""
    known: dict[str, list[Character]] = {}
    for each in _met(campaign, characters):
        known.setdefault(name_key(each.name), []).append(each)
    found = {}
    for at, each in enumerate(characters):
        if (key := name_key(each.name)) in known:
            found[at] = known[key]
        else:
            known[key] = [each]
    return found


def _with_postscript(character: Character, lines: Sequence[str]) -> Character:
    known = set(character.notes.splitlines())
    notes = [character.notes, *(line for line in lines if line not in known)]
    return replace(character, notes="\n".join(filter(None, notes)))


def _in_place_of(old: Character, newcomer: ImportedCharacter) -> Character:
    """An NPC stays one, so that their notes stay covered. A guess alone changes no role."""
    new = newcomer.character
    if not (newcomer.marked or new.notes or newcomer.postscript):
        new = replace(new, npc=old.npc)
    return merged(old, new, newcomer.unsaid)


def arrivals(
    campaign: Campaign, newcomers: Sequence[ImportedCharacter], choices: Mapping[int, Namesake]
) -> dict[int, Arrival]:
    """Each who is not skipped, by place in the list. Each with a namesake needs a choice."""
    characters = [each.character for each in newcomers]
    clashes = namesakes(campaign, characters)
    # Only a name that ends in a number can be in the way of a numbered one.
    taken: dict[str, list[str]] = {}
    for each in (*_met(campaign, characters), *characters):
        taken.setdefault(name_key(each.name).rpartition(" ")[0], []).append(each.name)
    spare: dict[str, Iterator[str]] = {}
    latest: dict[str, Character] = {}
    found = {}
    for at, newcomer in enumerate(newcomers):
        new, old, key = newcomer.character, None, name_key(newcomer.character.name)
        if at in clashes and at not in choices:
            raise Refused(f"There is already a {new.name[:60]} in the campaign.")
        choice = choices[at] if at in clashes else None
        if choice is Namesake.SKIP:
            continue
        if choice is Namesake.KEEP:
            names = spare.setdefault(key, numbered(new.name, taken.get(key, ()), 2))
            new = replace(new, name=next(names))
        elif choice is Namesake.REPLACE:
            if len(clashes[at]) > 1:
                raise Refused(f"More than one is called {new.name[:60]}. Rename one, or keep all.")
            old = latest.get(key, clashes[at][0])
            new = _in_place_of(old, newcomer)
        latest[name_key(new.name)] = new = _with_postscript(new, newcomer.postscript)
        found[at] = Arrival(newcomer, new, old)
    return found


def bring_in(
    campaign: Campaign, newcomers: Sequence[ImportedCharacter], choices: Mapping[int, Namesake]
) -> Change:
    """Add all or none."""
    last = {
        name_key(each.character.name): each
        for each in arrivals(campaign, newcomers, choices).values()
    }
    added: list[Character] = []
    entries: list[Entry] = []
    for each in last.values():
        if each.replaces and each.replaces.id in campaign.characters:
            change = cast_actions.edit(campaign, replace(each.character, id=each.replaces.id))
            campaign = change.campaign
            entries += change.entries
        else:
            added.append(replace(each.character, hidden=is_hidden(each.character)))
    if added:
        campaign = cast_actions.add(campaign, added).campaign
    who = newcomers[0].character.name if len(newcomers) == 1 else count(len(last), "character")
    return Change(campaign, f"Import {who}", tuple(entries))
