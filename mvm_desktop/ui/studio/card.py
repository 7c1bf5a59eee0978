"""A character's card, as large as its room, redrawn as their look changes."""

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QHideEvent, QImage, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from mvm_desktop.decks.deck import ASPECT
from mvm_desktop.model.character import Character
from mvm_desktop.model.look import Look
from mvm_desktop.portraits.catalogue import GROUPS
from mvm_desktop.portraits.choosing import drawable
from mvm_desktop.portraits.geometry import CARD_HEIGHT, PICTURE
from mvm_desktop.portraits.service import shared_service
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.studio.words import worn
from mvm_desktop.ui.widgets.character_card import character_card, framed


class LiveCard(QLabel):
    """The last picture stays until the next one arrives."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._service = context, shared_service()
        self._character = Character("")
        self._look: Look | None = None
        self._asked: tuple[Look, int] | None = None
        self._picture, self._card = QImage(), QPixmap()
        # The look whose picture is on show.
        self.shown: Look | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._service.card_ready.connect(self._arrived)
        self._service.failed.connect(self._failed)

    def show_character(self, character: Character, look: Look | None) -> None:
        """With no look, it shows the picture that they have."""
        old, self._character = self._character, character
        self._look = look and drawable(look)
        if (old.name, old.byline) != (character.name, character.byline):
            self._card = QPixmap()
        self.setAccessibleName(f"The card of {character.name[:200] or 'someone with no name yet'}")
        parts = (f"{each.name}: {worn(each, look)}" for each in GROUPS.values() if look)
        self.setAccessibleDescription(". ".join(parts))
        self._ask()
        if not look or self._card.isNull():
            self.update()

    @property
    def up_to_date(self) -> bool:
        return self._look in (None, self.shown)

    def _height(self) -> int:
        return max(12, int(min(self.height() - 2, (self.width() - 2) / ASPECT)))

    def _ask(self) -> None:
        if not (self._look and self.isVisible()):
            return
        pixels = self._height() * self.devicePixelRatioF()
        wanted = self._look, round(pixels * PICTURE.height / CARD_HEIGHT)
        if wanted != self._asked:
            self._asked = wanted
            self._service.hold(self)
            self._service.ask_card(*wanted)

    def _arrived(self, look: Look, picture: QImage) -> None:
        if self._asked:
            self.shown, self._picture, self._card = look, picture, QPixmap()
            self.update()

    def _failed(self, why: str) -> None:
        if self._asked:
            self._context.navigation.notice(why)

    def minimumSizeHint(self) -> QSize:
        return QSize(70, 120)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._card = QPixmap()

    def hideEvent(self, event: QHideEvent) -> None:
        self._asked = None
        self._service.release(self)
        if not event.spontaneous():
            # It may come back as someone else.
            self.shown, self._picture, self._card = None, QImage(), QPixmap()

    def paintEvent(self, event: QPaintEvent) -> None:
        # Its size and its screen's sharpness are only now certain.
        self._ask()
        height, ratio = self._height(), self.devicePixelRatioF()
        if self._look and self._card.isNull():
            self._card = framed(self._picture, self._character, height, ratio)
        card = self._card
        if not self._look:
            card = character_card(self._context, self._character, height, ratio)
        spare = self.size() * ratio - card.size()
        with QPainter(self) as painter:
            painter.drawPixmap(QPointF(spare.width() // 2, spare.height() // 2) / ratio, card)
