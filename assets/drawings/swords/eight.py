"""The Eight of Swords."""

from mvm_desktop.kit.buildings import city
from mvm_desktop.kit.canvas import Canvas, vertical
from mvm_desktop.kit.colours import (
    AMBER,
    AQUA,
    BONE,
    CORAL,
    DEEP,
    EMBER,
    FOAM,
    NIGHT,
    SAND,
    SEA,
    SKIN_PALE,
    SLATE,
    STEEL,
    STORM,
    UMBER,
    WINE,
    mix,
)
from mvm_desktop.kit.patterns import scatter
from mvm_desktop.kit.shapes import (
    Point,
    arc,
    blob,
    curve,
    ellipse,
    leaf,
    lines,
    move,
    path,
    place,
    poly,
    rect,
    soften,
    star,
    taper,
    trace,
    union,
)
from mvm_desktop.kit.sky import sky
from mvm_desktop.kit.water import fish, great_wave, ripples

from ..people.cloth import streamer
from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face
from .motifs import planted, scud

DESCRIPTION = (
    "A woman in red stands loosely bound and blindfolded on the bare sea bed, among eight "
    "swords driven into the mud. The way in front of her is open. The sea has drawn back from "
    "the citadel on its rock, and is returning as one great wave."
)

# The foot, the grip and the blade's width: a horseshoe that opens towards the viewer.
BEHIND = (
    ((232, 760), (222, 540), 14),
    ((462, 756), (470, 490), 14),
    ((176, 820), (150, 460), 16),
    ((520, 816), (540, 570), 16),
    ((70, 900), (70, 560), 18),
    ((636, 900), (626, 520), 18),
)
IN_FRONT = (((146, 1040), (124, 720), 22), ((560, 1044), (582, 720), 22))
LOOPS = (
    (348, 530, 58, 10),
    (347, 566, 60, -8),
    (347, 598, 59, 8),
    (346, 690, 59, -10),
    (349, 730, 66, 12),
)


def draw(c: Canvas) -> None:
    c.light = -70
    c.rim = FOAM
    sky(c, STORM, SLATE, mix(STEEL, BONE), bottom=480)
    scud(c, 520, 70, 340, NIGHT, -6, 0.5)
    _citadel(c)
    with c.tint(STEEL, 0.18):
        great_wave(c, 250, 530, 440, colour=mix(SEA, DEEP))
    _sea_bed(c)
    for foot, grip, width in BEHIND:
        _stake(c, foot, grip, width)
    _captive(c)
    for foot, grip, width in IN_FRONT:
        _stake(c, foot, grip, width)


def _citadel(c: Canvas) -> None:
    crag = poly((470, 530), (500, 486), (496, 462), (524, 430), (516, 398), (700, 398), (700, 530))
    facets = path(
        "M524 430 L580 398 556 470 590 530 520 530 534 480 M620 398 L700 398 700 530 650 "
        "530 612 460"
    )
    c.fill(crag, vertical(398, 530, STORM, SLATE))
    c.fill(facets, NIGHT, 0.4)
    c.fill(crag - move(crag, 5, 3), STEEL)
    city(c, 522, 690, 400, 190, mix(SAND, SLATE, 0.3), lit=AMBER, haze=STORM, seed=6)


def _sea_bed(c: Canvas) -> None:
    bed = rect(0, 526, 700, 1080)
    c.fill(bed, vertical(526, 1080, mix(SLATE, SAND, 0.3), mix(STORM, UMBER, 0.3), NIGHT))
    ribs = (
        curve((x - 50, y), (x - 20, y - 4), (x + 16, y + 3), (x + 54, y - 2))
        for x, y in scatter(bed, 40, 6)
    )
    c.shade(taper(lines(ribs), 5), 0.25)
    channel = path(
        "M300 526 C420 560 140 580 200 630 C260 680 520 690 470 770 C440 830 200 840 210 930 "
        "C216 990 300 1010 250 1080 L480 1080 C520 1010 420 980 470 930 C520 880 600 830 580 750 "
        "C560 670 330 660 290 620 C270 590 500 560 400 526"
    )
    c.fill(channel, vertical(526, 1080, mix(FOAM, STEEL), mix(STEEL, SEA), SEA))
    c.stroke(channel, FOAM, 1.6, 0.7)
    pool = blob((20, 960), (90, 956), (126, 984), (96, 1016), (20, 1020))
    c.flat(pool, SEA, FOAM)
    fish(c, 76, 986, 0.5, -10, colour=STEEL, fins=AQUA)
    c.fill(pool, SEA, 0.3)
    c.paint(soften(star(630, 990, 34, 12, 5, -70), 2.5), CORAL)


def _stake(c: Canvas, foot: Point, grip: Point, width: float) -> None:
    c.shade(leaf(foot, (foot[0] - width * 4, foot[1] + width * 4), width * 0.7), 0.4)
    c.fill(ellipse(*foot, width * 1.5, width * 0.4), mix(SEA, STEEL, 0.3))
    ripples(c, *foot, width * 1.2)
    planted(c, foot, grip, width)


def _captive(c: Canvas) -> None:
    captive = Figure(
        (362, 456),
        (346, 660),
        Face(
            SKIN_PALE,
            "long",
            UMBER,
            mood="sad",
            jaw=0.05,
            hat="blindfold",
            hat_colour=BONE,
            wind=0.1,
        ),
        Dress(
            mix(EMBER, CORAL, 0.45),
            "long",
            length=0.86,
            flare=0.4,
            trim=WINE,
            belt=None,
            shoes="bare",
            wind=0.35,
        ),
        (
            Arm((346, 684), elbow=(300, 590), behind=True),
            Arm((352, 696), elbow=(392, 598), behind=True),
        ),
        (Leg((330, 966)), Leg((368, 966))),
        build="woman",
        nod=16,
        arch=-4,
        shrug=-4,
    )
    # Each turn of the band is a whole loop: its back goes behind her and its front before.
    for x, y, reach, angle in LOOPS:
        c.paint(place(arc(0, 0, reach, 180, 360, 11).buffer(6), x, y, 1, angle), SAND)
    with c.at(*captive.head):
        streamer(c, BONE, (-38, -6, 9), (-66, 4, 15), (-88, 40, 14), (-116, 70, 0))
    ripples(c, 356, 964, 110)
    with c.clip(rect(0, 0, 700, 964)):
        captive.draw(c)
    c.fill(taper(trace("M296 961 Q350 970 410 961"), 6), FOAM)
    c.fill(
        union(leaf((300 + i * 9, 978 + i * 12), (404 - i * 11, 978 + i * 12), 7) for i in range(4)),
        EMBER,
        0.6,
    )
    _bonds(c)


def _bonds(c: Canvas) -> None:
    for x, y, reach, angle in LOOPS:
        band = place(arc(0, 0, reach, 0, 180, 14).buffer(6), x, y, 1, angle)
        c.shade(move(band, 0, 5) & rect(x - reach + 6, 0, x + reach - 6, 999))
        c.paint(band, BONE, width=1.6, shade=0.15)
    streamer(c, BONE, (404, 746, 10), (432, 800, 16), (428, 860, 15), (462, 910, 0))
    c.paint(ellipse(404, 745, 9, 12), BONE)
