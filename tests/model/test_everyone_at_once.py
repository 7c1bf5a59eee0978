"""Groups in which everyone plays each round, and the rulings that came with them."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from mvm_desktop.document.document import Document
from mvm_desktop.model.cards import DECK, Card, Suit
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.character import Attribute, Character, ChariotPart, SimplePart
from mvm_desktop.model.chariot import groups, moves
from mvm_desktop.model.chariot import setup as contest_setup
from mvm_desktop.model.chariot.contest import Cause, Ending, Side
from mvm_desktop.model.chariot.pairing import well_paired
from mvm_desktop.model.chariot.turns import cards_left, free_cards, still_in, why_no_hold
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.model.scene import dealing
from mvm_desktop.model.scene.state import POOL
from mvm_desktop.storage import campaign_file
from mvm_desktop.storage.bundled import new_campaign
from tests.support.contests import contest

PARTY = ["Makarakan", "Oru Tal", "Ixchane", "Senneth"]
FOES = ["Admiral Thessaly Kor", "Flat-tooth", "Ash-wing", "Terrace lion"]


def person(name, suit, points, attribute):
    suits = dict.fromkeys(Suit, 1) | {suit: points}
    return Character(name, chariot=ChariotPart(suits, dict.fromkeys(Attribute, attribute)))


def beast(name, wands, power, cards):
    suits = dict.fromkeys(Suit, 0) | {Suit.WANDS: wands}
    return Character(name, npc=True, chariot=SimplePart(suits, cards, power))


def cast_of(*people):
    return cast_actions.add(new_campaign("Test"), people).campaign


def one(campaign, name):
    return campaign.named(name)[0].id


def down(campaign, name, card=None, hold=False):
    who, now = one(campaign, name), campaign.contest
    card = Card.named(card) if card else free_cards(campaign, now.member(who))[0]
    return moves.put_down(campaign, now.side_of(who), card, hold, who).campaign


def any_round(campaign):
    for side in (0, 1):
        for member in campaign.contest.waiting(side):
            campaign = down(campaign, campaign.characters[member.id].name)
    return moves.reveal(campaign).campaign


def test_three_against_a_lion():
    cards = {
        "Ann": "5 of Cups",
        "Bo": "Page of Swords",
        "Cy": "9 of Pentacles",
        "Lion": "4 of Wands",
    }
    game = cast_of(
        person("Ann", Suit.CUPS, 3, 4),
        person("Bo", Suit.WANDS, 5, 1),
        person("Cy", Suit.SWORDS, 2, 2),
        beast("Lion", wands=1, power=6, cards=4),
    )
    game = contest(game, ["Ann", "Bo", "Cy"], ["Lion"], {k: [v] for k, v in cards.items()})
    for name, card in cards.items():
        game = down(game, name, card)
    game = moves.reveal(game).campaign
    (played,) = game.scene.contest.rounds
    assert [(pair.winner, pair.reason) for pair in played.pairs] == [
        (0, "total"),
        (0, "court"),
        (0, "total"),
    ]
    assert [played.plays[who].total for who in (1, 3, 4)] == [13, 13, 12]
    assert game.scene.contest.ending == Ending(0, Cause.POINTS)
    suits = zip((1, 2, 3, 4), (Suit.CUPS, Suit.WANDS, Suit.SWORDS, Suit.WANDS), strict=True)
    assert [game.as_played(who).chariot.suits[suit] for who, suit in suits] == [5, 6, 3, 0]


def test_only_someone_short_of_cards_may_hold(campaign):
    game = contest(campaign, ["Makarakan"], ["Flat-tooth"])
    with pytest.raises(Refused, match="no opponent has more than 6 cards"):
        down(game, "Makarakan", hold=True)
    for _ in range(2):
        game = moves.reveal(down(down(game, "Makarakan"), "Flat-tooth", hold=True)).campaign
    with pytest.raises(Refused, match="may not hold"):
        down(game, "Flat-tooth", hold=True)
    assert down(
        contest(campaign, ["Makarakan"], ["Flat-tooth"], holding="freely"), "Makarakan", hold=True
    )


def test_a_simple_npc_plays_only_its_own_count_and_starts_each_scene_fresh():
    game = cast_of(
        person("Ann", Suit.CUPS, 30, 30), beast("Cub", 9, 0, cards=2), beast("Bystander", 9, 0, 5)
    )
    game = scene_actions.start_scene(game, "The Den", [1, 2, 3]).campaign
    numbers = {1: ["King of Cups", "King of Swords"], POOL: ["2 of Cups", "3 of Cups"]}
    staged = {key: [*map(Card.named, names)] for key, names in numbers.items()}
    game = dealing.deal(game, Random(0), staged).campaign
    sides = tuple(Side((contest_setup.best_scores(game.characters[who]),)) for who in (1, 2))
    game = any_round(any_round(contest_setup.start_contest(game, sides, Random(0)).campaign))
    assert game.scene.contest.ending == Ending(0, Cause.CARDS) and len(game.scene.hands[POOL]) == 5
    assert game.as_played(2).chariot.suits[Suit.WANDS] == 7
    assert game.characters[2].chariot.suits[Suit.WANDS] == 9
    game = scene_actions.start_scene(game, "Later", [1, 2]).campaign
    assert game.as_played(2).chariot.suits[Suit.WANDS] == 9


def test_when_the_pool_is_short_the_gm_chooses_who_goes_without():
    game = cast_of(person("Ann", Suit.CUPS, 9, 3), beast("Big", 9, 5, 3), beast("Small", 9, 1, 3))
    game = contest(game, ["Ann"], ["Big", "Small"])
    scene, pool = game.scene, game.scene.hands[POOL]
    scene = replace(scene, hands=scene.hands | {POOL: pool[:3]}, deck=scene.deck + pool[3:])
    game = any_round(replace(game, scene=scene))
    assert game.contest.going_without == (3,)
    game = groups.move_member(game, 3, 2).campaign
    assert game.contest.pairs == ((1, 3),)
    ended = any_round(game).scene.contest
    assert set(ended.rounds[-1].plays) == {1, 3} and ended.member(2).out is Cause.CARDS


def test_negative_adds_lower_the_total(campaign):
    game = contest(campaign, ["Makarakan"], ["Senneth"], {"Makarakan": ["2 of Cups"]})
    game = any_round(moves.correct_adds(game, one(game, "Makarakan"), -2).campaign)
    assert game.contest.rounds[0].plays[one(game, "Makarakan")].total == 7 + 6 - 2 + 2


def test_someone_joins_only_between_rounds_and_is_dealt_in(campaign):
    game = contest(campaign, ["Makarakan"], ["Flat-tooth"])
    friend = contest_setup.best_scores(game.named("Senneth")[0])
    with pytest.raises(Refused, match="between rounds"):
        groups.join_contest(down(game, "Makarakan"), 0, friend, Random(0))
    game = groups.join_contest(any_round(game), 0, friend, Random(0)).campaign
    assert len(game.contest.pairs) == 2 and cards_left(game, game.contest.member(friend.id)) == 6


def random_group(campaign, chance):
    names = [each.name for each in campaign.cast if each.chariot]
    chosen = chance.sample(names, chance.randint(3, 9))
    cut = chance.randint(1, len(chosen) - 1)
    holding = chance.choice(["short", "freely"])
    return contest(campaign, chosen[:cut], chosen[cut:], seed=chance.random(), holding=holding)


def random_moves(campaign, chance):
    """A round's cards, as (side, card, hold, who)."""
    for side in (0, 1):
        for member in campaign.contest.waiting(side):
            hold = chance.random() < 0.2 and not why_no_hold(campaign, campaign.contest, member)
            move = side, chance.choice(free_cards(campaign, member)), hold, member.id
            campaign = moves.put_down(campaign, *move).campaign
            yield move


def backwards(campaign):
    now = campaign.contest
    sides = tuple(replace(side, members=side.members[::-1]) for side in now.sides)
    return replace(campaign, scene=replace(campaign.scene, contest=replace(now, sides=sides)))


def outcome(campaign):
    scene, now = campaign.scene, campaign.scene.contest
    members = {each.id: (each, campaign.as_played(each.id)) for each in now.members}
    return members, now.ending, now.pairs, now.rounds, scene.hands, set(scene.spent)


@pytest.mark.parametrize("seed", range(40))
def test_a_random_group_keeps_every_card_and_ignores_the_order_of_members(campaign, seed):
    chance = Random(seed)
    game = random_group(campaign, chance)
    mirror = backwards(game)
    while now := game.contest:
        assert well_paired(now.pairs, *([m.id for m in still_in(now, side)] for side in (0, 1)))
        chosen = list(random_moves(game, chance))
        for move, other in zip(chosen, reversed(chosen), strict=True):
            game = moves.put_down(game, *move).campaign
            mirror = moves.put_down(mirror, *other).campaign
        game, mirror = moves.reveal(game).campaign, moves.reveal(mirror).campaign
        held = [card for hand in game.scene.hands.values() for card in hand]
        assert Counter([*game.scene.deck, *game.scene.spent, *held]) == Counter(DECK)
        assert outcome(game) == outcome(mirror)


@pytest.mark.parametrize("seed", range(5))
def test_a_random_group_is_undone_redone_and_reopened_exactly(campaign, tmp_path, seed):
    chance, path = Random(seed), tmp_path / "group.mvm"
    campaign_file.create(path, random_group(campaign, chance))
    document = Document.open(path)
    states = [document.campaign]
    while document.campaign.contest:
        for move in list(random_moves(document.campaign, chance)):
            document.do(moves.put_down, *move)
            states.append(document.campaign)
        document.do(moves.reveal)
        states.append(document.campaign)
    for earlier in reversed(states[:-1]):
        document.undo()
        assert document.campaign == earlier
    halfway = len(states) // 2
    for later in states[1 : halfway + 1]:
        document.redo()
        assert document.campaign == later
    document.close()
    reopened = Document.open(path)
    assert reopened.campaign == states[halfway]
    reopened.close()
