"""The one head that every part is drawn on, and how a face's shape and age then bend it.

The head is 100 tall about the origin, and turned a little to the right. Only the cheeks and jaw
bend. So hair and hats fit every face, and a beard or mask follows the jaw without knowing of it.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

import numpy as np
import shapely

from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.shapes import Array, path
from mvm_desktop.model.look import Look
from mvm_desktop.portraits.geometry import BUST, HEAD_SCALE, HEAD_X, HEAD_Y

SKULL = path(
    "M-4 -50 C18 -50 32 -37 33.5 -18 C35 -10 34.5 -5 33.3 0 C33.5 5 36 9 35 16 "
    "C34 26 30 36 25.5 45 C22 51.5 12 52 5 49.5 C-6 46 -16 39 -21 31 L-27 20 "
    "C-36 14 -42 2 -42 -14 C-42 -36 -26 -50 -4 -50"
)
EAR = path("M-22 3 C-24 -4 -33 -4 -33 4 C-33 10 -30 13 -28 18 C-26 22 -21 20 -21 15")

# Near jaw's angle, near jaw, near chin, far chin, far jaw, far cheek, mouth, nose.
_LANDMARKS = ((-21, 31), (-8, 44), (6, 50), (23, 48), (30, 35), (35, 15), (14, 33), (16, 20))
# The eyes, ear and brow, which stay put.
_ANCHORS = ((-2, 1), (25, 1), (-27, 12), (-27, -4), (33, -14), (10, -16), (-12, -16))
_REACH = 15
# How far each landmark moves.
FACES = {
    "oval": ((0, 0), (0, 0), (0, 0), (0, 0), (0, 0), (0, 0), (0, 0), (0, 0)),
    "fine": ((2, -2), (2, -2), (2, -1), (-1.5, -1), (-1.5, -1), (-1, 0), (0, -1), (0, -0.5)),
    "square": ((-2.5, 5), (-1, 3), (-1, 2), (3, 2.5), (2, 2), (0, 0), (0, 0.5), (0, 0)),
    "round": (
        (-2.5, 1),
        (-2, 0.5),
        (0, -1),
        (0.5, -2),
        (2.5, -1),
        (2.5, 1),
        (0.5, -1.5),
        (0, -1.5),
    ),
    "long": ((0.5, 3), (1.5, 4), (1, 6), (-1, 6), (-0.5, 4), (-1, 1), (0, 3.5), (0, 2.5)),
    "heart": (
        (0.5, -3),
        (1.5, -3.5),
        (3, -2.5),
        (-2, -2.5),
        (0, -2.5),
        (1.5, -1),
        (0, -2.5),
        (0, -2),
    ),
    "gaunt": ((0, 2), (2, 1), (2, 3.5), (-0.5, 3.5), (-2, 1), (1.5, -2), (-0.5, 1.5), (0, 1)),
    "heavy": ((-4.5, 5), (-4, 6), (-1, 6), (2, 4.5), (4, 4), (3, 2), (0.5, 1), (0, 0)),
    "lantern": ((-1.5, 4), (0.5, 4), (0.5, 7), (4, 6.5), (1.5, 3), (0, 0), (0.5, 1.5), (0, 0.5)),
}
_AGES = {
    "young": ((1, -2), (0.5, -2.5), (1, -3), (-1, -3.5), (-0.3, -2.5), (0, 0), (0, -2.5), (0, -2)),
    "old": ((0.5, 0.5), (0, 1), (0.5, 0.5), (-0.5, 0.5), (-0.5, 1), (0, -1), (0, 1), (0, 1)),
}
# The fields that `on_face` reads.
SHAPE = ("face", "age")

# On the card: the top of the skull, and of the tallest hat.
_CROWN, _HIGHEST = HEAD_Y - 50 * HEAD_SCALE, BUST.top + 5
_ORIGIN = np.array((HEAD_X, HEAD_Y))
_PINS = np.array((*_LANDMARKS, *_ANCHORS), float)


def _nearness(points: Array) -> Array:
    squared = ((points[:, None] - _PINS) ** 2).sum(axis=2)
    return np.asarray((1 + squared / (4 * _REACH**2)) ** -3)


@contextmanager
def on_head(c: Canvas) -> Iterator[None]:
    with c.at(HEAD_X, HEAD_Y, HEAD_SCALE):
        yield


@contextmanager
def on_face(c: Canvas, look: Look) -> Iterator[None]:
    """Draws on the oval face, then bends what was drawn to this one."""
    start = len(c.marks)
    with on_head(c):
        yield
    moves = np.zeros_like(_PINS)
    moves[: len(_LANDMARKS)] = np.add(FACES[look.face], _AGES.get(look.age, 0))
    pulls = np.linalg.solve(_nearness(_PINS), moves) * HEAD_SCALE

    def bent(points: Array) -> Array:
        local = (points - _ORIGIN) / HEAD_SCALE
        below_brow = np.clip((local[:, 1:] + 14) / 14, 0, 1)
        return np.asarray(points + _nearness(local) @ pulls * below_brow)

    _bend(c, start, bent)


@contextmanager
def in_bust(c: Canvas) -> Iterator[None]:
    """Draws on the head, then shortens whatever stands too far above it for a bust to show."""
    start = len(c.marks)
    with on_head(c):
        yield
    top = min((mark.shape.bounds[1] for mark in c.marks[start:]), default=_HIGHEST)

    def shortened(points: Array) -> Array:
        x, y = points.T
        return np.column_stack([x, y + np.interp(y, (top, _CROWN), (_HIGHEST - top, 0))])

    if top < _HIGHEST:
        _bend(c, start, shortened)


def _bend(c: Canvas, start: int, bent: Callable[[Array], Array]) -> None:
    marks = c.marks[start:]
    shapes = shapely.transform(shapely.segmentize([mark.shape for mark in marks], 8), bent)
    c.marks[start:] = [replace(mark, shape=new) for mark, new in zip(marks, shapes, strict=True)]
