"""The editor for a campaign's own tables and numbers."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from mvm_desktop.model.cards import COURTS, MAJORS, Suit
from mvm_desktop.model.character import Attribute
from mvm_desktop.model.chariot.ruleset import edits as ruleset_edits
from mvm_desktop.model.chariot.ruleset.tables import Table
from mvm_desktop.model.errors import Refused
from mvm_desktop.sheets.subjects import Subject
from mvm_desktop.storage.bundled import default_ruleset
from mvm_desktop.storage.files import file_name
from mvm_desktop.storage.json_files import SUFFIX
from mvm_desktop.storage.ruleset_file import read_ruleset, write_ruleset
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.rules.rows import RowsPage
from mvm_desktop.ui.rules.values import MeaningsPage, NumbersPage
from mvm_desktop.ui.screen import Screen
from mvm_desktop.ui.widgets.basics import Button, Label, Line, Stack, column, row
from mvm_desktop.ui.widgets.chips import Chips
from mvm_desktop.ui.widgets.dialogs import choose_file, choose_save, confirm, tell

Page = RowsPage | NumbersPage | MeaningsPage
KINDS = f"Ruleset files (*{SUFFIX})"
PAGES: dict[str, Callable[[Context], Page]] = {
    **{f"{table}s": partial(RowsPage, table) for table in Table},
    "Numbers": NumbersPage,
    "Omens": partial(MeaningsPage, MAJORS),
    "Courts": partial(MeaningsPage, COURTS),
    "Suits and attributes": partial(MeaningsPage, (*Suit, *Attribute)),
}
PROMISE = "For new characters and deals in this campaign. Nobody’s scores change."


class RulesetEditor(Screen):
    prints = Subject.RULES

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._pages: dict[str, Page] = {}
        self._stack = Stack()
        self._shipped, self._shown = default_ruleset(), context.campaign.ruleset
        self._tabs = Chips("Table", {name: name for name in PAGES}, self._turn_to)
        self._reset = Button("Reset…", self._ask_reset)
        top = row(
            Label("The tables", "title", "gold"),
            8,
            Line(PROMISE, "story", "muted"),
            None,
            Button("Back to the rules", lambda: context.navigation.go("rules"), "quiet"),
        )
        files = Button("Import…", self._choose_import), Button("Export…", self._choose_export)
        bar = row(self._tabs, None, *files, self._reset)
        self.setLayout(column(top, bar, self._stack, spacing=10, margin=16))
        self._turn_to(next(iter(PAGES)))

    def enter(self, **wanted: object) -> None:
        self._tabs.buttons[self._name].setFocus()

    def _turn_to(self, name: str) -> None:
        if name not in self._pages:
            self._pages[name] = self._stack.add(PAGES[name](self.context))
        self._name = name
        self._tabs.show_choice(name)
        self._stack.turn_to(self._pages[name])
        self.refresh()

    def refresh(self) -> None:
        ruleset = self.context.campaign.ruleset
        before, self._shown = self._shown, ruleset
        if before != ruleset and not self._pages[self._name].differs(before, ruleset):
            # An undo or redo has changed another page.
            changed = (name for name, page in self._pages.items() if page.differs(before, ruleset))
            self._turn_to(next(changed, self._name))
        self._reset.setEnabled(ruleset != self._shipped)
        self._pages[self._name].refresh()

    def _ask_reset(self) -> None:
        confirm(
            self,
            "Reset the tables?",
            "Every table, number and meaning goes back to the one that comes with the app. "
            "Characters stay as they are, and Undo brings your tables back.",
            "Reset the tables",
            lambda: self.context.do(ruleset_edits.adopt, self._shipped, "Reset the tables"),
        )

    def _choose_import(self) -> None:
        choose_file(self, "Import tables", KINDS, self._import)

    def _import(self, path: Path) -> None:
        try:
            ruleset = read_ruleset(path)
        except Refused as error:
            tell(self, "Those tables cannot be used", str(error))
            return
        if self.context.do(ruleset_edits.adopt, ruleset, "Import tables"):
            self.context.navigation.notice(
                f"The tables are now those of {path.name}. Undo brings yours back."
            )

    def _choose_export(self) -> None:
        name = file_name(self.context.campaign.name, f" tables{SUFFIX}")
        choose_save(self, "Export the tables", KINDS, name, self._export)

    def _export(self, path: Path) -> None:
        if self.context.attempt(lambda: write_ruleset(path, self.context.campaign.ruleset)):
            self.context.navigation.notice(f"The tables are saved at {path}.")
