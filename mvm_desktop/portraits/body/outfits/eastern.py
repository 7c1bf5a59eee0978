"""Clothes for samurai and wuxia stories."""

from mvm_desktop.kit.colours import BONE, EMBER, INK, JADE, SLATE, STEEL, STORM, WHITE, dark, light
from mvm_desktop.kit.patterns import hatch, lattice, meander, teeth
from mvm_desktop.kit.shapes import (
    Shape,
    both,
    circle,
    line,
    lines,
    path,
    polar,
    poly,
    rect,
    ribbon,
    ring,
    spiral,
    star,
    trace,
    union,
)
from mvm_desktop.portraits.body.outfits.tailoring import (
    ARMHOLES,
    BLACK,
    CREW,
    FLOOR,
    LIMB,
    Outfit,
    Sleeve,
    Tailor,
    across,
    belt,
    boss,
    bracer,
    columns,
    crossed,
    edging,
    gathers,
    knot,
    muted,
    pair,
    pleats,
    rows,
    seams,
    skirt,
    stand_collar,
    strap,
    top,
    trousers,
    vee,
    woven,
)
from mvm_desktop.portraits.body.pieces import Piece, cut


def _crest(x: float, y: float, radius: float) -> Shape:
    petals = (circle(*polar((x, y), radius * 0.6, a), radius * 0.36) for a in range(-90, 270, 72))
    return union(petals)


def _kimono(cloth: str, trim: str) -> Outfit:
    places = ((-70, 90), (76, 150), (30, 216), (-70, 420), (50, 450), (-20, 510), (104, 520))
    blossom = light(cloth, 0.7)
    on_sleeve = _crest(70, 8, 22) | _crest(140, -14, 16), blossom
    return Outfit(
        Sleeve(cloth, cuff=trim, ease=10, hang=200, decor=(on_sleeve,)),
        [
            *crossed(
                cloth,
                trim,
                (union(_crest(x, y, 25) for x, y in places), blossom),
                (line((-60, 340), (-70, FLOOR)), INK),
                flare=0,
            ),
            belt(
                trim,
                (woven(lattice, 22, across(250, 360)), dark(trim, 0.3)),
                (across(298, 308), EMBER),
                y=302,
                half=50,
                ease=12,
            ),
        ],
        behind=[cut(path("M-60 300 L-160 226 Q-184 310 -156 400"), trim)],
    )


def _kamishimo(cloth: str, trim: str) -> Outfit:
    wings = pair("M54 -24 L196 -8 190 22 Q110 70 66 312 L22 312")
    under = dark(trim, 0.45)
    return Outfit(
        Sleeve(under, ease=10, hang=120),
        [
            *crossed(under, BONE, hem=330, flare=0),
            skirt(cloth, (columns(26, 330), dark(cloth, 0.5)), flare=62),
        ],
        over=[
            cut(
                wings,
                cloth,
                (seams("M40 300 L96 -18 M50 290 Q84 100 140 -12"), dark(cloth, 0.4)),
                (both(_crest(92, 62, 19)), BONE),
            ),
            belt(BONE, half=11),
            cut(pair("M0 318 L38 298 38 338"), BONE),
        ],
    )


def _lamellar(cloth: str, trim: str) -> Outfit:
    def laced(shape: Shape, start: float, stop: float, count: int) -> Piece:
        cords = columns(20, start, stop).buffer(2.4, cap_style="flat")
        return cut(shape, cloth, (cords, trim), (rows(start, stop, count).buffer(2.6), INK))

    plates = union(rect(x, -70, x + 4, 70) for x in range(-6, 130, 26))
    guard = cut(
        poly((-34, -50), (-34, 50), (134, 60), (134, -60)),
        cloth,
        (rows(-40, 40, 5).buffer(2.4), trim),
        (plates, INK),
        (rect(-40, -70, -18, 70), trim),
    )
    tassets = pair("M0 330 L38 330 46 500 0 500 M46 330 L106 326 158 480 58 498")
    return Outfit(
        Sleeve(BLACK, upper=(guard,), fore=(bracer(cloth, (rows(-14, 14, 3), trim)),)),
        [
            skirt(BLACK),
            cut(top(vee(40), 200), BLACK, edging(vee(40), 9, BONE)),
            laced(tassets, 330, 498, 6),
            strap(seams("M70 -10 L66 90"), 13, trim),
            laced(top(ARMHOLES, 325, 12) & across(76, 325), 170, 320, 6),
            cut(_crest(0, 122, 32), trim),
            belt(BONE, (hatch(across(300, 340), 13, 60), SLATE), half=11, ease=15),
        ],
    )


def _ronin(cloth: str, trim: str) -> Outfit:
    front = pair("M0 -200 L62 -200 62 -20 58 670 0 670")
    peaks = teeth(line((-170, 468), (170, 468)), 46), BONE
    under = muted(trim)
    return Outfit(
        Sleeve(cloth, cuff=BONE, ease=12, hang=110),
        [
            *crossed(under, dark(under), hem=330, flare=0),
            skirt(STORM, (columns(14, 330), SLATE), flare=44),
            belt(BONE, half=12),
            cut(top(front, 490, 16, 36), cloth, peaks, edging(front, 18, dark(cloth, 0.45))),
            strap(trace("M-60 196 Q0 236 60 196"), 4, BONE),
            cut(star(0, 218, 15, 10, 8), BONE),
        ],
    )


def _shinobi(cloth: str, trim: str) -> Outfit:
    night = dark(cloth, 0.45)
    tail = ribbon((-30, -20, 34), (-104, -48, 40), (-150, -30, 34), (-194, -76, 3))
    return Outfit(
        Sleeve(night, fore=(bracer(STORM, (woven(lattice, 20, LIMB), STEEL)),)),
        [
            trousers(night),
            *crossed(night, BLACK, gathers(night), hem=450, flare=14, under=SLATE),
            belt(trim, half=21),
            *knot(trim, -30),
            cut(star(48, 300, 28, 9, 4, 20), STEEL, (circle(48, 300, 4), INK)),
        ],
        over=[
            cut(
                pair("M0 -18 Q34 -22 46 -54 L72 -14 Q50 40 0 50"),
                trim,
                (seams("M0 14 Q40 8 58 -30"), dark(trim, 0.5)),
            )
        ],
        behind=[cut(tail, trim)],
    )


def _scholar(cloth: str, trim: str) -> Outfit:
    front = pair("M0 -200 L72 -200 72 -10 Q56 240 84 670 L0 670")
    clouds = both(lines(spiral(112, y, 20, 1.6) for y in (400, 456, 512))).buffer(2), trim
    return Outfit(
        Sleeve(cloth, cuff=trim, ease=13, hang=220),
        [
            *crossed(BONE, trim, pleats(BONE)),
            belt(dark(cloth), half=24),
            strap(line((10, 340), (10, 500)), 3, EMBER),
            cut(ring(10, 410, 8, 24), JADE),
            cut(poly((10, 470), (22, 530), (-2, 530)), EMBER),
            cut(top(front, ease=12, flare=64), cloth, clouds, edging(front, 14, light(cloth, 0.5))),
        ],
    )


def _wanderer(cloth: str, trim: str) -> Outfit:
    caps = pair("M72 -14 Q140 6 188 -2 Q176 52 124 70 Q96 50 72 -14")
    panels = pair("M6 330 L104 322 176 600 40 660")
    streamer = ribbon((-80, 330, 24), (-140, 370, 34), (-160, 450, 32), (-196, 500, 3))
    return Outfit(
        Sleeve(BONE, ease=9, fore=(bracer(dark(cloth), (woven(lattice, 26, LIMB), trim)),)),
        [
            skirt(BONE),
            cut(panels, cloth, (panels - panels.buffer(-9), trim)),
            *crossed(cloth, trim, gathers(cloth), hem=330, flare=0),
            belt(BLACK, (meander((-110, 314), (110, 314), 20), trim), y=314, half=28),
            boss(0, 314, 21, trim, JADE),
        ],
        over=[cut(caps, cloth, (caps - caps.buffer(-7), trim))],
        behind=[cut(streamer, trim)],
    )


def _monk(cloth: str, trim: str) -> Outfit:
    bare = path("M-220 -200 L50 -200 50 -24 Q-10 150 -120 226 L-220 226")
    under = muted(trim)
    folds = trace("M80 0 Q30 220 -120 310 M104 30 Q60 320 -130 410 M130 260 Q80 500 -90 600")
    return Outfit(
        Sleeve(under, "rolled", ease=12),
        [
            *crossed(under, dark(under, 0.2), hem=330, flare=0),
            cut(
                top(bare, ease=13, flare=30),
                cloth,
                (folds.buffer(3.5), dark(cloth, 0.3)),
                (trace("M120 110 Q60 420 -150 520").buffer(9), trim),
                edging(bare, 15, dark(cloth)),
            ),
            cut(ring(52, 84, 12, 23), BONE),
        ],
    )


def _fighting_jacket(cloth: str, trim: str) -> Outfit:
    frogs = union(
        rect(-28, y - 3, 28, y + 3) | circle(0, y, 7) | both(circle(28, y, 6))
        for y in range(56, 290, 52)
    )
    coil = both(spiral(-74, 408, 30, 2, 90).buffer(3))
    slits = pair("M0 400 L6 470 0 470 M112 400 L150 470 112 470")
    return Outfit(
        Sleeve(cloth, "rolled", WHITE, 9),
        [
            trousers(BLACK),
            cut(
                top(CREW | slits, 468, 8, 12),
                cloth,
                (coil, light(cloth, 0.25)),
                (line((0, 0), (0, 468)), INK),
                (frogs, trim),
                (across(456, 470), trim),
            ),
            stand_collar(cloth, (seams("M0 -12 Q32 -16 47 -44").buffer(4), trim)),
            belt(trim, half=19),
            *knot(trim, 56),
        ],
    )


OUTFITS: dict[str, Tailor] = {
    "kimono": _kimono,
    "kamishimo": _kamishimo,
    "samurai-armour": _lamellar,
    "ronin": _ronin,
    "shinobi": _shinobi,
    "scholar": _scholar,
    "wanderer": _wanderer,
    "monk": _monk,
    "fighting-jacket": _fighting_jacket,
}
