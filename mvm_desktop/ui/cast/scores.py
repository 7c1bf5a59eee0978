"""The editor's Chariot panel: origins and scores, with a note of what is outside the budget."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QComboBox, QGridLayout, QStyle, QStyleOptionComboBox, QStylePainter

from mvm_desktop.model.cards import Suit
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.cast.budget import budget_notes
from mvm_desktop.model.character import Attribute, ChariotPart
from mvm_desktop.model.chariot.ruleset.tables import Table
from mvm_desktop.model.text import listed, sentence
from mvm_desktop.ui import theme
from mvm_desktop.ui.cast.fields import Panel
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import Label, column, named, row, short, styled, tip

ABOUT_SIMPLE = {
    "Cards": "How many it adds to the GM’s hand",
    "Power": "Stands in for every attribute",
}
# A box's border, padding and arrow.
FRAME = 38


class Origin(QComboBox):
    def __init__(self, table: Table) -> None:
        super().__init__()
        self.setAccessibleName(table)
        self.setPlaceholderText(table)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(3)
        self.names: list[str] = []

    def show_choice(self, names: Iterable[str], chosen: str) -> None:
        """A name that the tables lack is offered too, for as long as it is the character's."""
        names = [each for each in dict.fromkeys([*names, chosen]) if each]
        if names != self.names:
            self.names = names
            self.clear()
            self.addItems([short(each, 60) for each in names])
        self.setCurrentIndex(names.index(chosen) if chosen else -1)
        tip(self, f"{self.accessibleName()}: {chosen}")

    def wanted_width(self) -> int:
        return self.fontMetrics().horizontalAdvance(self.currentText() or "Culture") + FRAME

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt would cut a long name off in the middle of a letter."""
        if self.wanted_width() <= self.width():
            super().paintEvent(event)
            return
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        option.currentText = self.fontMetrics().elidedText(
            self.currentText() or self.placeholderText(),
            Qt.TextElideMode.ElideRight,
            self.width() - FRAME,
        )
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)


class Scores(Panel):
    def __init__(self, context: Context, who: int) -> None:
        super().__init__(context, who)
        ruleset, colours, simple = context.campaign.ruleset, theme.colours(), self.character.simple
        self._origins = {} if simple else {table: Origin(table) for table in Table}
        self._origin_row = origins = row(spacing=4)
        for table, origin in self._origins.items():
            origin.activated.connect(partial(self._choose, table))
            origins.addWidget(origin)
        self._boon = Label(role="story", tone="muted", wrap=True)
        self._budget = Label(role="small", tone="muted", wrap=True)
        # Its room is kept, or the scores would move under the pointer as the notes come and go.
        self._budget.setFixedHeight(3 * self._budget.fontMetrics().lineSpacing())
        self._budget.setAlignment(Qt.AlignmentFlag.AlignBottom)
        grid = QGridLayout()
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(1, 1)
        others = (
            ABOUT_SIMPLE if simple else {str(k): ruleset.attributes.get(k, "") for k in Attribute}
        )
        for title, colour, about in (
            ("Suits", colours.aqua, {str(k): ruleset.suits.get(k, "") for k in Suit}),
            ("In a contest" if simple else "Attributes", colours.gold, others),
        ):
            grid.addWidget(Label(title, "heading", "gold"), grid.rowCount(), 0, 1, 2)
            for name, text in about.items():
                line = grid.rowCount()
                grid.addWidget(tip(Label(name), text), line, 0)
                grid.addWidget(self.score(name, colour), line, 1, Qt.AlignmentFlag.AlignVCenter)
                if simple:
                    grid.addWidget(
                        Label(short(text, 120), "small", "muted", True),
                        line + 1,
                        1,
                        Qt.AlignmentFlag.AlignTop,
                    )
                    grid.setRowStretch(line + 1, 1)
                grid.setRowStretch(line, 1)
        layout = column(origins, self._boon, grid, self._budget, spacing=4, margin=12)
        layout.setStretch(2, 1)
        styled(self, "panel").setLayout(layout)

    def _choose(self, table: Table, index: int) -> None:
        ruleset, name = self.context.campaign.ruleset, self._origins[table].names[index]
        self.change(lambda one: cast_actions.with_origin(one, ruleset, table, name))

    def refresh(self) -> None:
        super().refresh()
        ruleset, one = self.context.campaign.ruleset, self.character
        boon = ""
        if isinstance(part := one.chariot, ChariotPart):
            for table, origin in self._origins.items():
                origin.show_choice((each.name for each in ruleset.rows(table)), table.chosen(part))
                self._origin_row.setStretchFactor(origin, origin.wanted_width())
            fate = ruleset.fate(part.fate)
            cards = sentence(listed(part.fate_cards))
            boon = short(f"{cards} {fate.boon if fate else ''}", 240)
        self._boon.setText(boon)
        self._boon.setVisible(bool(boon))
        notes = " ".join(budget_notes(ruleset, one))
        text = f"Outside the creation budget. {notes}" if notes else "Within the creation budget."
        self._budget.setText(short(text, 180))
        tip(named(self._budget, text), notes).setVisible(not one.simple)
