"""The matching of a deck, to be looked over and put right before anything is copied."""

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QCloseEvent, QKeySequence, QPixmap, QShortcut
from PySide6.QtWidgets import QLabel, QProgressBar, QWidget

from mvm_desktop.decks.installing import install
from mvm_desktop.decks.matching import SLOTS, Matching, Slot, slot_name
from mvm_desktop.decks.pictures import card_size
from mvm_desktop.model.cards import DECK
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.deck.ordering import Ordering
from mvm_desktop.ui.deck.sorting import Slots, Spares, shrunk
from mvm_desktop.ui.deck.thumbnails import HEIGHT, Thumbnails
from mvm_desktop.ui.sliced_work import Work
from mvm_desktop.ui.widgets.basics import (
    Button,
    Label,
    Line,
    announce,
    box,
    column,
    field,
    named,
    row,
    short,
    styled,
)
from mvm_desktop.ui.widgets.card_picker import pick_card
from mvm_desktop.ui.widgets.chips import Chips
from mvm_desktop.ui.widgets.dialogs import Dialog, tell

HINT = "Drag a picture onto its card, or press Enter on it. Nothing is copied until you import."
ALL, DOUBTFUL, MISSING = "All", "To check", "Missing"
LEAST = QSize(1000, 600)


class Review(Dialog):
    def __init__(self, context: Context, parent: QWidget, matching: Matching) -> None:
        super().__init__(parent, "Check the deck")
        self._context, self.matching, self._filter = context, matching, ALL
        self._key = ""
        # What the side panel shows: a card, or an unused picture.
        self._chosen: Slot | str = DECK[0]
        self._thumbnails, self._work = Thumbnails(self, matching.source), Work(self)
        self.slots = Slots(context, self._thumbnails, matching)
        self.spares = Spares(context, self._thumbnails)
        self._name = field("Name of the deck", text=(matching.about.name or matching.source.title))
        self._name.setCursorPosition(0)
        self._tally = Label("", "strong")
        self._filters = Chips("Show", {key: key for key in (ALL, DOUBTFUL, MISSING)}, self._show)
        cards = column(
            row(Label("Name", tone="muted"), self._name, 8, self._tally, 8, self._filters)
        )
        if matching.run:
            cards.addWidget(Ordering(matching, self._refresh))
        if matching.advice:
            cards.addWidget(Label(matching.advice, tone="gold", wrap=True))
        cards.addWidget(self.slots, 1)
        self._editing = box(row(cards, self._side(), spacing=12))
        self.body.addWidget(self._editing, 1)
        self._status = Line(HINT, tone="muted")
        self._progress = named(QProgressBar(), "Import progress")
        self._progress.hide()
        self.buttons.takeAt(0)
        self.buttons.addWidget(self._status, 1)
        self.buttons.addWidget(self._progress, 1)
        self.add_button("Cancel")
        self._import = self.add_button("Import and use", self._start, primary=True)
        self._connect()
        for picture in reversed(matching.pictures.values()):
            self._thumbnails.get(picture)
        self._refresh()
        self.slots.point_at(DECK[0])
        self.slots.setFocus()

    def _side(self) -> QWidget:
        self._preview = named(QLabel(), "The chosen picture")
        self._preview.setFixedSize(card_size(theme.scaled(HEIGHT)))
        self._title, self._file = Line("", "strong", "gold"), Line("", "small", "muted")
        self._note = Label("", "small", wrap=True)
        self._note.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._note.setMinimumHeight(1)
        self._move = Button("Put on a card…", self._pick, "chip")
        self._back = Button("Use as the back", lambda: self._put(self._picture, None), "chip")
        self._off = Button("Take it off", self._take_off, "chip")
        words = column(
            self._title, self._file, self._note, self._move, self._back, self._off, spacing=3
        )
        words.setStretchFactor(self._note, 1)
        chosen = box(row(self._preview, words, spacing=10))
        chosen.setFixedHeight(theme.scaled(HEIGHT))
        self._unused = Label("", "strong")
        side = box(column(chosen, self._unused, self.spares, spacing=6))
        side.setFixedWidth(theme.scaled(360))
        return side

    def _connect(self) -> None:
        for pile in (self.slots, self.spares):
            pile.pointed.connect(self._choose)
            pile.pressed.connect(lambda index, pile=pile: self._choose(pile.items[index.row()]))
            pile.opened.connect(self._open)
            pile.carried.connect(self.slots.hover)
            pile.drag_ended.connect(self.slots.hover)
            pile.dropped.connect(self._drop)
        only_there = Qt.ShortcutContext.WidgetShortcut
        # A Mac's delete key is Backspace.
        for key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            QShortcut(QKeySequence(key), self.slots, self._take_off, context=only_there)
        self._thumbnails.read.connect(self._picture_read)
        self._work.advanced.connect(lambda share: self._progress.setValue(round(100 * share)))
        self._work.finished.connect(self._finished)
        self._work.failed.connect(self._failed)
        self.finished.connect(self._close_source)

    def sizeHint(self) -> QSize:
        parent = self.parentWidget()
        room = parent.size() - QSize(40, 36) if parent else LEAST
        return room.expandedTo(LEAST).boundedTo(theme.scaled_size(1560, 940))

    def adjustSize(self) -> None:
        # Qt's own stops at two thirds of the screen.
        self.resize(self.sizeHint())

    @property
    def _picture(self) -> str | None:
        chosen = self._chosen
        return chosen if isinstance(chosen, str) else self.matching.pictures.get(chosen)

    def _show(self, which: str) -> None:
        self._filter = which
        self._refresh()

    def _refresh(self) -> None:
        self._leave_out_damage()
        matching = self.matching
        parts = {
            ALL: SLOTS,
            DOUBTFUL: [slot for slot in SLOTS if slot in matching.doubts],
            MISSING: matching.missing,
        }
        for key in (DOUBTFUL, MISSING):
            self._filters.buttons[key].setText(f"{key} ({len(parts[key])})")
            self._filters.buttons[key].setEnabled(bool(parts[key]))
        self._filter = self._filter if parts[self._filter] else ALL
        self._filters.show_choice(self._filter)
        self._tally.setText(f"{len(DECK) - len(matching.missing)} of {len(DECK)} cards")
        chosen, spare = self._chosen, matching.spare
        self.slots.show_items(parts[self._filter])
        self.spares.show_items(spare)
        self._unused.setText(
            f"Pictures not used ({len(spare):,})" if spare else "Every picture is used"
        )
        self._choose(chosen)

    def _choose(self, chosen: Slot | str) -> None:
        self._chosen = chosen
        picture, ratio = self._picture, self.devicePixelRatioF()
        damage = self._thumbnails.damage.get(picture or "")
        if isinstance(chosen, str):
            title, note = "Not used", damage or "Drag it onto its card, if it is one."
        elif picture:
            title, note = slot_name(chosen), self.matching.doubts.get(chosen, "")
        else:
            title, note = slot_name(chosen), "Ours stands in, unless you give it a picture."
        self._title.setText(title)
        self._file.setText((picture or "No picture").rpartition("/")[2])
        self._note.setText(short(note, 130))
        pixmap = self._thumbnails.get(picture) if picture else None
        self._preview.setPixmap(
            shrunk(pixmap, theme.scaled(HEIGHT), ratio) if pixmap else QPixmap()
        )
        for button in (self._move, self._back):
            button.setEnabled(bool(picture) and not damage)
        self._off.setEnabled(bool(picture) and not isinstance(chosen, str))

    def _picture_read(self, picture: str) -> None:
        if picture in self._thumbnails.damage:
            self._refresh()
        elif picture == self._picture:
            self._choose(self._chosen)

    def _leave_out_damage(self) -> None:
        for slot, picture in list(self.matching.pictures.items()):
            if damage := self._thumbnails.damage.get(picture):
                self.matching.clear(slot)
                self._say(f"{slot_name(slot)} is left out. {damage}", "coral")

    def _say(self, text: str, tone: str = "muted") -> None:
        styled(self._status, tone=tone).setText(text)
        announce(self, text)

    def _open(self, chosen: Slot | str) -> None:
        self._choose(chosen)
        self._pick()

    def _pick(self) -> None:
        if picture := self._picture:
            title = f"Which card is {short(picture.rpartition('/')[2], 40)}?"
            pick_card(self._context, self, title, lambda card: self._put(picture, card))

    def _drop(self, picture: str, point: QPoint) -> None:
        if under := self.slots.under(point):
            self._put(picture, under[0])
        elif self.spares.rect().contains(self.spares.mapFromGlobal(point)):
            self._take_off()

    def _put(self, picture: str | None, slot: Slot) -> None:
        if damage := self._thumbnails.damage.get(picture or ""):
            self._say(damage, "coral")
        elif picture:
            self.matching.place(picture, slot)
            self._say(f"{picture} is now {slot_name(slot)}.")
            self._refresh()
            if slot in self.slots.items:
                self.slots.point_at(slot)
            self._choose(slot)

    def _take_off(self) -> None:
        if not isinstance(self._chosen, str):
            self.matching.clear(self._chosen)
            self._refresh()

    def _start(self) -> bool:
        self._show_working(True)
        self._say("Copying the pictures…")
        self._work.start(install(self.matching, self._name.text(), self._installed))
        return False

    def _show_working(self, working: bool) -> None:
        self._thumbnails.pause(working)
        self._editing.setEnabled(not working)
        self._import.setEnabled(not working)
        self._progress.setValue(0)
        self._progress.setVisible(working)

    def _installed(self, key: str) -> None:
        self._key = key

    def _finished(self) -> None:
        self.accept()
        # A deck whose folder had gone may have been chosen under the same key.
        self._context.store.preferences.configure(deck="")
        self._context.store.preferences.configure(deck=self._key)
        self._context.navigation.notice(f"Now playing with {short(self._name.text(), 60)}.")

    def _failed(self, cause: str) -> None:
        self._show_working(False)
        self._say(HINT)
        tell(self, "Nothing was imported", cause)

    def reject(self) -> None:
        """The first Cancel stops the copying, and keeps the player's corrections."""
        if self._work.running:
            self._work.cancel()
            self._show_working(False)
            self._say("Cancelled. Nothing was imported.")
        else:
            super().reject()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._work.cancel()
        super().closeEvent(event)

    def _close_source(self) -> None:
        self._thumbnails.pause()
        self.matching.source.close()
