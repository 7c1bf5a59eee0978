"""XV, The Devil."""

from mvm_desktop.kit.buildings import frieze
from mvm_desktop.kit.canvas import Canvas, vertical
from mvm_desktop.kit.colours import (
    AMBER,
    BONE,
    CORAL,
    DEEP,
    EMBER,
    GOLD,
    INK,
    LILAC,
    NIGHT,
    OCHRE,
    PALE,
    PLUM,
    SAND,
    SEA,
    SKIN_BROWN,
    SKIN_PALE,
    SLATE,
    STEEL,
    STORM,
    UMBER,
    VIOLET,
    WHITE,
    WINE,
    WOOD,
    dark,
    light,
    mix,
)
from mvm_desktop.kit.hands import hand
from mvm_desktop.kit.land import flame, shadow
from mvm_desktop.kit.patterns import contours, repeat, teeth
from mvm_desktop.kit.shapes import (
    Shape,
    arc,
    both,
    curve,
    ellipse,
    leaf,
    line,
    lines,
    path,
    place,
    polar,
    poly,
    rect,
    ribbon,
    ring,
    star,
    steps,
    taper,
    trace,
    union,
    weld,
)
from mvm_desktop.kit.sky import sky

from ..people.figures import Arm, Dress, Figure
from ..people.heads import Face

DESCRIPTION = (
    "A goat-headed giant with bat's wings squats on a black altar under an upturned star, one "
    "palm raised and a torch held low. A man and a woman stand below, tied to the altar by "
    "chains loose enough to lift off."
)

_HIDE = mix(EMBER, CORAL, 0.35)
_FUR = mix(PLUM, STORM, 0.4)


def draw(c: Canvas) -> None:
    c.light, c.rim = 70, AMBER
    sky(c, INK, NIGHT, PLUM, EMBER, bottom=1000)
    c.glow(350, 330, 360, CORAL, 0.7)
    for i, x in enumerate(steps(40, 660, 8)):
        flame(c, x, 1090, 330 + i * 53 % 110, glow=False, colours=(WINE, EMBER, CORAL))
    for flip in (False, True):
        with c.at(350, 0, flip=flip):
            _wing(c)
    with c.at(350, 0):
        _altar(c)
        _body(c)
        _legs(c)
        _torch(c)
        _head(c)
    c.glow(350, 108, 100, CORAL, 0.8)
    c.stroke(line(*(polar((350, 108), 64, 90 + i * 144) for i in range(6))), PALE, 5)
    _captive(c, 136, 1, Face(SKIN_PALE, "bun", OCHRE, mood="sad", eyes="down", jaw=0))
    _captive(c, 556, -1, Face(SKIN_BROWN, "short", mood="sad", eyes="down", jaw=0.8))


def _wing(c: Canvas) -> None:
    web = path(
        "M60 420 L216 226 Q300 240 350 330 L350 470 Q300 470 290 590 Q236 560 196 690 "
        "Q150 610 60 620"
    )
    c.paint(web, vertical(220, 690, NIGHT, DEEP, SEA))
    fingers = trace("M216 226 Q320 320 350 470 M216 226 Q284 400 290 590 M216 226 Q220 480 196 690")
    arm = ribbon((70, 420, 30), (160, 340, 20), (216, 226, 16), (290, 252, 10), (350, 330, 6))
    c.paint(taper(fingers, 11, 0.15) | arm | leaf((214, 236), (230, 172), 16, -7), VIOLET, rim=0.7)


def _altar(c: Canvas) -> None:
    stone = dark(STORM, 0.5)
    block = rect(-112, 840, 112, 1090)
    c.paint(block, stone, decor=[(contours(block, 12, 1), EMBER)])
    c.flat(both(poly((0, 774), (112, 774), (134, 816), (0, 816))), SLATE)
    frieze(c, -134, 816, 134, 848, stone, CORAL)
    c.paint(ring(0, 916, 19, 29), STEEL)
    c.paint(rect(-10, 876, 10, 902, 4), GOLD)


def _body(c: Canvas) -> None:
    trunk = both(
        path(
            "M0 340 L50 350 C66 380 100 386 128 396 C140 440 122 490 104 522 C88 560 76 "
            "590 80 660 L0 660"
        )
    )
    raised = ribbon((-122, 428, 74), (-170, 474, 68), (-212, 526, 46)) | ribbon(
        (-214, 526, 48), (-234, 474, 50), (-242, 400, 29)
    )
    lowered = ribbon((122, 428, 74), (156, 484, 66), (176, 546, 44)) | ribbon(
        (176, 546, 46), (200, 574, 46), (236, 610, 29)
    )
    palm = (-242, 400, 1.4, 88, True)
    muscles = both(
        trace(
            "M4 480 C30 512 84 506 106 462 M20 412 Q60 398 98 412 M8 540 Q30 548 48 534 "
            "M8 574 Q28 582 44 570 M80 520 Q58 560 58 604 M112 440 Q124 466 150 462"
        )
    )
    c.paint(
        weld(union([trunk, raised, lowered, place(hand("open").shape, *palm)]), 2),
        _HIDE,
        depth=16,
        rim=0.8,
        decor=[
            (taper(lines([muscles, line((0, 440), (0, 610))]), 5), dark(WINE, 0.3)),
            (place(hand("open").creases, *palm), WINE),
        ],
    )
    c.paint(ribbon((-260, 424, 20), (-220, 422, 20), caps=False), GOLD)
    collar = (ellipse(0, 368, 96, 88) - ellipse(0, 356, 58, 56)) & trunk.buffer(3)
    c.paint(collar, GOLD, decor=[(teeth(arc(0, 366, 78, 10, 170, 70), 16), NIGHT)])


def _shaggy(shape: Shape, *tufts: tuple[float, float, float]) -> Shape:
    """A shape with locks of hair, each (x, y, angle), hanging from its edge."""
    return union([shape, *(leaf((x, y), polar((x, y), 56, a), 22, 4) for x, y, a in tufts)])


def _legs(c: Canvas) -> None:
    thigh = _shaggy(
        ribbon((0, 672, 104), (70, 660, 104), (136, 634, 76)), (30, 696, 96), (56, 690, 100)
    )
    c.paint(both(thigh), dark(_FUR, 0.25), rim=0.7)
    shin = _shaggy(
        ribbon((138, 634, 80), (128, 680, 66), (102, 730, 36), (88, 764, 30)),
        (164, 640, 80),
        (150, 672, 86),
        (130, 700, 92),
    )
    locks = trace("M120 626 Q112 650 116 672 M146 620 Q152 650 144 676 M130 664 Q128 690 116 712")
    for flip in (False, True):
        with c.at(0, 0, flip=flip):
            shadow(c, 88, 804, 42, 0.7)
            c.paint(
                path(
                    "M72 760 L104 760 Q118 782 118 804 L92 806 88 784 84 806 60 804 Q60 782 72 760"
                ),
                BONE,
            )
            fetlock = poly(
                (70, 750), (108, 750), (112, 776), (98, 768), (88, 780), (78, 768), (64, 776)
            )
            c.paint(shin | fetlock, light(_FUR, 0.1), rim=0.9, decor=[(taper(locks, 5), LILAC)])
    cloth = both(path("M0 630 L40 626 30 730 0 764"))
    c.paint(cloth, NIGHT, decor=[(cloth - cloth.buffer(-6), GOLD), (star(0, 690, 22, 8, 4), GOLD)])
    belt = ribbon((-80, 612, 24), (0, 626, 26), (80, 612, 24))
    c.paint(belt, GOLD, decor=[(teeth(curve((-80, 612), (0, 626), (80, 612)), 14), WINE)])


def _torch(c: Canvas) -> None:
    c.glow(262, 740, 130, AMBER, 0.8)
    with c.at(234, 608, 1.3, 18):
        # The fire leaves the torch downwards, and then turns to rise.
        fire = path(
            "M20 90 C14 124 44 142 68 124 C90 106 84 70 64 40 C68 62 66 70 62 78 L56 60 54 "
            "90 M22 100 Q4 90 2 62 Q12 80 24 84"
        )
        c.fill(fire, CORAL)
        c.fill(path("M24 90 C22 118 46 132 64 118 C76 108 78 90 72 72 Q68 92 54 94"), AMBER)
        c.fill(path("M29 92 C30 112 50 122 64 104 Q52 108 48 92"), WHITE)
        c.paint(poly((33, -44), (43, -44), (45, 78), (31, 78)), WOOD)
        c.paint(both(path("M38 72 L47 72 Q48 88 56 94 L38 94"), 38), GOLD)
        fist = hand("grip")
        c.paint(fist.shape, _HIDE, depth=4, decor=[(fist.creases, dark(WINE))])
    c.paint(ribbon((216, 614, 18), (241, 591, 18), caps=False), GOLD)


def _head(c: Canvas) -> None:
    mane = _shaggy(ellipse(0, 310, 70, 76), (50, 290, 44), (52, 320, 56), (42, 346, 68))
    c.paint(both(mane), dark(_FUR, 0.4))
    knots = (
        (24, 244, 42),
        (52, 190, 40),
        (100, 158, 32),
        (146, 152, 23),
        (168, 116, 13),
        (156, 66, 0),
    )
    ridges = repeat(line((0, -24), (4, 0), (0, 24)), curve(*(k[:2] for k in knots)), 15)
    c.paint(both(ribbon(*knots)), BONE, decor=[(both(ridges), OCHRE)])
    c.paint(
        both(leaf((48, 266), (136, 280), 36, -6)),
        _HIDE,
        decor=[(both(leaf((62, 270), (122, 278), 14, -4)), WINE)],
    )
    beard = both(path("M0 370 L30 370 Q40 410 24 440 L20 424 Q16 460 0 484"))
    c.paint(beard, _FUR, decor=[(both(trace("M0 410 L0 460 M14 404 L11 436")), LILAC)])
    face = both(path("M0 222 C30 216 58 236 62 270 C66 304 48 324 38 348 C36 378 26 402 0 404"))
    hollows = both(path("M12 292 Q30 262 62 256 L60 292 Q40 312 34 346 Q18 320 12 292"))
    c.paint(face, light(_HIDE, 0.1), depth=8, rim=0.8, decor=[(hollows, WINE)])
    c.paint(both(path("M0 210 Q20 212 30 232 L16 234 Q14 256 0 272")), _FUR)
    for x in (-34, 34):
        c.glow(x, 286, 34, AMBER, 0.8)
    c.flat(both(path("M17 295 L54 272 C54 294 36 302 17 295")), PALE)
    c.fill(both(ellipse(37, 289, 3, 8) | taper(trace("M8 294 Q30 278 64 258"), 10)), INK)
    c.fill(both(path("M0 356 L20 344 Q22 358 4 366 L2 376 0 376")), INK)
    c.fill(both(path("M0 374 Q20 378 35 360 Q26 390 0 390")), INK)
    c.fill(both(poly((12, 375), (22, 371), (17, 396))), WHITE)


def _captive(c: Canvas, x: float, facing: int, face: Face) -> None:
    y = 886
    collar = x + facing * 4, y - 4
    _chain(c, arc(*collar, 32, 180, 360, 16))
    Figure(
        (x + facing * 4, y),
        (x, y + 176),
        face,
        Dress(SAND if facing > 0 else SEA, "short", trim=None, belt=UMBER, bangles=False),
        (Arm((x - facing * 64, y + 226)), Arm((x + facing * 64, y + 226))),
        view="front",
        look="quarter",
        facing=facing,
        build="woman" if facing > 0 else "slim",
        nod=14,
    ).draw(c)
    _chain(c, arc(*collar, 32, 0, 180, 30))
    _chain(
        c, curve((x + facing * 16, y + 26), (x + facing * 110, y + 116), (350 - facing * 12, 938))
    )


def _chain(c: Canvas, track: Shape) -> None:
    links = repeat(ellipse(0, 0, 9, 5).boundary, track, 14)
    c.stroke(links, INK, 5)
    c.stroke(links, STEEL, 2.6)
