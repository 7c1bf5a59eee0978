"""Pasting and importing characters."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from mvm_desktop.document.importing import receive
from mvm_desktop.model.cast.importing import ImportBatch, ImportedCharacter, Namesake
from mvm_desktop.model.chariot.ruleset.tables import Ruleset
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.privacy import is_hidden
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import called
from mvm_desktop.ui.widgets.dialogs import choose_file, tell
from mvm_desktop.ui.widgets.dropping import local_files

KINDS = "Stat blocks, tables and character files (*.txt *.md *.csv *.tsv *.json);;All files (*)"


def paste(context: Context, parent: QWidget) -> None:
    held = QGuiApplication.clipboard().mimeData()
    if held and (paths := local_files(held)):
        import_files(context, parent, paths)
    elif held and held.text().strip():
        import_text(context, parent, held.text())
    else:
        context.navigation.notice("There is no text to paste. Copy a stat block first.")


def choose_import(context: Context, parent: QWidget) -> None:
    window = parent.window()
    choose_file(window, "Import characters", KINDS, lambda at: import_files(context, window, [at]))


def import_text(context: Context, parent: QWidget, text: str) -> None:
    # The reader is heavy, and most evenings never need it.
    from mvm_desktop.storage.import_batches import batch_from_text

    _import(context, parent.window(), partial(batch_from_text, text, "The text"))


def import_files(context: Context, parent: QWidget, paths: Sequence[Path]) -> None:
    from mvm_desktop.storage.import_batches import batch_from_files

    _import(context, parent.window(), partial(batch_from_files, paths))


def _import(context: Context, window: QWidget, read: Callable[[Ruleset], ImportBatch]) -> None:
    from mvm_desktop.ui.cast.import_review import ReviewDialog

    try:
        # Read first, so that a stray paste neither makes a campaign nor ends the example.
        batch = read(context.campaign.ruleset)
        if not context.store.has_campaign:
            if not context.attempt(context.store.ensure_campaign):
                return
            context.navigation.go("cast")
            batch = read(context.campaign.ruleset)
    except Refused as error:
        tell(window, "Nothing was imported", str(error))
        return
    if context.behind_screen.on:
        batch = batch.hidden()
    ReviewDialog(context, window, batch, partial(_receive, context)).open()


def _receive(
    context: Context, newcomers: Sequence[ImportedCharacter], choices: Mapping[int, Namesake]
) -> None:
    before = context.campaign.characters
    # Undo comes back to the screen on which a change was made.
    context.navigation.go("cast")
    receive(context.store.document, newcomers, choices)
    new = [each for who, each in context.campaign.characters.items() if each != before.get(who)]
    if len(new) == 1:
        context.navigation.go("cast", who=new[0].id)
    secrets = context.behind_screen.on
    hidden = " Hidden NPCs are seen only behind the screen." if any(map(is_hidden, new)) else ""
    context.navigation.notice(
        f"Imported {called(new, secrets)}.{hidden}" if new else "The cast is as it was."
    )
