import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from mvm_desktop.model.campaign import Game
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.character import Character
from mvm_desktop.model.creation import actions as creation_actions
from mvm_desktop.model.look import Look
from mvm_desktop.portraits.catalogue import GROUPS, SECTIONS
from mvm_desktop.portraits.drawing import finished_picture
from mvm_desktop.portraits.service import shared_service
from mvm_desktop.sheets.subjects import Subject
from mvm_desktop.storage.bundled import new_campaign
from mvm_desktop.ui.studio.card import LiveCard
from mvm_desktop.ui.studio.studio import Studio

PATIENCE = 30_000


def click_item(player, view, row):
    view.scrollToItem(view.item(row))
    place = view.visualItemRect(view.item(row)).center()
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=place)
    player.settle()


def open_group(player, field):
    (studio,) = player.visible(Studio)
    if GROUPS[field] not in studio.groups.groups:
        section = next(name for name, groups in SECTIONS.items() if GROUPS[field] in groups)
        player.click(f"Section: {section}")
    click_item(player, studio.groups, studio.groups.groups.index(GROUPS[field]))
    return studio


def pick(player, field, key):
    keys = [part.key for part in GROUPS[field].parts]
    click_item(player, open_group(player, field).thumbnails, keys.index(key))


def on_card(player):
    (card,) = player.visible(LiveCard)
    player.qtbot.waitUntil(lambda: card.up_to_date, timeout=PATIENCE)
    return card.shown


def has_its_picture(player, one):
    return player.context.store.records.portrait(one.portrait) == finished_picture(one.look)


@pytest.fixture
def wizard(launch):
    return launch(new_campaign("Ruta"), at="wizard")


def at_sheet(launch, one):
    player = launch(one and cast_actions.add(new_campaign("Ruta"), [one]).campaign)
    player.context.navigation.go("cast", who=1)
    player.settle()
    return player


def test_the_wizard_draws_the_choices_and_leaves_the_players_own(wizard):
    wizard.click("Step: Culture")
    wizard.click("Rmoahal")
    blues = {part.key for part in GROUPS["skin"].parts if "Rmoahal" in part.suggested_by}
    assert on_card(wizard).skin in blues
    wizard.click("Step: Portrait")
    pick(wizard, "outfit", "robe")
    open_group(wizard, "skin")
    wizard.type("Colour code", "12AB34")
    wizard.click("Shuffle the rest")
    wizard.click("Step: Station")
    wizard.click("Tribal")
    wizard.click("Surprise me with it all")
    seen = on_card(wizard)
    wizard.click("Finish")
    (made,) = wizard.campaign.cast
    assert (made.look.outfit, made.look.skin) == ("robe", "#12ab34")
    assert replace(made.look, chosen=()) == seen and has_its_picture(wizard, made)


def test_a_half_made_look_survives_a_restart_and_undo_turns_to_it(wizard, launch):
    wizard.click("Step: Portrait")
    wizard.click("Shuffle all")
    pick(wizard, "hair", "bun")
    before = on_card(wizard)
    player = launch(at="wizard")
    assert on_card(player) == before
    pick(player, "hair", "bald")
    player.click("Step: Name")
    player.click("Undo")
    assert player.visible(Studio) and on_card(player) == before


def test_a_court_card_or_a_photo_takes_the_place_of_the_look(wizard):
    wizard.click("Step: Portrait")
    pick(wizard, "hair", "bun")
    wizard.click("Step: Name")
    wizard.click("Face: Queen of Cups")
    wizard.click("Surprise me with it all")
    wizard.click("Finish")
    (made,) = wizard.campaign.cast
    assert (made.look, made.portrait, made.face.name) == (None, "", "Queen of Cups")


def test_nobody_is_finished_without_their_picture(launch, monkeypatch):
    player = launch(new_campaign("Neon", [Game.MAIN_VOID_MAIN]), at="wizard")
    shared_service().stop()
    with monkeypatch.context() as patch:
        patch.setattr("sys.executable", "/no/such/program")
        player.click("Surprise me with it all")
        player.click("Finish")
        assert not player.campaign.cast and player.sees("could not be drawn")
    player.click("Finish")
    assert has_its_picture(player, player.campaign.cast[0])


def test_an_unknown_part_in_the_wizard_is_named_and_can_be_replaced(wizard):
    wizard.click("Surprise me with it all")
    wizard.context.do(creation_actions.set_look, Look().choose("head_marks", ("antlers",)))
    wizard.click("Finish")
    assert not wizard.campaign.cast and wizard.sees("has no “antlers”")
    wizard.click("Step: Portrait")
    pick(wizard, "head_marks", "scar")
    wizard.click("Next")
    wizard.click("Finish")
    assert wizard.campaign.cast[0].look.head_marks == ("scar",)


def test_one_click_draws_someone_and_removing_the_picture_clears_the_look(launch):
    player = at_sheet(launch, Character("Ferryman", npc=True))
    player.click("Draw a picture")
    assert has_its_picture(player, player.character("Ferryman"))
    player.click("Remove picture")
    assert player.character("Ferryman") == Character("Ferryman", 1, npc=True)


def test_the_studio_on_a_sheet_undoes_survives_a_restart_and_saves_as_one_step(launch):
    player = at_sheet(launch, Character("Arsake"))
    player.click("Change the look…")
    assert player.fits()
    pick(player, "hair", "bun")
    player.click("Shuffle Hair")
    assert player.top.look.hair != "bun"
    player.press("Ctrl+Z")
    half_made = player.top.look
    assert half_made.hair == "bun" and player.character("Arsake").look is None
    player = at_sheet(launch, None)
    player.click("Change the look…")
    player.click("Keep this look")
    one = player.character("Arsake")
    assert one.look == half_made and has_its_picture(player, one)
    player.click("Undo")
    assert player.character("Arsake") == Character("Arsake", 1)


def test_the_keyboard_alone_chooses_a_part_and_mixes_a_colour(launch):
    player = at_sheet(launch, Character("Arsake", look=Look()))
    player.click("Change the look…")
    player.tab_to("Lightness")
    player.press("End")
    player.tab_to("What to change")
    player.press("Down")
    second = SECTIONS["Head"][1]
    player.tab_to(f"Choices of {second.name}")
    player.press("Home", "Return")
    assert player.top.look == Look().choose("skin", "#ffffff").choose(
        second.field, second.parts[0].key
    )
    thumbnails = player.top.studio.thumbnails
    assert thumbnails.item(0).checkState() is Qt.CheckState.Checked
    player.qtbot.waitUntil(lambda: len(thumbnails.pictures) == len(second.parts), timeout=PATIENCE)


def test_an_untouched_look_keeps_its_picture_and_an_unknown_part_is_named(launch):
    one = Character("Arsake", portrait="ready-made:senneth", look=Look(hair="serpents"))
    player = at_sheet(launch, one)
    player.click("Change the look…")
    assert player.sees("has no “serpents”")
    player.click("Keep this look")
    assert player.character("Arsake") == replace(one, id=1)
    player.click("Change the look…")
    pick(player, "mouth", "smile")
    player.click("Keep this look")
    assert player.top is not player.window and player.character("Arsake") == replace(one, id=1)


def test_a_card_is_saved_as_a_png_and_offered_for_printing(launch, tmp_path):
    player = at_sheet(launch, Character("Арсака 李", portrait="ready-made:flat-tooth"))
    player.click("Save card…")
    player.choose_file(tmp_path / "card.png")
    assert QImage(str(tmp_path / "card.png")).size().toTuple() == (1050, 1800)
    player.click("Print card…")
    assert player.find(f"Pages: {Subject.OWN_CARDS}").isChecked()


def test_a_culture_of_the_groups_own_is_given_a_look_that_the_wizard_suggests(launch):
    player = launch(new_campaign("Ruta"), at="tables")
    player.click("Add a Culture")
    player.click("Look and emblem…")
    pick(player, "hair", "bald")
    pick(player, "emblem", "moon")
    player.click("Keep this look")
    row = player.campaign.ruleset.cultures[-1]
    assert (row.look, row.emblem) == ({"hair": "bald"}, "moon")
    player.context.navigation.go("wizard")
    player.click("Step: Culture")
    player.click(row.name)
    assert (on_card(player).hair, on_card(player).emblem) == ("bald", "moon")


def test_a_character_goes_back_through_the_wizard_from_their_sheet(launch, campaign):
    player = launch(campaign)
    before = player.character("Makarakan")
    player.context.navigation.go("cast", who=before.id)
    player.click("Back through the wizard")
    player.click("Step: Fate")
    player.click("Judge")
    player.click("Step: Attributes")
    player.click("Surprise me")
    player.click("Step: Review")
    player.click("Finish")
    after = player.character("Makarakan")
    assert replace(after, chariot=None) == replace(before, chariot=None)
    assert (after.chariot.fate, after.relationships) == ("Judge", before.relationships)


def test_each_button_of_chance_says_how_much_it_changes(wizard):
    wizard.click("Step: Portrait")
    for name, words in (
        ("Shuffle the rest", "not locked"),
        ("Shuffle all", "even those that are locked"),
        ("Surprise me", "this step only"),
        ("Surprise me with it all", "every step"),
    ):
        assert words in wizard.find(name).toolTip()
    wizard.click("Step: Review")
    assert "every step" in wizard.find("Surprise me").toolTip()
