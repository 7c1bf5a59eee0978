"""The GM's correction of any of someone's scores, in one step, and points with a reason."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.character import Character
from mvm_desktop.model.chariot import moves
from mvm_desktop.model.chronicle.entry import Entry, Kind
from mvm_desktop.model.errors import Refused, refuse
from mvm_desktop.model.limits import text_problems
from mvm_desktop.model.text import count, listed
from mvm_desktop.model.things import Use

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


def correct(
    campaign: Campaign, who: int, changes: Mapping[str, int], using: Sequence[Use] | None = None
) -> Change:
    """`using` is the things that they go on with, in a contest."""
    character, before = campaign.as_played(who), correctable(campaign, who)
    scores = before | dict(changes)
    for name in character.scores():
        character = cast_actions.with_score(character, name, scores[name])
    change = _edit_as_played(campaign, character)
    if scores.get(ADDS) != before.get(ADDS):
        change = change.then(moves.correct_adds(change.campaign, who, scores[ADDS]))
    if using is not None:
        change = change.then(moves.use_things(change.campaign, who, using))
    return replace(change, label=f"Correct {character.name}’s scores")


def _amount(score: str, points: int) -> str:
    return count(points, "plot point") if score == "Plot points" else f"{points} {score}"


def _points_title(old: Character, new: Character) -> str:
    """Such as "Oru spends 2 Wands and gains 1 Will"."""
    moved = {name: new.scores()[name] - was for name, was in old.scores().items()}
    ways = {
        "spends": [_amount(name, -points) for name, points in moved.items() if points < 0],
        "gains": [_amount(name, points) for name, points in moved.items() if points > 0],
    }
    return f"{new.name} {listed(f'{verb} {listed(what)}' for verb, what in ways.items() if what)}"


def spend_or_gain(
    campaign: Campaign,
    who: int,
    changes: Mapping[str, int],
    reason: str,
    using: Sequence[Use] | None = None,
) -> Change:
    """As `correct`, but told as a spell or an advance. Heart is never spent, only corrected."""
    refuse(text_problems("The reason", reason))
    heart = correct(campaign, who, {name: n for name, n in changes.items() if name == "Heart"})
    points = correct(heart.campaign, who, changes, using)
    old, new = heart.campaign.as_played(who), points.campaign.as_played(who)
    told = [
        replace(each, kind=Kind.POINTS, title=_points_title(old, new))
        if each.kind is Kind.CORRECTION
        else each
        for each in points.entries
    ]
    if not (entries := [*told, *heart.entries]):
        raise Refused("Change the score that is spent or gained.")
    entries[0] = replace(entries[0], narration=reason.strip())
    return Change(points.campaign, entries[0].title, tuple(entries))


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
