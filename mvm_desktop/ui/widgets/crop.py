"""Choosing the square of a picture that becomes a portrait."""

from collections.abc import Callable

from PIL import Image
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPixmap,
    QWheelEvent,
)
from PySide6.QtWidgets import QLabel, QSlider, QWidget

from mvm_desktop.storage import portrait
from mvm_desktop.storage.pixels import stays_crisp
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import Button, Label, named, repeating, row
from mvm_desktop.ui.widgets.dialogs import Dialog

HELP = "Drag the square, or move it with the arrow keys. The wheel, + and − zoom."
# In per cent.
ZOOMS, ZOOM_STEP = (100, 600), 20


class Cropper(QLabel):
    zoom_asked = Signal(int)

    def __init__(self, picture: Image.Image) -> None:
        super().__init__()
        self.setAccessibleName("The part to keep")
        self.setAccessibleDescription(HELP)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.SizeAllCursor)
        self.setMinimumSize(theme.scaled_size(560, 400))
        self._drag = QPointF()
        self._zoom = 1.0
        self._use(picture)

    def _use(self, picture: Image.Image) -> None:
        self.source = picture
        width, height = picture.size
        data = picture.tobytes()
        image = QImage(data, width, height, 3 * width, QImage.Format.Format_RGB888)
        self._full, self._fitted = QPixmap.fromImage(image), QPixmap()
        # Faces are more often above the middle.
        self._place(QPointF(width / 2, height * 0.42))

    def turn(self) -> None:
        self._use(self.source.transpose(Image.Transpose.ROTATE_270))

    def zoom(self, per_cent: int) -> None:
        self._zoom = per_cent / 100
        self._place(self.square.center())

    def _place(self, centre: QPointF) -> None:
        width, height = self.source.size
        side = min(width, height) / self._zoom
        left = max(0, min(centre.x() - side / 2, width - side))
        self.square = QRectF(left, max(0, min(centre.y() - side / 2, height - side)), side, side)
        self.update()

    def _view(self) -> tuple[QPointF, float]:
        """Where the picture's corner is shown, and at what scale."""
        width, height = self.source.size
        scale = min((self.width() - 4) / width, (self.height() - 4) / height)
        return QPointF(self.width() - width * scale, self.height() - height * scale) / 2, scale

    def _in_picture(self, event: QMouseEvent) -> QPointF:
        corner, scale = self._view()
        return (event.position() - corner) / scale

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = self._in_picture(event)
        self._drag = point - self.square.center() if self.square.contains(point) else QPointF()
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._place(self._in_picture(event) - self._drag)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_asked.emit(round(ZOOM_STEP * event.angleDelta().y() / 120))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        ways: dict[int, tuple[int, int]] = {
            Qt.Key.Key_Left: (-1, 0),
            Qt.Key.Key_Right: (1, 0),
            Qt.Key.Key_Up: (0, -1),
            Qt.Key.Key_Down: (0, 1),
        }
        if way := ways.get(event.key()):
            self._place(self.square.center() + QPointF(*way) * self.square.width() / 12)
        elif event.text() in ("+", "=", "-"):
            self.zoom_asked.emit(-ZOOM_STEP if event.text() == "-" else ZOOM_STEP)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        (corner, scale), colours = self._view(), theme.colours()
        whole = QRectF(corner, QSizeF(*self.source.size) * scale)
        kept = QRectF(corner + self.square.topLeft() * scale, self.square.size() * scale)
        if self._fitted.size() != (size := (whole.size() * self.devicePixelRatioF()).toSize()):
            modes = Qt.TransformationMode
            crisp = stays_crisp(self.source, scale)
            mode = modes.FastTransformation if crisp else modes.SmoothTransformation
            self._fitted = self._full.scaled(size, Qt.AspectRatioMode.IgnoreAspectRatio, mode)
        rest = QPainterPath()
        rest.addRect(whole)
        rest.addRect(kept)
        with QPainter(self) as painter:
            painter.drawPixmap(whole.toRect(), self._fitted)
            painter.fillPath(rest, QColor(0, 0, 0, 150))
            painter.setPen(QPen(QColor(colours.fill), 4 if self.hasFocus() else 2))
            painter.drawRect(kept)


def crop(
    context: Context, parent: QWidget, picture: Image.Image, then: Callable[[str], object]
) -> None:
    """`then` gets the key of the stored portrait."""
    cropper = Cropper(picture)
    zoom = named(QSlider(Qt.Orientation.Horizontal), "Zoom")
    zoom.setRange(*ZOOMS)
    zoom.setSingleStep(ZOOM_STEP)
    zoom.valueChanged.connect(cropper.zoom)
    cropper.zoom_asked.connect(lambda change: zoom.setValue(zoom.value() + change))

    def keep() -> None:
        square = cropper.square
        jpeg = portrait.cropped(cropper.source, (square.left(), square.top(), square.width()))
        then(context.store.records.keep_portrait(jpeg))

    controls = row(
        Label("Zoom"), zoom, repeating(Button("Turn", cropper.turn, name="Turn the picture"))
    )
    about = Label(HELP, "small", "muted")
    dialog = Dialog(parent, "Crop the portrait", cropper, about, controls, width=620)
    dialog.add_button("Cancel")
    dialog.add_button("Use this", lambda: context.attempt(keep), primary=True)
    dialog.open()
    cropper.setFocus()
