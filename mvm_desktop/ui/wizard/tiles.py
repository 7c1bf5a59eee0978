"""Illustrated tiles, in a grid that gives the pictures all the room that the words leave."""

from collections.abc import Callable, Sequence
from math import ceil

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

from mvm_desktop.ui import theme
from mvm_desktop.ui.widgets.basics import Button, Label, box, column, short, styled, tip
from mvm_desktop.ui.widgets.medallion import Medallion

GAP, PADDING, LARGEST = 10, 9, 330


class Choice(Button):
    """A picture over a name, what it gives, and a few lines."""

    def __init__(
        self,
        name: str,
        picture: QWidget,
        gift: str,
        text: str,
        pressed: Callable[[], object],
        compact: bool = False,
        type_size: str = "small",
    ) -> None:
        super().__init__("", pressed, "tile", name)
        self.setCheckable(True)
        self.picture, self._gift, self._compact = picture, gift, compact
        face = "strong" if compact else "heading"
        self._title = Label(short(name, 60), face, "gold", wrap=True, centre=True)
        self._text = Label(role=type_size, wrap=True, centre=True)
        gift_line = Label(gift, "small" if compact else "strong", "aqua", wrap=True, centre=True)
        self.words = box(column(self._title, gift_line, self._text, None, spacing=0))
        self._text.setContentsMargins(0, 2, 0, 0)
        self._text.setVisible(not compact)
        picture.setParent(self)
        self.words.setParent(self)
        self.say(text)

    def say(self, text: str, closed: bool = False) -> None:
        """A closed tile stays in reach, so that a keyboard or screen reader can learn why."""
        self._text.setText(short(text, 220))
        styled(self._text, tone="coral" if closed else "muted")
        styled(self._title, tone="muted" if closed else "gold")
        self.setAccessibleDescription(f"{self._gift}. {text}")
        tip(self, text if self._compact or len(text) > 220 else "")
        if isinstance(self.picture, Medallion):
            self.picture.faded = closed
            self.picture.update()


class Tiles(QFrame):
    """Rows of at most `columns`, as even as they can be, with pictures at least `least` tall."""

    def __init__(self, tiles: Sequence[Choice], columns: int, least: int) -> None:
        super().__init__()
        self._tiles, self._least = tiles, theme.scaled(least)
        self._rows = max(1, ceil(len(tiles) / columns))
        self._columns = max(1, ceil(len(tiles) / self._rows))
        for tile in tiles:
            tile.setParent(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def arrange(self) -> None:
        gap, padding = theme.scaled(GAP), theme.scaled(PADDING)
        width = min((self.width() + gap) // self._columns - gap, theme.scaled(LARGEST + 60))
        inner = width - 2 * padding
        words = max((tile.words.heightForWidth(inner) for tile in self._tiles), default=0)
        around = words + 2 * padding + 4
        self.setMinimumHeight(self._rows * (self._least + around + gap) - gap)
        spare = (self.height() + gap) // self._rows - gap - around
        picture = max(self._least, min(spare, theme.scaled(LARGEST), inner + theme.scaled(50)))
        height = picture + around
        top = max(0, (self.height() + gap - self._rows * (height + gap)) // 2)
        for index, tile in enumerate(self._tiles):
            line, place = divmod(index, self._columns)
            in_line = min(self._columns, len(self._tiles) - line * self._columns)
            left = (self.width() + gap - in_line * (width + gap)) // 2 + place * (width + gap)
            tile.setGeometry(left, top + line * (height + gap), width, height)
            tile.picture.setGeometry(padding, padding, inner, picture)
            tile.words.setGeometry(padding, padding + picture + 4, inner, words)
