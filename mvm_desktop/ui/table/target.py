"""The outlined place on the table where a side's card goes."""

from msgspec import Struct
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPen
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsScene, QGraphicsSimpleTextItem

from mvm_desktop.ui import theme
from mvm_desktop.ui.table.card_item import outline_of
from mvm_desktop.ui.table.plan import Pose
from mvm_desktop.ui.table.stand_in import StandIn


class Target(Struct, frozen=True):
    pose: Pose
    colour: str
    text: str
    # What a screen reader calls it.
    name: str


class TargetItem(QGraphicsPathItem):
    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__()
        self.rect = QRectF()
        self._label: tuple[QGraphicsSimpleTextItem, StandIn] | None = None
        self._target: Target | None = None
        self._lit: tuple[bool, bool] | None = None
        scene.addItem(self)

    def label(self, stand_in: StandIn) -> None:
        """From now on it has words, and a button for screen readers."""
        words = QGraphicsSimpleTextItem(self)
        words.setFont(theme.font("strong"))
        stand_in.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._label, self._target = (words, stand_in), None

    def show_target(self, target: Target) -> None:
        if target == self._target:
            return
        self._target, self._lit, self.rect = target, None, target.pose.rect
        self.setPath(outline_of(self.rect.adjusted(2, 2, -2, -2)))
        if self._label:
            words, stand_in = self._label
            words.setText(target.text)
            words.setBrush(QColor(target.colour))
            words.setPos(self.rect.center() - words.boundingRect().center())
            stand_in.setAccessibleName(target.name)
            stand_in.setGeometry(self.rect.toRect())

    def light(self, wanted: bool, reached: bool) -> None:
        """Brighter when a card for it is pointed at, and brightest when letting go would play."""
        if self._target and self._lit != (wanted, reached):
            self._lit, glow = (wanted, reached), QColor(self._target.colour)
            style = Qt.PenStyle.SolidLine if reached else Qt.PenStyle.DashLine
            self.setPen(QPen(glow, 4 if reached else 2.5 if wanted else 1.2, style))
            glow.setAlphaF(0.34 if reached else 0.14 if wanted else 0.04)
            self.setBrush(glow)
