"""Copying, pasting, importing and exporting characters."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from mvm_desktop.document.arrivals import receive
from mvm_desktop.model.character import Character
from mvm_desktop.model.importing import (
    Arrival,
    Namesake,
    Parcel,
    for_sharing,
    have_secrets,
    namesakes,
    remarks,
)
from mvm_desktop.model.limits import Refused
from mvm_desktop.model.ruleset import Ruleset
from mvm_desktop.storage.parcels import parcel_from_files, parcel_from_text
from mvm_desktop.storage.stat_block.writing import write_blocks
from mvm_desktop.ui.cast.sharing_export import ExportDialog, called
from mvm_desktop.ui.cast.sharing_review import ReviewDialog
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.dialogs import choose_file, tell

KINDS = "Stat blocks and character files (*.txt *.md *.json);;All files (*)"


def _characters(context: Context, ids: Iterable[int]) -> list[Character]:
    """With no ids, the whole cast."""
    context.settling.emit()
    cast = context.campaign.characters
    chosen = [cast[who] for who in ids] or context.campaign.cast
    if not chosen:
        context.notice("There is nobody to share yet. Make a character first.")
    return chosen


def copy_characters(context: Context, ids: Iterable[int]) -> None:
    if characters := _characters(context, ids):
        text = write_blocks(for_sharing(characters, npc_notes=False), context.campaign.ruleset)
        QGuiApplication.clipboard().setText(text)
        secrets = " NPCs’ notes are left out; Export can include them." * have_secrets(characters)
        context.notice(f"Copied {called(characters)} as text.{secrets}")


def export_characters(context: Context, parent: QWidget, ids: Iterable[int]) -> None:
    if characters := _characters(context, ids):
        ExportDialog(context, parent, characters).open()


def paste(context: Context, parent: QWidget) -> None:
    held = QGuiApplication.clipboard().mimeData()
    if held and (paths := [Path(url.toLocalFile()) for url in held.urls() if url.isLocalFile()]):
        import_files(context, parent, paths)
    elif held and held.text().strip():
        import_text(context, parent, held.text())
    else:
        context.notice("There is no text to paste. Copy a stat block first.")


def choose_import(context: Context, parent: QWidget) -> None:
    window = parent.window()
    choose_file(window, "Import characters", KINDS, lambda at: import_files(context, window, [at]))


def import_text(context: Context, parent: QWidget, text: str) -> None:
    _import(context, parent.window(), partial(parcel_from_text, text, "The text"))


def import_files(context: Context, parent: QWidget, paths: Sequence[Path]) -> None:
    _import(context, parent.window(), partial(parcel_from_files, paths))


def _import(context: Context, window: QWidget, read: Callable[[Ruleset], Parcel]) -> None:
    context.settling.emit()
    try:
        # Read first, so that a stray paste neither makes a campaign nor ends the example.
        parcel = read(context.campaign.ruleset)
        if not context.has_campaign:
            if not context.ensure_campaign():
                return
            context.go("cast")
            parcel = read(context.campaign.ruleset)
    except Refused as error:
        tell(window, "Nothing was imported", str(error))
        return
    campaign = context.campaign
    doubtful = any(remarks(each, campaign.ruleset) for each in parcel.arrivals)
    if doubtful or parcel.all_unread or namesakes(campaign, parcel.characters):
        ReviewDialog(context, window, parcel, partial(_receive, context)).open()
    else:
        context.attempt(lambda: _receive(context, parcel.arrivals, {}))


def _receive(
    context: Context, arrivals: Sequence[Arrival], choices: Mapping[int, Namesake]
) -> None:
    before = context.campaign.characters
    # Undo comes back to the screen on which a change was made.
    context.go("cast")
    receive(context.document, arrivals, choices)
    new = [each for who, each in context.campaign.characters.items() if each != before.get(who)]
    if len(new) == 1:
        context.go("cast", who=new[0].id)
    context.notice(f"Imported {called(new)}." if new else "The cast is as it was.")
