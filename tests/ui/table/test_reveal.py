"""The reveal is played out in order, and gives nothing away early."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from mvm_desktop.ui.table.cards.ornaments import Sign
from mvm_desktop.ui.table.play.beats import Beat
from mvm_desktop.ui.table.play.reveal_timeline import LENGTHS
from tests.support.contests import faces, play_round, put_down


def revealing(launch, duel, motion=True):
    player = launch(duel)
    put_down(player, 0, "9 of Wands")
    put_down(player, 1, "3 of Swords")
    player.context.store.preferences.configure(reduced_motion=not motion)
    return player, player.screen.table


def test_bonuses_and_losses_come_in_order_and_the_verdict_last(launch, duel):
    player, table = revealing(launch, duel)
    seen = []

    def note():
        points = [side.actor.scores.points for side in table.board.state.table.sides]
        seen.append((table.board.state.beat, points, player.sees("wins the round")))

    table.timeline.beat_changed.connect(note)
    QTest.mouseClick(table.board.reveal, Qt.MouseButton.LeftButton)
    note()
    player.qtbot.waitUntil(lambda: not table.timeline.running)
    assert seen == [
        (Beat.FLIP, [7, 6], False),
        (Beat.BONUSES, [7, 6], False),
        (Beat.TOTALS, [8, 6], False),
        (Beat.LOSSES, [8, 5], False),
        (Beat.VERDICT, [8, 5], True),
    ]
    assert sum(LENGTHS.values()) < 2000 and table.board.current is None


@pytest.mark.parametrize("how", ["key", "click"])
def test_any_input_finishes_it_and_does_nothing_else(launch, duel, how):
    player, table = revealing(launch, duel)
    show = player.window.mapFromGlobal(table.board.controls[0].edit.mapToGlobal(QPoint(9, -20)))
    QTest.mouseClick(table.board.reveal, Qt.MouseButton.LeftButton)
    assert table.timeline.running
    if how == "key":
        QTest.keyClick(player.window.windowHandle(), Qt.Key.Key_Return)
    else:
        QTest.mouseClick(player.window.windowHandle(), Qt.MouseButton.LeftButton, pos=show)
    assert player.sees("Makarakan wins the round") and not table.board.state.seats


def test_reduced_motion_skips_it(launch, duel):
    player, table = revealing(launch, duel, motion=False)
    QTest.mouseClick(table.board.reveal, Qt.MouseButton.LeftButton)
    assert player.sees("Makarakan wins the round")
    assert faces(player) == {"9 of Wands", "3 of Swords"}


@pytest.mark.parametrize(
    ("against", "crowned"), [("3 of Swords", 1), ("King of Wands", 0), ("Death", 0)]
)
def test_only_a_court_that_beats_a_number_is_crowned(launch, duel, against, crowned):
    play_round(player := launch(duel), "Knight of Cups", against)
    cards = player.screen.table.board.cards.values()
    assert sum(Sign.CROWN in each.placed.signs for each in cards) == crowned


def test_a_majors_rays_lie_behind_every_other_card(launch, duel):
    play_round(player := launch(duel), "2 of Cups", "Death")
    lowest = min(player.screen.table.board.cards.values(), key=lambda each: each.zValue())
    assert Sign.RAYS in lowest.placed.signs
