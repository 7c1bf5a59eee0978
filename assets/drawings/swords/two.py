"""The Two of Swords."""

from mvm_desktop.kit.buildings import floor, frieze, tower
from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import (
    AQUA,
    CORAL,
    DEEP,
    FOAM,
    GOLD,
    INK,
    NIGHT,
    PALE,
    PINE,
    SEA,
    SKIN_BROWN,
    SLATE,
    STEEL,
    STORM,
    WHITE,
    mix,
)
from mvm_desktop.kit.land import flame, rock
from mvm_desktop.kit.patterns import contours
from mvm_desktop.kit.props import sword
from mvm_desktop.kit.shapes import (
    both,
    circle,
    ellipse,
    leaf,
    line,
    move,
    polar,
    poly,
    rect,
    ribbon,
    union,
    weld,
)
from mvm_desktop.kit.sky import halo, moon, sky, stars, streak
from mvm_desktop.kit.water import ripples, sea

from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face
from .motifs import glint

DESCRIPTION = (
    "A blindfolded woman in white sits on the sea wall with her arms crossed, balancing two "
    "long swords. Behind her, under a crescent moon, the channel divides between two beacons, "
    "and a long-necked sea reptile passes among the rocks."
)


def draw(c: Canvas) -> None:
    c.light = -80
    c.rim = FOAM
    sky(c, INK, NIGHT, DEEP, SEA, AQUA, bottom=660)
    stars(c, rect(30, 30, 670, 520) - circle(350, 170, 110), 90, 2, FOAM)
    halo(c, 350, 170, 230, AQUA, 4, 0.07)
    moon(c, 350, 170, 84, 0.68, -120, PALE)
    streak(c, 590, 400, 200, AQUA, 0.3)
    streak(c, 110, 440, 180, AQUA, 0.3)
    sea(c, 640, SEA, NIGHT, sun=350, bottom=900)
    _channel(c)
    _sea_wall(c)
    _woman(c)


def _channel(c: Canvas) -> None:
    for x, flip, fire in ((84, False, PALE), (616, True, CORAL)):
        with c.at(x, 660, flip=flip):
            tower(c, 0, -14, 46, 130, mix(NIGHT, DEEP), lit=fire, roof=3)
            c.fill(poly((-70, 6), (-70, -30), (-20, -20), (36, -22), (60, -6), (96, 6)), NIGHT)
        flame(c, x, 531, 30)
        c.fill(
            union(leaf((x - w, y), (x + w, y), 3) for w, y in ((20, 676), (13, 688), (17, 702))),
            fire,
            0.7,
        )
    _swimmer(c)
    rock(c, STORM, (30, 790), (56, 744), (84, 730), (110, 762), (150, 790))
    c.stroke(line((20, 791), (168, 791)), FOAM, 2, 0.7)


def _swimmer(c: Canvas) -> None:
    neck = ribbon((590, 790, 34), (566, 756, 20), (570, 716, 13), (556, 694, 13), (530, 698, 7))
    body = weld(neck | ellipse(618, 796, 56, 26), 12) & rect(0, 0, 700, 796)
    ripples(c, 604, 797, 86)
    c.paint(body, mix(PINE, NIGHT), rim=0.8)
    c.dots([(548, 693)], PALE, 3.4)


def _sea_wall(c: Canvas) -> None:
    frieze(c, 10, 836, 690, 888, SLATE, STEEL)
    floor(c, 888, SLATE, STORM, vanish=(350, 640), tile=150)
    c.shade(poly((200, 980), (500, 980), (580, 1080), (110, 1080)), 0.4)
    block = rect(206, 780, 494, 986)
    c.paint(block, mix(STEEL, SLATE), depth=10, decor=[(contours(block, 14, 2), STORM)])
    c.paint(rect(190, 760, 510, 790), STEEL, depth=6)


def _woman(c: Canvas) -> None:
    woman = Figure(
        (350, 492),
        (350, 732),
        Face(
            SKIN_BROWN, "long", jaw=0.05, hat="blindfold", hat_colour=WHITE, wind=0.15, earring=True
        ),
        Dress(
            mix(WHITE, STEEL, 0.2),
            "short",
            shoes="bare",
            length=0.97,
            flare=1.5,
            trim=SEA,
            belt=SEA,
            bangles=False,
            wind=0.15,
        ),
        (
            Arm((440, 532), "grip", -76, elbow=(292, 640)),
            Arm((260, 532), "grip", -104, elbow=(408, 640)),
        ),
        (Leg((310, 1014), (282, 798)), Leg((394, 1006), (418, 798))),
        build="woman",
        view="front",
    )

    woman.draw(c)
    _forearms(c)
    for grip, angle in (((440, 532), -76), ((260, 532), -104)):
        sword(c, grip, polar(grip, 380, angle), width=24)
    woman.draw_hands(c)
    c.paint(both(ribbon((388, 568, 27), (408, 553, 25), caps=False), 350), GOLD)
    with c.at(*woman.head):
        c.flat(circle(0, -30, 10) - circle(0, -35, 9), PALE, width=1.2)
    glint(c, 524, 212, 20)


def _forearms(c: Canvas) -> None:
    """Outlined afresh, so that each stands clear of the upper arms."""
    for flip in (False, True):
        with c.at(350, 0, flip=flip):
            limb = ribbon((-58, 640, 30), (-24, 612, 38), (22, 576, 32), (56, 552, 23))
            c.shade(move(limb, 0, 7) & rect(-50, 500, 70, 650), 0.25)
            c.paint(limb, SKIN_BROWN)
