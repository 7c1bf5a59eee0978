"""The sheet that fills in beside every step."""

from itertools import zip_longest

from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout

from mvm_desktop.model.cards import Suit
from mvm_desktop.model.character import Attribute, Character, ChariotPart
from mvm_desktop.model.creation.draft import TRAITS
from mvm_desktop.ui import motion, theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import Item, Label, Line, box, column, scrolling, styled
from mvm_desktop.ui.widgets.fan import Fan
from mvm_desktop.ui.widgets.heart_track import HeartTrack
from mvm_desktop.ui.widgets.pips import Pips

BLANK = "· · ·"


def _section(title: str, *items: Item, tone: str = "gold") -> QFrame:
    return box(column(Label(title, "heading", tone), *items, spacing=0))


class Spread(Fan):
    """The character's cards, where the sheet has room to spare."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, least=0)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.cards and self.height() >= theme.scaled(90):
            super().paintEvent(event)


class Sheet(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.setAccessibleName("The sheet so far")
        self._name = Line(role="heading", tone="gold")
        self._byline, self._fate = Line(role="story"), Line(role="story", tone="muted")
        self._scores: dict[str, tuple[Label, Pips]] = {}
        colours = theme.colours()
        self._people, self._words = Lines(), Lines()
        self._chariot = (
            _section("Suits", self._grid([*Suit], colours.aqua)),
            _section("Attributes", self._grid([*Attribute], colours.gold)),
            _section("Relationships", self._people),
        )
        self._track = HeartTrack(context, name="Heart on the sheet", height=26, captions=False)
        self._heart = _section("Heart", self._track, self._words, tone="neon")
        self._cards = Spread(context)
        top = column(self._name, self._byline, self._fate, spacing=0)
        body = column(top, *self._chariot, self._heart, self._cards, spacing=7, margin=10)
        body.setStretchFactor(self._cards, 1)
        styled(self, "panel").setLayout(column(scrolling(body), margin=2))

    def _grid(self, names: list[str], colour: str) -> QGridLayout:
        grid, rows = QGridLayout(), (len(names) + 1) // 2
        grid.setVerticalSpacing(0)
        grid.setHorizontalSpacing(theme.scaled(3))
        for index, name in enumerate(names):
            side, line = divmod(index, rows)
            number, pips = self._scores[name] = Label(), Pips(colour, 9)
            pips.setMinimumWidth(20)
            for place, widget in enumerate((Label(name, tone="muted"), number, pips)):
                grid.addWidget(widget, line, 3 * side + place)
            grid.setColumnMinimumWidth(3 * side, theme.scaled(63))
            grid.setColumnStretch(3 * side + 2, 1)
        return grid

    def show_character(self, character: Character, relationships: int) -> None:
        part = character.chariot if isinstance(character.chariot, ChariotPart) else None
        self._name.setText(character.name or "No name yet")
        self._byline.setText(character.byline)
        self._fate.setText(part.fate if part else "")
        for section in self._chariot:
            section.setVisible(part is not None)
        courts = (each.card for each in character.relationships[:3])
        self._cards.show_cards(*(part.fate_cards[:2] if part else ()), *courts)
        if part:
            scores, duration = character.scores(), self._context.duration(motion.PIPS)
            for name, (number, pips) in self._scores.items():
                number.setNum(scores[name])
                pips.show_score(name, scores[name], duration if self.isVisible() else 0)
            people = [
                f"{each.card}: {each.name or 'to be named in play'}" for each in part.relationships
            ]
            self._people.show_lines(people + [BLANK] * (relationships - len(people)))
            self._chariot[-1].setVisible(bool(people or relationships))
        self._heart.setVisible(character.heart is not None)
        if heart := character.heart:
            self._track.show_heart(heart.heart)
            traits = [*heart.traits[:9], *[BLANK] * (TRAITS - len(heart.traits))]
            self._words.show_lines([*traits, f"Pandora: {heart.pandora or BLANK}"])


class Lines(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._lines: list[Line] = []
        self._column = column(spacing=0)
        self.setLayout(self._column)

    def show_lines(self, texts: list[str]) -> None:
        while len(self._lines) < len(texts):
            self._lines.append(Line())
            self._column.addWidget(self._lines[-1])
        for line, text in zip_longest(self._lines, texts):
            line.setVisible(text is not None)
            line.setText(text or "")
