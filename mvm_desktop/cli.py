"""The `mvm` command. It imports only what the command given needs."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from mvm_desktop.model.errors import Refused

COMMANDS = ("import", "export", "sheet", "replay", "deck")


def _run(words: list[str]) -> int:
    if words == ["--draw-portraits"]:
        from mvm_desktop.portraits.worker import serve

        return serve()
    example = words == ["--example"]
    is_path = len(words) == 1 and not words[0].startswith("-") and words[0] not in COMMANDS
    if example or is_path or not words:
        # Nothing made while starting is garbage. Later, the app collects for itself.
        gc.disable()
        # Before Qt, since PySide reads the source of every module that is imported after it.
        for name in ("model.chariot.moves", "model.invariants", "storage.bundled", "folders"):
            import_module(f"mvm_desktop.{name}")
        from mvm_desktop.ui.app import run

        return run(Path(words[0]) if is_path else None, example)
    from mvm_desktop.commands.arguments import run_command

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        run_command(words)
        sys.stdout.flush()
    except OSError as error:
        # Keep the exit from flushing the rest, and failing again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            # The reader has gone, as `head` does.
            return 1
        raise Refused(f"{error.filename or 'The output failed'}: {error.strerror}.") from None
    return 0


def main(words: Sequence[str] | None = None) -> int:
    try:
        return _run(list(sys.argv[1:] if words is None else words))
    except Refused as error:
        print(*(f"mvm: {problem}" for problem in error.problems), sep="\n", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
