"""Cards that grow to the room they are given, and a grid of cards to choose from."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QSizePolicy

from mvm_desktop.decks.deck import ASPECT
from mvm_desktop.decks.pictures import card_size
from mvm_desktop.model.cards import Card
from mvm_desktop.model.text import listed
from mvm_desktop.ui import motion, theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import Button, tip
from mvm_desktop.ui.widgets.focus_order import scroll_into_view

TALLEST = 440
# Between one card and the next: the turn in degrees, and the step in card widths.
TURN, SPREAD = 9, 0.62


def paint_tick(painter: QPainter, centre: QPointF, ticked: bool) -> None:
    """The round badge in the corner of a card that can be selected."""
    colours, unit = theme.colours(), theme.scaled(11) / 11
    painter.setPen(QPen(QColor(colours.on_fill if ticked else colours.text), 2 * unit))
    painter.setBrush(QColor(colours.fill if ticked else colours.panel))
    painter.drawEllipse(centre, 11 * unit, 11 * unit)
    if ticked:
        points = ((-5, 0), (-1, 4), (5, -4))
        painter.drawPolyline([centre + QPointF(*each) * unit for each in points])


class Fan(QLabel):
    """One card, or a few fanned out. None is a face-down card, and no cards an empty place."""

    def __init__(self, context: Context, *cards: Card | None, least: int = 80) -> None:
        super().__init__()
        self._context, self._least = context, theme.scaled(least)
        self.cards: tuple[Card | None, ...] = ()
        self.ticked = False
        self._turned = 1.0
        self._motion = motion.Motion(self, self._step)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.show_cards(*cards)
        context.pictures.sharpened.connect(self._sharpened)
        context.pictures.deck_changed.connect(self.update)

    def show_cards(self, *cards: Card | None, flip: bool = False) -> None:
        self.setAccessibleName(listed(card or "A face-down card" for card in cards))
        if cards != self.cards:
            self.cards = cards
            self._motion.run(self._context.duration(motion.FLIP) if flip else 0)

    def _step(self, turned: float) -> None:
        self._turned = turned
        self.update()

    def _sharpened(self, card: Card | None) -> None:
        if card in self.cards:
            self.update()

    def sizeHint(self) -> QSize:
        return card_size(self._least)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    @property
    def card_height(self) -> int:
        more = max(len(self.cards) - 1, 0)
        fit = self.width() / (ASPECT * (1 + SPREAD * more) + 0.08 * more)
        # In steps, so that resizing the window does not redraw every card at every size.
        return max(
            8, int(min(self.height() / (1 + 0.07 * more), fit, theme.scaled(TALLEST))) // 4 * 4
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        more, ratio, height = len(self.cards) - 1, self.devicePixelRatioF(), self.card_height
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.SmoothPixmapTransform | QPainter.RenderHint.Antialiasing
            )
            painter.translate(self.width() // 2, self.height() // 2)
            if not self.cards:
                painter.setPen(QPen(QColor(theme.colours().line), 2, Qt.PenStyle.DashLine))
                place = QRectF(-height * ASPECT / 2, -height / 2, height * ASPECT, height)
                painter.drawRoundedRect(place.adjusted(1, 1, -1, -1), 6, 6)
            for index, card in enumerate(self.cards):
                shown = card if self._turned >= 0.5 else None
                pixmap = self._context.pictures.pixmap(shown, height, ratio)
                painter.save()
                along = index - more / 2
                droop = (along**2 - more**2 / 8) * 0.028
                painter.translate(along * SPREAD * height * ASPECT, droop * height)
                painter.rotate(along * TURN)
                painter.scale(abs(2 * self._turned - 1), 1)
                corner = QPointF(pixmap.width() // 2, pixmap.height() // 2) / -ratio
                painter.drawPixmap(corner, pixmap)
                painter.restore()
            if self.ticked:
                paint_tick(
                    painter,
                    QPointF(height * ASPECT / 2 - theme.scaled(12), theme.scaled(12) - height / 2),
                    True,
                )


class CardButton(Button):
    """A card that can be pressed, ringed while it is checked or has the focus."""

    def __init__(self, context: Context, pressed: Callable[[], object], least: int) -> None:
        super().__init__("", pressed)
        self.fan = Fan(context, least=least)
        layout = QGridLayout(self)
        layout.setContentsMargins(4, 4, 4, 4)
        layout.addWidget(self.fan)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.toggled.connect(self._tick)

    def _tick(self, checked: bool) -> None:
        self.fan.ticked = checked
        self.update()

    def sizeHint(self) -> QSize:
        return self.fan.sizeHint() + QSize(8, 8)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        height = min(self.fan.height(), self.fan.width() / ASPECT, theme.scaled(TALLEST))
        ring = QRectF(0, 0, height * ASPECT + 5, height + 5)
        ring.moveCenter(QPointF(self.width() // 2, self.height() // 2))
        edge = colours.text if self.hasFocus() else colours.fill if self.underMouse() else ""
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(edge), 2) if edge else QPen(Qt.PenStyle.NoPen))
            if self.isChecked():
                painter.setBrush(QColor(colours.fill))
            painter.drawRoundedRect(ring, 6, 6)


class CardChoice(QFrame):
    """It is one stop for Tab, and the arrow keys move within it."""

    def __init__(
        self,
        context: Context,
        name: str,
        cards: Sequence[Card],
        chosen: Callable[[Card], object],
        columns: int,
        least: int = 64,
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._pictures, self._columns = context.pictures, columns
        self.buttons: dict[Card, CardButton] = {}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        for index, card in enumerate(cards):
            button = self.buttons[card] = CardButton(context, partial(chosen, card), least)
            button.fan.show_cards(card)
            button.setCheckable(True)
            button.setAccessibleName(f"{name}: {card}")
            button.installEventFilter(self)
            if index:
                button.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
            grid.addWidget(tip(button, card.name), *divmod(index, columns))

    def show_chosen(self, cards: Collection[Card | None]) -> None:
        for card, button in self.buttons.items():
            button.setChecked(card in cards)

    def paintEvent(self, event: QPaintEvent) -> None:
        """It comes before the buttons', so their cards can be read together."""
        area = event.rect()
        sizes = [
            (card, button.fan.card_height)
            for card, button in self.buttons.items()
            if area.intersects(button.geometry())
        ]
        self._pictures.fetch(sizes, self.devicePixelRatioF())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        steps: dict[int, int] = {
            Qt.Key.Key_Left: -1,
            Qt.Key.Key_Right: 1,
            Qt.Key.Key_Up: -self._columns,
            Qt.Key.Key_Down: self._columns,
        }
        if event.key() not in steps:
            return False
        buttons = list(self.buttons.values())
        here = next(index for index, each in enumerate(buttons) if each is watched)
        there = buttons[(here + steps[event.key()]) % len(buttons)]
        for each in buttons:
            policy = Qt.FocusPolicy
            each.setFocusPolicy(policy.StrongFocus if each is there else policy.ClickFocus)
        there.setFocus(Qt.FocusReason.TabFocusReason)
        scroll_into_view(there)
        return True
