"""One side of a contest being set up: its stakes, who runs it, and each member's scores."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QFrame, QSpinBox

from mvm_desktop.model.character import Declaration
from mvm_desktop.model.chariot import setup as contest_setup
from mvm_desktop.model.chariot import wording
from mvm_desktop.model.chariot.contest import Computer, Member, Side, contestant
from mvm_desktop.model.limits import MAX_SCORE
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.model.scene import dealing
from mvm_desktop.model.scene.state import POOL
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.table.score_choice import ScoreChoice
from mvm_desktop.ui.table.who_plays import SIDE_NAMES, run_by_chips
from mvm_desktop.ui.widgets.autosave import PendingInput
from mvm_desktop.ui.widgets.basics import (
    Button,
    Label,
    Line,
    Tile,
    box,
    clear,
    column,
    discard,
    field,
    named,
    row,
    scrolling,
    styled,
)
from mvm_desktop.ui.widgets.chips import Chips
from mvm_desktop.ui.widgets.pictures import CardPicture, Portrait
from mvm_desktop.ui.widgets.pips import Pips

DECLARATIONS: dict[Declaration | None, str] = {
    None: "No Heart at stake",
    **{d: d for d in Declaration},
}


class MemberCard(QFrame):
    changed = Signal()

    def __init__(
        self,
        context: Context,
        side: int,
        member: Member,
        opened: Callable[[], object],
        removed: Callable[[], object],
    ) -> None:
        super().__init__()
        self._context, self.member, campaign = context, member, context.campaign
        self._character = character = scene_actions.on_arrival(
            campaign, campaign.characters[member.id]
        )
        self._terms, self._total = Line(tone="muted"), Label(role="figure", tone=theme.SIDES[side])
        self._pips = Pips(theme.colours().side(side), pitch=13)
        words = column(
            Line(character.name, "heading"), row(self._terms, self._pips, None), spacing=0
        )
        summary = row(
            Portrait(context, theme.scaled(44), character), words, self._total, 4, margin=5
        )
        summary.setStretch(1, 1)
        self._head = Tile(character.name, summary, opened)
        remove = Button("×", removed, "quiet", f"Take {character.name} out")
        remove.setFont(theme.font("figure"))
        head = row(self._head, remove, spacing=2)
        head.setStretch(0, 1)
        held = dealing.cards_held(campaign, character)
        self.short = held is not None and held[0] < held[1]
        self.fill = named(QCheckBox(), f"Fresh cards for {character.name}")
        self.pooled = False
        if held and self.short and campaign.scene:
            pooled = self.pooled = campaign.scene.hand_key(character) == POOL
            self.fill.setText(
                f"Fresh cards: the {'pool' if pooled else 'hand'} has {held[0]} of {held[1]}"
            )
            self.fill.setChecked(dealing.needs_cards(campaign, character))
            self.fill.toggled.connect(self.changed)
        self._details: QFrame | None = None
        self._opened = False
        self._heart = Label(role="small", wrap=True)
        self._column = column(head, self._heart, self.fill, spacing=5)
        self.setLayout(self._column)
        self.fill.setVisible(self.short)
        self._choose()

    def open(self, opened: bool) -> None:
        if opened and not self._details:
            self._column.addWidget(details := self._build_details())
            self._details = details
        if self._details:
            self._details.setVisible(opened)
        self._opened = opened
        self._show_heart()

    def _show_heart(self) -> None:
        """Their Heart while they choose, and what they declared even when folded away."""
        part, declares, text = self._character.heart, self.member.declares, ""
        if part and declares:
            after = part.earned(declares)
            text = f"Out of {declares}: winning moves Heart {part.heart} → {after.heart}"
            text += ", and brings their Finale." if after.finale_pending else "."
        elif (
            part
            and self._opened
            and contest_setup.may_declare(self._context.campaign, self._character)
        ):
            text = f"Heart {part.heart}, not at stake."
        styled(self._heart, tone="neon" if declares else "muted").setText(text)
        self._heart.setVisible(bool(text))

    def _build_details(self) -> QFrame:
        character, member = self._character, self.member
        adds = named(QSpinBox(), f"{character.name}’s adds")
        adds.setRange(0, MAX_SCORE)
        adds.setValue(member.adds)
        adds.valueChanged.connect(lambda value: self._choose(adds=value))
        layout = column(
            ScoreChoice(self._context, character, member, self._choose),
            row(Label("Adds"), adds, Label("from a mount, a tool or luck", "small", "muted"), None),
            spacing=6,
        )
        if contest_setup.may_declare(self._context.campaign, character):
            name = f"{character.name} declares"
            declares = Chips(name, DECLARATIONS, lambda each: self._choose(declares=each))
            declares.show_choice(member.declares)
            layout.addWidget(declares)
        layout.addSpacing(6)
        return box(layout)

    def _choose(self, **choice: object) -> None:
        self.member = replace(self.member, **choice)
        scores = contestant(self.member, self._character)
        self._terms.setText(wording.terms(scores))
        self._total.setText(str(scores.base))
        self._pips.show_score(scores.suit, scores.points)
        self._head.setAccessibleName(f"{scores.name}: {wording.terms(scores)} = {scores.base}")
        self._show_heart()
        self.changed.emit()


class SideSetUp(QFrame):
    changed = Signal()

    def __init__(self, context: Context, side: int) -> None:
        super().__init__()
        self._context, self._side = context, side
        self._computer: Computer | None = None
        self.cards: dict[int, MemberCard] = {}
        title = SIDE_NAMES[side]
        self.stakes = field(f"{title}: stakes", "The stakes: what do they want?")
        self.pending_input = PendingInput(context, self.stakes, f"stakes {side}")
        self._run_by = run_by_chips(side, self._run)
        self._nobody = Label("Nobody yet. Choose from the middle.", "story", "muted", centre=True)
        self._showcase = row()
        self._members = column(self._nobody, None, self._showcase, None, spacing=5)
        self.forecast = Label(tone=theme.SIDES[side], wrap=True, centre=True)
        head = row(
            Label(title, "heading", theme.SIDES[side]),
            None,
            Label("Run by", "small", "muted"),
            self._run_by,
        )
        styled(self, "panel", theme.SIDES[side])
        self.setLayout(
            column(head, self.stakes, scrolling(self._members), self.forecast, margin=12)
        )

    @property
    def side(self) -> Side:
        members = tuple(card.member for card in self.cards.values())
        return Side(members, self.stakes.text().strip(), self._computer)

    def show_side(self, side: Side) -> None:
        self.blockSignals(True)
        # All at once, since any of them may have left the campaign.
        while self.cards:
            self._take_out(next(iter(self.cards)))
        self._present()
        for member in side.members:
            self.add(member, opened=False)
        self._open(next(iter(self.cards), 0))
        self._run(side.computer)
        self.blockSignals(False)

    def _run(self, computer: Computer | None) -> None:
        self._computer = computer
        self._run_by.show_choice(computer)
        self.changed.emit()

    def add(self, member: Member, opened: bool = True) -> None:
        who = member.id
        card = MemberCard(
            self._context, self._side, member, partial(self._open, who), partial(self.remove, who)
        )
        card.changed.connect(self.changed)
        self._members.insertWidget(len(self.cards), card)
        self.cards[who] = card
        self._present()
        if opened:
            self._open(who)
        self.changed.emit()

    def _take_out(self, who: int) -> None:
        self._members.removeWidget(card := self.cards.pop(who))
        discard(card)

    def remove(self, who: int) -> None:
        self._take_out(who)
        self._present()
        self.changed.emit()

    def _present(self) -> None:
        """Someone who stands alone has room for their picture, and their relationships'."""
        self._nobody.setVisible(not self.cards)
        # One offer of fresh cards serves everyone who shares the pool.
        pooled = [card for card in self.cards.values() if card.pooled]
        for card in pooled:
            card.fill.setVisible(card is pooled[0])
        clear(self._showcase)
        if len(self.cards) == 1:
            character = self._context.campaign.characters[next(iter(self.cards))]
            people = (CardPicture(self._context, r.card, 132) for r in character.relationships[:3])
            portrait = Portrait(self._context, 176, character)
            self._showcase.addLayout(row(None, portrait, 4, *people, None, spacing=6))

    def _open(self, who: int) -> None:
        for key, card in self.cards.items():
            card.open(key == who)
