"""The clothes of the seven Stations."""

from mvm_desktop.kit.colours import (
    AQUA,
    BONE,
    CORAL,
    EMBER,
    GOLD,
    INK,
    JADE,
    PALE,
    SAND,
    SLATE,
    STEEL,
    UMBER,
    WOOD,
    dark,
    light,
    mix,
)
from mvm_desktop.kit.patterns import (
    chevrons,
    hatch,
    lattice,
    lozenges,
    meander,
    repeat,
    scales,
    sparkles,
    spokes,
    teeth,
)
from mvm_desktop.kit.shapes import (
    both,
    circle,
    ellipse,
    leaf,
    line,
    lines,
    move,
    path,
    polar,
    poly,
    rect,
    ribbon,
    star,
    steps,
    trace,
    union,
)
from mvm_desktop.portraits.body.outfits.tailoring import (
    ARMHOLES,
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
    buckled,
    buttons,
    cape,
    columns,
    edging,
    gathers,
    gleam,
    knot,
    muted,
    pair,
    pauldron,
    pleats,
    rows,
    scoop,
    seams,
    skirt,
    stand_collar,
    strap,
    studs,
    top,
    trousers,
    vee,
    woven,
)
from mvm_desktop.portraits.body.pieces import Piece, cut


def _broad_collar(metal: str, gem: str) -> Piece:
    shape = pair("M0 22 Q46 20 50 -26 L112 4 Q104 96 0 104")
    rim = shape - ellipse(0, -6, 98, 92)
    return cut(shape, metal, (rim, gem), (spokes(0, -16, 30, 140, 16, 0, 180), dark(metal, 0.5)))


def _girdle(metal: str) -> list[Piece]:
    points = teeth(line((-110, 318), (110, 318)), 17), dark(metal, 0.4)
    return [belt(metal, points), boss(0, 318, 25, metal, CORAL)]


def _tunic(cloth: str, trim: str) -> Outfit:
    neck = CREW | vee(70, 26)
    bands = both(rect(58, -20, 70, FLOOR)), trim
    body = cut(
        top(neck, flare=22), cloth, gathers(cloth), pleats(cloth), bands, edging(neck, 12, trim)
    )
    return Outfit(Sleeve(cloth, "short", trim), [body, *buckled(UMBER, trim)])


def _toga(cloth: str, trim: str) -> Outfit:
    sweep = path("M52 -26 L128 4 Q142 120 122 300 L150 670 -146 670 -112 300 Q10 220 52 -26")
    folds = trace("M78 -10 Q50 250 -112 350 M100 0 Q84 300 -120 430 M118 60 Q110 380 -130 520")
    border = trace("M52 -26 Q10 220 -112 300")
    return Outfit(
        Sleeve(BONE, "short", trim),
        [
            cut(top(hem=340), BONE, edging(CREW, 8, trim)),
            cut(sweep, cloth, (folds.buffer(4), dark(cloth, 0.3)), edging(border, 18, trim)),
            boss(88, 22, 19, trim, AQUA),
        ],
    )


def _apron(cloth: str, trim: str) -> Outfit:
    bib = pair("M0 96 L58 96 Q62 230 104 300 L122 600 0 600")
    tools = (
        rect(-34, 362, -24, 420) | rect(-48, 352, -10, 372) | poly((14, 420), (20, 348), (30, 420))
    )
    return Outfit(
        Sleeve(cloth, "rolled", light(cloth)),
        [
            cut(top(vee(60), flare=16), cloth, gathers(cloth)),
            strap(seams("M46 104 L60 -18"), 8, UMBER),
            cut(bib, WOOD, (bib.buffer(-8).boundary, SAND), (both(circle(44, 112, 7)), trim)),
            belt(UMBER, half=8),
            cut(tools, STEEL),
            cut(rect(-56, 400, 56, 478, 10), UMBER, (line((0, 400), (0, 478)), SAND)),
        ],
    )


def _robe(cloth: str, trim: str) -> Outfit:
    stole = pair("M48 -28 L82 -8 Q62 200 76 560 L52 590 30 560 Q22 160 48 -28")
    signs = both(union(star(52, y, 17, 6, 4) for y in range(110, 560, 74))), dark(cloth, 0.3)
    return Outfit(
        Sleeve(cloth, cuff=trim, ease=9, hang=170),
        [
            cut(top(vee(80), flare=44), cloth, pleats(cloth)),
            belt(dark(cloth)),
            cut(stole, trim, signs),
        ],
    )


def _star_mantle(cloth: str, trim: str) -> Outfit:
    mantle = pair("M0 30 Q40 20 50 -30 L128 -4 Q184 16 190 150 L146 132 120 190 76 150 0 226")
    edge = mantle - move(mantle, 0, -13), trim
    night = dark(cloth, 0.4)
    moons = union(circle(0, y, 22) - circle(9, y - 5, 19) for y in (280, 370, 460)), night
    wings = pair("M0 0 L70 0 Q96 -50 134 -124 Q60 -112 0 -70")
    return Outfit(
        Sleeve(cloth, cuff=trim, hang=90),
        [cut(top(flare=40), cloth, pleats(cloth), (rect(-34, 0, 34, FLOOR), trim), moons)],
        over=[
            cut(mantle, night, (woven(sparkles, 24, rect(-190, 10, 190, 200)), PALE), edge),
            boss(0, 46, 20, trim, AQUA),
        ],
        behind=[cape(night, trim), cut(wings, night, (wings - wings.buffer(-8), trim))],
    )


def _finery(cloth: str, trim: str) -> Outfit:
    panel = pair("M0 330 L26 330 44 670 0 670")
    return Outfit(
        Sleeve(cloth, cuff=trim, hang=120, decor=((woven(scales, 30, LIMB), trim),)),
        [
            cut(top(flare=36), cloth, (woven(scales, 32), trim)),
            cut(panel, trim, (meander((0, 350), (0, 660), 26), dark(trim, 0.55))),
            *_girdle(trim),
        ],
        over=[_broad_collar(trim, AQUA), cut(star(0, 84, 26, 17, 2), CORAL)],
    )


def _court_dress(cloth: str, trim: str) -> Outfit:
    neck = pair("M0 -200 L70 -200 70 60 0 112")
    fan = union(leaf((0, 30), polar((0, 30), 205, a), 74) for a in steps(-160, -20, 8))
    rays = spokes(0, 330, 30, 330, 8, -122, -58).buffer(2.5), trim
    peplum = pair("M0 350 L100 312 Q160 370 172 450 L130 432 112 478 74 440 40 470")
    return Outfit(
        Sleeve(cloth, cuff=trim, upper=pauldron(cloth, trim, 1)),
        [
            skirt(dark(cloth, 0.25), flare=56),
            cut(peplum, cloth, (peplum - move(peplum, 0, -11), trim)),
            cut(
                top(neck, 320) | poly((-100, 315), (100, 315), (0, 372)),
                cloth,
                rays,
                edging(neck, 12, trim),
            ),
            boss(0, 122, 19, trim, CORAL),
        ],
        behind=[
            cape(dark(cloth, 0.45), trim),
            cut(fan, trim, (spokes(0, 30, 60, 190, 7, -160, -20), dark(trim, 0.5))),
        ],
    )


def _war_skirt(colour: str, trim: str) -> Piece:
    strips = (
        poly((x * 0.8 - 14, 325), (x * 0.8 + 14, 325), (x + 17, 468), (x, 486), (x - 17, 468))
        for x in steps(-114, 114, 7)
    )
    return cut(union(strips), colour, (across(448, 458), trim))


def _scale_armour(cloth: str, trim: str) -> Outfit:
    mail = woven(scales, 24, rect(-130, 96, 130, 330)), dark(STEEL, 0.6)
    return Outfit(
        Sleeve(
            cloth,
            "short",
            trim,
            upper=pauldron(STEEL, trim),
            fore=(bracer(STEEL, (rect(160, -40, 180, 40), trim)),),
        ),
        [
            skirt(cloth),
            _war_skirt(UMBER, trim),
            cut(
                top(hem=325, ease=8),
                STEEL,
                gleam(STEEL),
                mail,
                (across(78, 94), trim),
                edging(CREW, 13, trim),
            ),
            *_girdle(trim),
        ],
        behind=[cape(dark(cloth, 0.2), trim)],
    )


def _marine(cloth: str, trim: str) -> Outfit:
    shell = union(
        leaf((0, 250), polar((0, 250), 205 - abs(a + 90), a), 62) for a in steps(-124, -56, 5)
    )
    ribs = spokes(0, 250, 20, 220, 6, -124, -56), dark(trim, 0.5)
    fins = pair("M92 2 L128 -62 138 -22 176 -46 170 -4 204 -6 176 52 Q130 70 100 50")
    tassets = pair("M8 330 L104 322 Q144 400 140 500 Q60 470 8 330")
    hide = light(cloth, 0.3)
    return Outfit(
        Sleeve(cloth, ease=2, decor=((woven(scales, 26, LIMB), hide),), fore=(bracer(trim),)),
        [
            trousers(dark(cloth, 0.3)),
            cut(top(hem=330), cloth, (woven(scales, 26, rect(-130, 0, 130, 330)), hide)),
            cut(shell, trim, ribs),
            cut(tassets, trim, (both(spokes(40, 310, 20, 240, 5, 30, 90)), dark(trim, 0.5))),
            belt(dark(cloth, 0.5)),
            boss(0, 318, 24, trim, AQUA),
            stand_collar(trim),
        ],
        over=[
            cut(
                fins,
                trim,
                (seams("M104 40 L128 -56 M112 44 L172 -42 M120 50 L198 -4"), dark(trim, 0.5)),
            )
        ],
    )


def _cowl(colour: str) -> Piece:
    shape = pair("M0 -6 Q34 -10 46 -52 Q90 -40 104 4 Q80 84 0 96")
    return cut(
        shape,
        colour,
        (seams("M0 24 Q52 20 68 -36 M0 58 Q70 50 88 -14").buffer(2), dark(colour, 0.4)),
    )


def _cloak(cloth: str, trim: str) -> Outfit:
    sides = pair("M6 40 L50 -26 124 -2 Q178 14 186 176 Q140 200 104 168 Q50 130 6 40")
    under = muted(cloth)
    return Outfit(
        Sleeve(under, fore=(bracer(UMBER),)),
        [
            cut(top(flare=16), under, gathers(under), pleats(under)),
            *buckled(UMBER, trim),
            cut(rect(44, 330, 100, 400, 14), WOOD, (across(330, 356), UMBER)),
        ],
        over=[
            cut(
                sides,
                cloth,
                (seams("M50 50 Q110 90 126 176 M90 30 Q150 70 160 180"), dark(cloth, 0.5)),
            ),
            _cowl(cloth),
            boss(0, 84, 17, trim, JADE),
        ],
        behind=[cape(dark(cloth, 0.2), muted(cloth))],
    )


def _rags(cloth: str, trim: str) -> Outfit:
    poncho = path(
        "M-50 -28 L-126 0 Q-176 20 -184 150 L-158 132 -146 196 -120 170 -98 262 -72 232 -48 330"
        " -24 300 4 392 26 306 52 326 70 236 100 256 118 170 150 190 158 130 180 144"
        " Q172 20 126 0 L50 -28 Q30 44 0 48 Q-30 44 -50 -28"
    )
    patch = poly((24, 130), (80, 122), (86, 180), (30, 188))
    bands = seams("M0 250 L190 40").buffer(9), light(cloth, 0.35)
    under = muted(UMBER)
    return Outfit(
        Sleeve(under, "rolled"),
        [trousers(UMBER), cut(top(hem=440), under, gathers(under)), belt(SAND, half=6)],
        over=[
            cut(
                poncho,
                cloth,
                bands,
                pleats(cloth, 70, 400, 150, 6),
                (patch, trim),
                (repeat(line((0, -6), (0, 6)), patch.boundary, 13), INK),
            )
        ],
    )


def _wrap(cloth: str, trim: str) -> Outfit:
    bare = path("M-220 -200 L54 -200 54 -24 Q10 84 -120 124 L-220 124")
    bands = union(across(y, y + 16) for y in (196, 256, 400, 470)), trim
    points = union(teeth(line((-160, y), (160, y)), 26) for y in (236, 442)), light(trim, 0.4)
    armlet = cut(rect(126, -41, 146, 41, 4), trim)
    tusks = repeat(poly((-7, 0), (7, 0), (0, 36)), trace("M-56 -16 Q-50 46 0 48 Q50 46 56 -16"), 21)
    return Outfit(
        Sleeve(length="none", upper=(armlet,)),
        [
            cut(top(bare, flare=20), cloth, bands, points, edging(bare, 13, trim)),
            belt(UMBER, half=11),
            *knot(UMBER),
            strap(trace("M-52 -20 Q-50 46 0 48 Q50 46 52 -20"), 3, UMBER),
            cut(tusks, BONE),
        ],
    )


def _furs(cloth: str, trim: str) -> Outfit:
    fur = mix(BONE, SAND, 0.5)
    pelt = pair(
        "M0 96 L44 -10 50 -44 78 -52 84 -38 118 -40 118 -24 158 -18 152 -2 186 20 172 28 196 76"
        " 174 72 180 124 152 104 142 146 120 114 98 160 82 122 54 166 44 128 16 150"
    )
    tufts = seams("M70 10 L78 50 M104 6 L120 48 M140 30 L156 70 M56 70 L56 110 M96 70 L102 108")
    lacing = trace("M-16 170 L16 195 -16 220 16 245 -16 270 M16 170 L-16 195 16 220 -16 245 16 270")
    hem = teeth(line((-150, 470), (150, 470)), 30), fur
    return Outfit(
        Sleeve(
            length="none",
            fore=(bracer(fur, (rect(96, -40, 106, 40) | rect(136, -40, 146, 40), UMBER)),),
        ),
        [
            cut(top(vee(90), flare=24), cloth, (lacing.buffer(2), SAND), pleats(cloth), hem),
            belt(UMBER, half=25),
            boss(0, 318, 31, trim, BONE),
        ],
        over=[cut(pelt, fur, (tufts.buffer(1.8), dark(fur, 0.4)))],
        behind=[cape(UMBER, fur)],
    )


def _feathers(cloth: str, trim: str) -> Outfit:
    def tier(radius: float, colour: str) -> Piece:
        tips = [
            (radius * 1.22 * x, radius * y)
            for x, y in (polar((0, 0), 1, a) for a in steps(12, 168, 11))
        ]
        plumes = union(leaf((x * 0.25, y * 0.2 - 14), (x, y), 50) for x, y in tips)
        quills = lines(line((x * 0.3, y * 0.3), (x * 0.92, y * 0.92)) for x, y in tips)
        return cut(plumes - CREW, colour, (quills, dark(colour, 0.5)))

    flap = pair("M0 326 L46 326 38 540 0 570")
    return Outfit(
        Sleeve(length="none", fore=(bracer(trim, (hatch(LIMB, 18, 90), dark(trim, 0.5))),)),
        [
            cut(top(hem=330), SAND, gathers(SAND)),
            skirt(cloth),
            cut(flap, BONE, (woven(chevrons, 26, flap).buffer(3), cloth)),
            *_girdle(trim),
        ],
        over=[tier(172, cloth), tier(120, trim), tier(76, BONE)],
    )


def _shift(cloth: str, trim: str) -> Outfit:
    plain = muted(cloth)
    tears = poly(
        (-150, 520),
        (-96, 480),
        (-70, 520),
        (-30, 488),
        (10, 524),
        (60, 484),
        (90, 520),
        (150, 490),
        (150, 700),
        (-150, 700),
    )
    darn = rect(-66, 176, -22, 222)
    return Outfit(
        Sleeve(length="none"),
        [
            trousers(UMBER),
            cut(
                top(vee(84) | ARMHOLES | tears, flare=10),
                plain,
                gathers(plain),
                pleats(plain),
                (darn, dark(plain, 0.2)),
                (repeat(line((0, -5), (0, 5)), darn.boundary, 12), INK),
            ),
            belt(SAND, (hatch(across(305, 330), 10, 60), UMBER), half=7),
            *knot(mix(SAND, trim, 0.3)),
        ],
    )


def _harness(cloth: str, trim: str) -> Outfit:
    plain = muted(cloth)
    shackle = cut(rect(138, -28, 170, 28, 4), SLATE, (studs(4, (154, -12), (154, 12)), STEEL))
    pad = pair("M56 -22 L132 -4 Q160 16 160 52 L100 60 Q70 30 56 -22")
    chain = repeat(ellipse(0, 0, 12, 8) - ellipse(0, 0, 7, 3), trace("M20 340 Q60 450 104 340"), 19)
    neck = scoop(70) | ARMHOLES
    return Outfit(
        Sleeve(length="none", fore=(shackle,)),
        [
            cut(top(neck, 330), plain, gathers(plain), edging(neck, 7, dark(plain))),
            skirt(cloth, flare=14),
            strap(seams("M76 -6 Q76 150 56 312 M72 150 L0 150"), 11, UMBER),
            boss(0, 150, 17, trim, UMBER),
            cut(chain, STEEL),
            belt(UMBER, (rows(306, 330, 2), WOOD), half=24),
        ],
        over=[cut(pad, WOOD, (woven(lattice, 18, rect(-170, -30, 170, 70)), UMBER))],
    )


def _sky_pilot(cloth: str, trim: str) -> Outfit:
    wings = pair("M0 120 L30 84 104 66 92 94 76 96 80 114 58 116 58 134 30 136 0 168")
    tails = top(pair("M0 330 L14 330 70 670 0 670"), flare=46) & across(315, FLOOR)
    scarf = ribbon((-30, -14, 30), (-110, -34, 40), (-160, -12, 38), (-196, -52, 4))
    return Outfit(
        Sleeve(cloth, upper=pauldron(trim, light(trim), 2), fore=(bracer(UMBER),)),
        [
            trousers(BONE),
            cut(tails, cloth, (tails - tails.buffer(-10), trim)),
            cut(top(hem=325), cloth, gathers(cloth), (buttons(0, 200, 280, 3), trim)),
            cut(wings, trim),
            boss(0, 120, 17, trim, CORAL),
            *buckled(UMBER, trim),
            stand_collar(BONE),
        ],
        behind=[cut(scarf, BONE)],
    )


def _merchant(cloth: str, trim: str) -> Outfit:
    front = pair("M0 -200 L52 -200 52 -24 Q30 200 58 670 L0 670")
    coins = repeat(circle(0, 0, 10), trace("M-46 10 Q0 190 46 10"), 23)
    return Outfit(
        Sleeve(cloth, cuff=BONE, ease=11, decor=((woven(lozenges, 26, LIMB), trim),)),
        [
            cut(top(), BONE, (columns(18), mix(BONE, cloth))),
            belt(EMBER, half=30, ease=7),
            cut(
                top(front, ease=12, flare=48),
                cloth,
                (woven(lozenges, 34), trim),
                edging(front, 22, trim),
                edging(front, 8, UMBER),
            ),
            cut(coins, GOLD),
        ],
    )


OUTFITS: dict[str, Tailor] = {
    "tunic": _tunic,
    "toga": _toga,
    "apron": _apron,
    "merchant-coat": _merchant,
    "robe": _robe,
    "star-mantle": _star_mantle,
    "finery": _finery,
    "court-dress": _court_dress,
    "scale-armour": _scale_armour,
    "marine-armour": _marine,
    "sky-pilot": _sky_pilot,
    "cloak": _cloak,
    "rags": _rags,
    "wrap": _wrap,
    "furs": _furs,
    "feathers": _feathers,
    "shift": _shift,
    "harness": _harness,
}
