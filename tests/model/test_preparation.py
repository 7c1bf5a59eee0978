from random import Random

import pytest
from msgspec.structs import replace

from mvm_desktop.document.document import Document
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.cast import corrections
from mvm_desktop.model.cast.importing import namesakes
from mvm_desktop.model.character import Character
from mvm_desktop.model.chariot import lineup as lineups
from mvm_desktop.model.chariot import setup
from mvm_desktop.model.creation import actions as creation_actions
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.player_view import Player, player_view
from mvm_desktop.model.preparation import actions as preparing
from mvm_desktop.model.privacy import concealed, for_sharing, names_someone_hidden
from mvm_desktop.model.scene import actions as scene_actions
from tests.support.heart_campaigns import MAKARAKAN

ADMIRAL, KOR = 7, "Admiral Thessaly Kor"


@pytest.fixture
def document(campaign):
    """The Admiral is hidden, and waits with Makarakan in a prepared scene."""
    document = Document.scratch(campaign)
    document.do(preparing.hide, ADMIRAL, [])
    document.do(preparing.add_scene)
    document.do(
        preparing.edit_scene,
        1,
        name="The vault",
        place="temple",
        people=(MAKARAKAN, ADMIRAL),
        stakes=("Take the key", "Keep the key"),
        notes="It is a forgery",
    )
    yield document
    document.close()


def test_a_hidden_npc_is_in_no_list(document):
    campaign = document.campaign
    everyone = campaign.characters.values()
    for people in (
        campaign.cast,
        campaign.known,
        setup.able(campaign),
        for_sharing(everyone, False),
    ):
        assert ADMIRAL not in [each.id for each in people]
    assert ADMIRAL in [each.id for each in for_sharing(everyone, True)]
    assert not campaign.named(KOR)
    assert cast_actions.free_name(campaign, KOR) == KOR
    assert not namesakes(campaign, [Character(KOR, npc=True)])
    assert namesakes(campaign, [concealed(Character(KOR, npc=True))])


def test_work_on_a_hidden_npc_leaves_no_trace(document):
    for action in (
        lambda now: corrections.correct(now, ADMIRAL, {"Cups": 9}),
        lambda now: cast_actions.duplicate(now, ADMIRAL),
        lambda now: creation_actions.begin_again(now, ADMIRAL),
        lambda now: cast_actions.delete(now, ADMIRAL),
    ):
        document.do(action)
        assert document.to_undo().label == "A change behind the screen"
    assert not document.file.entries()
    assert KOR not in repr(document.campaign.known)


def test_starting_shows_its_people_and_offers_its_stakes_once(document):
    document.do(preparing.start_scene, 1, Random(1))
    campaign = document.campaign
    assert (campaign.scene.name, campaign.scene.place) == ("The vault", "temple")
    assert campaign.named(KOR)
    assert preparing.being_played(campaign).notes == "It is a forgery"
    lineup = lineups.suggested(campaign)
    assert [side.stakes for side in lineup.sides] == ["Take the key", "Keep the key"]
    assert lineups.likely_stakes(lineups.start(campaign, lineup, Random(1)).campaign) == ("", "")
    document.undo()
    assert not document.campaign.named(KOR)
    assert not document.file.entries()


def test_several_come_as_copies_and_the_deleted_do_not_come(document):
    wolf = Character("Wolf", npc=True, chariot=cast_actions.STARTING_SIMPLE)
    document.do(preparing.add_person, 1, wolf, 3)
    assert not document.campaign.named("Wolf")
    document.do(preparing.remove_person, 1, document.campaign.characters_made)
    document.do(cast_actions.delete, ADMIRAL)
    document.do(preparing.start_scene, 1, Random(1))
    campaign = document.campaign
    names = [campaign.characters[who].name for who in campaign.scene.members]
    assert names == ["Makarakan", "Wolf 1", "Wolf 2"]


def test_scenes_keep_their_order(document):
    for _ in range(2):
        document.do(preparing.add_scene)
    for key, by in ((3, -1), (1, -1), (1, 1), (2, 1)):
        document.do(preparing.move_scene, key, by)
    assert [each.id for each in document.campaign.preparation.scenes] == [3, 1, 2]


def test_hiding_takes_back_corrections_but_not_an_appearance(document):
    document.do(preparing.unhide, ADMIRAL)
    document.do(corrections.correct, ADMIRAL, {"Cups": 9})
    document.do(preparing.hide, ADMIRAL, document.file.entries(who=ADMIRAL))
    assert not document.file.entries()
    stale = document.campaign.characters[ADMIRAL]
    document.do(scene_actions.start_scene, "", [ADMIRAL])
    document.do(cast_actions.edit, replace(stale, notes="Seen"))
    document.do(scene_actions.end_scene)
    assert document.campaign.named(KOR)
    with pytest.raises(Refused, match="already appeared"):
        document.do(preparing.hide, ADMIRAL, document.file.entries(who=ADMIRAL))


def test_only_the_gms_view_has_it_all_and_a_handout_is_everyones_while_shown(document):
    def seen(player):
        return repr(player_view(document.campaign, player))

    her, gm = Player(frozenset({MAKARAKAN})), Player(gm=True)
    document.do(preparing.write_notes, "The king is dead")
    document.do(preparing.add_handout)
    with pytest.raises(Refused, match="words or a picture"):
        document.do(preparing.show_handout, 1)
    document.do(preparing.edit_handout, 1, text="Come at dusk")
    for secret in ("The vault", "forgery", KOR, "king is dead", "Come at dusk"):
        assert secret in seen(gm)
        assert secret not in seen(her)
    for _ in range(2):
        document.do(preparing.show_handout, 1)
        assert "Come at dusk" in seen(her)
        document.do(preparing.put_handout_away)
    assert "Come at dusk" not in seen(her)
    assert [each.text for each in document.file.entries()] == ["Come at dusk"]


@pytest.mark.parametrize(
    "stakes", [f"Warn {KOR}", "Delay them for the admiral.", "Save KOR’s ship", "so " * 80 + "Kor"]
)
def test_stakes_that_name_a_hidden_npc_wait_until_they_appear(document, stakes):
    both = ("Take the korma", stakes)
    document.do(preparing.edit_scene, 1, people=(MAKARAKAN,), stakes=both)
    document.do(preparing.start_scene, 1, Random(1))
    assert [each.stakes for each in lineups.suggested(document.campaign).sides] == [both[0], ""]
    document.do(preparing.unhide, ADMIRAL)
    assert lineups.likely_stakes(document.campaign) == both


def test_a_word_that_gives_nobody_away_is_no_name():
    people = [concealed(Character("Lord of the Deep", npc=True)), Character("Lord Morvax")]
    assert not names_someone_hidden("Win the ear of Lord Morvax", people)
    assert names_someone_hidden("Wake the Deep", people)
