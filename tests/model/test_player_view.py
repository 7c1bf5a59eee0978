from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.chariot import moves
from mvm_desktop.model.chariot.contest import Computer, Move
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.player_view import Player, player_view
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.model.scene import dealing
from mvm_desktop.model.scene.state import POOL
from tests.support.contests import contest
from tests.support.heart_campaigns import MAKARAKAN, SENNETH
from tests.support.random_actions import random_action

HER, GM = Player(frozenset({MAKARAKAN})), Player(gm=True)


def test_outside_a_scene_there_is_only_the_sheet(campaign):
    view = player_view(campaign, HER)
    assert view.characters == (campaign.characters[MAKARAKAN],)
    assert (view.hands, view.table) == ({}, None)


def test_a_hand_is_there_between_contests_too(campaign):
    game = moves.clear_table(
        moves.call_off(contest(campaign, ["Makarakan"], ["Flat-tooth"])).campaign
    ).campaign
    assert player_view(game, HER).hands == {MAKARAKAN: game.scene.hands[MAKARAKAN]}
    assert player_view(game, GM).hands == {POOL: game.scene.hands[POOL]}


def test_only_its_owner_sees_a_face_down_card(campaign):
    game = contest(campaign, ["Makarakan"], ["Senneth"])
    card = game.scene.hands[MAKARAKAN][0]
    game = moves.put_down(game, 0, card).campaign
    assert player_view(game, HER).moves == {MAKARAKAN: Move(card)}
    assert not player_view(game, Player(frozenset({SENNETH}))).moves


def test_nobody_sees_the_computers_hand_or_an_npcs_sheet_but_the_gm(campaign):
    game = contest(campaign, ["Makarakan"], ["Flat-tooth"], computer=Computer.CUNNING)
    assert not player_view(game, GM).hands
    assert not player_view(game, Player(frozenset({game.named("Flat-tooth")[0].id}))).characters


def with_other_secrets(campaign, view, chance):
    """The same campaign, with every card that the view does not show shuffled about."""
    scene = campaign.scene
    others = {key: hand for key, hand in scene.hands.items() if key not in view.hands}
    hidden = [*scene.deck, *(card for hand in others.values() for card in hand)]
    swap = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
    hands = {**scene.hands, **{key: tuple(map(swap.get, hand)) for key, hand in others.items()}}
    scene = replace(scene, deck=tuple(map(swap.get, scene.deck)), hands=hands)
    if scene.contest:
        members = (
            replace(each, move=Move(swap[each.move.card], chance.random() < 0.5))
            for each in scene.contest.members
            if each.move and each.move.card in swap
        )
        scene = replace(scene, contest=scene.contest.with_members(*members))
    return replace(campaign, scene=scene)


@pytest.mark.parametrize("seed", range(4))
def test_a_view_is_the_same_whatever_others_hold(campaign, seed):
    chance, compared = Random(seed), 0
    for _ in range(300):
        with suppress(Refused):
            campaign = random_action(campaign, chance)(campaign).campaign
        for player in (HER, GM, Player()) if campaign.scene else ():
            view = player_view(campaign, player)
            assert player_view(with_other_secrets(campaign, view, chance), player) == view
            compared += bool(view.hands)
    assert compared


@pytest.mark.parametrize("way", ["from the start", "late", "after a change of decks"])
def test_a_player_whose_character_has_only_cards_and_power_never_sees_the_pool(campaign, way):
    beast, chance = next(each for each in campaign.cast if each.simple), Random(1)
    campaign = cast_actions.add(campaign, [replace(beast, name="Pet", npc=False)]).campaign
    pet = campaign.characters_made
    people = [beast.id] if way == "late" else [beast.id, pet]
    campaign = scene_actions.start_scene(campaign, "", people).campaign
    if way == "after a change of decks":
        campaign = dealing.use_real_cards(campaign, False).campaign
    campaign = dealing.deal(campaign, chance).campaign
    campaign = scene_actions.join(campaign, [pet], chance).campaign
    hands = player_view(campaign, Player(frozenset({pet}))).hands
    assert list(hands) == [pet]
    assert len(hands[pet]) == len(campaign.scene.hands[POOL]) == beast.chariot.cards
