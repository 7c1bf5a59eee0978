"""The suite's random clicker and typist, for at least 20,000 moves."""

import os
import subprocess
import sys
from pathlib import Path

# For each of the test's 14 starting points.
SEEDS, MOVES = 3, 480


def main() -> bool:
    command = [sys.executable, "-m", "pytest", "-q", "--no-qt-log", "tests/ui/test_random_use.py"]
    runs = [
        subprocess.Popen(
            command,
            cwd=Path(__file__).parents[1],
            env=os.environ | {"CLICKER_SEED": str(seed), "CLICKER_MOVES": str(MOVES)},
        )
        for seed in range(SEEDS)
    ]
    return [each.wait() for each in runs] == [0] * SEEDS
