"""Where everything goes on a table of a given size."""

from PySide6.QtCore import QPointF, QRect, QSize

from mvm_desktop.decks.deck import ASPECT
from mvm_desktop.ui.table.cards.pose import Pose, fan
from mvm_desktop.ui.theme import scaled

EDGE = 12
PILE = 44
# A larger hand lies in two rows.
ONE_ROW = 8


class BoardGeometry:
    def __init__(self, size: QSize, open_hands: bool) -> None:
        self.width, self.height, self.open_hands = size.width(), size.height(), open_hands
        self.wing = max(scaled(250), min(round(self.width * 0.24), 380))
        self.middle = self.width - 2 * self.wing - 4 * EDGE
        self.top = scaled(58)
        self.slot_height = round(min(self.height * 0.39, (self.middle - 70) / 2 / ASPECT))
        self.corner_height = round(self.height * (0.25 if open_hands else 0.18))
        self.controls_height = scaled(44)

    def wing_left(self, side: int) -> int:
        return self.width - EDGE - self.wing if side else EDGE

    def panel(self, side: int, wanted: int) -> QRect:
        """As tall as it wants, from the foot of the played cards down to the side's corner."""
        least, most = (
            round(self.slot(side).rect.bottom()) - EDGE,
            self.corner(side).top() - 2 * EDGE,
        )
        return QRect(self.wing_left(side), EDGE, self.wing, min(max(wanted, least), most))

    def corner(self, side: int) -> QRect:
        """A side's own corner, with its controls and its covered hand."""
        height = round(self.corner_height * 1.14) + self.controls_height
        return QRect(self.wing_left(side), self.height - height - 6, self.wing, height)

    def corner_fan(self, side: int, count: int) -> list[Pose]:
        x, bottom = self.wing_left(side) + self.wing / 2, self.height - self.controls_height - 6
        return fan(
            count, x, bottom, self.corner_height, self.wing * (1 if self.open_hands else 0.8)
        )

    def middle_fan(self, count: int, lowered: bool = False) -> list[Pose]:
        """`lowered` leaves only the tops in view, under the verdict."""
        x, bottom, width = self.width / 2, self.height - 6, self.middle + 2 * EDGE
        if lowered or count <= ONE_ROW:
            height = round(self.height * 0.33)
            return fan(count, x, bottom + lowered * height * 0.58, height, width)
        height, back = round(self.height * 0.27), (count + 1) // 2
        behind = fan(back, x, bottom - height * 0.46, height, width)
        return behind + fan(count - back, x, bottom, height, width)

    def slot(self, side: int) -> Pose:
        offset = self.slot_height * ASPECT / 2 + 24
        x = self.width / 2 + (offset if side else -offset)
        return Pose(x, self.top + 6 + self.slot_height / 2, self.slot_height)

    def pile(self, spent: bool) -> Pose:
        offset = min(self.middle / 2 - 16, 290)
        return Pose(self.width / 2 + (offset if spent else -offset), 8 + PILE / 2, PILE)

    def title(self) -> QRect:
        return QRect(self.width // 2 - 120, 6, 240, self.top - 8)

    def caption(self) -> QPointF:
        """For what the card being pointed at would do."""
        if self.open_hands:
            return QPointF(self.width // 2, self.height - scaled(76))
        return QPointF(self.width // 2, self.verdict().top())

    def verdict(self, over_hand: bool = False) -> QRect:
        """Under the two cards."""
        clear = round(self.height * 0.17) if over_hand else EDGE
        top, width = self.top + self.slot_height + 18, min(self.middle + EDGE, 680)
        return QRect((self.width - width) // 2, top, width, self.height - top - clear)
