"""What stands beside every step: the card and the sheet so far, or one of them at a time."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QFrame

from mvm_desktop.decks.deck import ASPECT
from mvm_desktop.model.creation.actions import Progress
from mvm_desktop.model.look import Look
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.studio.card import LiveCard
from mvm_desktop.ui.widgets.basics import column, row
from mvm_desktop.ui.widgets.chips import Chips
from mvm_desktop.ui.wizard.sheet import Sheet

# The width of the sheet, and the least that the pages need.
SHEET, PAGES = 296, 960


class Side(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self.card = context, LiveCard(context)
        # Built when there is first room for it.
        self._sheet: Sheet | None = None
        self._now: Progress | None = None
        self._wanted, self._room, self._with_sheet = "Card", QSize(), True
        self._switch = Chips("Show", {each: each for each in ("Card", "Sheet")}, self._choose)
        self._switch.show_choice(self._wanted)
        self._row = row(self.card, spacing=12)
        self.setLayout(column(self._row, self._switch, spacing=4))

    def show_draft(self, now: Progress, look: Look | None, with_sheet: bool) -> None:
        self._now, self._with_sheet = now, with_sheet
        self.fit(self._room)
        self.card.show_character(now.character, look)
        self._fill_sheet()

    def _fill_sheet(self) -> None:
        if self._sheet and self._now:
            self._sheet.show_character(self._now.character, self._now.ruleset.relationships)

    def _choose(self, wanted: str) -> None:
        self._wanted = wanted
        self.fit(self._room)

    def fit(self, room: QSize) -> None:
        """Take what the pages can spare of the whole screen's room."""
        self._room, sheet = room, theme.scaled(SHEET)
        spare = room.width() - theme.scaled(PAGES)
        card = max(sheet, min(spare, round((room.height() - theme.scaled(100)) * ASPECT)))
        both = self._with_sheet and spare >= sheet + card
        either = self._with_sheet and not both
        sheet_alone = either and self._wanted == "Sheet"
        self._switch.setVisible(either)
        if (both or sheet_alone) and not self._sheet:
            self._sheet = Sheet(self._context)
            self._row.insertWidget(0, self._sheet)
            self._fill_sheet()
        if self._sheet:
            self._sheet.setVisible(both or sheet_alone)
            self._sheet.setFixedWidth(sheet if both else card)
        self.card.setVisible(not sheet_alone)
        self.setFixedWidth(card + sheet + theme.scaled(12) if both else card)
