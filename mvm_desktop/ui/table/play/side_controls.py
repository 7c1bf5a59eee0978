"""A side's own controls, beside its hand."""

from collections.abc import Callable

from PySide6.QtWidgets import QApplication, QFrame

from mvm_desktop.model.cards import Card
from mvm_desktop.model.chariot import wording
from mvm_desktop.model.chariot.views import MemberView, SideView, TableView
from mvm_desktop.model.scene.state import POOL
from mvm_desktop.model.text import count, listed
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.table.play.beats import Beat
from mvm_desktop.ui.table.play.presenter import BoardState
from mvm_desktop.ui.table.play.real_card_entry import RealCardEntry
from mvm_desktop.ui.table.who_plays import PLAYED_BY
from mvm_desktop.ui.widgets.basics import (
    Button,
    Label,
    Line,
    box,
    column,
    row,
    short,
    styled,
    tip,
)
from mvm_desktop.ui.widgets.switch import Switch

HOW_TO_HOLD = "Now put down any card as a bluff. You will keep it."


def _strength(member: MemberView, table: TableView) -> str:
    """What a card is added to, for them and for whoever they face."""
    own = f"{wording.terms(member.scores, brief=True)} = {member.scores.base}"
    faced = [str(each.scores.base) for each in table.opponents(member.id)]
    return (f"{own}, against {listed(faced)}" if faced else own).replace("-", "−")


def _whose(side: SideView, on_phones: frozenset[int]) -> tuple[str, str]:
    """Whose hand it is in a word or two, and in full for a screen reader."""
    here = (each for each in side.members if each.id not in on_phones)
    acting = [each for each in here if each.acting] or [side.actor]
    name, hands = acting[0].scores.name, len({each.hand_key for each in acting})
    if hands > 1:
        return "their hands", f"{name}’s side its hands"
    brief = (
        "the GM’s" if acting[0].hand_key == POOL else f"{name}’s" if len(name) <= 12 else "their"
    )
    return f"{brief} hand", f"{name}’s hand, {count(acting[0].hand_size, 'card')}"


class SideControls(QFrame):
    def __init__(self, context: Context, side: int, named: Callable[[Card | None], object]) -> None:
        super().__init__()
        self._side = side
        self.show_hand = Button("", role="primary")
        self.show_hand.setFont(theme.font("play"))
        self.play_last = Button("", role="primary")
        self.play_last.setFont(theme.font("play"))
        self.take_back = Button("Take the card back")
        self._phones = styled(Label(role="play", wrap=True, centre=True), "pill", theme.SIDES[side])
        self.borrow = Button("Play here…", role="chip")
        self.hold, self.odds = Switch("Hold (H)"), Switch("Odds (O)")
        self.cover = Button("Hide", role="chip", name="Hide the hand")
        self.switch = Button("Change suit…")
        self.edit, self.concede = (
            Button("Edit scores…", role="chip"),
            Button("Concede", role="chip"),
        )
        self.entry = RealCardEntry(context, named)
        self.news = styled(Label(role="strong", wrap=True, centre=True), "pill", "gold")
        self._chooser = Line(role="play", tone=theme.SIDES[side])
        self._terms = Line(role="strong")
        self._price = Label(role="small", tone="muted", wrap=True)
        self._heading = box(row(self._chooser, None, self.cover))
        switches = row(self.hold, None, self.odds, spacing=0)
        self._choosing = box(
            column(self._heading, self._terms, switches, self._price, spacing=2, margin=6), "panel"
        )
        self._covered = row(self.play_last, self.show_hand, spacing=4)
        self._covered.setStretch(0, 1)
        self._left = Label(role="play", centre=True)
        self._minor = box(row(self.borrow, self.edit, self.concede, spacing=4))
        # A hand shown by keyboard starts with a card lifted; the pointer lifts its own.
        self.by_keyboard = False
        self.show_hand.pressed.connect(self._note_press)
        self.setLayout(
            column(
                self.news,
                self._choosing,
                self.entry,
                self.switch,
                self._phones,
                self._covered,
                self.take_back,
                self._left,
                self._minor,
                spacing=4,
            )
        )

    def _note_press(self) -> None:
        self.by_keyboard = not QApplication.mouseButtons().value

    def show_side(self, state: BoardState) -> None:
        table, side = state.table, state.table.sides[self._side]
        human = not (table.ending or side.computer)
        member = state.choosing.get(self._side) if human and side.waiting else None
        self._choosing.setVisible(member is not None and not table.real_cards)
        self.entry.setVisible(member is not None and table.real_cards)
        if member and table.real_cards:
            self.entry.show_member(member, table.spent)
        if member and not table.real_cards:
            self._show_choosing(member, state)
        else:
            # Nothing of the last choice may show when a hand is next uncovered.
            self.hold.setChecked(False)
        self._name_the_hand(state)
        here = [each for each in side.members if each.acting and each.id not in state.on_phones]
        self.show_hand.setVisible(human and member is None and not all(e.down for e in here))
        self._show_phones(state, covered=human and member is None)
        name = side.actor.scores.name
        several = sum(each.down for each in here) > 1
        self.take_back.setText("Take the cards back" if several else "Take the card back")
        self.take_back.setAccessibleName(f"Take back {name}’s card")
        self.take_back.setVisible(human and any(each.down for each in here))
        self.switch.setAccessibleName(f"Change suit or attribute for {name}")
        self.switch.setVisible(human and side.may_switch and not state.showing_result)
        left = count(side.actor.cards - side.actor.down, "card")
        player = PLAYED_BY[side.computer]
        self._left.setText(f"{player}: {left}" if len(side.members) == 1 else player)
        self._left.setVisible(bool(side.computer) and not table.ending)
        self.edit.setAccessibleName(f"Edit {name}’s scores")
        self.concede.setAccessibleName(f"Concede for {name}")
        self.concede.setVisible(human)
        self._minor.setVisible(member is None or table.real_cards)
        self.news.setVisible(bool(self.news.text()) and state.beat is Beat.VERDICT)

    def _name_the_hand(self, state: BoardState) -> None:
        side, last = state.table.sides[self._side], state.without_a_choice(self._side)
        brief, full = _whose(side, state.on_phones)
        cards = f" ({side.actor.cards})" if len(side.members) == 1 else ""
        self.show_hand.setText("Look" if last else f"Show {brief}{cards}")
        self.show_hand.setAccessibleName(f"Show {full}")
        styled(self.show_hand, "" if last else "primary")
        self.play_last.setVisible(bool(last))
        if last:
            words = "Play the last cards" if len(last) > 1 else "Play the last card"
            self.play_last.setText(words)
            self.play_last.setAccessibleName(f"{words} for {listed([e.scores.name for e in last])}")

    def _show_phones(self, state: BoardState, covered: bool) -> None:
        members = state.table.sides[self._side].members
        away = [each for each in members if each.acting and each.id in state.on_phones]
        waiting = [each.id for each in away if not each.down]
        if not waiting:
            words = "Ready"
        elif state.out_of_reach.intersection(waiting):
            words = "A phone is asleep or away"
        elif len({each.hand_key for each in away}) > 1:
            words = f"On phones: {len(away) - len(waiting)} of {len(away)} ready"
        else:
            words = "Choosing on a phone…"
        self._phones.setText(words)
        self._phones.setVisible(covered and bool(away))
        self.borrow.setAccessibleName(f"Play here for {(away or members)[0].scores.name}")
        self.borrow.setVisible(covered and bool(waiting))

    def _show_choosing(self, member: MemberView, state: BoardState) -> None:
        name = member.scores.name
        self._chooser.setText(f"{short(name, 40)} · {count(member.cards, 'card')}")
        self._heading.setVisible(not state.open_hands)
        self.odds.setChecked(state.odds)
        self.odds.setAccessibleName(f"Odds for {name}")
        self.hold.setAccessibleName(f"Hold for {name}")
        self.hold.setEnabled(not member.no_hold)
        if member.no_hold:
            self.hold.setChecked(False)
        price = member.no_hold or wording.price_of_holding(member.scores)
        tip(self.hold, price).setAccessibleDescription(price)
        self._price.setText(HOW_TO_HOLD if self.hold.isChecked() else price)
        # A group has no room for scores beside its cards, nor here for a reason not to hold too.
        group = len(state.table.members) > 2
        self._terms.setText(_strength(member, state.table))
        self._terms.setVisible(group and not state.open_hands)
        self._price.setVisible(not (state.open_hands or (group and member.no_hold)))
