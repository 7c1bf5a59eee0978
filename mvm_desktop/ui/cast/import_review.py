"""What needs a look before an import: namesakes, assumptions and lines not understood."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import PurePath

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from mvm_desktop.model.cast.importing import (
    ImportBatch,
    ImportedCharacter,
    Namesake,
    namesakes,
    remarks,
)
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.text import count
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import (
    Label,
    Line,
    announce,
    box,
    called,
    column,
    named,
    row,
    scrolling,
)
from mvm_desktop.ui.widgets.chips import Chips
from mvm_desktop.ui.widgets.dialogs import Dialog
from mvm_desktop.ui.widgets.pictures import Portrait
from mvm_desktop.ui.widgets.switch import Switch

Take = Callable[[Sequence[ImportedCharacter], Mapping[int, Namesake]], None]
CHOICES = {Namesake.KEEP: "Keep both", Namesake.REPLACE: "Replace", Namesake.SKIP: "Skip"}
MOST_ROWS = 30
MOST_LINES = 500


class ReviewDialog(Dialog):
    """`take` raises `Refused` if the import cannot be made as chosen."""

    def __init__(self, context: Context, parent: QWidget, batch: ImportBatch, take: Take) -> None:
        super().__init__(parent, f"Import {called(batch.characters)}", width=760)
        self._context, self._batch, self._take = context, batch, take
        clashes = namesakes(context.campaign, batch.characters)
        self._choices = dict.fromkeys(clashes, Namesake.KEEP)
        self._chips: dict[int, Chips[Namesake]] = {}
        self._as_notes = Switch("Add those inside a block to that character’s notes")
        self._as_notes.setChecked(True)
        self._problem = Label(tone="coral", wrap=True)
        if len(clashes) > 1:
            every = Chips("Every namesake", CHOICES, self._choose_for_all)
            every.show_choice(Namesake.KEEP)
            told = Label(f"{len(clashes)} of these names are already in the cast.", "strong")
            self.body.addLayout(row(told, None, Label("For all", tone="muted"), every, 14))
        self._add_arrivals(260 if batch.all_unread else 400)
        self._add_unread()
        self.body.addWidget(self._problem)
        self._problem.hide()
        self.add_button("Cancel")
        self.add_button("Import", self._import, primary=True).setFocus()

    def _add_arrivals(self, tallest: int) -> None:
        newcomers, ruleset = self._batch.newcomers, self._context.campaign.ruleset
        notes = [remarks(each, ruleset) for each in newcomers]
        order = sorted(range(len(newcomers)), key=lambda at: not (at in self._choices or notes[at]))
        rows = column(*(self._row(at, notes[at]) for at in order[:MOST_ROWS]), spacing=6)
        if len(order) > MOST_ROWS:
            rows.addWidget(Label(f"… and {len(order) - MOST_ROWS:,} more.", tone="muted"))
        rows.addStretch()
        self.body.addWidget(area := scrolling(rows))
        wanted = max(
            rows.totalHeightForWidth(self.minimumWidth() - 60), rows.minimumSize().height()
        )
        area.setFixedHeight(min(wanted, tallest))

    def _row(self, at: int, notes: list[str]) -> QWidget:
        character = self._batch.newcomers[at].character
        clash = at in self._choices
        words = column(
            Line(character.name, "strong", "gold"),
            Line(character.byline, tone="muted"),
            spacing=0,
        )
        line = row(Portrait(self._context, 48, character), words, spacing=12, margin=8)
        line.setStretch(1, 1)
        if clash:
            chips = self._chips[at] = Chips(character.name, CHOICES, partial(self._choose, at))
            chips.show_choice(Namesake.KEEP)
            line.addWidget(chips)
            notes = ["The cast already has someone of this name.", *notes]
        if notes:
            words.addWidget(Label("\n".join(notes), "small", "coral", wrap=True))
        return box(line, "panel", "gold" if clash else "")

    def _add_unread(self) -> None:
        if not (unread := self._batch.all_unread):
            return
        several = unread[0].source != unread[-1].source
        lines = [
            f"{f'{PurePath(each.source).name}, line' if several else 'Line'} {each.line}:  "
            f"{each.text[:300]}"
            for each in unread[:MOST_LINES]
        ]
        lines += [f"… and {len(unread) - MOST_LINES:,} more."] * (len(unread) > MOST_LINES)
        shown = QPlainTextEdit("\n".join(lines), readOnly=True, tabChangesFocus=True)
        shown.setFixedHeight(min(len(lines) + 1, 4) * shown.fontMetrics().lineSpacing() + 18)
        self.body.addWidget(Label(f"{count(len(unread), 'line')} not understood", "strong"))
        self.body.addWidget(named(shown, "Lines not understood"))
        if any(each.unread for each in self._batch.newcomers):
            self.body.addWidget(self._as_notes)

    def _choose(self, at: int, choice: Namesake) -> None:
        self._choices[at] = choice

    def _choose_for_all(self, choice: Namesake) -> None:
        self._choices = dict.fromkeys(self._choices, choice)
        for chips in self._chips.values():
            chips.show_choice(choice)

    def _import(self) -> bool:
        newcomers = self._batch.newcomers
        if self._as_notes.isChecked():
            newcomers = tuple(each.with_unread_as_notes() for each in newcomers)
        try:
            self._take(newcomers, self._choices)
        except Refused as error:
            self._problem.setText(str(error)[:200])
            self._problem.show()
            announce(self, str(error))
            return False
        return True
