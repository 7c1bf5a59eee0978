"""What to do with something dropped on the window."""

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QWidget

from mvm_desktop.storage.campaign_format import SUFFIX
from mvm_desktop.ui.cast.importing import import_files, import_text
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.deck.importing import ARCHIVES, import_deck
from mvm_desktop.ui.shell.campaigns import open_path
from mvm_desktop.ui.widgets.dropping import local_files


def take_drop(context: Context, window: QWidget, dropped: QMimeData) -> None:
    paths = local_files(dropped)
    if not paths:
        import_text(context, window, dropped.text())
    elif paths[0].suffix.lower() == SUFFIX:
        open_path(context, window, paths[0])
    elif paths[0].is_dir() or paths[0].suffix.lower() in ARCHIVES:
        import_deck(context, window, paths[0])
    else:
        import_files(context, window, paths)
