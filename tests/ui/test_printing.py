import pytest
from msgspec.structs import replace
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QAbstractButton, QProgressBar

from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.chronicle.entry import Entry, Kind
from mvm_desktop.sheets.subjects import Subject
from mvm_desktop.storage.bundled import new_campaign
from mvm_desktop.ui.printing import commands
from mvm_desktop.ui.printing.pages import Pages
from tests.support.pdf_reading import Pdf
from tests.support.player import name_of
from tests.support.print_preview import preview, wait


def save(player, path):
    player.click("Save as PDF…")
    player.choose_file(path)
    wait(player)
    return Pdf(path)


@pytest.mark.parametrize(
    ("screen", "subject"),
    [
        ("cast", Subject.SHEETS),
        ("setting", Subject.QUICKSHEET),
        ("rules", Subject.RULES),
        ("chronicle", Subject.CHRONICLE),
        ("deck", Subject.DECK),
    ],
)
def test_ctrl_p_previews_what_is_in_view(launch, campaign, screen, subject):
    player = launch(campaign, at=screen)
    player.press("Ctrl+P")
    assert player.find(f"Pages: {subject}").isChecked()
    player.press("Escape")
    assert player.top is player.window


def test_with_nobody_it_offers_blank_sheets(launch):
    player = launch(new_campaign("Empty"), at="cast")
    player.press("Ctrl+P")
    assert player.find("Pages: Blank sheets").isChecked()
    player.click("Pages: NPC cards")
    assert player.sees("Nothing to print yet") and not player.find("Print…").isEnabled()
    player.click("Print blank sheets")
    wait(player)
    assert player.sees("of 3")


def test_the_choices_reach_the_pdf(launch, campaign, tmp_path):
    player = launch(campaign)
    preview(player, "Admiral Thessaly Kor")
    for choice in ("Paper: Letter", "Ink: Ink saver", "Fillable PDF", "NPCs’ notes"):
        player.click(choice)
    pdf = save(player, tmp_path / "Żółć 龍 🐉.pdf")
    assert player.sees("Saved Żółć 龍 🐉.pdf")
    assert (len(pdf.pages), pdf.pages[0].mediabox.width) == (1, 612)
    assert "flood" in pdf.fields()["Notes"]["/V"]
    assert len(set(pdf.picture().getpixel((300, 60)))) == 1
    player.click("Who: The whole cast")
    assert len(save(player, tmp_path / "all.pdf").bookmarks) == len(campaign.characters)


def test_both_themes_print_the_same_page(launch, campaign, tmp_path):
    pages = []
    for theme, larger in (("dark", False), ("light", True)):
        player = launch(campaign, theme=theme, zoom=115 if larger else 100)
        preview(player, "Oru Tal")
        pages.append(save(player, tmp_path / f"{theme}.pdf").picture())
    assert pages[0].tobytes() == pages[1].tobytes()
    assert pages[0].getpixel((5, 5)) == (255, 255, 255)


def test_print_opens_the_systems_dialog(launch, campaign, tmp_path):
    player = launch(campaign)
    preview(player, "Oru Tal")
    player.click("Print…")
    assert isinstance(player.top, QPrintDialog)
    player.top.printer().setOutputFileName(str(path := tmp_path / "spool.pdf"))
    player.top.done(QPrintDialog.DialogCode.Accepted)
    player.settle()
    wait(player)
    assert "Oru Tal" in Pdf(path).text() and player.sees("Saved spool.pdf")


def test_a_long_job_shows_progress_and_can_be_cancelled(launch, campaign, tmp_path):
    crowd = [replace(campaign.characters[2], name=f"Hero {n}") for n in range(200)]
    player = launch(cast_actions.add(campaign, crowd).campaign)
    preview(player)
    laid_out = len(player.top.job.pages)
    assert laid_out < 100 and player.sees(f"of {laid_out}+")
    player.find("Pages", Pages).setFocus()
    player.press("End")
    wait(player)
    assert len(player.top.job.pages) > laid_out
    player.click("Save as PDF…")
    player.choose_file(path := tmp_path / "crowd.pdf")
    player.qtbot.waitUntil(
        lambda: player.find("Progress", QProgressBar).value() > 0, timeout=60_000
    )
    player.click("Cancel")
    assert player.sees("Nothing was saved") and not player.top.busy and not path.exists()


def test_a_failed_export_says_why(launch, campaign, tmp_path):
    player = launch(campaign)
    preview(player, "Oru Tal")
    player.click("Save as PDF…")
    (folder := tmp_path / "gone").mkdir()
    player.choose_file(folder / "sheet.pdf")
    folder.rmdir()
    wait(player)
    assert player.sees("sheet.pdf cannot be written")


def test_the_chronicle_prints_the_entries_that_are_shown(launch, campaign, tmp_path):
    player = launch(campaign)
    entry = Entry(Kind.NOTE, "A note", narration="It rained \U0010fffd")
    commands.preview(player.context, player.window, Subject.CHRONICLE, entries=[entry])
    wait(player)
    assert player.sees("U+10FFFD")
    assert "It rained" in save(player, tmp_path / "story.pdf").text()


def test_it_fits_is_named_and_pages_by_keyboard(launch, campaign):
    long = campaign.with_characters(replace(campaign.characters[1], name="W" * 60))
    player = launch(long, zoom=115)
    preview(player, "W" * 60)
    assert player.fits() and all(map(name_of, player.visible(QAbstractButton)))
    player.click("Who: The whole cast")
    wait(player)
    player.click("Zoom in")
    assert player.sees("Page 1 of 9")
    player.find("Pages", Pages).setFocus()
    player.press("Right")
    assert player.sees("Page 2 of 9")
    player.press("End")
    assert player.sees("Page 9 of 9")


def test_asking_for_npcs_notes_lasts_for_one_preview(launch, campaign, tmp_path):
    player = launch(campaign)
    preview(player, "Admiral Thessaly Kor")
    player.click("NPCs’ notes")
    assert "flood" in save(player, tmp_path / "gm.pdf").text()
    player.click("Close")
    preview(player, "Admiral Thessaly Kor")
    assert "flood" not in save(player, tmp_path / "players.pdf").text()
