"""A character's card around any picture. It needs only Qt."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QTransform,
)

from mvm_desktop.portraits.bust import is_drawn
from mvm_desktop.portraits.geometry import CARD_HEIGHT, CARD_WIDTH, PICTURE

INK, NIGHT, GOLD, PALE = map(QColor, ("#0d1226", "#16204a", "#d9a441", "#f3d98b"))
_WINDOW = QRectF(*PICTURE)
# Where a square picture goes. It is shown whole, since filling the window would cut off its sides.
_SQUARE = QRectF(28, 230, 644, 644)
_NAME, _BYLINE = QRectF(50, 1078, 600, 70), QRectF(80, 1142, 540, 40)
# The height of a card that has every pixel of a finished picture.
SHARPEST = 1800
# How far letters are narrowed before they are made smaller.
NARROWEST = 0.78


def _scale(height: int) -> QTransform:
    """From the frame's own units to the pixels of a card of that height."""
    width = round(height * CARD_WIDTH / CARD_HEIGHT)
    return QTransform.fromScale(width / CARD_WIDTH, height / CARD_HEIGHT)


def shown_size(picture: QSize, height: int) -> QSize:
    """The pixels that a picture of that size takes on a card of that height."""
    return _scale(height).mapRect(_WINDOW if is_drawn(picture) else _SQUARE).size().toSize()


def card_image(picture: QImage, name: str, byline: str, typeface: str, height: int) -> QImage:
    """With a null picture their initial stands in."""
    scale = _scale(height)
    card = QImage(round(scale.m11() * CARD_WIDTH), height, QImage.Format.Format_RGB32)
    card.fill(INK)
    with QPainter(card) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setTransform(scale)
        if is_drawn(picture.size()):
            _paint_picture(painter, _WINDOW, picture)
        elif picture.isNull():
            _paint_mount(painter, covered=False)
            _paint_words(painter, _SQUARE, name.strip()[:1].upper(), typeface, 400, GOLD)
        else:
            _paint_mount(painter, covered=not picture.hasAlphaChannel())
            _paint_picture(painter, _SQUARE, picture)
            painter.setPen(QPen(GOLD, 4))
            painter.drawRect(_SQUARE)
        _paint_border(painter)
        _paint_words(painter, _NAME, name, typeface, 66, PALE)
        _paint_words(painter, _BYLINE, byline, typeface, 32, GOLD)
    return card


def _paint_picture(painter: QPainter, place: QRectF, picture: QImage) -> None:
    """On whole pixels, since a painter blurs a picture that falls between them."""
    pixels = painter.transform().mapRect(place)
    fitted = picture.scaled(pixels.size().toSize(), mode=Qt.TransformationMode.SmoothTransformation)
    painter.setWorldMatrixEnabled(False)
    painter.drawImage(pixels.topLeft().toPoint(), fitted)
    painter.setWorldMatrixEnabled(True)


def _paint_mount(painter: QPainter, covered: bool) -> None:
    """A sunburst, less whatever of it is to be `covered` by a square picture."""
    painter.save()
    painter.setClipRect(_WINDOW, Qt.ClipOperation.IntersectClip)
    painter.fillRect(_WINDOW, NIGHT)
    painter.translate(_SQUARE.center())
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(NIGHT.lighter(150))
    start = 315 if covered else 0
    edges = ((-1, start), (-1, 700), (1, 700), (1, start))
    ray = QPolygonF([QPointF(side * far * 30 / 700, -far) for side, far in edges])
    for degrees in range(0, 360, 10):
        if not (covered and 45 < degrees % 180 < 135):
            painter.drawPolygon(ray)
        painter.rotate(10)
    painter.restore()


def stepped(place: QRectF, step: float) -> QPolygonF:
    """The outline of a card's window, with two steps cut from each corner."""
    corner = [(0, 2 * step), (step, 2 * step), (step, step), (2 * step, step), (2 * step, 0)]
    top = [*corner, *((place.width() - x, y) for x, y in reversed(corner))]
    outline = [*top, *((x, place.height() - y) for x, y in reversed(top))]
    return QPolygonF([QPointF(x, y) for x, y in outline]).translated(place.topLeft())


def _paint_border(painter: QPainter) -> None:
    window = stepped(_WINDOW, 12)
    border = QPainterPath()
    border.addRect(0, 0, CARD_WIDTH, CARD_HEIGHT)
    border.addPolygon(window)
    painter.fillPath(border, INK)
    painter.setPen(QPen(GOLD, 4))
    painter.drawPolygon(window)
    painter.setPen(QPen(GOLD, 1.6))
    painter.drawRect(14, 14, CARD_WIDTH - 28, CARD_HEIGHT - 28)
    for edge, inward in ((28, 1), (CARD_WIDTH - 28, -1)):
        for inset, rise, run in ((0, 82, 42), (8, 14, 14)):
            x, y = edge + inset * inward, 1172 - inset
            painter.drawPolyline(
                [QPointF(x, y - rise), QPointF(x, y), QPointF(x + run * inward, y)]
            )


def _paint_words(
    painter: QPainter, place: QRectF, words: str, typeface: str, size: int, colour: QColor
) -> None:
    """On one line: narrowed to fit, then shrunk as far as half size, and then cut short."""
    words, room = " ".join(words[:400].split()), place.width() / NARROWEST
    font = QFont(typeface)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # By its axis: Qt would thicken the outlines for a bold weight, and small letters would clog.
    font.setVariableAxis(QFont.Tag("wght"), 700)
    font.setPixelSize(size)
    if (width := QFontMetricsF(font).horizontalAdvance(words)) > room:
        font.setPixelSize(max(size // 2, int(size * (room - 4) / width)))
    metrics = QFontMetricsF(font)
    shown = metrics.elidedText(words, Qt.TextElideMode.ElideRight, room)
    painter.save()
    painter.setFont(font)
    painter.setPen(colour)
    painter.translate(place.center())
    painter.scale(place.width() / max(place.width(), metrics.horizontalAdvance(shown)), 1)
    centred = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
    painter.drawText(place.translated(-place.center()), centred, shown)
    painter.restore()
