from io import BytesIO

import pytest
from msgspec.structs import replace
from PIL import Image
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QPlainTextEdit, QScrollArea

from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.character import Character
from mvm_desktop.storage import character_file
from mvm_desktop.ui.cast import importing
from mvm_desktop.ui.widgets.pictures import Portrait

EEL = "Eel\nCards 3; Power 2\nSuits: Cups 1, Pentacles 2, Swords 5, Wands 1\n"
FRANK = "Frank Mercado\nHeart: 2\n"
SECRET = "date of the flood"


def test_a_clean_drop_makes_a_campaign_and_is_one_undo_step(launch):
    player = launch()
    player.drop(f"{EEL}\n{FRANK}")
    assert player.sees("Cards 3; Power 2") and not player.campaign.characters
    player.click("Import")
    assert player.top is player.window and player.window.place == "cast"
    assert [each.name for each in player.campaign.characters.values()] == ["Eel", "Frank Mercado"]
    player.click("Undo")
    assert not player.campaign.characters


def test_the_review_shows_two_characters_whole(launch):
    player = launch()
    player.drop(f"{EEL}\n{FRANK}Traits: Rich\nPandora: Pride\n")
    assert player.top.findChild(QScrollArea).verticalScrollBar().maximum() == 0


def test_a_drop_that_is_no_stat_block_makes_no_campaign(launch):
    player = launch()
    player.drop("Milk, eggs")
    assert player.sees("there is no stat block") and not player.context.store.has_campaign


def test_the_review_settles_namesakes_and_keeps_odd_lines(launch, campaign):
    player = launch(campaign)
    player.drop(f"Our foes\n\n{EEL}Bite: nasty\n\n{FRANK}\n{EEL.replace('Eel', 'Ash-wing')}")
    assert "nasty" not in player.find("Lines not understood").toPlainText()
    player.click("Show what is the GM’s")
    assert player.find("Lines not understood").toPlainText() == (
        "Line 1:  Our foes\nLine 6:  Bite: nasty"
    )
    assert player.campaign == campaign and player.fits()
    player.click("Every namesake: Skip")
    player.click("Frank Mercado: Replace")
    assert player.sees("Heart: 6 → 2")
    player.click("Import")
    frank, was = player.character("Frank Mercado"), campaign.named("Frank Mercado")[0]
    assert (frank.id, frank.face, frank.heart.heart) == (was.id, was.face, 2)
    assert player.character("Eel").notes == "Bite: nasty"
    assert len(player.campaign.characters) == len(campaign.characters) + 1
    player.click("Undo")
    assert player.campaign == campaign


def test_a_namesake_is_kept_beside_the_first_unless_told(launch, campaign, tmp_path):
    (path := tmp_path / "frank.txt").write_text(FRANK)
    player = launch(campaign)
    player.press("Ctrl+I")
    player.choose_file(path)
    player.press("Return")
    hearts = [player.character(name).heart.heart for name in ("Frank Mercado", "Frank Mercado 2")]
    assert hearts == [6, 2]


def test_a_refused_replacement_leaves_the_review_open(launch, campaign):
    campaign = cast_actions.add(campaign, [Character("Frank Mercado")]).campaign
    player = launch(campaign)
    player.drop(FRANK)
    player.click("Frank Mercado: Replace")
    player.click("Import")
    assert player.sees("More than one is called") and player.campaign == campaign


def test_a_long_review_fits(launch, campaign):
    names = [f"{'Wide ' * 11}W{number}" for number in range(40)]
    player = launch(cast_actions.add(campaign, list(map(Character, names))).campaign, zoom=115)
    player.drop("\n".join(f"{name}\nHeart: 3\nGear: {'rope ' * 99}\n" for name in names))
    assert player.sees("40 lines not understood") and player.fits()
    player.press("Escape")
    player.drop("\n".join(f"{name}\nHeart: 3\nGear: rope\nNotes: Tall\n" for name in names))
    player.click("Import")
    assert player.sees("Say whether") and player.fits()


def test_those_beyond_the_rows_are_listed_with_their_secrets_covered(launch, campaign):
    player = launch(campaign)
    player.drop("\n".join(f"{EEL.replace('Eel', f'Eel {n}')}Notes: {SECRET}\n" for n in range(40)))
    others = player.find("The others")
    player.qtbot.waitUntil(lambda: "Eel 39 (NPC)" in others.toPlainText())
    assert SECRET not in others.toPlainText()
    player.click("Show what is the GM’s")
    player.qtbot.waitUntil(lambda: others.toPlainText().count(SECRET) == 10)
    player.click("Show what is the GM’s")
    assert SECRET not in others.toPlainText()


def test_copy_leaves_out_npcs_notes_and_paste_reads_it(launch, campaign):
    player = launch(campaign)
    admiral = player.character("Admiral Thessaly Kor")
    player.context.navigation.go("cast", who=admiral.id)
    player.settle()
    player.click("Copy as text")
    assert SECRET in admiral.notes and SECRET not in QGuiApplication.clipboard().text()
    importing.paste(player.context, player.window)
    player.settle()
    player.click("Import")
    twin = player.character("Admiral Thessaly Kor 2")
    assert (twin.chariot, twin.npc, twin.notes) == (admiral.chariot, True, "")


def test_export_writes_either_form_with_notes_only_if_chosen(launch, campaign, tmp_path):
    player = launch(campaign, zoom=115)

    def export(name, *choices):
        player.click("Export…")
        assert player.fits() and SECRET not in player.find("Preview").toPlainText()
        for each in (*choices, "Save…"):
            player.click(each)
        player.choose_file(tmp_path / name)
        assert player.top is player.window
        return (tmp_path / name).read_text("utf-8")

    assert SECRET not in export("a.txt") + export("a.json", "Character file")
    assert SECRET in export("b.txt", "Include NPCs’ notes")
    export("b.json", "Character file", "Include NPCs’ notes")
    player.press("Ctrl+N", "Return")
    player.drop(tmp_path / "b.json")
    assert not player.sees(SECRET)
    player.click("Import")
    assert player.campaign.name != campaign.name
    file = player.context.store.document.file
    for new, old in zip(player.campaign.cast, campaign.cast, strict=True):
        assert replace(new, portrait=old.portrait) == old
        assert file.portrait(new.portrait) == file.portrait(old.portrait) != b""


def test_a_stat_block_pasted_into_the_search_is_imported(launch, campaign):
    player = launch(campaign, at="cast")
    (search := player.find("Search the cast")).setFocus()
    for text in ("Oru", EEL):
        QGuiApplication.clipboard().setText(text)
        player.press("Ctrl+V")
    player.click("Import")
    assert player.campaign.named("Eel") and "Eel" not in search.text()


def test_the_review_asks_the_role_of_someone_with_notes_and_covers_them_until_then(
    launch, campaign
):
    player = launch(campaign)
    player.drop("Ann\nHeart: 3\nNotes: A traitor\n\nBo\nHeart: 4\nNotes: A cook\n")
    player.click("Import")
    assert player.sees("Say whether Ann is") and player.campaign == campaign
    assert not player.sees("A traitor") and not player.sees("A cook")
    player.click("Everyone with notes: NPC")
    player.click("Bo: Player character")
    assert player.sees("A cook") and not player.sees("A traitor") and player.fits()
    player.click("Import")
    assert (player.character("Ann").npc, player.character("Bo").npc) == (True, False)


def test_the_review_shows_the_portraits_that_come_in_a_file(launch, tmp_path):
    Image.new("RGB", (300, 520), "lime").save(picture := BytesIO(), "JPEG")
    newcomer = Character(name="Eel", portrait="p")
    (path := tmp_path / "eel.json").write_bytes(
        character_file.write_characters([newcomer], lambda _: picture.getvalue())
    )
    (player := launch()).drop(path)
    (shown,) = player.visible(Portrait)
    red, green, blue, _ = shown.grab().toImage().pixelColor(8, shown.height() // 2).getRgb()
    assert green > 200 and max(red, blue) < 60


@pytest.mark.parametrize("others", [0, 1, 31])
def test_a_hidden_npc_is_not_named_while_being_imported(launch, campaign, others):
    player = launch(campaign)
    eels = "".join(f"{EEL.replace('Eel', f'Eel {n}')}\n" for n in range(others))
    player.drop(f"{eels}The Widow (hidden)\nTraits: Veiled\nHeart: 2")

    def in_view():
        boxes = [each.toPlainText() for each in player.visible(QPlainTextEdit)]
        text = " ".join([player.top.windowTitle(), *boxes])
        return {each for each in ("Widow", "Veiled", "Eel 30") if each in text or player.sees(each)}

    public = {"Eel 30"} if others > 30 else set()
    player.qtbot.waitUntil(lambda: in_view() == public)
    assert player.sees("Covered: 1 hidden NPC")
    player.click("Show what is the GM’s")
    player.qtbot.waitUntil(lambda: in_view() == {"Widow", "Veiled", *public})
    player.click("Import")
    assert any(each.hidden for each in player.campaign.characters.values())
    assert not player.sees("Widow")
    player.click("Undo")
    assert player.campaign == campaign and not player.sees("Widow")
