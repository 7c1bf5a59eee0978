from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from mvm_desktop.document.document import Document
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.chariot import moves
from mvm_desktop.model.chariot import setup as contest_setup
from mvm_desktop.model.chariot.contest import Side
from mvm_desktop.model.chronicle.entry import Kind
from mvm_desktop.model.errors import Refused
from mvm_desktop.storage import campaign_file
from tests.support.random_actions import random_action


def story(document):
    return [each for each in document.file.entries() if each.kind is not Kind.UNDO]


@pytest.mark.parametrize("seed", range(6))
def test_undo_redo_and_reopening_are_exact(campaign, tmp_path, seed):
    campaign_file.create(path := tmp_path / "game.mvm", campaign)
    document, chance = Document.open(path), Random(seed)
    states = [(campaign, [])]
    for _ in range(120):
        with suppress(Refused):
            document.do(random_action(document.campaign, chance))
        assert document.file.load() == document.campaign
        if (state := (document.campaign, story(document))) != states[-1]:
            states.append(state)
    visited = []
    while document.to_undo():
        visited.append(state := (document.campaign, story(document)))
        assert state in states and document.file.load() == document.campaign
        document.undo()
    assert (document.campaign, story(document)) == states[0] and len(visited) > 40
    for state in reversed(visited):
        document.redo()
        assert (document.campaign, story(document)) == state
    document.close()
    document = Document.open(path)
    assert (document.campaign, story(document)) == states[-1] and document.to_undo() is None
    assert list(document.campaign.characters) == list(states[-1][0].characters)
    document.close()


def test_an_undone_contests_line_stays_out_of_the_next(campaign):
    document = Document.scratch(campaign)
    sides = tuple(Side((contest_setup.best_scores(campaign.characters[who]),)) for who in (1, 2))
    document.do(contest_setup.start_contest, sides, Random(1))
    for side in (0, 1):
        document.do(moves.put_down, side, document.campaign.scene.hands[side + 1][0])
    document.do(moves.reveal)
    while document.to_undo():
        document.undo()
    document.do(contest_setup.start_contest, sides, Random(2))
    (line,) = document.file.entries(kinds=[Kind.UNDO])
    assert (line.scene, line.contest) == (0, 0)


def test_neither_undo_nor_redo_takes_newer_typing(campaign):
    document = Document.scratch(campaign)
    file = document.file
    file.set_pending_input("name", "Used")
    document.do(lambda now: replace(cast_actions.duplicate(now, 1), used=("name",)))
    assert file.pending_input("name") == ""
    file.set_pending_input("name", "Newer")
    for travel in (document.undo, document.redo):
        travel()
        assert file.pending_input("name") == "Newer"
