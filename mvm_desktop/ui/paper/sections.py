"""The sections that a character's page and the wizard's review share. Their owners save edits."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QComboBox,
    QFrame,
    QGridLayout,
    QLayout,
    QLineEdit,
    QSizePolicy,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
    QWidget,
)

from mvm_desktop.model.cards import Card, Suit
from mvm_desktop.model.character import Attribute, Character, ChariotPart
from mvm_desktop.model.chariot.ruleset.tables import Ruleset, Table
from mvm_desktop.model.text import listed
from mvm_desktop.sheets.style import COLOUR
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.paper.scores import MedallionScore, SuitScore
from mvm_desktop.ui.paper.sheet import Emblem, Heading, Masthead, shared, written
from mvm_desktop.ui.widgets.basics import (
    CENTRE,
    Item,
    Label,
    Line,
    column,
    field,
    row,
    set_margins,
    short,
    shortened_to_fit,
    styled,
    tip,
)
from mvm_desktop.ui.widgets.fan import Fan
from mvm_desktop.ui.widgets.score import Score

ABOUT_SIMPLE = {
    "Cards": "How many it adds to the GM’s hand",
    "Power": "Stands in for every attribute",
}
# A box's border, padding and arrow.
FRAME = 30
RELATIONSHIPS_ACROSS = 3
# Makes a score and keeps it up to date, given its class, its name and its other arguments.
NewScore = Callable[..., Score]


class Title(Masthead):
    """The name and a line under it, with the cards of their Fate."""

    def __init__(self, context: Context, below: QWidget) -> None:
        super().__init__()
        self.name = written(field("Name", "A name"), font=theme.font("verdict"))
        styled(self.name, "night", "gold")
        self._fate = Fan(context, least=60)
        content = row(column(None, self.name, below, None, 14, spacing=0), None, self._fate)
        for index, share in enumerate((7, 1, 2)):
            content.setStretch(index, share)
        set_margins(content, 22, 7, 14, 5)
        self.setLayout(content)
        self.setMaximumHeight(theme.scaled(170))

    def show_character(self, one: Character) -> None:
        self.neon = bool(one.heart and not one.chariot)
        cards = one.chariot.fate_cards[:2] if isinstance(one.chariot, ChariotPart) else ()
        self._fate.show_cards(*cards)
        self._fate.setVisible(bool(cards))
        self.update()


class Origin(QComboBox):
    def __init__(self, table: Table) -> None:
        super().__init__()
        self.setAccessibleName(table)
        self.setPlaceholderText(table)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(3)
        self.names: list[str] = []
        written(self, font=theme.font("heading"))

    def show_choice(self, names: Iterable[str], chosen: str) -> None:
        """A name that the tables lack is offered too, for as long as it is the character's."""
        names = [each for each in dict.fromkeys([*names, chosen]) if each]
        if names != self.names:
            self.names = names
            self.clear()
            self.addItems([short(each, 60) for each in names])
        self.setCurrentIndex(names.index(chosen) if chosen else -1)
        tip(self, f"{self.accessibleName()}: {chosen}")

    def wanted_width(self) -> int:
        return self.fontMetrics().horizontalAdvance(self.currentText() or "Culture") + theme.scaled(
            FRAME
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt would cut a long name off in the middle of a letter."""
        if self.wanted_width() <= self.width():
            super().paintEvent(event)
            return
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        option.currentText = self.fontMetrics().elidedText(
            self.currentText() or self.placeholderText(),
            Qt.TextElideMode.ElideRight,
            self.width() - theme.scaled(FRAME),
        )
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)


class TwoLines(Label):
    """As much as fits, with the whole in its tooltip."""

    def __init__(self) -> None:
        super().__init__(role="story", tone="ink", wrap=True)
        self._words = ""
        self.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 2)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_words(self, words: str) -> None:
        self._words = words
        tip(self, words).setText(shortened_to_fit(words, self.fontMetrics(), self.size()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.show_words(self._words)


class Origins(QFrame):
    def __init__(self, chosen: Callable[[Table, str], object]) -> None:
        super().__init__()
        self._chosen = chosen
        self._origins = {table: Origin(table) for table in Table}
        self._emblems = {table: Emblem(table.field) for table in Table}
        self._kickers = {table: Line(table.upper(), "small", "pencil") for table in Table}
        self._boon = TwoLines()
        self._words = {t: column(self._kickers[t], self._origins[t], spacing=0) for t in Table}
        self._row = row()
        for table, origin in self._origins.items():
            origin.activated.connect(partial(self._choose, table))
            self._row.addWidget(self._emblems[table])
            self._row.addLayout(self._words[table])
        self._row.addWidget(self._boon, theme.scaled(220))
        self.setLayout(self._row)

    def _choose(self, table: Table, index: int) -> None:
        self._chosen(table, self._origins[table].names[index])

    def show_part(self, ruleset: Ruleset, part: ChariotPart) -> None:
        cards = f" · {listed(part.fate_cards)}" if part.fate_cards else ""
        self._kickers[Table.FATE].setText(f"FATE{cards}")
        for table, origin in self._origins.items():
            origin.show_choice((each.name for each in ruleset.rows(table)), table.chosen(part))
            self._emblems[table].show_name(table.chosen(part))
            wanted = max(origin.wanted_width(), self._kickers[table].sizeHint().width())
            self._row.setStretchFactor(self._words[table], wanted)
            # The boon gives way to names of the usual lengths.
            usual = theme.scaled(372 if table is Table.FATE else 144)
            origin.setMinimumWidth(min(origin.wanted_width(), usual))
        boon = fate.boon if (fate := ruleset.fate(part.fate)) else ""
        self._boon.show_words(boon)


def suits(ruleset: Ruleset, new: NewScore) -> QLayout:
    scores = (new(SuitScore, suit, ruleset.suits.get(suit, "")) for suit in Suit)
    return column(Heading("Suits", "Click a pip, or − and +"), *scores, spacing=0)


def attributes(ruleset: Ruleset, new: NewScore, described: bool, simple: bool = False) -> QLayout:
    """Or what a simple NPC has in their place. If `described`, each says what it is for."""
    if simple:
        heading, about, across = Heading("In contests"), ABOUT_SIMPLE, 1
    else:
        heading = Heading("Attributes", "Suit + attribute + card is your total")
        about, across = {each: ruleset.attributes.get(each, "") for each in Attribute}, 3
    grid = QGridLayout()
    for index, (name, text) in enumerate(about.items()):
        grid.addWidget(new(MedallionScore, name, text, described), *divmod(index, across))
    return column(heading, grid, spacing=0)


def relationships(*buttons: QWidget) -> tuple[QLayout, QGridLayout]:
    """The section, and the grid in it that takes the people."""
    grid = QGridLayout()
    grid.setSpacing(theme.scaled(10))
    for place in range(RELATIONSHIPS_ACROSS):
        grid.setColumnStretch(place, 1)
    title = row(Heading("Relationships", "Play one’s card for +1 to its suit"), *buttons)
    return column(title, grid, spacing=1), grid


def person_fields(card: Card) -> tuple[QLineEdit, QLineEdit]:
    """For a relationship's name and note."""
    name = written(field(f"{card}: name", "Who is it? Or find out in play"))
    return name, written(field(f"{card}: note", "A note"), font=theme.font("small"))


def person(context: Context, card: Card, fields: Sequence[QWidget], *buttons: QWidget) -> QLayout:
    """With no fields it is covered, and looks the same whether or not the GM has named anyone."""
    lines: list[Item] = [row(Line(card.name, "strong", "ink"), None, *buttons, spacing=2)]
    if fields:
        lines += [Line(context.campaign.ruleset.courts.get(card, ""), "small", "pencil"), *fields]
    else:
        lines.append(
            Label("Covered with the notes, until it is played.", "story", "pencil", wrap=True)
        )
    layout = row(Fan(context, card, least=84), column(None, *lines, None, spacing=0), spacing=6)
    layout.setStretch(0, 1)
    layout.setStretch(1, 3)
    return layout


def heart(
    track: Sequence[QWidget],
    traits: Sequence[QLineEdit],
    pandora: QLineEdit,
    points: Score | None,
    roomy: bool,
) -> QLayout:
    """With the page to itself if `roomy`, or else in one band."""
    ink, gap = COLOUR.heart, 10 if roomy else 0
    for edit in traits:
        written(edit, font=theme.font("stakes" if roomy else "text"))
    written(pandora, "boxed", theme.font("stakes" if roomy else "story")).setAlignment(CENTRE)
    hint = "One d10. A success moves Heart 1, and earns a plot point"
    first = column(Heading("Heart", hint, ink), *track, None, spacing=gap)
    hint = "Name one that applies to reroll a failure"
    second = column(Heading("Traits", hint, ink), *traits, None, spacing=gap)
    plot: list[Item] = []
    if points and roomy:
        points.setMaximumHeight(theme.scaled(40))
        plot = [Heading("Plot points", "Spend 3 to reroll, or give them away", ink), points]
    elif points:
        plot = [row(Label("Plot points", "small", "heart"), points, spacing=6)]
    hint = "The trouble that keeps coming back"
    third = column(Heading("Pandora", hint, ink), pandora, *plot, None, spacing=max(gap, 4))
    if roomy:
        return column(first, shared((second, 1), (third, 1)))
    return shared((first, 8), (second, 5), (third, 6))
