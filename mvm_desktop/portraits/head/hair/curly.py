"""Curls and coils."""

from collections.abc import Callable

from mvm_desktop.kit.shapes import (
    circle,
    ellipse,
    path,
    rect,
)
from mvm_desktop.portraits.head.hair.style import (
    CLOSE,
    ROUND,
    SQUARE,
    UPWARDS,
    Style,
    drawn_back,
)
from mvm_desktop.portraits.head.locks import curled


def _afro() -> Style:
    bare = (ROUND.buffer(3) & rect(-70, -70, 37, 70)) | rect(-32, 4, 70, 70)
    return Style((curled(ellipse(-7, -27, 58, 52) - bare, 3.6),), under_hat="curls")


def _puffs() -> Style:
    return Style(
        (curled(circle(28, -56, 17), 3), drawn_back(UPWARDS), curled(circle(-40, -50, 21), 3)),
        under_hat="coils",
    )


def _coils() -> Style:
    return Style((curled(CLOSE - SQUARE.buffer(1.5), 2.2),))


def _curls() -> Style:
    return Style((curled(ellipse(-6, -20, 43, 38) - ROUND.buffer(2), 5.4),))


def _ringlets() -> Style:
    mass = path(
        "M14 -36 C-6 -30 -22 -20 -24 4 L-26 66 Q-56 72 -64 46 C-62 0 -56 -56 -4 -56 "
        "C24 -56 38 -40 39 -18 Q28 -30 14 -36"
    )
    return Style(
        (curled(mass, 5.6),), (curled(path("M0 -30 L38 -24 Q54 20 54 52 Q30 72 -30 56"), 5.6),)
    )


STYLES: dict[str, Callable[[], Style]] = {
    "afro": _afro,
    "puffs": _puffs,
    "coils": _coils,
    "curls": _curls,
    "ringlets": _ringlets,
}
