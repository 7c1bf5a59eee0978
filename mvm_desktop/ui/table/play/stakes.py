"""What a side wants, typed where it is shown, at any time."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLineEdit

from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.chariot import moves
from mvm_desktop.model.chariot.views import TableView
from mvm_desktop.model.chronicle.entry import Kind
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.table.who_plays import SIDE_NAMES
from mvm_desktop.ui.widgets.autosave import TrimmedAutoSave
from mvm_desktop.ui.widgets.basics import (
    CENTRE,
    Button,
    Label,
    column,
    field,
    shortened_to_fit,
    styled,
)


class Stakes(Button):
    """Words that wrap, and a field in their place while they are being changed."""

    def __init__(self, context: Context, side: int) -> None:
        super().__init__("", self._edit, "row")
        self._context, self._side = context, side
        self._words = Label(role="stakes", tone=theme.SIDES[side], wrap=True, centre=True)
        self.field: QLineEdit = field(f"{SIDE_NAMES[side]}: stakes", "What do they want?")
        self.field.setAlignment(CENTRE)
        self.field.hide()
        self.field.editingFinished.connect(self._close)
        self._saving = TrimmedAutoSave(context, self.field, self._save)
        self._text = ""
        self.setLayout(column(self._words, self.field, spacing=0))

    def show_stakes(self, table: TableView) -> None:
        self._text = table.sides[self._side].stakes
        self._saving.show(self._text)
        self.setEnabled(not table.ending)
        self.setVisible(bool(self._text) or not table.ending)
        self.setAccessibleName(f"{SIDE_NAMES[self._side]} wants: {self._text or 'type the stakes'}")
        styled(self._words, tone=theme.SIDES[self._side] if self._text else "muted")
        room = self.size() + QSize(0, 4)
        words = shortened_to_fit(self._text, self._words.fontMetrics(), room)
        self._words.setText(words or "Type the stakes…")

    def _edit(self) -> None:
        self._words.hide()
        self.field.show()
        self.field.setFocus()

    def _close(self) -> None:
        if self.field.hasFocus():
            self.setFocus()
        self.field.hide()
        self._words.show()

    def _save(self, text: str) -> None:
        def write(campaign: Campaign) -> Change:
            opening = self._context.store.records.latest_entry(kinds=[Kind.CONTEST])
            own = opening and campaign.contest and opening.contest == campaign.contest.number
            return moves.set_stakes(campaign, self._side, text, opening if own else None)

        self._context.do(write)
