"""What the player is offered when a campaign cannot be saved or opened."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from mvm_desktop.model.errors import Refused
from mvm_desktop.storage.backup_folders import backups_in, folder_for
from mvm_desktop.storage.campaign_format import SUFFIX, Damaged, Foreign
from mvm_desktop.storage.files import file_name
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.alert_dialog import AlertDialog
from mvm_desktop.ui.widgets.basics import Label, announce
from mvm_desktop.ui.widgets.dialogs import CAMPAIGN_FILES, choose_save

MOST_LETTERS = 700


def _wrappable(text: str) -> str:
    """A long path may break after any of its folders."""
    return text[:MOST_LETTERS].replace(os.sep, f"{os.sep}\u200b")


class NotSavedDialog(AlertDialog):
    def __init__(self, context: Context, window: QWidget, quitting: bool) -> None:
        self._context, self._window, self._quitting = context, window, quitting
        self._cause = Label(role="strong", tone="coral", wrap=True)
        advice = Label(
            "The campaign is still open here, with everything that you did and typed, but it is "
            "no longer being saved. Save it elsewhere to carry on in a new file.",
            wrap=True,
        )
        super().__init__(context, window, "Not saved", self._cause, advice, None, height=130)
        self._say(context.store.save_error)
        leave = "Quit without saving" if quitting else "Close without saving"
        self.buttons.insertWidget(0, self.add_button(leave, self._leave))
        self.add_button("Not now")
        self.add_button("Try again", self._try_again)
        self.add_button("Save elsewhere…", self._choose, primary=True).setFocus()

    def _say(self, cause: str) -> None:
        self._cause.setText(_wrappable(cause))
        self._cause.setAccessibleName(cause)
        self.adjustSize()
        announce(self, cause)

    def _saved(self, work: Callable[[], object]) -> bool:
        context = self._context
        try:
            work()
        except Refused as error:
            self._say(str(error))
            return False
        assert context.store.on_disk
        context.store.remember(context.store.on_disk)
        context.store.not_saved.emit()
        context.navigation.notice(
            f"Saved. The campaign carries on in {context.store.on_disk.path}."
        )
        self.accept()
        if self._quitting:
            self._window.close()
        return True

    def _try_again(self) -> bool:
        document = self._context.store.on_disk
        assert document
        return self._saved(document.try_again)

    def _choose(self) -> bool:
        document = self._context.store.on_disk
        assert document
        name = file_name(document.campaign.name, f" rescued{SUFFIX}")

        def chosen(path: Path) -> None:
            # Later, so that the file dialog has gone before this one does.
            QTimer.singleShot(0, self, lambda: self._saved(lambda: document.move_to(path)))

        choose_save(self, "Save elsewhere", CAMPAIGN_FILES, name, chosen)
        return False

    def _leave(self) -> None:
        context, document = self._context, self._context.store.on_disk
        assert document
        if context.store.at_risk:
            with suppress(Refused):
                document.back_up_now()
                context.navigation.notice("What was not saved is kept under Menu, Backups.")
        context.store.close_campaign()
        context.navigation.go("start")
        if self._quitting:
            self._window.close()


def report_not_saved(context: Context, window: QWidget, quitting: bool = False) -> None:
    if not any(each.isVisible() for each in window.findChildren(NotSavedDialog)):
        NotSavedDialog(context, window, quitting).open()


def report_not_opened(context: Context, window: QWidget, path: Path, error: Refused) -> None:
    """Backups are offered if the file is damaged, gone, or no longer a campaign."""
    lost = isinstance(error, Damaged | Foreign) or not os.path.lexists(path)
    helps = lost and bool(backups_in(folder_for(path)))
    advice = ["The file has been left as it was."] if os.path.lexists(path) else []
    if helps:
        advice.append("It has backups, and any of them can be restored as a new file.")
    cause = Label(_wrappable(str(error)), "strong", wrap=True)
    cause.setAccessibleName(str(error))
    dialog = AlertDialog(
        context,
        window,
        "That campaign cannot be opened",
        cause,
        Label(" ".join(advice), wrap=True),
        None,
        height=130,
    )
    dialog.add_button("Close", primary=not helps).setFocus()
    if helps:
        dialog.add_button("Backups…", lambda: True, primary=True).setFocus()
        dialog.accepted.connect(lambda: show_backups(context, window, path))
    dialog.open()


def show_backups(context: Context, window: QWidget, path: Path | None = None) -> None:
    """Those of that campaign, or else of the open one."""
    from mvm_desktop.ui.shell.backups import BackupsDialog

    open_one = context.store.on_disk
    BackupsDialog(context, window, path or (open_one.path if open_one else None)).open()
