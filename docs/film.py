"""Pictures of the window, still and moving."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from time import perf_counter
from unittest.mock import patch

from PIL import Image, ImageDraw, ImageQt
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from benchmarks.driver import LEFT, Driver
from mvm_desktop.ui.table.play.reveal_timeline import LENGTHS

FILM_SIZE = 1600, 900
FRAME_MILLISECONDS = 50
# The app moves this many times slower while it is filmed, so that a busy machine drops no frame.
SLOWER = 12
POINTER = ((0, 0), (0, 34), (8, 27), (14, 40), (20, 37), (14, 25), (25, 25))


def picture(driver: Driver) -> Image.Image:
    return ImageQt.fromqimage(driver.window.grab().toImage()).convert("RGB")


class Film:
    def __init__(self, driver: Driver, pointer: QPoint) -> None:
        self._driver, self._pointer = driver, pointer
        self._handle = driver.window.windowHandle()
        self._frames: list[Image.Image] = []
        self._lengths: list[int] = []

    @contextmanager
    def rolling(self) -> Iterator[None]:
        with (
            patch.object(self._driver.context, "duration", lambda length: length * SLOWER),
            patch.dict(LENGTHS, {beat: length * SLOWER for beat, length in LENGTHS.items()}),
        ):
            yield

    def _frame(self) -> None:
        start, frame = perf_counter(), picture(self._driver)
        outline = [(self._pointer.x() + x, self._pointer.y() + y) for x, y in POINTER]
        ImageDraw.Draw(frame).polygon(outline, fill="white", outline="black", width=2)
        self._frames.append(frame.resize(FILM_SIZE, Image.Resampling.LANCZOS))
        self._lengths.append(FRAME_MILLISECONDS)
        left = FRAME_MILLISECONDS * SLOWER / 1000 - (perf_counter() - start)
        self._driver.watch(max(left, 0.02))

    def run(self, milliseconds: int) -> None:
        for _ in range(milliseconds // FRAME_MILLISECONDS):
            self._frame()

    def linger(self, milliseconds: int) -> None:
        self._frame()
        self._lengths[-1] = milliseconds

    def move(self, end: QPoint, milliseconds: int) -> None:
        start, steps = self._pointer, milliseconds // FRAME_MILLISECONDS
        for step in range(1, steps + 1):
            share = step / steps
            self._pointer = start + (end - start) * (share * share * (3 - 2 * share))
            QTest.mouseMove(self._handle, self._pointer)
            self._frame()

    def press(self) -> None:
        QTest.mousePress(self._handle, LEFT, pos=self._pointer)

    def release(self) -> None:
        QTest.mouseRelease(self._handle, LEFT, pos=self._pointer)

    def save(self, path: Path) -> None:
        first, *rest = self._frames
        first.save(
            path,
            save_all=True,
            append_images=rest,
            duration=self._lengths,
            quality=85,
            minimize_size=True,
        )
