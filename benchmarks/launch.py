"""The app from outside, beside an empty window and KPatience: launch, memory, idling and drags."""

import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks import campaigns
from benchmarks.report import FRAME_MS, show
from benchmarks.window_timing import compare

MVM = str(Path(sys.executable).with_name("mvm"))
RUNS = 7
DIST = Path(__file__).parent.parent / "dist"
# A card in each program's maximised window.
OUR_CARD, THEIR_CARD = "660,760", "470,490"


def wall_ms(*words: object, runs: int = 3) -> float:
    times = []
    for _ in range(runs):
        start = perf_counter()
        subprocess.run([MVM, *map(str, words)], check=True, capture_output=True)
        times.append(1000 * (perf_counter() - start))
    return median(times)


@contextmanager
def kpatience() -> Iterator[list[str]]:
    """Its command. It needs a session bus, which is kept out of its time and memory."""
    daemon = ["dbus-daemon", "--session", "--print-address"]
    with subprocess.Popen(
        daemon, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as bus:
        assert bus.stdout
        address = f"DBUS_SESSION_BUS_ADDRESS={bus.stdout.readline().strip()}"
        try:
            yield ["env", address, shutil.which("kpat") or "/usr/games/kpat"]
        finally:
            bus.terminate()


def packaged(folder: Path) -> str | None:
    """The command of the Linux package, if one has been built."""
    for archive in DIST.glob("*-linux-*.tar.gz"):
        shutil.unpack_archive(archive, folder / "package", filter="data")
        return str(next(folder.glob("package/*/mvm")))
    return None


def main() -> bool:
    with tempfile.TemporaryDirectory() as name, kpatience() as kpat:
        folder = Path(name)
        empty = campaigns.write(folder / "empty.mvm", campaigns.EMPTY)
        usual = campaigns.write(folder / "usual.mvm", campaigns.USUAL)
        large = campaigns.write(folder / "large.mvm", campaigns.LARGE)
        playing = campaigns.write(folder / "playing.mvm", campaigns.USUAL, mid_contest=True)
        commands = {
            "bare": [sys.executable, str(Path(__file__).with_name("bare_window.py"))],
            "menu": kpat,
            "dealt": [*kpat, "--gametype", "klondike", f"@{THEIR_CARD}"],
            "playing": [MVM, str(playing)],
            # The example starts with a hand uncovered, so it has a card to drag.
            "example": [MVM, "--example", f"@{OUR_CARD}"],
            "empty": [MVM, str(empty)],
            "large": [MVM, str(large)],
        }
        if package := packaged(folder):
            commands["package"] = [package, str(playing)]
        found = compare({key: shlex.join(words) for key, words in commands.items()}, RUNS)
        sheets = [wall_ms("sheet", each, "-o", folder / "cast.pdf") for each in (usual, large)]
    ready = {key: figures["ready_ms"] for key, figures in found.items()}
    ours, theirs, bare = found["playing"], found["dealt"], ready["bare"]
    drag = found["example"]
    print("Launch, memory and dragging")
    return all(
        [
            show("Empty PySide6 window", bare, "ms"),
            show("KPatience, at its first screen", ready["menu"], "ms"),
            show("A campaign in mid-contest", ready["playing"], "ms", 2 * bare, "2 × empty window"),
            not package
            or show(
                "The same, from the package", ready["package"], "ms", 2 * bare, "2 × empty window"
            ),
            show("Opening an empty campaign", ready["empty"], "ms"),
            show(
                "Opening the large one", ready["large"], "ms", 1.25 * ready["empty"], "1.25 × empty"
            ),
            show("KPatience's memory", theirs["rss_mb"], "MB"),
            show(
                "Memory at the table", ours["rss_mb"], "MB", 0.55 * theirs["rss_mb"], "0.55 × that"
            ),
            show("Idle", ours["idle_cpu"], "%", 0),
            show("KPatience's drag, median", theirs["drag_ms"], "ms"),
            show("Drag, median", drag["drag_ms"], "ms", 2 * theirs["drag_ms"], "2 × KPatience"),
            show("Drag, p99", drag["drag_p99"], "ms", FRAME_MS / 2, "half a frame"),
            show("50 sheets, whole command", sheets[0], "ms", 10 * bare, "10 × empty window"),
            show("500 sheets, whole command", sheets[1], "ms", 10 * sheets[0], "linear"),
        ]
    )
