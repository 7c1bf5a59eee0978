"""Paper on the screen: its frame, masthead and headings. It is the same in either theme."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QPixmap, QPixmapCache
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QLayout, QSizePolicy, QWidget

from mvm_desktop.sheets import ornament
from mvm_desktop.sheets.art import Art
from mvm_desktop.sheets.page import Page, Press
from mvm_desktop.sheets.style import ASIDE, COLOUR, HEADING, Options, Paper, Style
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import Button, W, named, row, styled
from mvm_desktop.ui.widgets.pictures import emblem

# Pixels to a point, at which the sheet's smallest type is the screen's smallest.
POINT = 1.75
GROUND = theme.LIGHT.panel


def _style() -> str:
    px = [f"{theme.scaled(pixels)}px" for pixels in range(8)]
    return f"""
QLabel[tone=ink] {{ color: {COLOUR.heading}; }}
QLabel[tone=pencil] {{ color: {COLOUR.muted}; }}
QLabel[tone=heart] {{ color: {COLOUR.heart}; }}
QLabel[tone=night] {{ color: {COLOUR.subtitle}; }}
[role=ruled], [role=boxed], [role=night] {{ background: transparent; color: {COLOUR.text};
  placeholder-text-color: {COLOUR.muted}; border: {px[1]} solid transparent; border-radius: 0;
  border-bottom-color: {COLOUR.gold}; padding: 0 {px[2]}; }}
[role=boxed] {{ background: {theme.LIGHT.window}; border-color: {COLOUR.gold};
  border-radius: {px[5]}; padding: {px[2]} {px[4]}; }}
[role=ruled]:hover {{ background: {theme.LIGHT.window}; }}
[role=ruled]:focus, [role=boxed]:focus {{ background: white; border-color: {COLOUR.text}; }}
[role=ruled] QAbstractItemView {{ background: {GROUND}; color: {COLOUR.text}; }}
[role=night] {{ color: {COLOUR.subtitle}; placeholder-text-color: {theme.DARK.muted};
  border-bottom-color: {theme.DARK.line}; }}
[role=night][tone=gold] {{ color: {COLOUR.title}; }}
[role=night]:hover, [role=night]:focus {{ background: {COLOUR.night};
  border-color: {COLOUR.title}; }}
QPushButton[role=ink] {{ background: {theme.LIGHT.raised}; color: {COLOUR.heading};
  border: {px[1]} solid {theme.LIGHT.edge}; border-radius: {px[6]}; padding: {px[1]} {px[7]}; }}
QPushButton[role=ink]:hover, QPushButton[role=ink]:focus {{ background: {COLOUR.marked};
  border-color: {COLOUR.text}; }}
QPushButton[role=ink]:disabled {{ background: none; color: {COLOUR.muted};
  border: {px[1]} dotted {COLOUR.rule}; }}
"""


class PaperSheet(QFrame):
    """Whatever is `engraving` must lie somewhere on one of these."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        art = Art(context.campaign, context.pictures.deck, context.store.records.portrait, False)
        self.press = Press(Options(Paper.A4), art)
        self.setStyleSheet(_style())

    def paintEvent(self, event: QPaintEvent) -> None:
        with engraving(self) as (page, box):
            frame = ornament.inset(box, 0.6)
            # The frame covers the ground's edge, and so large a shape is slow to smooth.
            smooth = QPainter.RenderHint.Antialiasing
            page.marks.append(lambda painter: painter.setRenderHint(smooth, False))
            page.shape(ornament.stepped(frame), GROUND)
            page.marks.append(lambda painter: painter.setRenderHint(smooth, True))
            ornament.frame(page, frame)


def pixels_per_point() -> float:
    return POINT * theme.scaled(1000) / 1000


def in_points(widget: QWidget) -> QRectF:
    return QRectF(QPointF(), widget.size().toSizeF() / pixels_per_point())


def sheet_of(widget: QWidget | None) -> PaperSheet:
    assert widget
    return widget if isinstance(widget, PaperSheet) else sheet_of(widget.parentWidget())


@contextmanager
def engraving(widget: QWidget, onto: QPixmap | None = None) -> Iterator[tuple[Page, QRectF]]:
    """A page to mark and the widget's room on it, in points. It is painted on leaving."""
    yield (page := Page(sheet_of(widget).press)), in_points(widget)
    with QPainter(widget if onto is None else onto) as painter:
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        painter.scale(pixels_per_point(), pixels_per_point())
        page.paint(painter)


def width_of(page: Page, text: str, style: Style) -> float:
    return sum(line.width for line in page.press.setter.lines(text[:400], style, 10_000))


def engrave_emblem(widget: QWidget, page: Page, group: str, name: str, box: QRectF) -> None:
    """From the screens' cache, where the press would draw it anew for each sheet."""
    if page.press.art.has_emblem(group, name):
        side = round(box.width() * pixels_per_point())
        page.picture(box, emblem(group, name, side, widget.devicePixelRatioF()).toImage)
    else:
        ornament.emblem(page, group, name, box)


def written(widget: W, role: str = "ruled", font: QFont | None = None) -> W:
    """A field as a line to write on, or with the role "boxed" or "night" as a box or a title."""
    widget.setFont(font or theme.font())
    return styled(widget, role)


def small(button: Button) -> Button:
    return written(button, "ink", theme.font("small"))


def shared(*parts: tuple[QWidget | QLayout, int]) -> QHBoxLayout:
    """Sections side by side, each with its share of the width."""
    layout = row(*(part for part, _ in parts), spacing=16)
    for index, (_, share) in enumerate(parts):
        layout.setStretch(index, share)
    return layout


class Masthead(QFrame):
    """Its ground is kept as a picture, since every key typed on it paints it again."""

    def __init__(self) -> None:
        super().__init__()
        self.neon = False

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio, place = self.devicePixelRatioF(), sheet_of(self).press.art.place
        key = repr(("masthead", self.size().toTuple(), ratio, pixels_per_point(), self.neon, place))
        if not QPixmapCache.find(key, pixmap := QPixmap()):
            pixmap = QPixmap(self.size() * ratio)
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(Qt.GlobalColor.transparent)
            with engraving(self, pixmap) as (page, box):
                sun = QPointF(box.right() - box.height() * 0.7, box.center().y())
                ornament.masthead(page, ornament.inset(box, 0.6), sun, self.neon)
            QPixmapCache.insert(key, pixmap)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, pixmap)


class Heading(QLabel):
    """A section's title. Its hint is left off where there is no room for all of it."""

    def __init__(self, title: str, hint: str = "", colour: str = "") -> None:
        super().__init__()
        self._title, self._hint, self._colour = title, hint, colour
        named(self, title).setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return theme.scaled_size(20 + 14 * len(self._title), 25)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        with engraving(self) as (page, box):
            wanted = width_of(page, self._title, HEADING) + width_of(page, self._hint, ASIDE)
            hint = self._hint if wanted + 30 < box.width() else ""
            ornament.heading(page, self._title, 0, 0, box.width(), hint, self._colour)


class Emblem(QLabel):
    def __init__(self, group: str) -> None:
        super().__init__()
        self._group, self._name = group, ""
        self.setFixedSize(theme.scaled_size(44, 44))

    def show_name(self, name: str) -> None:
        self._name = name
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with engraving(self) as (page, box):
            engrave_emblem(self, page, self._group, self._name, box)
