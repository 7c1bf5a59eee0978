from contextlib import suppress
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from mvm_desktop.model.cards import MAJORS, MINORS
from mvm_desktop.model.character import Attribute
from mvm_desktop.model.chariot.ruleset import edits
from mvm_desktop.model.chariot.ruleset.checks import MOST_ROWS, problems
from mvm_desktop.model.chariot.ruleset.tables import Table
from mvm_desktop.model.creation import actions as creation_actions
from mvm_desktop.model.creation.draft import Draft, room
from mvm_desktop.model.errors import Refused
from mvm_desktop.storage.bundled import default_ruleset, new_campaign

RULES = default_ruleset()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"suit_points": 29}, "29 suit points cannot be spent with at most 7"),
        ({"suit_least": 5}, "cannot put at least 5"),
        ({"extra_cap": 1}, "6 extra points cannot be spent"),
        ({"extra_points": 43}, "43 extra points cannot be spent"),
        ({"relationships": 17}, "from 0 to 16"),
        ({"hand_size": 0}, "from 1 to 39"),
        ({"fates": ()}, "needs a Fate"),
        ({"fates": RULES.fates[:1] * 2}, "already a Fate called Invincible Charioteer"),
        ({"fates": RULES.fates[:1] * (MOST_ROWS + 1)}, "limit is 50 Fates"),
        ({"fates": (replace(RULES.fates[0], cards=(MAJORS[0], MINORS[0])),)}, "two different"),
        ({"stations": RULES.stations[1:]}, "open to Citizen, which is not a Station"),
        ({"cultures": (replace(RULES.cultures[0], stations=()),)}, "no Station open"),
        ({"cultures": (replace(RULES.cultures[0], bonus={Attribute.CITY: -1}),)}, "City is -1"),
        ({"omens": {MINORS[0]: "Rain"}}, "Ace of Cups cannot have an omen"),
    ],
)
def test_tables_that_allow_no_legal_character_are_refused(campaign, change, message):
    with pytest.raises(Refused, match=message):
        edits.adopt(campaign, replace(RULES, **change), "Import")


@given(st.integers(0, 9), st.integers(0, 60))
def test_extra_points_are_allowed_exactly_when_every_choice_has_room(cap, points):
    ruleset = replace(RULES, extra_cap=cap, extra_points=points)
    least = min(
        sum(room(ruleset, Draft(culture=culture.name, station=station, fate=fate.name)).values())
        for culture, fate in product(ruleset.cultures, ruleset.fates)
        for station in culture.stations
    )
    assert bool(problems(ruleset)) == (points > least)


def test_renaming_a_station_follows_through_to_cultures_and_the_wizard_only(campaign):
    campaign = creation_actions.choose_station(campaign, "Noble").campaign
    after = edits.rename_row(campaign, Table.STATION, 2, " Highborn ").campaign
    assert after.ruleset.culture("Muvian").stations == ("Citizen", "Highborn", "Soldier")
    assert (after.draft.station, after.characters) == ("Highborn", campaign.characters)


@pytest.mark.parametrize("table", Table)
def test_added_rows_are_legal_and_removing_them_restores_the_tables(campaign, table):
    after = edits.add_row(edits.add_row(campaign, table).campaign, table).campaign
    assert [row.name for row in after.ruleset.rows(table)[-2:]] == [
        f"New {table}",
        f"New {table} 2",
    ]
    for _ in range(2):
        after = edits.remove_row(after, table, -1).campaign
    assert after == campaign


@given(st.lists(st.sampled_from(Table), min_size=30, max_size=60))
def test_removing_rows_always_leaves_a_character_that_can_be_made(tables):
    campaign = new_campaign("Few")
    for table in tables:
        with suppress(Refused):
            campaign = edits.remove_row(campaign, table, 0).campaign
    ruleset = campaign.ruleset
    assert ruleset.fates and ruleset.cultures
    assert all(ruleset.station(culture.stations[0]) for culture in ruleset.cultures)


def test_choosing_a_fates_other_card_swaps_them(campaign):
    first, second = RULES.fates[0].cards
    assert edits.set_fate_card(campaign, 0, 0, second).campaign.ruleset.fates[0].cards == (
        second,
        first,
    )
