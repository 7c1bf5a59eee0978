"""Checks of whatever is in front. Each yields its faults, in words."""

import re
from collections import Counter
from itertools import combinations, pairwise

from PIL import Image
from PySide6.QtCore import QAbstractAnimation, QPoint, QRect, Qt
from PySide6.QtGui import QAccessible, QColor, QImage
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QLabel,
    QLineEdit,
    QScrollArea,
)

from mvm_desktop.ui.shell.notice import Notice
from mvm_desktop.ui.table.cards.accessible_proxy import AccessibleProxy
from mvm_desktop.ui.table.play.board import Board
from mvm_desktop.ui.table.play.story import StoryDrawer
from mvm_desktop.ui.widgets.basics import Line
from tests.support.player import name_of

Role = QAccessible.Role
CONTROLS = {
    Role.Button, Role.ButtonMenu, Role.CheckBox, Role.RadioButton, Role.ComboBox, Role.SpinBox,
    Role.EditableText, Role.Slider, Role.List, Role.ListItem, Role.Table, Role.ProgressBar,
}  # fmt: skip


def tree(face):
    """Everything in view that a screen reader can get to from here."""
    yield face
    if face.role() not in (Role.ComboBox, Role.SpinBox):
        for index in range(min(face.childCount(), 100)):
            child = face.child(index)
            if child and not child.state().invisible and child.role() != Role.Dialog:
                yield from tree(child)


def spoken(player):
    return list(tree(QAccessible.queryAccessibleInterface(player.top)))


def _called(widget):
    return f"{type(widget).__name__} {(name_of(widget) or getattr(widget, 'text', str)())[:40]!r}"


def _controls(player):
    return [
        each
        for each in player.visible()
        if each.isEnabled()
        and each.focusPolicy() != Qt.FocusPolicy.NoFocus
        and not each.focusProxy()
        and each.window() is player.top
    ]


def unnamed(player):
    faces, controls = spoken(player), _controls(player)
    for face in faces:
        if face.role() in CONTROLS or face.object() in controls:
            name = face.text(QAccessible.Text.Name)
            if not re.search(r"[^\W\d]{2}", name):
                yield f"{face.role().name} {type(face.object()).__name__} is called {name!r}"
    reached = [face.object() for face in faces]
    for each in controls:
        if each not in reached:
            yield f"{_called(each)} is not in the accessible tree"
    for (_, name), times in Counter((type(each), name_of(each)) for each in controls).items():
        if times > 1 and not player.top.windowTitle().startswith("Import"):
            yield f"{times} controls are called {name!r}"


def _place(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def _together(one, other):
    """Whether arrow keys lead from one to the other: chips, or a grid of cards."""
    if not (isinstance(one, QAbstractButton) and isinstance(other, QAbstractButton)):
        return False
    grid = one.parent() is other.parent() and type(one.parent()).__name__ == "CardChoice"
    return grid or (one.group() is not None and one.group() is other.group())


def _look(widget):
    around = _place(widget).adjusted(-4, -4, 4, 4)
    return widget.window().grab(around).toImage()


def _shows_focus(player, widget):
    """Press Tab, and say whether the control looks different for losing the focus."""
    before = _picture(_look(widget))
    player.press("Tab")
    if QApplication.focusWidget() is widget:
        return True
    after = _picture(_look(widget))
    return before.size != after.size or before.tobytes() != after.tobytes()


def keyboard(player):
    player.press("Tab")
    stops = []
    while (focus := QApplication.focusWidget()) not in stops:
        if focus is None:
            yield "Tab loses the focus"
            return
        stops.append(focus)
        if focus.visibleRegion().isEmpty():
            yield f"{_called(focus)} has the focus out of sight"
        if not _shows_focus(player, focus):
            yield f"{_called(focus)} does not show its focus"
    if focus is not stops[0] and not _together(focus, stops[0]):
        yield f"Tab is trapped at {_called(focus)}"
    for each in _controls(player):
        if each not in stops and not any(_together(each, stop) for stop in stops):
            yield f"Tab never reaches {_called(each)}"
    # Reading order goes right or down, or up to start a column; only the last stop goes back.
    backwards = [
        f"{_called(one)} to {_called(other)}"
        for one, other in pairwise([*stops, stops[0]])
        if _place(other).left() < _place(one).left() + 4
        and _place(other).bottom() < _place(one).bottom() + 4
        and not _scrolls(one)
        and not _scrolls(other)
    ]
    if len(backwards) > 1:
        yield f"Tab goes backwards: {'; '.join(backwards)}"


def _scrolls(widget):
    while widget := widget.parentWidget():
        if isinstance(widget, QScrollArea) and widget.verticalScrollBar().maximum():
            return True
    return False


def _cut_off(widget):
    """Whether part of it lies outside something that holds it, and scrolling would not help."""
    rect, inner = widget.rect(), widget
    while not inner.isWindow():
        rect.translate(inner.pos())
        inner = inner.parentWidget()
        if isinstance(area := inner.parentWidget(), QScrollArea) and inner is area.viewport():
            rect = QRect(rect.left(), 0, rect.width(), 1)
        if not inner.rect().adjusted(-1, -1, 1, 1).contains(rect):
            return True
    return False


def clipped(player):
    if not player.fits():
        yield f"it needs {player.needs()}"
    for each in _texts(player):
        wanted = each.sizeHint()
        if isinstance(each, Line):
            wanted.setWidth(min(wanted.width(), 40))
        elif isinstance(each, QLabel) and each.wordWrap():
            wanted.setWidth(0)
            # Not `heightForWidth`, which is never less than the label's least height.
            flags = Qt.TextFlag.TextWordWrap
            room = each.fontMetrics().boundingRect(each.contentsRect(), flags, each.text())
            wanted = room.size()
        if wanted.width() > each.width() + 1 or wanted.height() > each.height() + 2:
            yield f"{_called(each)} wants {wanted.toTuple()}, and has {each.size().toTuple()}"
        elif _cut_off(each):
            yield f"{_called(each)} is cut off"
    controls = [each for each in _controls(player) if not isinstance(each, AccessibleProxy)]
    for each in controls:
        middle = each.rect().center()
        over = player.top.childAt(each.mapTo(player.top, middle))
        if not _scrolls(each) and over is not each and not each.isAncestorOf(over):
            yield f"{_called(each)} is covered by {_called(over) if over else 'the edge'}"


def _texts(player):
    return [
        each
        for each in player.visible(QLabel) + player.visible(QAbstractButton)
        if each.text().strip() and each.window() is player.top
    ]


def _inked(widget):
    """The part of the window that its words take, or for a button all of it."""
    rect = widget.rect()
    if isinstance(widget, QLabel):
        flags = widget.alignment() | (Qt.TextFlag.TextWordWrap if widget.wordWrap() else 0)
        rect = widget.fontMetrics().boundingRect(widget.contentsRect(), flags, widget.text())
    shown = rect.intersected(widget.visibleRegion().boundingRect()).adjusted(1, 2, -1, -2)
    return shown.translated(_place(widget).topLeft())


def overlapping(player):
    """A notice and the story's drawer are opaque, and meant to lie over things."""
    covers = player.visible(Notice) + player.visible(StoryDrawer)
    texts = [w for w in _texts(player) if not any(c is w or c.isAncestorOf(w) for c in covers)]
    inked = {each: rect for each in texts if (rect := _inked(each)).isValid()}
    for one, other in combinations(inked, 2):
        nested = one.isAncestorOf(other) or other.isAncestorOf(one)
        if inked[one].intersects(inked[other]) and not nested:
            yield f"{_called(one)} overlaps {_called(other)}"
    for board in player.visible(Board):
        cards = [
            item.placed.pose.rect.toRect().translated(_place(board).topLeft())
            for item in board.cards.values()
        ]
        for each, rect in inked.items():
            # A warning and a hint have their own ground.
            bare = isinstance(each, QLabel) and not each.property("role") and not _on_panel(each)
            if bare and any(rect.intersects(card) for card in cards):
                yield f"{_called(each)} overlaps a card"


def _on_panel(widget):
    while widget := widget.parentWidget():
        if widget.property("role") == "panel":
            return True
    return False


def small_type(player):
    """The floor at 1920×1080."""
    fields = player.visible(QLineEdit) + player.visible(QAbstractScrollArea)
    for each in _texts(player) + fields:
        if each.fontInfo().pixelSize() < 18:
            yield f"{_called(each)} is in type of {each.fontInfo().pixelSize()} pixels"


def moving(player):
    for each in player.window.findChildren(QAbstractAnimation):
        if each.state() == QAbstractAnimation.State.Running:
            yield f"{type(each.parent()).__name__} is animated"
    if any(each.moving for each in player.visible(Board)):
        yield "cards are moving"


def _picture(image):
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    return Image.frombytes("RGBX", image.size().toTuple(), bytes(image.constBits())).convert("RGB")


def contrast(one, other):
    """The ratio by which WCAG 2 compares two colours."""

    def luminance(colour):
        parts = (
            part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
            for part in QColor(colour).getRgbF()[:3]
        )
        return sum(w * part for w, part in zip((0.2126, 0.7152, 0.0722), parts, strict=True))

    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def faint(player):
    """Text is compared with the ground that is really painted behind it."""
    shot = _picture(player.top.grab().toImage())
    scale = shot.width / player.top.width()
    for each in player.visible(QLabel) + player.visible(QAbstractButton):
        whole = each.visibleRegion().boundingRect() == each.rect()
        if not (each.text().strip() and whole and each.window() is player.top):
            continue
        inset = 0 if isinstance(each, QLabel) else 4
        corners = _place(each).adjusted(inset, inset, -inset, -inset).getCoords()
        part = shot.crop([round(n * scale) for n in corners])
        colours = [
            QColor(*rgb)
            for _, rgb in sorted(part.getcolors(part.width * part.height), reverse=True)
        ]
        if isinstance(each, QLabel):
            # The commonest colours are the ground's and, in a heading, the text's own.
            ink = each.palette().color(each.foregroundRole())
            ratio = contrast(ink, next(c for c in colours if c != ink))
        else:
            # A style sheet's colours for a button's states can be read only from its pixels.
            ratio = max(contrast(colours[0], c) for c in colours)
        if ratio < 4.5 and each.isEnabled():
            yield f"{_called(each)} has a contrast of {ratio:.1f}"
