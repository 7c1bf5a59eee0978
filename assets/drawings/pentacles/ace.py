"""Ace of Pentacles."""

from mvm_desktop.kit.buildings import ziggurat
from mvm_desktop.kit.canvas import Canvas, vertical
from mvm_desktop.kit.colours import (
    BONE,
    CORAL,
    DEEP,
    GOLD,
    INK,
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
from mvm_desktop.kit.land import mountains, rose, sprig
from mvm_desktop.kit.patterns import meander, rings, scales
from mvm_desktop.kit.props import pentacle
from mvm_desktop.kit.shapes import (
    arc,
    arch,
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
from mvm_desktop.kit.sky import birds, rays, sky

from .motifs import LIME, broad_leaf, lily, terraced_hill

DESCRIPTION = (
    "A blue giant's hand reaches out of a cloud with one great gold pentacle. Below it a path "
    "runs between white lilies, through an arch of roses, to terraced hills and a stepped temple."
)

# Shared by the thumb and the palm, so that they meet without a seam.
_SKIN = vertical(360, 600, light(SKIN_BLUE, 0.12), dark(SKIN_BLUE, 0.08))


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
    sprig(c, line((258, 940), *arc(350, 870, 92, 180, 360).coords, (442, 908)), 30)
    for angle in steps(160, 380, 8):
        rose(c, *polar((350, 870), 92, angle), 13, CORAL)


def _gift(c: Canvas) -> None:
    _cloud(c, (676, 350, 50), (616, 400, 52), (560, 440, 40), (650, 450, 40), (560, 590, 40))
    _open_hand(c)
    pentacle(c, 354, 318, 172)
    c.stroke(rings(354, 318, 141, 165), dark(OCHRE, 0.2), 1.4)
    thumb = ribbon((520, 502, 76), (502, 460, 68), (478, 414, 52), (438, 380, 40))
    c.paint(
        thumb,
        _SKIN,
        width=2.8,
        shade=0,
        joins=path("M468 492 L546 468 600 468 600 580 468 580"),
        decor=[
            (taper(trace("M462 428 Q474 426 484 414"), 3.6), DEEP),
            (ellipse(443, 380, 16, 11, 36), light(SKIN_BLUE, 0.55)),
        ],
    )
    cuff = path("M590 462 L634 456 Q650 520 636 586 L592 580 Q606 520 590 462")
    c.paint(cuff, GOLD, decor=[(meander((618, 466), (620, 580), 20), UMBER)])
    _cloud(c, (684, 452, 46), (684, 530, 44), (668, 606, 50), (596, 624, 36), (544, 630, 24))
    c.fill(star(250, 190, 44, 5, 4), WHITE)


def _open_hand(c: Canvas) -> None:
    """The palm and four fingers, as one outline behind the pentacle."""
    palm_side = path(
        "M690 456 C620 478 580 480 540 462 C480 420 380 420 300 440 "
        "C280 490 290 550 330 578 C420 610 520 596 576 570 L690 580"
    )
    fingers = [
        ribbon((330, 450, 54), (244, 436, 48), (190, 398, 43), (164, 350, 36)),
        ribbon((330, 486, 56), (244, 478, 50), (180, 446, 45), (142, 400, 37)),
        ribbon((340, 524, 56), (258, 520, 50), (196, 498, 44), (152, 464, 36)),
        ribbon((360, 560, 54), (290, 562, 46), (242, 552, 40), (204, 534, 33)),
    ]
    whole = weld(union([palm_side, *fingers]), 2)
    gaps = lines(
        (finger.boundary - union([palm_side, *fingers[i + 1 :]])) & whole.buffer(-2)
        for i, finger in enumerate(fingers)
    )
    creases = trace(
        "M466 486 C462 520 486 552 530 562 M340 506 Q346 550 392 574 M392 506 Q410 550 460 572 "
        "M256 542 Q248 552 250 564 M222 490 Q212 500 214 514 M204 444 Q192 452 194 466 "
        "M576 490 Q584 516 578 546"
    )
    c.paint(whole, _SKIN, width=2.8, depth=14, decor=[(taper(creases, 3.6), DEEP)])
    c.shade(circle(360, 334, 174) & whole, 0.25)
    c.stroke(gaps, INK, 2.4)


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
