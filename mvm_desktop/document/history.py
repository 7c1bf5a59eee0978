"""The undo history of an open campaign.

Steps wait in a temporary file, so that a long evening costs no memory, they outlast a move to
another file, and all of them go when the campaign closes.
"""

from array import array
from collections.abc import Mapping
from contextlib import suppress
from tempfile import TemporaryFile
from typing import IO

from msgspec import Struct

from mvm_desktop.model.campaign import Secrecy
from mvm_desktop.storage.codec import decode
from mvm_desktop.storage.patch import Patch

ROOM_BYTES = 2**18


class Step(Struct, frozen=True):
    label: str
    # Where the change was made, so that undoing it can show that screen.
    screen: str
    secrecy: Secrecy
    merge: str
    undo: Patch
    redo: Patch
    # The pending inputs that it used up, by key.
    used: Mapping[str, str]


class SpillList:
    """A list of byte strings. It spills to the disk, or stays in memory if the disk is full."""

    def __init__(self) -> None:
        self._bounds = array("q", [0])
        # The first `_spilled` bytes are in the file, and the rest in the tail.
        self._file: IO[bytes] | None = None
        self._spilled = 0
        self._tail = bytearray()
        self._room = ROOM_BYTES

    def __len__(self) -> int:
        return len(self._bounds) - 1

    def read(self, index: int) -> bytes:
        start, end = self._bounds[index : index + 2]
        if start >= self._spilled:
            return bytes(self._tail[start - self._spilled : end - self._spilled])
        assert self._file
        self._file.seek(start)
        return self._file.read(end - start)

    def append(self, data: bytes) -> None:
        self._tail += data
        self._bounds.append(self._bounds[-1] + len(data))
        if len(self._tail) > self._room:
            self._spill()
            self._room = max(ROOM_BYTES, 2 * len(self._tail))

    def _spill(self) -> None:
        with suppress(OSError):
            self._file = self._file or TemporaryFile(buffering=0)  # noqa: SIM115
            self._file.seek(self._spilled)
            if self._file.write(self._tail) == len(self._tail):
                self._spilled, self._tail = self._bounds[-1], bytearray()

    def shorten(self, length: int) -> None:
        del self._bounds[length + 1 :]
        self._spilled = min(self._spilled, self._bounds[-1])
        del self._tail[self._bounds[-1] - self._spilled :]

    def close(self) -> None:
        if self._file:
            self._file.close()


class History(SpillList):
    def step(self, position: int) -> Step | None:
        """The step that led to a position. The campaign opens at 0."""
        if not 0 < position <= len(self):
            return None
        return decode(self.read(position - 1), Step, "The undo history")

    def record(self, position: int, step: bytes) -> None:
        """Put an encoded step there, and forget all that could have been redone."""
        self.shorten(position - 1)
        self.append(step)
