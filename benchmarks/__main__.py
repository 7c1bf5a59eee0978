"""`python3 run.py bench [NAME...]`. It exits 1 if any target is missed."""

import os
import sys
import tempfile
from importlib import import_module

TARGETS = ("launch", "play")
OTHERS = ("commands", "opponent", "kills")


def main(names: list[str]) -> int:
    if unknown := set(names) - {*TARGETS, *OTHERS}:
        sys.exit(f"No benchmark is called {unknown.pop()}. Try {', '.join(TARGETS + OTHERS)}.")
    with tempfile.TemporaryDirectory() as home:
        os.environ["MVM_HOME"] = home
        met = [import_module(f"benchmarks.{name}").main() for name in names or TARGETS]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
