"""Finding the head and shoulders in a stored picture."""

from PySide6.QtCore import QRectF, QSize

from mvm_desktop.portraits.geometry import BUST, PICTURE


def is_drawn(size: QSize) -> bool:
    """Whether a stored picture is a look's. Any other is square."""
    return size.height() > size.width()


def bust_square(size: QSize) -> QRectF:
    """The head and shoulders in a stored picture of this size."""
    if not is_drawn(size):
        return QRectF(0, 0, size.width(), size.height())
    scale = size.height() / PICTURE.height
    left, top, side = BUST.left - PICTURE.left, BUST.top - PICTURE.top, BUST.width
    return QRectF(left * scale, top * scale, side * scale, side * scale)
