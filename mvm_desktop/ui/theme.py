"""Ink and gold, or parchment: the colours, type sizes and style sheet."""

import re

from msgspec import Struct
from msgspec.structs import asdict
from PySide6.QtCore import QDir, QSize, Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from mvm_desktop.folders import ASSETS
from mvm_desktop.sheets.fonts import TEXT_FACE, TITLE_FACE
from mvm_desktop.storage.settings import Settings

TEXT_PIXELS = 16
# Everything grows in step with a window that is larger than this.
PLAIN_SIZE = QSize(1460, 780)
# The tones of the two sides of a contest.
SIDES = ("aqua", "coral")


class Colours(Struct, frozen=True):
    # Grounds.
    bar: str
    window: str
    panel: str
    raised: str
    felt: str
    line: str
    # The border of a control at rest, at 3:1 on every ground.
    edge: str
    # Each of these reads on every ground above at 4.5:1 or better.
    text: str
    muted: str
    gold: str
    aqua: str
    coral: str
    neon: str
    heartless: str
    # A gold fill, and the text on it.
    fill: str
    on_fill: str

    def side(self, index: int) -> str:
        return self.coral if index else self.aqua


DARK = Colours(
    bar="#0a0e20", window="#111936", panel="#0d1226", raised="#1b2754", felt="#173c58",
    line="#3a4878", edge="#7886b8",
    text="#f5ecd7", muted="#aeb8d6", gold="#f3d98b", aqua="#6cc9c4",
    coral="#f79a7e", neon="#ff8ad8", heartless="#6fdcff", fill="#d9a441", on_fill="#0d1226",
)  # fmt: skip
LIGHT = Colours(
    bar="#e8d9b4", window="#f3e9d1", panel="#fcf7ea", raised="#f0e4c6", felt="#fbf4e1",
    line="#b9a477", edge="#8a7440",
    text="#16204a", muted="#525370", gold="#74500a", aqua="#135f73",
    coral="#9c3028", neon="#9c1370", heartless="#0b5a94", fill="#d9a441", on_fill="#0d1226",
)  # fmt: skip

# Set a widget's `role` or `tone` property to take one of these looks.
STYLE = """
QMainWindow, QDialog, Screen { background: @window; }
Header, [role=bar] { background: @bar; }
[role=panel] { background: @panel; border: 1px solid @line; border-radius: 12px; }
[role=outline] { border: 1px solid @fill; border-radius: 12px; }
[role=panel][tone=aqua] { border-color: @aqua; }
[role=panel][tone=coral] { border-color: @coral; }
[role=panel][tone=gold] { border-color: @fill; }
[role=panel][tone=neon] { border-color: @neon; }
QLabel[role=notice] { background: @fill; color: @on_fill; border-radius: 8px; }
QLabel[role=step] { background: #ffe27a; color: @on_fill; border-left: 10px solid @fill; }
QLabel[role=warning] { background: @coral; color: @panel; border-radius: 8px; }
QLabel[role=pill] { background: @panel; border: 1px solid @fill; border-radius: 10px; }
QLabel[tone=muted] { color: @muted; }
QLabel[tone=gold] { color: @gold; }
QLabel[tone=aqua] { color: @aqua; }
QLabel[tone=coral] { color: @coral; }
QLabel[tone=neon] { color: @neon; }
QLabel[tone=heartless] { color: @heartless; }
QPushButton { background: @raised; color: @text; border: 2px solid @edge; border-radius: 8px;
  padding: 4px 12px; outline: none; }
QPushButton:hover { border-color: @fill; }
QPushButton:checked, QPushButton[role=primary] { background: @fill; border-color: @fill;
  color: @on_fill; }
QPushButton[role=primary] { font-weight: bold; }
QPushButton[role=primary]:hover, QPushButton:checked:hover { border-color: @gold; }
QPushButton[role=quiet] { background: none; color: @gold; padding: 2px 6px; }
Header QPushButton[role=quiet]:!focus { border-color: transparent; }
QPushButton[role=quiet]:hover, QPushButton[role=quiet]:checked { background: @raised; }
QPushButton[role=chip] { padding: 2px 7px; }
QPushButton[role=tile] { background: @panel; border: 2px solid @edge; border-radius: 12px;
  padding: 0; color: @text; }
QPushButton[role=tile]:hover { border-color: @fill; }
QPushButton[role=tile]:checked { background: @raised; border-color: @fill; }
QPushButton[role=row] { background: none; border-color: transparent; padding: 0; }
QPushButton[role=row]:enabled { border-color: @raised; }
QPushButton[role=row]:hover, QPushButton[role=row]:checked { background: @raised; }
QPushButton[role=row]:checked { border-color: @fill; }
QPushButton[role=row]:disabled { border: 2px solid transparent; }
QPushButton[role=tab] { background: none; color: @muted; border: 2px solid transparent;
  border-radius: 0; padding: 10px 11px; }
QPushButton[role=tab]:hover { color: @text; }
QPushButton[role=tab][tone=gold] { color: @gold;
  border-bottom-color: @fill; }
QPushButton:focus, QPushButton[role]:focus, QPushButton[role]:checked:focus,
QPushButton[role][tone]:focus { border-color: @text; }
QPushButton:disabled, QPushButton[role=primary]:disabled { background: none; color: @muted;
  border: 2px dotted @line; }
QPushButton[role=quiet]:disabled { border-color: transparent; color: @line; }
QPushButton::menu-indicator { width: 0; }
QLineEdit, QPlainTextEdit, QTextEdit, QSpinBox, QComboBox { background: @raised; color: @text;
  placeholder-text-color: @muted; border: 2px solid @edge; border-radius: 8px; padding: 3px 6px;
  selection-background-color: @fill; selection-color: @on_fill; }
QLineEdit:focus, QPlainTextEdit:focus, QTextEdit:focus, QSpinBox:focus, QComboBox:focus {
  border-color: @gold; }
QComboBox::drop-down, QSpinBox::up-button, QSpinBox::down-button { border: none; width: 20px; }
QComboBox::down-arrow, QSpinBox::down-arrow { image: url("controls:down.png"); width: 10px; }
QSpinBox::up-arrow { image: url("controls:up.png"); width: 10px; }
QAbstractItemView, QTextBrowser { background: @panel; border: 2px solid @panel;
  border-radius: 8px; selection-background-color: @fill; selection-color: @on_fill; }
QAbstractItemView:focus, QTextBrowser:focus { border-color: @gold; }
QHeaderView { border: none; border-radius: 0; }
QHeaderView::section { background: @raised; color: @text; border: none; padding: 3px 6px; }
QFileDialog QToolButton { background: @fill; border: 2px solid @fill; border-radius: 6px; }
QFileDialog QToolButton:focus, QFileDialog QToolButton:checked { border-color: @text; }
QFileDialog QToolButton:disabled { background: @line; border-color: @line; }
QListView[role=ticks]::item { padding: 3px; }
QListView[role=ticks]::item:selected { background: @raised; color: @text; }
QListView[role=cards]::item { border: 3px solid transparent; border-radius: 7px; }
QListView[role=cards]::item:selected { background: @text; border-color: @text; }
QCheckBox, QRadioButton { spacing: 8px; border: 2px solid transparent; border-radius: 6px;
  outline: none; }
QCheckBox:focus, QRadioButton:focus { border-color: @text; }
QCheckBox::indicator, QRadioButton::indicator, QListView[role=ticks]::indicator { width: 14px;
  height: 14px; border-radius: 4px; border: 2px solid @muted; }
QRadioButton::indicator { border-radius: 9px; }
QCheckBox::indicator:checked, QRadioButton::indicator:checked,
QListView[role=ticks]::indicator:checked { background: @fill; border-color: @fill;
  image: url("controls:tick.png"); }
QScrollArea, QScrollArea > QWidget > QWidget[role=clear] { background: transparent; border: none; }
QScrollArea:focus { background: @raised; }
QScrollBar { background: transparent; border: none; }
QScrollBar:vertical { width: 12px; }
QScrollBar:horizontal { height: 12px; }
QScrollBar::handle { background: @line; border-radius: 4px; margin: 2px; min-height: 28px;
  min-width: 8px; }
QScrollBar::handle:disabled { background: transparent; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; border: none; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
QProgressBar { background: @raised; border: none; border-radius: 5px; max-height: 10px;
  color: transparent; }
QProgressBar::chunk { background: @fill; border-radius: 5px; }
QMenu { background: @panel; border: 1px solid @line; padding: 6px; }
QMenu::item { padding: 5px 24px 5px 12px; border-radius: 6px; }
QMenu::item:selected { background: @fill; color: @on_fill; }
QMenu::item:disabled { color: @muted; }
QMenu::separator { height: 1px; background: @line; margin: 5px 8px; }
QToolTip { background: @panel; color: @text; border: 1px solid @line; padding: 4px; }
"""

# Face, pixels, bold and italic.
TYPE = {
    "display": (TITLE_FACE, 44, False, False),
    "title": (TITLE_FACE, 26, False, False),
    "heading": (TITLE_FACE, 19, False, False),
    "figure": (TEXT_FACE, 30, True, False),
    # At the table, what play depends on.
    "total": (TITLE_FACE, 50, False, False),
    "verdict": (TITLE_FACE, 32, False, False),
    "prize": (TEXT_FACE, 28, False, True),
    "play": (TEXT_FACE, 21, True, False),
    "stakes": (TEXT_FACE, 21, False, True),
    "strong": (TEXT_FACE, 17, True, False),
    "text": (TEXT_FACE, TEXT_PIXELS, False, False),
    "story": (TEXT_FACE, TEXT_PIXELS, False, True),
    "small": (TEXT_FACE, 14, False, False),
}


def colours() -> Colours:
    """The theme in use. Screens are rebuilt when it changes, so they may keep what they read."""
    return DARK if QGuiApplication.palette().window().color().lightness() < 128 else LIGHT


def scaled(pixels: float) -> int:
    """A length that grows with the window and the zoom. Screens are rebuilt when it changes."""
    text = QGuiApplication.font().pixelSize()
    return round(pixels * (text if text > 0 else TEXT_PIXELS) / TEXT_PIXELS)


def scaled_size(width: float, height: float) -> QSize:
    return QSize(scaled(width), scaled(height))


def text_pixels(window: QSize, zoom: int) -> int:
    """The height of plain text, from which every other size follows."""
    fit = min(window.width() / PLAIN_SIZE.width(), window.height() / PLAIN_SIZE.height())
    return round(int(TEXT_PIXELS * max(fit, 1)) * zoom / 100)


def font(role: str = "text") -> QFont:
    face, pixels, bold, italic = TYPE[role]
    result = QGuiApplication.font()
    result.setFamily(face)
    result.setPixelSize(scaled(pixels))
    result.setBold(bold)
    result.setItalic(italic)
    return result


def _wanted(app: QApplication, settings: Settings) -> Colours:
    system_light = app.styleHints().colorScheme() == Qt.ColorScheme.Light
    light = settings.theme == "light" or (settings.theme == "system" and system_light)
    return LIGHT if light else DARK


def in_force(app: QApplication, settings: Settings, window: QSize) -> bool:
    """Whether `apply` would change nothing."""
    wanted = _wanted(app, settings), text_pixels(window, settings.zoom)
    return wanted == (colours(), app.font().pixelSize())


def apply(app: QApplication, settings: Settings, window: QSize) -> None:
    theme, role = _wanted(app, settings), QPalette.ColorRole
    palette = QPalette(QColor(theme.raised), QColor(theme.window))
    for colour, roles in (
        (theme.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (theme.panel, (role.Base, role.ToolTipBase)),
        (theme.window, (role.AlternateBase,)),
        (theme.muted, (role.PlaceholderText,)),
        (theme.fill, (role.Highlight, role.Accent)),
        (theme.on_fill, (role.HighlightedText,)),
        (theme.gold, (role.Link, role.LinkVisited)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    text = QFont(TEXT_FACE)
    text.setPixelSize(pixels := text_pixels(window, settings.zoom))
    # The face's own figures are old-style, in which a score of 0 or 1 looks like a letter.
    text.setFeature(QFont.Tag("lnum"), 1)
    text.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    # A style sheet would misread some folders' names, so it is given none.
    QDir.setSearchPaths("controls", [str(ASSETS / "icons" / "controls")])
    style = re.sub(r"(\d+)px", lambda n: f"{int(n[1]) * pixels // TEXT_PIXELS or 1}px", STYLE)
    for name, colour in asdict(theme).items():
        style = style.replace(f"@{name}", colour)
    if (app.styleSheet(), app.font()) != (style, text):
        # Widgets keep the old palette and font while a style sheet is in force.
        app.setStyleSheet("")
        app.setPalette(palette)
        app.setFont(text)
        app.setStyleSheet(style)
        # A change of style brings back the desktop's own fonts for buttons and menus.
        app.setFont(text)
