"""The base of the wizard's pages."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QWidget

from mvm_desktop.model.campaign import Change
from mvm_desktop.model.creation.actions import Progress
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import styled
from mvm_desktop.ui.widgets.focus_order import first_stop


class Page(QFrame):
    """Built when its step is first shown, and again if the ruleset changes."""

    title = ""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        styled(self, "clear")

    def doing(self, action: Callable[..., Change], *first: object) -> Callable[..., bool]:
        """A callback that takes the action, with whatever a control adds to these arguments."""
        return lambda *rest: self.context.do(action, *first, *rest)

    def first_control(self) -> QWidget | None:
        """What takes the focus when the page is turned to."""
        return self.focusProxy() or first_stop(self)

    def lead(self, now: Progress) -> str:
        """The line under the title."""
        return ""

    def refresh(self, now: Progress) -> None:
        """Show the draft as it now is."""
