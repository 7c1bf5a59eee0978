"""What the player is offered when a campaign cannot be saved."""

from PySide6.QtWidgets import QWidget

from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.dialogs import tell


def report_not_saved(context: Context, window: QWidget, cause: str) -> None:
    tell(window, "Not saved", cause)
