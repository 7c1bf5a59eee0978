from io import BytesIO
from random import Random

import pytest
from msgspec.structs import replace
from PIL import Image

from mvm_desktop.model.campaign import Game
from mvm_desktop.model.cards import Suit
from mvm_desktop.model.cast.merging import merged
from mvm_desktop.model.character import Character, ChariotPart, HeartPart
from mvm_desktop.model.chariot.ruleset.tables import Culture, Table
from mvm_desktop.model.heart.genres import Genre
from mvm_desktop.model.look import PICTURE_SIZE, Look
from mvm_desktop.model.privacy import public
from mvm_desktop.model.setting import choose_genre
from mvm_desktop.portraits.catalogue import GROUPS, problems
from mvm_desktop.portraits.choosing import lit_by, look_for, random_look, shuffled, suggested_by
from mvm_desktop.storage.bundled import card_portrait, new_campaign, ready_made, ready_made_portrait
from mvm_desktop.storage.character_file import read_characters, write_characters


def test_a_look_with_an_unknown_part_survives_a_character_file():
    look = random_look(Random(1)).choose("hair", "snakes")
    data = write_characters([public(Character("Ilu", npc=True, look=look))], lambda _: b"")
    assert read_characters(data.decode(), "a file").characters[0].look == look


def test_nothing_suggested_overwrites_a_choice():
    chance, look = Random(1), Look().choose("skin", "#123456").choose("light", "cold")
    giants = Culture("Rmoahal", {}, ())
    assert suggested_by(Look(), giants, chance).skin != Look().skin
    after = lit_by(suggested_by(random_look(chance, keeping=look), giants, chance), 10)
    assert (after.skin, after.light) == ("#123456", "cold")


def test_a_culture_of_the_groups_own_gives_its_look_and_emblem():
    own = Culture("Selenite", {}, (), look={"hair": "bald", "tail": "long"}, emblem="moon")
    assert suggested_by(Look(), own, Random(1)) == Look(hair="bald", emblem="moon")


def test_chance_gives_only_what_can_be_drawn_and_a_shuffle_changes_one_group():
    chance = Random(2)
    for field, group in GROUPS.items():
        look = random_look(chance)
        after = shuffled(look, field, chance)
        assert not problems(after)
        changed = {each for each in GROUPS if after.value(each) != look.value(each)}
        assert changed == {field} or (not changed and len(group.parts) == 1)


def test_a_replacement_keeps_the_look_of_the_picture_that_wins():
    old = Character("Arsake", portrait="old", look=Look(hair="bun"))
    drawn = Character("Arsake", portrait="new", look=Look(hair="bald"))
    photo, undrawn = replace(drawn, look=None), replace(drawn, portrait="")
    assert [merged(old, new) for new in (drawn, photo, undrawn)] == [drawn, photo, old]


def part_in(look, field):
    return next(part for part in GROUPS[field].parts if part.key == look.value(field))


@pytest.mark.parametrize(
    ("table", "field"),
    [(Table.CULTURE, "backdrop"), (Table.STATION, "outfit"), (Table.FATE, "emblem")],
)
def test_every_standard_row_gives_its_part_and_leaves_the_face(table, field):
    campaign, faces = new_campaign("Ruta"), set()
    for row in campaign.ruleset.rows(table):
        part = replace(ChariotPart({}, {}), **{table.lower(): row.name})
        look = look_for(campaign, Character("", chariot=part), 1)
        assert row.name in part_in(look, field).suggested_by
        faces.add((look.face, look.eyes, look.nose, look.mouth))
    assert len(faces) == 1


def test_every_tag_names_something_of_the_standard_tables():
    rules = new_campaign("Ruta").ruleset
    names = {*Suit, *(row.name for table in Table for row in rules.rows(table))}
    assert {
        name for each in GROUPS.values() for part in each.parts for name in part.suggested_by
    } == names


@pytest.mark.parametrize("suit", Suit)
def test_the_highest_suit_is_in_the_hand_and_heart_gives_the_light(suit):
    part = ChariotPart({**dict.fromkeys(Suit, 3), suit: 7}, {})
    look = look_for(new_campaign("Ruta"), Character("", chariot=part, heart=HeartPart(1)), 1)
    assert suit in part_in(look, "held").suggested_by and look.light == "cold"


@pytest.mark.parametrize("genre", [each for each in Genre if each is not Genre.OWN])
def test_the_genre_dresses_someone_of_main_void_main(genre):
    campaign = choose_genre(new_campaign("Neon", [Game.MAIN_VOID_MAIN]), genre).campaign
    for seed in range(20):
        look = look_for(campaign, Character("", heart=HeartPart(5)), seed)
        assert genre in part_in(look, "outfit").settings
        assert part_in(look, "backdrop").belongs_in(genre)


def test_a_setting_of_our_own_takes_nothing_from_atlantis():
    campaign = choose_genre(new_campaign("Ours", [Game.MAIN_VOID_MAIN]), Genre.OWN).campaign
    for seed in range(40):
        look = look_for(campaign, Character("", heart=HeartPart(5)), seed)
        for field in ("outfit", "emblem", "backdrop", "held"):
            assert part_in(look, field).settings != ("Atlantis",)


def test_ready_made_looks_are_of_known_parts_and_come_with_their_pictures():
    drawn = [each for each in ready_made() if each.look]
    assert {"Makarakan", "Frank Mercado"} <= {each.name for each in drawn}
    for each in drawn:
        assert not problems(each.look)
        assert Image.open(BytesIO(ready_made_portrait(each.portrait))).size == PICTURE_SIZE
        assert ready_made_portrait(each.portrait.removesuffix("-card")), "which 1.0.0 named"


def test_a_mark_takes_the_place_of_another_that_it_would_cover():
    group, look = GROUPS["head_marks"], Look()
    for key in ("visor", "scar", "scarf", "eyepatch", "freckles", "cigarette"):
        look = group.pick(look, key)
    assert look.head_marks == ("cigarette", "eyepatch", "freckles", "scar")
    assert group.pick(look, "eyepatch").head_marks == ("cigarette", "freckles", "scar")


def test_chance_puts_no_two_marks_in_one_place():
    chance, places = Random(3), {part.key: part.place for part in GROUPS["head_marks"].parts}
    for _ in range(400):
        taken = [places[key] for key in random_look(chance, Genre.CYBERPUNK).head_marks]
        assert all(taken.count(place) == 1 for place in taken if place)


def test_every_ready_made_fills_its_card():
    for each in ready_made():
        picture = Image.open(BytesIO(ready_made_portrait(card_portrait(each.portrait))))
        assert picture.height / picture.width == pytest.approx(1.63, abs=0.01), each.name
