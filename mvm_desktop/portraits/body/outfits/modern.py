"""Clothes for gangsters and for war."""

from mvm_desktop.kit.colours import (
    AQUA,
    BONE,
    CORAL,
    EMBER,
    GOLD,
    INK,
    JADE,
    SAND,
    STEEL,
    UMBER,
    WHITE,
    WOOD,
    dark,
    light,
    mix,
)
from mvm_desktop.kit.patterns import repeat, spots
from mvm_desktop.kit.shapes import both, circle, line, move, path, rect, ring, star, trace, union
from mvm_desktop.portraits.body.outfits.tailoring import (
    ARMHOLES,
    BLACK,
    FLOOR,
    Outfit,
    Sleeve,
    Tailor,
    across,
    belt,
    boss,
    bracer,
    buckled,
    buttons,
    columns,
    edging,
    gathers,
    knot,
    muted,
    pair,
    pleats,
    rows,
    seams,
    shirt_and_tie,
    shirt_collar,
    stand_collar,
    strap,
    top,
    trousers,
    vee,
    woven,
)
from mvm_desktop.portraits.body.pieces import Piece, cut


def _pockets(colour: str, metal: str, y: float, x: float = 34) -> Piece:
    flaps = seams(f"M{x} {y + 16} L{x + 28} {y + 26} {x + 56} {y + 16}")
    return cut(
        both(rect(x, y, x + 56, y + 64, 5)),
        colour,
        (flaps, INK),
        (both(circle(x + 28, y + 15, 4.5)), metal),
    )


def _drab(cloth: str) -> str:
    return mix(cloth, "#6b6f45", 0.45)


def _double_breasted(cloth: str, trim: str) -> Outfit:
    lapels = pair("M54 -22 L76 34 66 52 112 34 Q84 140 -6 214 Q36 100 54 -22")
    chalk = light(cloth, 0.35)
    return Outfit(
        Sleeve(cloth, cuff=WHITE, ease=7, decor=((rows(-40, 40, 5), chalk),)),
        [
            trousers(cloth),
            *shirt_and_tie(BLACK, trim),
            cut(
                top(vee(206, 54), 500, 10),
                cloth,
                (columns(22), chalk),
                (both(buttons(36, 256, 376, 3, 7)), trim),
                (trace("M0 208 L-56 250 -56 500"), INK),
            ),
            cut(lapels, cloth),
            cut(star(76, 72, 18, 12, 8), CORAL, (circle(76, 72, 5), EMBER)),
        ],
    )


def _waistcoat(cloth: str, trim: str) -> Outfit:
    vest = top(vee(170, 56) | ARMHOLES, 400, 7) & pair("M0 -99 L200 -99 200 290 34 384 0 350")
    garter = cut(rect(130, -44, 144, 44, 3), trim)
    return Outfit(
        Sleeve(BONE, "rolled", upper=(garter,), ease=7),
        [
            trousers(dark(cloth, 0.4)),
            *shirt_and_tie(BONE, trim),
            cut(
                vest,
                cloth,
                (buttons(0, 192, 326, 5), trim),
                (seams("M40 262 L86 256"), INK),
                (trace("M0 260 Q34 318 64 262").buffer(2.2), GOLD),
            ),
        ],
    )


def _trench_coat(cloth: str, trim: str) -> Outfit:
    coat = muted(cloth)
    collar = pair("M48 -14 L54 -70 104 -34 84 20 116 50 -4 190 Q36 80 48 -14")
    return Outfit(
        Sleeve(coat, cuff=dark(coat), ease=9),
        [
            *shirt_and_tie(WHITE, trim),
            cut(
                top(vee(180, 52), ease=11, flare=52),
                coat,
                gathers(coat),
                pleats(coat, half=150),
                (both(buttons(42, 216, 400, 4, 7)), UMBER),
                (line((-20, 200), (-26, FLOOR)), INK),
            ),
            belt(dark(coat, 0.2), ease=14),
            *knot(dark(coat, 0.2)),
        ],
        over=[cut(collar, light(coat, 0.12), (seams("M84 20 L56 36"), INK))],
        behind=[cut(rect(-58, -66, 58, 0), dark(coat, 0.5))],
    )


def _evening_dress(cloth: str, trim: str) -> Outfit:
    neck = vee(120, 62) | ARMHOLES
    fans = union(ring(0, 360, r, r + 6) for r in (50, 90, 130, 170)) & across(0, 360), trim
    fringes = [
        cut(top(hem=y + 90, flare=flare) & across(y, y + 90), cloth, (columns(12), trim))
        for y, flare in ((520, 32), (445, 26), (370, 16))
    ]
    pearls = repeat(circle(0, 0, 6), trace("M-46 -16 C-56 250 56 250 46 -16"), 13)
    boa = union(
        star(x, y, 38, 28, 11)
        for x, y in ((96, 6), (118, 52), (112, 104), (106, 156), (102, 208), (106, 258))
    )
    return Outfit(
        Sleeve(length="none", fore=(bracer(BLACK, (rect(150, -40, 162, 40), trim)),)),
        [
            *fringes,
            cut(top(neck, 380), cloth, fans, (across(358, 380), trim), edging(neck, 6, trim)),
            cut(pearls, WHITE),
        ],
        over=[cut(boa, BONE)],
    )


def _fur_coat(cloth: str, trim: str) -> Outfit:
    front = pair("M0 -200 L54 -200 54 -24 20 290 34 670 0 670")
    collar = pair("M48 -50 C110 -64 164 0 140 70 C120 150 70 240 16 296 Q52 130 48 -50")
    fur = mix(WOOD, SAND, 0.35)
    tufts = woven(spots, 26, rect(-160, -60, 160, 300)), dark(fur, 0.4)
    return Outfit(
        Sleeve(cloth, cuff=fur, ease=12),
        [
            trousers(BLACK),
            cut(top(hem=330), WHITE, (buttons(0, 80, 240, 4, 4), INK)),
            shirt_collar(WHITE),
            cut(pair("M0 16 L32 2 32 44 0 30"), trim),
            cut(top(front, ease=15, flare=44), cloth, pleats(cloth)),
        ],
        over=[cut(collar, fur, tufts)],
    )


def _fatigues(cloth: str, trim: str) -> Outfit:
    drab = _drab(cloth)
    rank = trace("M50 -22 L68 0 50 22 M66 -22 L84 0 66 22").buffer(3.5), trim
    roll = rect(-140, -62, 130, 6, 30)
    return Outfit(
        Sleeve(drab, "rolled", light(drab, 0.2), 8, upper=(cut(*rank),)),
        [
            trousers(dark(drab, 0.2)),
            cut(
                top(vee(56), 420, 8),
                drab,
                gathers(drab),
                (line((0, 56), (0, 420)), INK),
                (buttons(8, 90, 270, 4, 4), UMBER),
            ),
            _pockets(drab, UMBER, 112, 22),
            strap(seams("M84 -6 Q96 160 66 310"), 10, SAND),
            shirt_collar(drab),
            *buckled(SAND, STEEL, 12),
            _pockets(SAND, UMBER, 304, 44),
        ],
        behind=[cut(roll, mix(drab, SAND), (both(rect(84, -70, 98, 10)), UMBER))],
    )


def _officer(cloth: str, trim: str) -> Outfit:
    boards = pair("M70 -16 L150 2 Q176 14 174 62 L126 50 120 26 68 4")
    ribbons = [
        (rect(x, 108, x + 18, 134), colour) for x, colour in ((34, EMBER), (52, BONE), (70, AQUA))
    ]
    return Outfit(
        Sleeve(cloth, cuff=trim, fore=(cut(rect(128, -29, 137, 29), trim),)),
        [
            trousers(dark(cloth, 0.4)),
            cut(
                top(hem=480, ease=7, flare=18),
                cloth,
                (line((-10, 0), (-10, 480)), trim),
                (buttons(2, 50, 430, 8), trim),
                *ribbons,
                (star(61, 158, 20, 9), trim),
            ),
            _pockets(cloth, trim, 378, 50),
            strap(trace("M-84 0 Q-10 190 92 312"), 15, EMBER),
            *buckled(UMBER, trim, 11),
            stand_collar(EMBER, (both(star(24, -4, 10, 4)), trim)),
        ],
        over=[cut(boards, trim, (columns(15, 24, 70), dark(trim, 0.5)))],
    )


def _flight_jacket(cloth: str, trim: str) -> Outfit:
    hide = mix(cloth, UMBER, 0.55)
    collar = pair("M4 84 L48 -14 50 -52 Q110 -40 124 26 L84 92 56 60")
    wings = path("M30 140 L62 146 98 134 86 158 62 166 40 158")
    scarf = path("M-40 -22 Q0 6 40 -22 L20 60 24 210 -6 236 -22 200 -18 60")
    return Outfit(
        Sleeve(hide, cuff=BONE, ease=12, upper=(boss(74, 0, 22, trim, EMBER),)),
        [
            trousers(_drab(cloth)),
            cut(
                top(vee(84), 350, 16),
                hide,
                gathers(hide),
                (rect(-3, 80, 3, 350), STEEL),
                (wings, trim),
                (seams("M56 220 L84 286"), INK),
            ),
            belt(dark(hide), (columns(11), INK), y=350, ease=11),
            cut(scarf, WHITE, (trace("M0 10 L2 220"), STEEL)),
        ],
        over=[cut(collar, SAND, (woven(spots, 13, rect(-130, -60, 130, 100)), BONE))],
    )


def _medic(cloth: str, trim: str) -> Outfit:
    apron = pair("M0 84 L62 84 58 310 116 670 0 670")
    cross = rect(-7, 148, 7, 192) | rect(-22, 163, 22, 177)
    tippet = pair("M8 20 L50 -26 124 0 Q174 14 182 140 L104 150 Q50 100 8 20")
    return Outfit(
        Sleeve(cloth, cuff=WHITE),
        [
            cut(top(flare=30), cloth, pleats(cloth)),
            cut(
                apron,
                WHITE,
                pleats(BONE, half=80, count=5),
                (circle(0, 170, 32), JADE),
                (cross, WHITE),
            ),
            belt(WHITE),
        ],
        over=[
            cut(tippet, dark(cloth, 0.35), (tippet - move(tippet, 0, -10), trim)),
            shirt_collar(WHITE),
        ],
    )


OUTFITS: dict[str, Tailor] = {
    "double-breasted": _double_breasted,
    "waistcoat": _waistcoat,
    "trench-coat": _trench_coat,
    "evening-dress": _evening_dress,
    "fur-coat": _fur_coat,
    "fatigues": _fatigues,
    "officer": _officer,
    "flight-jacket": _flight_jacket,
    "medic": _medic,
}
