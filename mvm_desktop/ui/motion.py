"""Every timing in the app, in milliseconds."""

from collections.abc import Callable

from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation

FRAME = 8
GLIDE = 200
LIFT = 110
FLIP = 280
PIPS = 320
# The rest of a reveal, after the flip. With it, they come to under two seconds.
TOKEN_FLIGHT = 440
COUNTING = 440
TOKEN_FALL = 440
# A plot point crossing the screen, a die tumbling, and a Finale dawning.
FLIGHT = 600
TUMBLE = 840
SUNRISE = 1680
# A banner across the Heart screen, from its coming to its going.
BANNER = 2200
# Between one card of a deal and the next.
STAGGER = 35
NOTICE = 7000
# Typing is saved after a pause this long, or this often if there is none.
TYPING = 400
# Whoever typed this recently may be looking at the keys, and about to press another.
STILL_TYPING = 2000


class Motion(QVariantAnimation):
    """Calls `step` with 0 to 1. Starting again replaces the run; nothing ever waits on one."""

    def __init__(self, parent: QObject, step: Callable[[float], object]) -> None:
        super().__init__(parent)
        self._step = step
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setEasingCurve(QEasingCurve.Type.OutCubic)
        self.valueChanged.connect(step)

    def run(self, duration: int) -> None:
        """With a duration of 0, go straight to the end."""
        self.stop()
        if duration:
            self.setDuration(duration)
            self.start()
        self._step(0.0 if duration else 1.0)
