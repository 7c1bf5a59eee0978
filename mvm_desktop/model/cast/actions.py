"""Adding, editing and removing characters."""

from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from random import Random

from msgspec.structs import replace

from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.cards import COURTS, Card, Suit
from mvm_desktop.model.character import (
    MAX_HEART,
    Attribute,
    Character,
    ChariotPart,
    Relationship,
    SimplePart,
)
from mvm_desktop.model.chariot.ruleset.tables import Ruleset, Table
from mvm_desktop.model.chronicle.entry import Entry, Kind
from mvm_desktop.model.errors import Refused, refuse
from mvm_desktop.model.privacy import public, visible
from mvm_desktop.model.scene.actions import leave, off_the_table, without
from mvm_desktop.model.text import count, listed, sentence
from mvm_desktop.model.things import Thing
from mvm_desktop.model.unique_names import unused

STARTING_SIMPLE = SimplePart(dict.fromkeys(Suit, 2), cards=3, power=3)


class Role(StrEnum):
    PLAYER = "Player character"
    IMPORTANT = "Important NPC"
    SIMPLE = "Simple NPC"
    RETIRED = "Retired"


def role(character: Character) -> Role:
    """Someone who is just a name and a note goes with the simple NPCs."""
    if character.retired:
        return Role.RETIRED
    if character.simple or (character.npc and not (character.chariot or character.heart)):
        return Role.SIMPLE
    return Role.IMPORTANT if character.npc else Role.PLAYER


def public_words(character: Character) -> str:
    """What a search looks through. A match would betray anything of the GM's."""
    character = public(character)
    words = [character.name, character.byline, character.notes]
    if isinstance(part := character.chariot, ChariotPart):
        words += [part.culture, part.station, part.fate]
        words += [f"{each.card} {each.name}" for each in part.relationships]
    if character.heart:
        words += [*character.heart.traits, character.heart.pandora]
    return "\n".join(words)


def with_score(character: Character, name: str, score: int) -> Character:
    """The character with another value for one of `Character.scores`."""
    part, field = character.chariot, name.lower().replace(" ", "_")
    if name in ("Heart", "Plot points"):
        return with_heart(character, **{field: score})
    if part and name in part.suits:
        return character.with_suits({**part.suits, Suit(name): score})
    if isinstance(part, ChariotPart):
        attributes = {**part.attributes, Attribute(name): score}
        return replace(character, chariot=replace(part, attributes=attributes))
    return replace(character, chariot=part and replace(part, **{field: score}))


def with_heart(character: Character, /, **fields: object) -> Character:
    return replace(character, heart=character.heart and replace(character.heart, **fields))


def with_relationships(character: Character, people: Iterable[Relationship]) -> Character:
    if not isinstance(part := character.chariot, ChariotPart):
        return character
    return replace(character, chariot=replace(part, relationships=tuple(people)))


def with_origin(character: Character, ruleset: Ruleset, table: Table, name: str) -> Character:
    """Another Culture, Station or Fate. A Fate brings its cards, but no score changes."""
    part = character.chariot
    assert isinstance(part, ChariotPart)
    if table is Table.FATE and (fate := ruleset.fate(name)):
        part = replace(part, fate_cards=fate.cards)
    return replace(character, chariot=replace(part, **{table.lower(): name}))


def add(campaign: Campaign, characters: Sequence[Character]) -> Change:
    """Add all or none. They take the next ids, so the last one's is `characters_made`."""
    refuse(
        f"{each.name[:60]}: {problem}" if len(characters) > 1 and each.name else problem
        for each in characters
        for problem in each.problems()
    )
    made = campaign.characters_made
    new = [replace(each, id=who) for who, each in enumerate(characters, made + 1)]
    after = replace(campaign.with_characters(*new), characters_made=made + len(new))
    return Change(after, f"Add {new[0].name if len(new) == 1 else count(len(new), 'character')}")


def edit(campaign: Campaign, new: Character, merge: str = "") -> Change:
    """Replace the character of that id. Corrected scores and defined people are chronicled."""
    old = campaign.characters[new.id]
    if new.heart and new.heart.finale_delayed and 0 < new.heart.heart < MAX_HEART:
        new = replace(new, heart=replace(new.heart, finale_delayed=False))
    # A sheet that was read earlier must not hide someone who has since appeared.
    new = replace(new, hidden=old.hidden and new.npc)
    refuse(new.problems())
    refuse(_play_problems(campaign, old, new))
    leaving: tuple[Entry, ...] = ()
    if new.retired and campaign.scene and new.id in campaign.scene.members:
        left = leave(campaign, new.id)
        campaign, leaving = left.campaign, left.entries
    elif type(old.chariot) is not type(new.chariot):
        campaign = off_the_table(campaign, new.id)
    shown = campaign.scene.contest if campaign.scene else None
    contest = shown.number if shown and shown.side_of(new.id) is not None else 0
    told = edit_entries(old, new)
    if campaign.scene and new.id in campaign.scene.members:
        # Outside a scene it is bookkeeping, and may be of someone whom nobody has met.
        told += _things_entries(old, new)
    entries = tuple(replace(each, who=(new.id,), contest=contest) for each in told)
    merge = f"{new.id} {merge}" if merge else ""
    after = _with_scene_suits(campaign.with_characters(new), old, new)
    return Change(after, f"Edit {new.name}", entries + leaving, merge=merge)


def _with_scene_suits(campaign: Campaign, old: Character, new: Character) -> Campaign:
    """A suit that is changed on a simple NPC's stat block is changed in the scene too."""
    if not (campaign.scene and new.id in campaign.scene.suits and old.chariot and new.chariot):
        return campaign
    edited = {suit: n for suit, n in new.chariot.suits.items() if n != old.chariot.suits[suit]}
    suits = {**campaign.scene.suits, new.id: {**campaign.scene.suits[new.id], **edited}}
    return replace(campaign, scene=replace(campaign.scene, suits=suits))


def update(
    campaign: Campaign, who: int, how: Callable[[Character], Character], merge: str = ""
) -> Change:
    """Edit someone as they now are. Typing may still arrive for one who has just been deleted."""
    if who not in campaign.characters:
        return Change(campaign, "")
    return edit(campaign, how(campaign.characters[who]), merge)


def _play_problems(campaign: Campaign, old: Character, new: Character) -> list[str]:
    problems = []
    if campaign.is_rolling(old.id) and (new.heart != old.heart or new.retired):
        problems.append(f"Finish {old.name}’s Heart roll first.")
    if old.had_finale and _story(new) != _story(old):
        problems.append(f"{old.name} has had their Finale, so their Heart and plot points stand.")
    contest = campaign.contest
    side = contest.side_of(old.id) if contest else None
    if contest and side is not None:
        suit = contest.sides[side].member(old.id).suit
        if contest.any_down and _in_play(new) != _in_play(old):
            problems.append(
                "Scores and relationship cards change between rounds, with no card on the table."
            )
        if new.chariot and not new.chariot.suits[suit] and old.scores()[suit]:
            problems.append(f"A correction cannot take {suit}, the contest suit, to 0.")
    return problems


def _in_play(character: Character) -> object:
    """All on a sheet that could change what a round does."""
    return character.scores(), {each.card for each in character.relationships}


def _story(character: Character) -> object:
    part = character.heart
    return part and (part.heart, part.plot_points, part.finale)


def edit_entries(old: Character, new: Character) -> list[Entry]:
    """What the chronicle says of an edit."""
    old, new = public(old), public(new)
    before, entries = old.scores(), []
    changed = {k: v for k, v in new.scores().items() if before.get(k, v) != v}
    if changed:
        text = ", ".join(f"{field} {before[field]} → {score}" for field, score in changed.items())
        hearts = {new.id: (before["Heart"], changed["Heart"])} if "Heart" in changed else {}
        title = f"{new.name}’s sheet is corrected"
        entries.append(Entry(Kind.CORRECTION, title, f"{text}.", hearts=hearts))
    known = {each.card for each in old.relationships if each.defined}
    for each in new.relationships:
        if each.defined and each.card not in known:
            title, text = f"{new.name} and {each.name}", f"The {each.card} is {sentence(each.name)}"
            text = f"{text} {sentence(each.note)}".strip()
            entries.append(Entry(Kind.RELATIONSHIP, title, text, cards=(each.card,)))
    return entries


def _things_entries(old: Character, new: Character) -> list[Entry]:
    kept = {each.name for each in new.things}
    gained = [each for each in new.things if each not in old.things]
    lost = [each.name for each in old.things if each.name not in kept]
    told = [f"now has {listed(gained)}"] if gained else []
    told += [f"no longer has {listed(lost)}"] if lost else []
    return [Entry(Kind.THINGS, f"{new.name} {', and '.join(told)}")] if told else []


def set_thing(campaign: Campaign, who: int, old: Thing | None, new: Thing | None) -> Change:
    """Add a thing, put one in another's place, or with no `new` take it away."""
    character = campaign.characters[who]
    things = [new if each == old else each for each in character.things]
    if old not in character.things:
        things.append(new)
    change = edit(campaign, replace(character, things=tuple(filter(None, things))))
    return replace(change, label=f"Change {character.name}’s things")


def define(campaign: Campaign, who: int, card: Card, name: str, note: str = "") -> Change:
    """Say who one of a character's relationships is."""
    character = campaign.characters[who]
    part = character.chariot
    if not isinstance(part, ChariotPart) or all(r.card is not card for r in part.relationships):
        raise Refused(f"The {card} is not one of {character.name}’s relationships.")
    if not name.strip():
        raise Refused("Give that person a name.")
    people = (
        replace(each, name=name.strip(), note=note.strip()) if each.card is card else each
        for each in part.relationships
    )
    change = edit(campaign, with_relationships(character, people))
    return replace(change, label="Define a relationship")


def unrelated(character: Character) -> list[Card]:
    """The courts that are not yet among their relationships."""
    taken = {each.card for each in character.relationships}
    return [card for card in COURTS if card not in taken]


def relate(campaign: Campaign, who: int, card: Card) -> Change:
    one = campaign.characters[who]
    return edit(campaign, with_relationships(one, [*one.relationships, Relationship(card)]))


def deal_relationship(campaign: Campaign, who: int, chance: Random) -> Change:
    if not (free := unrelated(campaign.characters[who])):
        raise Refused(f"Every court is already one of {campaign.characters[who].name}’s people.")
    return relate(campaign, who, chance.choice(free))


def free_name(campaign: Campaign, name: str, secrets: bool = False) -> str:
    """The name, or the first of "name 2", "name 3"… that nobody has."""
    return unused(name, {each.name for each in visible(campaign.characters.values(), secrets)})


def duplicate(campaign: Campaign, who: int) -> Change:
    original = campaign.characters[who]
    name = free_name(campaign, original.name, secrets=original.hidden)
    copy = replace(original, name=name, extra=False)
    return replace(add(campaign, [copy]), label=f"Duplicate {original.name}")


def retire(campaign: Campaign, who: int, retired: bool = True) -> Change:
    character = campaign.characters[who]
    if not retired and character.had_finale:
        raise Refused(f"{character.name} has had their Finale, and cannot come back into play.")
    change = edit(campaign, replace(character, retired=retired))
    return replace(change, label=f"{'Retire' if retired else 'Bring back'} {character.name}")


def delete(campaign: Campaign, who: int) -> Change:
    name = campaign.characters[who].name
    if campaign.is_rolling(who):
        raise Refused(f"Finish {name}’s Heart roll first.")
    rest = {key: each for key, each in campaign.characters.items() if key != who}
    draft = None if campaign.draft and campaign.draft.who == who else campaign.draft
    return Change(replace(without(campaign, who), characters=rest, draft=draft), f"Delete {name}")


def each_of(
    campaign: Campaign, people: Sequence[int], action: Callable[[Campaign, int], Change]
) -> Change:
    """An action on several characters, all or none, as one step."""
    change = action(campaign, people[0])
    for who in people[1:]:
        change = change.then(action(change.campaign, who))
    others = f" and {count(len(people) - 1, 'other')}" if len(people) > 1 else ""
    return replace(change, label=change.label + others)
