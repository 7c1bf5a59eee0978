"""The stage and all that is on it, shown from a `BoardState`. It takes no actions itself."""

from functools import partial

from PySide6.QtCore import QPoint, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from mvm_desktop.model.chariot import wording
from mvm_desktop.model.text import listed
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.table.cards.hint import Hint
from mvm_desktop.ui.table.cards.pose import Pose
from mvm_desktop.ui.table.cards.view import TOP, CardView
from mvm_desktop.ui.table.play.beats import Beat
from mvm_desktop.ui.table.play.geometry import BoardGeometry
from mvm_desktop.ui.table.play.member_panel import MemberPanel
from mvm_desktop.ui.table.play.outcomes import Outcomes
from mvm_desktop.ui.table.play.placement import Placement, exact_odds
from mvm_desktop.ui.table.play.presenter import BoardState
from mvm_desktop.ui.table.play.side_controls import SideControls
from mvm_desktop.ui.table.play.stakes import Stakes
from mvm_desktop.ui.table.play.story import NarrationBox, StoryDrawer
from mvm_desktop.ui.table.play.title_bar import TitleBar
from mvm_desktop.ui.table.play.verdict import Verdict
from mvm_desktop.ui.widgets.basics import Button, Label, short, styled
from mvm_desktop.ui.widgets.character_card import CharacterPicture, fetch_cards
from mvm_desktop.ui.widgets.place_backdrop import PlaceBackdrop


class Board(CardView):
    resized = Signal()
    card_named = Signal(int, object)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.setMinimumSize(theme.scaled(1080), theme.scaled(440))
        self.places: BoardGeometry | None = None
        self.state: BoardState | None = None
        self._ground = PlaceBackdrop.of(context)
        self._panels: dict[int, MemberPanel] = {}
        self._seated: object = None
        self._outcomes = Outcomes(self.felt, self._scene)
        self.stakes = [Stakes(context, side) for side in (0, 1)]
        self.controls = [SideControls(context, i, partial(self.card_named.emit, i)) for i in (0, 1)]
        self.title, self.verdict = TitleBar(), Verdict(context)
        self.narration, self.drawer = NarrationBox(context), StoryDrawer(context)
        self.reveal = Button("Reveal", role="primary")
        self.reveal.setFont(theme.font("title"))
        self._prompt = Label(role="stakes", tone="muted", wrap=True, centre=True)
        self._prompt.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hint = Hint(self.felt, self._scene, TOP)
        middle = (self.title, self._prompt, self.reveal, self.verdict, self.narration)
        for widget in (*self.stakes, *self.controls, *middle, self.drawer):
            widget.setParent(self.felt)
        for controls in self.controls:
            controls.hold.toggled.connect(self.show_hint)
        self.pointing_changed.connect(self.show_hint)
        self.dragged.connect(self._place_hint)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.cancel_drag()
        self.resized.emit()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.drawPixmap(0, 0, self._context.backdrop.pixmap(self, self._ground))

    def reading_order(self) -> list[QWidget | None]:
        """The top, the left side, the middle, then the right side."""
        choosing = self.state.choosing if self.state else {}
        left, right = (self.hand(choosing[i].id) if i in choosing else [] for i in (0, 1))
        in_corner = bool(self.state and self.state.open_hands)
        return [
            self.stakes[0],
            self.title,
            self.stakes[1],
            *sorted(self.hand(None), key=lambda card: (card.x(), card.y())),
            *([*left, self.controls[0]] if in_corner else [self.controls[0], *left]),
            self.reveal,
            self.verdict,
            self.narration,
            *right,
            self.drawer,
            self.controls[1],
        ]

    def present(self, state: BoardState, moving: bool, dropped: Pose | None) -> None:
        if (ground := PlaceBackdrop.of(self._context)) != self._ground:
            self._ground = ground
            self.felt.update()
        ground.read_ahead(self)
        table, pairs = state.table, state.table.pairs
        if state.showing_result:
            pairs = tuple((p.plays[0].by.id, p.plays[1].by.id) for p in table.rounds[-1].pairs)
        places = BoardGeometry(self.size(), table, pairs, state.open_hands)
        self.state, self.places = state, places
        self._fetch_newcomers(state, places)
        placement = Placement(state, places, partial(CharacterPicture, self._context))
        self.lay(placement.cards(dropped), placement.targets(), moving)
        self._present_members(state, places)
        self._outcomes.show_outcomes(state, places, pairs)
        if state.beat is Beat.BONUSES:
            self._launch_bonuses(state, places)
        self.title.show_table(state, self._context.store.in_example)
        self.title.setGeometry(places.title())
        for side, (stakes, controls) in enumerate(zip(self.stakes, self.controls, strict=True)):
            stakes.setGeometry(places.stakes(side))
            stakes.show_stakes(table)
            controls.show_side(state)
            controls.setVisible(state.beat is Beat.VERDICT)
            controls.setGeometry(places.corner(side, _height(controls, places.wing)))
        self._present_middle(state, places)
        self.show_hint()

    def _fetch_newcomers(self, state: BoardState, places: BoardGeometry) -> None:
        wanted = [
            (state.characters[who], round(place.card.height))
            for who, place in places.members.items()
            if ("character", who) not in self.cards
        ]
        fetch_cards(self._context, wanted, self.devicePixelRatioF())

    def _present_members(self, state: BoardState, places: BoardGeometry) -> None:
        table, panels = state.table, list(self._panels.values())
        sides = [table.side_of(who) for who in table.members]
        if (seated := (sides, places.roomy)) != self._seated:
            for panel in panels:
                panel.discard()
            self._seated, panels = seated, [MemberPanel(self.felt, side, places) for side in sides]
            for panel in panels:
                panel.lower()
        self._panels = dict(zip(table.members, panels, strict=True))
        for who, member in table.members.items():
            self._panels[who].show_member(state, member, places.members[who])
            self._panels[who].tokens.fall(0 if state.beat is Beat.LOSSES else 1)

    def _launch_bonuses(self, state: BoardState, places: BoardGeometry) -> None:
        for who, made in state.table.rounds[-1].plays.items():
            if made.card and made.card.suit and made.suits != made.by.suits:
                place, tokens = places.members[who], self._panels[who].tokens
                end = tokens.mapTo(self.felt, tokens.landing_place())
                if not made.in_suit:
                    end = place.words.center()
                self._outcomes.launch(made.card.suit, place.slot.rect.center().toPoint(), end)

    def step(self, share: float) -> None:
        """Move whatever the beat of a reveal moves."""
        match self.state.beat if self.state else None:
            case Beat.BONUSES:
                self._outcomes.fly(share)
            case Beat.TOTALS:
                self._outcomes.count_up(share)
            case Beat.LOSSES:
                for panel in self._panels.values():
                    panel.tokens.fall(share)

    def _present_middle(self, state: BoardState, places: BoardGeometry) -> None:
        table, told = state.table, state.beat is Beat.VERDICT
        in_middle = bool(state.seats) and not (state.open_hands or table.real_cards)
        decided = state.showing_result or table.ending is not None
        room = places.verdict(over_hand=in_middle and decided)
        self.verdict.setVisible(decided and told)
        if decided:
            room.setHeight(min(room.height(), self.verdict.wanted_height(room.width())))
            self.verdict.setGeometry(room)
        room.setTop(places.floor + theme.scaled(14))
        self.reveal.setText("Referee" if table.real_cards else "Reveal")
        self.reveal.setVisible(state.ready and not decided)
        width = theme.scaled(240)
        self.reveal.setGeometry(room.center().x() - width // 2, room.top(), width, theme.scaled(56))
        self._prompt.setText(_prompt(state))
        styled(self._prompt, tone="gold" if state.to_deal or state.picked else "muted")
        self._prompt.setVisible(not (state.ready or decided or in_middle))
        self._prompt.setGeometry(room)
        drawn = self.title.story.isChecked() and told
        self.narration.setVisible(told and not (in_middle or drawn))
        self.narration.setGeometry(places.narration())
        self.drawer.setVisible(drawn)
        self.drawer.setGeometry(places.drawer())
        self.drawer.raise_()
        for card in self.hand(None):
            card.setEnabled(not (drawn and places.drawer().intersects(card.geometry())))

    def show_hint(self) -> None:
        """What the card being pointed at would do."""
        placed, state, lines = self.current, self.state, []
        if state and placed and placed.card and placed.target in state.table.members:
            side, member = state.table.side_of(placed.target), state.table.members[placed.target]
            hold = self.controls[side].hold.isChecked()
            lines = wording.prospect(member.scores, placed.card, state.ruleset, hold)
            if state.odds and not hold:
                lines.append(exact_odds(state.seats[side], placed.card, member.id))
        self.hint.say("\n".join(short(line, 60) for line in lines), self.dragging)
        self._place_hint()

    def _place_hint(self) -> None:
        """Above the card, clear of any row behind it, or below one that is being dragged."""
        pose, placed = self.current_pose, self.current
        if not (pose and placed and self.hint.text()):
            return
        size, gap = self.hint.size(), theme.scaled(10)
        tops = (
            each.goal.rect.top()
            for each in self.cards.values()
            if each.placed.target == placed.target
        )
        y = pose.rect.bottom() + gap if self.dragging else min(tops) - size.height() - gap
        x = max(0, min(pose.x - size.width() / 2, self.width() - size.width()))
        self.hint.place(QPoint(round(x), round(min(y, self.height() - size.height()))))


def _height(widget: QWidget, width: int) -> int:
    """As its words now are, which Qt would only notice later."""
    for each in widget.findChildren(QLayout):
        each.invalidate()
        if owner := each.parentWidget():
            owner.updateGeometry()
    return max(widget.heightForWidth(width), widget.minimumSizeHint().height())


def _prompt(state: BoardState) -> str:
    table = state.table
    if state.picked:
        return f"Whom does {short(table.members[state.picked].scores.name)} face?"
    if table.real_cards:
        return f"{state.to_deal[:400]}\nTurn your cards over together, then name each one.".strip()
    waiting = [side for side in table.sides if side.waiting and not side.computer]
    if not waiting:
        return "The computer is thinking…"
    if state.open_hands:
        return "Drag a card to its place, or click it."
    choosing = [each for side in waiting for each in side.waiting]
    if any(side.any_down and not side.computer for side in table.sides):
        names = [short(each.scores.name, 20) for each in choosing]
        return f"Over to {listed(names) if len(names) < 4 else f'{names[0]} and the others'}."
    if all(each.id in state.on_phones for each in choosing):
        return "Choose a card on your phone."
    look = "Show your hand while the others look away."
    if len(table.members) == 2:
        return look if len(waiting) == 2 else "Show your hand, and choose a card."
    if any(each.going_without for each in table.members.values()):
        return "The pool is short. Drag one simple NPC onto another to change who goes without."
    change = "Drag a person to change who faces whom." if table.together else "Click whoever acts."
    return f"{change} Allies look together."
