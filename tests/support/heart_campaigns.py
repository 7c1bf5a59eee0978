"""Campaigns set up for tests of Main Void Main."""

from random import Random

from msgspec.structs import replace

from mvm_desktop.model.chariot import moves
from mvm_desktop.model.chariot import setup as contest_setup
from mvm_desktop.model.chariot.contest import Side
from mvm_desktop.model.heart import actions as heart_actions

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
