"""Dealing a contest between two characters picked at random."""

from random import Random

from msgspec.structs import replace

from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.character import SimplePart
from mvm_desktop.model.chariot import setup
from mvm_desktop.model.chariot.contest import Computer, Side
from mvm_desktop.model.chariot.ruleset.tables import Holding
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.scene import actions as scene_actions

NAME = "Quick contests"
RIVALS_STAKES = (
    ("Take the last sky chariot out of the city", "Take it first"),
    ("Open the sea gates to the refugees", "Keep the gates shut against the tide"),
    ("Tell the city what the oracle saw", "Keep the prophecy quiet"),
    ("Carry off the temple’s star chart", "Burn it before it is read"),
)
BEASTS_STAKES = (
    ("Get past it, and home", "Drag them down"),
    ("Drive it from the village", "Feed"),
    ("Tame it", "Stay wild"),
)
# A beast with fewer has no chance against a full hand.
LEAST_CARDS = 4


def deal_contest(
    campaign: Campaign, beast: bool, computer: Computer | None, chance: Random
) -> Change:
    able = [each for each in setup.able(campaign) if not each.extra]
    players = [each for each in able if not each.npc]
    beasts = [
        c for c in able if isinstance(c.chariot, SimplePart) and c.chariot.cards >= LEAST_CARDS
    ]
    if len(players) < (1 if beast else 2) or (beast and not beasts):
        foe = "a beast" if beast else "a rival"
        raise Refused(f"“{NAME}” needs a player character and {foe} in its cast.")
    pair = [chance.choice(players), chance.choice(beasts)] if beast else chance.sample(players, 2)
    # Also where the campaign was made by a release that always held freely.
    campaign = replace(campaign, ruleset=replace(campaign.ruleset, holding=Holding.SHORT))
    opened = scene_actions.start_scene(campaign, "", [each.id for each in pair])
    first, second = (
        Side((setup.best_scores(opened.campaign.as_played(each.id)),), stakes)
        for each, stakes in zip(
            pair, chance.choice(BEASTS_STAKES if beast else RIVALS_STAKES), strict=True
        )
    )
    sides = first, replace(second, computer=computer)
    return opened.then(setup.start_contest(opened.campaign, sides, chance))
