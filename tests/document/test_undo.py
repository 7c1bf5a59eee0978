from contextlib import suppress
from random import Random

import pytest

from mvm_desktop.document.document import Document
from mvm_desktop.model.chronicle import Kind
from mvm_desktop.model.limits import Refused
from mvm_desktop.storage import campaign_file
from tests.chaos import random_action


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
