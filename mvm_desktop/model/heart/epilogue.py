"""The end of a story: everyone's arc, once the last Finale has been taken."""

from collections.abc import Sequence

from mvm_desktop.model.campaign import Campaign
from mvm_desktop.model.character import Character
from mvm_desktop.model.chronicle.entry import Kind
from mvm_desktop.model.heart.actions import party
from mvm_desktop.model.heart.arc import Point
from mvm_desktop.model.text import count


def leads(campaign: Campaign) -> list[Character]:
    """Those whose story it is: the players' characters, and any NPC who had a Finale."""
    return [each for each in party(campaign) if each.had_finale or not each.npc]


def story_is_told(campaign: Campaign) -> bool:
    """Whether there has been a Finale, and no player has anyone with a Heart left in play."""
    everyone = leads(campaign)
    ended = any(each.had_finale and not each.npc for each in everyone)
    return ended and all(each.retired for each in everyone)


def summary(points: Sequence[Point]) -> str:
    """Such as "Heart 6 → 0, in 9 rolls"."""
    rolls = sum(1 for each in points if each.entry and each.entry.kind is Kind.ROLL)
    way = f"Heart {points[0].heart} → {points[-1].heart}"
    return f"{way}, in {count(rolls, 'roll')}" if rolls else way


def last_words(character: Character) -> str:
    assert character.heart
    if character.heart.finale is not None:
        return character.heart.finale or "Their Finale was told aloud."
    return "They left before their Finale." if character.retired else "Their story goes on."
