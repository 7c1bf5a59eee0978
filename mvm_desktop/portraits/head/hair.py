"""Hairstyles. Each is made when it is first asked for."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from mvm_desktop.kit.colours import AQUA, BONE, CORAL, EMBER, GOLD
from mvm_desktop.kit.shapes import (
    Shape,
    circle,
    ellipse,
    lines,
    parts,
    path,
    rect,
    spiral,
    trace,
    union,
)
from mvm_desktop.portraits.head.brush import flow
from mvm_desktop.portraits.head.locks import Lock, combed, curled, plaited, roped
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
_SQUARE = (
    path(
        "M-22 10 L-17.5 9 C-18 -2 -16 -8 -12 -13 C-15 -20 -14 -27 -9 -30 "
        f"C2 -33 20 -34 28 -30 Q33 -24 33.5 -12 {_BELOW}"
    )
    | EAR
)
_ROUND = (
    path(f"M-22 4 C-19 -2 -17 -8 -15 -14 C-11 -30 4 -34 14 -33 C26 -33 33 -24 33.5 -12 {_BELOW}")
    | EAR
)
_PEAK = (
    path(
        "M-22 8 L-18 7 Q-17 -6 -12 -13 C-17 -24 -13 -36 -3 -36 Q8 -35 15 -27 Q20 -35 26 -34 "
        f"Q33 -26 33.5 -12 {_BELOW}"
    )
    | EAR
)
_PARTED = path(f"M-22 4 C-12 -8 4 -14 13 -34 C18 -22 28 -18 33.5 -10 {_BELOW}") | EAR
_CLOSE = path(
    "M-4 -54 C20 -54 38 -40 35 -12 L0 20 L-28 25 C-39 16 -46 2 -46 -14 C-46 -39 -28 -54 -4 -54"
)
_BACKWARDS = (
    "M34 -20 C34 -50 0 -60 -28 -48 M8 -30 C-4 -48 -30 -46 -46 -22 M-12 -18 "
    "C-22 -24 -36 -18 -46 -6 M-18 4 C-24 0 -32 8 -34 20"
)
_UPWARDS = (
    "M35 -14 Q34 -46 0 -56 M10 -30 Q6 -46 -8 -56 M-16 -8 Q-24 -34 -12 -56 M-30 24 "
    "C-52 0 -46 -44 -16 -54"
)
_FROM_PARTING = (
    "M13 -32 C4 -14 -12 -8 -24 4 M10 -44 C-14 -42 -34 -22 -34 16 M2 -54 C-34 -56 -52 -24 -42 10"
)


def _tie(shape: Shape, colour: str = GOLD) -> Lock:
    return Lock(shape, colour=colour)


def _shaved(cover: float = 0.35) -> Lock:
    return Lock(SKULL - _SQUARE, cover=cover)


def _drawn_back(guides: str = _BACKWARDS, hairline: Shape = _ROUND) -> Lock:
    return combed(_CLOSE - hairline, guides, 15)


def _parted() -> Lock:
    far = flow("M13 -32 Q22 -20 35 -12 M6 -53 Q32 -50 37 -20", 5)
    return Lock(_CLOSE - _PARTED, lines([flow(_FROM_PARTING, 10), far]))


def _knot(x: float, y: float, radius: float) -> Lock:
    return Lock(
        ellipse(x, y, radius, radius * 0.9),
        lines(spiral(x, y, radius, 0.9, a) for a in (0, 120, 240)),
    )


def _short() -> Style:
    top = (
        "M-16 -30 C-26 -40 -22 -54 -8 -58 C10 -63 30 -56 38 -42 C42 -34 39 -24 34 -18 "
        "Q33 -26 28 -29 L26 -23 Q21 -30 16 -30 L15 -24 Q2 -33 -16 -30"
    )
    return Style(
        (
            _drawn_back(
                "M-14 -44 Q-36 -46 -46 -20 M-12 -26 Q-30 -20 -40 10 M-12 -16 Q-20 -8 -20 10",
                _SQUARE,
            ),
            combed(top, "M-16 -32 Q4 -40 16 -26 M-20 -42 C0 -62 30 -56 38 -30", 7),
        )
    )


def _slick() -> Style:
    return Style((_drawn_back(hairline=_PEAK),))


def _pompadour() -> Style:
    quiff = (
        "M-11 -29 C-24 -32 -36 -34 -44 -28 C-42 -52 -18 -62 4 -68 C26 -75 46 -64 42 -46 "
        "Q39 -34 30 -28 Q12 -34 -11 -29"
    )
    return Style(
        (
            _drawn_back(hairline=_SQUARE),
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
    block = path("M-44 -20 L-45 -66 Q-4 -73 35 -68 L34 -22 Q0 -14 -44 -20") - _SQUARE
    return Style(
        (_shaved(0.55), combed(block, "M-41 -22 L-42 -66 M32 -26 L32 -68", 17)), under_hat="buzz"
    )


def _receding() -> Style:
    fringe = path("M-18 9 Q-19 -8 -14 -20 Q-28 -18 -39 -34 C-52 -22 -50 8 -29 25 L-24 10") - EAR
    return Style(
        (combed(fringe, "M-15 -18 Q-32 -16 -46 -26 M-18 4 Q-30 8 -38 18", 8),),
        (combed("M28 -30 Q42 -22 37 -4 L28 0", "M32 -26 Q40 -16 35 -2 M30 -20 L32 0", 2),),
    )


def _curtain(length: int, flare: int = 0) -> Lock:
    """Hair that falls over the ear, from a parting."""
    outline = (
        f"M13 -34 C4 -16 -12 -14 -17 2 C-20 22 -14 {length - 30} -20 {length} "
        f"Q-36 {length - 2} {-48 - flare} {length - 14} C-46 30 -52 4 -49 -16 "
        "C-47 -42 -26 -56 -2 -55 C24 -56 40 -38 39 -6 L35 2 C33 -16 20 -20 13 -34"
    )
    near = flow(
        f"M12 -35 C-22 -14 -22 0 -21 {length} M4 -53 C-62 -56 -44 10 {-46 - flare} {length - 10}",
        10,
    )
    return Lock(
        path(outline), lines([near, flow("M14 -34 Q30 -20 36 -4 M8 -52 Q36 -48 38 -14", 4)])
    )


def _fall(length: int) -> Lock:
    return combed(
        f"M-44 -20 L38 -20 C42 10 46 40 50 {length} Q0 {length + 14} -58 {length} "
        "C-54 40 -52 10 -44 -20",
        f"M-46 -10 Q-50 40 -56 {length} M37 -16 Q42 40 48 {length}",
        22,
    )


def _long() -> Style:
    return Style((_curtain(104),), (_fall(92),))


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


def _fringed(length: int) -> Lock:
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


def _bob() -> Style:
    return Style(
        (_fringed(36),),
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
    return Style((_fringed(16), side), (_fall(104),))


def _temple() -> Style:
    beads = union(rect(x - 2.6, 46, x + 2.6, 54, 1) for x in range(-50, -14, 6))
    braids = roped("M-16 -30 Q-21 0 -20 48 M-38 -34 Q-53 -10 -50 48", 6, 5.8)
    return Style(
        (_fringed(0), *braids, _tie(beads)),
        (
            Lock(rect(-40, -10, 36, 46)),
            *roped("M26 -20 Q30 10 28 48 M35 -22 Q44 10 43 48", 3, 6.6),
            _tie(union(rect(x - 3, 46, x + 3, 54, 1) for x in (28, 35.5, 43))),
        ),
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


def _bun() -> Style:
    return Style((_parted(),), (_knot(-46, 14, 17),))


def _high_bun() -> Style:
    return Style((_knot(-14, -62, 18), _drawn_back(_UPWARDS)), under_hat="bun")


def _twin_buns() -> Style:
    return Style(
        (_knot(26, -52, 13), _parted(), _tie(circle(-34, -46, 15), CORAL), _knot(-37, -50, 15)),
        under_hat="bun",
    )


def _topknot() -> Style:
    pin = path("M-38 -58 L18 -72 L19 -68 L-38 -56") | circle(19, -70, 3.4)
    return Style(
        (
            _tie(pin),
            _knot(-8, -68, 11.5),
            _drawn_back(_UPWARDS, _SQUARE),
            _tie(rect(-17, -60, 1, -52, 2), EMBER),
        ),
        under_hat="slick",
    )


def _samurai() -> Style:
    pate = path("M-12 -22 C-24 -28 -30 -38 -28 -60 L50 -60 L50 -14")
    queue = "M-40 -38 C-54 -56 -40 -68 -22 -66 L6 -60 L4 -51 L-22 -56 Q-34 -56 -30 -44"
    return Style(
        (
            Lock(SKULL - _SQUARE, cover=0.14),
            combed(_CLOSE - _SQUARE - pate, "M-13 -18 Q-28 -24 -32 -46 M-28 24 Q-52 0 -40 -40", 9),
            combed(queue, "M-36 -42 C-46 -62 -24 -66 5 -58 M-33 -44 C-38 -58 -20 -58 4 -53", 3),
            _tie(path("M-31 -67 L-23 -67 L-23 -55 L-30 -54"), BONE),
        ),
        under_hat="slick",
    )


def _wanderer() -> Style:
    wisps = path(
        "M12 -34 C-6 -30 -16 -8 -12 30 C-22 4 -18 -30 12 -34 M16 -34 C34 -28 42 0 37 30 "
        "C36 0 30 -22 16 -34"
    )
    return Style(
        (
            _knot(-10, -66, 10),
            _drawn_back(_UPWARDS),
            Lock(wisps),
            _tie(path("M-19 -52 L-21 -63 L-14 -60 L-9 -67 L-4 -60 L2 -63 L0 -53")),
        ),
        (_fall(100),),
        "long",
    )


def _tail() -> Style:
    tail = (
        "M-32 -46 C-44 -72 -76 -62 -76 -26 C-76 4 -62 24 -76 62 C-52 46 -48 16 -52 -8 "
        "Q-54 -28 -42 -32"
    )
    return Style(
        (_drawn_back(), _tie(ellipse(-39, -42, 4, 9, 38))),
        (combed(tail, "M-36 -48 C-84 -84 -70 10 -74 56 M-42 -36 C-66 -40 -42 20 -68 52", 6),),
        "low-tail",
    )


def _low_tail() -> Style:
    tail = "M-36 6 C-60 6 -66 30 -64 50 Q-62 68 -72 84 C-48 76 -44 50 -44 36 L-30 20"
    return Style(
        (_drawn_back(), _tie(ellipse(-41, 14, 3.4, 8, -35), EMBER)),
        (combed(tail, "M-42 10 C-72 20 -54 56 -68 80 M-38 18 C-52 30 -42 60 -64 79", 5),),
    )


def _plait() -> Style:
    return Style(
        (
            _parted(),
            Lock(path("M-27 104 Q-38 116 -27 130 Q-16 118 -21 104")),
            plaited("M-38 12 C-42 40 -26 60 -24 102", 15),
            _tie(rect(-30, 101, -18, 107, 2)),
        )
    )


def _braids() -> Style:
    return Style(
        (
            _parted(),
            plaited("M-38 10 C-40 40 -34 60 -36 96", 12),
            _tie(rect(-41, 95, -31, 103, 2), CORAL),
        ),
        (plaited("M33 -6 C42 20 40 50 44 90", 11),),
    )


def _crown_braid() -> Style:
    return Style((_parted(), plaited("M-40 8 C-46 -30 -20 -50 6 -48 Q28 -46 34 -26", 13)))


def _cornrows() -> Style:
    rows = roped(
        "M30 -28 C24 -50 -6 -56 -26 -45 M6 -32 C-6 -46 -32 -42 -41 -20 M-13 -20 "
        "C-24 -26 -38 -18 -41 -2 M-18 -6 C-28 -12 -38 -6 -35 12",
        7,
        4.8,
    )
    return Style(
        (_shaved(0.4), *rows), roped("M-40 -6 Q-52 20 -50 52 M-28 10 Q-34 30 -32 56", 4, 4.8)
    )


def _locs() -> Style:
    near = roped("M10 -35 C-18 -34 -22 -4 -22 70 M6 -51 C-56 -62 -54 -6 -60 58", 7, 7)
    far = roped("M14 -36 Q34 -30 37 -8 M8 -51 Q38 -50 41 -16", 3, 6.5)
    cuffs = rect(-26, 40, -18, 46, 1) | rect(-52, 24, -44, 30, 1)
    return Style(
        (Lock(_CLOSE - _ROUND), *far, *near, _tie(cuffs)),
        (Lock(rect(-46, -10, 38, 52)), *roped("M20 -10 Q26 30 24 70 M38 -24 Q48 20 52 62", 5, 7)),
    )


def _piled_locs() -> Style:
    spray = roped(
        "M-8 -50 C0 -84 26 -84 36 -62 M-12 -50 C-14 -70 -14 -80 -6 -88 M-16 -48 "
        "C-30 -88 -62 -76 -62 -40",
        9,
        6.4,
    )
    return Style(
        (*spray, _drawn_back(_UPWARDS), _tie(ellipse(-13, -54, 14, 4.6, -10), AQUA)),
        under_hat="locs",
    )


def _afro() -> Style:
    cloud = ellipse(-8, -27, 57, 52)
    return Style(
        (curled(cloud - _ROUND.buffer(3) - rect(30, -20, 70, 70) - rect(-32, 10, 70, 70), 3.6),),
        (curled(cloud & rect(14, -36, 70, 70), 3.6),),
    )


def _puffs() -> Style:
    return Style(
        (curled(circle(28, -56, 17), 3), _drawn_back(_UPWARDS), curled(circle(-40, -50, 21), 3)),
        under_hat="coils",
    )


def _coils() -> Style:
    return Style((curled(_CLOSE - _SQUARE.buffer(1.5), 2.2),))


def _knots() -> Style:
    places = (
        (28, -44, 8),
        (8, -56, 9),
        (-20, -55, 9),
        (-42, -35, 9),
        (-47, -8, 8),
        (-3, -40, 8),
        (-25, -26, 8),
    )
    return Style((_shaved(0.8), *(_knot(*place) for place in places)), under_hat="cornrows")


def _curls() -> Style:
    return Style((curled(ellipse(-6, -20, 43, 38) - _ROUND.buffer(2), 5.4),))


def _ringlets() -> Style:
    mass = path(
        "M14 -36 C-6 -30 -22 -20 -24 4 L-26 66 Q-56 72 -64 46 C-62 0 -56 -56 -4 -56 "
        "C24 -56 38 -40 39 -18 Q28 -30 14 -36"
    )
    return Style(
        (curled(mass, 5.6),), (curled(path("M0 -30 L38 -24 Q54 20 54 52 Q30 72 -30 56"), 5.6),)
    )


def _mohawk() -> Style:
    crest = (
        "M20 -31 L40 -62 L22 -55 L24 -86 L6 -65 L-4 -94 L-14 -66 L-36 -86 L-33 -58 L-62 -66 "
        "L-46 -42 L-72 -34 L-47 -22 L-64 -2 L-41 -6 C-38 -36 -14 -48 6 -31"
    )
    return Style(
        (
            _shaved(0.25),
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
        (_shaved(), combed(top, "M-14 -35 Q20 -34 30 -10 M-36 -38 C-14 -76 56 -62 41 -4", 9))
    )


def _half_shaved() -> Style:
    sweep = (
        "M-26 -46 C-14 -64 22 -62 36 -42 C50 -22 46 10 52 40 C56 62 50 84 36 102 "
        "C38 84 26 72 30 50 C34 30 36 12 31 -4 C26 -20 8 -24 -2 -34 Q-12 -44 -26 -46"
    )
    return Style(
        (
            _shaved(0.3),
            combed(
                sweep,
                "M-16 -45 C4 -28 30 -30 34 0 C39 30 26 60 36 92 M-22 -49 "
                "C10 -70 42 -50 44 -6 C46 30 60 60 40 94",
                7,
            ),
        ),
        (combed("M0 0 L40 0 L44 84 L0 70", "M14 30 L14 76 M36 20 L38 84", 5),),
    )


def _sidelock() -> Style:
    return Style(
        (
            _shaved(0.14),
            plaited("M-24 -38 C-46 -30 -44 10 -40 44 Q-40 60 -52 56", 13),
            _tie(ellipse(-29, -34, 8.5, 3.6, 40)),
        )
    )


def _nautilus() -> Style:
    whorls = [(-36, -76, 9), (-28, -63, 16), (-17, -47, 24)]
    pearls = union(
        circle(x, y, 2.7) for x, y in next(parts(trace("M-44 -26 Q-20 -56 20 -49"))).coords[::2]
    )
    return Style(
        (*(_knot(*whorl) for whorl in whorls), _parted(), _knot(-38, -6, 11), _tie(pearls, BONE)),
        under_hat="bun",
    )


def _tide() -> Style:
    stream = (
        "M20 -50 C-6 -70 -34 -52 -54 -62 Q-70 -68 -76 -56 C-62 -60 -62 -46 -54 -40 "
        "C-72 -34 -80 -46 -92 -30 C-76 -34 -76 -18 -62 -14 C-74 -2 -88 -8 -92 12 "
        "C-80 2 -72 18 -58 14 C-62 30 -78 30 -74 50 C-64 36 -40 46 -24 20"
    )
    return Style(
        (_drawn_back(hairline=_PEAK),),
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


_STYLES: dict[str, Callable[[], Style]] = {
    "bald": Style,
    "buzz": lambda: Style((_shaved(0.68),)),
    "short": _short,
    "slick": _slick,
    "pompadour": _pompadour,
    "tousled": _tousled,
    "flat-top": _flat_top,
    "receding": _receding,
    "long": _long,
    "waves": _waves,
    "bob": _bob,
    "princess": _princess,
    "temple": _temple,
    "finger-waves": _finger_waves,
    "bun": _bun,
    "high-bun": _high_bun,
    "twin-buns": _twin_buns,
    "topknot": _topknot,
    "samurai": _samurai,
    "wanderer": _wanderer,
    "tail": _tail,
    "low-tail": _low_tail,
    "plait": _plait,
    "braids": _braids,
    "crown-braid": _crown_braid,
    "cornrows": _cornrows,
    "locs": _locs,
    "piled-locs": _piled_locs,
    "afro": _afro,
    "puffs": _puffs,
    "coils": _coils,
    "knots": _knots,
    "curls": _curls,
    "ringlets": _ringlets,
    "mohawk": _mohawk,
    "undercut": _undercut,
    "half-shaved": _half_shaved,
    "sidelock": _sidelock,
    "nautilus": _nautilus,
    "tide": _tide,
}


@cache
def hairstyle(key: str, *, hatted: bool) -> Style:
    style = _STYLES[key]()
    return _STYLES[style.under_hat]() if hatted and style.under_hat else style
