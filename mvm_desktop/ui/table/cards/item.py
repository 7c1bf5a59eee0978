"""One card on the table: a stock pixmap item, so that no Python runs to paint it."""

from collections.abc import Callable, Hashable
from functools import partial
from math import cos, pi

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap, QPixmapCache, QTransform
from PySide6.QtWidgets import (
    QGraphicsPathItem,
    QGraphicsPixmapItem,
)

from mvm_desktop.decks.deck import OWN_DECK
from mvm_desktop.decks.pictures import CORNER, MARGIN, CardPictures
from mvm_desktop.model.cards import Card
from mvm_desktop.ui import theme
from mvm_desktop.ui.table.cards.caption import Caption
from mvm_desktop.ui.table.cards.ornaments import Sign, sign_paths
from mvm_desktop.ui.table.cards.pose import Pose
from mvm_desktop.ui.widgets.basics import CENTRE
from mvm_desktop.ui.widgets.pictures import emblem

BADGE_PADDING = 3


class Placed(Struct, frozen=True):
    """Where a card should be. One whose key is already on the table moves there."""

    key: Hashable
    # None for a back. A covered card is never anything but a back.
    card: Card | None
    pose: Pose
    # Where it comes from when it appears, after how many cards, and where it goes when it leaves.
    origin: Pose | None = None
    order: int = 0
    exit: Pose | None = None
    # The target that it may be played to.
    target: int | None = None
    # What a screen reader calls it.
    name: str = ""
    outline: str = ""
    badge: str = ""
    # Others overlap it, so it must be known by its corner.
    fanned: bool = False
    # A picture of its own in place of a card of the deck, by height and pixel ratio.
    picture: Callable[[int, float], QPixmap] | None = None
    # It can be dragged onto another that can.
    movable: bool = False
    dimmed: bool = False
    signs: tuple[Sign, ...] = ()


def outline_of(rect: QRectF) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(rect, rect.height() * CORNER, rect.height() * CORNER)
    return path


def _paint_index(painter: QPainter, card: Card, face: QRectF) -> None:
    """For a player's own deck, whose pictures have none."""
    unit = face.height() / 12
    tab = QRectF(face.left(), face.top(), unit * 1.5, unit * (2.6 if card.suit else 1.4))
    painter.fillPath(outline_of(tab), QColor(theme.DARK.panel))
    mark_at = tab.topLeft() + QPointF(unit * 0.15, unit * 0.1)
    if card.suit:
        font = theme.font("strong")
        font.setPixelSize(round(unit))
        painter.setFont(font)
        painter.setPen(QColor(theme.DARK.gold))
        rank = {1: "A", 11: "P", 12: "Kn", 13: "Q", 14: "K"}.get(card.rank, str(card.rank))
        top = QRectF(tab.left(), tab.top(), tab.width(), unit * 1.3)
        painter.drawText(top, CENTRE, rank)
        mark_at.setY(top.bottom())
    # A Major has a sign, as its number counts for nothing.
    group, name = ("suits", str(card.suit)) if card.suit else ("majors", str(card.rank))
    painter.drawPixmap(mark_at.toPoint(), emblem(group, name, round(unit * 1.2), 1))


def _shadow(card: QRectF, drop: int, ratio: float) -> QPixmap:
    """It is the same for every card of a size, and dearer to draw than the card."""
    line = theme.colours().line
    if not QPixmapCache.find(key := f"shadow {card.height()} {ratio} {line}", pixmap := QPixmap()):
        pixmap = QPixmap(card.size().toSize() + QSize(2, 2) * (drop + MARGIN))
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(outline_of(card.translated(drop * 0.6, drop)), QColor(4, 6, 18, 90))
            # A hairline parts a dark card from the next, and from the felt.
            painter.fillPath(outline_of(card.adjusted(-ratio, -ratio, ratio, ratio)), QColor(line))
        QPixmapCache.insert(key, pixmap)
    return pixmap


def _shadowed(picture: QPixmap, index: Card | None, dimmed: bool) -> QPixmap:
    """The card in the middle of a pixmap that also holds its shadow, so that it is one blit."""
    ratio, drop = picture.devicePixelRatio(), picture.height() // 55 + 1
    card = QRectF(picture.rect().adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN).translated(drop, drop))
    pixmap = _shadow(card, drop, ratio).copy()
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.drawPixmap(picture.rect().translated(drop, drop), picture)
        if index:
            _paint_index(painter, index, card)
        if dimmed:
            veil = QColor(theme.colours().window)
            veil.setAlpha(130)
            painter.fillPath(outline_of(card), veil)
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


def _tilted(upright: QPixmap, angle: float) -> QPixmap:
    """Turned about the pixel that an item takes as its middle."""
    ratio, middle = upright.devicePixelRatio(), QPointF(upright.width() // 2, upright.height() // 2)
    size = QTransform().rotate(angle).mapRect(upright.rect()).size() + QSize(4, 4)
    pixmap = QPixmap(size)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.translate(size.width() // 2, size.height() // 2)
        painter.rotate(angle)
        painter.translate(-middle)
        painter.drawPixmap(upright.rect(), upright)
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


class CardItem(QGraphicsPixmapItem):
    def __init__(self, pictures: CardPictures, placed: Placed, ratio: float) -> None:
        super().__init__()
        self._pictures, self._ratio = pictures, ratio
        self.placed, self.face = placed, placed.card
        self.pose = self._from = self._to = placed.origin or placed.pose
        self._start = self._length = 0
        self._turning = False
        # Its place in the pile when it is not lifted.
        self.depth = 0
        self.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        # What is drawn over the picture, and tilts with it.
        self._over = QGraphicsPathItem(self)
        self._outline = QGraphicsPathItem(self._over)
        self._outline.setCacheMode(self.CacheMode.DeviceCoordinateCache)
        self._behind, self._signs = QGraphicsPathItem(self), QGraphicsPathItem(self._over)
        self._behind.setFlag(self.GraphicsItemFlag.ItemStacksBehindParent)
        self._behind.setPen(Qt.PenStyle.NoPen)
        self._behind.setBrush(QColor(theme.DARK.fill))
        self._behind.setOpacity(0.6)
        self._signs.setBrush(QColor(theme.DARK.gold))
        self._signs.setPen(QPen(QColor(theme.DARK.panel), theme.scaled(2)))
        self._upright = QPixmap()
        self._tilt = 0.0
        self._badge: Caption | None = None
        self._picture: object = None

    def redraw(self, ratio: float | None = None) -> None:
        self._ratio = ratio or self._ratio
        draw = self.placed.picture or partial(self._pictures.pixmap, self.face)
        picture = draw(round(self.placed.pose.height), self._ratio)
        if (wanted := (picture.cacheKey(), self.placed.dimmed)) == self._picture:
            return
        self._picture = wanted
        deck = self._pictures.deck
        bare = (
            self.face
            if self.placed.fanned and deck.folder != OWN_DECK and deck.has(self.face)
            else None
        )
        self._upright = _shadowed(picture, bare, self.placed.dimmed)
        self._show(self._tilt)

    def _show(self, tilt: float) -> None:
        """Tilting is the dear part of painting, so a resting card holds a tilted picture."""
        self._tilt, pixmap = tilt, _tilted(self._upright, tilt) if tilt else self._upright
        self._over.setRotation(tilt)
        self.setPixmap(pixmap)
        # Whole device pixels, or an upright card would be resampled and blur.
        self.setOffset(-(pixmap.width() // 2) / self._ratio, -(pixmap.height() // 2) / self._ratio)

    def dress(self, placed: Placed, ratio: float, flip: bool) -> None:
        """Take a new description. A back turns over during the next move if `flip` is set."""
        self._turning = flip and placed.card is not None and self.face is None
        self.placed = placed
        if not self._turning:
            self.face = placed.card
        self.redraw(ratio)
        rect = Pose(0, 0, placed.pose.height).rect
        self._outline.setPath(outline_of(rect))
        for item, path in zip(
            (self._behind, self._signs), sign_paths(placed.signs, rect), strict=True
        ):
            item.setPath(path)
        self.light(False)
        self._set_badge(placed.badge, rect)

    def _set_badge(self, text: str, card: QRectF) -> None:
        if text or self._badge:
            self._badge = self._badge or Caption("small", BADGE_PADDING, self._over)
            self._badge.say(text)
            size = self._badge.boundingRect()
            self._badge.setPos(card.left() + size.width() / 2 + 2, card.top() + card.height() * 0.3)

    def light(self, current: bool) -> None:
        colour, colours = self.placed.outline, theme.colours()
        if current:
            colour = colours.text if colour == colours.gold else colours.gold
        self._outline.setVisible(bool(colour))
        if colour:
            self._outline.setPen(QPen(QColor(colour), theme.scaled(4)))

    def head_for(self, pose: Pose, now: int, length: int, delay: int = 0) -> None:
        self._from, self._to, self._start, self._length = self.pose, pose, now + delay, length
        self.advance_to(now + (0 if length else delay))

    @property
    def goal(self) -> Pose:
        return self._to

    @property
    def turning(self) -> bool:
        return self._turning

    def advance_to(self, now: int) -> bool:
        """Show the card as it is at that time, and say whether it is still moving."""
        time = min(max((now - self._start) / self._length, 0), 1) if self._length else 1
        pose = self.pose = (
            self._from.toward(self._to, 1 - (1 - time) ** 3) if time < 1 else self._to
        )
        width = 1.0
        if self._turning:
            width, self._turning = max(abs(cos(pi * time)), 0.02), time < 1
            if time >= 0.5 and self.face is not self.placed.card:
                self.face = self.placed.card
                self.redraw()
        size = pose.height / self.placed.pose.height
        if (tilt := pose.angle if time >= 1 else 0) != self._tilt:
            self._show(tilt)
        self.setTransform(QTransform().rotate(pose.angle - tilt).scale(size * width, size))
        ratio = self._ratio
        self.setPos(QPointF(round(pose.x * ratio), round(pose.y * ratio)) / ratio)
        return time < 1
