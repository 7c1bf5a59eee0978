"""The square of a card's picture that stands in for a portrait."""

from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from mvm_desktop.decks.deck import ASPECT
from mvm_desktop.decks.pictures import read_picture

# In shares of the card's width. It keeps clear of the corner index.
LEFT, TOP, SIDE = 0.22, 0.27, 0.64


def read_face(path: Path, pixels: int) -> QImage:
    width = round(pixels / SIDE)
    card = read_picture(path, QSize(width, round(width / ASPECT)))
    return card.copy(round(LEFT * width), round(TOP * width), pixels, pixels)
