"""Pictures of the SVGs, made by the renderer that the app uses."""

import math
from collections.abc import Sequence

from PIL import Image
from PySide6.QtCore import QByteArray
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from mvm_desktop.kit.colours import INK


def render(svg: str, height: int) -> Image.Image:
    renderer = QSvgRenderer(QByteArray(svg.encode()))
    size = renderer.defaultSize()
    width = round(height * size.width() / size.height())
    # Drawing large and shrinking keeps hairlines even.
    factor = 3 if height < 800 else 1
    image = QImage(width * factor, height * factor, QImage.Format.Format_RGBA8888)
    image.fill(0)
    painter = QPainter(image)
    renderer.render(painter)
    painter.end()
    picture = Image.frombytes("RGBA", (image.width(), image.height()), bytes(image.constBits()))
    return picture.resize((width, height), Image.Resampling.LANCZOS)


def sheet(svgs: Sequence[str], height: int, columns: int) -> Image.Image:
    """A contact sheet."""
    pictures = [render(svg, height) for svg in svgs]
    gap = max(4, height // 50)
    across, down = pictures[0].width + gap, height + gap
    columns = min(columns, len(pictures))
    size = columns * across + gap, math.ceil(len(pictures) / columns) * down + gap
    page = Image.new("RGB", size, INK)
    for i, picture in enumerate(pictures):
        page.paste(picture, (gap + i % columns * across, gap + i // columns * down))
    return page
