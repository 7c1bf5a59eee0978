from mvm_desktop.model.cards import Suit
from mvm_desktop.model.chariot import moves
from mvm_desktop.model.chariot.contest import Computer
from mvm_desktop.ui.table.play import computer
from tests.support.contests import choose_from_menu, contest, put_down
from tests.support.heart_campaigns import IXCHANE, SENNETH


def test_correct_opens_whoever_the_computer_is_shown_to_play(launch, campaign):
    best = campaign.characters[SENNETH]
    campaign = campaign.with_characters(best.with_suits({**best.chariot.suits, Suit.CUPS: 20}))
    sides = ["Makarakan"], ["Oru Tal", "Senneth"]
    player = launch(contest(campaign, *sides, computer=Computer.STRAIGHT, together=False))
    player.qtbot.waitUntil(lambda: player.sees("Edit Senneth"))
    choose_from_menu(player, "Edit Senneth", "Senneth")
    assert "Senneth" in player.top.windowTitle()


def test_it_thinks_again_when_whom_it_faces_changes(launch, campaign, monkeypatch):
    faced, choose = [], computer.choose_moves

    def watched(seat, *rest):
        faced.append(seat.table.sides[0].actor.scores)
        return choose(seat, *rest)

    monkeypatch.setattr(computer, "choose_moves", watched)
    sides = ["Makarakan", "Ixchane"], ["Oru Tal"]
    player = launch(contest(campaign, *sides, computer=Computer.STRAIGHT, together=False))
    player.click("Ixchane acts")
    player.qtbot.waitUntil(lambda: faced[-1].id == IXCHANE)
    player.context.do(moves.correct_adds, IXCHANE, 30)
    player.qtbot.waitUntil(lambda: faced[-1].adds == 30)
    thoughts = len(faced)
    put_down(player, 0)
    assert len(faced) == thoughts
