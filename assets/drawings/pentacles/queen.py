"""Queen of Pentacles."""

from mvm_desktop.kit.buildings import gateway, ziggurat
from mvm_desktop.kit.canvas import CARD, Canvas, radial
from mvm_desktop.kit.colours import (
    AMBER,
    BONE,
    CORAL,
    EMBER,
    GOLD,
    INK,
    JADE,
    LEAF,
    OCHRE,
    PALE,
    PINE,
    ROSE,
    SAND,
    SKIN_DARK,
    UMBER,
    WHITE,
    dark,
    light,
    mix,
)
from mvm_desktop.kit.land import rose, sprig
from mvm_desktop.kit.patterns import chevrons, contours, hatch, spokes
from mvm_desktop.kit.props import pentacle
from mvm_desktop.kit.shapes import (
    along,
    both,
    circle,
    curve,
    ellipse,
    leaf,
    path,
    polar,
    rect,
    ribbon,
    steps,
    taper,
    trace,
    union,
    weld,
)

from ..people.cloth import drape
from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face
from .motifs import LIME, MOSS, broad_leaf

DESCRIPTION = (
    "In a jungle garden, under an arch of roses, a queen in a green headwrap cradles a pentacle "
    "and smiles down at it. Her throne is carved with a goat, and a rabbit sits at her knee."
)


def draw(c: Canvas) -> None:
    c.light = -125
    c.fill(CARD, radial(330, 380, 640, PALE, LIME, JADE, PINE, MOSS))
    c.speckle()
    _jungle(c)
    _throne(c)
    _queen(c)
    broad_leaf(c, (10, 1100), (60, 800), 110, PINE, -26)
    broad_leaf(c, (0, 1100), (260, 1030), 90, JADE, -30)
    _rabbit(c)


def _jungle(c: Canvas) -> None:
    with c.tint(LIME, 0.55):
        ziggurat(c, 570, 720, 380, 370, JADE, tiers=8)
    for base, tip, tone, bend in (
        ((30, 800), (70, 330), JADE, -30),
        ((680, 860), (650, 480), JADE, 30),
        ((700, 900), (520, 640), PINE, 24),
        ((700, 20), (560, 300), PINE, -26),
    ):
        broad_leaf(c, base, tip, 130, tone, bend)
    bower = curve((10, 360), (170, 130), (360, 70), (560, 120), (680, 280))
    c.stroke(bower, MOSS, 30)
    sprig(c, bower, 56)
    for i, t in enumerate(steps(0.3, 0.96, 12)):
        x, y = along(bower, t)
        rose(c, x, y + i % 2 * 44 - 18, 31 - i % 3 * 4, (CORAL, ROSE, EMBER)[i % 3])


def _throne(c: Canvas) -> None:
    back = gateway(290, 1090, 380, 850)
    c.paint(
        back,
        mix(SAND, LEAF, 0.25),
        depth=12,
        decor=[(back.buffer(-20, join_style="mitre"), PINE), (contours(back, 32, 1), GOLD)],
    )
    c.glow(320, 430, 170, LIME, 0.75)
    c.stroke(spokes(300, 480, 90, 400, 22, 180, 360) & back.buffer(-34), JADE, 2)


def _queen(c: Canvas) -> None:
    queen = Figure(
        (306, 506),
        (280, 826),
        Face(
            SKIN_DARK,
            "short",
            mood="smile",
            eyes="down",
            jaw=0,
            nose=-0.4,
            earring=True,
            accent=JADE,
        ),
        Dress(
            EMBER,
            "short",
            length=1,
            flare=0.3,
            collar=GOLD,
            belt=None,
            pattern=chevrons,
            pattern_colour=CORAL,
        ),
        (
            Arm((378, 814), "cup", 12, elbow=(208, 738)),
            Arm((474, 792), "cup", 124, elbow=(518, 626)),
        ),
        (Leg((400, 1200), (400, 930)), Leg((420, 1190), (420, 910))),
        build="woman",
        nod=13,
        shrug=4,
    )
    drape(c, [(250, 520), (180, 680), (160, 900)], [(350, 520), (380, 680), (390, 900)], JADE)
    queen.draw_behind(c)
    queen.draw_body(c)
    _lap(c)
    queen.draw_arms(c)
    with c.at(*queen.head):
        _headwrap(c)
    c.glow(410, 730, 150, PALE, 0.5)
    pentacle(c, 410, 730, 90, -10)
    queen.draw_hands(c)
    _goat(c)


def _headwrap(c: Canvas) -> None:
    wrap = path(
        "M-40 6 C-64 -20 -84 -70 -66 -104 C-30 -130 30 -116 46 -84 "
        "C48 -60 42 -40 38 -22 Q-6 -34 -40 6"
    )
    twists = taper(
        trace("M-48 -14 Q-10 -64 44 -64 M-62 -44 Q-20 -92 40 -90 M-70 -76 Q-36 -110 10 -112"), 7
    )
    c.paint(wrap, JADE, decor=[(twists, LIME)])
    band = curve((-42, -4), (-4, -28), (39, -28))
    for t in steps(0.1, 0.92, 6):
        root = along(band, t)
        c.paint(leaf(root, polar(root, 46 - abs(t - 0.6) * 30, -126 + t * 52), 13), GOLD, width=1.4)
    c.paint(band.buffer(5), GOLD, width=1.5)
    c.dots([along(band, t) for t in steps(0.1, 0.92, 6)], EMBER, 5)


def _goat(c: Canvas) -> None:
    stone = mix(SAND, LEAF, 0.25)
    post = rect(110, 900, 210, 1090)
    c.paint(post, stone, decor=[(hatch(post, 16, 90), OCHRE)])
    with c.at(160, 890):
        c.paint(leaf((0, 50), (0, 120), 30), light(stone))
        horns = both(ribbon((16, -36, 24), (36, -76, 20), (70, -78, 14), (82, -44, 0)))
        c.paint(horns, GOLD, decor=[(hatch(horns, 9, 0), OCHRE)])
        c.paint(both(leaf((24, -22), (80, -4), 22, 4)), stone)
        mask = both(path("M0 -46 L28 -42 C44 -14 24 20 20 56 Q14 70 0 70"))
        c.paint(
            mask,
            light(stone),
            decor=[
                (both(leaf((10, -4), (30, -14), 8)), PINE),
                (both(trace("M8 -2 L8 40 M10 46 L0 54 0 61 12 60")), UMBER),
            ],
        )


def _rabbit(c: Canvas) -> None:
    fur = light(SAND, 0.5)
    c.paint(ellipse(600, 1086, 150, 44), JADE)
    with c.at(588, 1052, 1.15, flip=True):
        c.paint(circle(-52, -16, 14), WHITE)
        c.paint(leaf((22, -104), (8, -176), 19, 4), dark(fur, 0.2))
        body = union(
            [
                ellipse(-14, -34, 42, 36),
                ellipse(14, -56, 26, 38, 16),
                ellipse(30, -96, 27, 19, 12),
                ribbon((24, -40, 16), (30, -5, 11), (42, -4, 9)),
                ribbon((-30, -4, 12), (12, -4, 10)),
            ]
        )
        c.paint(weld(body, 4), fur, decor=[(trace("M-22 -48 C8 -52 14 -20 0 -10"), OCHRE)])
        c.paint(
            leaf((18, -102), (-22, -168), 22, 5),
            fur,
            decor=[(leaf((12, -112), (-16, -158), 9, 4), ROSE)],
        )
        c.dots([(36, -100)], INK, 7)
        c.dots([(55, -92)], ROSE, 6)


def _lap(c: Canvas) -> None:
    """The seat, and a woven wrap over her knees."""
    seat = rect(180, 900, 470, 1090)
    c.paint(seat, PINE, decor=[(hatch(seat, 20, 90), JADE)])
    wrap = path(
        "M214 780 C250 812 310 812 350 796 C420 806 490 820 520 852 C544 880 530 980 540 1090 "
        "L330 1090 C350 1040 356 990 346 956 C290 950 230 946 204 910 C180 870 196 820 214 780"
    )
    bands = trace(
        "M270 800 Q236 870 252 950 M372 796 Q310 860 316 960 M500 826 Q400 850 350 950 "
        "M340 1000 Q440 1016 544 964 M330 1066 Q440 1082 546 1030"
    )
    folds = taper(
        trace("M214 890 Q280 936 350 940 M400 950 Q396 1020 380 1090 M506 920 Q500 1000 514 1090"),
        12,
    )
    between_knees = taper(trace("M380 836 C450 856 470 900 462 960 Q458 1030 468 1110"), 26)
    c.paint(wrap, AMBER, depth=20, decor=[(bands.buffer(13), PINE), (bands.buffer(4), BONE)])
    c.shade((folds | between_knees) & wrap)
