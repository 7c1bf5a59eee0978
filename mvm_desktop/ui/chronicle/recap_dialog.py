"""Choosing an evening, a scene or the whole campaign, and reading or saving its recap."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtGui import QTextCursor, QTextDocument
from PySide6.QtWidgets import QComboBox, QTextBrowser, QWidget

from mvm_desktop.model.chronicle.entry import Entry
from mvm_desktop.model.chronicle.evenings import evening_name
from mvm_desktop.model.chronicle.recap import recap
from mvm_desktop.sheets.subjects import Subject
from mvm_desktop.storage.chronicle_markdown import chronicle_markdown, recap_markdown
from mvm_desktop.storage.files import export_bytes, file_name
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.printing.commands import preview
from mvm_desktop.ui.widgets.basics import named, row, short
from mvm_desktop.ui.widgets.dialogs import Dialog, choose_save
from mvm_desktop.ui.widgets.switch import Switch

# The rest of a longer one is only in the files.
MOST_ENTRIES = 300
MOST_TEXT = 60_000


def save_markdown(context: Context, parent: QWidget, name: str, text: Callable[[], str]) -> None:
    def write(path: Path) -> None:
        if context.attempt(lambda: export_bytes(path, text().encode())):
            context.navigation.notice(f"The chronicle is saved at {path}.")

    choose_save(parent, "Export the chronicle", "Markdown (*.md)", file_name(name, ".md"), write)


def as_markdown(context: Context, entries: Sequence[Entry], arithmetic: bool) -> str:
    campaign, records = context.campaign, context.store.records
    entries = records.for_export(campaign, entries)
    scenes = records.scene_names({each.scene for each in entries})
    if arithmetic:
        return chronicle_markdown(campaign.name, entries, scenes)
    return recap_markdown(campaign.name, recap(entries, scenes, campaign.known))


def _space_out(document: QTextDocument) -> None:
    """Qt sets Markdown's paragraphs close together, whatever the size of the type."""
    block, cursor = document.begin(), QTextCursor(document)
    cursor.beginEditBlock()
    while block.isValid():
        style = block.blockFormat()
        style.setTopMargin(
            theme.scaled(18 if style.headingLevel() else 0 if block.textList() else 7)
        )
        QTextCursor(block).setBlockFormat(style)
        block = block.next()
    cursor.endEditBlock()


class RecapDialog(Dialog):
    """It opens on the evening of the entry that is `chosen`, or else on the latest."""

    def __init__(self, context: Context, parent: QWidget, chosen: Entry | None) -> None:
        self._context, self._screen = context, parent
        self._span = named(QComboBox(), "Recap of")
        self._span.setMaxVisibleItems(16)
        self._span.setMinimumContentsLength(20)
        self._span.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self._arithmetic = Switch("With the arithmetic")
        self._page = named(QTextBrowser(openLinks=False), "The recap")
        self._page.setTabChangesFocus(True)
        self._page.setFont(theme.font("text"))
        self._page.document().setDocumentMargin(theme.scaled(16))
        self._page.setMinimumHeight(theme.scaled(400))
        head = row(self._span, self._arithmetic, spacing=16)
        head.setStretch(0, 1)
        super().__init__(parent, "A recap", head, self._page, width=780)
        self.add_button("Close")
        self.add_button("Save as Markdown…", self._save)
        self.add_button("Print or PDF…", self._print, primary=True)
        self._list_spans(chosen)
        self._span.currentIndexChanged.connect(self._show)
        self._arithmetic.toggled.connect(self._show)
        self._show()

    def _list_spans(self, chosen: Entry | None) -> None:
        records = self._context.store.records
        evenings = records.evenings()[::-1]
        scenes = records.scene_names(range(1, self._context.campaign.scenes_played + 1))
        for evening in evenings:
            self._span.addItem(evening_name(evening), partial(records.evening_entries, evening))
        self._span.addItem("The whole campaign", records.entries)
        for number, name in reversed(scenes.items()):
            label = f"Scene {number}: {short(name, 50)}"
            self._span.addItem(label, partial(records.scene_entries, number))
        if chosen and chosen.evening in evenings:
            self._span.setCurrentIndex(evenings.index(chosen.evening))

    def _entries(self) -> list[Entry]:
        return list(self._span.currentData()())

    def _markdown(self, entries: Sequence[Entry]) -> str:
        return as_markdown(self._context, entries, self._arithmetic.isChecked())

    def _show(self) -> None:
        entries = self._entries()
        text = self._markdown(entries[:MOST_ENTRIES])
        if len(entries) > MOST_ENTRIES or len(text) > MOST_TEXT:
            text = f"{text[:MOST_TEXT]}\n\n*It goes on in the Markdown and the PDF.*"
        self._page.setMarkdown(text)
        _space_out(self._page.document())

    def _save(self) -> bool:
        name = f"{self._context.campaign.name} – {self._span.currentText()}"
        save_markdown(self._context, self, name, lambda: self._markdown(self._entries()))
        return False

    def _print(self) -> bool:
        subject = Subject.CHRONICLE if self._arithmetic.isChecked() else Subject.RECAP
        self.accept()
        preview(self._context, self._screen, subject, entries=self._entries())
        return False
