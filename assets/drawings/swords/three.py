"""The Three of Swords."""

from mvm_desktop.kit.buildings import city, frieze, stairs
from mvm_desktop.kit.canvas import Canvas, fade, radial, vertical
from mvm_desktop.kit.colours import (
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
    VIOLET,
    WHITE,
    WINE,
    dark,
    light,
    mix,
)
from mvm_desktop.kit.hands import draw_hand
from mvm_desktop.kit.land import shadow
from mvm_desktop.kit.props import sword
from mvm_desktop.kit.shapes import (
    both,
    ellipse,
    heading,
    leaf,
    line,
    move,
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
    weld,
)
from mvm_desktop.kit.sky import rain, sky
from mvm_desktop.kit.water import ripples

from ..people.heads import Face, draw_head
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
        ((362, 176), (359, 840), (361, 440)),
    )
    with c.clip(rect(0, 0, 700, 749)):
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
        # The steel shows dimly through the crystal.
        c.fill(line(wound, tip).buffer(14, cap_style="flat") & move(stone, 360, 510), WHITE, 0.24)
        c.fill(ellipse(*wound, 7, 25, angle), dark(WINE, 0.6))
        with c.clip(place(rect(-500, -100, 0, 100), *wound, 1, angle)):
            sword(c, grip, tip, width=32)
    glint(c, 200, 462, 24)


def _mourner(c: Canvas) -> None:
    shadow(c, 170, 1040, 130, 0.5)
    with c.at(166, 1040, 1.08):
        robe = path(
            "M-112 2 C-96 -6 -74 -14 -68 -40 C-64 -66 -46 -84 -42 -110 C-38 -146 -26 -172 -6 -186 "
            "L22 -184 C38 -160 40 -140 28 -120 L14 -80 C50 -70 92 -52 98 -22 Q100 -4 92 2"
        )
        folds = trace(
            "M14 -80 Q-10 -74 -30 -56 M78 -24 C40 -22 0 -28 -40 -16 M50 -52 Q10 -54 -24 -38"
        )
        hem = rect(-140, -9, 110, -4) | ribbon((-50, -98, 9), (24, -88, 9))
        c.paint(robe, VIOLET, depth=14, decor=[(taper(folds, 5), PLUM), (hem, GOLD)])
        c.paint(ribbon((22, -204, 22), (10, -182, 23)), SKIN_OLIVE)
        with c.at(32, -214, 0.56, 24):
            draw_head(c, Face(SKIN_OLIVE, "bun", jaw=0, eyes="closed", mood="sad"), "side")
        veil = path(
            "M64 -226 C60 -262 4 -262 -8 -226 C-30 -190 -62 -150 -76 -76 C-36 -92 -34 -160 4 -184 "
            "C22 -200 24 -232 64 -226"
        )
        c.paint(veil, NIGHT, rim=0.7, decor=[(veil - veil.buffer(-4), GOLD)])
        with c.at(60, -166, 0.55, -98):
            draw_hand(c, "flat", SKIN_OLIVE)
        arm = ribbon((0, -160, 30), (20, -130, 27), (44, -102, 23))
        arm = weld(arm | ribbon((44, -102, 23), (54, -130, 22), (60, -162, 16)), 3)
        c.paint(arm, light(VIOLET, 0.1), decor=[(rect(44, -176, 76, -158), GOLD)])
