"""The ready-made beasts."""

from mvm_desktop.kit.buildings import column, frieze, wall
from mvm_desktop.kit.canvas import Canvas, radial
from mvm_desktop.kit.colours import (
    AMBER,
    AQUA,
    BONE,
    CORAL,
    DEEP,
    EMBER,
    FOAM,
    GOLD,
    INK,
    JADE,
    LEAF,
    LILAC,
    NIGHT,
    OCHRE,
    PALE,
    PEACH,
    PINE,
    PLUM,
    ROSE,
    SAND,
    SEA,
    SKIN_OLIVE,
    SKY,
    SLATE,
    STEEL,
    STORM,
    UMBER,
    VIOLET,
    WHITE,
    WINE,
    dark,
    light,
    mix,
)
from mvm_desktop.kit.land import smoke
from mvm_desktop.kit.patterns import (
    hatch,
    repeat,
    scales,
    scatter,
    sparkles,
    spokes,
    spots,
    stepped,
    teeth,
)
from mvm_desktop.kit.shapes import (
    Knot,
    Point,
    Shape,
    along,
    arc,
    blob,
    both,
    circle,
    curve,
    ellipse,
    leaf,
    line,
    lines,
    mirror,
    move,
    path,
    polar,
    poly,
    rect,
    ribbon,
    slope,
    spiral,
    spline,
    star,
    steps,
    taper,
    trace,
    union,
    weld,
)
from mvm_desktop.kit.sky import birds, moon, rays, stars, sun
from mvm_desktop.kit.water import fish

from ..beasts import lion_head
from ..people.heads import Face
from .sitting import ABOVE, GROUND, SQUARE, backdrop, beads, bubbles, head


def _eye(c: Canvas, x: float, y: float, radius: float, colour: str, pupil: Point) -> None:
    """`pupil` is its half-width and half-height, as parts of the radius."""
    c.flat(circle(x, y, radius), radial(x, y, radius, light(colour, 0.6), colour), width=2.6)
    c.fill(ellipse(x, y, radius * pupil[0], radius * pupil[1]), INK)
    c.dots([(x - radius * 0.35, y - radius * 0.35)], WHITE, radius * 0.36)


def _fangs(c: Canvas, gum: Shape, count: int, length: float, angle: float, width: float) -> None:
    for i, t in enumerate(steps(0, 1, count)):
        root = along(gum, t)
        reach = length * (0.6 + 0.4 * t) * (1, 0.8)[i % 2]
        middle, tip = polar(root, reach * 0.6, angle), polar(root, reach, angle + 5)
        c.paint(ribbon((*root, width), (*middle, width * 0.8), (*tip, width * 0.3)), BONE, rim=0)


def flat_tooth(c: Canvas) -> None:
    c.light = -70
    backdrop(c, FOAM, AQUA, SEA)
    rays(c, 420, -380, WHITE, 14, 0.4, 1000, 60, 140)
    with c.tint(SEA, 0.7):
        for x, y in ((420, 440), (470, 404), (350, 476), (110, -150), (190, -90), (90, -50)):
            fish(c, x, y, 0.45, 10)
    bubbles(c, rect(300, 20, 500, 130), 9)
    bubbles(c, rect(320, -300, 490, -20), 14)
    c.flat(path("M190 270 L450 220 Q370 270 424 320 L220 340"), WINE)
    c.paint(leaf((220, 300), (390, 300), 34, -6), ROSE)
    _fangs(c, curve((270, 306), (360, 316), (442, 316)), 7, 38, -88, 17)
    _fangs(c, curve((262, 256), (370, 238), (470, 224)), 8, 44, 84, 18)
    body = path(
        "M-20 270 C30 220 80 150 160 124 C200 92 250 100 280 128 C340 150 410 156 466 168"
        " C504 176 502 222 474 230 C400 240 300 250 206 280 C300 302 390 308 446 306"
        " C472 312 464 344 436 352 C360 384 290 390 244 420 C210 446 196 480 190 530 L-20 530"
    )
    throat = path("M80 530 C90 420 130 330 206 312 C300 334 400 336 480 322 L480 530")
    c.paint(
        body,
        DEEP,
        depth=22,
        decor=[
            (scales(body & rect(-20, 90, 150, 520), 30), SEA),
            (
                union(
                    circle(*p, 4 + i % 3 * 2)
                    for i, p in enumerate(scatter(poly((240, 140), (460, 180), (250, 220)), 18))
                ),
                SKY,
            ),
            (throat, FOAM),
            (trace("M130 520 C140 420 190 360 380 356 M164 520 C170 440 210 390 300 378"), AQUA),
        ],
    )
    _eye(c, 214, 178, 27, GOLD, (0.36, 0.72))
    c.paint(ribbon((172, 164, 4), (212, 146, 18), (262, 170, 4)), DEEP)
    c.fill(leaf((424, 180), (456, 190), 10) | taper(trace("M214 282 Q190 284 180 262"), 6), INK)
    for strap in (
        ((122, 130, 24), (120, 280, 24), (222, 446, 24)),
        ((120, 262, 18), (330, 196, 16)),
        ((332, 140, 22), (330, 250, 22)),
    ):
        c.paint(ribbon(*strap) & body.buffer(3), CORAL)
    c.paint(circle(120, 264, 28), GOLD, decor=[(star(120, 264, 20, 8, 8), EMBER)])
    c.paint(circle(331, 196, 14), GOLD)
    paddle = leaf((20, 380), (130, 580), 110, -24)
    c.paint(paddle, DEEP, decor=[(spots(paddle, 26), SEA)])


def _tentacle(c: Canvas, colour: str, *knots: Knot) -> None:
    c.paint(ribbon(*knots), colour)
    samples = spline(knots, density=4)
    for x, y, width in samples[4:-1]:
        c.flat(circle(x + width * 0.14, y + width * 0.14, width * 0.19), PEACH, width=1.2)
        c.dots([(x + width * 0.14, y + width * 0.14)], WINE, width * 0.14)


def reef_strangler(c: Canvas) -> None:
    c.light, c.rim = -110, FOAM
    backdrop(c, SEA, DEEP, INK)
    with c.tint(DEEP, 0.55):
        for i in range(-4, 5):
            wall(c, rect(-10, i * 46 - 10, 520 - i * 110, i * 46 + 36), STEEL, 46)
    bubbles(c, rect(380, 30, 500, 200), 8)
    bubbles(c, rect(20, 540, 490, 660), 12)
    arms = (
        (
            dark(CORAL),
            (
                (210, 330, 56),
                (100, 290, 46),
                (48, 190, 34),
                (70, 100, 22),
                (112, 104, 12),
                (100, 134, 3),
            ),
        ),
        (dark(CORAL), ((230, 340, 60), (200, 430, 50), (226, 500, 36), (200, 550, 20))),
        (
            dark(CORAL, 0.12),
            ((210, 330, 60), (120, 380, 50), (46, 360, 36), (16, 300, 20), (24, 260, 3)),
        ),
        (
            CORAL,
            (
                (226, 320, 66),
                (170, 410, 58),
                (110, 476, 44),
                (50, 470, 28),
                (46, 428, 16),
                (78, 430, 3),
            ),
        ),
    )
    for colour, knots in arms:
        _tentacle(c, colour, *knots)
        with c.at(512, 14, angle=2, flip=True):
            _tentacle(c, colour, *knots)
    mantle = path(
        "M270 30 C370 26 410 120 372 200 C362 222 366 236 370 262 C370 320 320 376 256 380"
        " C190 376 142 320 142 262 C146 236 156 222 148 196 C124 110 176 34 270 30"
    )
    mottle = union(
        circle(*p, 5 + i % 4 * 3) for i, p in enumerate(scatter(circle(262, 124, 104), 30))
    )
    folds = taper(both(trace("M244 220 Q236 290 212 350"), 256), 6)
    c.paint(mantle, CORAL, depth=26, decor=[(mottle | folds, EMBER)])
    for x, side in ((184, 1), (328, -1)):
        c.paint(circle(x, 262, 45), CORAL)
        _eye(c, x, 264, 32, GOLD, (0.74, 0.22))
        c.paint(ribbon((x - side * 42, 226, 6), (x, 232, 24), (x + side * 46, 262, 5)), EMBER)


def ash_wing(c: Canvas) -> None:
    c.light, c.rim = -20, PALE
    backdrop(c, EMBER, AMBER, PALE)
    smoke(c, WINE, (462, 410, 20), (486, 250, 70), (430, 90, 130), (330, -60, 170), (90, -280, 230))
    birds(c, (400, -230, 90), (310, -160, 56), (450, -120, 44), colour=WINE)
    c.glow(462, 410, 110, WHITE)
    c.fill(poly((330, 520), (440, 410), (484, 410), (600, 520)), WINE)
    c.fill(taper(trace("M456 408 Q440 460 456 520 M470 408 Q486 440 506 480"), 11, 0.2), AMBER)
    c.dots(scatter(SQUARE, 50), PALE, 4)
    for x, flip in ((150, False), (240, True)):
        with c.at(x, 520, 0.8 if flip else 1, flip=flip):
            web = path("M20 20 L-40 -130 -110 -230 Q-190 -120 -190 20")
            c.paint(web, PLUM, decor=[(spokes(-110, -230, 0, 300, 5, 70, 110), VIOLET)])
            c.paint(ribbon((20, 10, 50), (-50, -130, 28), (-110, -230, 22)), STORM)
            c.paint(
                union(leaf((-110, -226), tip, 13, 6) for tip in ((-84, -280), (-120, -284))), BONE
            )
    throat = ribbon((190, 170, 100), (150, 290, 76), (190, 400, 100), (196, 540, 170))
    c.paint(throat, SLATE, decor=[(hatch(throat, 20, 12), STORM)])
    for angle in (20, 160, 48, 132, 76, 104):
        c.paint(leaf(polar((186, 380), 16, angle), polar((186, 390), 116, angle), 44, 6), STEEL)
    crest = path(
        "M290 144 C240 60 130 30 14 70 C70 84 84 100 60 128 C100 126 112 146 96 176 L160 200"
    )
    c.paint(crest, WINE, decor=[(taper(spokes(250, 170, 60, 250, 6, 180, 240), 9), CORAL)])
    c.flat(poly((210, 210), (420, 270), (370, 310), (200, 250)), WINE)
    _fangs(c, line((270, 228), (430, 276)), 8, 22, 100, 9)
    c.paint(path("M170 220 C260 250 360 300 440 356 C340 334 230 300 160 262"), SAND)
    skull = path(
        "M130 190 C130 120 210 98 270 132 C360 170 460 230 494 310 C420 268 320 240 216 226"
        " C190 262 130 250 130 190"
    )
    c.paint(
        skull,
        SLATE,
        decor=[
            (path("M290 120 Q290 190 240 240 L520 340 520 120"), SAND),
            (circle(500, 310, 70), UMBER),
        ],
    )
    c.fill(leaf((304, 180), (360, 208), 13), INK)
    c.fill(leaf((160, 160), (266, 192), 60), INK)
    _eye(c, 214, 176, 22, AMBER, (0.22, 0.8))
    c.paint(ribbon((170, 146, 4), (216, 152, 18), (264, 182, 3)), SLATE)


def terrace_lion(c: Canvas) -> None:
    c.light = -60
    backdrop(c, SEA, AQUA, FOAM)
    sun(c, 256, -180, 56)
    for x in (22, 490):
        column(c, x, -10, 540, 70)
    frieze(c, -10, -64, 522, -4)
    c.paint(ellipse(256, 540, 220, 150), OCHRE)
    collar = curve((60, 380), (150, 462), (256, 484), (362, 462), (452, 380))
    c.paint(collar.buffer(20) & ellipse(256, 540, 224, 156), GOLD)
    beads(c, curve((140, 456), (256, 484), (372, 456)), 7, 11, AQUA, EMBER)
    lion_head(c, 256, 206, 1.5, 0, mane=UMBER, tiers=2)
    with c.at(256, 206, 1.5):
        c.paint(both(path("M0 72 L36 70 C40 110 26 138 0 138")), BONE)
        c.flat(both(path("M0 66 Q14 82 30 76 C32 104 20 124 0 124")), dark(WINE, 0.4))
        c.paint(ellipse(0, 110, 14, 12), ROSE)
        c.flat(
            both(poly((16, 77), (29, 76), (22, 104)) | poly((10, 122), (20, 116), (14, 102))), WHITE
        )
        c.fill(both(ribbon((12, -14, 2), (30, -32, 9), (66, -40, 1))), UMBER)
        c.fill(
            both(taper(trace("M0 14 Q10 8 20 14 M0 4 Q8 -2 17 3 M66 0 Q54 14 58 36"), 3.5)), UMBER
        )
        c.stroke(both(trace("M34 56 Q70 46 98 54 M34 63 Q66 62 90 76")), BONE, 1.2)


def quarry_tusker(c: Canvas) -> None:
    c.light = -130
    backdrop(c, PALE, AMBER)
    sun(c, 350, -170, 60, CORAL)
    birds(c, (130, -200, 60), (200, -140, 40), colour=UMBER)
    wall(c, poly((-10, -110), (40, -110), (40, 40), (-10, 40)), OCHRE, 70)
    wall(
        c,
        poly(
            (-10, 40), (90, 40), (90, 110), (430, 110), (430, 20), (520, 20), (520, 520), (-10, 520)
        ),
        OCHRE,
        70,
    )
    hide = mix(SLATE, UMBER, 0.25)
    with c.at(256, 0):
        c.paint(ellipse(0, 420, 220, 280), dark(hide))
        ear = path("M90 120 C150 50 250 70 250 160 L228 176 246 196 C236 260 190 310 120 290")
        c.paint(both(ear), hide, decor=[(both(ear.buffer(-24)), mix(hide, ROSE, 0.35))])
        skull = both(
            path("M0 48 C50 16 112 50 122 130 C146 190 134 260 104 310 C90 350 60 360 0 360")
        )
        trunk = ribbon((0, 240, 130), (0, 360, 96), (6, 450, 74), (44, 540, 60))
        c.paint(skull, light(hide, 0.12), depth=24)
        creases = lines(arc(0, y - 50, 80, 50, 130) for y in range(220, 520, 24))
        c.paint(trunk, light(hide, 0.12), decor=[(creases, INK)], joins=rect(-90, 150, 90, 270))
        plate = both(path("M0 76 L96 86 110 122 44 140 0 196"))
        c.paint(
            plate, EMBER, decor=[(plate - plate.buffer(-8), GOLD), (stepped(0, 146, 56, 46), GOLD)]
        )
        for side in (-1, 1):
            c.fill(ellipse(side * 82, 210, 32, 24), INK, 0.5)
            _eye(c, side * 82, 210, 17, CORAL, (0.42, 0.42))
        c.paint(both(ribbon((44, 214, 4), (80, 188, 22), (128, 174, 5))), hide)
        whole = ribbon((78, 320, 48), (112, 420, 46), (184, 450, 36), (230, 384, 20), (228, 310, 1))
        c.paint(whole, BONE)
        c.paint(mirror(whole - path("M190 400 L212 384 222 396 260 370 260 280 190 280")), BONE)
        c.paint(both(ribbon((88, 366, 56), (98, 390, 56), caps=False)), GOLD)
        c.fill(taper(trace("M-112 236 L-76 276 M-116 258 L-88 290"), 6), ROSE)


def _eel(c: Canvas, *knots: Knot) -> None:
    """From tail to head. Only the spine and eye are solid."""
    body, spine = ribbon(*knots), curve(*(knot[:2] for knot in knots))
    x, y, width = knots[-1]
    c.fill(body.buffer(width * 0.22), AQUA, 0.22)
    c.fill(body, FOAM, 0.55)
    c.stroke(body, WHITE, 1 + width / 36)
    ribs = repeat(
        both(leaf((0, -width * 0.26), (0, width * 0.26), width * 0.05)), spine, width * 0.24
    )
    c.fill((ribs & body) - circle(x, y, width * 0.6), WHITE, 0.8)
    c.stroke(spine - circle(x, y, width * 0.5), WHITE, width / 20)
    with c.at(x, y, width / 60, slope(spine, 1)):
        c.glow(-62, 6, 26, CORAL, 1)
        c.paint(
            path("M-30 -30 C0 -36 36 -24 56 -6 L12 6 50 16 C30 32 0 34 -30 30 Q-42 0 -30 -30"),
            FOAM,
            ink=SEA,
        )
        c.fill(teeth(line((52, -5), (16, 5)), 6), WHITE)
        _eye(c, 2, -11, 12, PALE, (0.62, 0.62))


def glass_eel_swarm(c: Canvas) -> None:
    c.fill(GROUND, radial(256, 256, 360, SEA, DEEP, INK))
    bubbles(c, GROUND - circle(256, 256, 330), 30)
    for i, angle in enumerate(steps(0, 336, 15)):
        reach = (206, 250, 296)[i % 3]
        widths = (1, 12, 19, 22, 22)
        with c.tint(AQUA, i % 3 * 0.25):
            _eel(
                c,
                *(
                    (*polar((256, 256), reach + (-8, 8)[n % 2], angle + n * 12), w)
                    for n, w in enumerate(widths)
                ),
            )
    _eel(
        c,
        (400, 330, 2),
        (330, 396, 26),
        (220, 400, 46),
        (140, 320, 60),
        (150, 206, 70),
        (230, 166, 76),
        (304, 196, 80),
    )
    for i, (x, y) in enumerate(scatter(SQUARE, 22, 4)):
        c.fill(star(x, y, 8 + i % 3 * 5, 2, 4), PALE)


def flask_hound(c: Canvas) -> None:
    c.light, c.rim = -30, "#e4ffb0"
    backdrop(c, INK, PINE, JADE)
    shelf = ((x, -130, 1) for x in (70, 250, 430))
    for x, y, size in (*shelf, (440, 104, 0.8), (340, 118, 0.55), (440, 460, 0.7)):
        with c.at(x, y, size):
            c.fill(rect(-110, 56, 130, 56 + 12 / size), dark(UMBER))
            flask = weld(circle(0, 0, 56) | rect(-14, -120, 14, 0), 14)
            c.glow(0, 10, 110, LEAF, 0.6)
            c.fill(flask & rect(-60, -14, 60, 60), LEAF, 0.7)
            c.stroke(flask, FOAM, 3, 0.7)
            c.stroke(spiral(0, 18, 20, 1.5), PINE, 9)
    hide = mix(BONE, LILAC, 0.45)
    c.paint(leaf((220, 170), (190, 14), 66, 10), dark(hide))
    c.flat(poly((230, 270), (440, 290), (400, 340), (230, 320)), WINE)
    _fangs(c, line((300, 316), (404, 338)), 5, 26, -80, 12)
    _fangs(c, line((290, 282), (436, 296)), 7, 34, 92, 13)
    body = path(
        "M0 530 C40 420 60 280 110 190 C140 130 230 116 280 160 C300 190 380 206 462 230"
        " C482 250 470 290 444 298 C380 296 310 280 252 284 C300 318 360 330 414 336"
        " C418 360 390 368 360 364 C310 360 260 350 226 346 C216 400 250 460 270 530"
    )
    sinews = taper(
        trace(
            "M150 250 Q160 320 226 346 M130 300 Q110 400 130 500 M330 226 Q340 244 332"
            " 262 M354 230 Q364 246 356 264"
        ),
        6,
    )
    c.paint(body, hide, depth=24, decor=[(sinews, VIOLET)])
    ear = leaf((166, 204), (76, 24), 84, -12)
    c.paint(ear, hide, decor=[(ear.buffer(-15), ROSE)])
    c.paint(blob((430, 222), (478, 226), (486, 256), (462, 276), (436, 256)), PLUM)
    c.fill(leaf((210, 186), (296, 218), 44), PLUM)
    c.glow(254, 204, 60, LEAF)
    _eye(c, 254, 203, 16, "#c8f060", (0.2, 0.7))
    seam = curve((190, 140), (186, 220), (214, 290))
    c.stroke(seam, WINE, 2.5)
    c.fill(repeat(rect(-1.5, -9, 1.5, 9), seam, 20), WINE)
    c.stroke(trace("M196 170 C80 130 0 260 60 370"), INK, 15)
    c.stroke(trace("M196 170 C80 130 0 260 60 370"), LEAF, 9)
    c.paint(circle(194, 170, 13), GOLD)
    c.paint(ribbon((44, 372, 46), (140, 410, 46), (238, 414, 46), caps=False), GOLD)
    beads(c, curve((68, 383), (140, 410), (214, 415)), 4, 11, LEAF)
    smoke(c, ROSE, (480, 262, 4), (496, 310, 14), (468, 350, 16), (520, 400, 26))


def dream_leech(c: Canvas) -> None:
    c.light, c.rim = -110, PEACH
    backdrop(c, INK, NIGHT, PLUM)
    stars(c, SQUARE, 70)
    stars(c, ABOVE, 70, 1)
    moon(c, 450, 66, 40, 0.6)
    c.glow(270, 190, 260, ROSE, 0.5)
    knots = (
        (520, 380, 20),
        (400, 410, 70),
        (180, 400, 104),
        (84, 296, 120),
        (120, 170, 130),
        (250, 150, 150),
    )
    body, spine = ribbon(*knots), curve(*(knot[:2] for knot in knots))
    c.paint(body, VIOLET, decor=[(repeat(rect(-2, -80, 2, 80), spine, 28), PLUM)])
    for t in steps(0.1, 0.8, 10):
        c.glow(*along(spine, t), 24, AQUA, 0.9)
        c.dots([along(spine, t)], FOAM, 11)
    c.paint(rect(300, 400, 540, 540, 50), BONE)
    with c.at(392, 420, 1.45, 62):
        c.paint(rect(-16, 20, 16, 90), dark(SKIN_OLIVE, 0.15))
        head(c, Face(SKIN_OLIVE, "curls", mood="smile", eyes="closed", jaw=0.2), "front")
    quilt = path("M-10 530 C40 450 180 430 262 392 C300 410 296 490 366 530")
    c.paint(quilt, SEA, decor=[(sparkles(quilt, 34), PALE), (quilt - move(quilt, -22, 4), FOAM)])
    with c.at(280, 186, 1, 14):
        c.paint(
            union(
                [
                    circle(0, 0, 112),
                    *(circle(*polar((0, 0), 100, a), 24) for a in steps(0, 337.5, 16)),
                ]
            ),
            LILAC,
        )
        c.flat(circle(0, 10, 88), radial(0, 10, 88, INK, WINE, ROSE))
        for radius, count in ((86, 18), (54, 12)):
            fangs = (
                leaf(polar((0, 10), radius, a), polar((0, 10), radius * 0.62, a + 8), radius / 7)
                for a in steps(0, 360, count + 1)[1:]
            )
            c.flat(union(fangs), BONE, width=1.2)
        for angle in steps(-140, -40, 5):
            _eye(c, *polar((0, 0), 102, angle), 11, AQUA, (0.45, 0.45))
    smoke(c, PALE, (410, 376, 6), (390, 322, 26), (320, 290, 22), (280, 200, 5), opacity=0.8)
    for x, y in ((404, 344), (362, 306), (312, 274), (278, 198)):
        c.fill(star(x, y, 14, 4, 4), WHITE)


SITTERS = (
    flat_tooth,
    reef_strangler,
    ash_wing,
    terrace_lion,
    quarry_tusker,
    glass_eel_swarm,
    flask_hound,
    dream_leech,
)
