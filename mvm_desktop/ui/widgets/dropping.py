"""Taking a drop or a paste from another program."""

from pathlib import Path

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QDropEvent


def accept_as_copy(event: QDropEvent) -> bool:
    """Never as a move, after which a file manager deletes the original."""
    possible = Qt.DropAction.CopyAction in event.possibleActions()
    event.setDropAction(Qt.DropAction.CopyAction)
    event.setAccepted(possible)
    return possible


def local_files(given: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in given.urls() if url.isLocalFile()]
