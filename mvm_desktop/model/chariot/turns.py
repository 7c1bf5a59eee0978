"""Between the rounds of a contest: who has cards left, who may hold, and who acts next."""

from msgspec.structs import replace

from mvm_desktop.model.campaign import Campaign
from mvm_desktop.model.cards import Card
from mvm_desktop.model.chariot.contest import Contest, Member, contestant
from mvm_desktop.model.chariot.pairing import pair_up
from mvm_desktop.model.chariot.round import Contestant
from mvm_desktop.model.chariot.ruleset.tables import Holding
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.scene.dealing import current_scene
from mvm_desktop.model.scene.state import POOL
from mvm_desktop.model.text import count


def current_contest(campaign: Campaign) -> Contest:
    if campaign.contest is None:
        raise Refused("No contest is being played.")
    return campaign.contest


def between_rounds(campaign: Campaign, what: str) -> Contest:
    """Refuses `what` while a card is down."""
    contest = current_contest(campaign)
    if contest.any_down:
        raise Refused(f"{what} between rounds. Take the card back, or finish the round.")
    return contest


def with_contest(campaign: Campaign, contest: Contest | None) -> Campaign:
    return replace(campaign, scene=replace(current_scene(campaign), contest=contest))


def scores_of(campaign: Campaign, member: Member) -> Contestant:
    return contestant(member, campaign.as_played(member.id))


def hand_of(campaign: Campaign, member: Member) -> tuple[Card, ...]:
    return current_scene(campaign).hand(campaign.characters[member.id])


def free_cards(campaign: Campaign, member: Member) -> list[Card]:
    """Those of their hand that nobody has put down."""
    down = {each.move.card for each in current_contest(campaign).members if each.move}
    return [card for card in hand_of(campaign, member) if card not in down]


def cards_left(campaign: Campaign, member: Member) -> int:
    """It counts a card that is face down."""
    held = len(hand_of(campaign, member))
    return held if member.allowance is None else min(held, member.allowance)


def still_in(contest: Contest, side: int) -> list[Member]:
    members = contest.sides[side].members
    return [each for each in members if not each.out and each.id not in contest.going_without]


def why_no_hold(campaign: Campaign, contest: Contest, member: Member) -> str:
    """Why they may not hold, or "" if they may."""
    if campaign.ruleset.holding is Holding.FREELY:
        return ""
    own = cards_left(campaign, member)
    opponents = still_in(contest, 1 if contest.side_of(member.id) == 0 else 0)
    if any(cards_left(campaign, each) > own for each in opponents):
        return ""
    cards = count(own, "card")
    return f"Holding is for when you are short of cards, and no opponent has more than {cards}."


def pooled(campaign: Campaign, contest: Contest) -> list[Member]:
    """Those who are not out, and play from the GM's pool."""
    scene, cast = current_scene(campaign), campaign.characters
    return [m for m in contest.members if not m.out and scene.hand_key(cast[m.id]) == POOL]


def next_round(campaign: Campaign, contest: Contest) -> Contest:
    """Say who acts, and who faces whom. Anyone may change that until a card is down."""
    if contest.together:
        # Until the GM says otherwise, the pool's last cards go to the strongest.
        needy = sorted(
            pooled(campaign, contest),
            key=lambda m: (m.id in contest.going_without, -scores_of(campaign, m).base, m.id),
        )
        without = needy[len(current_scene(campaign).hands.get(POOL, ())) :]
        contest = replace(contest, going_without=tuple(sorted(each.id for each in without)))
        first, second = ([each.id for each in still_in(contest, side)] for side in (0, 1))
        contest = replace(contest, pairs=pair_up(first, second, contest.pairs))
    for index, side in enumerate(contest.sides):
        able = [each.id for each in still_in(contest, index)]
        if contest.together or side.actor not in able:
            contest = contest.with_side(index, replace(side, actor=able[0]))
    return contest
