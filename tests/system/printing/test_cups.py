"""From the preview, through the system's dialog and a real CUPS, to the pages that arrive."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialogButtonBox, QProgressBar, QTabWidget, QWidget

from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.storage.bundled import new_campaign
from tests.support.pdf_reading import Pdf
from tests.support.print_preview import preview, wait

NAMES = ["Ahab", "Bede", "Cato", "Dido", "Enid", "Finn"]
A4, LETTER = (595, 842), (612, 792)


@pytest.fixture
def player(cups, launch, campaign):
    """At the preview of six sheets, on A4."""
    cast = [replace(campaign.named("Oru Tal")[0], name=name) for name in NAMES]
    player = launch(cast_actions.add(new_campaign("Żółw 龍"), cast).campaign)
    preview(player)
    player.click("Paper: A4")
    player.click("Ink: Ink saver")
    return player


def control(player, name):
    widget = player.top.findChild(QWidget, name)
    if not widget.isVisible():
        tabs = player.top.findChild(QTabWidget, "tabs")
        index = next(n for n in range(tabs.count()) if tabs.widget(n).isAncestorOf(widget))
        bar = tabs.tabBar()
        QTest.mouseClick(bar, Qt.MouseButton.LeftButton, pos=bar.tabRect(index).center())
    assert widget.isVisible() and widget.isEnabled(), name
    return widget


def fill(player, **settings):
    """Ticks each control that is given True, and types into the others."""
    for name, value in settings.items():
        widget = control(player, name)
        if value is True:
            point = QPoint(8, widget.height() // 2)
            QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=point)
            assert widget.isChecked()
        elif hasattr(widget, "selectAll"):
            player.type(widget, value)
        else:
            QTest.keyClicks(widget, value)
            assert widget.currentText().startswith(value)


def answer(player, button="Ok"):
    buttons = player.visible(QDialogButtonBox)[0]
    player.click(buttons.button(QDialogButtonBox.StandardButton[button]))


def open_dialog(player):
    player.click("Print…")
    assert isinstance(player.top, QPrintDialog)
    player.click("&Options")


def send(player, **settings):
    open_dialog(player)
    fill(player, **settings)
    answer(player)
    wait(player)


def properties(player, button, **settings):
    """Returns the paper that Properties first showed."""
    shown = []

    def visit():
        # Held, or PySide would let go of its controls.
        dialog = player.top
        assert not isinstance(dialog, QPrintDialog)
        try:
            shown.append(control(player, "pageSizeCombo").currentText())
            fill(player, **settings)
        finally:
            answer(player, button)

    # Qt runs this dialog in a loop of its own.
    opener = control(player, "properties")
    opener.released.connect(lambda: QTimer.singleShot(0, visit))
    QTest.mouseClick(opener, Qt.MouseButton.LeftButton)
    player.settle()
    return shown[0]


def initials(pdf):
    texts = (pdf.text(page + 1) for page in range(len(pdf.pages)))
    return "".join(name[0] for text in texts for name in NAMES if name in text)


def paper(pdf):
    box = pdf.pages[0].mediabox
    return round(box.width), round(box.height)


def typed(pages):
    return {"pagesRadioButton": True, "pagesLineEdit": pages}


@pytest.mark.parametrize(
    ("settings", "pages"),
    [
        ({}, "ABCDEF"),
        ({"printRange": True, "from": "2", "to": "3"}, "BC"),
        (typed("2-3,6"), "BCF"),
        (typed("5-60"), "EF"),
        (typed("1-2") | {"reverse": True}, "BA"),
        ({"pageSetCombo": "Odd", "reverse": True}, "ECA"),
        ({"printRange": True, "from": "2", "to": "5", "pageSetCombo": "Odd"}, "CE"),
        (typed("2,4-6") | {"pageSetCombo": "Even"}, "BDF"),
        (typed("1-2") | {"copies": "2"}, "ABAB"),
    ],
)
def test_the_pages_that_are_asked_for_arrive(player, cups, settings, pages):
    send(player, **settings)
    (printout,) = cups.collect()
    assert initials(printout.pdf) == pages
    assert player.sees("In the queue for Europe")


@pytest.mark.parametrize(
    ("chosen", "queue", "size"), [("Letter", "Europe", LETTER), ("A4", "America", A4)]
)
def test_the_previews_paper_is_used_at_true_size(player, cups, chosen, queue, size):
    player.click(f"Paper: {chosen}")
    send(player, printers=queue, **typed("1"))
    (printout,) = cups.collect()
    assert paper(printout.pdf) == size and f"media={chosen}" in printout.options
    assert ("Ahab", 30) in printout.pdf.sizes


@pytest.mark.parametrize(
    ("button", "settings", "size"),
    [
        ("Ok", {}, LETTER),
        ("Ok", {"pageSizeCombo": "A4"}, A4),
        ("Cancel", {"pageSizeCombo": "A4"}, LETTER),
    ],
)
def test_properties_start_from_that_paper_and_can_change_it(player, cups, button, settings, size):
    player.click("Paper: Letter")
    open_dialog(player)
    assert "Letter" in properties(player, button, **settings)
    fill(player, **typed("1"))
    answer(player)
    wait(player)
    assert paper(cups.collect()[0].pdf) == size


@pytest.mark.parametrize("button", ["Cancel", "Close"])
def test_a_cancelled_job_prints_nothing(player, cups, button):
    open_dialog(player)
    progress = player.top.parent().findChild(QProgressBar)
    clicked = []

    def cancel(percent):
        if percent >= 35 and not clicked:
            clicked.append(percent)
            QTimer.singleShot(0, lambda: player.click(button))

    progress.valueChanged.connect(cancel)
    answer(player)
    wait(player)
    assert clicked and cups.collect() == []
    assert button == "Close" or player.sees("Nothing was printed")


@pytest.mark.parametrize(
    ("settings", "cause"),
    [(typed("50-60"), "the last is page 6"), ({"printers": "Closed"}, "not accepting jobs")],
)
def test_what_does_not_print_says_why(player, cups, settings, cause):
    send(player, **settings)
    assert player.sees(cause) and cups.collect() == []
    player.press("Escape")
    assert not player.sees("In the queue")


@pytest.mark.parametrize(
    ("subject", "settings", "sides"),
    [
        ("Deck", typed("1-4"), "two-sided-long-edge"),
        ("Deck", typed("1-2") | {"printers": "America"}, "two-sided-long-edge"),
        ("Deck", typed("1-2") | {"noDuplex": True}, "one-sided"),
        ("Deck", typed("1-4") | {"pageSetCombo": "Odd"}, "one-sided"),
        ("Character sheets", typed("1-2"), "one-sided"),
    ],
)
def test_only_a_cards_back_prints_behind_it(player, cups, subject, settings, sides):
    player.click(f"Pages: {subject}")
    send(player, **settings)
    (printout,) = cups.collect()
    assert f"sides={sides}" in printout.options
    assert ("DUPLEX=ON" in printout.commands) == (sides != "one-sided")


def test_printing_to_a_file_takes_the_range_and_spares_a_campaign(player, cups, tmp_path):
    path = tmp_path / "two.pdf"
    to_file = {"printers": "Print", "filename": str(path)}
    send(player, **to_file, **{"printRange": True, "from": "2", "to": "3"})
    assert initials(Pdf(path)) == "BC" and player.sees("Saved two.pdf")
    path.unlink()
    open_dialog(player)
    fill(player, **to_file)
    answer(player)
    path.write_bytes(before := (tmp_path / "campaign.mvm").read_bytes())
    wait(player)
    assert player.sees("is a campaign") and path.read_bytes() == before
    assert cups.collect() == []
