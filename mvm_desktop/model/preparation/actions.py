"""Preparing scenes, notes and handouts, and putting them before the table.

No label here names anything, since the undo menu is everyone's to see.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.cards import DECK
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.character import Character
from mvm_desktop.model.chronicle.entry import Entry, Kind
from mvm_desktop.model.errors import Refused, refuse
from mvm_desktop.model.limits import text_problems
from mvm_desktop.model.preparation.state import Handout, PreparedScene
from mvm_desktop.model.privacy import concealed
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.model.scene.dealing import current_scene


def _revised(campaign: Campaign, label: str, merge: str = "", **fields: object) -> Change:
    preparation = replace(campaign.preparation, **fields)
    return Change(replace(campaign, preparation=preparation), label, merge=merge)


def _scene(campaign: Campaign, key: int) -> PreparedScene:
    if scene := campaign.preparation.scene(key):
        return scene
    raise Refused("That prepared scene has been deleted.")


def write_notes(campaign: Campaign, notes: str) -> Change:
    refuse(text_problems("The notes field", notes))
    return _revised(campaign, "Write the GM’s notes", "private notes", notes=notes)


def people_of(campaign: Campaign, scene: PreparedScene) -> list[tuple[Character, int]]:
    """Who would be there, and how many of each. Since it was prepared, some may have gone."""
    cast = campaign.characters
    return [
        (cast[who], number)
        for who, number in Counter(scene.people).items()
        if who in cast and not cast[who].retired
    ]


def add_scene(campaign: Campaign) -> Change:
    """It goes last, with the player characters of the one before, or else a small party."""
    scenes = campaign.preparation.scenes
    before = people_of(campaign, scenes[-1]) if scenes else []
    party = tuple(each.id for each, _ in before if not each.npc)
    key = max((each.id for each in scenes), default=0) + 1
    new = PreparedScene(key, people=party or scene_actions.small_party(campaign))
    return _revised(campaign, "Prepare a scene", scenes=(*scenes, new))


def edit_scene(campaign: Campaign, /, key: int, merge: str = "", **fields: Any) -> Change:
    """Typing may still arrive for one that has just been deleted."""
    if not (old := campaign.preparation.scene(key)):
        return Change(campaign, "")
    new = replace(old, **fields)
    refuse(text_problems("The scene’s name", new.name))
    refuse(text_problems("The stakes field", *new.stakes))
    refuse(text_problems("The notes field", new.notes))
    scenes = tuple(new if each is old else each for each in campaign.preparation.scenes)
    merge = f"prepared scene {key} {merge}" if merge else ""
    return _revised(campaign, "Edit a prepared scene", merge, scenes=scenes)


def set_stakes(campaign: Campaign, key: int, side: int, text: str) -> Change:
    scene = campaign.preparation.scene(key)
    first, second = scene.stakes if scene else ("", "")
    stakes = (first, text) if side else (text, second)
    return edit_scene(campaign, key, f"stakes {side}", stakes=stakes)


def add_person(campaign: Campaign, key: int, character: Character, number: int = 1) -> Change:
    """Someone who is not yet in the cast joins it, hidden."""
    people, change, who = _scene(campaign, key).people, Change(campaign, ""), character.id
    if not who:
        change = cast_actions.add(campaign, [concealed(character)])
        who = change.campaign.characters_made
    if people.count(who) + number > len(DECK):
        raise Refused(f"A scene can hold up to {len(DECK)} copies of someone.")
    return change.then(edit_scene(change.campaign, key, people=(*people, *[who] * number)))


def remove_person(campaign: Campaign, key: int, who: int) -> Change:
    """One of them, if there are several."""
    people = list(reversed(_scene(campaign, key).people))
    if who in people:
        people.remove(who)
    return edit_scene(campaign, key, people=tuple(reversed(people)))


def move_scene(campaign: Campaign, key: int, by: int) -> Change:
    scene, scenes = _scene(campaign, key), list(campaign.preparation.scenes)
    place = max(0, scenes.index(scene) + by)
    scenes.remove(scene)
    scenes.insert(place, scene)
    return _revised(campaign, "Move a prepared scene", scenes=tuple(scenes))


def delete_scene(campaign: Campaign, key: int) -> Change:
    rest = tuple(each for each in campaign.preparation.scenes if each.id != key)
    return _revised(campaign, "Delete a prepared scene", scenes=rest)


def start_scene(campaign: Campaign, key: int, chance: Random) -> Change:
    """Its name, place and people become everyone's to see. Its notes stay the GM's."""
    prepared = _scene(campaign, key)
    people = people_of(campaign, prepared)
    alone = [each.id for each, number in people if number == 1]
    real_cards = bool(campaign.scene and campaign.scene.real_cards)
    change = scene_actions.start_scene(campaign, prepared.name, alone, real_cards)
    for each, number in people:
        if number > 1:
            change = change.then(scene_actions.join_copies(change.campaign, each, number, chance))
    scene = replace(
        current_scene(change.campaign),
        place=prepared.place,
        picture=prepared.picture,
        stakes=prepared.stakes,
    )
    begun = edit_scene(replace(change.campaign, scene=scene), key, played_as=scene.number)
    return replace(change.then(begun), label="Start a scene")


def start_next_scene(campaign: Campaign, chance: Random) -> Change:
    if scene := campaign.preparation.next_scene:
        return start_scene(campaign, scene.id, chance)
    raise Refused("Every prepared scene has been played.")


def being_played(campaign: Campaign) -> PreparedScene | None:
    number = campaign.scene.number if campaign.scene else None
    return next((each for each in campaign.preparation.scenes if each.played_as == number), None)


def add_handout(campaign: Campaign) -> Change:
    handouts = campaign.preparation.handouts
    new = Handout(max((each.id for each in handouts), default=0) + 1)
    return _revised(campaign, "Add a handout", handouts=(*handouts, new))


def edit_handout(campaign: Campaign, /, key: int, merge: str = "", **fields: Any) -> Change:
    """One that is being shown is put away, so that nobody watches it being written."""
    preparation = campaign.preparation
    if not (old := preparation.handout(key)):
        return Change(campaign, "")
    new = replace(old, **fields)
    refuse(text_problems("The handout", new.name, new.text))
    return _revised(
        campaign,
        "Edit a handout",
        f"handout {key} {merge}" if merge else "",
        handouts=tuple(new if each is old else each for each in preparation.handouts),
        showing=0 if preparation.showing == key else preparation.showing,
    )


def delete_handout(campaign: Campaign, key: int) -> Change:
    preparation = campaign.preparation
    rest = tuple(each for each in preparation.handouts if each.id != key)
    showing = 0 if preparation.showing == key else preparation.showing
    return _revised(campaign, "Delete a handout", handouts=rest, showing=showing)


def show_handout(campaign: Campaign, key: int) -> Change:
    """The first time, its words go into the chronicle, where the players can read them again."""
    handout = campaign.preparation.handout(key)
    if not (handout and (handout.text.strip() or handout.picture)):
        raise Refused("Give the handout some words or a picture first.")
    marked = edit_handout(campaign, key, seen=True).campaign
    change = _revised(marked, "Show a handout", showing=key)
    text = handout.text.strip() or "A picture is shown to the table."
    return replace(change, entries=() if handout.seen else (Entry(Kind.NOTE, handout.title, text),))


def put_handout_away(campaign: Campaign) -> Change:
    return _revised(campaign, "Put the handout away", showing=0)


def hide(campaign: Campaign, who: int, lines: Sequence[Entry]) -> Change:
    """Until they first appear. `lines` are theirs in the chronicle: those of mere edits go."""
    character = campaign.characters[who]
    if not character.npc:
        raise Refused("Only an NPC can be hidden.")
    edits = (Kind.CORRECTION, Kind.RELATIONSHIP)
    in_scene = campaign.scene is not None and who in campaign.scene.members
    told = any(each.kind not in edits or each.narration for each in lines)
    if in_scene or told or campaign.is_rolling(who):
        raise Refused(f"{character.name} has already appeared, so the chronicle names them.")
    after = campaign.with_characters(concealed(character))
    return Change(after, "Hide an NPC", erased=tuple(each.id for each in lines))


def unhide(campaign: Campaign, who: int) -> Change:
    return Change(scene_actions.with_appearance(campaign, [who]), "Let an NPC be seen")
