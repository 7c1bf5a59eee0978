"""Hair that hangs loose."""

from collections.abc import Callable

from mvm_desktop.kit.shapes import (
    lines,
    path,
)
from mvm_desktop.portraits.head.brush import flow
from mvm_desktop.portraits.head.hair.style import (
    PEAK,
    Style,
    drawn_back,
    fall,
    fringed,
    shaved,
)
from mvm_desktop.portraits.head.locks import Lock, combed


def _curtain(length: int) -> Lock:
    """Hair that falls over the ear, from a parting."""
    outline = (
        f"M13 -34 C4 -16 -12 -14 -17 2 C-20 22 -14 {length - 30} -20 {length} "
        f"Q-36 {length - 2} -48 {length - 14} C-46 30 -52 4 -49 -16 "
        "C-47 -42 -26 -56 -2 -55 C24 -56 40 -38 39 -6 L35 2 C33 -16 20 -20 13 -34"
    )
    near = flow(
        f"M12 -35 C-22 -14 -22 0 -21 {length} M4 -53 C-62 -56 -44 10 -46 {length - 10}",
        10,
    )
    return Lock(
        path(outline), lines([near, flow("M14 -34 Q30 -20 36 -4 M8 -52 Q36 -48 38 -14", 4)])
    )


def _long() -> Style:
    return Style((_curtain(104),), (fall(92),))


def _waves() -> Style:
    sweep = (
        "M20 -33 C8 -20 -8 -28 -15 -10 C-20 4 -12 14 -19 28 C-26 42 -12 52 -18 68 "
        "C-22 80 -16 88 -26 98 C-26 88 -44 92 -46 76 C-62 70 -62 54 -55 44 C-68 30 -58 16 -53 6 "
        "C-62 -14 -52 -26 -47 -34 C-40 -58 -6 -64 14 -55 C36 -56 44 -32 40 -16 Q42 -6 35 2 "
        "C35 -14 26 -20 20 -33"
    )
    strands = flow(
        "M19 -35 C4 -24 -12 -30 -18 -8 C-22 6 -15 14 -22 28 C-28 42 -16 52 -21 68 "
        "Q-24 80 -24 92 M13 -54 C-14 -62 -42 -52 -46 -30 C-58 -10 -46 0 -53 14 "
        "C-64 34 -48 38 -55 52 Q-56 68 -42 78",
        9,
    )
    behind = "M-40 -20 L38 -20 C52 -4 40 10 50 24 C62 42 46 50 54 66 Q56 86 30 90 L-50 80"
    return Style(
        (
            Lock(
                path(sweep),
                lines([strands, flow("M21 -34 Q32 -22 37 -6 M17 -53 Q40 -46 38 -18", 3)]),
            ),
        ),
        (
            combed(
                behind, "M14 -10 C34 20 10 40 20 86 M40 -14 C46 0 38 10 48 26 C58 42 42 50 50 72", 7
            ),
        ),
    )


def _bob() -> Style:
    return Style(
        (fringed(36),),
        (
            combed(
                "M-40 -20 L38 -20 Q45 8 43 36 Q0 42 -40 32",
                "M30 -16 L30 38 M37 -16 Q43 10 41 36",
                4,
            ),
        ),
    )


def _princess() -> Style:
    side = combed("M-16 -15 L-14 30 L-27 30 Q-29 0 -26 -26", "M-18 -16 L-17 30 M-24 -20 L-25 30", 3)
    return Style((fringed(16), side), (fall(104),))


def _half_shaved() -> Style:
    sweep = (
        "M-26 -46 C-14 -64 22 -62 36 -42 C50 -22 46 10 52 40 C56 62 50 84 36 102 "
        "C38 84 26 72 30 50 C34 30 36 12 31 -4 C26 -20 8 -24 -2 -34 Q-12 -44 -26 -46"
    )
    return Style(
        (
            shaved(0.3),
            combed(
                sweep,
                "M-16 -45 C4 -28 30 -30 34 0 C39 30 26 60 36 92 M-22 -49 "
                "C10 -70 42 -50 44 -6 C46 30 60 60 40 94",
                7,
            ),
        ),
        (combed("M0 0 L40 0 L44 84 L0 70", "M14 30 L14 76 M36 20 L38 84", 5),),
    )


def _tide() -> Style:
    stream = (
        "M20 -50 C-6 -70 -34 -52 -54 -62 Q-70 -68 -76 -56 C-62 -60 -62 -46 -54 -40 "
        "C-72 -34 -80 -46 -92 -30 C-76 -34 -76 -18 -62 -14 C-74 -2 -88 -8 -92 12 "
        "C-80 2 -72 18 -58 14 C-62 30 -78 30 -74 50 C-64 36 -40 46 -24 20"
    )
    return Style(
        (drawn_back(hairline=PEAK),),
        (
            combed(
                stream,
                "M10 -52 C-20 -66 -44 -46 -72 -61 M-30 -26 C-56 -14 -70 -42 -88 -32 M-30 -4 "
                "C-56 14 -70 -8 -89 8 M-28 16 C-44 40 -64 26 -72 45",
                14,
            ),
        ),
        "waves",
    )


STYLES: dict[str, Callable[[], Style]] = {
    "long": _long,
    "waves": _waves,
    "bob": _bob,
    "princess": _princess,
    "half-shaved": _half_shaved,
    "tide": _tide,
}
