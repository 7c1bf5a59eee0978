"""Under the two cards: who won and why, and what that offers."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QFrame

from mvm_desktop.document.leftovers import character_key
from mvm_desktop.model import cast
from mvm_desktop.model.cards import Card
from mvm_desktop.model.chronicle import Entry, Kind
from mvm_desktop.model.seat import TableView
from mvm_desktop.model.words import sentence
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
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
from mvm_desktop.ui.widgets.typing import Jotting, use_up


def tone_of(entry: Entry) -> str:
    return "gold" if entry.side is None else theme.SIDES[entry.side]


class Introduction(QFrame):
    """Defines the person behind a relationship card, there and then."""

    def __init__(self, context: Context, who: int, card: Card) -> None:
        super().__init__()
        meaning = sentence(short(context.campaign.ruleset.courts.get(card, ""), 80))
        owner = short(context.campaign.characters[who].name)
        name, note = field(f"Name of the {card}", "Name"), field(f"Note on the {card}", "A note")
        jottings = [
            Jotting(context, name, character_key(who, f"{card} name")),
            Jotting(context, note, character_key(who, f"{card} note")),
        ]

        def define() -> None:
            context.settling.emit()
            person = name.text(), note.text()
            use_up(context, jottings, lambda now: cast.define(now, who, card, *person))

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
                self._offers.addWidget(form := Introduction(self._context, who, card))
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
        rounds: list[Label] = []
        for index, entry in enumerate(entries):
            lead, _, rest = entry.text[:4000].partition("\n")
            title = (
                entry.title
                if index or entry.kind is Kind.ENDING
                else entry.title.partition(": ")[2]
            )
            labels = [
                Label(
                    short(title, 140), "strong" if index else "heading", tone_of(entry), True, True
                )
            ]
            labels.append(Label(lead, "small" if index else "strong", wrap=True, centre=True))
            if entry.kind is Kind.ENDING:
                stakes, _, rest = rest.partition("\n")
                labels.append(Label(stakes, wrap=True, centre=True))
            if rest:
                more = Label(rest, "small" if index else "text", wrap=True, centre=True)
                (rounds if index else details).append(more)
            self._words.addSpacing(6 * index)
            for label in labels:
                self._words.addWidget(label)
                label.show()
        for label in rounds + details:
            self._words.addWidget(label)
            label.show()
            self._words.addSpacing(6 * (label in rounds))
        if entries:
            styled(self, "panel", tone_of(entries[0]))
