"""A few words on a dark pill, among the cards."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem, QGraphicsSimpleTextItem

from mvm_desktop.ui import theme


class Caption(QGraphicsPathItem):
    """Its position is the middle of its top edge."""

    def __init__(self, role: str, padding: int, parent: QGraphicsItem | None = None) -> None:
        super().__init__(parent)
        colours, self._padding = theme.colours(), padding
        self.words = QGraphicsSimpleTextItem(self)
        self.words.setFont(theme.font(role))
        self.words.setBrush(QColor(colours.text))
        self.setBrush(QColor(colours.panel))
        self.setPen(QPen(QColor(colours.fill), 1, Qt.PenStyle.SolidLine))
        self.hide()

    def say(self, text: str) -> None:
        self.words.setText(text)
        self.setVisible(bool(text))
        rect, padding = self.words.boundingRect(), self._padding
        self.words.setPos(corner := QPointF(-round(rect.width() / 2), padding // 2))
        path = QPainterPath()
        around = rect.translated(corner).adjusted(-padding, -padding // 2, padding, padding // 2)
        path.addRoundedRect(around, padding + 2, padding + 2)
        self.setPath(path)
