"""The Chronicle screen: read, search, narrate and export."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox, QComboBox

from mvm_desktop.model.chronicle.actions import erase_note, leave_out, narrate
from mvm_desktop.model.chronicle.entry import Entry, Kind, by_scene
from mvm_desktop.sheets.subjects import Subject
from mvm_desktop.ui import theme
from mvm_desktop.ui.chronicle.entry_list import EntryList
from mvm_desktop.ui.chronicle.recap_dialog import RecapDialog, as_markdown, save_markdown
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.printing.commands import preview
from mvm_desktop.ui.screen import Screen
from mvm_desktop.ui.widgets.autosave import AutoSave, PendingInput, commit_inputs, text_of
from mvm_desktop.ui.widgets.basics import (
    Button,
    Label,
    Line,
    Stack,
    box,
    column,
    empty_state,
    field,
    named,
    row,
    short,
    text_box,
)

PAGE = 40
# What goes along with an entry that is left out.
WHOLE: dict[Kind | None, str] = {Kind.SCENE: "the scene", Kind.CONTEST: "the contest"}


class ChronicleScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._limit, self._to_end, self._laying = PAGE, True, False
        self._more = False
        self._editing: Entry | None = None
        self._search = field("Search the chronicle", "Search the chronicle…")
        self._who = named(QComboBox(), "Whose story")
        self._who.setFixedWidth(theme.scaled(220))
        self._who.setMaxVisibleItems(16)
        self._names: dict[int, str] | None = None
        self._entries = EntryList(context)
        self._title = Line(role="strong")
        self._narration = text_box("Narration", "Tell it in your own words…")
        self._typing = AutoSave(context, self._narration, self._narrate)
        self._erase = Button("Remove this note", self._erase_note, "quiet")
        self._left_out = QCheckBox()
        self._left_out.clicked.connect(self._leave_out)
        context.store.flushing.connect(self._save_narration)
        self._note = text_box("A new note", "Anything else worth remembering…")
        self._note.setFixedHeight(theme.scaled(96))
        self._pending_input = PendingInput(context, self._note, "new note")
        self._add = Button("Add the note", self._add_note, "primary")
        self._note.textChanged.connect(self._offer_note)
        self._offer_note()
        self._exports = [
            Button("Markdown…", self._export_markdown, name="Export as Markdown"),
            Button("PDF…", self.print_preview, name="Export as PDF"),
        ]
        self._recap = Button("Recap…", self._open_recap, "primary")
        self._no_story = empty_state(
            "Nothing has happened yet",
            "The story writes itself here as you play.",
            Button("Start a scene", lambda: context.navigation.go("scene"), "primary"),
        )
        self._no_match = empty_state(
            "Nothing matches",
            "Try other words, or everyone’s story.",
            Button("Show it all", self._show_all),
        )
        self._pages = Stack(self._entries, self._no_story, self._no_match)
        margin = box(
            column(
                row(Label("Narration", "heading", "gold"), None, self._erase),
                self._title,
                self._narration,
                row(self._left_out, None),
                6,
                Label("A new note", "heading", "gold"),
                self._note,
                row(None, self._add),
                6,
                Label("Export what is listed, in full", "small", "muted"),
                row(*self._exports),
                margin=12,
            ),
            "bar",
        )
        margin.setFixedWidth(theme.scaled(320))
        self.setLayout(
            row(
                column(row(self._search, self._who, self._recap), self._pages, margin=12),
                margin,
                spacing=0,
            )
        )
        self._search.textChanged.connect(self._narrow)
        self._who.activated.connect(self._narrow)
        self._entries.selectionModel().currentChanged.connect(self._choose)
        self._entries.activated.connect(self._narration.setFocus)
        self._entries.verticalScrollBar().valueChanged.connect(self._scrolled)

    def enter(self, **wanted: Any) -> None:
        self._limit, self._to_end = PAGE, True
        if wanted:
            self._list_cast()
            self._who.setCurrentIndex(max(0, self._who.findData(wanted["who"])))
            self._search.setText(wanted["search"])
            self._limit, self._editing = wanted["limit"], wanted["entry"]
            self._to_end = self._editing is None
        self._search.setFocus()

    def whereabouts(self) -> dict[str, Any]:
        return {
            "who": self._who.currentData(),
            "search": self._search.text(),
            "limit": self._limit,
            "entry": self._editing,
        }

    def shown_entries(self, limit: int = -1) -> list[Entry]:
        """All that the search and filter let through, or the latest of them."""
        records = self.context.store.records
        return records.entries(who=self._who.currentData(), search=self._search.text(), limit=limit)

    def refresh(self) -> None:
        self._list_cast()
        records = self.context.store.records
        entries = self.shown_entries(self._limit)
        self._more = len(entries) == self._limit
        chosen = self._editing.id if self._editing and not self._to_end else -1
        names = records.scene_names({each.scene for each in entries})
        self._laying = True
        self._entries.show_entries(list(by_scene(entries, names)), chosen, self._to_end)
        self._laying = self._to_end = False
        narrowed = self._search.text().strip() or self._who.currentData()
        empty = self._no_match if narrowed else self._no_story
        self._pages.turn_to(self._entries if entries else empty)
        self._recap.setEnabled(bool(entries or narrowed))
        for button in self._exports:
            button.setEnabled(bool(entries))
        self._edit(self._entries.chosen)

    def _list_cast(self) -> None:
        names = {each.id: each.name for each in self.context.campaign.known}
        if names != self._names:
            self._names, chosen = names, self._who.currentData()
            self._who.clear()
            self._who.addItem("Everyone")
            for who, name in names.items():
                self._who.addItem(short(name), who)
            self._who.setCurrentIndex(max(0, self._who.findData(chosen)))

    def _narrow(self) -> None:
        self._save_narration()
        self._limit, self._to_end = PAGE, True
        self.refresh()

    def _show_all(self) -> None:
        self._who.setCurrentIndex(0)
        self._search.setText("")
        self._narrow()

    def _scrolled(self, place: int) -> None:
        if place < theme.scaled(200) and self._more and not self._laying:
            self._limit += PAGE
            self.refresh()

    def _choose(self) -> None:
        if not self._laying:
            # What was being typed belongs to the entry that is being left.
            chosen = self._entries.chosen
            self._save_narration()
            self._editing = chosen
            self._laying = True
            self._entries.choose(chosen.id if chosen and chosen.id else None)
            self._laying = False
            self._edit(self._entries.chosen)

    def _edit(self, entry: Entry | None) -> None:
        self._editing = entry = entry if entry and entry.id else None
        self._title.setText(entry.title if entry else "Choose a moment to narrate")
        self._narration.setEnabled(entry is not None)
        self._typing.show(entry.narration if entry else "")
        self._left_out.setText(
            f"Leave {WHOLE.get(entry.kind if entry else None, 'this')} out of recaps"
        )
        self._left_out.setEnabled(entry is not None)
        self._left_out.setChecked(entry is not None and entry.left_out)
        self._erase.setVisible(entry is not None and entry.kind is Kind.NOTE)

    def _narrate(self, text: str) -> None:
        if self._editing and not self._emptied():
            self.context.do(narrate, self._editing, text)

    def _emptied(self) -> bool:
        entry = self._editing
        return bool(entry and replace(entry, narration=self._narration.toPlainText()).blank)

    def _save_narration(self) -> None:
        """An emptied note may be on its way to other words, so it goes only once it is left."""
        self._typing.flush()
        if (note := self._editing) and self._emptied():
            self._editing = None
            self.context.do(erase_note, note)

    def _offer_note(self) -> None:
        self._add.setEnabled(bool(self._note.toPlainText().strip()))

    def _add_note(self) -> None:
        self._save_narration()
        who, text = self._who.currentData(), text_of(self._note).strip()
        note = Entry(Kind.NOTE, "A note", who=(who,) if who else ())
        self._search.setText("")
        self._to_end = True
        self._note.setFocus()
        commit_inputs(
            self.context, [self._pending_input], lambda campaign: narrate(campaign, note, text)
        )

    def _erase_note(self) -> None:
        self._typing.flush()
        if self._editing:
            self.context.do(erase_note, self._editing)

    def _export_markdown(self) -> None:
        self._save_narration()
        context = self.context
        text = partial(as_markdown, context, self.shown_entries(), arithmetic=True)
        save_markdown(context, self, context.campaign.name, text)

    def _open_recap(self) -> None:
        self._save_narration()
        RecapDialog(self.context, self, self._editing).open()

    def _leave_out(self, left_out: bool) -> None:
        self._save_narration()
        if self._editing:
            self.context.do(leave_out, self._editing, left_out)

    def print_preview(self) -> None:
        self._save_narration()
        preview(self.context, self, Subject.CHRONICLE, entries=self.shown_entries())
