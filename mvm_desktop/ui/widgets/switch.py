"""An on-off switch."""

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QCheckBox

from mvm_desktop.ui import theme


class Switch(QCheckBox):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._track = theme.scaled_size(40, 22)
        self.setFont(theme.font("strong"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        width = (
            self._track.width()
            + theme.scaled(16)
            + self.fontMetrics().horizontalAdvance(self.text())
        )
        return QSize(
            width, max(self._track.height() + theme.scaled(6), self.fontMetrics().height())
        )

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hitButton(self, pos: QPoint) -> bool:
        return self.rect().contains(pos)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, on = theme.colours(), self.isChecked()
        track = QRectF(QPointF(2, (self.height() - self._track.height()) / 2), self._track)
        radius, focus = track.height() / 2, self.hasFocus()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.35)
            edge = QColor(colours.text if focus else colours.muted)
            painter.setPen(QPen(edge, track.height() / (9 if focus else 22)))
            painter.setBrush(QColor(colours.fill if on else colours.raised))
            painter.drawRoundedRect(track, radius, radius)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.on_fill if on else colours.muted))
            x = track.right() - radius if on else track.left() + radius
            painter.drawEllipse(QPointF(x, track.center().y()), radius * 0.64, radius * 0.64)
            painter.setPen(QColor(colours.text))
            room = self.rect().adjusted(self._track.width() + theme.scaled(12), 0, 0, 0)
            painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, self.text())
