"""A portrait that can be changed, by choosing, dropping or pasting a picture."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer, QEvent, QMimeData, QObject, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QDropEvent,
    QImage,
    QImageWriter,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QPen,
    QShowEvent,
)
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QWidget

from mvm_desktop.model.character import Character
from mvm_desktop.model.errors import Refused
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import CENTRE, Button, tip
from mvm_desktop.ui.widgets.dialogs import choose_file, pop_up
from mvm_desktop.ui.widgets.dropping import accept_as_copy, local_files
from mvm_desktop.ui.widgets.pictures import portrait_pixmap

SUFFIXES = ("jpg", "jpeg", "jfif", "png", "webp", "avif", "gif", "bmp", "tif", "tiff")
PICTURE_FILES = "Pictures (" + " ".join(f"*.{each} *.{each.upper()}" for each in SUFFIXES) + ")"
# Dropping one of these is answered with the kinds that can be read.
UNREADABLE = ("heic", "heif", "svg")


class PortraitWell(Button):
    """`chosen` gets the key of each new portrait. It takes those dropped or pasted on `page`."""

    def __init__(
        self, context: Context, page: QWidget, side: int, chosen: Callable[[str], object]
    ) -> None:
        super().__init__("", self.choose, name="Portrait: choose a picture")
        self._context, self._page, self._chosen = context, page, chosen
        self._character = Character("")
        self.setFixedSize(side, side)
        tip(self, "Choose a picture, or drop or paste one here")
        page.setAcceptDrops(True)
        page.installEventFilter(self)

    def show_character(self, character: Character) -> None:
        self._character = character
        self.update()

    def choose(self) -> None:
        choose_file(self, "Choose a portrait", PICTURE_FILES, self._open)

    def _open(self, source: Path | bytes) -> None:
        # Pillow is slow to import, and most evenings never need it.
        from mvm_desktop.storage.portrait import read_upright, upright
        from mvm_desktop.ui.widgets.crop import crop

        def work() -> None:
            picture = read_upright(source) if isinstance(source, Path) else upright(source, "That")
            crop(self._context, self, picture, self._chosen)

        self._context.attempt(work)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        # Qt's own menu of actions would block, and the screen may be rebuilt meanwhile.
        choices = {"Paste a picture": lambda: self._context.attempt(self._paste)}
        pop_up(self, event.globalPos(), choices)

    def _paste(self) -> None:
        copied = QApplication.clipboard().mimeData()
        if not _has_picture(copied):
            raise Refused("There is no picture on the clipboard.")
        self._take(copied)

    def _take(self, given: QMimeData) -> None:
        self._open(_picture_file(given) or _picture_bytes(given))

    def showEvent(self, event: QShowEvent) -> None:
        # A field would keep Paste to itself, even with no text to paste.
        for kind in (QLineEdit, QPlainTextEdit):
            for field in self._page.findChildren(kind):
                field.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QDropEvent) and _has_picture(event.mimeData()):
            if accept_as_copy(event) and event.type() == QEvent.Type.Drop:
                self._take(event.mimeData())
            return True
        if isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Paste):
            copied = QApplication.clipboard().mimeData()
            if _has_picture(copied) and (watched is self._page or not copied.hasText()):
                # Accepting also keeps the key from the screen's own Paste.
                event.accept()
                if event.type() == QEvent.Type.KeyPress:
                    self._take(copied)
                return True
        return False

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
            painter.drawText(words, CENTRE, "Drop or paste a picture,\nor click to choose one")


def _has_picture(given: QMimeData | None) -> bool:
    return given is not None and bool(_picture_file(given) or given.hasImage())


def _picture_file(dropped: QMimeData) -> Path | None:
    paths = local_files(dropped)
    return next((each for each in paths if each.suffix[1:].lower() in SUFFIXES + UNREADABLE), None)


def _picture_bytes(dropped: QMimeData) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(QImage(dropped.imageData()))
    return bytes(buffer.data().data())
