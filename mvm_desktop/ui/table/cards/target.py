"""The outlined place on the table where a side's card goes."""

from msgspec import Struct
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPen
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsScene, QGraphicsSimpleTextItem

from mvm_desktop.ui import theme
from mvm_desktop.ui.table.cards.accessible_proxy import AccessibleProxy
from mvm_desktop.ui.table.cards.item import outline_of
from mvm_desktop.ui.table.cards.pose import Pose


class Target(Struct, frozen=True):
    pose: Pose
    colour: str
    text: str
    # What a screen reader calls it.
    name: str
    # Where a card may be let go to be played here.
    reach: QRectF


class TargetItem(QGraphicsPathItem):
    def __init__(self, scene: QGraphicsScene, proxy: AccessibleProxy) -> None:
        super().__init__()
        self.rect, self.reach, self.proxy = QRectF(), QRectF(), proxy
        proxy.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        # It is painted at every step of a drag.
        self.setCacheMode(self.CacheMode.DeviceCoordinateCache)
        self._words = QGraphicsSimpleTextItem(self)
        self._words.setFont(theme.font("play"))
        self._target: Target | None = None
        self._lit: tuple[bool, bool] | None = None
        scene.addItem(self)

    def show_target(self, target: Target) -> None:
        if target == self._target:
            return
        self._target, self._lit, self.rect = target, None, target.pose.rect
        self.reach = target.reach
        self.setPath(outline_of(self.rect.adjusted(2, 2, -2, -2)))
        self._words.setText(target.text)
        self._words.setVisible(self._words.boundingRect().width() < self.rect.width() - 8)
        self._words.setBrush(QColor(target.colour))
        self._words.setPos(self.rect.center() - self._words.boundingRect().center())
        self.proxy.setAccessibleName(target.name)
        self.proxy.setGeometry(self.rect.toRect())

    def light(self, wanted: bool, reached: bool) -> None:
        """Brighter when a card for it is pointed at, and brightest when letting go would play."""
        if self._target and self._lit != (wanted, reached):
            self._lit, glow = (wanted, reached), QColor(self._target.colour)
            style = Qt.PenStyle.SolidLine if reached else Qt.PenStyle.DashLine
            self.setPen(QPen(glow, theme.scaled(4 if reached else 3 if wanted else 2), style))
            glow.setAlphaF(0.34 if reached else 0.14 if wanted else 0.04)
            self.setBrush(glow)
