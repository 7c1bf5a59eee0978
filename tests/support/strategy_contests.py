"""Contests for the strategy tests, set up and played through the real actions."""

from msgspec.structs import replace

from benchmarks.stepwise import finish
from mvm_desktop.model.cards import COURTS, Card, Suit
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.character import (
    Attribute,
    Character,
    ChariotPart,
    Relationship,
    SimplePart,
)
from mvm_desktop.model.chariot import moves
from mvm_desktop.model.chariot import setup as contest_setup
from mvm_desktop.model.chariot.contest import Side
from mvm_desktop.model.chariot.ruleset.edits import set_holding
from mvm_desktop.model.chariot.ruleset.tables import Holding
from mvm_desktop.model.chariot.turns import next_round, with_contest
from mvm_desktop.model.chariot.views import seat
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.model.scene import dealing
from mvm_desktop.model.scene.state import POOL
from mvm_desktop.storage.bundled import new_campaign
from mvm_desktop.strategy.opponent import choose_moves, choose_switches, take_turn


def cards(names):
    return [Card.named(name) for name in names.split(", ")]


def hero(wands=7, others=1, **attributes):
    suits = {**dict.fromkeys(Suit, others), Suit.WANDS: wands}
    scores = {each: attributes.get(each.lower(), 3) for each in Attribute}
    return Character("Hero", chariot=ChariotPart(suits, scores))


def beast(wands=7, cards=4, power=3):
    suits = {**dict.fromkeys(Suit, 1), Suit.WANDS: wands}
    return Character("Beast", npc=True, chariot=SimplePart(suits, cards, power))


def anyone(chance):
    suits = {suit: chance.choice([0, 1, 2, 3, 5, 7, 30, 998, 999]) for suit in Suit}
    if chance.random() < 0.5:
        part = SimplePart(suits, chance.randint(1, 5), chance.randint(0, 7))
        return Character("Beast", npc=True, chariot=part)
    people = tuple(map(Relationship, chance.sample(COURTS, 3)))
    scores = {each: chance.randint(0, 6) for each in Attribute}
    return Character("Hero", chariot=ChariotPart(suits, scores, relationships=people))


def contest(first, second, chance, staged=None, together=False, holding=Holding.FREELY, **choices):
    """Ids run from 1. Everyone uses their best scores, but for `choices`."""
    campaign = cast_actions.add(new_campaign("Test"), [*first, *second]).campaign
    campaign = set_holding(campaign, holding).campaign
    ids = list(campaign.characters)
    campaign = scene_actions.start_scene(campaign, "", ids).campaign
    members = [
        replace(contest_setup.best_scores(campaign.characters[who]), **choices) for who in ids
    ]
    if staged:
        campaign = dealing.deal(campaign, chance, staged).campaign
    sides = Side(tuple(members[: len(first)])), Side(tuple(members[len(first) :]))
    return contest_setup.start_contest(campaign, sides, chance, together=together).campaign


def random_contest(chance, together=None, holding=None):
    """Of either kind, under either reading, unless told."""
    sides = [[anyone(chance) for _ in range(chance.randint(1, 4))] for _ in range(2)]
    together = chance.random() < 0.5 if together is None else together
    campaign = contest(*sides, chance, None, together, holding or chance.choice(list(Holding)))
    pool = campaign.scene.hands.get(POOL)
    return with_pool(campaign, chance.randint(1, len(pool) + 3)) if pool else campaign


def with_pool(campaign, size):
    """As if an earlier contest had run the pool down, or a bystander had added to it."""
    scene = campaign.scene
    cards = scene.hands[POOL] + scene.deck
    scene = replace(scene, hands={**scene.hands, POOL: cards[:size]}, deck=cards[size:])
    campaign = replace(campaign, scene=scene)
    return with_contest(campaign, next_round(campaign, campaign.contest))


def turn(campaign, side, style, chance):
    """The computer's whole turn: the campaign after it, its switches, and its moves."""
    switches = []
    if seat(campaign, side).table.sides[side].may_switch:
        switches = finish(choose_switches(seat(campaign, side, True), style, chance))
    for each in switches:
        campaign = moves.switch(campaign, each.who, each.suit, each.attribute).campaign
    decisions = finish(choose_moves(seat(campaign, side, True), style, chance))
    return take_turn(campaign, side, decisions).campaign, switches, decisions


def positions(campaign, styles, chance):
    """The campaign before each round that the computer plays against itself, and at the end."""
    yield campaign
    while campaign.contest:
        for side, style in enumerate(styles):
            campaign = turn(campaign, side, style, chance)[0]
        yield (campaign := moves.reveal(campaign).campaign)


def redealt(campaign, side, chance):
    """The same table, with every card that this side cannot see somewhere else."""
    scene, own = campaign.scene, seat(campaign, side, True).hands
    hidden = [*scene.deck, *(c for k, hand in scene.hands.items() if k not in own for c in hand)]
    chance.shuffle(hidden)
    hands = {
        key: hand if key in own else tuple(hidden.pop() for _ in hand)
        for key, hand in scene.hands.items()
    }
    return replace(campaign, scene=replace(scene, hands=hands, deck=tuple(hidden)))
