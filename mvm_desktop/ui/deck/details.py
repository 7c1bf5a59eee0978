"""One card with what it does: beside the gallery, or as large as the window allows."""

from collections.abc import Callable, Sequence
from itertools import zip_longest

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QMouseEvent, QResizeEvent, QShortcut
from PySide6.QtWidgets import QFrame

from mvm_desktop.decks import meanings
from mvm_desktop.decks.pictures import card_size
from mvm_desktop.model.cards import DECK, Card
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import (
    Button,
    Label,
    announce,
    box,
    column,
    named,
    repeating,
    row,
    scrolling,
    styled,
)
from mvm_desktop.ui.widgets.pictures import CardPicture

MOST_TEXT = 2000


class Meaning(QFrame):
    def __init__(self, context: Context, large: bool = False) -> None:
        super().__init__()
        self._context, self._large = context, large
        self._sections: list[tuple[Label, Label]] = []
        self._column = column(None, spacing=0)
        self._area = named(scrolling(self._column), "What the card does")
        self._area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._area.setStyleSheet(
            "QScrollArea { border: 1px solid transparent; border-radius: 6px; }"
            f"QScrollArea:focus {{ border-color: {theme.colours().text}; }}"
        )
        self.setLayout(column(self._area))

    def show_card(self, card: Card) -> None:
        said = meanings.meanings(card, self._context.campaign.ruleset)
        said.append(("In a contest", meanings.in_a_contest(card)))
        if picture := self._context.pictures.deck.description(card):
            said.append(("The picture", picture))
        while len(self._sections) < len(said):
            heading = Label("", "heading" if self._large else "strong", "gold", wrap=True)
            text = Label(wrap=True)
            text.setContentsMargins(0, 0, 0, theme.scaled(16 if self._large else 8))
            if self._large:
                font = text.font()
                font.setPixelSize(theme.scaled(19))
                text.setFont(font)
            self._sections.append((heading, text))
            for label in (heading, text):
                self._column.insertWidget(self._column.count() - 1, label)
        for labels, section in zip_longest(self._sections, said, fillvalue=()):
            for label, words in zip(labels, section or ("", ""), strict=True):
                label.setText(words[:MOST_TEXT])
                label.setVisible(bool(words))


class Shrinkable(QFrame):
    """Its picture follows the window's size, so it must not hold the window open."""

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)


class Details(Shrinkable):
    def __init__(self, context: Context, enlarge: Callable[[], object]) -> None:
        super().__init__()
        self._enlarge = enlarge
        self.picture = CardPicture(context, DECK[0], theme.scaled(240))
        self.picture.setCursor(Qt.CursorShape.PointingHandCursor)
        self._name = Label("", "title", "gold", wrap=True)
        self._kind = Label(tone="muted", wrap=True)
        self._ours = Label(
            "This deck has no picture for it, so this is ours.", "small", "muted", wrap=True
        )
        self._meaning = Meaning(context)
        self._context = context
        words = column(
            self._name, self._kind, self._ours, None, Button("Full size", enlarge), spacing=4
        )
        top = box(row(self.picture, words, spacing=14))
        layout = column(top, self._meaning, spacing=10, margin=14)
        layout.setStretchFactor(self._meaning, 1)
        styled(self, "panel").setLayout(layout)

    def show_card(self, card: Card) -> None:
        self.picture.show_card(card)
        self._name.setText(card.name)
        self._kind.setText(meanings.kind(card))
        self._ours.setVisible(not self._context.pictures.deck.has(card))
        self._meaning.show_card(card)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.picture.setFixedSize(
            card_size(theme.scaled(480) if self.height() > theme.scaled(800) else theme.scaled(240))
        )
        self.setFixedWidth(self.picture.width() + theme.scaled(230))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.childAt(event.position().toPoint()) is self.picture:
            self._enlarge()


class FullSize(Shrinkable):
    """Takes the gallery's place. `turn` is given -1 or 1."""

    def __init__(
        self, context: Context, turn: Callable[[int], object], close: Callable[[], object]
    ) -> None:
        super().__init__()
        self.picture = CardPicture(context, DECK[0], 300)
        self._name, self._kind = Label("", "display", "gold", wrap=True), Label(tone="muted")
        self._meaning = Meaning(context, large=True)
        self._place = Label(tone="muted")
        back = Button("All the cards", close, "primary")
        earlier = repeating(Button("‹ Previous", lambda: turn(-1), name="Previous card"))
        later = repeating(Button("Next ›", lambda: turn(1), name="Next card"))
        buttons = row(earlier, later, self._place, None, back)
        words = column(self._name, self._kind, 10, self._meaning, buttons, spacing=4, margin=22)
        words.setStretchFactor(self._meaning, 1)
        panel = box(words, "panel")
        panel.setFixedWidth(theme.scaled(520))
        self._panel = panel
        self.setLayout(row(None, self.picture, panel, None, spacing=28))
        self.setFocusProxy(back)
        QShortcut(QKeySequence("Left"), self, earlier.click)
        QShortcut(QKeySequence("Right"), self, later.click)
        QShortcut(QKeySequence("Escape"), self, back.click)

    def show_card(self, card: Card, among: Sequence[Card]) -> None:
        self.picture.show_card(card)
        self._name.setText(card.name)
        self._kind.setText(meanings.kind(card))
        self._place.setText(f"{among.index(card) + 1} of {len(among)}" if card in among else "")
        self._meaning.show_card(card)
        announce(self, card.name)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.picture.setFixedSize(card_size(height := max(200, self.height() - 28)))
        self._panel.setFixedHeight(min(height, theme.scaled(620)))
