"""Copying and exporting characters."""

from collections.abc import Iterable

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from mvm_desktop.model.character import Character
from mvm_desktop.model.privacy import for_sharing, have_secrets, visible
from mvm_desktop.storage.stat_block.writing import write_blocks
from mvm_desktop.ui.cast.export_dialog import ExportDialog
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import called


def _characters(context: Context, ids: Iterable[int]) -> list[Character]:
    """With no ids, the whole cast."""
    cast = context.campaign.characters
    chosen = [cast[who] for who in ids] or context.campaign.cast
    if not chosen:
        context.navigation.notice("There is nobody to share yet. Make a character first.")
    return chosen


def copy_characters(context: Context, ids: Iterable[int]) -> None:
    chosen = _characters(context, ids)
    if chosen and not visible(chosen):
        context.navigation.notice("Hidden NPCs are not copied. Export can include them.")
    elif characters := visible(chosen):
        text = write_blocks(for_sharing(characters, npc_notes=False), context.campaign.ruleset)
        QGuiApplication.clipboard().setText(text)
        secrets = (
            " What is the GM’s is left out; Export can include it." if have_secrets(chosen) else ""
        )
        context.navigation.notice(f"Copied {called(characters)} as text.{secrets}")


def export_characters(context: Context, parent: QWidget, ids: Iterable[int]) -> None:
    if characters := _characters(context, ids):
        ExportDialog(context, parent, characters).open()
