"""All the words that a window gives away."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
)

ROLES = [
    Qt.ItemDataRole[f"{name}Role"]
    for name in ("Display", "ToolTip", "AccessibleText", "AccessibleDescription")
]


def shown(player):
    """Those in view, in lists, menus and tooltips, and for screen readers."""
    words = [player.top.windowTitle()]
    words += [each.text() for each in player.window.findChildren(QAction)]
    for each in player.visible():
        words += [each.toolTip(), each.accessibleName(), each.accessibleDescription()]
        if isinstance(each, QLabel | QLineEdit | QAbstractButton):
            words.append(each.text())
        elif isinstance(each, QPlainTextEdit):
            words.append(each.toPlainText())
        elif isinstance(each, QAbstractItemView | QComboBox):
            model = each.model()
            rows = (model.index(row, 0) for row in range(model.rowCount()))
            words += [str(index.data(role)) for index in rows for role in ROLES]
    return "\n".join(words)
