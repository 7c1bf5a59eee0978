"""Running the beats of a reveal, until they end or anyone cuts them short."""

from PySide6.QtCore import QEasingCurve, QEvent, Qt, Signal
from PySide6.QtWidgets import QWidget

from mvm_desktop.ui import motion
from mvm_desktop.ui.motion import Motion
from mvm_desktop.ui.table.play.beats import Beat

LENGTHS = {
    Beat.FLIP: motion.FLIP + 60,
    Beat.BONUSES: motion.TOKEN_FLIGHT,
    Beat.TOTALS: motion.COUNTING,
    Beat.LOSSES: motion.TOKEN_FALL,
}
INPUT = (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress, QEvent.Type.Wheel)


class RevealTimeline(QWidget):
    """It lies unseen over the table while it runs, so that a key to skip it uncovers no hand."""

    beat_changed = Signal()
    # How much of the beat has passed, from 0 to 1.
    stepped = Signal(float)

    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self.beat = Beat.VERDICT
        self.setAccessibleName("The cards turn over")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.hide()
        self._motion = Motion(self, self.stepped.emit)
        self._motion.setEasingCurve(QEasingCurve.Type.InOutQuad)
        self._motion.finished.connect(self._next)

    @property
    def running(self) -> bool:
        return self.beat is not Beat.VERDICT

    def start(self) -> None:
        """The caller shows the first beat."""
        self.beat = Beat.FLIP
        self.setGeometry(self.window().rect())
        self.raise_()
        self.show()
        self.setFocus()
        self._motion.run(LENGTHS[self.beat])

    def _next(self) -> None:
        if self.beat is Beat.LOSSES:
            self.finish()
        elif self.running:
            self.beat = Beat(self.beat + 1)
            self.beat_changed.emit()
            self._motion.run(LENGTHS[self.beat])

    def stop(self) -> None:
        self._motion.stop()
        self.beat = Beat.VERDICT
        self.hide()

    def finish(self) -> None:
        if self.running:
            self.stop()
            self.beat_changed.emit()

    def event(self, event: QEvent) -> bool:
        if event.type() in INPUT:
            self.finish()
            return True
        return super().event(event)
