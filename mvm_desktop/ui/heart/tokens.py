"""Plot points as tokens: in a row, in the air, and changing hands."""

from collections.abc import Callable
from math import pi, sin

from PySide6.QtCore import QEasingCurve, QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QListWidget, QListWidgetItem, QWidget

from mvm_desktop.model.heart import actions as heart_actions
from mvm_desktop.model.heart.roll import REROLL_COST
from mvm_desktop.model.text import count
from mvm_desktop.ui import motion, theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import Label, named, row, short
from mvm_desktop.ui.widgets.dialogs import Dialog
from mvm_desktop.ui.widgets.pictures import portrait_pixmap
from mvm_desktop.ui.widgets.score import Score, paint_mark

MOST_TOKENS = 5
ROWS = 6


def paint_token(painter: QPainter, centre: QPointF, radius: float) -> None:
    colours = theme.colours()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(colours.gold), radius / 10))
    painter.setBrush(QColor(colours.fill))
    painter.drawEllipse(centre, radius, radius)
    painter.setPen(QPen(QColor(colours.on_fill), radius / 9, Qt.PenStyle.DotLine))
    painter.drawEllipse(centre, radius * 0.78, radius * 0.78)
    paint_mark(painter, centre, radius * 0.4, (colours.on_fill, "star"))


def slot(area: QRectF, index: int) -> QPointF:
    """The centre of a token's place. They fill from the left."""
    return QPointF(area.left() + area.height() * (0.5 + 0.92 * index), area.center().y())


def row_width(points: int, height: float) -> float:
    places = 3 if points > MOST_TOKENS else max(points, REROLL_COST)
    return height * (0.92 * places + 0.1)


def paint_tokens(painter: QPainter, area: QRectF, points: int, most: int = MOST_TOKENS) -> None:
    """Empty places show how far off a reroll is. Too many tokens become one and a number."""
    radius, colours = area.height() * 0.42, theme.colours()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if points > most:
        paint_token(painter, slot(area, 0), radius)
        painter.setFont(theme.font("play"))
        painter.setPen(QColor(colours.gold))
        align = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        painter.drawText(
            area.adjusted(area.height(), -radius, area.height(), radius), align, f"×{points}"
        )
        return
    for index in range(max(points, REROLL_COST)):
        if index < points:
            paint_token(painter, slot(area, index), radius)
        else:
            painter.setPen(QPen(QColor(colours.edge), radius / 9, Qt.PenStyle.DashLine))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(slot(area, index), radius * 0.9, radius * 0.9)


class Tokens(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self.points = 0

    def show_points(self, points: int) -> None:
        self.points = points
        self.setAccessibleName(count(points, "plot point"))
        height = theme.scaled(30)
        self.setFixedSize(round(row_width(points, height)), height)
        self.update()

    def place(self, index: int) -> QPoint:
        return slot(QRectF(self.rect()), index if index < MOST_TOKENS else 0).toPoint()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_tokens(painter, QRectF(self.rect()), self.points)


class LooseToken(QLabel):
    """One above everything else, in the hand or in the air. It takes no input."""

    arrived = Signal()

    def __init__(self, parent: QWidget, at: QPoint) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAccessibleName("A plot point")
        self.setFixedSize(theme.scaled_size(48, 48))
        self._from = self._to = at
        self._swell = 0.0
        self._motion = motion.Motion(self, self._step)
        self._motion.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self._motion.finished.connect(self._land)
        self.put(at)
        self.show()

    def put(self, at: QPoint) -> None:
        self.move(at - self.rect().center())

    def fly(self, to: QPoint, duration: int) -> None:
        """It is gone once it gets there."""
        self._from, self._to = self.geometry().center(), to
        self._motion.run(duration)
        if not duration:
            self._land()

    def _step(self, progress: float) -> None:
        self._swell = sin(progress * pi)
        way = self._to - self._from
        sag = QPoint(0, round(self._swell * min(way.manhattanLength() / 5, theme.scaled(70))))
        self.put(self._from + way * progress + sag)
        self.update()

    def _land(self) -> None:
        self.hide()
        self.arrived.emit()
        self.deleteLater()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_token(painter, QRectF(self.rect()).center(), theme.scaled(14 + 8 * self._swell))


def ask_to_give(
    context: Context, parent: QWidget, giver: int, give: Callable[[int, int], object]
) -> None:
    """Calls `give` with the receiver and the number, and stays open if that returns False."""
    character = context.campaign.characters[giver]
    assert character.heart
    people, receivers = named(QListWidget(), "To"), heart_actions.receivers(context.campaign, giver)
    people.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    height = theme.scaled(42)
    people.setIconSize(QSize(height - 6, height - 6))
    people.setFixedHeight(height * min(len(receivers), ROWS) + 6)
    for each in receivers:
        has = count(each.scores()["Plot points"], "plot point")
        item = QListWidgetItem(f"{short(each.name, 26)}  ·  has {has}", people)
        item.setSizeHint(QSize(0, height))
        # Reading hundreds of portraits would hold up the dialog.
        if len(receivers) <= 2 * ROWS:
            item.setIcon(portrait_pixmap(context, each, height - 6, parent.devicePixelRatioF()))
    # Whoever is in the middle of a roll is the likeliest to need them.
    roll = context.campaign.roll
    people.setCurrentRow(next((i for i, c in enumerate(receivers) if roll and c.id == roll.who), 0))
    most = character.heart.plot_points
    number = Score("How many", colour=theme.colours().fill, pips=min(most, 10), least=1, most=most)
    title = f"{short(character.name, 30)} gives plot points"
    dialog = Dialog(parent, title, people, row(Label("How many"), number, None))
    dialog.add_button("Cancel")
    button = dialog.add_button(
        "Give", lambda: give(receivers[people.currentRow()].id, number.value()), primary=True
    )
    people.doubleClicked.connect(button.click)
    dialog.open()
    people.setFocus()
