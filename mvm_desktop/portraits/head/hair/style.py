"""What hairstyles are made of: hairlines, and the locks that many share."""

from dataclasses import dataclass

from mvm_desktop.kit.colours import GOLD
from mvm_desktop.kit.shapes import (
    Shape,
    ellipse,
    lines,
    path,
    spiral,
)
from mvm_desktop.portraits.head.brush import flow
from mvm_desktop.portraits.head.locks import Lock, combed
from mvm_desktop.portraits.head.skull import EAR, SKULL


@dataclass(frozen=True)
class Style:
    front: tuple[Lock, ...] = ()
    # Behind the head and shoulders.
    back: tuple[Lock, ...] = ()
    # The style that it is let down into, to go under a hat.
    under_hat: str = ""


# What each hairline leaves bare.
_BELOW = "L60 -12 L60 70 L-27 70 L-27 10"
SQUARE = (
    path(
        "M-22 10 L-17.5 9 C-18 -2 -16 -8 -12 -13 C-15 -20 -14 -27 -9 -30 "
        f"C2 -33 20 -34 28 -30 Q33 -24 33.5 -12 {_BELOW}"
    )
    | EAR
)
ROUND = (
    path(f"M-22 4 C-19 -2 -17 -8 -15 -14 C-11 -30 4 -34 14 -33 C26 -33 33 -24 33.5 -12 {_BELOW}")
    | EAR
)
PEAK = (
    path(
        "M-22 8 L-18 7 Q-17 -6 -12 -13 C-17 -24 -13 -36 -3 -36 Q8 -35 15 -27 Q20 -35 26 -34 "
        f"Q33 -26 33.5 -12 {_BELOW}"
    )
    | EAR
)
_PARTED = path(f"M-22 4 C-12 -8 4 -14 13 -34 C18 -22 28 -18 33.5 -10 {_BELOW}") | EAR
CLOSE = path(
    "M-4 -54 C20 -54 38 -40 35 -12 L0 20 L-28 25 C-39 16 -46 2 -46 -14 C-46 -39 -28 -54 -4 -54"
)
_BACKWARDS = (
    "M34 -20 C34 -50 0 -60 -28 -48 M8 -30 C-4 -48 -30 -46 -46 -22 M-12 -18 "
    "C-22 -24 -36 -18 -46 -6 M-18 4 C-24 0 -32 8 -34 20"
)
UPWARDS = (
    "M35 -14 Q34 -46 0 -56 M10 -30 Q6 -46 -8 -56 M-16 -8 Q-24 -34 -12 -56 M-30 24 "
    "C-52 0 -46 -44 -16 -54"
)
_FROM_PARTING = (
    "M13 -32 C4 -14 -12 -8 -24 4 M10 -44 C-14 -42 -34 -22 -34 16 M2 -54 C-34 -56 -52 -24 -42 10"
)


def tie(shape: Shape, colour: str = GOLD) -> Lock:
    return Lock(shape, colour=colour)


def shaved(cover: float = 0.35) -> Lock:
    return Lock(SKULL - SQUARE, cover=cover)


def drawn_back(guides: str = _BACKWARDS, hairline: Shape = ROUND) -> Lock:
    return combed(CLOSE - hairline, guides, 15)


def parted() -> Lock:
    far = flow("M13 -32 Q22 -20 35 -12 M6 -53 Q32 -50 37 -20", 5)
    return Lock(CLOSE - _PARTED, lines([flow(_FROM_PARTING, 10), far]))


def knot(x: float, y: float, radius: float) -> Lock:
    return Lock(
        ellipse(x, y, radius, radius * 0.9),
        lines(spiral(x, y, radius, 0.9, a) for a in (0, 120, 240)),
    )


def fall(length: int) -> Lock:
    return combed(
        f"M-44 -20 L30 -28 C42 -10 46 40 50 {length} Q0 {length + 14} -58 {length} "
        "C-54 40 -52 10 -44 -20",
        f"M-46 -10 Q-50 40 -56 {length} M37 -16 Q42 40 48 {length}",
        22,
    )


def fringed(length: int) -> Lock:
    outline = (
        f"M-16 -15 L-17 {length} Q-36 {length + 3} -52 {length - 6} C-52 14 -52 0 -50 -16 "
        "C-47 -42 -28 -56 -3 -56 C24 -56 39 -40 38 -15 Q10 -19 -16 -15"
    )
    return combed(
        outline,
        "M0 -54 C26 -52 36 -36 35 -15 M-3 -54 Q-4 -36 -12 -16 M-5 -54 "
        f"C-22 -40 -21 -10 -21 {length} M-8 -55 C-52 -50 -48 -10 -49 {length - 4}",
        19,
    )
