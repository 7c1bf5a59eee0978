"""The table says what has happened, and what to do next."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from mvm_desktop.model.cards import DECK, Card, Suit
from mvm_desktop.model.chariot import moves
from mvm_desktop.model.chariot.contest import Computer, Move
from mvm_desktop.strategy.opponent import Decision, Switch
from mvm_desktop.ui.table.play import computer
from tests.support.contests import (
    call_off,
    card_point,
    contest,
    faces,
    hand,
    more,
    place_point,
    play_round,
    put_down,
)
from tests.support.player import name_of
from tests.ui.table.conftest import HANDS


def focus():
    return name_of(QApplication.focusWidget())


def solo_round(player, card=None):
    put_down(player, 0, card)
    player.qtbot.waitUntil(lambda: player.sees("Reveal"))
    player.click("Reveal")


def test_the_guide_catches_a_slip_at_once_and_enter_mends_it(launch):
    player = launch(example=True)
    put_down(player, 0, "Justice")
    assert player.sees("Makarakan plays 2 of Swords") and focus().startswith("Take back")
    player.press("Return", "Return", "Return")
    assert player.campaign.contest.sides[0].move == Move(Card.named("2 of Swords"))


def test_the_guide_leads_back_after_an_undo(launch):
    player = launch(example=True)
    play_round(player, "Justice", "King of Swords")
    player.press("Ctrl+Z")
    assert player.sees("not the example’s card") and not player.sees("Reveal them")


def test_enter_alone_plays_the_example(launch):
    player = launch(example=True)
    player.press(*["Return"] * 20)
    assert player.sees("That is the whole game")


def test_real_cards_say_what_to_deal(launch, campaign):
    sides = ["Makarakan", "Senneth"], ["Flat-tooth"]
    player = launch(contest(campaign, *sides, real_cards=True, together=False))
    assert player.sees("6 cards each for Makarakan and Senneth; 4 cards for the GM’s pool")
    for name, card in (("Makarakan", "2c"), ("Flat-tooth", "3c")):
        player.type(f"The card that {name}", card)
        player.press("Return")
    player.click("Referee")
    call_off(player)
    for name in ("Scene", "Fill every hand"):
        player.click(name)
    assert player.sees("Deal from your own deck: 1 to Makarakan and 1 to the GM’s pool.")


def test_a_group_is_told_who_played_and_who_earns_what(launch, campaign):
    sides = ["Makarakan", "Ixchane", "Oru Tal"], ["Senneth"]
    player = launch(contest(campaign, *sides, HANDS, together=False))
    play_round(player, "2 of Cups", "King of Wands")
    assert player.sees("King of Wands (Senneth) beats 2 of Cups (Makarakan)")
    assert player.find("Narration").placeholderText() == "Narrate round 1…"
    player.click("Concede for Senneth")
    assert player.top.windowTitle() == "Concede for Senneth?"
    player.press("Tab", "Return")
    assert player.sees("Makarakan’s side wins") and player.sees("Open the gate")
    player.click("How it went…")
    assert player.sees("stakes go to Makarakan’s side")
    assert player.sees("winner’s point in Wands, and is back at 7")
    assert player.sees("No point for Ixchane and Oru Tal, who did not act")
    assert not player.sees("no change")


def test_one_at_a_time_a_member_who_holds_their_last_point_away_is_out(launch, campaign):
    first = campaign.named("Makarakan")[0]
    campaign = campaign.with_characters(first.with_suits(dict.fromkeys(Suit, 0) | {Suit.WANDS: 1}))
    sides = ["Makarakan", "Ixchane"], ["Senneth"]
    player = launch(contest(campaign, *sides, HANDS, together=False, holding="freely"))
    put_down(player, 0, hold=True)
    put_down(player, 1)
    player.click("Reveal")
    assert player.sees("Out of points")
    player.click("Ixchane acts")
    assert player.sees("Show Ixchane") and not faces(player) - {"3 of Swords"}


@pytest.mark.parametrize("button", ["Edit Mak", "Play a friend"])
def test_what_must_wait_for_the_round_says_so_at_once(launch, duel, button):
    player = launch(duel)
    put_down(player, 1)
    player.click(button) if "Edit" in button else more(player, button)
    assert player.top is player.window and player.sees("between rounds")


@pytest.mark.parametrize("button", ["Edit Mak", "Change suit…", "Concede for Mak"])
def test_after_a_dialog_enter_takes_the_next_step(launch, duel, button):
    player = launch(duel)
    play_round(player, "The Tower")
    player.click(button)
    player.click("Cancel")
    player.press("Return")
    assert player.top is player.window and set(hand(player, 0)) <= faces(player)


def test_set_up_warns_of_the_finale_even_when_folded(launch, campaign):
    oru = campaign.named("Oru Tal")[0]
    campaign = campaign.with_characters(replace(oru, heart=replace(oru.heart, heart=9)))
    player = launch(replace(campaign, heart_in_contests=True), at="table")
    for name in ("oru", "reef", "maka"):
        player.type("Find a character", name)
        player.press("Return")
        if name == "oru":
            assert player.sees("Heart 9")
            player.click("Oru Tal declares: Heart")
    assert not player.sees("Oru Tal declares")
    assert player.sees("out of Heart: winning moves Heart 9 → 10, and brings their Finale")


def test_a_side_goes_to_the_computer_and_comes_back(launch, duel):
    player = launch(duel)
    player.click("Show Senneth")
    more(player, "Play a friend or the computer")
    for name in ("Right side is played by: Easy computer", "Play on"):
        player.click(name)
    assert not faces(player)
    solo_round(player)
    more(player, "Play a friend or the computer")
    for name in ("Right side is played by: People", "Play on"):
        player.click(name)
    assert player.sees("Show Senneth") and not faces(player) & set(hand(player, 0))


@pytest.mark.parametrize("away", ["Escape", "restart", "screen", "undo"])
def test_alone_the_hand_stays_under_the_verdict_until_you_look_away(launch, duel, away):
    player = launch(moves.hand_over(duel, (None, Computer.STRAIGHT)).campaign)
    solo_round(player, "2 of Cups")
    board = player.screen.table.board
    tops = [item.pose.rect.top() for item in board.cards.values() if item.placed.target]
    assert len(tops) == 5 and board.verdict.isVisible()
    assert board.verdict.geometry().bottom() < min(tops)
    if away == "restart":
        player = launch()
    elif away == "screen":
        player.click("Cast")
        player.click("Table")
    elif away == "undo":
        player.drag(card_point(player, "4 of Cups"), place_point(player, 0))
        assert player.campaign.contest.sides[0].move
        player.press("Ctrl+Z")
    else:
        player.press(away)
    assert not faces(player) & set(hand(player, 0))


def test_the_computer_says_when_it_changes_scores_or_holds(launch, duel, monkeypatch):
    who = duel.named("Senneth")[0].id

    def switches(*_):
        yield
        return [Switch(who, Suit.WANDS, "People")]

    def move(seat, *_):
        yield
        return [Decision(who, seat.hands[who][0], bool(seat.table.rounds))]

    monkeypatch.setattr(computer, "choose_switches", switches)
    monkeypatch.setattr(computer, "choose_moves", move)
    player = launch(moves.hand_over(duel, (None, Computer.CUNNING)).campaign)
    solo_round(player, "The Tower")
    change = "Senneth changes from Cups 6 + Psychic 6 to Wands 5 + People 3"
    player.qtbot.waitUntil(lambda: player.sees(change))
    solo_round(player)
    assert player.sees("chose to hold") and not player.sees(change)


@pytest.mark.parametrize("style", [None, Computer.STRAIGHT])
def test_a_large_hand_is_spread_and_sorted_only_where_that_tells_nothing(launch, campaign, style):
    beasts = ["Flat-tooth", "Terrace lion", "Quarry tusker", "Ash-wing"]
    player = launch(contest(campaign, beasts, ["Senneth"], computer=style))
    player.click("Show Flat-tooth")
    items = player.screen.table.board.cards.values()
    laid = sorted((each for each in items if each.placed.target), key=lambda i: i.depth)
    dealt = [Card.named(name) for name in hand(player, 0)]
    assert len(dealt) > 8 and laid[1].pose.x - laid[0].pose.x > 45
    assert [each.face for each in laid] == (sorted(dealt, key=DECK.index) if style else dealt)
    put_down(player, 0, str(laid[1].face))
    assert player.campaign.contest.sides[0].move == Move(laid[1].face)


def test_a_certain_draw_has_a_narrow_label_and_a_long_name_is_not_cut(launch, duel):
    long = replace(duel.named("Senneth")[0], name="Admiral Senneth of Ruta")
    player = launch(duel.with_characters(long))
    player.press("Return", "O")
    board = player.screen.table.board
    assert board.cards["hand", 0, Card.named("The Tower")].placed.badge == "Draws"
    assert board.controls[1].show_hand.text() == "Show their hand (6)"


def test_a_hint_goes_along_with_a_dragged_card_and_ends_with_the_drag(launch, duel):
    player = launch(duel)
    player.click("Show Makarakan’s hand")
    board = player.screen.table.board
    start = card_point(player, "9 of Wands")
    player.drag(start, start - QPoint(0, 150), release=False)
    first = board.hint.geometry()
    QTest.mouseMove(player.window.windowHandle(), start - QPoint(0, 250))
    place = board.hint.geometry()
    assert place == first.translated(0, -100)
    inside = place.adjusted(6, 3, -6, -3)
    words = board.hint.grab(inside.translated(-place.topLeft())).toImage()
    assert board.felt.grab(inside).toImage().pixel(0, 0) == words.pixel(0, 0)
    player.press("Escape")
    assert board.felt.grab(inside).toImage().pixel(0, 0) != words.pixel(0, 0)
