from random import Random

from msgspec.structs import replace

from mvm_desktop.model.cast.merging import merged
from mvm_desktop.model.character import Character
from mvm_desktop.model.chariot.ruleset.tables import Culture
from mvm_desktop.model.look import Look
from mvm_desktop.model.privacy import public
from mvm_desktop.portraits.catalogue import GROUPS, problems
from mvm_desktop.portraits.choosing import lit_by, random_look, shuffled, suggested_by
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
