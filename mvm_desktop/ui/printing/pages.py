"""A job's pages on the screen. Only those in view are painted, however many there are."""

from math import ceil

from PySide6.QtCore import QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from mvm_desktop.sheets.job import Job
from mvm_desktop.sheets.output import HINTS
from mvm_desktop.sheets.page import Page
from mvm_desktop.ui import theme
from mvm_desktop.ui.widgets.basics import keep_scroll_room
from mvm_desktop.ui.widgets.felt import paint_felt

GAP = 16


def picture_of(page: Page, size: QSize, ratio: float) -> QPixmap:
    # Painted large and scaled down, or small cards and hairlines would break up.
    fine = 2 if size.height() * ratio < 1000 else 1
    pixmap = QPixmap(size * ratio * fine)
    pixmap.fill(Qt.GlobalColor.white)
    with QPainter(pixmap) as painter:
        painter.setRenderHints(HINTS)
        scale = pixmap.width() / page.press.area.width()
        painter.scale(scale, scale)
        page.paint(painter)
    pixmap = pixmap.scaledToWidth(
        pixmap.width() // fine, Qt.TransformationMode.SmoothTransformation
    )
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


class Pages(QAbstractScrollArea):
    """Whole pages side by side, or when `zoomed` one page across the width."""

    moved = Signal()

    def __init__(self, job: Job) -> None:
        super().__init__()
        self.setAccessibleName("Pages")
        self.setFrameShape(QFrame.Shape.NoFrame)
        keep_scroll_room(self)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().valueChanged.connect(self.moved)
        self._job, self._zoomed = job, False
        self._pictures: dict[tuple[Page, int, float], QPixmap] = {}

    def show_job(self, job: Job) -> None:
        self._job = job
        self.refresh()

    def zoom(self, zoomed: bool) -> None:
        first, self._zoomed = self.in_view.start, zoomed
        self.refresh()
        self.verticalScrollBar().setValue(first // self._across * self._pitch)
        self.moved.emit()

    def turn(self, rows: int) -> None:
        self.verticalScrollBar().setValue((self._row + rows) * self._pitch)

    @property
    def in_view(self) -> range:
        first = self._row * self._across
        return range(first, min(first + self._across, len(self._job.pages)))

    @property
    def _page_size(self) -> QSize:
        room = self.viewport().size() - QSize(2 * GAP, 2 * GAP)
        if self._zoomed:
            room = QSize(min(room.width(), theme.scaled(1200)), 10_000)
        paper = self._job.press.area.size().toSize()
        return paper.scaled(room.expandedTo(QSize(50, 50)), Qt.AspectRatioMode.KeepAspectRatio)

    @property
    def _across(self) -> int:
        return max(1, (self.viewport().width() - GAP) // (self._page_size.width() + GAP))

    @property
    def _pitch(self) -> int:
        return self._page_size.height() + GAP

    @property
    def _row(self) -> int:
        return (self.verticalScrollBar().value() + self.viewport().height() // 2) // self._pitch

    def refresh(self) -> None:
        """Take in the pages that the job has laid out so far."""
        bar, rows = self.verticalScrollBar(), ceil(len(self._job.pages) / self._across)
        bar.setRange(0, rows * self._pitch + GAP - self.viewport().height())
        bar.setPageStep(min(self._pitch, self.viewport().height()))
        bar.setSingleStep(40)
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()
        self.moved.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        bar = self.verticalScrollBar()
        if event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            bar.setValue(0 if event.key() == Qt.Key.Key_Home else bar.maximum())
        elif event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.turn(-1 if event.key() == Qt.Key.Key_Left else 1)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        area, size, pitch = self.viewport().rect(), self._page_size, self._pitch
        pages, top, step = self._job.pages, self.verticalScrollBar().value(), size.width() + GAP
        across = max(1, min(self._across, len(pages)))
        left = (area.width() - across * step + GAP) // 2
        ratio, drawn = self.devicePixelRatioF(), False
        kept, self._pictures = self._pictures, {}
        with QPainter(self.viewport()) as painter:
            paint_felt(painter, area)
            first, last = top // pitch, (top + area.height() - GAP - 1) // pitch
            for number in range(first * across, min((last + 1) * across, len(pages))):
                row, column = divmod(number, across)
                place = QRect(left + column * step, GAP + row * pitch - top, *size.toTuple())
                painter.fillRect(place.adjusted(-1, -1, 2, 3), QColor(0, 0, 0, 70))
                key = (pages[number], size.width(), ratio)
                if key not in kept and drawn:
                    # One new page in a frame keeps scrolling quick.
                    painter.fillRect(place, Qt.GlobalColor.white)
                    QTimer.singleShot(0, self, self.viewport().update)
                    continue
                drawn |= key not in kept
                self._pictures[key] = kept.get(key) or picture_of(pages[number], size, ratio)
                painter.drawPixmap(place.topLeft(), self._pictures[key])
            if self.hasFocus():
                painter.setPen(QColor(theme.colours().text))
                painter.drawRect(area.toRectF().adjusted(0.5, 0.5, -0.5, -0.5))
