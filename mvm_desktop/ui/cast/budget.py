"""A note of what on a sheet is outside the creation budget."""

from mvm_desktop.model.cast.budget import budget_notes
from mvm_desktop.model.character import ChariotPart
from mvm_desktop.model.setting import as_shown
from mvm_desktop.ui.cast.panel import Panel
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import Line, row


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
