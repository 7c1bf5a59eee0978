"""Hair that is cut short, or partly shaved."""

from collections.abc import Callable

from mvm_desktop.kit.shapes import (
    path,
)
from mvm_desktop.portraits.head.hair.style import (
    PEAK,
    SQUARE,
    Style,
    drawn_back,
    shaved,
)
from mvm_desktop.portraits.head.locks import combed
from mvm_desktop.portraits.head.skull import EAR


def _short() -> Style:
    top = (
        "M-16 -30 C-26 -40 -22 -54 -8 -58 C10 -63 30 -56 38 -42 C42 -34 39 -24 34 -18 "
        "Q33 -26 28 -29 L26 -23 Q21 -30 16 -30 L15 -24 Q2 -33 -16 -30"
    )
    return Style(
        (
            drawn_back(
                "M-14 -44 Q-36 -46 -46 -20 M-12 -26 Q-30 -20 -40 10 M-12 -16 Q-20 -8 -20 10",
                SQUARE,
            ),
            combed(top, "M-16 -32 Q4 -40 16 -26 M-20 -42 C0 -62 30 -56 38 -30", 7),
        )
    )


def _slick() -> Style:
    return Style((drawn_back(hairline=PEAK),))


def _pompadour() -> Style:
    quiff = (
        "M-11 -29 C-24 -32 -36 -34 -44 -28 C-42 -52 -18 -62 4 -68 C26 -75 46 -64 42 -46 "
        "Q39 -34 30 -28 Q12 -34 -11 -29"
    )
    return Style(
        (
            drawn_back(hairline=SQUARE),
            combed(
                quiff,
                "M30 -28 C52 -58 30 -76 -8 -63 M14 -31 C26 -60 -8 -62 -34 -46 M-8 -29 "
                "C-8 -42 -28 -42 -44 -30",
                11,
            ),
        ),
        under_hat="slick",
    )


def _tousled() -> Style:
    mop = path(
        "M-28 26 L-40 24 L-37 17 L-50 12 L-45 4 L-56 -6 L-48 -12 L-57 -28 L-46 -30 "
        "Q-50 -44 -44 -54 L-34 -49 Q-28 -62 -14 -66 L-13 -58 Q2 -66 18 -63 L13 -57 "
        "Q30 -57 42 -44 L35 -42 Q46 -30 43 -14 L37 -20 L34 -6 Q31 -18 25 -25 Q24 -16 18 -10 "
        "Q17 -20 11 -27 Q7 -18 -2 -14 Q1 -22 -1 -27 Q-7 -18 -14 -14 L-18 10 L-23 2"
    )
    return Style(
        (
            combed(
                mop - EAR,
                "M-6 -52 Q32 -54 40 -20 M-6 -50 Q14 -40 17 -14 M-8 -50 Q-6 -30 -19 2 "
                "M-10 -52 Q-48 -44 -44 14",
                16,
            ),
        )
    )


def _flat_top() -> Style:
    block = path("M-44 -20 L-45 -66 Q-4 -73 35 -68 L34 -22 Q0 -14 -44 -20") - SQUARE
    return Style(
        (shaved(0.55), combed(block, "M-41 -22 L-42 -66 M32 -26 L32 -68", 17)), under_hat="buzz"
    )


def _receding() -> Style:
    fringe = path("M-18 9 Q-19 -8 -14 -20 Q-28 -18 -39 -34 C-52 -22 -50 8 -29 25 L-24 10") - EAR
    return Style(
        (combed(fringe, "M-15 -18 Q-32 -16 -46 -26 M-18 4 Q-30 8 -38 18", 8),),
        (combed("M28 -30 Q42 -22 37 -4 L28 0", "M32 -26 Q40 -16 35 -2 M30 -20 L32 0", 2),),
    )


def _finger_waves() -> Style:
    cap = (
        "M22 -33 C14 -22 8 -30 0 -21 C-6 -13 -14 -18 -15 -6 C-16 4 -22 6 -16 14 Q-12 18 -9 14 "
        "C-9 26 -24 28 -30 27 C-46 30 -54 16 -49 6 C-56 -6 -50 -16 -49 -22 "
        "C-48 -44 -26 -58 -2 -55 C26 -57 42 -36 38 -18 Q42 -8 35 0 C35 -16 26 -20 22 -33"
    )
    return Style(
        (
            combed(
                cap,
                "M22 -36 C12 -26 6 -34 -2 -25 C-8 -17 -17 -21 -18 -8 C-19 2 -26 6 -20 20 "
                "M12 -55 C0 -48 -12 -58 -24 -48 C-30 -38 -44 -42 -44 -24 "
                "C-42 -12 -56 -6 -46 14",
                7,
            ),
        )
    )


def _mohawk() -> Style:
    crest = (
        "M20 -31 L40 -62 L22 -55 L24 -86 L6 -65 L-4 -94 L-14 -66 L-36 -86 L-33 -58 L-62 -66 "
        "L-46 -42 L-72 -34 L-47 -22 L-64 -2 L-41 -6 C-38 -36 -14 -48 6 -31"
    )
    return Style(
        (
            shaved(0.25),
            combed(crest, "M16 -32 L34 -60 M0 -40 L-4 -90 M-26 -36 L-58 -62 M-40 -12 L-60 -6", 15),
        ),
        under_hat="buzz",
    )


def _undercut() -> Style:
    top = (
        "M-40 -32 C-36 -58 -4 -68 20 -58 C42 -50 50 -24 40 2 Q38 -10 32 -16 L30 -6 "
        "C24 -24 6 -26 -8 -32 Q-24 -37 -40 -32"
    )
    return Style(
        (shaved(), combed(top, "M-14 -35 Q20 -34 30 -10 M-36 -38 C-14 -76 56 -62 41 -4", 9))
    )


STYLES: dict[str, Callable[[], Style]] = {
    "bald": Style,
    "buzz": lambda: Style((shaved(0.68),)),
    "short": _short,
    "slick": _slick,
    "pompadour": _pompadour,
    "tousled": _tousled,
    "flat-top": _flat_top,
    "receding": _receding,
    "finger-waves": _finger_waves,
    "mohawk": _mohawk,
    "undercut": _undercut,
}
