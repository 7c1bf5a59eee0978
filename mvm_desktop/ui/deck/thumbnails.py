"""Small pictures of a deck under review, read on a thread as they are asked for."""

from collections import OrderedDict
from collections.abc import Generator
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QWidget

from mvm_desktop.decks.fitting import fitted
from mvm_desktop.decks.installing import aside
from mvm_desktop.decks.source import Source
from mvm_desktop.model.errors import Refused
from mvm_desktop.ui import theme
from mvm_desktop.ui.sliced_work import Work

HEIGHT = 220
MOST_KEPT = 300


class Thumbnails(QObject):
    # A picture has been read, or found to be damaged.
    read = Signal(str)

    def __init__(self, parent: QWidget, source: Source) -> None:
        super().__init__(parent)
        self._source, self._ratio = source, parent.devicePixelRatioF()
        # Why each damaged picture cannot be used.
        self.damage: dict[str, str] = {}
        self._kept: OrderedDict[str, QPixmap] = OrderedDict()
        # A stack, so that what is in view comes first.
        self._wanted: dict[str, None] = {}
        self._work = Work(self)
        self._paused = False

    def get(self, name: str) -> QPixmap | None:
        if name in self._kept:
            self._kept.move_to_end(name)
        elif name not in self.damage:
            self._wanted.pop(name, None)
            self._wanted[name] = None
            self.pause(self._paused)
        return self._kept.get(name)

    def pause(self, paused: bool = True) -> None:
        self._paused = paused
        if paused:
            self._work.cancel()
        elif not self._work.running:
            self._work.start(self._read_wanted())

    def _read_wanted(self) -> Generator[float, None, None]:
        while self._wanted:
            name = next(reversed(self._wanted))
            work = partial(fitted, self._source, name, round(theme.scaled(HEIGHT) * self._ratio))
            try:
                picture = yield from aside(work, 0)
            except Refused as refusal:
                self.damage[name] = str(refusal)
            else:
                data, (width, height) = picture.tobytes(), picture.size
                image = QImage(data, width, height, 3 * width, QImage.Format.Format_RGB888)
                self._kept[name] = QPixmap.fromImage(image.copy())
                if len(self._kept) > MOST_KEPT:
                    self._kept.popitem(last=False)
            del self._wanted[name]
            self.read.emit(name)
