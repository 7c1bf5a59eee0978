from random import Random

import pytest
from msgspec.structs import replace

from mvm_desktop.model.cast.importing import ImportedCharacter, Namesake, bring_in
from mvm_desktop.model.heart import finale
from mvm_desktop.model.scene import actions as scene_actions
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
