"""Turning the cards over, and all that follows from it."""

from msgspec.structs import replace

from mvm_desktop.model.campaign import Campaign, Change, Secrecy
from mvm_desktop.model.cast.actions import edit_entries, with_relationships
from mvm_desktop.model.chariot import wording
from mvm_desktop.model.chariot.contest import Cause, Contest, Member, ending, member_out, side_out
from mvm_desktop.model.chariot.ending import finish
from mvm_desktop.model.chariot.round import Round, play, referee
from mvm_desktop.model.chariot.turns import (
    cards_left,
    current_contest,
    next_round,
    scores_of,
    with_contest,
)
from mvm_desktop.model.chronicle.entry import Entry, Kind, RoundParts
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.scene.dealing import current_scene


def _show_relationships(campaign: Campaign, contest: Contest) -> tuple[Campaign, list[Entry]]:
    """An NPC who plays a relationship card shows everyone who it is."""
    entries = []
    for member in contest.members:
        old, move = campaign.characters[member.id], member.move
        if old.npc and move and not move.hold:
            new = with_relationships(
                old,
                (replace(r, played=True) if r.card is move.card else r for r in old.relationships),
            )
            campaign = campaign.with_characters(new)
            entries += [
                replace(each, who=(member.id,), contest=contest.number)
                for each in edit_entries(old, new)
            ]
    return campaign, entries


def _after_round(campaign: Campaign, contest: Contest, member: Member) -> Member:
    if member.move:
        allowance = member.allowance
        if allowance is not None and not member.move.hold:
            allowance -= 1
        member = replace(member, acted=True, move=None, allowance=allowance)
    if member.id in contest.going_without:
        return replace(member, out=Cause.CARDS)
    out = member.out or member_out(scores_of(campaign, member).points, cards_left(campaign, member))
    return replace(member, out=out)


def _entry(campaign: Campaign, contest: Contest, played: Round, gone: list[Member]) -> Entry:
    group = len(contest.members) > 2
    parts = RoundParts(
        number=len(contest.rounds),
        headline=wording.round_headline(played, contest, campaign.characters),
        reason="\n".join(wording.pair_reason(pair, group) for pair in played.pairs),
        details=(
            *wording.round_sums(played),
            *wording.round_omens(played, campaign.ruleset),
            *wording.round_scores(played),
            *(f"{campaign.characters[each.id].name} is out of {each.out}." for each in gone),
        ),
        moments=tuple(wording.round_moments(played, campaign.ruleset)),
    )
    return Entry(
        Kind.ROUND,
        title=f"Round {parts.number}: {parts.headline}",
        text="\n".join([parts.reason, *parts.details]),
        who=tuple(played.plays),
        cards=tuple(each.card for each in played.plays.values() if each.card),
        side=played.winner,
        parts=parts,
        contest=contest.number,
    )


def reveal(campaign: Campaign) -> Change:
    contest = current_contest(campaign)
    if not contest.ready:
        raise Refused("Every card must be down first.")
    campaign, people_shown = _show_relationships(campaign, contest)
    plays = {
        each.id: play(scores_of(campaign, each), None if each.move.hold else each.move.card)
        for each in contest.members
        if each.move
    }
    played = referee((plays[first], plays[second]) for first, second in contest.facing)

    scene = current_scene(campaign)
    cards = tuple(each.card for each in played.plays.values() if each.card)
    hands = {key: tuple(c for c in hand if c not in cards) for key, hand in scene.hands.items()}
    campaign = replace(campaign, scene=replace(scene, hands=hands, spent=scene.spent + cards))
    for who, suits in played.suits.items():
        campaign = campaign.with_played(campaign.as_played(who).with_suits(suits))

    members = [_after_round(campaign, contest, each) for each in contest.members]
    gone = [new for new in members if new.out and not contest.member(new.id).out]
    now = replace(
        contest.with_members(*members), rounds=(*contest.rounds, played), going_without=()
    )
    first, second = (side_out([member.out for member in side.members]) for side in now.sides)
    end = ending(first, second, now.rounds_won)
    after = with_contest(campaign, now if end else next_round(campaign, now))
    label = f"Reveal round {len(now.rounds)}"
    entries = (_entry(after, now, played, [] if end else gone), *people_shown)
    change = Change(after, label, entries, Secrecy.SHOWS)
    return change.then(finish(after, end, label)) if end else change
