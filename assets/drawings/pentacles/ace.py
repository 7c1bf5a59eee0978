"""Ace of Pentacles."""

from ..kit.buildings import ziggurat
from ..kit.canvas import Canvas, vertical
from ..kit.colours import (
    BONE,
    CORAL,
    DEEP,
    GOLD,
    JADE,
    LEAF,
    OCHRE,
    PALE,
    PINE,
    SAND,
    SKIN_BLUE,
    UMBER,
    WHITE,
    dark,
    light,
    mix,
)
from ..kit.land import mountains, rose, sprig
from ..kit.patterns import meander, rings, scales
from ..kit.props import pentacle
from ..kit.shapes import (
    arc,
    arch,
    blob,
    circle,
    curve,
    ellipse,
    line,
    lines,
    path,
    polar,
    rect,
    ribbon,
    spiral,
    star,
    steps,
    taper,
    trace,
    union,
    weld,
)
from ..kit.sky import birds, rays, sky
from .motifs import LIME, broad_leaf, lily, terraced_hill

DESCRIPTION = (
    "A blue giant's hand reaches out of a cloud with one great gold pentacle. Below it a path "
    "runs between white lilies, through an arch of roses, to terraced hills and a stepped temple."
)


def draw(c: Canvas) -> None:
    c.light = -115
    sky(c, PINE, JADE, LIME, PALE, bottom=800)
    rays(c, 350, 320, PALE, 30, 0.4, 700)
    c.glow(350, 320, 340, PALE, 0.9)
    _hills(c)
    _garden(c)
    _gift(c)
    _lilies(c)


def _hills(c: Canvas) -> None:
    with c.tint(PALE, 0.5):
        mountains(c, 880, JADE, (90, 620), (620, 680), (200, 700), haze=PALE, snow=WHITE)
    with c.tint(PALE, 0.15):
        terraced_hill(c, 350, 930, 760, 210, 10)
        ziggurat(c, 350, 724, 140, 104, OCHRE, tiers=4)
    birds(c, (200, 630, 30), (238, 608, 22), (480, 668, 24), colour=PINE)


def _garden(c: Canvas) -> None:
    c.fill(rect(0, 910, 700, 1090), vertical(910, 1080, LIME, JADE, PINE))
    walk = path("M338 910 L366 910 C400 960 350 990 470 1090 L230 1090 C230 1000 340 960 338 910")
    c.fill(walk, vertical(910, 1080, WHITE, SAND))
    c.stroke(
        lines(line((200, y), (500, y)) for y in (950, 964, 982, 1006, 1036)) & walk, OCHRE, 1.4
    )
    crest = union(circle(x, 872 + i % 2 * 9, 34) for i, x in enumerate(steps(20, 680, 14)))
    hedge = (crest | rect(0, 872, 700, 950) | arch(236, 756, 464, 950)) - arch(284, 800, 416, 960)
    c.shade(rect(0, 948, 700, 972) - rect(284, 900, 416, 980))
    c.paint(hedge, PINE, depth=8, decor=[(scales(hedge, 24), JADE)])
    sprig(c, line((258, 946), *arc(350, 870, 92, 180, 360).coords, (442, 946)), 30)
    for angle in steps(160, 380, 8):
        rose(c, *polar((350, 870), 92, angle), 13, CORAL)


def _gift(c: Canvas) -> None:
    _cloud(c, (676, 350, 50), (616, 400, 52), (560, 440, 40), (650, 450, 40), (560, 590, 40))
    for knots, tone in (
        (((400, 470, 50), (290, 440, 44), (206, 370, 36), (176, 296, 26)), 0.36),
        (((400, 490, 56), (286, 468, 48), (192, 412, 40), (146, 336, 28)), 0.24),
        (((400, 510, 58), (284, 496, 50), (186, 458, 42), (126, 390, 29)), 0.13),
    ):
        c.paint(ribbon(*knots), dark(SKIN_BLUE, tone), width=2.6)
    c.paint(blob((330, 480), (470, 420), (560, 480), (440, 560)), dark(SKIN_BLUE, 0.2))
    pentacle(c, 354, 318, 172)
    c.stroke(rings(354, 318, 141, 165), dark(OCHRE, 0.2), 1.4)
    palm_side = path(
        "M690 456 C620 478 580 476 540 452 C480 500 420 500 350 494 "
        "L350 560 C440 600 520 590 576 568 L690 580"
    )
    finger = ribbon((400, 536, 70), (290, 528, 54), (200, 502, 44), (132, 458, 30))
    thumb = ribbon((540, 510, 104), (500, 456, 70), (476, 410, 50), (434, 378, 36))
    creases = trace(
        "M470 478 C470 510 490 534 524 544 M290 504 Q284 516 288 530 M208 484 Q200 492 200 504"
        "M462 428 Q474 426 482 414 M372 500 Q366 520 380 540 M576 486 Q584 510 578 536"
    )
    c.paint(
        weld(union([palm_side, finger, thumb]), 10),
        SKIN_BLUE,
        width=2.8,
        depth=20,
        decor=[
            (taper(creases, 3.6), DEEP),
            (ellipse(441, 379, 16, 11, 36), light(SKIN_BLUE, 0.55)),
        ],
    )
    cuff = path("M590 462 L634 456 Q650 520 636 586 L592 580 Q606 520 590 462")
    c.paint(cuff, GOLD, decor=[(meander((618, 466), (620, 580), 20), UMBER)])
    _cloud(c, (684, 452, 46), (684, 530, 44), (668, 606, 50), (596, 624, 36), (544, 630, 24))
    c.fill(star(250, 190, 44, 5, 4), WHITE)


def _lilies(c: Canvas) -> None:
    for x, way in ((20, 1), (680, -1)):
        broad_leaf(c, (x, 1000), (x + way * 120, 730), 96, JADE, -way * 34)
        broad_leaf(c, (x, 1100), (x + way * 230, 1010), 76, JADE, -way * 30)
    for x, y, size, lean in (
        (150, 930, 60, 22),
        (84, 980, 72, -12),
        (196, 1034, 54, 36),
        (560, 960, 66, -22),
        (626, 1010, 60, 10),
    ):
        c.stroke(curve((x, y), (x - lean * 0.8, y + 60), (x - lean, 1100)), LEAF, 4)
        lily(c, x, y, size, lean)


def _cloud(c: Canvas, *puffs: tuple[float, float, float]) -> None:
    mist = mix(JADE, BONE, 0.6)
    for x, y, radius in puffs:
        c.flat(circle(x, y, radius), vertical(y - radius, y + radius, WHITE, BONE, mist), JADE, 1.5)
        c.stroke(spiral(x, y, radius * 0.72, 1.4, 90), mist, 2)
