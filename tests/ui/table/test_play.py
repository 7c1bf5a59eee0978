import pytest
from msgspec.structs import replace
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QAccessible, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from mvm_desktop.model.cards import Card
from mvm_desktop.model.chariot.contest import Cause, Computer, Ending, Move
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


def move(player, side=0):
    return player.campaign.contest.sides[side].move


def test_a_card_shows_what_it_would_do_and_a_miss_goes_home(launch, duel):
    player = launch(duel)
    player.click("Show Makarakan’s hand")
    board = player.screen.table.board
    player.drag(card_point(player, "9 of Wands"), place_point(player, 0), release=False)
    assert board.hint.text() == "Would total 23\nYour suit: +1 Wands"
    QTest.mouseMove(player.window.windowHandle(), miss := QPoint(900, 420))
    player.release(miss)
    assert move(player) is None
    assert all(item.pose == item.placed.pose for item in board.cards.values())


def test_a_click_plays_and_a_right_click_enlarges(launch, duel):
    player = launch(duel)
    player.click("Show Makarakan’s hand")
    handle, point = player.window.windowHandle(), card_point(player, "The Tower")
    QTest.mouseClick(handle, Qt.MouseButton.RightButton, pos=point)
    player.settle()
    assert player.top.windowTitle() == "The Tower" and player.fits()
    player.click("Close")
    QTest.mouseClick(handle, Qt.MouseButton.LeftButton, pos=point)
    assert move(player) == Move(Card.named("The Tower")) and not faces(player)


def test_a_whole_contest_by_keyboard_alone(launch, duel):
    player = launch(duel)
    player.press("Return", "Right", "H", "Return")
    assert move(player) == Move(Card.named("9 of Wands"), hold=True)
    player.press("Return", "Return", "Return")
    while player.campaign.contest:
        rounds = len(player.campaign.contest.rounds)
        player.press("Return", "Return", "Return", "Return", "Return")
        assert len(player.campaign.scene.contest.rounds) == rounds + 1
    player.press("Return")
    assert player.sees("Start the contest")


def test_a_screen_reader_finds_the_hand_and_the_target(launch, duel):
    player = launch(duel)
    player.click("Show Makarakan’s hand")
    board = QAccessible.queryAccessibleInterface(player.screen.table.board)
    controls = {
        (face := QAccessible.queryAccessibleInterface(each)).text(QAccessible.Text.Name): face
        for each in player.visible(QWidget, board.object())
    }
    assert "Makarakan’s place on the table: empty" in controls
    card = controls["9 of Wands. Would total 23. Your suit: +1 Wands"]
    parent = card.parent()
    assert board.indexOfChild(parent) >= 0 and parent.indexOfChild(card) >= 0
    assert card.role() == QAccessible.Role.Button
    card.actionInterface().doAction("Press")
    player.qtbot.waitUntil(lambda: move(player) == Move(Card.named("9 of Wands")))


@pytest.mark.parametrize("motion", [False, True])
@pytest.mark.parametrize("upset", ["escape", "undo", "resize", "focus"])
def test_a_drag_can_be_interrupted(launch, duel, upset, motion):
    player = launch(duel, reduced_motion=not motion)
    put_down(player, 1)
    player.click("Show Makarakan’s hand")
    player.drag(card_point(player, "2 of Cups"), place_point(player, 0), release=False)
    if upset == "resize":
        player.window.resize(1400, 800)
    elif upset == "focus":
        player.qtbot.addWidget(other := QWidget())
        other.show()
        other.activateWindow()
    else:
        player.press("Escape" if upset == "escape" else "Ctrl+Z")
    player.settle()
    player.release(place_point(player, 0))
    board = player.screen.table.board
    player.qtbot.waitUntil(lambda: not board.moving)
    assert move(player) is None and not board.dragging
    assert all(item.pose == item.placed.pose for item in board.cards.values())


def test_undo_in_mid_flip_leaves_both_cards_face_down(launch):
    player = launch(example=True, reduced_motion=False)
    player.drag(card_point(player, "2 of Swords"), place_point(player, 0))
    put_down(player, 1)
    player.click("Reveal")
    player.press("Ctrl+Z")
    player.qtbot.waitUntil(lambda: not player.screen.table.board.moving)
    assert not faces(player) and player.sees("Reveal")


def test_a_major_offers_a_change_of_scores(launch, duel):
    player = launch(duel)
    play_round(player, "The Tower")
    player.click("Change suit…")
    player.click("Senneth’s suit: Wands 5")
    player.click("Senneth’s attribute: People 3")
    assert player.sees("Wands 5 + People 3 = 8") and player.fits()
    player.click("Use these")
    member = player.campaign.contest.sides[1].members[0]
    assert (member.suit, member.attribute) == ("Wands", "People")


def test_narration_stays_with_its_round_and_half_typed_text_survives(launch, duel):
    player = launch(duel)
    play_round(player)
    player.type("Narration", "She <b>lunges</b>.")
    play_round(player, "Knight of Cups")
    player.type("Name of the Knight of Cups", "Ars")
    player.type("Narration", "And th")
    player = launch()
    rounds = player.context.store.document.file.entries()
    assert [each.narration for each in rounds] == ["She <b>lunges</b>.", "And th"]
    assert player.find("Name of the Knight of Cups").text() == "Ars"


@pytest.mark.parametrize(
    ("ask", "agree", "ending"),
    [
        ("Concede for Senneth", "Concede", Ending(0, Cause.CONCEDED)),
        ("Call the contest off", "Call it off", Ending(None, Cause.CALLED_OFF)),
    ],
)
def test_conceding_and_calling_off(launch, duel, ask, agree, ending):
    player = launch(duel)
    put_down(player, 0)
    player.click(ask) if "Concede" in ask else more(player, ask)
    player.click(player.top.findChildren(type(player.find(agree)))[-1])
    assert player.campaign.scene.contest.ending == ending
    assert player.campaign.characters == duel.characters and not faces(player)


def test_open_hands_are_asked_for_told_and_not_remembered(launch, duel):
    player = launch(duel)
    more(player, "Show every hand")
    assert not faces(player)
    player.click("Show every hand")
    assert len(faces(player)) == 12
    assert "hand" in player.context.store.document.file.entries()[-1].title
    for side, card in enumerate(("2 of Cups", "3 of Swords")):
        player.drag(card_point(player, card), place_point(player, side))
    player.click("Reveal")
    player.drag(card_point(player, "4 of Cups"), place_point(player, 0))
    assert move(player) == Move(Card.named("4 of Cups"))
    assert faces(launch()) <= {"2 of Cups", "3 of Swords"}


def test_open_hands_end_with_their_contest(launch, duel):
    player = launch(duel)
    more(player, "Show every hand")
    player.click("Show every hand")
    call_off(player)
    player.click("Next contest")
    player.click("Start the contest")
    assert not faces(player)


def test_odds_are_shown_on_request(launch, duel):
    player = launch(duel)
    player.press("Return", "O")
    assert player.sees("The Tower. Would draw") and player.sees("Win 0%. Draw 100%. Lose 0%")
    assert "Of 72 unseen cards" in player.screen.table.board.hint.text()


@pytest.mark.parametrize("style", list(Computer))
def test_a_solo_contest_against_the_computer(launch, campaign, style):
    player = launch(contest(campaign, ["Makarakan"], ["Senneth", "Ash-wing"], computer=style))
    while player.campaign.contest:
        put_down(player, 0)
        player.qtbot.waitUntil(lambda: player.sees("Reveal"))
        assert not faces(player) - {str(card) for card in player.campaign.scene.spent}
        player.click("Reveal")
    assert player.sees("Next contest")


def test_a_group_names_who_acts(launch, campaign):
    sides = ["Makarakan", "Senneth"], ["Flat-tooth", "Ash-wing"]
    player = launch(contest(campaign, *sides, together=False))
    player.click("Show Makarakan’s hand")
    player.click("Senneth acts")
    assert not faces(player)
    player.click("Ash-wing acts")
    assert len(hand(player, 1)) == 6
    play_round(player)
    played = player.campaign.contest.rounds[0]
    assert [play.by.name for play in played.plays.values()] == ["Senneth", "Ash-wing"]


def test_real_cards_are_named_and_refereed(launch, campaign):
    duel = contest(campaign, ["Makarakan"], ["Flat-tooth"], real_cards=True, holding="freely")
    player = launch(duel)
    assert not faces(player)
    player.type("The card that Makarakan", "kn c")
    player.press("Return")
    player.click("Pick Flat-tooth’s card")
    player.type("Find a card", "8w")
    assert player.fits()
    player.press("Return")
    player.click("Referee")
    assert player.sees("Knight of Cups beats 8 of Wands")
    player.type("The card that Makarakan", "8 wands")
    player.press("Return")
    assert player.sees("has already been played")
    player.click("Makarakan held")
    player.type("The card that Flat-tooth", "star")
    player.press("Return", "Return")
    assert player.sees("Makarakan held, which forfeits the round to The Star")
    assert player.sees("5 cards left")


@pytest.mark.parametrize("zoom", [100, 115])
def test_long_names_fit_and_stay_text(launch, campaign, zoom):
    names = [f"<b>{letter * 50} & co</b>" for letter in "WM"]
    cast = (replace(c, name=n) for c, n in zip(campaign.characters.values(), names, strict=False))
    campaign = replace(campaign.with_characters(*cast), name=names[0])
    player = launch(contest(campaign, names[:1], names[1:]), zoom=zoom)
    play_round(player)
    assert player.fits() and player.sees(names[0])
    call_off(player)
    player.click("Next contest")
    assert player.fits() and player.sees(names[1])


@pytest.mark.parametrize("upset", ["escape", "resize", "focus"])
def test_a_reveal_can_be_interrupted(launch, duel, upset):
    player = launch(duel)
    put_down(player, 0, "2 of Cups")
    put_down(player, 1, "3 of Swords")
    player.context.store.preferences.configure(reduced_motion=False)
    board = player.screen.table.board
    QTest.mouseClick(board.reveal, Qt.MouseButton.LeftButton)
    assert board.moving
    if upset == "resize":
        player.window.resize(1400, 800)
    elif upset == "focus":
        player.qtbot.addWidget(other := QWidget())
        other.show()
        other.activateWindow()
    else:
        player.press("Escape")
    player.qtbot.waitUntil(lambda: not board.moving)
    assert faces(player) == {"2 of Cups", "3 of Swords"}
    assert all(item.pose == item.placed.pose for item in board.cards.values())


def test_the_story_follows_a_correction_made_in_two_visits(launch, campaign):
    player = launch(campaign, at="table")
    for name in ("maka", "senn"):
        player.type("Find a character", name)
        player.press("Return")
    player.click("Start the contest")
    player.click("Story so far")
    for _ in range(2):
        player.context.navigation.go("cast", who=player.character("Makarakan").id)
        player.tab_to("Wands")
        player.press("Right")
        player.click("Table")
    told = [e.text for e in player.context.store.records.entries() if "Wands" in e.text][-1]
    assert "→ 9" in told and player.sees(told)


def test_where_hold_is_not_open_the_table_says_why(launch, campaign):
    player = launch(contest(campaign, ["Makarakan"], ["Flat-tooth"]))
    player.click("Show Makarakan")
    player.press("H")
    assert not player.find("Hold for").isChecked() and player.sees("when you are short of cards")


def test_a_finger_lifts_a_card_and_then_plays_it(launch, duel):
    player, finger = launch(duel), QTest.createTouchDevice()
    player.click("Show Makarakan")
    handle, point = player.window.windowHandle(), card_point(player, "9 of Wands")
    for played in (None, Move(Card.named("9 of Wands"))):
        QTest.touchEvent(handle, finger).press(0, point, handle).commit()
        QTest.touchEvent(handle, finger).release(0, point, handle).commit()
        player.settle()
        assert move(player) == played


def test_a_side_is_warned_a_round_before_it_can_lose(launch, campaign):
    player = launch(contest(campaign, ["Makarakan"], ["Ash-wing"]))
    assert not player.sees("Last card")
    play_round(player)
    assert player.sees("Last card")


def test_the_ending_tells_of_the_round_that_brought_it(launch, campaign):
    hands = {"Makarakan": ["2 of Cups", "The Star"], "Ash-wing": ["3 of Cups", "4 of Cups"]}
    player = launch(contest(campaign, ["Makarakan"], ["Ash-wing"], hands))
    for _ in range(2):
        play_round(player)
    assert player.sees("Makarakan wins") and player.sees("Pain for whoever plays it")


def test_holding_o_turns_the_odds_on_once(launch, duel):
    player = launch(duel)
    player.press("Return", "O")
    for _ in range(3):
        repeat = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_O, Qt.NoModifier, "o", True)
        QApplication.sendEvent(player.window.windowHandle(), repeat)
        assert player.find("Odds for").isChecked()


def test_hold_says_that_a_card_must_still_go_down(launch, duel):
    player = launch(duel)
    player.click("Show Makarakan")
    assert not player.sees("as a bluff")
    player.click("Hold for")
    assert player.sees("put down any card as a bluff")
