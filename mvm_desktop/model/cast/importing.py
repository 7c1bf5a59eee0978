"""Characters that come from outside the campaign, or leave it."""

from collections.abc import Mapping, Sequence
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.character import Character, ChariotPart, HeartPart
from mvm_desktop.model.chariot.ruleset.tables import Ruleset, Table
from mvm_desktop.model.chronicle.entry import Entry
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.text import count
from mvm_desktop.model.unique_names import unused


class Namesake(StrEnum):
    """What to do with a newcomer whose name somebody in the campaign already has."""

    KEEP = "keep"
    REPLACE = "replace"
    SKIP = "skip"


class Unread(Struct, frozen=True):
    """A line, or part of one, that was not understood."""

    source: str
    line: int
    text: str


class ImportedCharacter(Struct, frozen=True):
    character: Character
    unread: tuple[Unread, ...] = ()
    # Anything that had to be assumed.
    remarks: tuple[str, ...] = ()
    # A picture that is not yet in the campaign's file.
    portrait: bytes = b""
    # Lines to go under whichever notes the character ends up with.
    postscript: tuple[str, ...] = ()

    def with_unread_as_notes(self) -> "ImportedCharacter":
        return replace(self, postscript=tuple(each.text for each in self.unread), unread=())


class ImportBatch(Struct, frozen=True):
    newcomers: tuple[ImportedCharacter, ...] = ()
    # Lines that are in nobody's block.
    unread: tuple[Unread, ...] = ()

    @property
    def characters(self) -> list[Character]:
        return [each.character for each in self.newcomers]

    @property
    def all_unread(self) -> list[Unread]:
        lines = [*self.unread, *(line for each in self.newcomers for line in each.unread)]
        return sorted(lines, key=lambda each: (each.source, each.line))


def remarks(newcomer: ImportedCharacter, ruleset: Ruleset) -> list[str]:
    """What the player should know about a newcomer, though it stops nothing."""
    part, found = newcomer.character.chariot, list(newcomer.remarks)
    if isinstance(part, ChariotPart):
        for table in Table:
            if (name := table.chosen(part)) and not ruleset.row(table, name):
                found.append(f"The {table} “{name[:60]}” is not in the tables; kept as written.")
    return found


def namesakes(campaign: Campaign, characters: Sequence[Character]) -> dict[int, list[Character]]:
    """Who already has each newcomer's name, by the newcomer's place in the list."""
    known: dict[str, list[Character]] = {}
    for each in campaign.characters.values():
        known.setdefault(each.name.casefold(), []).append(each)
    names = (each.name.casefold() for each in characters)
    return {at: known[name] for at, name in enumerate(names) if name in known}


def _chariot_over(old: ChariotPart, new: ChariotPart) -> ChariotPart:
    notes = {(each.card, each.name): each.note for each in old.relationships}
    people = tuple(
        replace(each, note=each.note or notes.get((each.card, each.name), ""))
        for each in new.relationships
    )
    fated = new if new.fate else old
    return replace(
        new,
        culture=new.culture or old.culture,
        station=new.station or old.station,
        fate=fated.fate,
        fate_cards=fated.fate_cards,
        relationships=people or old.relationships,
    )


def _heart_over(old: HeartPart, new: HeartPart) -> HeartPart:
    if old.finale is not None:
        return old
    if new.heart == old.heart and new.finale is None and old.finale_delayed:
        new = replace(new, finale_delayed=True)
    return replace(new, traits=new.traits or old.traits, pandora=new.pandora or old.pandora)


def _in_place_of(old: Character, new: Character) -> Character:
    """What the newcomer leaves unsaid stays as it was. So does a Finale that has been told."""
    chariot, heart = new.chariot or old.chariot, new.heart or old.heart
    if isinstance(old.chariot, ChariotPart) and isinstance(new.chariot, ChariotPart):
        chariot = _chariot_over(old.chariot, new.chariot)
    if old.heart and new.heart:
        heart = _heart_over(old.heart, new.heart)
    return replace(
        new,
        id=old.id,
        chariot=chariot,
        heart=heart,
        extra=False,
        description=new.description or old.description,
        notes=new.notes or old.notes,
        portrait=new.portrait or old.portrait,
        face=new.face or old.face,
        # Were an NPC to become a player character, the GM's notes would be uncovered.
        npc=new.npc or old.npc,
        retired=new.retired or old.retired,
    )


def _with_postscript(character: Character, lines: Sequence[str]) -> Character:
    known = set(character.notes.splitlines())
    notes = [character.notes, *(line for line in lines if line not in known)]
    return replace(character, notes="\n".join(filter(None, notes)))


def bring_in(
    campaign: Campaign, newcomers: Sequence[ImportedCharacter], choices: Mapping[int, Namesake]
) -> Change:
    """Add all or none. Each newcomer with a namesake needs a choice, by its place in the list."""
    characters = [each.character for each in newcomers]
    clashes = namesakes(campaign, characters)
    taken = {each.name.casefold() for each in (*campaign.characters.values(), *characters)}
    added: list[Character] = []
    replaced: set[int] = set()
    entries: list[Entry] = []
    for at, newcomer in enumerate(newcomers):
        new = _with_postscript(newcomer.character, newcomer.postscript)
        if at not in clashes:
            added.append(new)
        elif at not in choices:
            raise Refused(f"There is already a {new.name[:60]} in the campaign.")
        elif choices[at] is Namesake.KEEP:
            added.append(replace(new, name=unused(new.name, taken)))
            taken.add(added[-1].name.casefold())
        elif choices[at] is Namesake.REPLACE:
            old, *others = clashes[at]
            if others or old.id in replaced:
                raise Refused(f"More than one is called {new.name[:60]}. Rename one, or keep all.")
            merged = _in_place_of(old, newcomer.character)
            change = cast_actions.edit(campaign, _with_postscript(merged, newcomer.postscript))
            campaign = change.campaign
            entries += change.entries
            replaced.add(old.id)
    if added:
        campaign = cast_actions.add(campaign, added).campaign
    total = len(added) + len(replaced)
    who = characters[0].name if len(characters) == 1 else count(total, "character")
    return Change(campaign, f"Import {who}", tuple(entries))
