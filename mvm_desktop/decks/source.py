"""The files of a folder or zip that may hold a deck. Nothing is ever unpacked by its own name."""

import os
import zlib
from collections.abc import Iterator
from lzma import LZMAError
from pathlib import Path, PurePosixPath, PureWindowsPath
from zipfile import BadZipFile, ZipFile, ZipInfo

from mvm_desktop.model.errors import Refused
from mvm_desktop.storage.files import read_bytes

MAX_FILES = 5_000
MAX_BYTES = 2 * 2**30
SUFFIXES = (
    *(".jpg", ".jpeg", ".jfif", ".png", ".webp", ".avif"),
    *(".gif", ".bmp", ".tif", ".tiff", ".svg"),
)
ONE_EACH = "save each card as a picture of its own, and import their folder."
PDF = f"is a PDF, and cards are not cut out of its pages. Instead, {ONE_EACH}"
# What `zipfile` raises for damage, passwords and methods that it lacks.
ZIP_ERRORS = (BadZipFile, OSError, EOFError, RuntimeError, ValueError, zlib.error, LZMAError)


def _hidden(part: str) -> bool:
    return part.startswith(".") or part == "__MACOSX"


class Source:
    """Files go by their paths from the top, with forward slashes."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.sizes: dict[str, int] = {}
        self._zip: ZipFile | None = None
        self._entries: dict[str, ZipInfo] = {}
        try:
            self._count(self._walk() if path.is_dir() else self._list_zip())
        except OSError as error:
            raise Refused(f"{error.filename or path} cannot be read: {error.strerror}.") from None
        except Refused:
            self.close()
            raise
        self.pictures = sorted(name for name in self.sizes if name.lower().endswith(SUFFIXES))

    @property
    def title(self) -> str:
        return self.path.stem if self._zip else self.path.resolve().name

    def read(self, name: str, limit: int) -> bytes:
        if self.sizes[name] > limit:
            raise Refused(f"{name} is over the limit of {limit // 2**20} MB.")
        if not self._zip:
            return read_bytes(self.path / name, limit)
        if self._entries[name].flag_bits & 1:
            raise Refused(f"{self.path} needs a password. Unpack it, and import the folder.")
        try:
            with self._zip.open(self._entries[name]) as file:
                return file.read(self.sizes[name] + 1)
        except ZIP_ERRORS as error:
            raise Refused(f"{name} cannot be unpacked from {self.path}: {error}.") from None

    def close(self) -> None:
        if self._zip:
            self._zip.close()

    def _count(self, files: Iterator[tuple[str, int]]) -> None:
        total = 0
        for number, (name, size) in enumerate(files, 1):
            self.sizes[name] = size
            total += size
            if number > MAX_FILES:
                raise Refused(f"{self.path} is over the limit of {MAX_FILES:,} files for a deck.")
            if total > MAX_BYTES:
                raise Refused(f"{self.path} is over the limit of 2 GB, unpacked, for a deck.")

    def _walk(self) -> Iterator[tuple[str, int]]:
        def fail(error: OSError) -> None:
            raise error

        for folder, folders, files in os.walk(self.path, onerror=fail):
            folders[:] = [name for name in folders if not _hidden(name)]
            for path in (Path(folder, name) for name in files if not _hidden(name)):
                if path.is_file():
                    yield path.relative_to(self.path).as_posix(), path.stat().st_size

    def _list_zip(self) -> Iterator[tuple[str, int]]:
        if self.path.is_file() and (suffix := self.path.suffix.lower()) in (".pdf", *SUFFIXES):
            sheet = f"is one picture. If it is a sheet of many cards, {ONE_EACH}"
            raise Refused(f"{self.path} {PDF if suffix == '.pdf' else sheet}")
        try:
            self._zip = ZipFile(self.path)
        except (BadZipFile, ValueError, NotImplementedError):
            raise Refused(f"{self.path} is neither a folder nor a zip that can be read.") from None
        for entry in self._zip.infolist():
            written = entry.filename.replace("\\", "/")
            path = PurePosixPath(written)
            if ".." in path.parts or (PureWindowsPath(written).anchor and written != "/"):
                raise Refused(f"{self.path}: the entry “{written}” points outside its folder.")
            if not written.endswith("/") and not any(map(_hidden, path.parts)):
                self._entries[str(path)] = entry
                yield str(path), entry.file_size
