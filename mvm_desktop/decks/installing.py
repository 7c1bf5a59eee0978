"""Copying a matched deck into the player's data folder: all of it, or none."""

import json
import shutil
import time
from collections.abc import Callable, Generator, Mapping
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from pathlib import Path
from tempfile import mkdtemp
from typing import TypeVar
from uuid import uuid4

from mvm_desktop.decks.deck import FULL_HEIGHT, PREVIEW_HEIGHT, card_stem, decks_folder
from mvm_desktop.decks.fitting import fitted, jpeg
from mvm_desktop.decks.library import UNFINISHED, installed
from mvm_desktop.decks.matching import Matching, Slot
from mvm_desktop.decks.source import Source
from mvm_desktop.model.cards import DECK
from mvm_desktop.model.errors import Refused, refuse
from mvm_desktop.model.limits import text_problems
from mvm_desktop.model.unique_names import unused
from mvm_desktop.storage.files import free_path, make_folder, write_bytes

T = TypeVar("T")
PATIENCE_SECONDS = 0.002
# What a killed import left is cleared once no running one could own it.
ABANDONED_SECONDS = 3600


def aside(work: Callable[[], T], share: float) -> Generator[float, None, T]:
    """Do it on a thread, and yield `share` meanwhile. Pillow and Qt let go of the GIL."""
    pool = ThreadPoolExecutor(1)
    future = pool.submit(work)
    pool.shutdown(wait=False)
    yield share
    while not wait([future], PATIENCE_SECONDS).done:
        yield share
    return future.result()


def install(
    matching: Matching, name: str, done: Callable[[str], object]
) -> Generator[float, None, None]:
    """Yields the share that is done, and gives `done` the deck's key. Close it to cancel."""
    pictures, name = dict(matching.pictures), _free_name(name)
    if not pictures:
        raise Refused("No picture is on a card yet. Drag at least one onto its card.")
    library, staging = make_folder(decks_folder()), None
    try:
        for old in library.glob(f"{UNFINISHED}*"):
            if time.time() - old.stat().st_mtime > ABANDONED_SECONDS:
                shutil.rmtree(old, ignore_errors=True)
        staging = Path(mkdtemp(prefix=UNFINISHED, dir=library))
        for number, (slot, picture) in enumerate(pictures.items()):
            work = partial(_files, matching.source, picture, slot)
            _write(staging, (yield from aside(work, number / len(pictures))))
        _write(staging, _texts(matching, pictures, name))
        folder = staging.rename(free_path(library, name, ""))
    except OSError as error:
        raise Refused(f"The deck cannot be saved in {library}: {error.strerror}.") from None
    finally:
        if staging:
            shutil.rmtree(staging, ignore_errors=True)
    done(folder.name)


def _free_name(wanted: str) -> str:
    refuse(text_problems("The deck’s name", wanted))
    if not (name := " ".join(wanted.split())):
        raise Refused("The deck needs a name.")
    return unused(name, (deck.name for deck in installed()))


def _write(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, data in files.items():
        make_folder((folder / name).parent)
        write_bytes(folder / name, data)


def _files(source: Source, picture: str, slot: Slot) -> dict[str, bytes]:
    full = fitted(source, picture, FULL_HEIGHT)
    if slot is None:
        return {"card_backs/classic.jpg": jpeg(full, FULL_HEIGHT)}
    heights = (PREVIEW_HEIGHT, FULL_HEIGHT)
    return {f"h{height}/{card_stem(slot)}.jpg": jpeg(full, height) for height in heights}


def _table(title: str, values: Mapping[str, str]) -> bytes:
    # A JSON string is a TOML one, but for DEL.
    lines = (f"{key} = {json.dumps(text, ensure_ascii=False)}\n" for key, text in values.items())
    return f"[{title}]\n{''.join(lines)}".replace("\x7f", " ").encode(errors="replace")


def _texts(matching: Matching, pictures: Mapping[Slot, str], name: str) -> dict[str, bytes]:
    about, layout = matching.about, matching.layout
    deck = {"id": uuid4().hex, "schema_version": "1.0", "version": "1.0", "name": name}
    deck |= {"author": about.maker, "license": about.license, "attribution": about.attribution}
    descriptions = {
        card_stem(card).replace("/", "."): layout.description(pictures[card])
        for card in DECK
        if layout and card in pictures
    }
    return {"deck.toml": _table("deck", deck), "names/en.toml": _table("alt_text", descriptions)}
