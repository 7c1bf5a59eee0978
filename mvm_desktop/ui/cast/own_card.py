"""A character's own card, beside their sheet: changing it, saving it and printing it."""

from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QBuffer, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from mvm_desktop.decks.deck import ASPECT
from mvm_desktop.decks.pictures import CORNER, card_size
from mvm_desktop.model.campaign import Game
from mvm_desktop.model.cards import Card
from mvm_desktop.model.character import Character
from mvm_desktop.model.preparation import actions as preparing
from mvm_desktop.portraits.frame import SHARPEST
from mvm_desktop.sheets.ornament import inset
from mvm_desktop.sheets.subjects import Subject
from mvm_desktop.storage.files import export_bytes, file_name
from mvm_desktop.ui import theme
from mvm_desktop.ui.cast.panel import Panel
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.printing.commands import preview
from mvm_desktop.ui.studio.commands import draw_portrait, edit_portrait
from mvm_desktop.ui.widgets.basics import (
    CENTRE,
    Button,
    Label,
    box,
    column,
    row,
    short,
    tip,
)
from mvm_desktop.ui.widgets.card_picker import pick_card
from mvm_desktop.ui.widgets.character_card import character_card, whole_card
from mvm_desktop.ui.widgets.dialogs import choose_save
from mvm_desktop.ui.widgets.played_by import PlayedBy
from mvm_desktop.ui.widgets.portrait_well import PortraitWell
from mvm_desktop.ui.widgets.switch import Switch

# The deck's cards are this tall.
METRES = 0.12


def _png(card: QImage) -> bytes:
    card.setDotsPerMeterX(round(card.height() / METRES))
    card.setDotsPerMeterY(card.dotsPerMeterX())
    QImageWriter(buffer := QBuffer(), b"png").write(card)
    return bytes(buffer.data().data())


def save_card(context: Context, parent: QWidget, character: Character) -> None:
    def save(path: Path) -> None:
        png = _png(whole_card(context, character, SHARPEST))
        if context.attempt(lambda: export_bytes(path, png)):
            context.navigation.notice(f"Saved {short(path.name, 60)}.")

    name = file_name(character.name, ".png")
    choose_save(parent, "Save the card", "PNG pictures (*.png)", name, save)


class CardWell(PortraitWell):
    """Shows the whole of their card."""

    def paintEvent(self, event: QPaintEvent) -> None:
        one, colours = self._character, theme.colours()
        with QPainter(self) as painter:
            ratio = self.devicePixelRatioF()
            painter.drawPixmap(0, 0, character_card(self._context, one, self.height() - 2, ratio))
            if not (one.portrait or one.face):
                painter.setPen(QColor(theme.DARK.text))
                painter.drawText(
                    self.rect(), CENTRE, "Drop or paste a picture,\nor click to choose one"
                )
            if self.hasFocus() or self.underMouse():
                edge, corner = theme.scaled(3), self.height() * CORNER
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(
                    QPen(QColor(colours.text if self.hasFocus() else colours.fill), edge)
                )
                painter.drawRoundedRect(inset(QRectF(self.rect()), edge / 2), corner, corner)


class OwnCard(Panel):
    """The card, what can be done with it, and who plays them."""

    def __init__(self, context: Context, who: int, page: QWidget) -> None:
        super().__init__(context, who)
        self._well = CardWell(context, page, 0, self._use_picture)
        studio = Button("Change the look…", lambda: edit_portrait(context, self, who), "chip")
        self._draw = Button("Draw a picture", lambda: draw_portrait(context, who), "chip")
        self._remove = Button("Remove picture", lambda: self._use_picture(""), "chip")
        use_card = Button("Use a card…", self._choose_card, "chip")
        tip(use_card, "A tarot card in place of a portrait")
        save = Button("Save card…", lambda: save_card(context, self, self.character), "chip")
        print_card = Button("Print card…", self._print_card, "chip")
        for button in (studio, self._draw, self._remove, use_card, save, print_card):
            button.setFont(theme.font("small"))
        self._npc = PlayedBy(lambda: self.character, self._set_npc)
        self._played_by = box(row(Label("Played by", "small", "muted"), self._npc))
        self._hidden = Switch("Hidden until they appear")
        self._hidden.clicked.connect(self._hide)
        self._controls = column(
            row(studio, self._draw, self._remove, spacing=4),
            row(use_card, save, print_card, spacing=4),
            self._played_by,
            self._hidden,
            spacing=4,
        )
        self.setLayout(column(None, row(self._well), self._controls, None, spacing=6))
        # Its size follows from the room that it is given, and must not hold the window open.
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        if Game.CHARIOT not in context.campaign.games:
            use_card.hide()

    def fit(self, room: QSize) -> None:
        """Make the card as large as it can be in that room."""
        tall = room.height() - self._controls.sizeHint().height() - theme.scaled(8)
        self._well.setFixedSize(card_size(max(40, min(tall, int(room.width() / ASPECT)))))

    def _set_npc(self, npc: bool) -> None:
        self.change(lambda one: replace(one, npc=npc))

    def _use_picture(self, key: str) -> None:
        self.change(lambda one: replace(one, portrait=key, look=None))

    def _print_card(self) -> None:
        preview(self.context, self, Subject.OWN_CARDS, [self.character])

    def _choose_card(self) -> None:
        def chosen(card: Card) -> None:
            self.change(lambda one: replace(one, portrait="", face=card, look=None))

        pick_card(self.context, self, "A card in place of a portrait", chosen)

    def _hide(self, hidden: bool) -> None:
        context, who = self.context, self.who
        if hidden:
            context.do(lambda now: preparing.hide(now, who, context.store.records.entries(who=who)))
        else:
            context.do(preparing.unhide, who)
        self.refresh()

    def refresh(self) -> None:
        one = self.character
        self._well.show_character(one)
        self._remove.setVisible(bool(one.portrait))
        self._draw.setVisible(not one.portrait)
        self._npc.show_choice(one.npc)
        self._played_by.setVisible(not (one.simple and one.npc))
        self._hidden.setVisible(self.context.behind_screen.on and one.npc and not one.extra)
        self._hidden.setChecked(one.hidden)
