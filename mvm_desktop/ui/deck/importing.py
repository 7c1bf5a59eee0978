"""The ways into importing a deck: the menu, and a drop."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from mvm_desktop.model.cards import MAJORS
from mvm_desktop.model.errors import Refused
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import Label, row
from mvm_desktop.ui.widgets.dialogs import Dialog, choose_file, confirm, tell
from mvm_desktop.ui.widgets.pictures import CardPicture

ARCHIVES = (".zip", ".tarotdeck")
PATTERNS = " ".join(f"*{suffix}" for suffix in ARCHIVES)


def choose_deck(context: Context, window: QWidget) -> None:
    words = Label(
        "Play with any tarot deck that you have as pictures: an Arcana Land deck, or files with "
        "names such as “queen-of-cups.jpg” or “Wands10.png”.\n\nYou see which picture is taken for "
        "which card before anything is copied. You can also drop a folder or zip on the window.",
        wrap=True,
    )
    body = row(CardPicture(context, MAJORS[1], theme.scaled(190)), words, spacing=18)
    dialog = Dialog(window, "Import a deck", body, width=540)

    def ask(kinds: str) -> bool:
        dialog.accept()
        choose_file(window, "Import a deck", kinds, partial(import_deck, context, window))
        return False

    dialog.add_button("Cancel")
    dialog.add_button("Choose a zip…", partial(ask, f"Decks ({PATTERNS});;All files (*)"))
    dialog.add_button("Choose a folder…", partial(ask, ""), primary=True).setFocus()
    dialog.open()


def import_deck(context: Context, window: QWidget, path: Path, by_names: bool = False) -> None:
    # The review is a whole screen, and brings Pillow with it.
    from mvm_desktop.decks.manifest import BrokenManifest
    from mvm_desktop.decks.matching import Matching
    from mvm_desktop.decks.source import Source
    from mvm_desktop.ui.deck.review import Review

    source = None
    try:
        source = Source(path)
        matching = Matching(source, by_names)
    except Refused as refusal:
        if source:
            source.close()
        if isinstance(refusal, BrokenManifest):
            offer = f"{str(refusal)[:1000]}\n\nThe pictures can be matched by their names instead."
            again = partial(import_deck, context, window, path, by_names=True)
            confirm(window, "The deck’s description cannot be read", offer, "Match by names", again)
        else:
            tell(window, "That deck cannot be imported", str(refusal))
    else:
        Review(context, window, matching).open()
