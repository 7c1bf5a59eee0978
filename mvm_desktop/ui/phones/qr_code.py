"""An address as a QR code."""

import segno
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from mvm_desktop.ui import theme


class QrCode(QLabel):
    """Dark on light in either theme, since not every camera reads it the other way."""

    def __init__(self, side: int) -> None:
        super().__init__()
        self._rows: list[list[int]] = []
        self.setFixedSize(side, side)

    def show_url(self, url: str) -> None:
        if (name := f"A QR code for {url}") != self.accessibleName():
            self._rows = [list(row) for row in segno.make_qr(url, error="m").matrix_iter(border=4)]
            self.setAccessibleName(name)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        # Whole device pixels, so that every module is sharp and of one size.
        module = int(self.width() * ratio / len(self._rows)) / ratio
        margin = round((self.width() - module * len(self._rows)) / 2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.LIGHT.panel))
            painter.drawRoundedRect(self.rect(), theme.scaled(12), theme.scaled(12))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            ink = QColor(theme.DARK.panel)
            for y, row in enumerate(self._rows):
                for x in (x for x, dark in enumerate(row) if dark):
                    place = QRectF(margin + x * module, margin + y * module, module, module)
                    painter.fillRect(place, ink)
