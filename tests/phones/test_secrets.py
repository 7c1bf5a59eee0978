"""A phone is sent the same, whatever others hold and whatever the GM has prepared."""

from contextlib import suppress
from random import Random
from typing import get_args

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from mvm_desktop.model.campaign import Game
from mvm_desktop.model.cards import DECK
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.character import Character, HeartPart
from mvm_desktop.model.chariot import moves
from mvm_desktop.model.chariot.contest import Move
from mvm_desktop.model.chronicle.entry import Entry, Kind
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.player_view import Player
from mvm_desktop.model.preparation.state import Handout, Preparation, PreparedScene
from mvm_desktop.model.privacy import is_secret
from mvm_desktop.model.things import Add, Thing
from mvm_desktop.phones import pages
from mvm_desktop.phones.messages import Show, Tab
from mvm_desktop.phones.view import Snapshot
from mvm_desktop.storage.bundled import new_campaign, ready_made
from tests.support.contests import contest
from tests.support.phones import HANDS, KOR, ORU
from tests.support.random_actions import random_action

START = cast_actions.add(new_campaign("Ruta"), ready_made()).campaign
SECRETS = Preparation(
    notes="SECRET notes",
    scenes=(PreparedScene(1, "SECRET scene", stakes=("SECRET", "SECRET"), notes="SECRET plan"),),
    handouts=(Handout(1, "SECRET letter", "SECRET words", "secret-picture"),),
)


def all_pages(campaign, player, entries=()):
    asked_for = {0, 1, -1, 999, *(campaign.scene.members[-2:] if campaign.scene else ())}
    snapshot = Snapshot(campaign, tuple(entries))
    return [
        pages.seated(snapshot, player, Show(tab, who), "")
        for tab in get_args(Tab)[1:]
        for who in sorted(asked_for)
    ]


def with_other_cards(campaign, player, chance):
    """Every card that the player cannot see is somewhere else, and plays and holds are swapped."""
    if (scene := campaign.scene) is None:
        return campaign
    cast = campaign.characters
    own = {scene.hand_key(cast[who]) for who in scene.members if player.plays(cast[who])}
    seen = {*scene.spent, *(card for key in own for card in scene.hands.get(key, ()))}
    unseen = [card for card in DECK if card not in seen]
    swap = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))
    hands = {key: tuple(swap.get(c, c) for c in cards) for key, cards in scene.hands.items()}
    scene = replace(scene, hands=hands, deck=tuple(swap[each] for each in scene.deck))
    if played := scene.contest:
        others = (m for m in played.members if m.move and not player.plays(cast[m.id]))
        moved = (replace(m, move=Move(swap[m.move.card], not m.move.hold)) for m in others)
        scene = replace(scene, contest=played.with_members(*moved))
    return replace(campaign, scene=scene)


def with_other_secrets(campaign, player):
    for each in campaign.characters.values():
        if not player.plays(each):
            people = (
                replace(r, name="SECRET") if is_secret(each, r) else r for r in each.relationships
            )
            changed = cast_actions.with_relationships(each, people) if each.relationships else each
            campaign = campaign.with_characters(replace(changed, notes="SECRET"))
    if player.gm:
        return campaign
    hidden = Character("SECRET", 999, npc=True, hidden=True, heart=HeartPart(5, plot_points=3))
    return replace(campaign.with_characters(hidden), preparation=SECRETS)


@settings(max_examples=10)
@given(st.integers(0, 2**32))
def test_a_phone_is_sent_the_same_whatever_others_hold(seed):
    chance, entries = Random(seed), []
    campaign = contest(START, [ORU, "Senneth"], [KOR, "Flat-tooth", "Ash-wing"], seed=seed)
    for step in range(1, 41):
        with suppress(Refused):
            change = random_action(campaign, chance)(campaign)
            campaign, entries = change.campaign, [*entries, *change.entries][-12:]
        if step % 5 == 0 and campaign.scene and campaign.scene.members:
            someone = campaign.characters[chance.choice(campaign.scene.members)]
            player = Player(gm=True) if someone.npc else Player(frozenset([someone.id]))
            twin = with_other_secrets(with_other_cards(campaign, player, chance), player)
            assert all_pages(twin, player, entries) == all_pages(campaign, player, entries)


def test_the_gm_reads_all_that_is_prepared_and_a_player_only_the_handout_being_shown():
    oru = Player(frozenset([START.named(ORU)[0].id]))
    campaign = with_other_secrets(START, oru)
    told = " ".join(each.html for each in all_pages(campaign, Player(gm=True)))
    for secret in ("notes", "scene", "plan", "letter", "words"):
        assert f"SECRET {secret}" in told
    assert "Hidden from the players" in told
    shown = replace(campaign, preparation=replace(SECRETS, showing=1))
    story = pages.seated(Snapshot(shown), oru, Show("story"), "")
    assert "SECRET words" in story.html and "SECRET notes" not in story.html
    assert story.pictures == {"/picture/secret-picture"}


def test_a_play_and_a_hold_make_pages_of_one_size_with_the_same_pictures():
    campaign = contest(START, [ORU], [KOR], HANDS, holding="freely")
    oru = campaign.named(ORU)[0]
    for card in campaign.scene.hand(oru):
        played, held = (
            all_pages(moves.put_down(campaign, 0, card, hold).campaign, Player(frozenset([oru.id])))
            for hold in (False, True)
        )
        assert played != held
        assert [(len(each.html), each.pictures) for each in played] == [
            (len(each.html), each.pictures) for each in held
        ]


def test_players_text_stays_text():
    text = '"><script>{{ 7 * 7 }}</script>'
    oru = START.named(ORU)[0]
    oru = replace(oru, name=text, description=text, notes=text, things=(Thing(text, (Add(1),)),))
    oru = cast_actions.with_heart(oru, traits=(text,), pandora=text)
    oru = cast_actions.with_relationships(
        oru, (replace(each, name=text, note=text) for each in oru.relationships)
    )
    campaign = contest(START.with_characters(oru), [text], [KOR])
    campaign = moves.set_stakes(campaign, 0, text).campaign
    campaign = replace(campaign, preparation=Preparation(text, (PreparedScene(1, text),)))
    entry = Entry(Kind.NOTE, text, text, narration=text)
    for page in all_pages(campaign, Player(frozenset([oru.id]), gm=True), [entry]):
        assert "<script" not in page.html and "&lt;script&gt;{{" in page.html


def test_a_campaign_of_one_game_shows_nothing_of_the_other():
    oru = Player(frozenset([START.named(ORU)[0].id]))
    for game, own, other in (
        (Game.CHARIOT, "Cups", "Pandora"),
        (Game.MAIN_VOID_MAIN, "Pandora", "Cups"),
    ):
        told = " ".join(each.html for each in all_pages(replace(START, games=(game,)), oru))
        assert own in told and other not in told
