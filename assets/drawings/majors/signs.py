"""A sign for each Major's index, where a number would look as if it counted in a contest.

Each is one shape, about 100 units across, around the origin.
"""

from mvm_desktop.kit.patterns import spokes
from mvm_desktop.kit.shapes import (
    arc,
    arch,
    both,
    circle,
    ellipse,
    leaf,
    path,
    polar,
    poly,
    rect,
    ring,
    star,
    trace,
    turn,
    union,
    wedge,
)

_HOOD = path("M0 -8 C14 -58 52 -46 45 -2 Q38 -24 28 -16 Q24 0 30 26 L0 26")
_CAP = both(_HOOD | circle(44, 6, 8) | rect(0, 32, 31, 44))
_EIGHT = both(trace("M0 0 C18 -32 44 -28 44 0 C44 28 18 32 0 0")).buffer(7)
_BOOK = both(path("M3 -26 Q22 -42 48 -32 L48 32 Q22 24 3 40"))
_VENUS = ring(0, -19, 17, 30) | rect(-6, 6, 6, 50) | rect(-22, 23, 22, 35)
_CROWN = both(poly((0, -42), (19, -2), (48, -30), (37, 22), (0, 22)) | rect(0, 28, 37, 40))
_KEY = ring(0, -32, 11, 24) | rect(-6, -12, 6, 56) | rect(0, 44, 25, 56) | rect(0, 25, 20, 36)
_HEART = both(path("M0 -22 C13 -54 55 -38 46 -4 C40 16 13 32 0 46"))
_WINGS = both(union(leaf((12, 12), tip, 17) for tip in ((26, -48), (48, -32), (54, -6))))
_PAW = both(
    path("M0 -4 C20 -4 38 26 28 40 Q18 48 0 40")
    | ellipse(15, -28, 11, 17, 10)
    | ellipse(39, -4, 10, 15, 25)
)
_LAMP = both(poly((0, -34), (30, -16), (22, 38), (30, 48), (0, 48))) | ring(0, -40, 6, 13)
_SCALES = both(
    rect(0, -44, 5, 40)
    | rect(0, -34, 38, -24)
    | poly((0, 30), (24, 46), (0, 46))
    | wedge(32, 6, 19, 0, 180)
    | trace("M17 6 L32 -28 L47 6").buffer(2.5)
)
_HANGING = trace("M-38 -46 L38 -46 M0 -46 L0 20 M0 -6 L28 -18 L0 -28 M-20 2 L0 18 L20 2").buffer(6)
_SKULL = (ellipse(0, -10, 41, 37) | rect(-24, 10, 24, 46, 5)) - both(
    circle(17, -5, 11) | poly((0, 8), (7, 22), (0, 22)) | rect(6, 33, 11, 48)
)
_DROP = both(path("M0 -50 C10 -26 34 -6 34 16 C34 36 18 48 0 48"))
_HORNED = both(path("M0 -20 L16 -20 Q36 -26 36 -50 Q56 -18 30 0 Q26 24 0 50"))
_TOWER = poly((-31, 48), (-21, -18), (21, -18), (31, 48)) | rect(-32, -46, 32, -16)
_TRUMPET = path("M-54 -10 L-44 -5 Q30 -2 46 -32 L46 32 Q30 2 -44 5 L-54 10") | rect(-22, 9, 12, 34)
_LAUREL = union(
    leaf(polar((0, 0), 32, a), polar((0, 0), reach, a - 42), 13)
    for a in range(90, -60, -34)
    for reach in (26, 52)
)

SIGNS = (
    _CAP,
    _EIGHT,
    _BOOK - both(trace("M13 -12 Q24 -19 38 -16 M13 6 Q24 -1 38 2").buffer(2.5)),
    _VENUS,
    _CROWN,
    turn(_KEY, 40),
    _HEART,
    (_WINGS - circle(0, 20, 31)) | ring(0, 20, 18, 27) | star(0, 20, 22, 6, 4),
    _PAW,
    _LAMP - (both(poly((0, -11), (20, -11), (14, 34), (0, 34))) - leaf((0, 30), (0, -6), 16)),
    ring(0, 0, 28, 38) | spokes(0, 0, 0, 47, 8).buffer(4) | circle(0, 0, 12),
    _SCALES,
    _HANGING | circle(0, 38, 13),
    _SKULL,
    _DROP - arc(0, 16, 21, 10, 80).buffer(3.5),
    _HORNED - both(leaf((5, 9), (23, -5), 10)),
    _TOWER - both(rect(7, -48, 18, -33)) - arch(-9, 20, 9, 50),
    star(0, 4, 52, 21),
    circle(2, 0, 46) - circle(22, -10, 38),
    circle(0, 0, 23) | (star(0, 0, 52, 27, 12) - circle(0, 0, 28)),
    turn(_TRUMPET, -30),
    both(_LAUREL | arc(0, 0, 32, -60, 90).buffer(3)) | circle(0, 0, 9),
)
