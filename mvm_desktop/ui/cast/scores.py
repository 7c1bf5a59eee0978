"""The sheet's Chariot sections: origins, suits and attributes."""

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
from mvm_desktop.model.setting import as_shown
from mvm_desktop.model.text import listed
from mvm_desktop.ui import theme
from mvm_desktop.ui.cast.fields import Panel
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.paper.scores import MedallionScore, SuitScore
from mvm_desktop.ui.paper.sheet import Emblem, Heading, written
from mvm_desktop.ui.widgets.basics import Label, Line, column, row, short, tip

ABOUT_SIMPLE = {
    "Cards": "How many it adds to the GM’s hand",
    "Power": "Stands in for every attribute",
}
# A box's border, padding and arrow.
FRAME = 30


class Origin(QComboBox):
    def __init__(self, table: Table) -> None:
        super().__init__()
        self.setAccessibleName(table)
        self.setPlaceholderText(table)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(3)
        self.names: list[str] = []
        written(self, font=theme.font("heading"))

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
        return self.fontMetrics().horizontalAdvance(self.currentText() or "Culture") + theme.scaled(
            FRAME
        )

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
            self.width() - theme.scaled(FRAME),
        )
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)


class Origins(Panel):
    def __init__(self, context: Context, who: int) -> None:
        super().__init__(context, who)
        self._origins = {table: Origin(table) for table in Table}
        self._emblems = {table: Emblem(table.field) for table in Table}
        self._kickers = {table: Line(table.upper(), "small", "pencil") for table in Table}
        self._boon = Label(role="story", tone="ink", wrap=True)
        self._boon.setMaximumHeight(2 * self._boon.fontMetrics().lineSpacing() + 2)
        self._words = {t: column(self._kickers[t], self._origins[t], spacing=0) for t in Table}
        self._row = row()
        for table, origin in self._origins.items():
            origin.activated.connect(partial(self._choose, table))
            self._row.addWidget(self._emblems[table])
            self._row.addLayout(self._words[table])
        self._row.addWidget(self._boon, theme.scaled(220))
        self.setLayout(self._row)

    def _choose(self, table: Table, index: int) -> None:
        ruleset, name = self.context.campaign.ruleset, self._origins[table].names[index]
        self.change(lambda one: cast_actions.with_origin(one, ruleset, table, name))

    def refresh(self) -> None:
        ruleset, part = self.context.campaign.ruleset, self.character.chariot
        assert isinstance(part, ChariotPart)
        cards = f" · {listed(part.fate_cards)}" if part.fate_cards else ""
        self._kickers[Table.FATE].setText(f"FATE{cards}")
        for table, origin in self._origins.items():
            origin.show_choice((each.name for each in ruleset.rows(table)), table.chosen(part))
            self._emblems[table].show_name(table.chosen(part))
            wanted = max(origin.wanted_width(), self._kickers[table].sizeHint().width())
            self._row.setStretchFactor(self._words[table], wanted)
        boon = fate.boon if (fate := ruleset.fate(part.fate)) else ""
        tip(self._boon, boon).setText(short(boon, 80))


class Suits(Panel):
    def __init__(self, context: Context, who: int) -> None:
        super().__init__(context, who)
        about = context.campaign.ruleset.suits
        suits = (self.score(SuitScore, suit, about.get(suit, "")) for suit in Suit)
        self.setLayout(column(Heading("Suits", "Click a pip, or − and +"), *suits, spacing=0))


class Attributes(Panel):
    """Or what a simple NPC has in their place. If `described`, each says what it is for."""

    def __init__(self, context: Context, who: int, described: bool) -> None:
        super().__init__(context, who)
        meanings, grid = context.campaign.ruleset.attributes, QGridLayout()
        grid.setSpacing(0)
        if self.character.simple:
            heading, about, across = Heading("In contests"), ABOUT_SIMPLE, 1
        else:
            heading = Heading("Attributes", "Suit + attribute + card is your total")
            about, across = {str(each): meanings.get(each, "") for each in Attribute}, 3
        for index, (name, text) in enumerate(about.items()):
            score = self.score(MedallionScore, name, text, described)
            grid.addWidget(score, *divmod(index, across))
        self.setLayout(column(heading, grid, spacing=0))


class Budget(Panel):
    """One line, or the scores would move under the pointer as its notes come and go."""

    def __init__(self, context: Context, who: int) -> None:
        super().__init__(context, who)
        self._line = Line(role="small", tone="pencil")
        self.setLayout(row(8, self._line))

    def refresh(self) -> None:
        campaign = self.context.campaign
        one = as_shown(campaign, self.character)
        notes = " ".join(budget_notes(campaign.ruleset, one))
        text = f"Outside the creation budget. {notes}" if notes else "Within the creation budget."
        self._line.setText(text if isinstance(one.chariot, ChariotPart) else "")
