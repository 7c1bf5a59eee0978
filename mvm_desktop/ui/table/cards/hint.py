"""What the card being pointed at would do, in a few words beside it."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGraphicsScene, QWidget

from mvm_desktop.ui import theme
from mvm_desktop.ui.widgets.basics import Label, styled


class Hint(Label):
    """It lies over the controls. In a drag its picture moves instead, which is far quicker."""

    def __init__(self, felt: QWidget, scene: QGraphicsScene, depth: int) -> None:
        super().__init__(role="play", centre=True)
        styled(self, "pill", "gold").setParent(felt)
        self.setContentsMargins(*(theme.scaled(each) for each in (10, 3, 10, 3)))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._picture = scene.addPixmap(QPixmap())
        self._picture.setZValue(depth)

    def say(self, text: str, dragging: bool) -> None:
        self.setText(text)
        self.setVisible(bool(text) and not dragging)
        self.adjustSize()
        self.raise_()
        self._picture.setPixmap(self._drawn() if text and dragging else QPixmap())

    def _drawn(self) -> QPixmap:
        pixmap = QPixmap(self.size() * self.devicePixelRatioF())
        pixmap.setDevicePixelRatio(self.devicePixelRatioF())
        pixmap.fill(Qt.GlobalColor.transparent)
        self.render(pixmap, renderFlags=self.RenderFlag.DrawChildren)
        return pixmap

    def place(self, corner: QPoint) -> None:
        self.move(corner)
        self._picture.setPos(corner)
