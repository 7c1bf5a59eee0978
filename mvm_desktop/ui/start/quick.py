"""A quick contest between two ready-made characters, in a campaign kept for the purpose."""

from random import Random

from mvm_desktop.folders import campaigns_folder
from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.chariot import setup as contest_setup
from mvm_desktop.model.chariot.contest import Side
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.storage.bundled import new_campaign, ready_made
from mvm_desktop.storage.campaign_format import SUFFIX
from mvm_desktop.ui.context import Context

NAME = "Quick contests"
STAKES = (
    ("Take the last sky chariot out of the city", "Take it first"),
    ("Open the sea gates to the refugees", "Keep the gates shut against the tide"),
    ("Tell the city what the oracle saw", "Keep the prophecy quiet"),
    ("Carry off the temple’s star chart", "Burn it before it is read"),
)


def rivals(campaign: Campaign, chance: Random) -> Change:
    able = [c for c in campaign.characters.values() if c.chariot and not (c.npc or c.retired)]
    if len(able) < 2:
        raise Refused("A quick contest needs two player characters in this campaign’s cast.")
    pair = chance.sample(able, 2)
    opened = scene_actions.start_scene(campaign, "", [each.id for each in pair])
    first, second = (
        Side((contest_setup.best_scores(opened.campaign.characters[each.id]),), stakes)
        for each, stakes in zip(pair, chance.choice(STAKES), strict=True)
    )
    return opened.then(contest_setup.start_contest(opened.campaign, (first, second), chance))


def quick_contest(context: Context) -> None:
    """Deal a new one, or go back to one that was left unfinished."""
    path = campaigns_folder() / f"{NAME}{SUFFIX}"
    if path.exists():
        context.store.open(path)
    else:
        context.store.create(cast_actions.add(new_campaign(NAME), ready_made()).campaign)
    context.store.document.screen = "table"
    fresh = not context.campaign.contest and context.do(rivals, context.chance)
    context.navigation.go("table", dealing=fresh)
