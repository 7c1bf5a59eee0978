"""Taking a character's card out of the app."""

from pathlib import Path

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QImageWriter
from PySide6.QtWidgets import QWidget

from mvm_desktop.model.character import Character
from mvm_desktop.portraits.frame import SHARPEST
from mvm_desktop.storage.files import export_bytes, file_name
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import short
from mvm_desktop.ui.widgets.character_card import whole_card
from mvm_desktop.ui.widgets.dialogs import choose_save

# The deck's cards are this tall.
METRES = 0.12


def _png(card: QImage) -> bytes:
    card.setDotsPerMeterX(round(card.height() / METRES))
    card.setDotsPerMeterY(card.dotsPerMeterX())
    QImageWriter(buffer := QBuffer(), b"png").write(card)
    return bytes(buffer.data().data())


def save_card(context: Context, parent: QWidget, character: Character) -> None:
    def save(path: Path) -> None:
        png = _png(whole_card(context, character, SHARPEST))
        if context.attempt(lambda: export_bytes(path, png)):
            context.navigation.notice(f"Saved {short(path.name, 60)}.")

    name = file_name(character.name, ".png")
    choose_save(parent, "Save the card", "PNG pictures (*.png)", name, save)
