"""Heads. Each is drawn 100 units tall around the origin, facing right."""

from .face import Beard, Eyes, Face, Hair, Hat, Mood, View
from .hair import draw_back_hair
from .head import draw_head
from .skull import SKULL, outline, wrap

__all__ = [
    "SKULL",
    "Beard",
    "Eyes",
    "Face",
    "Hair",
    "Hat",
    "Mood",
    "View",
    "draw_back_hair",
    "draw_head",
    "outline",
    "wrap",
]
