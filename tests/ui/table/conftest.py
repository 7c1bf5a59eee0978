import pytest

from tests.support.contests import contest

HANDS = {
    "Makarakan": [
        "2 of Cups",
        "9 of Wands",
        "Knight of Cups",
        "The Tower",
        "4 of Cups",
        "5 of Cups",
    ],
    "Senneth": ["3 of Swords", "7 of Cups", "King of Wands", "Death", "6 of Swords", "8 of Swords"],
}


@pytest.fixture
def duel(campaign):
    """Two player characters: Wands 7 + Machines 6 against Cups 6 + Psychic 6, holding freely."""
    return contest(campaign, ["Makarakan"], ["Senneth"], HANDS, holding="freely")
