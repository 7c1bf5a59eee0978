"""The decks on this computer."""

import shutil
from pathlib import Path
from tempfile import mkdtemp

from msgspec import Struct

from mvm_desktop.decks.deck import OWN_DECK, decks_folder, read_table
from mvm_desktop.model.errors import Refused

# Begins the name of a folder that is on its way in or out, and so is no deck.
UNFINISHED = ".unfinished-"


class Installed(Struct, frozen=True):
    # What `Settings.deck` holds: the folder's name, or "" for the app's own.
    key: str
    name: str
    credit: str


def _installed(key: str, folder: Path) -> Installed:
    about = read_table(folder / "deck.toml", "deck")
    credit = about.get("attribution") or about.get("author", "")
    return Installed(key, str(about.get("name") or key), str(credit) if key else "")


def installed() -> list[Installed]:
    """The app's own, and then the player's by name."""
    folders = (path.parent for path in decks_folder().glob("[!.]*/deck.toml"))
    theirs = [_installed(folder.name, folder) for folder in folders]
    return [_installed("", OWN_DECK), *sorted(theirs, key=lambda deck: deck.name.casefold())]


def remove(key: str) -> None:
    """It leaves the list in one step, so that no half of a deck is ever on offer."""
    if key not in (deck.key for deck in installed()[1:]):
        return
    try:
        bin_ = Path(mkdtemp(prefix=UNFINISHED, dir=decks_folder()))
        (decks_folder() / key).rename(bin_ / "deck")
    except OSError as error:
        raise Refused(f"The deck cannot be removed: {error.strerror}.") from None
    shutil.rmtree(bin_, ignore_errors=True)
