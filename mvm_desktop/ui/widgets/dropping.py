"""Taking a drop from another program."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QDropEvent


def accept_as_copy(event: QDropEvent) -> bool:
    """Never as a move, after which a file manager deletes the original."""
    possible = Qt.DropAction.CopyAction in event.possibleActions()
    event.setDropAction(Qt.DropAction.CopyAction)
    event.setAccepted(possible)
    return possible
