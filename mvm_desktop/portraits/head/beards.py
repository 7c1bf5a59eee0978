"""Beards, which lie under the mouth, and moustaches, which lie over it."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from mvm_desktop.kit.colours import GOLD
from mvm_desktop.kit.shapes import Shape, ellipse, path, rect
from mvm_desktop.portraits.head.locks import Lock, combed, curled, plaited
from mvm_desktop.portraits.head.skull import SKULL


class Beard(NamedTuple):
    chin: tuple[Lock, ...] = ()
    lip: tuple[Lock, ...] = ()


_LIPS = ellipse(14, 35, 11, 6)
_CHEEKS = "M-22 6 L-17.5 6 C-16 20 -8 26 2 27 Q14 22 27 26 Q33 24 35.5 16"
_TRIM = "M15.5 25.5 C8 23.5 1 27 -1 35 Q6 29.5 15 30 Q23 29 27.5 34 C27 27 22 23.5 15.5 25.5"
_WALRUS = "M15.5 24.5 C4 22 -3 30 -4 40 Q6 32 15 32.5 Q24 32 30 38 C30 28 24 22.5 15.5 24.5"
_HANDLEBAR = (
    "M15.5 26 C8 22 2 30 -4 28 Q-8 26 -7 21 C-14 30 -4 38 15 29.5 C32 36 41 28 36 21 "
    "Q36 27 32 27.5 C26 28 22 22.5 15.5 26"
)
_DROOPING = (
    "M14 26 C4 25 -2 30 -2 42 Q-2 56 -5 68 C4 54 -1 32 14 29 M17 26 C26 25 30 30 30 42 "
    "Q30 54 33 65 C24 54 29 32 17 29"
)


def _moustache(outline: str) -> tuple[Lock, ...]:
    return (combed(outline, "M13 25 Q2 27 -4 36 M15 25 L14 32 M18 25 Q27 26 31 35", 9),)


def _jaw(below: str) -> Shape:
    return path(f"{_CHEEKS} {below}") - _LIPS


def _grown(below: str, length: int, moustache: str = _TRIM) -> Beard:
    guides = (
        f"M-20 12 C-26 44 -6 {length - 16} 8 {length} M34 22 C38 44 28 {length - 16} 20 {length}"
    )
    return Beard((combed(_jaw(below), guides, 12),), _moustache(moustache))


_SHORT = "C37 30 32 44 27 51 C20 58 8 57 0 53 C-14 47 -25 36 -22 6"


def _square() -> Beard:
    rows = curled(path("M-17 26 Q-4 42 14 44 Q28 42 32 32 L31 74 Q12 79 -8 74 Q-8 50 -17 26"), 3)
    return Beard(
        (Lock(_jaw(_SHORT)), rows, Lock(rect(-11, 62, 34, 66, 1.5), colour=GOLD)), _moustache(_TRIM)
    )


def _braided() -> Beard:
    chin, lip = _grown(_SHORT, 58, _WALRUS)
    rings = Lock(rect(-1, 80, 9, 86, 1.5) | rect(17, 78, 27, 84, 1.5), colour=GOLD)
    return Beard((plaited("M3 48 L4 90 M22 48 L22 88", 11), *chin, rings), lip)


def _tuft(outline: str, moustache: str) -> Beard:
    return Beard(
        (combed(outline, "M6 42 Q6 56 14 90 M24 42 Q24 56 16 90", 6),), _moustache(moustache)
    )


_BEARDS: dict[str, Callable[[], Beard]] = {
    "none": Beard,
    "stubble": lambda: Beard((Lock(_jaw(_SHORT) & SKULL, cover=0.24),)),
    "short": lambda: _grown(_SHORT, 58),
    "full": lambda: _grown(
        "C42 34 40 56 28 66 L24 64 L16 73 L10 68 L2 70 C-20 60 -30 38 -22 6", 72, _WALRUS
    ),
    "long": lambda: _grown(
        "C40 40 36 66 26 86 Q20 98 20 112 C0 96 -8 70 -16 52 Q-27 32 -22 6", 104, _WALRUS
    ),
    "forked": lambda: _grown("C38 36 36 60 30 84 Q20 74 15 62 Q10 76 0 86 C-4 60 -28 44 -22 6", 80),
    "square": _square,
    "curly": lambda: Beard(
        (curled(_jaw(_SHORT).buffer(-1.5) | ellipse(11, 53, 19, 9), 2.8),), _moustache(_TRIM)
    ),
    "braided": _braided,
    "goatee": lambda: _tuft(
        "M11 40 L18 40 L17 44 Q22 45 26 42 Q26 56 17 66 Q4 58 2 44 Q8 46 12 44", _TRIM
    ),
    "sage": lambda: _tuft("M8 45 Q15 42 22 45 C24 62 16 76 17 94 C8 76 7 60 8 45", _DROOPING),
    "whiskers": lambda: Beard(
        (
            combed(
                "M-22 6 L-17 6 C-15 18 -8 22 -2 25 Q-2 38 -10 45 C-24 40 -28 24 -22 6 M35 16 "
                "Q40 30 30 41 Q28 28 35 16",
                "M-21 10 Q-26 30 -16 42 M-16 14 Q-4 26 -5 38",
                5,
            ),
        )
    ),
    "moustache": lambda: Beard(lip=_moustache(_WALRUS)),
    "handlebar": lambda: Beard(lip=_moustache(_HANDLEBAR)),
    "pencil": lambda: Beard(
        lip=(Lock(path("M14 26.5 Q7 26.5 3 30 L14 28.2 M17 26.5 Q23 26.5 26 29.6 L17 28.2")),)
    ),
}


@cache
def beard(key: str) -> Beard:
    return _BEARDS[key]()
