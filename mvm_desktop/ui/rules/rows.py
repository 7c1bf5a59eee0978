"""The editor's page for Cultures, Stations or Fates: a list, and the one that is chosen."""

from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QListWidget, QListWidgetItem

from mvm_desktop.model.cards import MINORS, Card
from mvm_desktop.model.character import Attribute
from mvm_desktop.model.chariot.ruleset import edits
from mvm_desktop.model.chariot.ruleset.checks import MOST_BONUS
from mvm_desktop.model.chariot.ruleset.tables import Culture, Fate, Row, Ruleset, Table
from mvm_desktop.model.errors import Refused
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.studio.commands import edit_row_look
from mvm_desktop.ui.widgets.autosave import AutoSave, TrimmedAutoSave
from mvm_desktop.ui.widgets.basics import (
    Button,
    Label,
    announce,
    box,
    clear,
    column,
    field,
    named,
    row,
    scrolling,
    short,
    text_box,
    tip,
)
from mvm_desktop.ui.widgets.card_picker import pick_card
from mvm_desktop.ui.widgets.fan import CardButton
from mvm_desktop.ui.widgets.medallion import Medallion, gives
from mvm_desktop.ui.widgets.score import Score

OPENINGS = {Table.CULTURE: "Stations open to it", Table.STATION: "Cultures that it is open to"}


class RowsPage(QFrame):
    def __init__(self, table: Table, context: Context) -> None:
        super().__init__()
        self._context, self._table, self._at = context, table, 0
        self._shown = self._rows
        self._list = named(QListWidget(), f"{table}s")
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.currentRowChanged.connect(self._choose)
        add = Button(f"Add a {table}", self._add, "primary")
        remove = Button("Remove", self._remove, name=f"Remove this {table}")
        left = box(column(self._list, row(add, remove)))
        left.setFixedWidth(theme.scaled(264))

        self._name = field(f"{table}’s name")
        self._name.setFont(theme.font("heading"))
        self._naming = TrimmedAutoSave(context, self._name, self._rename)
        self._problem = Label(tone="coral", wrap=True)
        about = "Boon" if table is Table.FATE else "Description"
        text = text_box(about, "A line or two for the wizard and the reference")
        text.setMinimumHeight(theme.scaled(60))
        self._describing = AutoSave(context, text, self._describe)
        self._picture, self._pictured = row(spacing=0), ""
        self._cards = [
            CardButton(context, partial(self._choose_card, place), 150)
            for place in range(2 if table is Table.FATE else 0)
        ]
        for button in self._cards:
            self._picture.addWidget(button)
        look = Button(
            "Emblem…" if table is Table.FATE else "Look and emblem…",
            lambda: edit_row_look(context, self, table, self._at),
            "quiet",
        )
        tip(look, "What the wizard draws on the card of someone who chooses it")
        caption = row(Label(about, tone="muted"), None, look)
        text.setMaximumHeight(theme.scaled(140))
        words = column(None, self._name, self._problem, caption, text, None, spacing=4)
        words.setStretchFactor(text, 100)
        head = row(self._picture, words, spacing=18)
        head.setStretch(0, 3 if self._cards else 2)
        head.setStretch(1, 3)

        self._scores = {
            each: Score(each, partial(self._set_bonus, each), pips=6, most=MOST_BONUS, pitch=16)
            for each in Attribute
        }
        bonuses = QGridLayout()
        for at, (each, score) in enumerate(self._scores.items()):
            line, place = divmod(at, 3)
            bonuses.addWidget(Label(each, "strong"), line, 2 * place)
            bonuses.addWidget(score, line, 2 * place + 1)
            bonuses.setColumnStretch(2 * place + 1, 1)
        (top := box(head)).setMaximumHeight(theme.scaled(460))
        detail = column(top, 4, Label("What it gives", "heading", "gold"), bonuses, margin=16)
        detail.setStretch(0, 100)
        self._openings = QGridLayout()
        self._others: list[str] = []
        self._switches: list[Button] = []
        if table in OPENINGS:
            heading = Label(OPENINGS[table], "heading", "gold")
            detail.addLayout(column(4, heading, row(self._openings, None)))
        detail.insertStretch(0, 1)
        detail.addStretch(1)
        self.setLayout(row(left, box(column(scrolling(detail), margin=2), "panel"), spacing=14))

    @property
    def _rows(self) -> tuple[Row, ...]:
        return self._context.campaign.ruleset.rows(self._table)

    def differs(self, old: Ruleset, new: Ruleset) -> bool:
        # The Stations page also shows which Cultures open them.
        opened = self._table is Table.STATION and [each.stations for each in old.cultures] != [
            each.stations for each in new.cultures
        ]
        return opened or old.rows(self._table) != new.rows(self._table)

    def refresh(self) -> None:
        before, rows = self._shown, self._rows
        changed = [at for at, (a, b) in enumerate(zip_longest(before, rows)) if a != b]
        if changed and self._at not in changed:
            self._at = changed[0]
        self._shown, self._at = rows, min(self._at, len(rows) - 1)
        self._show_list()
        chosen = rows[self._at]
        self._naming.show(chosen.name)
        self._problem.hide()
        self._describing.show(chosen.words)
        for each, score in self._scores.items():
            score.show_score(chosen.bonus.get(each, 0))
        if isinstance(chosen, Fate):
            for which, button, card in zip(
                ("First", "Second"), self._cards, chosen.cards, strict=True
            ):
                button.fan.show_cards(card)
                tip(named(button, f"{which} card: {card}"), "Choose another card")
        else:
            self._show_emblem(chosen.name)
            self._show_openings(chosen)

    def _show_list(self) -> None:
        with QSignalBlocker(self._list):
            while self._list.count() > len(self._shown):
                self._list.takeItem(self._list.count() - 1)
            for at, each in enumerate(self._shown):
                item = self._list.item(at) or QListWidgetItem(self._list)
                item.setText(f"{short(each.name, 60)}\n    {gives(each.bonus)}")
                item.setSizeHint(QSize(0, theme.scaled(44)))
            self._list.setCurrentRow(self._at)

    def _show_emblem(self, name: str) -> None:
        if name != self._pictured:
            self._pictured = name
            clear(self._picture)
            medallion = named(Medallion(self._table.field, name), f"Emblem of {short(name)}")
            medallion.setMinimumSize(theme.scaled_size(140, 140))
            self._picture.addWidget(medallion)

    def _show_openings(self, chosen: Row) -> None:
        ruleset = self._context.campaign.ruleset
        if isinstance(chosen, Culture):
            opened = {each.name: each.name in chosen.stations for each in ruleset.stations}
        else:
            opened = {each.name: chosen.name in each.stations for each in ruleset.cultures}
        if list(opened) != self._others:
            clear(self._openings)
            self._others, self._switches = list(opened), []
            columns = 7 if max(map(len, opened)) < 10 else 5
            for at, name in enumerate(opened):
                switch = Button("", partial(self._toggle, at), "chip", f"Open: {name}")
                switch.setCheckable(True)
                self._switches.append(tip(switch, name))
                self._openings.addWidget(switch, *divmod(at, columns))
        for switch, (name, is_open) in zip(self._switches, opened.items(), strict=True):
            switch.setChecked(is_open)
            switch.setText(f"{'✓ ' if is_open else ''}{short(name, 14)}")

    def _choose(self, at: int) -> None:
        self._at = max(at, 0)
        self.refresh()

    def _add(self) -> None:
        if self._context.do(edits.add_row, self._table):
            self._name.setFocus()
            self._name.selectAll()

    def _remove(self) -> None:
        name = short(self._rows[self._at].name, 60)
        if self._context.do(edits.remove_row, self._table, self._at):
            self._context.navigation.notice(f"{name} is removed. Undo brings it back.")

    def _rename(self, name: str) -> bool:
        try:
            edits.rename_row(self._context.campaign, self._table, self._at, name)
        except Refused as error:
            # A name is often empty or taken on the way to what it will be, so this stays quiet.
            self._problem.setText(error.problems[0])
            self._problem.show()
            announce(self._name, error.problems[0])
            return False
        self._problem.hide()
        return self._context.do(edits.rename_row, self._table, self._at, name)

    def _describe(self, text: str) -> None:
        self._context.do(edits.describe_row, self._table, self._at, text)

    def _set_bonus(self, attribute: Attribute, points: int) -> bool:
        return self._context.do(edits.set_bonus, self._table, self._at, attribute, points)

    def _toggle(self, other: int) -> None:
        pair = (self._at, other) if self._table is Table.CULTURE else (other, self._at)
        if not self._context.do(edits.set_open, *pair, self._switches[other].isChecked()):
            self.refresh()

    def _choose_card(self, place: int) -> None:
        def picked(card: Card) -> None:
            self._context.do(edits.set_fate_card, self._at, place, card)

        pick_card(
            self._context, self, "Choose a Major Arcana", picked, MINORS, "not among the Majors"
        )
