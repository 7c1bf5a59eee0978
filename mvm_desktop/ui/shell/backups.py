"""Choosing a backup, and restoring it as a new file."""

import os
from contextlib import closing
from datetime import date, datetime
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale, Qt
from PySide6.QtWidgets import QComboBox, QListWidget, QWidget

from mvm_desktop.model.limits import Refused
from mvm_desktop.model.words import count
from mvm_desktop.storage.backups import Backup, backups_in, folder_for, folders
from mvm_desktop.storage.campaign_file import SUFFIX, CampaignFile
from mvm_desktop.storage.files import free_path, make_folder
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context, campaigns_folder
from mvm_desktop.ui.shell.campaigns import where_play_stopped
from mvm_desktop.ui.widgets.basics import Label, announce, named, short, styled
from mvm_desktop.ui.widgets.omen import Omen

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
        with closing(CampaignFile.open(backup.path)) as file:
            cast = count(file.rows("SELECT count(*) FROM characters")[0][0], "character")
            last = [f"up to “{short(each.title, 60)}”" for each in file.entries(limit=1)]
    except Refused:
        return f"{_when(backup.made)}\nThis one cannot be read"
    return f"{_when(backup.made)}\n{', '.join([cast, *last])}"


class BackupsDialog(Omen):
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
        real = context.real
        if real and real.path == path:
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
        real = self._context.real
        assert real
        try:
            real.back_up_now()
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
            context.check_nothing_at_risk()
            folder = beside if beside and os.access(beside, os.W_OK) else campaigns_folder()
            path = free_path(make_folder(folder), self._names[self._folder], ending)
            with closing(CampaignFile.open(backup.path)) as file:
                file.verify()
                file.load()
                file.save_copy(path)
            context.open(path)
        except Refused as error:
            self._say(str(error), "coral")
            return False
        context.go(where_play_stopped(context.campaign))
        context.notice(f"The backup is restored and open, as {path}.")
        return True
