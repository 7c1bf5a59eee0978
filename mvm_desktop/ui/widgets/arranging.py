"""Services to a whole screen's layout: the order of Tab, scrolling, and a limit to its size."""

from collections.abc import Iterable, Iterator
from typing import Protocol, runtime_checkable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

TAB = Qt.FocusPolicy.TabFocus


def centre_within(layout: QLayout, room: QSize, most: QSize) -> None:
    """On a large screen, keep the parts together rather than spread thin."""
    spare = ((room - most) / 2).expandedTo(QSize(10, 10))
    layout.setContentsMargins(spare.width(), spare.height(), spare.width(), spare.height())


@runtime_checkable
class Placing(Protocol):
    """A widget that places its own parts, and so has to say how they are read."""

    def reading_order(self) -> Iterable[QWidget]: ...


def step_focus(window: QWidget, forward: bool) -> bool:
    """Tab, in the order of the layout as it now is.

    Qt's own order is that in which the controls were made, and it skips or loops wherever a
    container has a focus proxy.
    """
    order = list(dict.fromkeys(_in_view(window)))[:: 1 if forward else -1]
    focus = window.focusWidget()
    after = order.index(focus) + 1 if focus in order else 0
    for each in order[after:] + order[:after]:
        if each.focusPolicy() & TAB and each.isEnabled() and not each.focusProxy():
            window.setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
            reason = Qt.FocusReason
            each.setFocus(reason.TabFocusReason if forward else reason.BacktabFocusReason)
            reveal(each)
            return True
    return False


def _in_view(widget: QWidget) -> Iterator[QWidget]:
    yield widget
    placed = widget.reading_order() if isinstance(widget, Placing) else _laid_out(widget.layout())
    others = (each for each in widget.children() if isinstance(each, QWidget))
    for part in dict.fromkeys([*placed, *others]):
        if part.isVisible() and not part.isWindow():
            yield from _in_view(part)


def _laid_out(layout: QLayout | None) -> Iterator[QWidget]:
    if layout is None:
        return
    for index in range(layout.count()):
        if item := layout.itemAt(index):
            yield from [widget] if (widget := item.widget()) else _laid_out(item.layout())


def reveal(widget: QWidget) -> None:
    """Scroll a control into view."""
    parent = widget.parentWidget()
    while parent and not isinstance(parent, QScrollArea):
        parent = parent.parentWidget()
    if isinstance(parent, QScrollArea):
        parent.ensureWidgetVisible(widget, 0, 0)
