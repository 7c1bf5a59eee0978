"""The ways into the print preview, which is imported when it is first wanted."""

from collections.abc import Iterable, Sequence

from PySide6.QtWidgets import QWidget

from mvm_desktop.model.character import Character
from mvm_desktop.model.chronicle.entry import Entry
from mvm_desktop.sheets.subjects import Subject
from mvm_desktop.ui.context import Context


def preview(
    context: Context,
    parent: QWidget,
    subject: Subject,
    people: Sequence[Character] = (),
    entries: Sequence[Entry] | None = None,
) -> None:
    from mvm_desktop.ui.printing.preview import Preview

    Preview(context, parent, subject, people, entries).open()


def preview_characters(context: Context, parent: QWidget, ids: Iterable[int]) -> None:
    """With no ids it shows the whole cast, and with no cast, blank sheets."""
    cast = context.campaign.characters
    people = [cast[who] for who in dict.fromkeys(ids) if who in cast]
    anyone = people or context.campaign.cast
    preview(context, parent, Subject.SHEETS if anyone else Subject.BLANK, people)
