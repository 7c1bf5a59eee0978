import json
from random import Random

import pytest
from msgspec.structs import replace

from mvm_desktop.model.cards import COURTS, Suit
from mvm_desktop.model.cast.actions import free_name, with_relationships, with_score
from mvm_desktop.model.cast.importing import ImportedCharacter, Namesake, bring_in, namesakes
from mvm_desktop.model.cast.merging import changes, merged
from mvm_desktop.model.character import Attribute, Character, Relationship
from mvm_desktop.model.heart import finale
from mvm_desktop.model.look import Look
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.storage.bundled import new_campaign
from mvm_desktop.storage.import_batches import batch_from_text
from tests.support.heart_campaigns import FRANK, MAKARAKAN, ORU, having

SUITS = "Suits: Cups 2, Pentacles 3, Swords 4, Wands 7\n"
CHARIOT = f"{SUITS}Attributes: Animal 3, Body 4\n"


def over(campaign, text):
    newcomers = batch_from_text(text, "The text", campaign.ruleset).newcomers
    newcomers = [each.with_unread_as_notes() for each in newcomers]
    return bring_in(campaign, newcomers, {0: Namesake.REPLACE}).campaign


def test_replacing_keeps_whatever_the_newcomer_leaves_unsaid(campaign):
    old = replace(campaign.characters[ORU], description="A sailor")
    campaign = scene_actions.start_scene(campaign.with_characters(old), "", [ORU]).campaign
    new = over(campaign, f"Oru Tal\n{CHARIOT}").characters[ORU]
    scores = {"suits": new.chariot.suits, "attributes": new.chariot.attributes}
    assert new == replace(old, chariot=replace(old.chariot, **scores)) != old
    after = over(campaign, "Oru Tal\nHeart: 2\n")
    assert after.characters[ORU] == replace(old, heart=replace(old.heart, heart=2))
    assert after.scene == campaign.scene


def test_a_replaced_npc_keeps_their_notes_covered_and_gains_odd_lines_once(campaign):
    old = replace(campaign.characters[MAKARAKAN], npc=True, notes="The traitor")
    text = f"Makarakan\nGear: a spear\n{CHARIOT}"
    new = over(over(campaign.with_characters(old), text), text).characters[MAKARAKAN]
    assert (new.npc, new.notes) == (True, "The traitor\nGear: a spear")


@pytest.mark.parametrize("narration", ["The end.", ""])
def test_a_finale_outlasts_replacing_from_either_side(campaign, narration):
    due = having(campaign, heart=10)
    told = finale.take(due, FRANK, narration).campaign
    gone = told.characters[FRANK]
    assert over(told, "Frank Mercado\nHeart: 9\n").characters[FRANK] == gone
    assert (
        bring_in(due, [ImportedCharacter(gone)], {0: Namesake.REPLACE}).campaign.characters[FRANK]
        == gone
    )


def test_someone_imported_over_a_copy_outlasts_the_scene(campaign):
    campaign = scene_actions.start_scene(campaign, "", []).campaign
    campaign = scene_actions.join_copies(
        campaign, campaign.named("Ash-wing")[0], 1, Random(1)
    ).campaign
    campaign = over(campaign, f"Ash-wing 1\nCards 4; Power 9\n{SUITS}")
    assert scene_actions.end_scene(campaign).campaign.named("Ash-wing 1")[0].chariot.power == 9


def test_replacing_keeps_relationships_and_scores_that_are_not_given(campaign):
    people = Relationship(COURTS[0], "Arsake", "Long story"), Relationship(COURTS[1], "Oru", "Kin")
    old = with_relationships(with_score(campaign.characters[ORU], "Plot points", 5), people)
    campaign = campaign.with_characters(old)
    text = f"Oru Tal\n{CHARIOT}Relationships: {COURTS[0]}\nHeart: 7\n"
    new = over(campaign, text).characters[ORU]
    assert new.relationships == people
    given = {"Cups": 2, "Pentacles": 3, "Swords": 4, "Wands": 7, "Animal": 3, "Body": 4, "Heart": 7}
    assert new.scores() == old.scores() | given
    assert over(campaign, f"{text}Plot points: 0").characters[ORU].heart.plot_points == 0
    file = '{"format": "mvm-characters", "version": 1, "characters": '
    file += '[{"name": "Oru Tal", "heart": {"heart": 2}}]}'
    assert over(campaign, file).characters[ORU] == with_score(old, "Heart", 2)


def test_a_simple_block_changes_only_the_suits_of_a_full_character(campaign):
    old = campaign.characters[ORU]
    new = over(campaign, f"Oru Tal\n{SUITS}Cards 4; Power 5").characters[ORU]
    assert new == old.with_suits(dict(zip(Suit, (2, 3, 4, 7), strict=True))) != old


def test_a_field_added_later_is_kept():
    class Later(Character, frozen=True):
        motto: str = ""

    old = Later("Ann", notes="Old", motto="Onward")
    assert merged(old, Later("Ann", notes="New")) == replace(old, notes="New")
    assert changes(old, merged(old, Later("Ann", motto="Back"))) == ["Motto: Onward → Back"]


@pytest.mark.parametrize(
    ("choice", "expected"),
    [
        (Namesake.KEEP, [("Zoë", 3), ("Zoe\u0308 2", 5), ("Zoe\u0308 3", 7)]),
        (Namesake.REPLACE, [("ZOË", 7)]),
        (Namesake.SKIP, [("Zoë", 3)]),
    ],
)
def test_namesakes_in_one_paste_however_their_letters_were_typed(choice, expected):
    empty, text = new_campaign("Empty"), "Zoë\nHeart: 3\n\nZoe\u0308\nHeart: 5\n\nZOË\nHeart: 7"
    batch = batch_from_text(text, "The text", empty.ruleset)
    clashes = namesakes(empty, batch.characters)
    after = bring_in(empty, batch.newcomers, dict.fromkeys(clashes, choice)).campaign
    assert [(each.name, each.heart.heart) for each in after.cast] == expected
    assert free_name(after, "zoe\u0308") != "zoe\u0308"


def test_a_character_files_spaces_and_order_of_keys_do_not_matter():
    empty = new_campaign("Empty")
    suits = dict.fromkeys(reversed(Suit), 1)
    part = {"type": "full", "suits": suits, "attributes": dict.fromkeys(reversed(Attribute), 2)}
    people = [{"name": "Ash wolf", "chariot": part}, {"name": "Ash\xa0wolf"}]
    text = json.dumps({"format": "mvm-characters", "version": 1, "characters": people})
    first, second = batch_from_text(text, "The text", empty.ruleset).characters
    assert list(first.scores()) == [*Suit, *Attribute]
    assert namesakes(empty, [first, second]) == {1: [first]}


@pytest.mark.parametrize("look", [None, Look(beard="full")])
def test_a_look_comes_and_goes_with_its_picture(look):
    old = Character("Ann", portrait="a", look=Look(hair="long"))
    new = Character("Ann", portrait="b", look=look)
    assert (merged(old, new), merged(old, Character("Ann"))) == (new, old)
