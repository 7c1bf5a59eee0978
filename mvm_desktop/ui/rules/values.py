"""The editor's pages for the ruleset's numbers, and for what cards and scores mean."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QWidget

from mvm_desktop.model.cards import Card, Suit
from mvm_desktop.model.chariot.ruleset.checks import NUMBERS
from mvm_desktop.model.chariot.ruleset.edits import (
    Subject,
    meaning,
    set_holding,
    set_meaning,
    set_number,
)
from mvm_desktop.model.chariot.ruleset.tables import Holding, Ruleset
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.autosave import AutoSave
from mvm_desktop.ui.widgets.basics import Label, box, column, field, row, scrolling
from mvm_desktop.ui.widgets.chips import Chips
from mvm_desktop.ui.widgets.fan import Fan
from mvm_desktop.ui.widgets.pictures import CardPicture, emblem
from mvm_desktop.ui.widgets.score import Score

# A heading, its cards, and each number with a word on what it does.
GROUPS = (
    (
        "Attributes",
        ("Strength", "The Magician"),
        {
            "extra_points": "Spent after Culture, Station and Fate.",
            "extra_cap": "The tables may go higher than this.",
        },
    ),
    (
        "Suits",
        ("Ace of Cups", "Ace of Pentacles", "Ace of Swords", "Ace of Wands"),
        {
            "suit_points": "Divided among the four suits.",
            "suit_least": "Every suit starts with this many.",
            "suit_most": "Play may take a suit higher.",
        },
    ),
    (
        "Cards",
        ("Queen of Swords", "Knight of Cups", "King of Pentacles"),
        {
            "relationships": "Court cards that a character starts with.",
            "hand_size": "For player characters and important NPCs.",
        },
    ),
)
HOLDING = {Holding.SHORT: "When short of cards", Holding.FREELY: "Freely"}
HOLDING_NOTE = (
    "Short means that an opponent has more cards left. "
    "Holding freely makes longer contests, with fewer cards played."
)


class NumbersPage(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._scores: dict[str, Score] = {}
        panels = row(spacing=14)
        for title, cards, numbers in GROUPS:
            fan = Fan(context, *map(Card.named, cards))
            words = column(Label(title, "heading", "gold", centre=True), spacing=2)
            for key, text in numbers.items():
                name, least, most = NUMBERS[key]
                changed = partial(self._set, key)
                self._scores[key] = Score(name, changed, pips=16, least=least, most=most, pitch=17)
                about = Label(text, "small", "muted", wrap=True)
                words.addLayout(
                    column(8, Label(name, "strong"), self._scores[key], about, spacing=0)
                )
            words.addStretch()
            (below := box(words)).setMinimumHeight(theme.scaled(260))
            panel = column(fan, below, margin=16)
            panel.setStretch(0, 1)
            panels.addWidget(box(panel, "panel"), 1)
        self._holding = Chips("Who may hold", HOLDING, lambda way: context.do(set_holding, way))
        about = Label(HOLDING_NOTE, "small", "muted", wrap=True)
        holding = row(Label("Who may hold", "heading", "gold"), self._holding, about, margin=12)
        holding.setStretch(2, 1)
        self.setLayout(column(panels, box(holding, "panel"), spacing=10))

    def _set(self, key: str, number: int) -> bool:
        return self._context.do(set_number, key, number)

    def differs(self, old: Ruleset, new: Ruleset) -> bool:
        return any(getattr(old, key) != getattr(new, key) for key in (*self._scores, "holding"))

    def refresh(self) -> None:
        self._holding.show_choice(self._context.campaign.ruleset.holding)
        for key, score in self._scores.items():
            score.show_score(getattr(self._context.campaign.ruleset, key))


class MeaningsPage(QFrame):
    def __init__(self, subjects: Sequence[Subject], context: Context) -> None:
        super().__init__()
        self._context = context
        self._fields: dict[Subject, AutoSave] = {}
        grid = QGridLayout()
        for at, subject in enumerate(subjects):
            edit = field(str(subject), "What it means")
            self._fields[subject] = AutoSave(context, edit, partial(self._write, subject))
            words = column(None, Label(str(subject), "strong", "gold"), edit, None, spacing=2)
            line = row(*self._picture(subject), words, spacing=12, margin=8)
            grid.addWidget(box(line, "panel"), *divmod(at, 2))
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(1, 1)
        self.setLayout(column(scrolling(column(grid, None))))

    def _write(self, subject: Subject, text: str) -> None:
        self._context.do(set_meaning, subject, text)

    def _picture(self, subject: Subject) -> list[QWidget]:
        if isinstance(subject, Card):
            return [CardPicture(self._context, subject, theme.scaled(84))]
        if not isinstance(subject, Suit):
            return []
        picture = QLabel()
        picture.setPixmap(emblem("suits", subject, theme.scaled(48), self.devicePixelRatioF()))
        return [picture]

    def differs(self, old: Ruleset, new: Ruleset) -> bool:
        return any(meaning(old, each) != meaning(new, each) for each in self._fields)

    def refresh(self) -> None:
        for subject, typing in self._fields.items():
            typing.show(meaning(self._context.campaign.ruleset, subject))
