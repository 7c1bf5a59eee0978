import json
import os
import subprocess
import sys
from itertools import product
from types import SimpleNamespace

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from mvm_desktop.model.chronicle.entry import Kind
from mvm_desktop.ui import theme
from tests.support import accessibility_checks, screen_tour
from tests.support.contests import call_off, contest, faces, play_round
from tests.support.heart_campaigns import FRANK

every_part = pytest.mark.parametrize("part", screen_tour.PARTS, ids=lambda part: part.__name__)


@pytest.fixture
def faults(launch, campaign, tmp_path):
    def find(part, *checks, **preferences):
        stops = screen_tour.walk(part, launch, campaign, tmp_path, **preferences)
        found = [
            f"{name}: {fault}" for at, name in stops for check in checks for fault in check(at)
        ]
        return "\n".join(found)

    return find


@pytest.fixture
def heard(monkeypatch):
    """All that a screen reader is asked to say."""
    said = []
    listener = SimpleNamespace(
        updateAccessibility=lambda event: said.append(event.message()), isActive=lambda: False
    )
    monkeypatch.setattr("mvm_desktop.ui.widgets.speech.QAccessible", listener)
    return said


@every_part
def test_everything_is_still_named_legible_and_within_reach_of_the_keyboard(faults, part):
    checks = (
        accessibility_checks.moving,
        accessibility_checks.unnamed,
        accessibility_checks.clipped,
        accessibility_checks.overlapping,
        accessibility_checks.faint,
        accessibility_checks.keyboard,
    )
    found = faults(part, *checks, theme="dark", reduced_motion=True)
    assert not found, found


@every_part
def test_everything_fits_and_is_legible_on_parchment_with_larger_text(faults, part):
    found = faults(
        part,
        accessibility_checks.clipped,
        accessibility_checks.faint,
        theme="light",
        zoom=115,
    )
    assert not found, found


@every_part
def test_on_a_television_no_text_is_small_clipped_or_overlapping(faults, part):
    checks = (
        accessibility_checks.small_type,
        accessibility_checks.clipped,
        accessibility_checks.overlapping,
    )
    found = faults(part, *checks, size=(1920, 1080))
    assert not found, found


def test_on_a_television_what_play_depends_on_is_large(launch, campaign):
    player = launch(contest(campaign, ["Makarakan"], ["Ash-wing"]), size=(1920, 1080))
    play_round(player)
    for words in (
        "Open the gate",
        "Keep it shut",
        "Machines 6",
        "Last card",
        "Show Mak",
        "Round 1",
    ):
        texts = player.visible(QLabel) + player.visible(QAbstractButton)
        assert max(w.fontInfo().pixelSize() for w in texts if words in w.text()) >= 26


def test_without_reduced_motion_things_do_move(faults):
    assert "is animated" in faults(
        screen_tour.finales, accessibility_checks.moving, reduced_motion=False
    )


def test_the_whole_tour_at_this_scale(faults, qapp):
    if "QT_SCALE_FACTOR" not in os.environ:
        pytest.skip("Run by the next test, since a process has only one scale.")
    assert qapp.devicePixelRatio() == float(os.environ["QT_SCALE_FACTOR"])
    found = "".join(
        faults(part, accessibility_checks.clipped, zoom=115) for part in screen_tour.PARTS
    )
    assert not found, found


@pytest.mark.parametrize("scale", ["1.25", "1.5", "2"])
def test_everything_fits_on_a_scaled_screen(request, scale):
    test = f"{__file__}::test_the_whole_tour_at_this_scale"
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "--no-qt-log", "-p", "no:cacheprovider", test],
        env=os.environ | {"QT_SCALE_FACTOR": scale}, cwd=request.config.rootpath,
        capture_output=True, text=True,
    )  # fmt: skip
    assert "1 passed" in done.stdout and not done.returncode, done.stdout + done.stderr


@pytest.mark.parametrize("colours", [theme.DARK, theme.LIGHT], ids=["dark", "light"])
def test_every_ink_reads_on_every_ground(colours):
    inks = ("text", "muted", "gold", "aqua", "coral", "neon", "heartless")
    pairs = [*product(inks, ("bar", "window", "panel", "raised", "felt")), ("on_fill", "fill")]
    ratios = {
        pair: accessibility_checks.contrast(*(getattr(colours, each) for each in pair))
        for pair in pairs
    }
    assert {pair: ratio for pair, ratio in ratios.items() if ratio < 4.5} == {}
    assert accessibility_checks.contrast("black", "white") == pytest.approx(21)


@pytest.mark.parametrize("zoom", [100, 115])
@pytest.mark.parametrize("stakes", [False, True])
def test_a_short_verdict_leaves_room_for_its_buttons(launch, campaign, zoom, stakes):
    player = launch(campaign, at="table", zoom=zoom)
    for name in ("Makarakan", "Senneth"):
        player.type("Find a character", name)
        player.press("Return")
    player.type("Left side: stakes", "The gate" * stakes)
    player.click("Start the contest")
    call_off(player)
    assert player.sees("Next contest") and not list(accessibility_checks.clipped(player))


def test_a_rounds_result_and_the_ending_are_announced(launch, campaign, heard):
    hands = {"Makarakan": ["King of Cups"], "Senneth": ["2 of Swords"]}
    player = launch(contest(campaign, ["Makarakan"], ["Senneth"], hands))
    play_round(player)
    assert "King of Cups beats 2 of Swords" in heard[-1]
    assert not any("King of Cups" in each for each in heard[:-1])
    player.click("Concede for Senneth")
    player.press("Tab", "Return")
    assert player.context.store.document.file.entries(kinds=[Kind.ENDING])[0].title in heard[-1]


def test_a_die_is_announced(launch, campaign, heard):
    player = launch(campaign)
    player.context.navigation.go("heart", who=FRANK)
    player.settle()
    player.click("Our own die")
    player.click("Roll for Heartless")
    player.click("It shows 2")
    assert heard[-1] == "2: failure."


def test_a_card_turned_back_by_undo_loses_its_name(launch, campaign):
    hands = {"Makarakan": ["3 of Cups"], "Senneth": ["2 of Swords"]}
    player = launch(contest(campaign, ["Makarakan"], ["Senneth"], hands))

    def named():
        return any(
            "3 of Cups" in each.text(QAccessible.Text.Name)
            for each in accessibility_checks.spoken(player)
        )

    play_round(player)
    assert named()
    player.press("Ctrl+Z")
    player.click("Undo it")
    assert not named()


def test_a_long_verdict_can_be_read_by_keyboard(launch, campaign):
    hands = {
        screen_tour.long("Makarakan"): ["Knight of Cups"],
        screen_tour.long("Senneth"): ["The Tower"],
    }
    sides = ([name] for name in hands)
    player = launch(contest(screen_tour.lengthened(campaign), *sides, hands), zoom=115)
    play_round(player)
    player.tab_to("Text to scroll")
    player.press("PgDown")
    assert player.find("Text to scroll").verticalScrollBar().value() > 0


def test_arrow_keys_choose_among_chips(launch, campaign):
    player = launch(campaign, at="wizard")
    player.tab_to("Played by")
    player.press("Right")
    assert player.find("Played by: The GM").isChecked() and player.campaign.draft.npc


def test_the_view_settings_are_reached_by_keyboard(launch):
    player = launch()
    player.press("F10")
    player.qtbot.waitUntil(lambda: QApplication.activePopupWidget() is not None)
    player.press(*["Up"] * 4, "Right", *["Down"] * 3, "Return")
    assert player.context.settings.zoom == 115


def test_from_first_launch_to_the_chronicle_by_keyboard_alone(launch):
    player = launch()

    def press(*names):
        for name in names:
            player.tab_to(name)
            player.press("Return")

    press("Make a character", "Surprise me with it all", "Finish and print")
    player.press("Escape", "Escape")
    press("Ready-made…", "Add all")
    player.press("Ctrl+2")
    press("Start a scene…", "Start the scene", "Deal now", "Set up a contest", "The whole party")
    player.tab_to("Find a character")
    player.press("A", "S", "H", "-", "Return")
    press("Start the contest")
    assert not faces(player)
    for _ in range(300):
        if player.campaign.contest:
            player.press("Return")
    player.press("Ctrl+4")
    press("Roll for Heart")
    player.press("Return", "Ctrl+6")
    player.tab_to("A new note")
    player.press("O", "K")
    press("Add the note")
    entries = launch().context.store.document.file.entries()
    assert {Kind.SCENE, Kind.ROUND, Kind.ENDING, Kind.ROLL} <= {each.kind for each in entries}
    assert entries[-1].narration == "ok"


PLACED = """
import sys
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel
from mvm_desktop.ui import app
window = app.start(qt := QApplication(app.ARGUMENTS))
if sys.argv[1:]:
    window.showNormal()
    window.setGeometry(*map(int, sys.argv[1:]))
qt.processEvents()
print(*window.geometry().getRect())
window.close()
"""


def test_the_windows_size_and_place_are_remembered(tmp_path):
    screen = {"name": "Large", "x": 0, "y": 0, "width": 1920, "height": 1080}
    (tmp_path / "screens.json").write_text(json.dumps({"screens": [screen]}))

    def opened(*place):
        return subprocess.run(
            [sys.executable, "-c", PLACED, *place], cwd=tmp_path, capture_output=True, text=True,
            env=os.environ | {"QT_QPA_PLATFORM": "offscreen:configfile=screens.json"}, check=True,
        ).stdout.split()  # fmt: skip

    place = ["140", "90", "1500", "800"]
    assert opened() != place and opened(*place) == place and opened() == place


@pytest.mark.parametrize("colours", [theme.DARK, theme.LIGHT], ids=["dark", "light"])
def test_a_buttons_edge_stands_out_on_every_ground(colours):
    for ground in (colours.bar, colours.window, colours.panel, colours.felt):
        assert accessibility_checks.contrast(colours.edge, ground) >= 3


def test_the_checks_notice_small_and_overlapping_text(launch, campaign):
    player = launch(contest(campaign, ["Makarakan"], ["Senneth"]))
    left, right = player.screen.table.board.stakes
    left.move(right.pos())
    assert "overlaps" in "".join(accessibility_checks.overlapping(player))
    assert "pixels" in "".join(accessibility_checks.small_type(player))
