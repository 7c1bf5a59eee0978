"""Labels, buttons and layouts in the app's style. A user's text always stays plain text."""

from collections.abc import Callable, Sequence
from html import escape
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QFontMetrics, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QStackedLayout,
    QVBoxLayout,
    QWidget,
)
from shiboken6 import delete

from mvm_desktop.model.character import Character
from mvm_desktop.model.limits import MAX_TEXT
from mvm_desktop.model.privacy import visible
from mvm_desktop.model.text import count
from mvm_desktop.ui import theme
from mvm_desktop.ui.widgets.speech import announce as announce

W = TypeVar("W", bound=QWidget)
B = TypeVar("B", bound=QBoxLayout)
# In a row or column: a widget, a layout, a gap in pixels before scaling, or None for a stretch.
Item = QWidget | QLayout | int | None
CENTRE = Qt.AlignmentFlag.AlignCenter


def styled(widget: W, role: str = "", tone: str = "") -> W:
    """Give a widget one of the looks in `theme.STYLE`."""
    changed = False
    for name, value in (("role", role), ("tone", tone)):
        if (widget.property(name) or "") != value:
            widget.setProperty(name, value)
            changed = True
    if changed:
        restyle(widget)
    return widget


def restyle(widget: QWidget) -> None:
    """Apply the style sheet again, after a property that it asks about has changed."""
    if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
        # Not through `style()`, which has PySide build all of QStyle's enumerations.
        QCoreApplication.sendEvent(widget, QEvent(QEvent.Type.Polish))


def literal(text: str) -> str:
    """Text for a button, tab or menu, where a single & would mark a shortcut."""
    return text.replace("&", "&&")


def short(text: str, most: int = 28) -> str:
    """One line of at most that many characters, for a name inside a button or menu."""
    line = " ".join(text[: 4 * most].split())
    return line if len(line) <= most else f"{line[: most - 1].rstrip()}…"


def shortened_to_fit(text: str, metrics: QFontMetrics, room: QSize) -> str:
    """As much of it as fits that room when it is wrapped."""
    area = QRect(QPoint(), room)
    for most in range(160, 1, -4):
        words = short(text, most)
        if area.contains(metrics.boundingRect(area, Qt.TextFlag.TextWordWrap, words)):
            return words
    return ""


def called(characters: Sequence[Character], secrets: bool = True) -> str:
    """`secrets` is whether a hidden NPC may be named."""
    only = short(characters[0].name, 60) if visible(characters[:1], secrets) else "a hidden NPC"
    return only if len(characters) == 1 else count(len(characters), "character")


def tip(widget: W, text: str) -> W:
    """A tooltip that cannot be taken for markup."""
    escaped = escape(text[:1000], quote=False)
    widget.setToolTip(f'<p style="white-space: pre-wrap">{escaped}</p>' if text else "")
    # With no description of its own, a screen reader would be given the markup.
    if widget.accessibleDescription() in ("", widget.property("tip")):
        widget.setAccessibleDescription(text[:1000])
    widget.setProperty("tip", text[:1000])
    return widget


def named(widget: W, name: str) -> W:
    widget.setAccessibleName(name)
    return widget


def repeating(button: W) -> W:
    """A button that steps through something, so that both halves of a double click count."""
    button.setProperty("repeats", True)
    return button


class Label(QLabel):
    """`role` is one of `theme.TYPE`, and `tone` one of the text colours."""

    def __init__(
        self,
        text: str = "",
        role: str = "text",
        tone: str = "",
        *,
        wrap: bool = False,
        centre: bool = False,
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setFont(theme.font(role))
        if wrap:
            self.setWordWrap(True)
            # Or one long word would widen the window.
            self.setMinimumWidth(1)
        if centre:
            self.setAlignment(CENTRE)
        styled(self, tone=tone).setText(text)


class Line(Label):
    """One line, which ends in … when there is no room, and is whole in its tooltip."""

    _whole = ""

    def setText(self, text: str) -> None:
        if text != self._whole:
            self._whole = text
            self.setAccessibleName(text)
            self.updateGeometry()
            self._fit()

    def _line(self) -> str:
        return " ".join(self._whole[:400].split())

    def _fit(self) -> None:
        room = self.contentsRect().width()
        shown = self.fontMetrics().elidedText(self._line(), Qt.TextElideMode.ElideRight, room)
        super().setText(shown)
        tip(self, "" if shown == self._whole else self._whole)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        return QSize(metrics.horizontalAdvance(self._line()) + 4, metrics.height())

    def minimumSizeHint(self) -> QSize:
        return QSize(12, self.fontMetrics().height())


class Button(QPushButton):
    """`role` is one of the buttons' looks in `theme.STYLE`. Enter presses it too."""

    def __init__(
        self, text: str, pressed: Callable[[], object] | None = None, role: str = "", name: str = ""
    ) -> None:
        super().__init__(literal(text))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAutoDefault(False)
        self.setAccessibleName(name)
        styled(self, role)
        if pressed:
            self.clicked.connect(lambda: pressed())

    def setText(self, text: str) -> None:
        super().setText(literal(text))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


class Tile(Button):
    """A button that holds pictures and labels, and takes its size from them."""

    def __init__(
        self, name: str, content: QLayout, pressed: Callable[[], object] | None = None
    ) -> None:
        super().__init__("", pressed, "tile", name)
        self._content = content
        self.setLayout(content)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        return self._content.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._content.minimumSize()


def mark_current(tab: Button, current: bool) -> None:
    """Not by checking it, which would make it a check box to a screen reader."""
    styled(tab, "tab", "gold" if current else "").setAccessibleDescription(
        "Current" if current else ""
    )


class Stack(QFrame):
    """Pages, one in view. A screen reader would call a `QStackedWidget` a layered pane."""

    def __init__(self, *pages: QWidget) -> None:
        super().__init__()
        self._pages = QStackedLayout(self)
        for page in pages:
            self.add(page)

    @property
    def current(self) -> QWidget | None:
        return self._pages.currentWidget()

    def add(self, page: W) -> W:
        self._pages.addWidget(page)
        return page

    def turn_to(self, page: QWidget) -> None:
        self._pages.setCurrentWidget(page)

    def drop(self, page: QWidget) -> None:
        self._pages.removeWidget(page)
        discard(page)


def field(name: str, placeholder: str = "", text: str = "") -> QLineEdit:
    edit = named(QLineEdit(), name)
    # Past the limit even in emoji, which Qt counts twice, so that a paste is never quietly cut.
    edit.setMaxLength(2 * (MAX_TEXT + 1))
    edit.setPlaceholderText(placeholder)
    edit.setText(text)
    return edit


def text_box(name: str, placeholder: str = "", read_only: bool = False) -> QPlainTextEdit:
    """A field of several lines. Tab leaves it."""
    edit = QPlainTextEdit(placeholderText=placeholder, readOnly=read_only, tabChangesFocus=True)
    return named(edit, name)


def set_margins(owner: QLayout | QWidget, left: int, top: int, right: int, bottom: int) -> None:
    owner.setContentsMargins(*map(theme.scaled, (left, top, right, bottom)))


def _fill(layout: B, items: tuple[Item, ...], spacing: int, margin: int) -> B:
    layout.setSpacing(theme.scaled(spacing))
    set_margins(layout, margin, margin, margin, margin)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, int):
            layout.addSpacing(theme.scaled(item))
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout


def row(*items: Item, spacing: int = 8, margin: int = 0) -> QHBoxLayout:
    return _fill(QHBoxLayout(), items, spacing, margin)


def column(*items: Item, spacing: int = 8, margin: int = 0) -> QVBoxLayout:
    return _fill(QVBoxLayout(), items, spacing, margin)


def box(layout: QLayout, role: str = "clear", tone: str = "") -> QFrame:
    """A widget for a layout. The role "panel" gives it a ground and a border."""
    frame = styled(QFrame(), role, tone)
    frame.setLayout(layout)
    return frame


def scrolling(layout: QLayout) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(box(layout))
    return area


def keep_scroll_room(view: QAbstractScrollArea) -> None:
    """The bar's room is kept, so nothing reflows as it comes and goes. Idle, it is unseen."""
    view.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
    bar = view.verticalScrollBar()
    bar.setEnabled(bar.maximum() > 0)
    bar.rangeChanged.connect(lambda least, most: bar.setEnabled(most > least))


def discard(widget: QWidget) -> None:
    """Take a widget out of use now. It is deleted later, since its own signal may be running."""
    widget.hide()
    widget.deleteLater()


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            discard(widget)
        elif inner := item.layout():
            clear(inner)
        # PySide never frees an item that has been taken out.
        delete(item)


def empty_state(title: str, text: str, *buttons: QWidget) -> QFrame:
    """For a screen with nothing on it yet: what to do next, and the buttons for it."""
    return box(
        column(
            None,
            Label(title, "title", "gold", wrap=True, centre=True),
            Label(text, tone="muted", wrap=True, centre=True),
            8,
            row(None, *buttons, None),
            None,
            margin=24,
        )
    )
