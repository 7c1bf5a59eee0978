"""A player's picture in the shape of our cards, neither stretched nor cropped."""

from io import BytesIO

from PIL import Image, ImageOps, ImageStat
from PySide6.QtCore import QBuffer, QByteArray, Qt
from PySide6.QtGui import QImage, QImageReader

from mvm_desktop.decks.pictures import card_size
from mvm_desktop.decks.source import Source
from mvm_desktop.model.errors import Refused
from mvm_desktop.storage.pixels import flattened, resampling
from mvm_desktop.storage.portrait import MAX_PICTURE_BYTES, upright


def _drawn(data: bytes, name: str, height: int) -> Image.Image:
    buffer = QBuffer()
    buffer.setData(QByteArray(data))
    reader = QImageReader(buffer, QByteArray(b"svg"))
    reader.setScaledSize(
        reader.size().scaled(card_size(height), Qt.AspectRatioMode.KeepAspectRatio)
    )
    image = reader.read().convertToFormat(QImage.Format.Format_RGBA8888)
    if image.isNull():
        raise Refused(f"{name} is not an SVG picture that can be drawn.")
    drawing = Image.frombytes("RGBA", (image.width(), image.height()), bytes(image.constBits()))
    return flattened(drawing)


def fitted(source: Source, name: str, height: int) -> Image.Image:
    """Any room that is left over takes the colour of the picture's edge."""
    data = source.read(name, MAX_PICTURE_BYTES)
    picture = _drawn(data, name, height) if name.lower().endswith(".svg") else upright(data, name)
    size = card_size(height)
    scale = min(size.width() / picture.width, height / picture.height)
    across, down = (max(1, round(side * scale)) for side in picture.size)
    picture = picture.resize((across, down), resampling(picture, scale))
    edge = picture.crop((0, 0, across, 1) if down < height else (0, 0, 1, down))
    card = Image.new("RGB", (size.width(), height), tuple(ImageStat.Stat(edge).median))
    card.paste(picture, ((size.width() - across) // 2, (height - down) // 2))
    return card


def jpeg(picture: Image.Image, height: int) -> bytes:
    size = card_size(height)
    picture = ImageOps.fit(picture, (size.width(), height), Image.Resampling.LANCZOS)
    picture.save(output := BytesIO(), "JPEG", quality=90, subsampling=0)
    return output.getvalue()
