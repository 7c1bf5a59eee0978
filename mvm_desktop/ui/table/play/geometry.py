"""Where everything goes on a table of a given size: a duel across it, or a group in two rows."""

from msgspec import Struct
from PySide6.QtCore import QPoint, QRect, QRectF, QSize

from mvm_desktop.decks.deck import ASPECT
from mvm_desktop.model.chariot.views import TableView
from mvm_desktop.ui.table.cards.pose import Pose, fan
from mvm_desktop.ui.table.play.seating import Pairs, left_to_right
from mvm_desktop.ui.theme import scaled

# A larger hand lies in two rows.
ONE_ROW = 8
# The share of a column that is left to someone who is out.
ASIDE = 0.4


class MemberPlace(Struct, frozen=True):
    card: Pose
    # Where their card of the round goes, and those of earlier rounds, the latest last.
    slot: Pose
    earlier: list[Pose]
    relationships: list[Pose]
    words: QRect
    # They are out, and have only their card, in a narrow column.
    aside: bool = False


def _columns(table: TableView, pairs: Pairs) -> tuple[dict[int, tuple[float, float]], float]:
    """Each member's middle and span in columns, and how many columns there are."""
    sides = [[each.id for each in side.members] for side in table.sides]
    if not table.together:
        most = max(map(len, sides))
        spans = {who: ((n + 0.5) * most / len(s), 1.0) for s in sides for n, who in enumerate(s)}
        return spans, most
    # Those who are outnumbered stand across the columns of all their opponents.
    own: dict[int, list[int]] = {}
    for column, pair in enumerate(left_to_right(table, pairs)):
        for who in pair:
            own.setdefault(who, []).append(column)
    spans = {who: (each[0] + len(each) / 2, float(len(each))) for who, each in own.items()}
    for side in sides:
        edge = float(len(pairs))
        for who in (who for who in side if who not in own):
            span = ASIDE if table.members[who].out else 1.0
            spans[who], edge = (edge + span / 2, span), edge + span
    return spans, max(middle + span / 2 for middle, span in spans.values())


class BoardGeometry:
    def __init__(self, size: QSize, table: TableView, pairs: Pairs, open_hands: bool) -> None:
        self.width, self.height, self.open_hands = size.width(), size.height(), open_hands
        self.edge, self.top = scaled(10), scaled(54)
        self.wing = max(scaled(250), min(round(self.width * 0.23), scaled(400)))
        self.middle = self.width - 2 * self.wing - 4 * self.edge
        self.duel = len(table.members) == 2
        self.roomy = False
        self._buttons = scaled(80)
        self._ended = table.ending is not None
        self.members: dict[int, MemberPlace] = {}
        # Where the cards in play end, how tall a covered hand is, and where a group's rows meet.
        self.floor = self._fan_height = self.seam = 0
        if self.duel:
            self._lay_duel(table)
        else:
            self._lay_group(table, pairs)

    def _wing_left(self, side: int) -> int:
        return self.width - self.edge - self.wing if side else self.edge

    def _lay_duel(self, table: TableView) -> None:
        words = scaled(132)
        room = self.height - self.top - self._buttons - words
        tall = round(min(room * (0.56 if self.open_hands else 0.74), self.wing * 1.08))
        self._fan_height = round((room - tall) / 1.15)
        across = (self.middle - scaled(220)) / 2 / ASPECT
        # The verdict needs a certain room, which in a low window the cards must give up.
        share = 0.49 if self.height >= scaled(720) else 0.43
        played = round(min(self.height * (share - 0.1 if self._ended else share), across))
        self.floor = self.top + scaled(8) + played
        for side, view in enumerate(table.sides):
            out, left = 1 if side else -1, self._wing_left(side)
            card = Pose(left + self.wing / 2, self.top + tall / 2, tall)
            x = self.width / 2 + out * (played * ASPECT / 2 + scaled(26))
            slot = Pose(x, self.floor - played / 2, played)
            small = round(tall * 0.31)
            beside = card.x - out * ((tall + small) * ASPECT / 2 + scaled(6))
            people = len(view.actor.scores.relationships)
            step = min(small * 1.11, (tall - small) / max(people - 1, 1))
            self.members[view.actor.id] = MemberPlace(
                card=card,
                slot=slot,
                earlier=self._beside(slot, out, round(played * 0.235), rows=4, columns=2),
                relationships=[
                    Pose(beside, self.top + small / 2 + n * step, small) for n in range(people)
                ],
                words=QRect(left, self.top + tall + scaled(5), self.wing, words - scaled(5)),
            )

    @staticmethod
    def _beside(slot: Pose, way: int, height: int, rows: int, columns: int) -> list[Pose]:
        x = slot.x + way * ((slot.height + height) * ASPECT / 2 + slot.height * 0.05)
        step = (slot.height - height) / (rows - 1)
        return [
            Pose(
                x + way * column * height * 0.64, slot.rect.top() + height / 2 + row * step, height
            )
            for column in range(columns)
            for row in range(rows)
        ]

    def _lay_group(self, table: TableView, pairs: Pairs) -> None:
        below = max(round(self.height * (0.42 if self._ended else 0.33)), scaled(176))
        self.floor, words, gap = self.height - below, scaled(56), scaled(36)
        self._fan_height = round((below - self._buttons) / 1.2)
        self.seam = (self.top + self.floor) // 2
        spans, columns = _columns(table, pairs)
        cell = min((self.width - 2 * self.edge) / columns, scaled(520))
        # With few columns, the words go beside the cards, which can then be larger.
        self.roomy = cell >= scaled(415)
        wide = min(round(cell * 0.52), scaled(240))
        above, beside = (scaled(6), wide) if self.roomy else (words, 0)
        tall = round(min(self.seam - self.top - above - gap / 2, (cell - beside) / ASPECT / 2.55))
        left, half = (self.width - cell * columns) / 2, tall * ASPECT * 0.54
        for who, (middle, span) in spans.items():
            side, x = table.side_of(who), left + middle * cell + beside / 2
            y = self.seam + (gap + tall) / 2 * (1 if side else -1)
            if span == ASIDE:
                card = Pose(left + middle * cell, y, round(min(tall, cell * ASIDE * 0.9 / ASPECT)))
                self.members[who] = MemberPlace(card, card, [], [], card.rect.toRect(), aside=True)
                continue
            card, slot = Pose(x - half * 1.3, y, tall), Pose(x + half * 0.7, y, tall)
            if self.roomy:
                place = QRect(0, 0, beside - scaled(8), min(tall, scaled(116)))
                place.moveCenter(QPoint(round(card.rect.left() - beside / 2), round(y)))
            else:
                width = round(cell * min(span, 1.5)) - scaled(8)
                top = y + tall / 2 + scaled(2) if side else y - tall / 2 - words
                place = QRect(round(x - width / 2), round(top), width, words - scaled(2))
            earlier = self._beside(slot, 1, round(tall * 0.3), rows=4, columns=1)
            self.members[who] = MemberPlace(card, slot, earlier, relationships=[], words=place)

    def reach(self, who: int) -> QRectF:
        """A group's places are small and move as pairs change, so anywhere among them will do."""
        if self.duel:
            return self.members[who].slot.rect
        return QRectF(0, 0, self.width, self.floor - self._hand_height() / 2)

    def stakes(self, side: int) -> QRect:
        return QRect(self._wing_left(side), scaled(2), self.wing, self.top - scaled(4))

    def title(self) -> QRect:
        """The strip across the top of the middle."""
        return QRect((self.width - self.middle) // 2, 0, self.middle, self.top)

    def pile(self, spent: bool) -> Pose:
        x = self.title().left() + scaled(92 if spent else 14)
        return Pose(x, self.top / 2, scaled(40))

    def corner(self, side: int, height: int) -> QRect:
        """For a side's own controls."""
        return QRect(self._wing_left(side), self.height - height - scaled(8), self.wing, height)

    def corner_fan(self, side: int, count: int) -> list[Pose]:
        x, bottom = self._wing_left(side) + self.wing / 2, self.height - self._buttons
        width = self.wing * (1 if self.open_hands else 0.75)
        return fan(count, x, bottom, max(self._fan_height, scaled(40)), width)

    def _hand_height(self) -> int:
        return round((self.height - self.floor) * (0.76 if self.duel else 0.9))

    def middle_fan(self, count: int, lowered: bool = False) -> list[Pose]:
        """`lowered` leaves only the tops in view, under the verdict."""
        x, bottom, width = self.width / 2, self.height, self.middle + 2 * self.edge
        height = self._hand_height()
        if lowered or count <= ONE_ROW:
            return fan(count, x, bottom + (height * 0.74 if lowered else 0), height, width)
        height, back = round(height * 0.74), (count + 1) // 2
        behind = fan(back, x, bottom - height * 0.42, height, width)
        return behind + fan(count - back, x, bottom, height, width)

    def outcome(self) -> QRect:
        """In a duel, under the two cards."""
        height = scaled(62) if self.duel else 0
        return QRect(self.title().left(), self.floor + scaled(4), self.middle, height)

    def drawer(self) -> QRect:
        """Over the right wing, down to its buttons."""
        left = self._wing_left(1) - self.edge
        return QRect(left, self.top, self.width - left, self.height - self.top - scaled(96))

    def narration(self) -> QRect:
        return QRect(self.title().left(), self.height - scaled(46), self.middle, scaled(38))

    def verdict(self, over_hand: bool = False) -> QRect:
        """All that is left in the middle."""
        top = self.floor + (scaled(4) if self._ended else self.outcome().height() + scaled(4))
        clear = round(self._hand_height() * 0.37) if over_hand else scaled(50)
        return QRect(self.title().left(), top, self.middle, self.height - top - clear)
