"""Choosing a backup, and restoring it as a new file."""

import os
from datetime import date, datetime
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale, Qt
from PySide6.QtWidgets import QComboBox, QListWidget, QWidget

from mvm_desktop.folders import campaigns_folder
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.text import count
from mvm_desktop.storage.backup_folders import Backup, backups_in, folder_for, folders
from mvm_desktop.storage.backups import restore, summary
from mvm_desktop.storage.campaign_format import SUFFIX
from mvm_desktop.storage.files import free_path, make_folder
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.navigation import where_play_stopped
from mvm_desktop.ui.widgets.alert_dialog import AlertDialog
from mvm_desktop.ui.widgets.basics import Label, announce, named, short, styled

PROMISE = "A backup is restored as a new file, so the campaign as it is now is kept too."
NONE_YET = (
    "No backups yet. One is made when a campaign opens, every ten minutes of play, and when it "
    "closes."
)


def _when(made: datetime) -> str:
    moment, locale = QDateTime.fromSecsSinceEpoch(int(made.timestamp())), QLocale()
    day = {0: "Today", 1: "Yesterday"}.get((date.today() - made.date()).days)
    time = locale.toString(moment.time(), QLocale.FormatType.ShortFormat)
    return f"{day or locale.toString(moment.date())}, {time}"


def _line(backup: Backup) -> str:
    try:
        characters, last = summary(backup.path)
    except Refused:
        return f"{_when(backup.made)}\nThis one cannot be read"
    when = _when(backup.made) + (f", {backup.occasion}" if backup.occasion else "")
    story = f", up to “{short(last.title, 60)}”" if last else ""
    return f"{when}\n{count(characters, 'character')}{story}"


class BackupsDialog(AlertDialog):
    """It starts at the backups of the file at `path`, and offers every other campaign's."""

    def __init__(self, context: Context, window: QWidget, path: Path | None) -> None:
        self._context, self._path = context, path
        self._backups: list[Backup] = []
        self._own = folder_for(path) if path else None
        self._names = ({self._own: path.stem} if self._own and path else {}) | folders()
        self._campaigns = named(QComboBox(), "Campaign")
        self._campaigns.addItems([short(each, 50) for each in self._names.values()])
        self._list = named(QListWidget(), "Backups")
        self._list.setStyleSheet("::item { padding: 5px 8px; } * { outline: none; }")
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.setMinimumHeight(theme.scaled(250))
        self._note = Label(wrap=True)
        body = (self._campaigns, self._list, self._note)
        super().__init__(context, window, "Backups", *body, height=300)
        self._campaigns.setVisible(len(self._names) > 1)
        document = context.store.on_disk
        if document and document.path == path:
            self.buttons.insertWidget(0, self.add_button("Back up now", self._back_up))
        self.add_button("Close")
        self._restore = self.add_button("Restore", self._restore_chosen, primary=True)
        self._campaigns.currentIndexChanged.connect(lambda: self._show())
        self._list.itemDoubleClicked.connect(lambda: self._restore.click())
        self._show()
        self._list.setFocus()

    @property
    def _folder(self) -> Path:
        return list(self._names)[self._campaigns.currentIndex()]

    def _show(self) -> None:
        self._backups = backups_in(self._folder) if self._names else []
        self._list.clear()
        self._list.addItems([_line(each) for each in self._backups])
        self._list.setCurrentRow(0)
        self._restore.setEnabled(bool(self._backups))
        self._say(PROMISE if self._backups else NONE_YET)

    def _say(self, text: str, tone: str = "muted") -> None:
        styled(self._note, tone=tone).setText(text[:400])
        if tone != "muted":
            announce(self, text)

    def _back_up(self) -> bool:
        document = self._context.store.on_disk
        assert document
        try:
            document.back_up_now()
        except Refused as error:
            self._say(str(error), "coral")
        else:
            self._campaigns.setCurrentIndex(0)
            self._show()
            self._say("The first in the list is the campaign as it is now.", "aqua")
        return False

    def _restore_chosen(self) -> bool:
        context, backup = self._context, self._backups[self._list.currentRow()]
        beside = self._path.parent if self._path and self._folder == self._own else None
        ending = f" restored {backup.made:%Y-%m-%d %H.%M}{SUFFIX}"
        try:
            context.store.check_nothing_at_risk()
            folder = beside if beside and os.access(beside, os.W_OK) else campaigns_folder()
            path = free_path(make_folder(folder), self._names[self._folder], ending)
            restore(backup.path, path)
            context.store.open(path)
        except Refused as error:
            self._say(str(error), "coral")
            return False
        context.navigation.go(where_play_stopped(context.campaign))
        context.navigation.notice(f"The backup is restored and open, as {path}.")
        return True
