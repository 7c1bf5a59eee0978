"""The base of every screen."""

from typing import Any, ClassVar

from PySide6.QtWidgets import QFrame

from mvm_desktop.sheets.subjects import Subject
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.printing.commands import preview, preview_characters


class Screen(QFrame):
    """Built when first shown, and again for another campaign, theme or scale."""

    # What Print offers here, if not the sheets of the characters in view.
    prints: ClassVar[Subject | None] = None

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context

    def enter(self, **wanted: Any) -> None:
        """The screen is coming into view, with whatever `Navigation.go` was given."""

    def whereabouts(self) -> dict[str, Any]:
        """What `enter` needs to bring a rebuilt screen back to where this one is."""
        return {}

    def refresh(self) -> None:
        """Show the campaign as it now is. Called after `enter` and each change while in view."""

    def leave(self) -> None:
        """The screen is going out of view, or an undo is coming: cover every secret."""

    def in_view(self) -> tuple[int, ...]:
        """The characters that Print and Copy should take. With none, they take the cast."""
        return ()

    def print_preview(self) -> None:
        """Offer to print what is in view."""
        if self.prints:
            preview(self.context, self, self.prints)
        else:
            preview_characters(self.context, self, self.in_view())
