"""One side of a contest: who acts, their total and suits, and the rest of their group."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame

from mvm_desktop.model.chariot import wording
from mvm_desktop.model.chariot.views import MemberView, SideView
from mvm_desktop.model.scene.state import POOL
from mvm_desktop.model.text import count
from mvm_desktop.ui import motion, theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import (
    Button,
    Label,
    Line,
    Tile,
    clear,
    column,
    row,
    scrolling,
    short,
    styled,
)
from mvm_desktop.ui.widgets.pictures import Portrait
from mvm_desktop.ui.widgets.pips import Pips


class MemberRow(Tile):
    def __init__(self, tone: str, chosen: Callable[[], object]) -> None:
        self._name, self._state = Line(), Label(role="small", tone=tone)
        self._tone = tone
        content = row(self._name, None, self._state, spacing=4)
        content.setContentsMargins(8, 3, 8, 3)
        super().__init__("", content, chosen)
        styled(self, "row").setCheckable(True)

    def show_member(self, member: MemberView, marked: bool, free: bool) -> None:
        scores, acts = member.scores, marked and not member.out
        cards = "pool" if member.hand_key == POOL else count(member.cards, "card")
        state = f"out of {member.out}" if member.out else f"{scores.suit} {scores.points} · {cards}"
        self._name.setText(scores.name)
        styled(self._name, tone="muted" if member.out else "")
        styled(self._state, tone="muted" if member.out else self._tone).setText(state)
        self.setAccessibleName(f"{scores.name} acts: {state}")
        self.setChecked(acts)
        self.setEnabled(not member.out and (free or acts))


class SidePanel(QFrame):
    def __init__(self, context: Context, side: int, name_actor: Callable[[int], object]) -> None:
        super().__init__()
        self._context, self._name_actor, self._tone = context, name_actor, theme.SIDES[side]
        styled(self, "panel", self._tone)
        self._portrait = Portrait(context, theme.scaled(46))
        self._name, self._byline = Line(role="heading"), Line(role="small", tone="muted")
        self._terms, self._total = Label(role="strong", wrap=True), Label("", "figure", self._tone)
        self._pips = Pips(theme.colours().side(side))
        self._others = Label(role="small", tone="muted", wrap=True)
        self._people = Label(role="small", wrap=True)
        self._stakes = Label(role="story", tone=self._tone, wrap=True)
        self.news = Label(role="strong", tone="gold", wrap=True)
        self.news.hide()
        self._rows: dict[int, MemberRow] = {}
        self._group = column(spacing=3)
        # Who is shown acting, which on the computer's side is not yet in the campaign.
        self.who, self._suit = 0, ""
        self.switch = Button("Change scores…", role="quiet")
        self.concede = Button("Concede", role="quiet")
        self.correct = Button("Correct…", role="quiet")
        sums = row(self._terms, self._total, spacing=4)
        sums.setStretch(0, 1)
        self._content = column(
            row(self._portrait, column(None, self._name, self._byline, None, spacing=0)),
            sums,
            self._pips,
            self.news,
            self._others,
            self._group,
            self._people,
            self._stakes,
            None,
            spacing=4,
        )
        self._foot = column(
            self.switch, row(self.correct, None, self.concede, spacing=0), spacing=0
        )
        self.setLayout(column(scrolling(self._content), self._foot, spacing=2, margin=10))

    def wanted_height(self, width: int) -> int:
        self._content.invalidate()
        foot = self._foot.sizeHint().height()
        return self._content.totalHeightForWidth(width - 22) + foot + 28

    def show_side(self, side: SideView, over: bool, moving: bool, played: int | None) -> None:
        """`played` is whose card still lies on the table. They head the panel until it goes."""
        actor = next((each for each in side.members if each.scores.id == played), side.actor)
        scores = actor.scores
        character = self._context.campaign.characters[scores.id]
        self._portrait.show_character(character)
        self._name.setText(scores.name)
        self._byline.setText(f"Computer: {side.computer}" if side.computer else character.byline)
        self._terms.setText(wording.terms(scores))
        self._total.setText(str(scores.base))
        self._total.setAccessibleName(f"Total {scores.base}")
        same = moving and (self.who, self._suit) == (scores.id, scores.suit)
        self.who, self._suit = scores.id, scores.suit
        length = self._context.duration(motion.PIPS) if same else 0
        self._pips.show_score(scores.suit, scores.points, length)
        others = [f"{suit} {n}" for suit, n in scores.suits.items() if suit != scores.suit]
        declared = f"\nActing out of {actor.declares}" if actor.declares else ""
        self._others.setText(" · ".join(others) + declared)
        people = (f"{r.card}: {short(r.name, 18) or 'not yet met'}" for r in scores.relationships)
        self._people.setText("\n".join(people))
        self._people.setVisible(bool(scores.relationships))
        self._stakes.setText(short(side.stakes, 160))
        self._stakes.setVisible(bool(side.stakes))
        self.switch.setVisible(side.may_switch and not side.computer)
        self.concede.setVisible(not over and not side.computer)
        self.correct.setAccessibleName(f"Correct {scores.name}’s scores")
        self.concede.setAccessibleName(f"Concede for {scores.name}")
        self.switch.setAccessibleName(f"Change scores for {scores.name}")
        marked = actor if over else side.actor
        self._show_group(side, marked, free=not (over or side.down or side.computer))

    def _show_group(self, side: SideView, marked: MemberView, free: bool) -> None:
        members = {each.scores.id: each for each in side.members if len(side.members) > 1}
        if list(members) != list(self._rows):
            clear(self._group)
            self._rows = {
                who: MemberRow(self._tone, partial(self._name_actor, who)) for who in members
            }
            for each in self._rows.values():
                self._group.addWidget(each)
                each.show()
        for who, member in members.items():
            self._rows[who].show_member(member, member is marked, free)
