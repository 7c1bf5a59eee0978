"""A few characters' own cards, fanned out as large as there is room for."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from mvm_desktop.decks.deck import ASPECT
from mvm_desktop.model.character import Character
from mvm_desktop.model.text import listed
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.character_card import character_card

# Between one card and the next: the turn in degrees, and the step in card widths.
TURN, SPREAD = 7, 0.92


class CastFan(QLabel):
    def __init__(self, context: Context, people: Sequence[Character], least: int = 120) -> None:
        super().__init__()
        self._context, self._people, self._least = context, people, least
        self.setAccessibleName(listed(each.name for each in people))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return theme.scaled_size(self._least * ASPECT, self._least)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        more, ratio = len(self._people) - 1, self.devicePixelRatioF()
        fit = self.width() / (ASPECT * (1 + SPREAD * more) + 0.07 * more)
        # In steps, so that resizing the window does not redraw every card at every size.
        height = max(8, int(min(self.height() / (1 + 0.05 * more), fit)) // 8 * 8)
        from_the_ends = sorted(enumerate(self._people), key=lambda each: -abs(each[0] - more / 2))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for index, each in from_the_ends:
                pixmap, along = character_card(self._context, each, height, ratio), index - more / 2
                painter.resetTransform()
                painter.translate(self.width() // 2, self.height() // 2)
                droop = (along**2 - more**2 / 8) * 0.03
                painter.translate(round(along * SPREAD * height * ASPECT), round(droop * height))
                painter.rotate(along * TURN)
                painter.drawPixmap(
                    QPointF(pixmap.width() // 2, pixmap.height() // 2) / -ratio, pixmap
                )
