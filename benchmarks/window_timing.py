"""Time desktop programs from outside, side by side, on a virtual 1600x900 screen.

Each is given as 'COMMAND[ @X,Y]'. It gets an empty home folder, one warm-up and some counted runs,
in turn with the others.
    ready_ms  from launch until the window, words and controls included, looks as it finally does
    rss_mb    resident memory of the process tree, once settled
    idle_cpu  percent of a core used while nothing happens
    drag_ms   with @X,Y (a card's place on screen): median from a pointer move to changed pixels
    drag_p99  the same, 99th percentile
The window is maximised before the drag and the screenshot, so read X,Y off a screenshot.
"""

import os
import shlex
import statistics
import struct
import subprocess
import tempfile
import time
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np
import psutil
from PIL import Image
from Xlib import X, display
from Xlib.ext import xtest

WIDTH, HEIGHT = 1600, 900
Pixels = np.typing.NDArray[np.uint32]
QUIET: dict[str, Any] = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


class Screen:
    """An Xvfb server whose pixels are read straight from its frame buffer."""

    def __init__(self, folder: str, width: int = WIDTH, height: int = HEIGHT) -> None:
        read, write = os.pipe()
        self.server = subprocess.Popen(
            [
                "Xvfb",
                "-displayfd",
                str(write),
                "-screen",
                "0",
                f"{width}x{height}x24",
                "-fbdir",
                folder,
                "-nocursor",
            ],
            pass_fds=[write],
            **QUIET,
        )
        self.name = ":" + os.read(read, 16).decode().strip()
        self.x = display.Display(self.name)
        self.env = {**os.environ, "DISPLAY": self.name, "QT_QPA_PLATFORM": "xcb"}
        self.manager = subprocess.Popen(["openbox"], env=self.env, **QUIET)
        time.sleep(1)
        dump = Path(folder, "Xvfb_screen0")
        header = struct.unpack(">20I", dump.read_bytes()[:80])
        self.pixels = np.memmap(dump, np.uint32, "r", header[0] + 12 * header[19], (height, width))

    def sample(self) -> Pixels:
        return np.array(self.pixels[::7, ::7])

    def save(self, path: Path) -> None:
        Image.frombytes("RGB", (WIDTH, HEIGHT), self.pixels.tobytes(), "raw", "BGRX").save(path)

    def send(self, event: int, detail: int = 0, **place: int) -> None:
        xtest.fake_input(self.x, event, detail, **place)
        self.x.flush()

    def close(self) -> None:
        self.x.close()
        for process in (self.manager, self.server):
            process.terminate()
            process.wait()


def time_to_ready(screen: Screen, desktop: Pixels, start: float) -> float:
    frames = [(0.0, desktop)]
    while (now := time.perf_counter() - start) < 15:
        if not np.array_equal(frame := screen.sample(), frames[-1][1]):
            frames.append((now, frame))
        if len(frames) > 1 and (now - frames[-1][0] > 1 or now - frames[1][0] > 4):
            break
        time.sleep(0.004)
    final = frames[-1][1]
    window = final != desktop
    if not window.any():
        raise SystemExit("no window appeared")
    # All but a blinking caret.
    return next(at for at, frame in frames if (frame == final)[window].mean() >= 0.999) * 1000


def drag_latencies(screen: Screen, x: int, y: int) -> list[float]:
    screen.send(X.MotionNotify, x=x, y=y)
    time.sleep(0.4)
    screen.send(X.ButtonPress, 1)
    towards_middle = 1 if y < HEIGHT // 2 else -1
    latencies = []
    for step in range(1, 111):
        to_y = y + towards_middle * 12 * (step if step <= 10 else 10 + step % 2)
        area = np.s_[max(to_y - 150, 0) : to_y + 150 : 3, max(x - 30, 0) : x + 30 : 3]
        before = np.array(screen.pixels[area])
        start = time.perf_counter()
        screen.send(X.MotionNotify, x=x, y=to_y)
        while np.array_equal(screen.pixels[area], before) and time.perf_counter() - start < 0.25:
            time.sleep(0.0002)
        latencies.append((time.perf_counter() - start) * 1000)
        time.sleep(0.04)
    screen.send(X.ButtonRelease, 1)
    return latencies[10:]


def measure(screen: Screen, command: str, home: str, shot: Path | None) -> dict[str, float]:
    command, _, place = command.partition(" @")
    env = {k: v for k, v in screen.env.items() if not k.startswith(("XDG_", "MVM_"))} | {
        "HOME": home
    }
    screen.send(X.MotionNotify, x=0, y=0)
    desktop, start = screen.sample(), time.perf_counter()
    program = psutil.Popen(shlex.split(command), env=env, **QUIET)
    try:
        figures = {"ready_ms": time_to_ready(screen, desktop, start)}
        tree = [program, *program.children(recursive=True)]
        busy = sum(sum(p.cpu_times()[:2]) for p in tree)
        time.sleep(1)
        figures["idle_cpu"] = 100 * (sum(sum(p.cpu_times()[:2]) for p in tree) - busy)
        figures["rss_mb"] = sum(p.memory_info().rss for p in tree) / 2**20
        if place or shot:
            subprocess.run(
                [
                    "xdotool",
                    "getactivewindow",
                    "windowmove",
                    "0",
                    "0",
                    "windowsize",
                    "100%",
                    "100%",
                ],
                env=env,
                check=False,
            )
            time.sleep(2)
        if shot:
            screen.save(shot)
        if place:
            latencies = drag_latencies(screen, *map(int, place.split(",")))
            figures["drag_ms"], figures["drag_p99"] = map(float, np.percentile(latencies, [50, 99]))
        return figures
    finally:
        for process in [*program.children(recursive=True), program]:
            process.kill()
        program.wait()
        time.sleep(0.3)


def compare(
    programs: Mapping[str, str], runs: int, shots: Path | None = None
) -> dict[str, dict[str, float]]:
    """Each program's median figures."""
    figures: dict[str, list[dict[str, float]]] = {name: [] for name in programs}
    with tempfile.TemporaryDirectory() as folder, closing(Screen(folder)) as screen:
        for run in range(runs + 1):
            for name, command in programs.items():
                home = Path(folder, name)
                home.mkdir(exist_ok=True)
                shot = shots / f"{name}.png" if shots and run == 0 else None
                figures[name].append(measure(screen, command, str(home), shot))
    return {
        name: {key: statistics.median(row[key] for row in rows[1:]) for key in rows[0]}
        for name, rows in figures.items()
    }
