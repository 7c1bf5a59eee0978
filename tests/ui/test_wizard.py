import pytest
from msgspec.structs import replace
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QAbstractSlider, QApplication, QLineEdit, QScrollArea

from mvm_desktop.model.campaign import Change, Game
from mvm_desktop.model.chariot.ruleset.tables import Station
from mvm_desktop.model.creation.draft import Step
from mvm_desktop.storage.bundled import new_campaign, ready_made
from tests.support.clicks import click_at, click_heart, click_pip
from tests.support.player import name_of


@pytest.fixture
def player(launch):
    return launch(new_campaign("Ruta"), at="wizard")


def bare(character):
    return replace(character, id=0, face=None, portrait="", look=None)


def test_makarakan_is_built_exactly_by_clicks(player):
    player.type("Name", "Makarakan")
    player.click("Games: Chariot")
    for choice in ("Atlantean", "Noble", "Invincible Charioteer"):
        player.click("Next")
        player.click(choice)
    player.click("Next")
    for attribute, score in (("Animal", 3), ("Body", 4), ("City", 1), ("Psychic", 1)):
        click_pip(player, attribute, score)
    assert player.sees("All spent")
    player.click("Next")
    for card in ("Queen of Swords", "Knight of Cups", "King of Pentacles"):
        player.click(f"Court: {card}")
    player.click("Next")
    for suit, score in (("Cups", 2), ("Pentacles", 3), ("Swords", 4), ("Wands", 7)):
        click_pip(player, suit, score)
    player.click("Next")
    player.click("Next")
    player.click("Finish")
    assert bare(player.character("Makarakan")) == bare(ready_made()[0])
    assert (player.window.place, player.campaign.draft) == ("cast", None)


def test_frank_is_built_by_clicks_in_four_steps(launch):
    player = launch(new_campaign("Neon", [Game.MAIN_VOID_MAIN]))
    player.click("Make a character")
    player.type("Name", "Frank Mercado")
    player.click("Next")
    for number, trait in enumerate(("Rich executive", "Aggressive", "Senses weakness"), 1):
        player.type(f"Trait {number}", trait)
    player.type("Pandora", "Arrogance")
    click_heart(player, 6)
    player.click("Next")
    player.click("Next")
    player.click("Finish")
    frank = next(each for each in ready_made() if each.name == "Frank Mercado")
    assert bare(player.character(frank.name)) == bare(frank)


def test_a_station_added_under_a_draft_shows_in_the_wizard_and_on_the_character(player):
    def add_pilot(campaign):
        rules = campaign.ruleset
        cultures = tuple(replace(c, stations=(*c.stations, "Pilot")) for c in rules.cultures)
        stations = (*rules.stations, Station("Pilot", {"Machines": 2, "Wilds": 4}, "You fly."))
        rules = replace(rules, cultures=cultures, stations=stations)
        return Change(replace(campaign, ruleset=rules), "Add a Station")

    player.type("Name", "Ilmatu")
    player.click("Step: Station")
    player.context.do(add_pilot)
    player.settle()
    player.click("Pilot")
    player.click("Surprise me with it all")
    player.click("Finish")
    part = player.character("Ilmatu").chariot
    assert part.station == "Pilot" and part.attributes["Wilds"] >= 4
    assert player.find("Station").currentText() == "Pilot"
    assert not player.sees("Outside the creation budget")


def test_a_closed_station_says_why_and_going_back_says_what_was_set_aside(player):
    player.click("Step: Station")
    player.click("Mystic")
    player.click("Back")
    player.click("Muvian")
    assert player.sees("Mystic is set aside: it is closed to the Muvian Culture.")
    player.click("Next")
    player.click("Tribal")
    assert not player.find("Tribal").isChecked() and player.sees("Choose a Station")
    assert player.sees("Closed to the Muvian Culture. Open to Lemurian and Rmoahal.")


def test_dealt_courts_are_secret_until_turned_and_can_be_defined(player):
    player.click("Step: Relationships")
    player.click("Show: Sheet")
    player.click("Deal face down")
    first, second, third = player.campaign.draft.face_down
    names = [name_of(each) for each in player.visible() if not name_of(each).startswith("Court")]
    assert not player.find(f"Court: {first}").isChecked() and not player.sees(f"{first}: ")
    assert names.count(first.name) == 1, "only among the sixteen"
    player.click("Turn over card 2")
    player.type(f"{second}: name", "Arsake")
    player.click("Turn them all over")
    assert player.sees(f"{second}: Arsake") and player.sees(f"{third}: to be named in play")


def test_a_half_made_character_survives_a_restart_on_its_page(player, launch):
    player.type("Name", "Ilmatu")
    player.click("Step: Fate")
    player.click("Draw from the deck")
    player.click("Step: Heart")
    player.type("Pandora", "Half a thou")
    fate = player.campaign.draft.fate
    player = launch(at="wizard")
    assert player.find("Pandora").text() == "Half a thou"
    player.click("Show: Sheet")
    assert player.sees("Ilmatu") and player.sees(fate)


def test_undo_turns_to_the_page_that_it_changes(player):
    player.click("Step: Culture")
    player.click("Muvian")
    player.click("Step: Suits")
    player.click("Undo")
    assert player.screen.step is Step.CULTURE and not player.find("Muvian").isChecked()


def test_the_keyboard_alone_makes_a_character(player):
    def tab_to(name):
        for _ in range(40):
            if name_of(QApplication.focusWidget()).startswith(name):
                return
            player.press("Tab")
        pytest.fail(f"Tab never reaches {name}")

    player.press("X")
    tab_to("Face")
    player.press("Down", "Right", "Space", "Alt+Right")
    tab_to("Rmoahal")
    player.press("Return", "Alt+Right", "Alt+Right", "Alt+Right")
    tab_to("Wilds")
    player.press("4", "Return", "Right")
    tab_to("Surprise me with it all")
    player.press("Return", "Return")
    made = player.character("X")
    assert (made.face.name, made.chariot.culture) == ("Knight of Swords", "Rmoahal")
    assert made.chariot.attributes["Wilds"] >= 5


def test_a_dropped_picture_is_cropped_and_kept(player, tmp_path):
    picture = Image.new("RGB", (400, 100), "blue")
    picture.paste("red", (0, 0, 110, 100))
    picture.save(path := tmp_path / "me.PNG")
    player.drop(path, player.centre("Portrait"))
    assert player.fits()
    player.press("+", *["Left"] * 30)
    player.click("Use this")
    kept = QImage.fromData(
        player.context.store.document.file.portrait(player.campaign.draft.portrait)
    )
    assert kept.width() == kept.height() == 512 and kept.pixelColor(500, 256).red() > 240


def test_a_file_that_is_no_picture_is_refused(player, tmp_path):
    (path := tmp_path / "me.png").write_text("words")
    player.click("Portrait")
    player.choose_file(path)
    assert player.sees("is not a JPEG") and player.campaign.draft is None


def test_the_review_is_edited_in_place_within_the_budget(player):
    player.click("Surprise me with it all")
    player.type("Name", "Arsake")
    player.type("Trait 2", "Born rich")
    court = player.campaign.draft.relationships[0].card
    player.type(f"{court}: name", "Ilu")
    suits = player.campaign.draft.suits
    best, worst = max(suits, key=suits.get), min(reversed(suits), key=suits.get)
    score = player.find(worst, QAbstractSlider)
    place = player.centre(score)
    click_at(player, score, score.sign_centre(1).toPoint())
    assert player.campaign.draft.suits == suits
    giver = player.find(best, QAbstractSlider)
    click_at(player, giver, giver.sign_centre(-1).toPoint())
    assert player.sees("Spend 1 suit point") and player.centre(score) == place
    click_at(player, score, score.sign_centre(1).toPoint())
    player.click("Finish")
    one = player.character("Arsake")
    assert one.chariot.suits == {**suits, best: suits[best] - 1, worst: suits[worst] + 1}
    assert (one.heart.traits[1], one.relationships[0].name) == ("Born rich", "Ilu")


def test_the_review_keeps_a_half_made_npcs_relationships_covered(player):
    player.click("Played by: The GM")
    player.click("Surprise me with it all")
    player.type(f"{player.campaign.draft.relationships[0].card}: name", "The traitor")
    player.click("Cast")
    player.context.navigation.go("wizard")
    player.click("Step: Review")
    assert player.sees("Covered with the notes")
    assert not any("traitor" in each.text() for each in player.visible(QLineEdit))


def test_finishing_can_go_straight_to_a_contest(launch, campaign):
    player = launch(campaign, at="wizard")
    went = []
    player.context.navigation.going.connect(lambda *where: went.append(where))
    player.click("Surprise me with it all")
    player.click("Finish and start a contest")
    assert went[0] == ("table", {"challenger": campaign.characters_made + 1})


def test_finishing_can_go_straight_to_the_print_preview(player):
    player.click("Surprise me with it all")
    player.click("Finish and print…")
    assert len(player.campaign.characters) == 1 and "Print" in player.top.windowTitle()


def test_the_largest_tables_scroll_rather_than_grow_the_window(launch):
    campaign = new_campaign("Ruta")
    rules, long = campaign.ruleset, "W" * 60
    more = {
        table: (*rows, *(replace(rows[0], name=f"{long}{n}") for n in range(20)))
        for table in ("cultures", "stations", "fates")
        for rows in [getattr(rules, table)]
    }
    rules = replace(rules, relationships=16, suit_most=40, suit_points=99, extra_cap=30, **more)
    player = launch(replace(campaign, ruleset=rules), at="wizard")
    player.click("Surprise me with it all")
    for step in Step:
        player.click(f"Step: {step}")
        areas = player.visible(QScrollArea)
        assert player.fits() and all(a.widget().width() <= a.viewport().width() for a in areas)
    player.click("Step: Fate")
    player.click(f"{long}19")
    assert player.campaign.draft.fate == f"{long}19"


@pytest.mark.parametrize("larger", [False, True])
def test_every_page_fits_and_names_its_controls(launch, larger):
    player = launch(new_campaign("Ruta"), at="wizard", zoom=115 if larger else 100)
    player.type("Name", "W" * 60)
    for _ in range(2):
        for step in Step:
            player.click(f"Step: {step}")
            assert player.fits(), step
            for area in player.visible(QScrollArea):
                assert area.widget().width() <= area.viewport().width(), step
                scrolls = area.verticalScrollBar().maximum()
                assert larger or step is Step.REVIEW or not scrolls, step
            stops = [w for w in player.visible() if w.focusPolicy() != Qt.FocusPolicy.NoFocus]
            assert all(map(name_of, stops)), step
        player.click("Surprise me with it all")


def test_half_typed_text_reaches_the_file_with_no_help_from_closing(launch, campaign, tmp_path):
    player = launch(campaign, at="wizard")
    player.click("Played by: The GM")
    player.type("Name", "Arsa")
    player.qtbot.waitUntil(lambda: player.campaign.draft.name == "Arsa")
    # The file as a kill would leave it.
    (left := tmp_path / "left.mvm").write_bytes(player.context.store.document.path.read_bytes())
    player.context.store.open(left)
    assert (player.campaign.draft.name, player.campaign.draft.npc) == ("Arsa", True)
