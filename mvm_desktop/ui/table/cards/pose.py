"""Where a card lies, alone or in a fan."""

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform

from mvm_desktop.decks.deck import ASPECT


class Pose(Struct, frozen=True):
    """A card's centre, height and tilt."""

    x: float
    y: float
    height: float
    angle: float = 0

    def toward(self, other: "Pose", share: float) -> "Pose":
        return Pose(
            self.x + (other.x - self.x) * share,
            self.y + (other.y - self.y) * share,
            self.height + (other.height - self.height) * share,
            self.angle + (other.angle - self.angle) * share,
        )

    @property
    def rect(self) -> QRectF:
        """Where the card would be if it were upright."""
        width = self.height * ASPECT
        return QRectF(self.x - width / 2, self.y - self.height / 2, width, self.height)

    def covers(self, x: float, y: float) -> bool:
        back = QTransform().rotate(-self.angle).map(QPointF(x - self.x, y - self.y))
        return abs(back.x()) <= self.height * ASPECT / 2 and abs(back.y()) <= self.height / 2


def fan(count: int, x: float, bottom: float, height: int, width: float) -> list[Pose]:
    """Cards fanned about x, no wider than `width`."""
    gaps, card = max(count - 1, 1), height * ASPECT
    step = min(card * 0.86, (width - card * 1.25) / gaps)
    tilt, poses = min(3.0, 14 / gaps), []
    for index in range(count):
        place = index - (count - 1) / 2
        droop = height * 0.05 * (place * tilt / 7) ** 2
        poses.append(Pose(x + place * step, bottom - height * 0.58 + droop, height, place * tilt))
    return poses
