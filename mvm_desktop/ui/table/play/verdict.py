"""Under the two cards: who won and why, and what that offers."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from mvm_desktop.document.reused_ids import character_key
from mvm_desktop.model.cards import Card
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.chariot import wording
from mvm_desktop.model.chariot.contest import Cause
from mvm_desktop.model.chronicle.entry import EndingParts, Entry, RoundParts
from mvm_desktop.model.text import sentence
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.table.play.presenter import BoardState
from mvm_desktop.ui.widgets.autosave import PendingInput, commit_inputs
from mvm_desktop.ui.widgets.basics import (
    Button,
    Label,
    clear,
    column,
    field,
    row,
    scrolling,
    short,
)
from mvm_desktop.ui.widgets.dialogs import Dialog


def tone_of(entry: Entry) -> str:
    return "gold" if entry.side is None else theme.SIDES[entry.side]


def _within(room: int, lines: list[str]) -> list[str]:
    if len(lines) <= room:
        return lines
    return [*lines[: room - 1], "There is more to tell, under “How it went”."]


def _strangers(state: BoardState) -> list[tuple[int, Card]]:
    """The first relationship card just played that has no name yet."""
    plays = state.table.rounds[-1].plays if state.table.rounds else {}
    return [
        (who, person.card)
        for who, play in plays.items()
        for person in state.characters[who].relationships
        if person.card is play.card and not person.defined
    ][:1]


class RelationshipForm(QFrame):
    """Defines the person behind a relationship card, there and then."""

    defined = Signal()

    def __init__(self, context: Context, who: int, card: Card) -> None:
        super().__init__()
        meaning = sentence(short(context.campaign.ruleset.courts.get(card, ""), 80))
        owner = short(context.campaign.characters[who].name)
        name, note = field(f"Name of the {card}", "Name"), field(f"Note on the {card}", "A note")
        pending_inputs = [
            PendingInput(context, name, character_key(who, f"{card} name")),
            PendingInput(context, note, character_key(who, f"{card} note")),
        ]

        def define() -> None:
            person = name.text(), note.text()
            if commit_inputs(
                context, pending_inputs, lambda now: cast_actions.define(now, who, card, *person)
            ):
                self.defined.emit()

        name.returnPressed.connect(define)
        note.returnPressed.connect(define)
        question = f"Who is {owner}’s {card}? {meaning}"
        button = Button("Name them", define, name=f"Define the {card}")
        self.setLayout(
            column(
                Label(question, tone="gold", wrap=True, centre=True),
                row(name, note, button),
                spacing=3,
            )
        )


class Verdict(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._words, self._forms, self._buttons = column(spacing=0), column(), row()
        self._shown: object = None
        self._people: list[tuple[int, Card]] = []
        self._steps: dict[str, Callable[[], object]] = {}
        # The words give way, never the buttons.
        (words := scrolling(self._words)).setMinimumHeight(1)
        self.setLayout(column(words, self._forms, self._buttons, spacing=4))

    def wanted_height(self, width: int) -> int:
        parts = (self._words, self._forms, self._buttons)
        for each in parts:
            each.invalidate()
        # Less a scroll bar's width, or one that has come would wrap the words and so stay.
        return theme.scaled(12) + sum(
            each.totalHeightForWidth(width - theme.scaled(14))
            if each.hasHeightForWidth()
            else each.sizeHint().height()
            for each in parts
        )

    def show_result(
        self, state: BoardState, entries: Sequence[Entry], steps: dict[str, Callable[[], object]]
    ) -> None:
        """`entries` are the ending, if there is one, and the last round."""
        if (told := [(each.title, each.text) for each in entries]) != self._shown:
            self._shown = told
            self._tell(state, entries)
        # A group's pairs leave room for few words, so the rest is behind buttons.
        group, people = len(state.table.members) > 2, _strangers(state)
        self._ask_who([] if group else people)
        if group and people:
            steps = {**steps, "Name a relationship…": partial(self._ask_apart, *people[0])}
        if state.table.ending or group:
            steps = {**steps, "How it went…": partial(self._show_arithmetic, entries)}
        offered, self._steps = list(self._steps), steps
        if list(steps) != offered:
            clear(self._buttons)
            self._buttons.addStretch()
            for index, text in enumerate(steps):
                role = "primary" if state.table.ending and not index else ""
                self._buttons.addWidget(
                    button := Button(text, partial(self._take_step, text), role)
                )
                button.show()
                if not index:
                    self.setFocusProxy(button)
            self._buttons.addStretch()

    def _take_step(self, text: str) -> None:
        self._steps[text]()

    def _show_arithmetic(self, entries: Sequence[Entry]) -> None:
        story = column(
            *(Label(f"{e.title}\n{e.text}"[:8000], wrap=True) for e in reversed(entries))
        )
        area = scrolling(story)
        area.setMinimumHeight(theme.scaled(340))
        dialog = Dialog(self, "How it went", area, width=620)
        dialog.add_button("Close", primary=True).setFocus()
        dialog.open()

    def _ask_apart(self, who: int, card: Card) -> None:
        form = RelationshipForm(self._context, who, card)
        dialog = Dialog(self, "A relationship", form, width=620)
        form.defined.connect(dialog.accept)
        dialog.add_button("Not now")
        dialog.open()

    def _ask_who(self, people: list[tuple[int, Card]]) -> None:
        if people != self._people:
            self._people = people
            clear(self._forms)
            for who, card in people:
                self._forms.addWidget(form := RelationshipForm(self._context, who, card))
                form.show()

    def _tell(self, state: BoardState, entries: Sequence[Entry]) -> None:
        clear(self._words)
        if not entries:
            return
        entry, parts, table = entries[0], entries[0].parts, state.table
        if isinstance(parts, EndingParts) and table.ending:
            self._add(short(entry.title, 44), "display", tone_of(entry))
            winner = table.ending.winner
            stakes = "" if winner is None else short(table.sides[winner].stakes, 140)
            self._add(stakes, "prize", "gold")
            self._add(short(parts.reason, 120), "play")
            if table.ending.cause not in (Cause.CONCEDED, Cause.CALLED_OFF):
                # Nobody has yet been told of the round that ended it.
                last = table.rounds[-1]
                lines = wording.round_omens(last, state.ruleset)
                if len(last.pairs) == 1 and len(lines) < 2:
                    lines.insert(0, wording.pair_reason(last.pairs[0]))
                for line in _within(2, lines):
                    self._add(short(line, 90), "stakes", "muted")
        elif isinstance(parts, RoundParts):
            last, duel = table.rounds[-1], len(table.members) == 2
            self._add(short(parts.headline, 70), "verdict" if duel else "title", tone_of(entry))
            if duel or not table.together:
                self._add(short(parts.reason, 200), "play")
            asides = wording.round_omens(last, state.ruleset) + [
                f"{made.by.name} thinks of {made.relationship.name}"
                for made in last.plays.values()
                if made.relationship and made.relationship.name
            ]
            if not duel:
                asides = _within(2 if table.together else 1, asides)
            for aside in asides:
                self._add(short(aside, 200 if duel else 90), "stakes", "gold")

    def _add(self, text: str, role: str, tone: str = "") -> None:
        if text:
            self._words.addWidget(label := Label(text, role, tone, wrap=True, centre=True))
            label.show()
