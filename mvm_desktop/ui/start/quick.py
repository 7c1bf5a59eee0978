"""A quick contest between two ready-made characters, in a campaign kept for the purpose."""

from random import Random

from mvm_desktop.model import cast, challenge, scenes
from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.contest import Side
from mvm_desktop.model.limits import Refused
from mvm_desktop.storage.bundled import new_campaign, ready_made
from mvm_desktop.storage.campaign_file import SUFFIX
from mvm_desktop.ui.context import Context, campaigns_folder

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
    opened = scenes.start_scene(campaign, "", [each.id for each in pair])
    first, second = (
        Side((challenge.best_scores(opened.campaign.characters[each.id]),), stakes)
        for each, stakes in zip(pair, chance.choice(STAKES), strict=True)
    )
    return opened.then(challenge.start_contest(opened.campaign, (first, second), chance))


def quick_contest(context: Context) -> None:
    """Deal a new one, or go back to one that was left unfinished."""
    path = campaigns_folder() / f"{NAME}{SUFFIX}"
    if path.exists():
        context.open(path)
    else:
        context.create(cast.add(new_campaign(NAME), ready_made()).campaign)
    context.document.screen = "table"
    fresh = not context.campaign.contest and context.do(rivals, context.chance)
    context.go("table", dealing=fresh)
