"""Services to a whole screen's layout: the order of Tab, scrolling, and a limit to its size."""

from collections.abc import Iterable, Iterator
from typing import Protocol, runtime_checkable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

from mvm_desktop.ui import theme

TAB = Qt.FocusPolicy.TabFocus


def centre_within(layout: QLayout, room: QSize, most: QSize) -> None:
    """On a large screen, keep the parts together rather than spread thin."""
    spare = ((room - theme.scaled_size(most.width(), most.height())) / 2).expandedTo(
        theme.scaled_size(10, 10)
    )
    layout.setContentsMargins(spare.width(), spare.height(), spare.width(), spare.height())


@runtime_checkable
class Placing(Protocol):
    """A widget that places its own parts, and so has to say how they are read."""

    def reading_order(self) -> Iterable[QWidget | None]: ...


def step_focus(window: QWidget, forward: bool) -> bool:
    """Tab, in the order of the layout as it now is.

    Qt's own order is that in which the controls were made, and it skips or loops wherever a
    container has a focus proxy.
    """
    focus = window.focusWidget()
    if focus and not (focus.isVisible() and focus.isEnabled()):
        # Not Tab: Qt is moving the focus off something that has gone.
        return QWidget.focusNextPrevChild(window, forward)
    order = list(_in_view(window))[:: 1 if forward else -1]
    after = order.index(focus) + 1 if focus in order else 0
    for each in filter(_is_stop, order[after:] + order[:after]):
        window.setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        if isinstance(each, QScrollArea) and not each.accessibleName():
            each.setAccessibleName("Text to scroll")
        reason = Qt.FocusReason
        each.setFocus(reason.TabFocusReason if forward else reason.BacktabFocusReason)
        scroll_into_view(each)
        return True
    return False


def first_stop(widget: QWidget) -> QWidget | None:
    """Where Tab would enter it."""
    return next(filter(_is_stop, _in_view(widget)), None)


def _is_stop(widget: QWidget) -> bool:
    if widget.focusPolicy() & TAB:
        return widget.isEnabled() and not widget.focusProxy()
    # Text that runs out of its room, with no control among it to bring the rest into view.
    return (
        isinstance(widget, QScrollArea)
        and widget.verticalScrollBar().maximum() > 0
        and not any(map(_is_stop, _in_view(widget.viewport())))
    )


def _in_view(widget: QWidget) -> Iterator[QWidget]:
    yield widget
    parts = [
        each
        for each in widget.children()
        if isinstance(each, QWidget) and each.isVisible() and not each.isWindow()
    ]
    if isinstance(widget, Placing):
        placed = [each for each in widget.reading_order() if each and each.isVisible()]
    else:
        layout = widget.layout()
        placed = list(dict.fromkeys([*(_laid_out(layout, parts) if layout else ()), *parts]))
    for part in placed:
        yield from _in_view(part)


def _laid_out(layout: QLayout, widgets: list[QWidget]) -> Iterator[QWidget]:
    # Not `itemAt`: PySide keeps the items that it hands out after Qt has freed them, and crashes.
    inner = [each for each in layout.children() if isinstance(each, QLayout)]
    parts: list[QWidget | QLayout] = [*widgets, *inner]
    places = {layout.indexOf(each): each for each in parts}
    for place in sorted(places.keys() - {-1}):
        part = places[place]
        yield from _laid_out(part, widgets) if isinstance(part, QLayout) else [part]


def scroll_into_view(widget: QWidget) -> None:
    parent = widget.parentWidget()
    while parent:
        if isinstance(parent, QScrollArea):
            parent.ensureWidgetVisible(widget, 0, 0)
        parent = parent.parentWidget()
