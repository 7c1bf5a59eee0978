"""The Three of Swords."""

from ..kit.buildings import city, frieze, stairs
from ..kit.canvas import Canvas, fade, radial, vertical
from ..kit.colours import (
    AMBER,
    BONE,
    CORAL,
    EMBER,
    GOLD,
    INK,
    NIGHT,
    PALE,
    PEACH,
    PLUM,
    SKIN_OLIVE,
    SLATE,
    STEEL,
    STORM,
    WHITE,
    WINE,
    dark,
    light,
    mix,
)
from ..kit.hands import draw_hand
from ..kit.heads import Face, draw_head
from ..kit.land import shadow
from ..kit.props import sword
from ..kit.shapes import (
    both,
    ellipse,
    heading,
    leaf,
    path,
    place,
    poly,
    rect,
    ribbon,
    scale,
    steps,
    taper,
    trace,
    union,
)
from ..kit.sky import rain, sky
from ..kit.water import ripples
from .motifs import billows, glint

DESCRIPTION = (
    "Three swords pierce a great heart of red crystal on a stepped altar. Rain falls from low "
    "cloud over the grey towers of the city, red light gleams on the wet steps, and a veiled "
    "mourner kneels at their foot."
)


def draw(c: Canvas) -> None:
    c.light = -115
    c.rim = "#e6eefc"
    sky(c, STORM, SLATE, STEEL, mix(STEEL, BONE), bottom=900)
    for x in (120, 330, 520, 720):
        c.fill(
            poly((x, 100), (x + 90, 100), (x - 110, 900), (x - 200, 900)),
            fade((0, 100), (0, 900), NIGHT),
            0.22,
        )
    billows(c, SLATE, STORM, (30, 300, 70), (690, 270, 76), (600, 170, 80), (160, 150, 90))
    billows(c, mix(SLATE, STORM), NIGHT, (470, 70, 84), (290, 50, 90), (680, 80, 90))
    haze = mix(STEEL, SLATE, 0.45)
    city(c, -40, 250, 900, 260, haze, lit=STEEL, haze=STEEL, seed=2)
    city(c, 470, 760, 900, 290, haze, lit=STEEL, haze=STEEL, seed=7)
    c.fill(rect(0, 780, 700, 902), fade((0, 900), (0, 780), STEEL), 0.7)
    c.glow(360, 500, 340, CORAL, 0.45)
    _altar(c)
    _heart(c)
    _mourner(c)
    rain(c, rect(30, 120, 720, 1020), WHITE, 104, 150, 0.5)


def _altar(c: Canvas) -> None:
    c.fill(rect(0, 900, 700, 1080), vertical(900, 1080, SLATE, NIGHT))
    stairs(c, 360, 790, 970, 250, 620, mix(STEEL, SLATE, 0.4), 5)
    frieze(c, 270, 748, 450, 792, STORM, GOLD)
    for flip in (False, True):
        with c.at(360, 750, flip=flip):
            for i in range(3):
                c.paint(leaf((0, 0), (70 + i * 22, -112 + i * 38), 28, 18), GOLD)
    treads = (
        leaf((310 - i * 16, y), (410 + i * 16, y), 11) for i, y in enumerate(steps(798, 941, 5))
    )
    puddles = (
        leaf((372 - reach, y), (372 + reach + i % 2 * 30, y), 8)
        for i, (reach, y) in enumerate(zip(steps(130, 20, 7), steps(982, 1062, 7), strict=True))
    )
    c.glow(360, 860, 170, CORAL, 0.35)
    c.fill(union([*treads, *puddles]), vertical(790, 1060, CORAL, EMBER), 0.9)
    for x, y, radius in ((520, 1000, 44), (610, 1040, 40)):
        ripples(c, x, y, radius, STEEL)


def _heart(c: Canvas) -> None:
    """The blades are drawn behind the stone, then again down to where they enter it."""
    swords = (
        ((166, 304), (560, 740), (268, 417)),
        ((566, 284), (166, 742), (454, 412)),
        ((362, 176), (359, 740), (361, 440)),
    )
    for grip, tip, _ in swords:
        sword(c, grip, tip, width=32)
    rim = [
        (0, -100),
        (44, -152),
        (112, -164),
        (172, -120),
        (188, -44),
        (148, 50),
        (76, 130),
        (0, 200),
    ]
    table = [(0, -36), (40, -84), (84, -98), (116, -76), (120, -34), (92, 22), (48, 74), (0, 118)]
    with c.at(360, 510):
        stone = both(poly(*rim))
        c.flat(stone, radial(-40, -40, 220, AMBER, mix(CORAL, EMBER, 0.3), EMBER), width=3)
        for side in (-1, 1):
            for i in range(7):
                a, b, p, q = rim[i], rim[i + 1], table[i], table[i + 1]
                for n, facet in enumerate((poly(a, b, p), poly(b, q, p))):
                    gloom = (i + side * 2 + 1) / 9 + n * 0.22
                    tone = mix(
                        light(CORAL, 0.25), mix(EMBER, WINE, 0.4), min(1, max(0, gloom * 1.3))
                    )
                    c.flat(
                        scale(facet, side, 1),
                        dark(tone, max(0, gloom - 0.7)),
                        mix(tone, PEACH, 0.4),
                        1.2,
                    )
        c.stroke(stone, INK, 3)
        cracks = trace(
            "M1 -70 L-14 -20 12 14 -10 60 8 100 0 196 M12 14 L46 26 62 58 M-14 -20 L-50 -4 -62 28 "
            "M-92 -93 L-84 -50 -104 -24 M94 -98 L78 -58 96 -30"
        )
        c.fill(taper(cracks, 11, 0.3), PALE, 0.7)
        c.fill(taper(cracks, 6, 0.3), dark(WINE, 0.5))
    for grip, tip, wound in swords:
        angle = heading(grip, tip)
        c.fill(ellipse(*wound, 7, 25, angle), dark(WINE, 0.6))
        with c.clip(place(rect(-500, -100, 0, 100), *wound, 1, angle)):
            sword(c, grip, tip, width=32)
    glint(c, 200, 462, 24)


def _mourner(c: Canvas) -> None:
    shadow(c, 170, 1040, 120, 0.5)
    with c.at(176, 1040):
        robe = path(
            "M-130 2 C-100 -10 -92 -40 -82 -76 C-70 -130 -30 -176 16 -184 C30 -216 80 -214 92 -176 "
            "L60 -140 C84 -110 86 -84 66 -66 C96 -50 104 -20 96 2"
        )
        folds = trace(
            "M16 -184 C20 -150 10 -100 -30 -50 M-10 -164 C-40 -120 -56 -60 -84 -6 "
            "M66 -66 C40 -66 24 -84 26 -120 M60 -44 C20 -44 -10 -30 -30 -4"
        )
        c.paint(
            robe,
            PLUM,
            depth=16,
            decor=[(taper(folds, 5), dark(PLUM, 0.6)), (rect(-140, -10, 110, -4), GOLD)],
        )
        with c.at(62, -160, 0.5, 38):
            draw_head(c, Face(SKIN_OLIVE, "long", jaw=0, eyes="closed", mood="sad"), "side")
        veil = path(
            "M94 -176 C84 -220 24 -218 10 -182 C-16 -160 -34 -110 -40 -70 C10 -80 52 -120 "
            "60 -160 Q74 -176 94 -176"
        )
        c.paint(veil, NIGHT, rim=0.7, decor=[(veil - veil.buffer(-4), GOLD)])
        c.paint(ribbon((44, -112, 30), (70, -78, 28), (82, -112, 18)), PLUM)
        with c.at(82, -116, 0.5, -86):
            draw_hand(c, "flat", SKIN_OLIVE)
