"""`python3 run.py bench [NAME...]`. It exits 1 if any target is missed."""

import compileall
import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import mvm_desktop

TARGETS = ("launch", "play", "portraits", "phones")
OTHERS = ("commands", "features", "opponent", "kills", "clicker")


def main(names: list[str]) -> int:
    if unknown := set(names) - {*TARGETS, *OTHERS}:
        sys.exit(f"No benchmark is called {unknown.pop()}. Try {', '.join(TARGETS + OTHERS)}.")
    # An installed app has its bytecode, whatever this shell says about writing it.
    compileall.compile_dir(Path(mvm_desktop.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as home:
        os.environ["MVM_HOME"] = home
        met = [import_module(f"benchmarks.{name}").main() for name in names or TARGETS]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
