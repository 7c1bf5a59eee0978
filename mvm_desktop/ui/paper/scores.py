"""Scores as the sheet prints them, each with a − and a + beside its number."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from mvm_desktop.model.cards import Suit
from mvm_desktop.model.character import MAX_HEART
from mvm_desktop.sheets import heart, scores
from mvm_desktop.sheets.ornament import chamfered, discs, square
from mvm_desktop.sheets.page import Page
from mvm_desktop.sheets.style import ASIDE, COLOUR, FIGURE, STRONG, WHITE, Style
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.paper.sheet import (
    engrave_emblem,
    engraving,
    in_points,
    pixels_per_point,
    width_of,
)
from mvm_desktop.ui.widgets.basics import tip
from mvm_desktop.ui.widgets.heart_track import HeartTrack
from mvm_desktop.ui.widgets.score import Score

Changed = Callable[[int], object]
# In points: the room for a − or a +, and for a pip.
SIGN, PIP = 12, 10


def _centred(page: Page, text: str, style: Style, centre: QPointF, colour: str) -> None:
    page.text(text, style.centred, centre.x() - 50, centre.y() - style.leading / 2, 100, colour)


class PaperScore(Score):
    """It grows with its room, and its places are in points."""

    def __init__(self, name: str, changed: Changed, about: str, least: QSize) -> None:
        super().__init__(name, changed)
        self._about, self._least = about, least
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        tip(self, about)

    def sizeHint(self) -> QSize:
        return self._least

    def minimumSizeHint(self) -> QSize:
        return self._least

    def _number_box(self) -> QRectF:
        raise NotImplementedError

    def _pip_places(self) -> list[QPointF]:
        return []

    def _sign_place(self, step: int) -> QPointF:
        box = self._number_box()
        return box.center() + QPointF(step * (box.width() + SIGN) / 2, 0)

    def sign_centre(self, step: int) -> QPointF:
        """Of the − for -1, or the + for 1."""
        return self._sign_place(step) * pixels_per_point()

    def pip_centre(self, number: int) -> QPointF:
        return self._pip_places()[number - 1] * pixels_per_point()

    def _step_at(self, point: QPoint) -> int:
        at, reach = QPointF(point) / pixels_per_point(), self._number_box().height() / 2
        for step in (-1, 1):
            away = at - self._sign_place(step)
            if abs(away.x()) <= SIGN * 0.6 and abs(away.y()) <= reach:
                return step
        return 0

    def _value_at(self, point: QPoint) -> int | None:
        if step := self._step_at(point):
            return self.value() + step
        at = QPointF(point) / pixels_per_point()
        for number, place in enumerate(self._pip_places(), 1):
            if max(abs(at.x() - place.x()), abs(at.y() - place.y())) <= PIP * 0.6:
                return number - 1 if number == self.value() else number
        return None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._step_at(event.position().toPoint()):
            self.mousePressEvent(event)

    def _engrave_number(self, page: Page, colour: str) -> None:
        box, value, text = self._number_box(), self.value(), self._typed or str(self.value())
        if self.hasFocus():
            ring = chamfered(box, box.height() * 0.29)
            page.shape(ring, page.inks.marked, page.inks.text, 1.2)
        size = min(max(box.height() * 0.6, 11), box.width() * 1.6 / len(text))
        _centred(page, text, FIGURE.at(round(size)), box.center(), colour)
        for step, sign, live in (
            (-1, "−", value > self.minimum()),
            (1, "+", value < self.maximum()),
        ):
            place, live = self._sign_place(step), live and self.isEnabled()
            fill = page.inks.marked if self._hover == value + step else theme.LIGHT.raised
            key = chamfered(square(place.x() - 4.7, place.y() - 4.7, 9.4), 2)
            page.shape(key, fill if live else "", theme.LIGHT.edge if live else page.inks.rule)
            _centred(page, sign, STRONG.at(9), place, colour if live else page.inks.rule)


class PipScore(PaperScore):
    """Pips in fives, and a box for the number."""

    def __init__(self, name: str, changed: Changed, about: str = "", height: int = 28) -> None:
        super().__init__(name, changed, about, theme.scaled_size(180, height))

    def _number_box(self) -> QRectF:
        room = in_points(self)
        height = min(room.height() - 2, 23)
        return QRectF(room.right() - SIGN - 24, room.center().y() - height / 2, 24, height)

    def _track_start(self) -> QPointF:
        return QPointF(0, in_points(self).center().y())

    def _track_room(self) -> float:
        return self._number_box().left() - SIGN - 4 - self._track_start().x()

    def _pip_places(self) -> list[QPointF]:
        start = self._track_start()
        return [QPointF(*at) for at in scores.pip_centres(start.x(), start.y(), self._track_room())]

    def _engrave_track(self, page: Page, inks: tuple[str, str]) -> None:
        start = self._track_start()
        scores.track(page, start.x(), start.y(), self._track_room(), self.value(), inks)
        hovered = self._pip_places()[self.value() : self._hover or 0]
        page.shape(discs([(at.x(), at.y()) for at in hovered], 4.1), line=inks[0], width=0.9)
        page.shape(chamfered(self._number_box()), WHITE, inks[0], 0.9)
        self._engrave_number(page, inks[0])

    def paintEvent(self, event: QPaintEvent) -> None:
        with engraving(self) as (page, _):
            self._engrave_track(page, (page.inks.heart, page.inks.marked))


class SuitScore(PipScore):
    def __init__(self, suit: Suit, changed: Changed, about: str) -> None:
        super().__init__(suit, changed, about, 37)
        self._suit = suit

    def _side(self) -> float:
        return min(in_points(self).height() - 1, 32)

    def _track_start(self) -> QPointF:
        return QPointF(self._side() + 4, in_points(self).center().y() + self._side() * 0.27)

    def paintEvent(self, event: QPaintEvent) -> None:
        with engraving(self) as (page, box):
            inks, side, room = scores.suit_inks(page, self._suit), self._side(), self._track_room()
            engrave_emblem(
                self, page, "suits", self._suit, square(0, box.center().y() - side / 2, side)
            )
            x, foot = self._track_start().x(), self._track_start().y() - 4.2
            style = STRONG.at(min(12, round(side / 2)))
            name = page.text(self._suit, style, x, foot - style.leading, room, inks[0])
            aside = ASIDE.at(8).right
            # The whole meaning, or else its first word, which sums it up.
            brief = self._about.partition(":")[0]
            for words in (self._about, brief) if room > 185 else (brief,):
                if width_of(page, words, aside) < room - name.width() - 4:
                    page.caption(words, aside, QRectF(x, foot - 11, room, 10), page.inks.muted)
                    break
            self._engrave_track(page, inks)


class MedallionScore(PaperScore):
    """With its name below it; or, if `described`, its name and meaning beside it."""

    def __init__(self, name: str, changed: Changed, about: str, described: bool) -> None:
        least = theme.scaled_size(150 if described else 80, 50)
        super().__init__(name, changed, about, least)
        self._described = described

    def _number_box(self) -> QRectF:
        room = in_points(self)
        if self._described:
            side = min(room.height() - 3, room.width() * 0.22, 46)
            return square(SIGN, room.center().y() - side / 2, side)
        side = min(room.height() - 10, room.width() - 2 * SIGN - 2, 34)
        return square(room.center().x() - side / 2, (room.height() - side - 9) / 2, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        with engraving(self) as (page, room):
            box, name, ink = self._number_box(), self.accessibleName(), page.inks.heading
            scores.medallion_frame(page, box)
            self._engrave_number(page, ink)
            if not self._described:
                _centred(
                    page, name, STRONG.at(8.5), QPointF(box.center().x(), box.bottom() + 5), ink
                )
                return
            x = box.right() + SIGN + 3
            space = QRectF(0, 0, room.width() - x - 2, room.height() - 10)
            lines, _, rest = page.fitted(self._about[:400], ASIDE, space)
            # Half a meaning would mislead, and the tooltip has it all.
            cramped = space.height() < 3 * ASIDE.leading and space.width() < 110
            lines = [] if rest or cramped else lines
            top = room.center().y() - (12 + ASIDE.leading * len(lines)) / 2
            # In more than the room, since a name must not break in the middle.
            page.text(name, STRONG, x, top, room.width(), ink)
            page.lines(lines, x, top + 12, page.inks.muted)


class PaperHeartTrack(HeartTrack):
    """With `chances`, it is larger, and has the chance of each roll below it."""

    def __init__(
        self, context: Context, chances: bool, settable: tuple[int, int] = (0, MAX_HEART)
    ) -> None:
        super().__init__(context, settable)
        self._chances = chances

    def _box(self) -> tuple[QRectF, float]:
        """In points, with the width of a step."""
        box = in_points(self).adjusted(2, 3, -2, 0)
        return box, min(33 if self._chances else 20, box.width() / 12)

    def place(self, heart: float) -> QPointF:
        box, side = self._box()
        along = (box.width() - side) * heart / MAX_HEART
        return (box.topLeft() + QPointF(along + side / 2, side / 2)) * pixels_per_point()

    def sizeHint(self) -> QSize:
        return theme.scaled_size(380, 145 if self._chances else 66)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        box, side = self._box()
        with engraving(self) as (page, _):
            heart.heart_track(page, self.value(), box, side)
            if self._chances:
                heart.heart_chances(page, box.translated(0, side + 16), side)
            if self.hasFocus():
                at = self.place(self.value()) / pixels_per_point()
                page.shape(discs([(at.x(), at.y())], side * 0.58), line=COLOUR.text, width=1.2)
