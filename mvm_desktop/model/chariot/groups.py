"""Changing a group between rounds: its pairs, who goes without a card, and who joins."""

from random import Random

from msgspec.structs import replace

from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.chariot import setup, wording
from mvm_desktop.model.chariot.contest import Member
from mvm_desktop.model.chariot.pairing import rearranged
from mvm_desktop.model.chariot.turns import (
    between_rounds,
    current_contest,
    next_round,
    pooled,
    scores_of,
    with_contest,
)
from mvm_desktop.model.chronicle.entry import Entry, Kind
from mvm_desktop.model.errors import Refused, refuse
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.model.scene import dealing
from mvm_desktop.model.scene.state import POOL


def move_member(campaign: Campaign, moved: int, onto: int) -> Change:
    """Put someone against an opponent, or have them change places with an ally.

    That is also how the GM chooses who goes without one of the pool's last cards.
    """
    contest = between_rounds(campaign, "Pairs change")
    if not contest.together:
        raise Refused("Name who acts instead: this contest is played one at a time.")
    without = set(contest.going_without)
    paired = {who for pair in contest.pairs for who in pair}
    if {moved, onto} <= paired:
        contest = replace(contest, pairs=rearranged(contest.pairs, moved, onto))
    elif {moved, onto} <= {each.id for each in pooled(campaign, contest)}:
        swap = {moved: onto, onto: moved}
        contest = replace(
            contest,
            pairs=tuple((swap.get(a, a), swap.get(b, b)) for a, b in contest.pairs),
            going_without=tuple(swap.get(who, who) for who in without),
        )
    elif without & {moved, onto}:
        raise Refused("The pool is short. Change them with a simple NPC who has one of its cards.")
    else:
        raise Refused("Only those who are still in can be paired.")
    return Change(with_contest(campaign, next_round(campaign, contest)), "Change the pairs")


def _deal_in(campaign: Campaign, index: int, who: int, chance: Random) -> Change:
    """A simple NPC who is set against the pool is dealt a hand of its own."""
    scene, cast = dealing.current_scene(campaign), campaign.characters
    against = (cast[each.id] for each in current_contest(campaign).sides[1 - index].members)
    apart = scene.hand_key(cast[who]) == POOL and POOL in map(scene.hand_key, against)
    if apart:
        campaign = replace(campaign, scene=replace(scene, hands={**scene.hands, who: ()}))
    change = scene_actions.join(campaign, [who], chance)
    if apart and who in scene.members:
        now = change.campaign
        change = change.then(dealing.draw(now, dealing.shares(now, [who]), chance))
    return change


def join_contest(campaign: Campaign, index: int, member: Member, chance: Random) -> Change:
    """Someone joins a side, and the scene too if they are not yet in it."""
    contest, name = between_rounds(campaign, "People join"), campaign.characters[member.id].name
    if contest.side_of(member.id) is not None:
        raise Refused(f"{name} has already been in this contest.")
    refuse(setup.member_problems(campaign, member))
    dealt = _deal_in(campaign, index, member.id, chance)
    campaign = dealt.campaign
    member = setup.seated(campaign, member)
    by, side = scores_of(campaign, member), contest.sides[index]
    contest = contest.with_side(index, replace(side, members=(*side.members, member)))
    contest = replace(contest, opening={**contest.opening, member.id: by.suits})
    text = f"With {wording.side_label(side, campaign.characters)}, using {wording.terms(by)}."
    entry = Entry(
        Kind.COMINGS, f"{name} joins the contest", text, (member.id,), contest=contest.number
    )
    after = with_contest(campaign, next_round(campaign, contest))
    return dealt.then(Change(after, f"{name} joins the contest", (entry,)))
