"""The computer's choices. Each is a generator that yields often, to be run between frames."""

from collections.abc import Generator, Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.cards import Card, Suit
from mvm_desktop.model.character import Attribute
from mvm_desktop.model.chariot import moves
from mvm_desktop.model.chariot.contest import Computer, Move
from mvm_desktop.model.chariot.round import play
from mvm_desktop.model.chariot.turns import current_contest
from mvm_desktop.model.chariot.views import MemberView, Seat
from mvm_desktop.model.errors import Refused
from mvm_desktop.strategy.effects import effects, merits
from mvm_desktop.strategy.odds import odds_against, unseen
from mvm_desktop.strategy.search import Plan, best_plan, holds_left
from mvm_desktop.strategy.simulation import line_up

# How many members of a group, and how many different cards of a hand, are tried.
MOST_ACTORS = 3
MOST_CARDS = 8


class Decision(Struct, frozen=True):
    actor: int
    card: Card
    hold: bool


class Switch(Struct, frozen=True):
    who: int
    suit: Suit
    attribute: Attribute | None


def choose_moves(
    seat: Seat, style: Computer, chance: Random
) -> Generator[None, None, list[Decision]]:
    """A card for each member who acts. The seat must be that of the whole side."""
    _standing(seat)
    if not seat.table.together or len(seat.table.members) == 2:
        return [(yield from _choose_move(seat, style, chance))]
    decisions = []
    for member in seat.table.sides[seat.side].waiting:
        decisions.append(decision := (yield from _straight(seat, member)))
        seat = replace(seat, moves={**seat.moves, member.id: Move(decision.card)})
    return decisions


def _choose_move(seat: Seat, style: Computer, chance: Random) -> Generator[None, None, Decision]:
    """Who acts, and with which card. The seat must be that of the whole side."""
    standing = _standing(seat)
    if style is Computer.STRAIGHT:
        return (yield from _straight(seat, standing[0]))
    plans = []
    for actor in _actors(standing):
        line = line_up(standing, actor)
        plans += [Plan(line, card) for card in _cards(seat.hands[actor.hand_key], actor)]
        if (
            not actor.no_hold
            and holds_left(seat)
            and (actor.scores.points > 1 or len(standing) > 1)
        ):
            plans.append(Plan(line, hold=True))
        yield
    plan = yield from best_plan(seat, plans, chance)
    fighter = plan.line[0]
    card = plan.card or chance.choice(seat.hands[fighter.hand_key])
    return Decision(fighter.scores.id, card, plan.hold)


def choose_switches(
    seat: Seat, style: Computer, chance: Random
) -> Generator[None, None, list[Switch]]:
    """The changes to make after a Major. Straight keeps the scores that it was given."""
    if style is Computer.STRAIGHT:
        return []
    before = _standing(seat)
    # Those who wait take their highest suit; the one likely to act next tries each in turn.
    after = [_using(each, _highest_suit(each)) for each in before]
    leader = max(after, key=lambda each: each.scores.base)
    was = before[after.index(leader)].scores
    suits = sorted((s for s in Suit if was.suits[s]), key=lambda suit: suit is not was.suit)
    plan = yield from best_plan(
        seat, [Plan(line_up(after, _using(leader, suit))) for suit in suits], chance
    )
    chosen = [plan.line[0].scores if each is leader else each.scores for each in after]
    return [
        Switch(new.id, new.suit, new.attribute)
        for old, new in zip(before, chosen, strict=True)
        if new != old.scores and old.may_switch
    ]


def _standing(seat: Seat) -> list[MemberView]:
    """Strongest first."""
    if seat.table.real_cards:
        raise Refused("The computer cannot play with real cards.")
    members = (each for each in seat.table.sides[seat.side].members if not each.out)
    return sorted(members, key=lambda each: -each.scores.base)


def _straight(seat: Seat, actor: MemberView) -> Generator[None, None, Decision]:
    """The card that does most for this round: its odds, and its bonus to the contest suit."""
    by, rival, cards = actor.scores, seat.table.sides[1 - seat.side].actor.scores, unseen(seat)
    worth = {}
    for card in seat.free_cards(actor):
        odds = odds_against(by, card, rival, cards)
        worth[card] = odds.win - odds.lose + play(by, card).suits[by.suit] - by.points
        yield
    return Decision(by.id, max(worth, key=worth.__getitem__), False)


def _actors(standing: Sequence[MemberView]) -> list[MemberView]:
    """The strongest few, counting copies of one NPC once."""
    different: dict[tuple[int, int, int, Suit], MemberView] = {}
    for each in standing:
        by = each.scores
        different.setdefault((each.hand_key, by.base, by.points, by.suit), each)
    return list(different.values())[:MOST_ACTORS]


def _cards(hand: Sequence[Card], actor: MemberView) -> list[Card]:
    """Cards that differ in play, spread from the best to the worst."""
    key = actor.scores.suit, tuple(each.card for each in actor.scores.relationships)
    table = effects(*key)
    different = {None if card.is_major else table[card]: card for card in hand}
    cards = sorted(different.values(), key=merits(*key).__getitem__, reverse=True)
    if len(cards) <= MOST_CARDS:
        return cards
    return [cards[i * (len(cards) - 1) // (MOST_CARDS - 1)] for i in range(MOST_CARDS)]


def _highest_suit(member: MemberView) -> Suit:
    by = member.scores
    return max(Suit, key=lambda suit: (by.suits[suit], suit is by.suit))


def _using(member: MemberView, suit: Suit) -> MemberView:
    """The member with that suit, and their best attribute."""
    by = replace(member.scores, suit=suit)
    if by.attributes and (skill := max(by.attributes.values())) > by.skill:
        attribute = next(each for each in Attribute if by.attributes[each] == skill)
        by = replace(by, attribute=attribute, skill=skill)
    return replace(member, scores=by)


def take_turn(campaign: Campaign, side: int, decisions: Sequence[Decision]) -> Change:
    """The computer's cards down, by the same actions as a person's."""
    change = Change(campaign, "")
    for each in decisions:
        if not current_contest(campaign).together:
            change = change.then(moves.name_actor(change.campaign, side, each.actor))
        down = moves.put_down(change.campaign, side, each.card, each.hold, who=each.actor)
        change = change.then(down)
    return change
