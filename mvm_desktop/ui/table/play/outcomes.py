"""How each pair stands: the line between them, their totals, and the tokens that fly."""

from PySide6.QtCore import QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsScene, QLabel, QWidget

from mvm_desktop.model.cards import Suit
from mvm_desktop.model.chariot.round import Pair, Play, Reason
from mvm_desktop.ui import theme
from mvm_desktop.ui.table.play.beats import Beat
from mvm_desktop.ui.table.play.geometry import BoardGeometry
from mvm_desktop.ui.table.play.presenter import BoardState
from mvm_desktop.ui.table.play.seating import Pairs
from mvm_desktop.ui.widgets.basics import Label, discard, styled
from mvm_desktop.ui.widgets.suit_tokens import token

SUMMED = (Reason.TOTAL, Reason.SUIT, Reason.TIE)


def _worth(pair: Pair, made: Play, counted: float) -> str:
    """What a card counted as. `counted` is how much of it has been added so far."""
    if made.card is None:
        return "Held"
    if pair.reason in SUMMED:
        return str(made.total - round(made.card.rank * (1 - counted))).replace("-", "−")
    if pair.reason is Reason.COURT:
        return "Court" if made.card.is_court else "Number"
    return "Major" if made.card.is_major and pair.reason is Reason.MAJOR else ""


def _group_words(pair: Pair, counted: float, decided: bool) -> str:
    if decided and pair.reason is Reason.SUIT:
        # Equal totals would not say why one of them lost.
        words = "In suit"
    elif pair.reason in SUMMED:
        words = " – ".join(_worth(pair, made, counted) for made in pair.plays)
    else:
        words = {Reason.HOLD: "Held", Reason.MAJOR: "Major", Reason.COURT: "Court"}[pair.reason]
    if decided and pair.winner is not None:
        return f"{'▼' if pair.winner else '▲'} {words}"
    return words


class Outcomes:
    def __init__(self, felt: QWidget, scene: QGraphicsScene) -> None:
        self._felt = felt
        self._lines = scene.addPath(QPainterPath())
        self._labels: list[QLabel] = []
        self._flying: list[tuple[QLabel, QPoint, QPoint]] = []
        # The labels whose numbers count up: a pair's, or in a duel one side's.
        self._counting: list[tuple[QLabel, Pair, int | None]] = []
        self._decided = True
        self._shown: object = None

    def show_outcomes(self, state: BoardState, places: BoardGeometry, pairs: Pairs) -> None:
        last = state.table.rounds[-1] if state.showing_result else None
        if (wanted := (last, state.beat, pairs, places.members)) == self._shown:
            return
        self._shown, self._decided = wanted, state.beat >= Beat.LOSSES
        while self._labels:
            discard(self._labels.pop())
        self._counting, self._flying = [], []
        self._draw_lines(places, () if places.duel else pairs)
        if last and state.beat >= Beat.TOTALS and not (places.duel and state.table.ending):
            for pair in last.pairs:
                if places.duel:
                    self._under_cards(pair, places)
                else:
                    self._on_line(pair, places, pairs)
        self.count_up(0 if state.beat is Beat.TOTALS else 1)

    def _draw_lines(self, places: BoardGeometry, pairs: Pairs) -> None:
        path = QPainterPath()
        for first, second in pairs:
            top, bottom = places.members[first].slot, places.members[second].slot
            path.moveTo(top.x, top.rect.bottom())
            for point in (
                (top.x, places.seam),
                (bottom.x, places.seam),
                (bottom.x, bottom.rect.top()),
            ):
                path.lineTo(QPointF(*point))
        self._lines.setPath(path)
        self._lines.setPen(QPen(QColor(theme.colours().fill), theme.scaled(3)))

    def _label(self, label: QLabel, room: QRect) -> QLabel:
        label.setParent(self._felt)
        label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        label.setGeometry(room)
        label.show()
        self._labels.append(label)
        return label

    def _under_cards(self, pair: Pair, places: BoardGeometry) -> None:
        room, between = places.outcome(), theme.scaled(76)
        for side, made in enumerate(pair.plays):
            slot = places.members[made.by.id].slot
            half = round(abs(slot.x - places.width / 2)) - between // 2
            role = "total" if pair.reason in SUMMED else "title"
            box = QRect(round(slot.x) - half, room.top(), 2 * half, room.height())
            label = self._label(Label(role=role, tone=theme.SIDES[side], centre=True), box)
            self._counting.append((label, pair, side))
        if self._decided and pair.reason in (*SUMMED, Reason.COURT):
            word = {None: "ties", 0: "beats", 1: "loses to"}[pair.winner]
            box = QRect((places.width - between) // 2, room.top(), between, room.height())
            self._label(Label(word, "stakes", "muted", centre=True), box)

    def _on_line(self, pair: Pair, places: BoardGeometry, pairs: Pairs) -> None:
        """In the column of whoever faces only this opponent."""
        ids = [made.by.id for made in pair.plays]
        alone = [who for side, who in enumerate(ids) if [p[side] for p in pairs].count(who) == 1]
        x = sum(places.members[who].slot.x for who in alone) / len(alone)
        width = min(theme.scaled(124), places.members[alone[0]].words.width())
        box = QRect(round(x - width / 2), places.seam - theme.scaled(15), width, theme.scaled(30))
        tone = theme.SIDES[pair.winner] if self._decided and pair.winner is not None else "gold"
        label = self._label(styled(Label(role="play", centre=True), "pill", tone), box)
        self._counting.append((label, pair, None))

    def count_up(self, share: float) -> None:
        for label, pair, side in self._counting:
            if side is None:
                label.setText(_group_words(pair, share, self._decided))
            else:
                label.setText(_worth(pair, pair.plays[side], share))

    def launch(self, suit: Suit, start: QPoint, end: QPoint) -> None:
        """A bonus, on its way from a card to its owner."""
        size = theme.scaled(36)
        label = self._label(QLabel(), QRect(0, 0, size, size))
        label.setPixmap(token(suit, size, self._felt.devicePixelRatioF()))
        self._flying.append((label, start - label.rect().center(), end - label.rect().center()))
        self.fly(0)

    def fly(self, share: float) -> None:
        arc = QPoint(0, round(theme.scaled(160) * share * (1 - share)))
        for label, start, end in self._flying:
            label.move(start + (end - start) * share - arc)
