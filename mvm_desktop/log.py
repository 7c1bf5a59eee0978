"""A small rolling log for bug reports.

It takes only code, never text: the name of a function, or an error's kind and place. So no card,
name, note or path can reach it.
"""

import sqlite3
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePath

from PySide6.QtCore import QSysInfo, qVersion

from mvm_desktop import __version__
from mvm_desktop.folders import APP_NAME, data_folder

# Past this the log becomes the previous one, and starts afresh.
MOST_BYTES = 100_000
MOST_FRAMES = 40
MOST_CAUSES = 5


def log_path() -> Path:
    return data_folder() / "log.txt"


def _write(text: str) -> None:
    path = log_path()
    # A log must never be what goes wrong.
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8") as file:
            file.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} {text}\n")
            full = file.tell() > MOST_BYTES
        if full:
            path.replace(path.with_name("log-previous.txt"))


def versions() -> str:
    return (
        f"{APP_NAME} {__version__}, Python {sys.version.split()[0]}, Qt {qVersion()}, "
        f"SQLite {sqlite3.sqlite_version}, {QSysInfo.prettyProductName()}"
    )


def describe(error: BaseException) -> str:
    """Only places in the code and kinds of error: a message or a value might name a hidden card."""
    lines = [versions()]
    cause: BaseException | None = error
    while cause and len(lines) <= MOST_CAUSES:
        name = cause.name if isinstance(cause, NameError | ImportError) else ""
        heading = f"{'' if cause is error else 'After '}{type(cause).__name__} {name or ''}"
        places = [
            f"  {'/'.join(PurePath(frame.f_code.co_filename).parts[-3:])}:{line} "
            f"in {frame.f_code.co_name}"
            for frame, line in traceback.walk_tb(cause.__traceback__)
        ]
        lines.append("\n".join([heading.strip(), *places[::-1][:MOST_FRAMES]]))
        cause = cause.__cause__ or cause.__context__
    return "\n".join(lines)


def note_start() -> None:
    _write(versions())


def note_call(code: Callable[..., object]) -> None:
    """A function or class by its name, without its arguments."""
    while isinstance(code, partial):
        code = code.func
    _write(f"{code.__module__.removeprefix('mvm_desktop.')}.{code.__qualname__}")


def note_error(error: BaseException) -> None:
    _write(describe(error))
