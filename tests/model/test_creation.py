from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from mvm_desktop.model.campaign import Game
from mvm_desktop.model.cards import MAJORS, Card, Suit
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.cast.budget import budget_notes
from mvm_desktop.model.character import Attribute, Relationship
from mvm_desktop.model.chariot.ruleset.tables import Culture, Fate, Station, Table
from mvm_desktop.model.creation import actions as creation_actions
from mvm_desktop.model.creation import surprise
from mvm_desktop.model.creation.draft import Step
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.invariants import faults
from mvm_desktop.model.look import Look
from mvm_desktop.storage.bundled import default_ruleset, new_campaign, ready_made

EMPTY = new_campaign("Ruta")


def after(campaign, *steps):
    for action, *arguments in steps:
        campaign = action(campaign, *arguments).campaign
    return campaign


def finished(campaign):
    campaign = creation_actions.finish(campaign).campaign
    return campaign.characters[campaign.characters_made]


def assert_legal(rules, character):
    """The rules of creation, written out apart from the code under test."""
    part, heart = character.chariot, character.heart
    culture, station = rules.culture(part.culture), rules.station(part.station)
    fate = rules.fate(part.fate)
    assert station.name in culture.stations and part.fate_cards == fate.cards
    spent = 0
    for each in Attribute:
        extra = part.attributes[each] - sum(r.bonus.get(each, 0) for r in (culture, station, fate))
        assert extra == 0 or (extra > 0 and part.attributes[each] <= rules.extra_cap)
        spent += extra
    assert spent == rules.extra_points
    assert sum(part.suits.values()) == rules.suit_points
    assert all(rules.suit_least <= part.suits[each] <= rules.suit_most for each in Suit)
    cards = [each.card for each in part.relationships]
    assert len(set(cards)) == len(cards) == rules.relationships
    assert all(card.is_court for card in cards)
    assert len(set(heart.traits)) == 3 and all(heart.traits) and heart.pandora
    assert 1 <= heart.heart <= 9 and heart.plot_points == 0
    assert not character.problems() and not budget_notes(rules, character)


def edited_rules(chance):
    def bonus():
        return {each: chance.randint(0, 5) for each in chance.sample(list(Attribute), 2)}

    stations = [Station(f"S{n}", bonus()) for n in range(chance.randint(1, 12))]
    names = [each.name for each in stations]
    cultures = [
        Culture(f"C{n}", bonus(), tuple(chance.sample(names, chance.randint(1, len(names)))))
        for n in range(chance.randint(1, 9))
    ]
    fates = [
        Fate(f"F{n}", tuple(chance.sample(MAJORS, 2)), bonus())
        for n in range(chance.randint(1, 14))
    ]
    cap, least = chance.randint(1, 9), chance.randint(0, 3)
    most = least + chance.randint(0, 8)
    return replace(
        default_ruleset(), cultures=tuple(cultures), stations=tuple(stations), fates=tuple(fates),
        extra_cap=cap, extra_points=chance.randint(0, 3 * cap), suit_least=least, suit_most=most,
        suit_points=chance.randint(4 * least, 4 * most), relationships=chance.randint(0, 16),
    )  # fmt: skip


def test_a_thousand_surprise_characters_are_legal_and_varied():
    made = [
        finished(surprise.surprise_character(EMPTY, Random(seed)).campaign) for seed in range(1000)
    ]
    for each in made:
        assert_legal(EMPTY.ruleset, each)
    pairs = {(c.name, s) for c in EMPTY.ruleset.cultures for s in c.stations}
    assert {(each.chariot.culture, each.chariot.station) for each in made} == pairs
    assert len({each.chariot.fate for each in made}) == 11
    assert {each.heart.heart for each in made} == set(range(1, 10))


def test_a_thousand_surprises_are_legal_though_the_rules_change_under_the_draft():
    chance, campaign = Random(4), EMPTY
    for _ in range(1000):
        campaign = replace(campaign, ruleset=edited_rules(chance))
        campaign = surprise.surprise_character(campaign, chance).campaign
        assert_legal(campaign.ruleset, finished(campaign))


@given(st.lists(st.sampled_from(list(Step)[:-1]), max_size=20), st.integers(0, 999))
def test_surprising_steps_in_any_order_does_each_and_ends_legal(steps, seed):
    chance, campaign = Random(seed), EMPTY
    for step in steps:
        campaign = surprise.surprise_step(campaign, step, chance).campaign
        assert step not in creation_actions.progress(campaign).to_do
    assert_legal(EMPTY.ruleset, finished(surprise.surprise_character(campaign, chance).campaign))


def test_a_whole_surprise_keeps_choices_and_a_second_keeps_typed_words():
    chance = Random(1)
    campaign = after(
        EMPTY,
        (creation_actions.set_name, "Arsake"),
        (creation_actions.choose_station, "Mystic"),
        (creation_actions.set_trait, 1, "Sings"),
        (surprise.surprise_character, chance),
    )
    first, second = (
        finished(campaign),
        finished(after(campaign, (surprise.surprise_character, chance))),
    )
    assert first.chariot.station == "Mystic" and first.chariot != second.chariot
    assert {(each.name, each.heart.traits[1]) for each in (first, second)} == {("Arsake", "Sings")}


def test_what_a_later_choice_rules_out_is_set_aside_with_a_reason_and_can_return():
    before = after(
        EMPTY,
        (creation_actions.choose_culture, "Atlantean"),
        (creation_actions.choose_station, "Noble"),
        (creation_actions.set_attribute, Attribute.BODY, 5),
        (creation_actions.set_attribute, Attribute.CITY, 1),
    )
    changed = after(before, (creation_actions.choose_culture, "Rmoahal"))
    now = creation_actions.progress(changed)
    assert (now.draft.station, now.draft.extras["Body"], now.draft.extras["City"]) == ("", 3, 1)
    assert "closed to the Rmoahal" in now.set_aside[Step.STATION]
    assert "2 extra points came off Body" in now.set_aside[Step.ATTRIBUTES]
    back = after(changed, (creation_actions.choose_culture, "Atlantean"))
    assert creation_actions.progress(back) == creation_actions.progress(before)


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ((creation_actions.choose_station, "Mystic"), "Closed to the Muvian"),
        ((creation_actions.choose_fate, "Baker"), "no Fate called Baker"),
        ((creation_actions.set_attribute, Attribute.WILL, 7), "from 3 to 6"),
        ((creation_actions.set_attribute, Attribute.WILL, 2), "from 3 to 6"),
        ((creation_actions.set_suit, Suit.CUPS, 8), "from 1 to 7"),
        ((creation_actions.set_heart, 10), "from 1 to 9"),
        ((creation_actions.set_games, ()), "at least one game"),
        ((creation_actions.set_name, "x" * 50_001), "the limit is 50,000"),
        ((creation_actions.toggle_relationship, Card.named("The Star")), "not a court"),
        ((creation_actions.finish,), "(?s)Give a name.*Choose a Station.*Write 3 traits"),
    ],
)
def test_an_illegal_choice_is_refused_with_its_cause(step, cause):
    with pytest.raises(Refused, match=cause):
        after(EMPTY, (creation_actions.choose_culture, "Muvian"), step)


def test_a_drawn_fate_belongs_to_its_card_and_every_major_comes_up():
    drafts = [creation_actions.draw_fate(EMPTY, Random(seed)).campaign.draft for seed in range(300)]
    assert all(each.drawn in EMPTY.ruleset.fate(each.fate).cards for each in drafts)
    assert {each.drawn for each in drafts} == set(MAJORS)


def test_steps_of_a_game_not_in_play_are_skipped():
    only_heart = new_campaign("Neon", [Game.MAIN_VOID_MAIN])
    steps = creation_actions.progress(only_heart).steps
    assert steps == (Step.NAME, Step.HEART, Step.PORTRAIT, Step.REVIEW)
    only_chariot = after(EMPTY, (creation_actions.set_games, [Game.CHARIOT]))
    assert set(Step) - set(creation_actions.progress(only_chariot).steps) == {Step.HEART}
    assert finished(after(only_chariot, (surprise.surprise_character, Random(1)))).heart is None


def test_the_ready_made_are_within_budget_and_each_departure_is_noted():
    rules, makarakan = default_ruleset(), ready_made()[0]
    assert not [note for each in ready_made() for note in budget_notes(rules, each)]
    grown = cast_actions.with_score(cast_actions.with_score(makarakan, "Wands", 9), "Body", 7)
    assert budget_notes(rules, cast_actions.with_relationships(grown, ())) == [
        "Attributes total 24; a new character has 21.",
        "Body 7: extra points stop at 6.",
        "Suits total 18; a new character has 16.",
        "Wands 9: a suit starts from 1 to 7.",
        "0 relationships; a new character has 3.",
    ]
    stranger = cast_actions.with_origin(makarakan, rules, Table.CULTURE, "Hyperborean")
    assert budget_notes(rules, stranger) == [
        "The Culture Hyperborean is not in this campaign’s tables."
    ]


def test_going_back_through_the_wizard_changes_only_what_it_asks():
    one = next(each for each in ready_made() if each.name == "Oru Tal")
    people = [replace(each, name=f"Kin of {each.card}", played=True) for each in one.relationships]
    gained = Relationship(cast_actions.unrelated(one)[0], "Met in play")
    one = cast_actions.with_relationships(replace(one, notes="Owes a boat"), [*people, gained])
    one = cast_actions.with_heart(one, plot_points=4, traits=(*one.heart.traits, "A fourth"))
    campaign = cast_actions.add(EMPTY, [replace(one, look=Look(hair="bald"))]).campaign
    before = campaign.characters[1]
    assert finished(after(campaign, (creation_actions.begin_again, 1))) == before

    richer = replace(campaign, ruleset=replace(campaign.ruleset, suit_points=17))
    begun = after(richer, (creation_actions.begin_again, 1))
    assert creation_actions.progress(begun).to_do == {Step.SUITS: "Spend 1 suit point"}
    now = finished(after(begun, (creation_actions.set_suit, Suit.SWORDS, 3)))
    assert now == cast_actions.with_score(before, "Swords", 3)


@pytest.mark.parametrize("heart", [0, 10])
def test_going_back_through_the_wizard_at_the_finale_leaves_a_campaign_that_opens(campaign, heart):
    one = cast_actions.with_heart(campaign.named("Oru Tal")[0], heart=heart)
    begun = after(campaign, (cast_actions.edit, one), (creation_actions.begin_again, one.id))
    assert not list(faults(begun))
    assert after(begun, (creation_actions.finish,)).characters[one.id] == one


@pytest.mark.parametrize("heart", [0, 2, 10])
def test_going_back_through_the_wizard_keeps_what_play_changes_meanwhile(campaign, heart):
    one = next(each for each in campaign.cast if each.heart)
    begun = after(
        campaign,
        (creation_actions.begin_again, one.id),
        (creation_actions.set_pandora, "Written in the wizard"),
    )
    traits = ("Changed in play", *one.heart.traits[1:])
    played = replace(one, heart=replace(one.heart, heart=heart, traits=traits, pandora="Older"))
    meanwhile = begun.with_characters(played)
    assert not list(faults(meanwhile))
    done = creation_actions.finish(meanwhile).campaign.characters[one.id].heart
    assert (done.heart, done.traits, done.pandora) == (heart, traits, "Written in the wizard")


def test_a_surprise_repeats_no_fate_until_the_party_has_them_all():
    campaign, chance, fates = EMPTY, Random(1), len(EMPTY.ruleset.fates)
    for _ in range(fates + 1):
        campaign = after(
            campaign, (surprise.surprise_character, chance), (creation_actions.finish,)
        )
    drawn = [each.chariot.fate for each in campaign.characters.values()]
    assert len(set(drawn[:fates])) == fates and drawn[-1] in drawn[:fates]
