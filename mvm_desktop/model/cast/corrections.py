"""The GM's correction of any of someone's scores, in one step."""

from collections.abc import Mapping

from msgspec.structs import replace

from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.character import Character
from mvm_desktop.model.chariot import moves
from mvm_desktop.model.chronicle.entry import Entry

ADDS = "Adds"


def correctable(campaign: Campaign, who: int) -> dict[str, int]:
    """Their scores by name, with their adds while they are standing in a contest."""
    members = campaign.contest.members if campaign.contest else ()
    adds = [(ADDS, each.adds) for each in members if each.id == who and not each.out]
    return campaign.as_played(who).scores() | dict(adds)


def _edit_as_played(campaign: Campaign, new: Character) -> Change:
    """In a scene, a simple NPC's suits are corrected for that scene alone."""
    if not (new.simple and campaign.scene and new.id in campaign.scene.members):
        return cast_actions.edit(campaign, new)
    change = cast_actions.edit(campaign.with_characters(campaign.as_played(new.id)), new)
    restored = change.campaign.with_characters(campaign.characters[new.id])
    return replace(change, campaign=restored.with_played(new))


def correct(campaign: Campaign, who: int, changes: Mapping[str, int]) -> Change:
    character, before = campaign.as_played(who), correctable(campaign, who)
    scores = before | dict(changes)
    for name in character.scores():
        character = cast_actions.with_score(character, name, scores[name])
    change = _edit_as_played(campaign, character)
    if scores.get(ADDS) != before.get(ADDS):
        change = change.then(moves.correct_adds(change.campaign, who, scores[ADDS]))
    return replace(change, label=f"Correct {character.name}’s scores")


def run_key(who: int) -> str:
    return f"{who} scores"


def adjust(
    campaign: Campaign,
    who: int,
    name: str,
    score: int,
    start: Character | None = None,
    line: Entry | None = None,
) -> Change:
    """One of a run of changes that began at `start`, and that the stored `line` tells so far."""
    new = cast_actions.with_score(campaign.characters[who], name, score)
    change = replace(cast_actions.edit(campaign, new), label=f"Correct {new.name}’s scores")
    if start and line:
        whole = cast_actions.edit_entries(start, new)
        entries = tuple(replace(line, text=each.text, hearts=each.hearts) for each in whole)
        change = replace(change, entries=entries, erased=() if entries else (line.id,))
    return replace(change, merge=run_key(who))
