"""The suite's random clicker and typist, for at least 20,000 moves."""

import os
import subprocess
import sys
from pathlib import Path

# For each of the test's 14 starting points.
SEEDS, MOVES = 3, 480


def main() -> bool:
    command = [sys.executable, "-m", "pytest", "-q", "--no-qt-log", "tests/ui/test_random_use.py"]
    wanted = {"CLICKER_SEEDS": str(SEEDS), "CLICKER_MOVES": str(MOVES)}
    done = subprocess.run(command, cwd=Path(__file__).parents[1], env=os.environ | wanted)
    return done.returncode == 0
