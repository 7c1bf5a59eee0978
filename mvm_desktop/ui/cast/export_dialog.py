"""Choosing the form in which characters leave the campaign."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QButtonGroup, QWidget

from mvm_desktop.model.character import Character
from mvm_desktop.model.privacy import for_sharing, have_secrets, is_hidden
from mvm_desktop.storage import json_files
from mvm_desktop.storage.character_file import write_characters
from mvm_desktop.storage.files import export_bytes, file_name
from mvm_desktop.storage.stat_block.writing import write_blocks
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import Label, Tile, called, column, row, text_box
from mvm_desktop.ui.widgets.dialogs import Dialog, choose_save
from mvm_desktop.ui.widgets.pictures import Portrait
from mvm_desktop.ui.widgets.switch import Switch

PREVIEWED = 12


class ExportDialog(Dialog):
    def __init__(self, context: Context, parent: QWidget, characters: Sequence[Character]) -> None:
        super().__init__(parent, f"Export {called(characters)}", width=760)
        self._context, self._characters = context, characters
        self._forms = QButtonGroup(self)
        self._blocks = self._form("Stat blocks", "Plain text, for a forum, a chat or a blog.")
        whole = self._form("Character file", "Everything, portraits included, for this app.")
        self._blocks.setChecked(True)
        self._preview = text_box("Preview", read_only=True)
        self._preview.setMinimumHeight(theme.scaled(260))
        self._notes = Switch("Include NPCs’ notes")
        if any(map(is_hidden, characters)):
            self._notes.setText("Include NPCs’ notes, and hidden NPCs")
        # Asking for hidden NPCs alone is asking for what is the GM's.
        self._notes.setChecked(all(map(is_hidden, characters)))
        self._notes.toggled.connect(self._show)
        faces = row(
            *(Portrait(context, theme.scaled(48), each) for each in characters[:PREVIEWED]), None
        )
        self.body.addLayout(column(faces, row(self._blocks, whole), self._preview, self._notes))
        self._notes.setVisible(have_secrets(characters) and not self._notes.isChecked())
        self.add_button("Cancel")
        self._copy = self.add_button("Copy the text", self._copy_text)
        self.add_button("Save…", self._choose_place, primary=True)
        self._blocks.toggled.connect(self._show)
        self._show()

    def _form(self, title: str, text: str) -> Tile:
        words = Label(title, "heading", "gold"), Label(text, tone="muted")
        tile = Tile(title, column(*words, None, spacing=0, margin=12))
        tile.setAccessibleDescription(text)
        tile.setCheckable(True)
        self._forms.addButton(tile)
        return tile

    def _shared(self) -> list[Character]:
        return for_sharing(self._characters, self._notes.isChecked())

    def _text(self, most: int | None = None) -> str:
        return write_blocks(self._shared()[:most], self._context.campaign.ruleset)

    def _show(self) -> None:
        more = len(self._shared()) - PREVIEWED
        self._preview.setPlainText(
            self._text(PREVIEWED) + (f"\n… and {more} more." if more > 0 else "")
        )
        self._copy.setEnabled(self._blocks.isChecked())

    def _copy_text(self) -> None:
        QGuiApplication.clipboard().setText(self._text())
        self._context.navigation.notice(f"Copied {called(self._shared())} as text.")

    def _choose_place(self) -> bool:
        context, characters = self._context, self._characters
        stem = characters[0].name if len(characters) == 1 else f"{context.campaign.name} cast"
        text = self._blocks.isChecked()
        kind, suffix = ("Stat blocks", ".txt") if text else ("Character files", json_files.SUFFIX)
        choose_save(self, "Export", f"{kind} (*{suffix})", file_name(stem, suffix), self._save)
        return False

    def _save(self, path: Path) -> None:
        def write() -> None:
            if self._blocks.isChecked():
                data = self._text().encode()
            else:
                data = write_characters(self._shared(), self._context.store.records.portrait)
            export_bytes(path, data)

        if self._context.attempt(write):
            self._context.navigation.notice(f"Saved {called(self._shared())} at {path}.")
            self.accept()
