"""Tab order for widgets that are made after the ones around them."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget


def _controls(layout: QLayout | None) -> Iterator[QWidget]:
    for index in range(layout.count() if layout else 0):
        item = layout.itemAt(index) if layout else None
        if item and (widget := item.widget()):
            if widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
                yield widget
            yield from _controls(widget.layout())
        elif item:
            yield from _controls(item.layout())


def chain_tabs(widget: QWidget) -> None:
    """Have Tab go through its controls in the order of its layouts."""
    for first, second in pairwise(_controls(widget.layout())):
        QWidget.setTabOrder(first, second)
