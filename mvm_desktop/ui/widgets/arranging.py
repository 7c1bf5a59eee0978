"""Two services to a whole screen's layout: the order of Tab, and a limit to its size."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget


def centre_within(layout: QLayout, room: QSize, most: QSize) -> None:
    """On a large screen, keep the parts together rather than spread thin."""
    spare = ((room - most) / 2).expandedTo(QSize(10, 10))
    layout.setContentsMargins(spare.width(), spare.height(), spare.width(), spare.height())


def order_tabs(layout: QLayout) -> None:
    """Make Tab follow the layout, where the parts were built at different times."""
    for first, second in pairwise(list(_stops(layout))):
        QWidget.setTabOrder(first, second)


def _stops(part: QLayout | QWidget | None) -> Iterator[QWidget]:
    if isinstance(part, QLayout):
        for index in range(part.count()):
            if item := part.itemAt(index):
                yield from _stops(item.widget() or item.layout())
    elif isinstance(part, QScrollArea):
        yield from _stops(part.widget())
    elif part is not None and part.focusPolicy() != Qt.FocusPolicy.NoFocus:
        yield part
    elif part is not None and part.layout() is not None:
        yield from _stops(part.layout())
    elif part is not None:
        for child in part.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
            yield from _stops(child)
