"""Things in stat blocks and character files."""

from random import Random

import pytest
from msgspec.structs import replace

from mvm_desktop.model.cast.merging import changes, merged
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.things import Add, Thing
from mvm_desktop.storage.bundled import new_campaign, ready_made
from mvm_desktop.storage.character_file import read_characters, write_characters
from mvm_desktop.storage.stat_block.reading import read_blocks
from mvm_desktop.storage.stat_block.writing import carried, write_blocks

RULES = new_campaign("Test").ruleset
BEAST = "Guard\nCards 3; Power 3\nSuits: Cups 1, Pentacles 2, Swords 3, Wands 4\n"
CHARIOT = Thing("Sky-chariot", (Add(5, "Body"), Add(9, "Speed"), Add(6, "Armament")))
SPEAR, ARM = Thing("Spear", (Add(2),)), Thing("Broken arm", (Add(-2),))


@pytest.mark.parametrize(
    "typed",
    [
        "Things: Sky-chariot (Body 5, Speed 9, Armament 6); Spear (+2); Broken arm (−2)",
        "Things: Sky-chariot (Body 5, Speed 9, Armament 6), Spear +2 and Broken arm -2.",
        "things: Sky-chariot: Body 5, Speed 9, Armament 6, Spear +2; Broken arm: -2",
        "**Gear:** Sky-chariot [Body: 5 / Speed: 9 / Armament: 6], +2 Spear, Broken arm –2",
        "Things:\n- Sky-chariot: Body 5, Speed 9, Armament 6\n- Spear (adds 2)\n- Broken arm -2",
        "### Gear\nSky-chariot — Body 5, Speed 9, Armament 6\nSpear +2\nBroken arm −2",
        "Vehicle: Sky-chariot (Body 5, Speed 9, Armament 6)\nWeapon: Spear +2\nWound: Broken arm 2",
        "Things: Sky-chariot (Body 5, Speed 9,\nArmament 6), Spear adds 2, Broken arm (-2)",
    ],
)
def test_things_are_read_as_people_type_them(typed):
    batch = read_blocks(f"{BEAST}{typed}\n\n{BEAST.replace('Guard', 'Other')}", "paste", RULES)
    assert [each.things for each in batch.characters] == [(CHARIOT, SPEAR, ARM), ()]
    assert not batch.all_unread


def test_gear_without_adds_is_reported_and_adds_are_not_taken_for_scores():
    batch = read_blocks(
        f"{BEAST}Gear: rope, Engine (Cards 1, Power 8), AK-47, darts 9", "paste", RULES
    )
    assert batch.characters[0].things == (Thing("Engine", (Add(1, "Cards"), Add(8, "Power"))),)
    assert batch.characters[0].chariot.power == 3
    assert [each.text for each in batch.all_unread] == ["rope, AK-47, darts 9"]


def test_a_remark_between_lines_of_gear_starts_no_character():
    batch = read_blocks(f"{BEAST}Gear: Spear +2\nWounds: none\nMount: Horse +1", "paste", RULES)
    assert [len(each.things) for each in batch.characters] == [2]


def test_gear_that_runs_on_from_the_notes_stays_a_note():
    guard = read_blocks(f"{BEAST}Notes: A spy.\nGear: poison +3", "paste", RULES).characters[0]
    assert (guard.notes, guard.things) == ("A spy.\nGear: poison +3", ())


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Spear +2.5", "whole number"),
        ("Spear +1000", "from −999 to 999"),
        ("Spear +1, spear +2", "two things called"),
        ("Boat (+3, +4)", "each needs a name"),
        ("Boat: a 1" + ", b 1" * 20, "21 adds; a thing has from 1 to 12"),
        ("a +1, " * 5000, "limit"),
    ],
)
def test_impossible_things_are_refused_with_the_cause(typed, cause):
    with pytest.raises(Refused, match=cause):
        read_blocks(f"{BEAST}Things: {typed}", "paste", RULES)


def test_any_thing_reads_back_from_a_block_and_a_file():
    chance = Random(1)
    words = ["Body 5", "adds", "Notes:", "(", ")", ";", ",", '"', "GM", "+2", "é", "*", "//", "x"]

    def name(number):
        return " ".join([*chance.sample(words, chance.randint(0, 3)), "ab"[number]][::step])

    for base in ready_made()[:4] * 25:
        step = chance.choice([1, -1])
        adds = tuple(Add(chance.randint(-9, 9), name(n)) for n in range(2))
        one = replace(base, portrait="", things=(Thing(name(0), adds), Thing(name(1), (Add(0),))))
        assert read_blocks(write_blocks([one], RULES), "", RULES).characters == [carried(one)]
        file = write_characters([one], lambda key: b"").decode()
        assert read_characters(file, "").characters[0].things == one.things


def test_replacing_keeps_things_that_the_newcomer_does_not_mention():
    old = replace(ready_made()[0], things=(CHARIOT, SPEAR))
    assert merged(old, replace(old, things=())).things == old.things
    sharper = Thing("Spear", (Add(3),))
    new = merged(old, replace(old, things=(sharper, ARM)))
    assert new.things == (CHARIOT, sharper, ARM)
    assert changes(old, new) == ["Thing “Spear”: +2 → +3", "Thing “Broken arm”: none → −2"]
