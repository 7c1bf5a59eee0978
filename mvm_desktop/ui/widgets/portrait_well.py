"""A portrait that can be changed, by choosing a picture or dropping one."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer, QEvent, QMimeData, QObject, QRectF, Qt
from PySide6.QtGui import QColor, QDropEvent, QImage, QImageWriter, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from mvm_desktop.model.character import Character
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import CENTRE, Button, tip
from mvm_desktop.ui.widgets.dialogs import choose_file
from mvm_desktop.ui.widgets.pictures import portrait_pixmap

SUFFIXES = ("jpg", "jpeg", "jfif", "png", "webp", "gif", "bmp", "tif", "tiff")
# Dropping one of these is answered with the kinds that can be read.
UNREADABLE = ("heic", "heif", "avif", "svg")


class PortraitWell(Button):
    """`chosen` gets the key of each new portrait. It takes pictures dropped anywhere on `page`."""

    def __init__(
        self, context: Context, page: QWidget, side: int, chosen: Callable[[str], object]
    ) -> None:
        super().__init__("", self.choose, name="Portrait: choose a picture")
        self._context, self._chosen = context, chosen
        self._character = Character("")
        self.setFixedSize(side, side)
        tip(self, "Choose a picture, or drop one here")
        page.setAcceptDrops(True)
        page.installEventFilter(self)

    def show_character(self, character: Character) -> None:
        self._character = character
        self.update()

    def choose(self) -> None:
        kinds = " ".join(f"*.{each} *.{each.upper()}" for each in SUFFIXES)
        choose_file(self, "Choose a portrait", f"Pictures ({kinds})", self._open)

    def _open(self, source: Path | bytes) -> None:
        # Pillow is slow to import, and most evenings never need it.
        from mvm_desktop.storage.portrait import read_upright, upright
        from mvm_desktop.ui.widgets.crop import crop

        def work() -> None:
            picture = read_upright(source) if isinstance(source, Path) else upright(source, "That")
            crop(self._context, self, picture, self._chosen)

        self._context.attempt(work)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):
            return False
        dropped = event.mimeData()
        path = _picture_file(dropped)
        if not (path or dropped.hasImage()):
            return False
        event.acceptProposedAction()
        if event.type() == QEvent.Type.Drop:
            self._open(path or _picture_bytes(dropped))
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, character = theme.colours(), self._character
        empty = not (character.portrait or character.face)
        edge = colours.text if self.hasFocus() else colours.fill if self.underMouse() else ""
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            style = Qt.PenStyle.DashLine if empty else Qt.PenStyle.SolidLine
            painter.setPen(QPen(QColor(edge or colours.line), 2, style))
            painter.setBrush(QColor(colours.panel))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 11, 11)
            if not empty:
                ratio = self.devicePixelRatioF()
                pixmap = portrait_pixmap(self._context, character, self.width() - 8, ratio)
                painter.drawPixmap(4, 4, pixmap)
                return
            side = self.width()
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.raised))
            painter.drawEllipse(QRectF(side * 0.37, side * 0.14, side * 0.26, side * 0.3))
            painter.drawChord(QRectF(side * 0.24, side * 0.47, side * 0.52, side * 0.42), 0, 2880)
            painter.setPen(QColor(colours.muted))
            words = self.rect().adjusted(0, round(side * 0.7), 0, 0)
            painter.drawText(words, CENTRE, "Drop a picture here,\nor click to choose one")


def _picture_file(dropped: QMimeData) -> Path | None:
    paths = (Path(url.toLocalFile()) for url in dropped.urls() if url.isLocalFile())
    return next((each for each in paths if each.suffix[1:].lower() in SUFFIXES + UNREADABLE), None)


def _picture_bytes(dropped: QMimeData) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(QImage(dropped.imageData()))
    return bytes(buffer.data().data())
