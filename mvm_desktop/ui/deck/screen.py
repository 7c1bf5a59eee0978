"""All 78 cards, what each does, and which deck is in use."""

from pathlib import Path
from typing import Any

from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence, QPaintEvent, QShortcut
from PySide6.QtWidgets import QComboBox, QStackedLayout

from mvm_desktop.decks import library, meanings
from mvm_desktop.decks.source import SUFFIXES
from mvm_desktop.model.cards import DECK, Card, Suit
from mvm_desktop.sheets.subjects import Subject
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.deck.details import Details, FullSize
from mvm_desktop.ui.deck.gallery import Gallery
from mvm_desktop.ui.deck.importing import choose_deck, import_deck
from mvm_desktop.ui.screen import Screen
from mvm_desktop.ui.widgets.basics import (
    Button,
    Label,
    Line,
    box,
    column,
    empty_state,
    field,
    named,
    row,
    short,
)
from mvm_desktop.ui.widgets.chips import Chips
from mvm_desktop.ui.widgets.dialogs import confirm
from mvm_desktop.ui.widgets.dropping import accept_as_copy, local_files
from mvm_desktop.ui.widgets.felt import paint_felt

PARTS = {
    "All": DECK,
    "Majors": tuple(card for card in DECK if card.is_major),
    **{str(suit): tuple(card for card in DECK if card.suit is suit) for suit in Suit},
    "Courts": tuple(card for card in DECK if card.is_court),
}


class DeckScreen(Screen):
    prints = Subject.DECK

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.setAcceptDrops(True)
        self.card, self._part = DECK[0], "All"
        self._decks: list[library.Installed] = []
        self._full: FullSize | None = None
        self.gallery, self._details = Gallery(context), Details(context, self._enlarge)
        self._search = field("Search the cards", "Search names, meanings and pictures")
        self._parts = Chips("Show", {name: name for name in PARTS}, self._choose_part)
        self._nothing = empty_state(
            "No card like that",
            "Try a name such as “kn c” or “star”, or a word from an omen or a Fate.",
            Button("Show all the cards", self._show_all),
        )
        self._chooser = named(QComboBox(), "Deck in use")
        self._chooser.setMinimumWidth(theme.scaled(240))
        self._chooser.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._credit = Line("", "small", "muted")
        self._remove = Button("Remove…", self._ask_to_remove, "quiet", "Remove this deck")
        foot = row(
            Label("Deck in use", tone="muted"),
            self._chooser,
            self._remove,
            self._credit,
            Button("Import a deck…", lambda: choose_deck(context, self.window())),
            Button("Print and play…", self.print_preview),
        )
        foot.setStretchFactor(self._credit, 1)
        cards = column(row(self._search, self._parts), self.gallery, self._nothing)
        cards.setStretchFactor(self._nothing, 1)
        middle = row(cards, self._details, spacing=10)
        middle.setStretchFactor(cards, 1)
        self._stack = QStackedLayout(self)
        self._browsing = box(column(middle, foot, margin=12))
        self._stack.addWidget(self._browsing)
        self._search.textChanged.connect(self._narrow)
        self._search.returnPressed.connect(self._enlarge)
        self._chooser.activated.connect(
            lambda at: context.store.preferences.configure(deck=self._decks[at].key)
        )
        self.gallery.pointed.connect(self._show_card)
        self.gallery.opened.connect(self._enlarge)
        self.gallery.typed.connect(self._type)
        context.pictures.deck_changed.connect(self._deck_changed)
        QShortcut(QKeySequence.StandardKey.Find, self, self._find)
        QShortcut(QKeySequence("Escape"), self._browsing, self._show_all)

    def enter(self, **wanted: Any) -> None:
        self._list_decks()
        self._browse()
        if wanted:
            self.card, self._part = wanted["card"], wanted["part"]
            self._search.setText(wanted["search"])
            if wanted["enlarged"]:
                self._enlarge()

    def whereabouts(self) -> dict[str, Any]:
        return {
            "card": self.card,
            "part": self._part,
            "search": self._search.text(),
            "enlarged": self._stack.currentWidget() is self._full,
        }

    def refresh(self) -> None:
        self._narrow()
        self._show_card(self.card)

    def _narrow(self) -> None:
        context, part = self.context, PARTS[self._part]
        found = meanings.search(
            self._search.text(), context.campaign.ruleset, context.pictures.deck
        )
        cards = [card for card in found if card in part]
        self._parts.show_choice(self._part)
        self.gallery.show_items(cards)
        self.gallery.setVisible(bool(cards))
        self._nothing.setVisible(not cards)
        if cards:
            self.gallery.point_at(self.card if self.card in cards else cards[0])

    def _choose_part(self, part: str) -> None:
        self._part = part
        self._narrow()

    def _show_all(self) -> None:
        self._search.setText("")
        self._choose_part("All")
        self.gallery.setFocus()

    def _find(self) -> None:
        self._browse()
        self._search.setFocus()
        self._search.selectAll()

    def _type(self, text: str) -> None:
        if text.isprintable():
            self._search.setFocus()
            self._search.setText(text)

    def _show_card(self, card: Card) -> None:
        self.card = card
        self._details.show_card(card)
        if self._full and self._stack.currentWidget() is self._full:
            self._full.show_card(card, self.gallery.items)

    def _enlarge(self) -> None:
        if not self._full:
            self._full = FullSize(self.context, self._turn, self._browse)
            self._stack.addWidget(self._full)
        self._stack.setCurrentWidget(self._full)
        self._show_card(self.card)
        self._full.setFocus()

    def _turn(self, step: int) -> None:
        if self.card in (cards := self.gallery.items):
            self.gallery.point_at(cards[(cards.index(self.card) + step) % len(cards)])

    def _browse(self) -> None:
        self._stack.setCurrentWidget(self._browsing)
        self.gallery.setFocus()

    def _deck_changed(self) -> None:
        self._list_decks()
        self.refresh()

    def _list_decks(self) -> None:
        self._decks = library.installed()
        keys, chosen = [deck.key for deck in self._decks], self.context.settings.deck
        place = keys.index(chosen) if chosen in keys else 0
        self._chooser.clear()
        self._chooser.addItems([short(deck.name, 40) for deck in self._decks])
        self._chooser.setCurrentIndex(place)
        self._credit.setText(self._decks[place].credit)
        self._remove.setVisible(place > 0)

    def _ask_to_remove(self) -> None:
        context, deck = self.context, self._decks[self._chooser.currentIndex()]

        def remove() -> None:
            if context.attempt(lambda: library.remove(deck.key)):
                context.store.preferences.configure(deck="")
                self._chooser.setFocus()

        text = (
            f"The app’s copy of “{short(deck.name, 60)}” is deleted, and the table goes back to "
            "our cards. The folder or zip that it came from is not touched."
        )
        confirm(self, "Remove this deck?", text, "Remove it", remove)

    def paintEvent(self, event: QPaintEvent) -> None:
        self.context.backdrop.paint(self, paint_felt)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        """Here, a picture or PDF is meant as a deck. The window takes everything else."""
        if _picture_or_pdf(event):
            accept_as_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        if (path := _picture_or_pdf(event)) and accept_as_copy(event):
            import_deck(self.context, self.window(), path)


def _picture_or_pdf(event: QDropEvent) -> Path | None:
    paths = local_files(event.mimeData())
    return next((path for path in paths if path.suffix.lower() in (".pdf", *SUFFIXES)), None)
