"""The computer's choices. Each is a generator that yields often, to be run between frames."""

from collections.abc import Generator, Sequence
from random import Random

from msgspec import Struct

from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.cards import Card, Suit
from mvm_desktop.model.character import Attribute
from mvm_desktop.model.chariot import moves
from mvm_desktop.model.chariot.contest import Computer
from mvm_desktop.model.chariot.round import play
from mvm_desktop.model.chariot.turns import current_contest
from mvm_desktop.model.chariot.views import MemberView, Seat
from mvm_desktop.model.errors import Refused
from mvm_desktop.strategy.effects import effects, merits
from mvm_desktop.strategy.odds import round_odds
from mvm_desktop.strategy.search import Option, ranked
from mvm_desktop.strategy.simulation import holds_left

# How many members are tried when one acts at a time, and how many cards of a hand.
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
    standing = _standing(seat)
    if seat.table.together:
        choices = [[each] for each in standing if each.acting and not each.down]
    else:
        choices = [_actors(standing)]
    if style is Computer.STRAIGHT:
        wishes = []
        for members in choices:
            wishes.append((yield from _straight(seat, members[0])))
    else:
        options = [[o for each in members for o in _options(seat, each)] for members in choices]
        wishes = yield from ranked(seat, options, chance)
    return _share_out(seat, wishes)


def _share_out(seat: Seat, wishes: Sequence[Sequence[Option]]) -> list[Decision]:
    """Give each in turn their best option that is left, since allies may share a hand."""
    members, decisions, taken = seat.table.members, [], set[Card | None]()
    # Holders go last, as any card will do for them.
    for options in sorted(wishes, key=lambda each: each[0].card is None):
        who = options[0].who
        free = [card for card in seat.free_cards(members[who]) if card not in taken]
        free.sort(key=merits(*_tastes(members[who])).__getitem__)
        best = next((o for o in options if o.card is None or o.card in free), Option(who, free[-1]))
        decisions.append(Decision(who, best.card or free[0], hold=best.card is None))
        taken.add(decisions[-1].card)
    return decisions


def choose_switches(
    seat: Seat, style: Computer, chance: Random
) -> Generator[None, None, list[Switch]]:
    """After a Major, Cunning takes its highest suit and attribute. Straight keeps its own."""
    switches = []
    for member in _standing(seat) if style is Computer.CUNNING else ():
        by = member.scores
        suit = max((by.suit, *Suit), key=by.suits.__getitem__)
        attribute = by.attribute and max((by.attribute, *Attribute), key=by.attributes.__getitem__)
        if member.may_switch and (suit, attribute) != (by.suit, by.attribute):
            switches.append(Switch(by.id, suit, attribute))
        yield
    return switches


def _standing(seat: Seat) -> list[MemberView]:
    """Strongest first."""
    if seat.table.real_cards:
        raise Refused("The computer cannot play with real cards.")
    members = (each for each in seat.table.sides[seat.side].members if not each.out)
    return sorted(members, key=lambda each: -each.scores.base)


def _straight(seat: Seat, actor: MemberView) -> Generator[None, None, list[Option]]:
    """Cards by what they do for this round: their odds, and their bonus to the contest suit."""
    by, worth = actor.scores, {}
    for card in seat.free_cards(actor):
        odds = round_odds(seat, card, by.id)
        worth[card] = odds.win - odds.lose + play(by, card).suits[by.suit] - by.points
        yield
    return [Option(by.id, card) for card in sorted(worth, key=worth.__getitem__, reverse=True)]


def _actors(standing: Sequence[MemberView]) -> list[MemberView]:
    """The strongest few, counting copies of one NPC once."""
    different: dict[tuple[int, int, int, Suit], MemberView] = {}
    for each in standing:
        by = each.scores
        different.setdefault((each.hand_key, by.base, by.points, by.suit), each)
    return list(different.values())[:MOST_ACTORS]


def _tastes(member: MemberView) -> tuple[Suit, tuple[Card, ...]]:
    return member.scores.suit, tuple(each.card for each in member.scores.relationships)


def _options(seat: Seat, member: MemberView) -> list[Option]:
    """Cards that differ in play, spread from the best to the worst, and then a hold."""
    table, merit = effects(*_tastes(member)), merits(*_tastes(member))
    different = {None if card.is_major else table[card]: card for card in seat.free_cards(member)}
    cards = sorted(different.values(), key=merit.__getitem__, reverse=True)
    if len(cards) > MOST_CARDS:
        cards = [cards[i * (len(cards) - 1) // (MOST_CARDS - 1)] for i in range(MOST_CARDS)]
    options = [Option(member.id, card) for card in cards]
    if not member.no_hold and member.scores.points > 1 and holds_left(seat.table, seat.side):
        options.append(Option(member.id))
    return options


def take_turn(campaign: Campaign, side: int, decisions: Sequence[Decision]) -> Change:
    """The computer's cards down, by the same actions as a person's."""
    change = Change(campaign, "")
    for each in decisions:
        if not current_contest(campaign).together:
            change = change.then(moves.name_actor(change.campaign, side, each.actor))
        down = moves.put_down(change.campaign, side, each.card, each.hold, who=each.actor)
        change = change.then(down)
    return change
