"""Clothes for the neon city."""

from mvm_desktop.kit.colours import INK, SLATE, STEEL, STORM, WHITE, dark, light
from mvm_desktop.kit.patterns import hatch
from mvm_desktop.kit.shapes import (
    both,
    circle,
    ellipse,
    move,
    path,
    poly,
    rect,
    ring,
    star,
    trace,
    union,
)
from mvm_desktop.portraits.body.outfits.tailoring import (
    BLACK,
    LIMB,
    NEON,
    PINK,
    Outfit,
    Sleeve,
    Tailor,
    across,
    belt,
    bracer,
    buckled,
    buttons,
    columns,
    edging,
    gleam,
    pair,
    pair_along,
    pleats,
    rows,
    scoop,
    seams,
    shirt_and_tie,
    stand_collar,
    strap,
    studs,
    top,
    trousers,
    vee,
)
from mvm_desktop.portraits.body.pieces import cut


def _executive(cloth: str, trim: str) -> Outfit:
    lapels = pair("M54 -22 L84 30 70 50 102 54 0 262 Q34 110 54 -22")
    stripe = light(cloth, 0.2)
    front = vee(262, 54) | poly((0, 380), (34, 500), (-34, 500))

    return Outfit(
        Sleeve(cloth, cuff=WHITE, decor=((rows(-40, 40, 6), stripe),)),
        [
            trousers(dark(cloth)),
            *shirt_and_tie(WHITE, trim),
            cut(
                top(front, 490, 8),
                cloth,
                (columns(17), stripe),
                (buttons(0, 290, 344, 2), trim),
                (rect(64, 150, 102, 156), NEON),
            ),
            cut(lapels, dark(cloth, 0.25), (lapels - lapels.buffer(-4.5), trim)),
        ],
    )


def _long_coat(cloth: str, trim: str) -> Outfit:
    front = pair("M0 -200 L54 -200 54 -24 Q36 240 70 670 L0 670")
    collar = pair("M52 -20 L64 -96 122 -70 98 6 116 44 46 170")
    return Outfit(
        Sleeve(cloth, cuff=trim, ease=8),
        [
            trousers(STORM),
            cut(top(hem=330), BLACK, (rows(150, 270, 4), SLATE)),
            stand_collar(BLACK),
            *buckled(BLACK, STEEL, 7),
            cut(
                top(front, ease=11, flare=66),
                cloth,
                pleats(cloth, half=170),
                edging(front, 7, NEON),
            ),
        ],
        over=[cut(collar, dark(cloth, 0.25), (collar - collar.buffer(-6), trim))],
        behind=[cut(rect(-70, -88, 70, 0), dark(cloth, 0.6))],
    )


def _street_jacket(cloth: str, trim: str) -> Outfit:
    front = pair("M0 -200 L54 -200 54 -24 44 300 0 300")
    lapels = pair("M52 -30 L100 6 82 40 104 76 46 150")
    spikes = pair("M96 4 L112 -40 122 8 146 -28 146 20 180 -2 164 44 Q130 20 96 22")
    bolt = poly((12, 90), (-22, 170), (0, 168), (-12, 236), (26, 146), (4, 148))
    return Outfit(
        Sleeve(cloth, "rolled", trim, ease=10),
        [
            trousers(BLACK),
            cut(top(scoop(44), 340, 3), BLACK, (bolt, PINK)),
            belt(STORM, (studs(5, *((x, 346) for x in range(-90, 91, 26))), STEEL), y=346),
            cut(
                top(front, 280, 14),
                cloth,
                (across(254, 280), trim),
                (seams("M66 190 L102 170").buffer(3), STEEL),
            ),
            cut(lapels, trim, (both(circle(84, 74, 4)), INK)),
            strap(trace("M20 360 Q70 470 120 372"), 3, STEEL),
        ],
        over=[cut(spikes, STEEL)],
    )


def _netrunner(cloth: str, trim: str) -> Outfit:
    tracks = seams("M30 20 L30 84 74 128 74 210 40 260 40 380 84 440 84 670")
    panels = pair("M130 110 L92 150 92 220 60 270 60 370 130 440")
    cables = trace("M-30 -50 C-190 -110 -210 120 -120 330 M-30 -30 C-150 -70 -190 40 -150 200")
    return Outfit(
        Sleeve(
            cloth,
            cuff=trim,
            ease=1,
            decor=((rect(-20, -3, 250, 3), NEON),),
            fore=(bracer(BLACK, (rect(92, -14, 150, 14, 4), NEON)),),
        ),
        [
            trousers(cloth),
            cut(
                top(hem=420, ease=3) & pair("M0 -99 L200 -99 200 340 0 430"),
                cloth,
                (panels, BLACK),
                (tracks.buffer(3), NEON),
            ),
            cut(star(0, 140, 34, 34, 3), BLACK, (ring(0, 140, 12, 20), trim)),
            stand_collar(BLACK, (studs(5, (-28, -6), (0, 2), (28, -6)), PINK)),
        ],
        behind=[strap(cables, 6, trim)],
    )


def _riot_armour(cloth: str, trim: str) -> Outfit:
    chest = pair("M0 44 L60 30 108 60 116 160 70 206 0 190")
    belly = union(rect(-62 + i * 5, 208 + i * 32, 62 - i * 5, 236 + i * 32, 6) for i in range(3))
    guard = cut(
        pair_along("M-54 0 L-48 44 -10 62 84 56 104 0"), cloth, (rect(44, -70, 62, 70), trim)
    )
    return Outfit(
        Sleeve(BLACK, upper=(guard,), fore=(bracer(cloth, (rect(90, -4, 156, 4), NEON)),)),
        [
            trousers(BLACK),
            cut(top(hem=330, ease=8), BLACK),
            cut(belly | pair("M40 352 L118 340 146 480 70 500"), cloth),
            cut(
                chest,
                cloth,
                gleam(cloth),
                (seams("M0 128 L50 128 96 90").buffer(4), NEON),
                (rect(-80, 62, -36, 78), trim),
            ),
            *buckled(STORM, trim),
            cut(pair("M0 4 L44 -8 56 -52 78 -34 76 18 0 44"), dark(cloth)),
        ],
    )


def _hoodie(cloth: str, trim: str) -> Outfit:
    baggy = pair("M0 16 L50 -24 124 4 Q140 200 136 400 L122 440 0 440")
    hood = pair("M0 30 Q40 4 46 -60 Q112 -64 112 -6 Q70 66 0 72")
    pouch = pair("M0 290 L62 290 92 384 0 384")
    sunset = circle(0, 206, 48) - rows(206, 242, 4).buffer(2.6)
    return Outfit(
        Sleeve(cloth, cuff=trim, ease=14, decor=((rect(96, -70, 116, 70), trim),)),
        [
            trousers(BLACK),
            cut(baggy, cloth, (across(410, 440), trim), (sunset, PINK)),
            cut(pouch, dark(cloth, 0.15)),
        ],
        over=[
            strap(seams("M26 50 Q34 100 28 140"), 3, WHITE),
            cut(hood, cloth, (pair("M0 30 Q40 4 46 -60 L66 -56 Q56 22 0 44"), trim)),
        ],
        behind=[cut(ellipse(-8, -42, 96, 52), dark(cloth, 0.4))],
    )


def _club_wear(cloth: str, trim: str) -> Outfit:
    halter = pair("M0 -10 L44 -14 Q56 90 120 140 L112 226 0 256")
    halo = pair("M60 -4 L186 -34 168 40 Q120 16 70 30")
    slash = path("M-104 322 L104 322 150 440 -150 620")
    return Outfit(
        Sleeve(length="none", fore=(bracer(cloth, (hatch(LIMB, 26, 90).buffer(2.5), NEON)),)),
        [
            trousers(BLACK),
            cut(slash, cloth, (slash - move(slash, 0, -12), PINK), pleats(cloth)),
            cut(
                halter,
                cloth,
                (seams("M0 200 L110 130 M0 160 L80 104").buffer(3.5), trim),
                (star(0, 70, 34, 15, 2), NEON),
            ),
            belt(trim, half=10),
            stand_collar(trim),
        ],
        over=[cut(halo, trim, (seams("M84 8 L172 -16").buffer(3), PINK))],
    )


OUTFITS: dict[str, Tailor] = {
    "executive-suit": _executive,
    "long-coat": _long_coat,
    "street-jacket": _street_jacket,
    "netrunner-suit": _netrunner,
    "riot-armour": _riot_armour,
    "hoodie": _hoodie,
    "club-wear": _club_wear,
}
