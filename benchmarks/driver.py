"""A real window to measure, driven by input events."""

import gc
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from time import perf_counter, sleep
from typing import Concatenate, ParamSpec, TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QLineEdit,
    QWidget,
)

from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.ui import app
from mvm_desktop.ui.navigation import ScreenName
from mvm_desktop.ui.table.play.board import Board

P = ParamSpec("P")
W = TypeVar("W", bound=QWidget)
LEFT = Qt.MouseButton.LeftButton
# A turn of the event loop quicker than this had nothing to do.
IDLE_MS = 0.25


class Driver:
    def __init__(
        self, path: Path, width: int = 1280, height: int = 720, at: ScreenName = "cast"
    ) -> None:
        qt = QApplication.instance() or QApplication(app.ARGUMENTS)
        assert isinstance(qt, QApplication)
        self.window = app.start(qt, path, chance=Random(0))
        self.context = self.window.context
        self.context.navigation.go(at)
        self.window.showNormal()
        self.window.resize(width, height)
        gc.freeze()
        self._frames: list[float] = []
        self.watch()
        self.take_frames()

    def timed(self, work: Callable[[], object]) -> float:
        start = perf_counter()
        work()
        return 1000 * (perf_counter() - start)

    def _turn(self) -> None:
        QApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def watch(self, seconds: float = 0.5) -> None:
        """Run the event loop, keeping the time of each turn that did any work."""
        until = perf_counter() + seconds
        while perf_counter() < until:
            if (taken := self.timed(self._turn)) > IDLE_MS:
                self._frames.append(taken)
            sleep(0.001)

    def take_frames(self) -> list[float]:
        frames, self._frames = self._frames, []
        return frames

    def go(self, screen: ScreenName, **wanted: object) -> float:
        return self.painted(lambda: self.context.navigation.go(screen, **wanted))

    def painted(self, work: Callable[[], object]) -> float:
        """The time until its result is on the screen."""
        taken = self.timed(work) + self.timed(self._turn) + self.timed(self._turn)
        self.watch()
        self.take_frames()
        return taken

    def act(
        self, action: Callable[Concatenate[Campaign, P], Change], *args: P.args, **kwargs: P.kwargs
    ) -> float:
        taken = self.timed(lambda: self.context.store.do(action, *args, **kwargs))
        self._turn()
        return taken

    def visible(self, kind: type[W]) -> list[W]:
        return [each for each in self.window.findChildren(kind) if each.isVisible()]

    def press(self, name: str, optional: bool = False) -> None:
        for button in self.visible(QAbstractButton):
            if (button.accessibleName() or button.text()).startswith(name):
                QTest.mouseClick(button, LEFT)
                return
        assert optional, f"There is no button called {name}."

    def click(self, name: str, seconds: float = 0.5, optional: bool = False) -> None:
        self.press(name, optional)
        self.watch(seconds)

    def sweep_hand(self) -> None:
        """Pass the pointer over the uncovered hand, and play its last card."""
        board, point = self.visible(Board)[0], QPoint()
        for item in [each for each in board.cards.values() if each.placed.target is not None]:
            # Near its top, since under a verdict the rest is out of view.
            pose = item.placed.pose
            point = board.mapTo(self.window, QPoint(round(pose.x), round(pose.y - pose.height / 3)))
            QTest.mouseMove(self.window.windowHandle(), point)
            self.watch(0.06)
        QTest.mouseClick(self.window.windowHandle(), LEFT, pos=point)
        self.watch()

    def scroll(self, area: QAbstractScrollArea) -> None:
        bar = area.verticalScrollBar()
        for place in range(0, bar.maximum(), 20):
            bar.setValue(place)
            self.watch(1 / 60)

    def type(self, field: QLineEdit, text: str) -> list[float]:
        """The time from each keystroke until it is painted."""

        def stroke(key: str) -> None:
            QTest.keyClicks(field, key) if key else field.clear()
            self._turn()

        return [self.timed(partial(stroke, key)) for key in [*text, ""]]
