from types import SimpleNamespace

import pytest

from tests.support.contests import contest
from tests.support.phones import HANDS, KOR, ORU, BarePhone, switch_on


@pytest.fixture
def duel(launch, campaign):
    """Its first round, with both sides on phones."""
    player = launch(contest(campaign, [ORU], [KOR], HANDS, holding="freely"), at="table")
    service = switch_on(player)
    oru, gm = BarePhone(player).join(player, ORU), BarePhone(player).join(player, "The GM")
    player.click("Done")

    def play(name, card, **more):
        who = player.character(name).id
        return {"do": "PutDown", "contest": 1, "round": 1, "who": who, "card": card, **more}

    return SimpleNamespace(player=player, service=service, oru=oru, gm=gm, play=play)
