"""A character's card, as large as there is room for, in the light of their Heart."""

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QPen, QPixmap, QPixmapCache
from PySide6.QtWidgets import QLabel, QSizePolicy

from mvm_desktop.decks.deck import ASPECT
from mvm_desktop.model.character import MAX_HEART, Character
from mvm_desktop.model.look import Look
from mvm_desktop.portraits.choosing import relit
from mvm_desktop.portraits.service import shared_service
from mvm_desktop.ui import motion, theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.character_card import character_card, framed
from mvm_desktop.ui.widgets.heart_track import heart_colour

# The room around the card for its glow, before scaling.
HALO = 14


def _halo(heart: int, card: QSizeF, ratio: float) -> QPixmap:
    """It burns brighter towards either Finale."""
    width = theme.scaled(HALO)
    key = f"halo {heart} {card.height()} {width} {ratio} {theme.colours().neon}"
    if not QPixmapCache.find(key, pixmap := QPixmap()):
        pixmap = QPixmap((card + QSizeF(2, 2) * width).toSize() * ratio)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        inner, strength = (
            QRectF(QPointF(width, width), card),
            0.55 + 0.9 * abs(heart / MAX_HEART - 0.5),
        )
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for ring in range(HALO // 2):
                out, alpha = (2 * ring + 1) * width / HALO, strength * (1 - 2 * ring / HALO) ** 2.5
                painter.setPen(QPen(heart_colour(heart, alpha), 2 * width / HALO))
                corner = out + card.width() / 30
                painter.drawRoundedRect(inner.adjusted(-out, -out, out, out), corner, corner)
        QPixmapCache.insert(key, pixmap)
    return pixmap


class LitCard(QLabel):
    """The glow follows Heart at once. A drawn picture follows when it has been redrawn."""

    def __init__(self, context: Context, character: Character, least: int = 160) -> None:
        super().__init__()
        self._context, self._character, self._least = context, character, least
        self._shown, self._fading = QPixmap(), QPixmap()
        self._key = ""
        self._asked: Look | None = None
        self._glow_from, self._glowed, self._faded = 0, 1.0, 1.0
        self._glow, self._fade = motion.Motion(self, self._glowing), motion.Motion(self, self._turn)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        shared_service().card_ready.connect(self._arrived)
        self.show_character(character)

    @property
    def _heart(self) -> int:
        return self._character.heart.heart if self._character.heart else MAX_HEART // 2

    def show_character(self, character: Character) -> None:
        was, self._character = self._heart, character
        self.setAccessibleName(f"{character.name}’s card")
        if was != self._heart:
            self._glow_from = was
            self._glow.run(self._context.duration(motion.FLIGHT))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return theme.scaled_size(self._least * ASPECT, self._least)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def card(self) -> QRectF:
        halo = 2 * theme.scaled(HALO)
        # In steps, so that resizing the window does not redraw it at every size.
        height = max(8, int(min(self.height() - halo, (self.width() - halo) / ASPECT)) // 8 * 8)
        width = round(height * ASPECT)
        return QRectF((self.width() - width) // 2, (self.height() - height) // 2, width, height)

    def _glowing(self, progress: float) -> None:
        self._glowed = progress
        self.update()

    def _turn(self, progress: float) -> None:
        self._faded = progress
        self.update()

    def _wanted_key(self) -> str:
        who, ratio = self._character, self.devicePixelRatioF()
        words = who.name[:400], who.byline[:400]
        face = who.face and self._context.pictures.deck.preview(who.face)
        return repr((relit(who), who.portrait, face, words, self.card().height(), ratio))

    def _arrived(self, look: Look, picture: QImage) -> None:
        if self._asked is None:
            return
        height, ratio = round(self.card().height()), self.devicePixelRatioF()
        if look == relit(self._character) and picture.height() == round(height * ratio):
            pixmap = framed(picture, self._character, height, ratio)
            QPixmapCache.insert(self._wanted_key(), pixmap)
            self._change_to(pixmap)
        # Another card's request may have replaced this one's, so painting asks again.
        self._asked = None
        self.update()

    def _change_to(self, pixmap: QPixmap) -> None:
        self._key, self._fading, self._shown = self._wanted_key(), self._shown, pixmap
        same_size = self._fading.size() == pixmap.size()
        self._fade.run(self._context.duration(motion.FLIGHT) if same_size else 0)

    def _fetch(self) -> None:
        if (key := self._wanted_key()) == self._key:
            return
        height, ratio = round(self.card().height()), self.devicePixelRatioF()
        look, stored = relit(self._character), (self._context, self._character, height, ratio)
        if look is None:
            self._change_to(character_card(*stored))
        elif QPixmapCache.find(key, pixmap := QPixmap()):
            self._change_to(pixmap)
        else:
            if abs(self._shown.height() / ratio - height) >= 8:
                self._key, self._shown = "", character_card(*stored)
            if self._asked != look:
                self._asked = look
                shared_service().ask_card(look, round(height * ratio))

    def paintEvent(self, event: QPaintEvent) -> None:
        self._fetch()
        card, ratio = self.card(), self.devicePixelRatioF()
        corner = card.topLeft() - QPointF(1, 1) * theme.scaled(HALO)
        with QPainter(self) as painter:
            if self._glowed < 1:
                # The old light fades over the new, so it flares as Heart moves.
                painter.setOpacity(1 - self._glowed)
                painter.drawPixmap(corner, _halo(self._glow_from, card.size(), ratio))
                painter.setOpacity(1)
            painter.drawPixmap(corner, _halo(self._heart, card.size(), ratio))
            at = card.center() - QPointF(self._shown.width(), self._shown.height()) / (2 * ratio)
            if self._faded < 1:
                painter.drawPixmap(at, self._fading)
                painter.setOpacity(self._faded)
            painter.drawPixmap(at, self._shown)
