"""Under the two cards: who won and why, and what that offers."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QFrame

from mvm_desktop.document.reused_ids import character_key
from mvm_desktop.model.cards import Card
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.chariot.views import TableView
from mvm_desktop.model.chronicle.entry import EndingParts, Entry, RoundParts
from mvm_desktop.model.text import sentence
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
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
    styled,
)


def tone_of(entry: Entry) -> str:
    return "gold" if entry.side is None else theme.SIDES[entry.side]


class RelationshipForm(QFrame):
    """Defines the person behind a relationship card, there and then."""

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
            commit_inputs(
                context, pending_inputs, lambda now: cast_actions.define(now, who, card, *person)
            )

        name.returnPressed.connect(define)
        note.returnPressed.connect(define)
        question = f"Who is {owner}’s {card}? {meaning}"
        button = Button("Define", define, name=f"Define the {card}")
        self.setLayout(
            column(Label(question, tone="gold", wrap=True), row(name, note, button), spacing=3)
        )


class Verdict(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        styled(self, "panel")
        self._words, self._offers, self._buttons = column(spacing=2), column(), row()
        self._shown: object = None
        self._people: list[tuple[int, Card]] = []
        self._offered: list[str] = []
        # The words give way, never the buttons.
        (words := scrolling(self._words)).setMinimumHeight(1)
        self.setLayout(column(words, self._offers, self._buttons, spacing=6, margin=10))

    def wanted_height(self, width: int) -> int:
        parts = (self._words, self._offers, self._buttons)
        for each in parts:
            each.invalidate()
        # Less a scroll bar's width, or one that has come would wrap the words and so stay.
        return 36 + sum(
            each.totalHeightForWidth(width - 34)
            if each.hasHeightForWidth()
            else each.sizeHint().height()
            for each in parts
        )

    def show_result(
        self, table: TableView, entries: Sequence[Entry], buttons: dict[str, Callable[[], object]]
    ) -> None:
        """`entries` are the ending, if there is one, and the last round."""
        if (told := [(each.title, each.text) for each in entries]) != self._shown:
            self._shown = told
            self._tell(entries)
        characters = self._context.campaign.characters
        people = [
            (play.by.id, play.card)
            for play in (table.rounds[-1].plays if table.rounds else ())
            if play.card
            and any(
                r.card is play.card and not r.defined for r in characters[play.by.id].relationships
            )
        ]
        if people != self._people:
            self._people = people
            clear(self._offers)
            for who, card in people:
                self._offers.addWidget(form := RelationshipForm(self._context, who, card))
                form.show()
        self._actions = buttons
        if list(buttons) != self._offered:
            self._offered = list(buttons)
            clear(self._buttons)
            for index, text in enumerate(buttons):
                role = "primary" if table.ending and not index else ""
                self._buttons.addWidget(button := Button(text, partial(self._act, text), role))
                button.show()
                if not index:
                    self.setFocusProxy(button)

    def _act(self, text: str) -> None:
        self._actions[text]()

    def _tell(self, entries: Sequence[Entry]) -> None:
        clear(self._words)
        # The ending's details go last, so that a long list cannot hide the round that is in view.
        details: list[Label] = []
        for index, entry in enumerate(entries):
            parts, first = entry.parts, index == 0
            if not isinstance(parts, RoundParts | EndingParts):
                continue
            title = parts.headline if first and isinstance(parts, RoundParts) else entry.title
            self._words.addSpacing(0 if first else 6)
            self._add(_line(short(title, 140), "heading" if first else "strong", tone_of(entry)))
            self._add(_line(parts.reason, "strong" if first else "small"))
            if isinstance(parts, EndingParts):
                self._add(_line(parts.stakes))
            if parts.details:
                details.insert(0, _line("\n".join(parts.details), "text" if first else "small"))
        for index, label in enumerate(details):
            self._words.addSpacing(6 if index else 0)
            self._add(label)
        if entries:
            styled(self, "panel", tone_of(entries[0]))

    def _add(self, label: Label) -> None:
        self._words.addWidget(label)
        label.show()


def _line(text: str, role: str = "text", tone: str = "") -> Label:
    return Label(text[:4000], role, tone, wrap=True, centre=True)
