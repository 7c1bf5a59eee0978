"""The two pages on which points are spent: attributes and suits."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QSizePolicy

from mvm_desktop.model.cards import Card, Suit
from mvm_desktop.model.character import Attribute
from mvm_desktop.model.creation import actions as creation_actions
from mvm_desktop.model.creation.actions import Progress
from mvm_desktop.model.creation.draft import Step, bonuses, extras_left, given, suits_left
from mvm_desktop.model.text import count
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import (
    Label,
    Line,
    announce,
    box,
    column,
    row,
    set_margins,
    short,
    styled,
)
from mvm_desktop.ui.widgets.fan import Fan
from mvm_desktop.ui.widgets.medallion import Medallion, gives
from mvm_desktop.ui.widgets.pips import MOST_PIPS
from mvm_desktop.ui.widgets.score import Mark, Score, paint_mark
from mvm_desktop.ui.wizard.page import Page


class Swatch(QLabel):
    def __init__(self, mark: Mark) -> None:
        super().__init__()
        self._mark = mark
        self.setFixedSize(theme.scaled_size(24, 24))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_mark(
                painter, QPointF(self.width(), self.height()) / 2, theme.scaled(8), self._mark
            )


class Source(QFrame):
    """The key to one kind of pip: the Culture, Station or Fate that gave it."""

    def __init__(self, context: Context, step: Step, mark: Mark) -> None:
        super().__init__()
        self._picture = Fan(context) if step is Step.FATE else Medallion(f"{step.lower()}s", "")
        self._picture.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self._name, self._gift = Line(role="strong", tone="gold"), Line(role="small", tone="muted")
        title = row(Swatch(mark), Label(step), None, spacing=4)
        layout = row(
            self._picture, column(None, title, self._name, self._gift, None, spacing=0), margin=8
        )
        layout.setStretch(0, 2)
        layout.setStretch(1, 3)
        styled(self, "panel").setLayout(layout)

    def show_row(self, name: str, bonus: Mapping[Attribute, int], now: Progress) -> None:
        self._name.setText(name or "Not chosen yet")
        self._gift.setText(gives(bonus))
        if isinstance(self._picture, Fan):
            fate = now.ruleset.fate(name)
            self._picture.show_cards(*(fate.cards if fate else ()))
        else:
            self._picture.show_name(name)


class Remaining(Label):
    def __init__(self) -> None:
        super().__init__(role="figure", centre=True)

    def show_left(self, left: int) -> None:
        if (text := f"{count(left, 'point')} left" if left else "All spent") != self.text():
            announce(self, text)
        self.setText(text)
        styled(self, tone="gold" if left else "aqua")


class AttributesPage(Page):
    title = "What are you good at?"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        colours, ruleset = theme.colours(), context.campaign.ruleset
        self._marks: dict[Step, Mark] = {
            Step.CULTURE: (colours.aqua, "diamond"),
            Step.STATION: (colours.coral, "square"),
            Step.FATE: (colours.neon, "star"),
        }
        self._scores: dict[Attribute, Score] = {}
        grid = QGridLayout()
        set_margins(grid, 16, 8, 16, 8)
        grid.setHorizontalSpacing(theme.scaled(14))
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(2, 1)
        for index, each in enumerate(Attribute):
            changed = self.doing(creation_actions.set_attribute, each)
            self._scores[each] = Score(each, changed, pitch=28)
            grid.addWidget(Label(each, "heading"), index, 0)
            grid.addWidget(self._scores[each], index, 1)
            grid.addWidget(Line(ruleset.attributes.get(each, ""), tone="muted"), index, 2)
            grid.setRowStretch(index, 1)
        self._sources = {step: Source(context, step, mark) for step, mark in self._marks.items()}
        self._left = Remaining()
        extra = row(None, Swatch((colours.gold, "round")), Label("Extra points"), None, spacing=4)
        key = column(
            *self._sources.values(),
            box(column(extra, self._left, margin=8, spacing=0), "panel", "gold"),
        )
        layout = row(box(grid, "panel"), key, spacing=10)
        layout.setStretch(0, 5)
        layout.setStretch(1, 2)
        self.setLayout(layout)

    def lead(self, now: Progress) -> str:
        points, cap = count(now.ruleset.extra_points, "extra point"), now.ruleset.extra_cap
        return f"Spend {points} where you like. They cannot lift an attribute above {cap}."

    def refresh(self, now: Progress) -> None:
        ruleset, draft = now.ruleset, now.draft
        tables, base = bonuses(ruleset, draft), given(ruleset, draft)
        pips = min(max(ruleset.extra_cap, *base.values()), MOST_PIPS)
        for step, name in zip(self._marks, (draft.culture, draft.station, draft.fate), strict=True):
            self._sources[step].show_row(name, tables[step], now)
        self._left.show_left(extras_left(ruleset, draft))
        for each, score in self._scores.items():
            parts = {step: bonus[each] for step, bonus in tables.items() if bonus.get(each)}
            marks = [self._marks[step] for step, points in parts.items() for _ in range(points)]
            score.show_marks(marks, pips)
            score.show_score(base[each] + draft.extras[each], *now.extra_range(each))
            told = [f"{points} from {step}" for step, points in parts.items()]
            score.setAccessibleDescription(", ".join([*told, f"{draft.extras[each]} extra"]))


class SuitsPage(Page):
    title = "How do you face the world?"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        ruleset = context.campaign.ruleset
        self._left = Remaining()
        self._scores: dict[Suit, Score] = {}
        panels = row(spacing=10)
        for suit in Suit:
            changed = self.doing(creation_actions.set_suit, suit)
            self._scores[suit] = Score(suit, changed, pips=min(ruleset.suit_most, MOST_PIPS))
            about = Label(
                short(ruleset.suits.get(suit, ""), 80), "small", "muted", wrap=True, centre=True
            )
            about.setFixedHeight(2 * about.fontMetrics().lineSpacing())
            content = column(
                Fan(context, Card.named(f"Ace of {suit}"), least=120),
                Label(suit, "heading", "gold", centre=True),
                about,
                row(None, self._scores[suit], None, spacing=0),
                spacing=4,
                margin=8,
            )
            panels.addWidget(box(content, "panel"), 1)
        self.setLayout(column(row(None, self._left), panels, spacing=4))

    def lead(self, now: Progress) -> str:
        rules = now.ruleset
        return (
            f"Divide {count(rules.suit_points, 'point')}, from {rules.suit_least} to "
            f"{rules.suit_most} in each suit. In a contest, a suit is both strength and stamina."
        )

    def refresh(self, now: Progress) -> None:
        self._left.show_left(suits_left(now.ruleset, now.draft))
        for suit, score in self._scores.items():
            score.show_score(now.draft.suits[suit], *now.suit_range(suit))
