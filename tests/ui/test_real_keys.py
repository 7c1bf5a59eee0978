"""Held keys, other keyboard layouts and other desktops' fonts, on a real X server."""

import subprocess

import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QApplication, QMenu, QPushButton

from mvm_desktop.sheets.fonts import TEXT_FACE
from mvm_desktop.ui.widgets.dialogs import confirm
from tests.support.contests import contest, hand
from tests.support.heart_campaigns import FRANK, MAKARAKAN, having
from tests.support.real_keys import hold, needs_real_keys, on_x11, wait, xdotool

pytestmark = needs_real_keys
# X11 key codes, which name a key by its place.
H, O_KEY, Z, TWO, SIX, CONTROL = "43", "32", "52", "11", "15", "37"
FRENCH_Z = "25"


class Presses(QObject):
    """The keys that reach any widget."""

    def __init__(self):
        super().__init__()
        self.keys = []
        QApplication.instance().installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.KeyPress and watched is QApplication.focusWidget():
            self.keys.append(event.key())
        return False


def at_the_table(player, key):
    before = player.campaign
    presses = Presses()
    hold(player, key)
    assert len(presses.keys) == 1 and player.campaign.contest.rounds == before.contest.rounds


def in_a_dialog(player, key):
    answers = []

    def ask():
        confirm(player.window, "Sure?", "", "Yes", lambda: (answers.append(1), ask()))
        wait(0.1)
        player.find("Yes").setFocus()

    ask()
    hold(player, key)
    assert answers == [1]


def in_the_wizard(player, key):
    player.context.navigation.go("wizard")
    player.find("Next").setFocus()
    presses = Presses()
    hold(player, key)
    assert len(presses.keys) == 1
    assert player.screen.step == "Culture" and player.campaign.draft is None


def at_a_heart_roll(player, key):
    player.context.navigation.go("heart", who=FRANK)
    player.settle()
    player.find("Roll for Heartless").setFocus()
    changes = []
    player.context.store.changed.connect(lambda: changes.append(1))
    presses = Presses()
    hold(player, key)
    assert changes == [1] and len(presses.keys) == 1


def in_a_list(player, key):
    player.context.navigation.go("cast", who=MAKARAKAN)
    player.find("Culture").setFocus()
    presses = Presses()
    hold(player, key, 1.5)
    assert QApplication.activePopupWidget() and len(presses.keys) == 1


@pytest.mark.parametrize(
    ("scenario", "key"),
    [
        (at_the_table, "Return"),
        (at_the_table, "space"),
        (in_a_dialog, "Return"),
        (in_the_wizard, "Return"),
        (at_a_heart_roll, "space"),
        (in_a_list, "space"),
    ],
)
def test_a_held_key_takes_one_step(campaign, tmp_path, scenario, key):
    campaign = having(campaign, heart=5, plot_points=3)
    if scenario is at_the_table:
        campaign = contest(campaign, ["Makarakan"], ["Senneth"])
    on_x11(scenario, campaign, tmp_path, key)


def in_notes(player):
    player.context.navigation.go("cast", who=MAKARAKAN)
    player.type(notes := player.find("Notes"), "")
    for key in ("space", "Return"):
        hold(player, key, 1)
    text = notes.toPlainText()
    assert text.count(" ") > 3 and text.count("\n") > 3
    hold(player, "Left", 1)
    assert notes.textCursor().position() < len(text) - 3


def test_text_and_arrows_still_repeat(campaign, tmp_path):
    on_x11(in_notes, campaign, tmp_path)


def with_layout(player, layout, typed):
    # A first key makes xdotool's keyboard the server's own.
    xdotool(player, "key", "Shift_L")
    subprocess.run(["setxkbmap", layout], check=True)
    player.context.navigation.go("cast", who=MAKARAKAN)
    player.type(notes := player.find("Notes"), "")
    presses = Presses()
    z_key = FRENCH_Z if layout == "fr" else Z
    xdotool(player, "key", H, O_KEY, z_key)
    assert presses.keys == [Qt.Key.Key_H, Qt.Key.Key_O, Qt.Key.Key_Z]
    assert notes.toPlainText() == typed
    for digit, place in ((TWO, "scene"), (SIX, "chronicle")):
        xdotool(player, "keydown", CONTROL, "key", digit, "keyup", CONTROL)
        assert player.window.place == place
    xdotool(player, "keydown", CONTROL, "key", z_key, "keyup", CONTROL)
    assert player.character("Makarakan").notes != typed


@pytest.mark.parametrize(("layout", "typed"), [("ru,us", "рщя"), ("fr", "hoz")])
def test_shortcuts_work_in_any_layout(campaign, tmp_path, layout, typed):
    on_x11(with_layout, campaign, tmp_path, layout, typed)


def at_the_table_with_layout(player, layout):
    xdotool(player, "key", "Shift_L")
    subprocess.run(["setxkbmap", layout], check=True)
    xdotool(player, "key", "Return")
    assert not player.sees("Win ")
    xdotool(player, "key", H)
    assert player.find("Hold for").isChecked()
    xdotool(player, "key", O_KEY)
    assert player.sees("Win ")
    xdotool(player, "key", FRENCH_Z if layout == "fr" else Z)
    assert player.top.windowTitle() in hand(player, 0)


@pytest.mark.parametrize("layout", ["ru,us", "fr"])
def test_the_tables_letters_work_in_any_layout(campaign, tmp_path, layout):
    campaign = contest(campaign, ["Makarakan"], ["Senneth"], holding="freely")
    on_x11(at_the_table_with_layout, campaign, tmp_path, layout)


def fonts(player):
    for larger, pixels in ((False, 16), (True, 18)):
        player.context.store.preferences.configure(zoom=115 if larger else 100)
        player.settle()
        player.click("Menu")
        for widget in (player.find("Undo", QPushButton), *player.visible(QMenu)):
            assert (widget.font().family(), widget.font().pixelSize()) == (TEXT_FACE, pixels)
        QApplication.activePopupWidget().close()


@pytest.mark.parametrize("desktop", ["XFCE", "KDE"])
def test_buttons_and_menus_have_our_font(campaign, tmp_path, desktop):
    on_x11(fonts, campaign, tmp_path, XDG_CURRENT_DESKTOP=desktop, KDE_SESSION_VERSION="5")
