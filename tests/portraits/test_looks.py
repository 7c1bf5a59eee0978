from random import Random

from mvm_desktop.model.character import Character
from mvm_desktop.model.look import Look
from mvm_desktop.model.privacy import public
from mvm_desktop.portraits.catalogue import GROUPS, problems
from mvm_desktop.portraits.choosing import lit_by, random_look, shuffled, suited_to
from mvm_desktop.storage.character_file import read_characters, write_characters


def test_a_look_with_an_unknown_part_survives_a_character_file():
    look = random_look(Random(1)).choose("hair", "snakes")
    data = write_characters([public(Character("Ilu", npc=True, look=look))], lambda _: b"")
    assert read_characters(data.decode(), "a file").characters[0].look == look


def test_nothing_suggested_overwrites_a_choice():
    chance, look = Random(1), Look().choose("skin", "#123456").choose("light", "cold")
    giants = "Rmoahal"
    assert suited_to(Look(), giants, chance).skin != Look().skin
    after = lit_by(suited_to(random_look(chance, keeping=look), giants, chance), 10)
    assert (after.skin, after.light) == ("#123456", "cold")


def test_chance_gives_only_what_can_be_drawn_and_a_shuffle_changes_one_group():
    chance = Random(2)
    for field, group in GROUPS.items():
        look = random_look(chance)
        after = shuffled(look, field, chance)
        assert not problems(after)
        changed = {each for each in GROUPS if after.value(each) != look.value(each)}
        assert changed == {field} or (not changed and len(group.parts) == 1)
