"""The files that are the same for every phone, and say nothing of the campaign."""

import gzip
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

import fontpkg_alegreya_sans
import fontpkg_cinzel
from msgspec import Struct

from mvm_desktop.folders import ASSETS
from mvm_desktop.model.cards import Suit

STATIC = Path(__file__).parent / "static"
FILES = {
    "phone.js": STATIC / "phone.js",
    "phone.css": STATIC / "phone.css",
    "skyline.svg": STATIC / "skyline.svg",
    "icon.svg": ASSETS / "icons" / "app.svg",
    "title.ttf": fontpkg_cinzel.ROOT / "files" / "Cinzel[wght].ttf",
    "text.ttf": fontpkg_alegreya_sans.ROOT / "files" / "AlegreyaSans-Regular.ttf",
    **{f"{suit}.svg": ASSETS / "icons" / "suits" / f"{suit.lower()}.svg" for suit in Suit},
}
# Not `mimetypes`, which on Windows believes the registry.
TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".jpg": "image/jpeg",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}


class File(Struct, frozen=True):
    data: bytes
    kind: str
    zipped: bool = False


@lru_cache(maxsize=100)
def _zipped(path: Path, changed: float) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


def read(path: Path) -> File:
    if path.suffix == ".jpg":
        return File(path.read_bytes(), TYPES[".jpg"])
    return File(_zipped(path, path.stat().st_mtime), TYPES[path.suffix], zipped=True)


def palette(colours: Mapping[str, str]) -> File:
    """The window's own colours, as CSS variables."""
    names = "".join(f"--{name.replace('_', '-')}:{colour};" for name, colour in colours.items())
    return File(f":root{{{names}}}".encode(), TYPES[".css"])
