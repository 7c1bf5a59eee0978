"""Making Tab follow the layout, for screens whose parts are built at different times."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget


def order_tabs(layout: QLayout) -> None:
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
