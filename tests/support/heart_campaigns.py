"""Campaigns set up for tests of Main Void Main."""

from functools import partial
from random import Random

from msgspec.structs import replace

from mvm_desktop.model.character import Declaration
from mvm_desktop.model.chariot import moves
from mvm_desktop.model.chariot import setup as contest_setup
from mvm_desktop.model.chariot.contest import Side
from mvm_desktop.model.heart import actions as heart_actions
from mvm_desktop.model.heart import finale, pandora

# Ids among the ready-made characters.
MAKARAKAN, ORU, IXCHANE, SENNETH, FRANK = 1, 2, 3, 4, 6


def having(campaign, who=FRANK, **scores):
    return heart_actions.with_part(campaign, who, replace(campaign.characters[who].heart, **scores))


def in_contest(campaign, declares=None):
    """Oru Tal against Makarakan."""
    oru, rival = (contest_setup.best_scores(campaign.characters[who]) for who in (ORU, MAKARAKAN))
    sides = (Side((replace(oru, declares=declares),)), Side((rival,)))
    campaign = replace(campaign, heart_in_contests=True)
    return contest_setup.start_contest(campaign, sides, Random(1)).campaign


def oru_wins(campaign):
    for side, who in enumerate((ORU, MAKARAKAN)):
        campaign = moves.put_down(campaign, side, campaign.scene.hands[who][0]).campaign
    return moves.concede(moves.reveal(campaign).campaign, 1)


def follow_the_guide(player):
    """Press what the Heart example rings, up to its last step. Yields before each press."""
    while True:
        (button,) = (each for each in player.visible() if each.property("ringed"))
        name = button.accessibleName() or button.text()
        yield name
        if name.startswith("Start a story"):
            return
        if name == "End their story":
            player.type("The Finale", "The lights go out.")
        player.click(button)
        if player.top is not player.window:
            player.press("Return")


def told_to_the_end(campaign):
    """Every action of a story in which each player's character rolls to their nearer Finale."""
    for who in [each.id for each in heart_actions.party(campaign) if not each.npc]:
        rising = campaign.characters[who].heart.heart > 5
        way, face = (Declaration.HEART, 1) if rising else (Declaration.HEARTLESS, 10)
        yield partial(pandora.frame, who=who)
        score = campaign.characters[who].heart.heart
        for _ in range(10 - score if rising else score):
            yield partial(_rolled, who=who, way=way, face=face)
        yield partial(finale.take, who=who, narration=f"So ends number {who}.")


def _rolled(campaign, who, way, face):
    change = heart_actions.roll(campaign, who, None, way, face)
    return change.then(heart_actions.accept(change.campaign)) if change.campaign.roll else change
