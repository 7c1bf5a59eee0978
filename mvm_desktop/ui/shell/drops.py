"""What to do with something dropped on the window."""

from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QWidget

from mvm_desktop.storage.campaign_file import SUFFIX
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.screen import load


def take_drop(context: Context, window: QWidget, dropped: QMimeData) -> None:
    paths = [Path(url.toLocalFile()) for url in dropped.urls() if url.isLocalFile()]
    if not paths:
        load("cast.sharing:import_text")(context, window, dropped.text())
    elif paths[0].suffix.lower() == SUFFIX:
        load("shell.campaigns:open_path")(context, window, paths[0])
    elif paths[0].is_dir() or paths[0].suffix.lower() == ".zip":
        load("deck.importing:import_deck")(context, window, paths[0])
    else:
        load("cast.sharing:import_files")(context, window, paths)
