"""The oldest macOS for an app. A wheel's name may promise an older one than its binaries do."""

from collections.abc import Iterable, Iterator

from macholib.mach_o import LC_BUILD_VERSION, LC_VERSION_MIN_MACOSX
from macholib.MachO import MachO


def _declared(binary: str) -> Iterator[int]:
    for header in MachO(binary, allow_unknown_load_commands=True).headers:
        for load, command, _ in header.commands:
            if load.cmd == LC_BUILD_VERSION:
                yield int(command.minos)
            elif load.cmd == LC_VERSION_MIN_MACOSX:
                yield int(command.version)


def minimum_version(binaries: Iterable[str]) -> str:
    newest = max(version for binary in binaries for version in _declared(binary))
    major, minor, patch = newest >> 16, (newest >> 8) & 0xFF, newest & 0xFF
    return f"{major}.{minor}.{patch}"
