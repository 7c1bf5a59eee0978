"""The suite's random clicker, typist and phones, for at least 20,000 moves.

`python -m benchmarks.clicker 160 7 8` makes 160 from each starting point, with seeds 7 and 8.
"""

import os
import subprocess
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

# For each of the test's 19 starting points.
SEEDS, MOVES = (0, 1, 2), 360
MUST_REACH = (
    "moves in a campaign converted from format 1",
    "moves in a group contest",
    "moves in the studio",
    "phones' requests done",
    "pages sent to phones, and searched",
)


def main(moves: int = MOVES, *seeds: int) -> bool:
    command = [sys.executable, "-m", "pytest", "-q", "--no-qt-log", "tests/ui/test_random_use.py"]
    tally = Counter(dict.fromkeys(MUST_REACH, 0))
    with TemporaryDirectory() as folder:
        runs = [
            subprocess.Popen(
                [*command, f"--junitxml={folder}/{seed}.xml"],
                cwd=Path(__file__).parents[1],
                env=os.environ | {"CLICKER_SEED": str(seed), "CLICKER_MOVES": str(moves)},
            )
            for seed in seeds or SEEDS
        ]
        failed = [each for each in runs if each.wait()]
        for report in Path(folder).iterdir():
            for each in ElementTree.parse(report).iter("property"):
                tally[each.attrib["name"]] += int(each.attrib["value"])
    for what, number in sorted(tally.items()):
        print(f"{number:7,} {what}")
    return not failed and all(tally[each] for each in MUST_REACH)


if __name__ == "__main__":
    sys.exit(not main(*map(int, sys.argv[1:])))
