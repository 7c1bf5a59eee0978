"""Buttons large enough to read from across the room."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent

from mvm_desktop.ui import theme
from mvm_desktop.ui.widgets.basics import Button, short, styled, tip


def large(button: Button, tone: str = "") -> Button:
    """With a tone it is the primary one."""
    button.setFont(theme.font("play"))
    return styled(button, "primary", tone) if tone else button


class ShrinkingButton(Button):
    """For a player's own words, which end in … when there is no room."""

    def __init__(self, text: str, pressed: Callable[[], object], name: str = "") -> None:
        super().__init__("", pressed, "chip", name or text)
        self._whole = short(text, 200)
        tip(large(self), text)

    def _padding(self) -> int:
        return theme.scaled(24)

    def sizeHint(self) -> QSize:
        wanted = self.fontMetrics().horizontalAdvance(self.text().replace("&&", "&"))
        return QSize(wanted + self._padding(), super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(3 * self._padding(), super().sizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.width() - self._padding()
        self.setText(self.fontMetrics().elidedText(self._whole, Qt.TextElideMode.ElideRight, room))
