"""The headwear of Atlantis, from the Noble's to the Slave's."""

from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import (
    AQUA,
    BONE,
    CORAL,
    EMBER,
    FOAM,
    INK,
    JADE,
    LEAF,
    SLATE,
    STEEL,
    UMBER,
    WOOD,
    dark,
    light,
)
from mvm_desktop.kit.patterns import meander, repeat, spokes, stripes, teeth
from mvm_desktop.kit.shapes import (
    along,
    circle,
    ellipse,
    leaf,
    line,
    lines,
    move,
    path,
    polar,
    ribbon,
    star,
    steps,
    trace,
    union,
)
from mvm_desktop.portraits.head.brush import brush, flow, inside
from mvm_desktop.portraits.head.hats import BROW_LINE, DOME, ENCLOSED, Hat, band, jewel, piece


def _studded(c: Canvas, colour: str, studs: str, width: float = 8) -> None:
    piece(c, band(width), colour)
    c.dots([along(trace(BROW_LINE), t) for t in steps(0.03, 0.97, 11)], studs, width * 0.4)


def _circlet(c: Canvas, _cloth: str, trim: str) -> None:
    piece(c, band(3.6) | path("M4 -26 L15 -39 L25 -26 L15 -17"), trim)
    jewel(c, ellipse(15, -27, 3.6, 5.2), AQUA)


def _crown(c: Canvas, cloth: str, trim: str) -> None:
    piece(c, DOME, cloth)
    piece(
        c,
        "M-47 -16 L-56 -58 L-39 -41 L-32 -70 L-14 -46 L10 -82 L23 -47 L36 -70 L37 -44 "
        "L46 -58 L38 -24 Q-5 -29 -47 -16",
        trim,
        "M-32 -64 L-28 -26 M10 -76 L10 -30 M36 -64 L30 -28",
    )
    for x, y in ((-56, -58), (-32, -70), (10, -82), (36, -70), (46, -58)):
        jewel(c, circle(x, y, 3), BONE)
    _studded(c, trim, EMBER)
    jewel(c, star(10, -45, 9, 5.5, 2), CORAL)


def _sun_rays(c: Canvas, _cloth: str, trim: str) -> None:
    c.paint(
        star(-4, -22, 76, 44, 22) & path("M-4 -10 L-100 -18 L-100 -120 L100 -120 L100 -30"),
        trim,
        decor=[(spokes(-4, -22, 40, 72, 22, -90, 270), dark(trim))],
    )


def _sun_band(c: Canvas, cloth: str, trim: str) -> None:
    _studded(c, trim, cloth, 6)
    jewel(c, star(14, -28, 11, 7, 10), trim)
    jewel(c, circle(14, -28, 4.6), CORAL)


def _tiara(c: Canvas, cloth: str, trim: str) -> None:
    piece(
        c,
        "M-46 -16 C-50 -56 -30 -84 -7 -98 C18 -84 40 -60 37 -24 Q-5 -29 -46 -16",
        cloth,
        flow("M-40 -18 Q-42 -66 -7 -98 M32 -24 Q32 -68 -7 -98", 8),
    )
    for course in ("M-44 -42 Q-6 -53 33 -48", "M-32 -68 Q-6 -75 21 -72"):
        piece(c, band(6, course), trim)
        c.fill(teeth(trace(course), 3.6), dark(cloth))
    _studded(c, trim, BONE)
    jewel(c, circle(-7, -101, 5), trim)


def _stepped(c: Canvas, cloth: str, trim: str) -> None:
    tiers = path(
        "M-46 -16 L-52 -56 L-36 -59 L-36 -71 L-18 -73 L-18 -85 L22 -86 L22 -75 L35 -74 "
        "L35 -62 L44 -60 L37 -24 Q-5 -29 -46 -16"
    )
    piece(c, tiers, cloth)
    c.stroke(tiers.buffer(-3), trim, 1.5)
    c.stroke(trace("M6 -34 L6 -76 M-5 -68 C-6 -44 18 -44 17 -68"), trim, 2.8)
    _studded(c, trim, AQUA)


def _shell(c: Canvas, _cloth: str, trim: str) -> None:
    for angle in (-160, -20, -137, -43, -113, -67, -90):
        tip = polar((11, -29), 34 - abs(angle + 90) * 0.16, angle)
        c.paint(ribbon((11, -29, 2), (*tip, 11)), light(CORAL, 0.3), width=1.5, rim=0)
    for t in steps(0, 1, 15):
        c.flat(circle(*along(trace(BROW_LINE), t), 3), BONE, width=1.2)
    jewel(c, circle(11, -28, 5.5), trim)


def _coral(c: Canvas, _cloth: str, trim: str) -> None:
    twigs = (
        "M-36 -20 Q-50 -40 -48 -62 M-46 -40 L-60 -48 M-47 -48 L-38 -58 M-14 -26 Q-22 -50 -18 -74 "
        "M-19 -48 L-30 -64 M-19 -56 L-8 -66 M10 -27 L10 -82 M10 -48 Q0 -52 -1 -60 M10 -56 "
        "Q20 -60 21 -72 M30 -26 Q40 -44 38 -64 M37 -44 L49 -54"
    )
    piece(c, trace(twigs).buffer(2.6, quad_segs=3), CORAL)
    _studded(c, trim, FOAM, 6)


def _moon(c: Canvas, _cloth: str, trim: str) -> None:
    piece(c, circle(10, -54, 25) - circle(10, -64, 21), BONE)
    jewel(c, circle(10, -59, 9), trim)
    piece(c, band(4), trim)
    for t in steps(0.1, 0.95, 9):
        x, y = along(trace(BROW_LINE), t)
        c.flat(star(x, y + 5, 3.4, 2, 2), trim, width=1)


def _war_cap(c: Canvas, trim: str) -> None:
    piece(
        c,
        "M-47 -16 L-14 -24 C-18 -6 -14 8 -7 18 L-9 38 Q-22 32 -27 20 Q-40 32 -56 30 "
        "Q-46 10 -47 -16",
        trim,
        "M-28 -14 L-27 18 M-46 8 Q-38 10 -30 6 M-49 19 Q-38 20 -30 13",
    )
    piece(c, "M32 -24 L38 -24 Q41 4 37 28 L32 32 Q38 4 32 -24", trim)
    piece(c, DOME, trim)
    piece(c, band(9), dark(trim, 0.15))
    c.stroke(meander((-14, -24.5), (36, -25), 4.6), dark(trim, 0.65), 0.8)


def _helmet(c: Canvas, cloth: str, trim: str) -> None:
    piece(
        c,
        "M20 -52 L38 -80 C6 -108 -56 -98 -72 -44 Q-78 -14 -68 14 Q-60 -16 -44 -30",
        cloth,
        spokes(-10, -36, 20, 70, 22, -215, -45),
    )
    piece(c, band(6, "M-46 -34 C-36 -62 -4 -68 20 -56"), trim)
    _war_cap(c, trim)
    piece(c, "M11 -21 L21 -21 L20 6 L17.5 11 L14 6", trim)


def _winged(c: Canvas, cloth: str, trim: str) -> None:
    for tip in ((52, -62), (44, -78)):
        piece(c, leaf((28, -36), tip, 12, 3), dark(BONE, 0.15))
    _war_cap(c, trim)
    for tip in ((-76, -30), (-80, -50), (-74, -72), (-58, -90)):
        piece(c, leaf((-28, -20), tip, 15, -5), BONE, line((-28, -20), tip))
    jewel(c, circle(-28, -20, 7), cloth)


def _hood_lining(c: Canvas, cloth: str, _trim: str) -> None:
    c.flat(path("M-30 -40 L30 -50 C52 -20 54 30 34 62 L-30 64"), dark(cloth, 0.65))


_OPENING = path(
    "M17 -38 C-8 -34 -22 -12 -21 14 C-20 40 -6 58 12 68 C34 56 46 34 44 6 C43 -16 32 -32 17 -38"
)


def _hood(c: Canvas, cloth: str, trim: str) -> None:
    cowl = path(
        "M12 -64 C-20 -66 -44 -58 -60 -40 C-56 -20 -62 14 -50 40 Q-62 50 -60 62 "
        "Q-24 84 12 82 Q40 78 52 62 L45 48 C60 10 52 -42 12 -64"
    )
    piece(
        c,
        cowl - _OPENING,
        cloth,
        "M-4 -56 C-40 -36 -44 20 -16 60 M-44 -40 Q-54 0 -40 36 M-50 42 Q-30 66 4 72 M-54 56 "
        "Q-30 74 -4 77",
    )
    c.flat(_OPENING.buffer(3) - _OPENING, trim, width=1.3)
    jewel(c, circle(12, 71, 4.6), trim)


def _headcloth(c: Canvas, cloth: str, trim: str) -> None:
    linen = path(
        "M-4 -59 C-34 -60 -48 -46 -54 -26 L-70 38 L-44 56 L-40 92 L-20 92 L-20 -22 "
        "Q8 -28 34 -24 L36 16 L31 44 L30 86 L44 86 L46 52 L58 36 L44 -28 "
        "C38 -50 20 -59 -4 -59"
    )
    c.paint(linen, cloth, decor=[(stripes(linen, 10, -6), trim)])
    c.stroke(trace("M-20 -22 Q-40 -30 -50 -36 M-20 10 L-44 56"), INK, 0.8)
    piece(c, band(6, "M-19 -22 Q8 -28 34 -24"), trim)
    jewel(c, leaf((13, -20), (14, -44), 9), CORAL)


def _veil(c: Canvas, cloth: str, trim: str) -> None:
    hem = "M36 -24 C22 -42 -14 -36 -21 -4 C-24 26 -18 60 -28 96"
    piece(
        c,
        f"{hem} Q-52 96 -70 78 C-58 40 -58 0 -51 -24 C-42 -66 32 -70 40 -28",
        light(cloth, 0.25),
        flow("M10 -44 C-40 -40 -28 30 -36 92 M-10 -56 C-56 -46 -46 20 -64 78", 4),
    )
    c.flat(trace(hem).buffer(2), trim, width=1.2)
    for t in steps(0.04, 0.36, 7):
        x, y = along(trace(hem), t)
        c.flat(circle(x + 1, y + 4.5, 2.2), trim, width=1)


def _veil_behind(c: Canvas, cloth: str, _trim: str) -> None:
    c.paint(path("M-30 -30 L39 -32 C48 0 48 40 60 80 L-40 80"), dark(cloth, 0.25))


def _wreath(c: Canvas, _cloth: str, trim: str) -> None:
    for t in steps(0.92, 0.04, 9):
        base = along(trace(BROW_LINE), t)
        for angle, colour in ((-52, JADE), (14, LEAF)):
            c.flat(leaf(base, polar(base, 16, angle), 6.5), colour, width=1.3)
        c.flat(circle(*base, 1.9), trim, width=1)


def _cap(c: Canvas, cloth: str, trim: str) -> None:
    piece(
        c,
        "M-47 -14 C-56 -50 -30 -80 6 -82 C28 -82 36 -68 28 -60 Q24 -57 20 -60 Q38 -46 38 -22 "
        "Q-5 -27 -47 -14",
        cloth,
        "M20 -60 Q10 -68 0 -64 M-34 -26 Q-36 -52 -16 -68",
    )
    piece(c, band(8), trim)
    c.fill(teeth(trace(BROW_LINE), 5), dark(cloth))


def _turban(c: Canvas, cloth: str, trim: str) -> None:
    piece(
        c,
        "M-44 -4 C-66 -30 -48 -72 -6 -74 C32 -76 52 -48 37 -16 L14 -28",
        cloth,
        flow("M38 -20 Q10 -44 -30 -60 M44 -44 Q24 -68 -6 -72", 5),
    )
    piece(
        c,
        "M-42 4 C-58 -10 -58 -30 -50 -42 C-30 -40 4 -50 22 -68 Q32 -62 32 -54 "
        "C20 -26 -12 -12 -42 4",
        light(cloth, 0.12),
        flow("M-46 -2 Q10 -22 30 -56 M-52 -34 Q0 -40 23 -65", 4),
    )
    piece(c, leaf((15, -38), (6, -92), 11, 5), BONE)
    jewel(c, ellipse(15, -36, 6.5, 8), trim)
    jewel(c, ellipse(15, -36, 3.2, 4.4), EMBER)


def _feathers(c: Canvas, cloth: str, trim: str) -> None:
    for angle in (-178, -22, -158, -42, -139, -60, -120, -78, -99):
        tip = polar((-4, -24), 80 - abs(angle + 99) * 0.16, angle)
        feather = leaf((-4, -24), tip, 19)
        c.flat(feather, JADE)
        c.fill(feather & circle(*tip, 19), cloth)
        c.fill(feather & circle(*tip, 9), trim)
        c.stroke(lines([line((-4, -24), tip), feather.boundary]), INK, 0.7)


def _beaded_band(c: Canvas, cloth: str, trim: str) -> None:
    piece(c, band(10), trim)
    c.fill(teeth(trace(BROW_LINE), 7), cloth)


def _horned(c: Canvas, _cloth: str, trim: str) -> None:
    piece(c, "M26 -46 C46 -48 52 -62 46 -84 C68 -62 60 -32 34 -30", dark(BONE, 0.12))
    piece(c, DOME, WOOD, "M10 -26 Q10 -48 -2 -59 M-20 -22 Q-22 -44 -8 -58")
    piece(
        c,
        "M-26 -46 C-52 -46 -62 -62 -54 -88 C-84 -64 -70 -26 -30 -30 Q-22 -38 -26 -46",
        BONE,
        "M-38 -47 L-42 -31 M-48 -52 L-57 -38 M-55 -60 L-68 -52",
    )
    _studded(c, UMBER, trim, 10)


def _pelt(c: Canvas, _cloth: str, trim: str) -> None:
    fur = "#8b8494"
    piece(c, "M14 -54 L28 -82 L36 -48", dark(fur, 0.2))
    c.flat(
        move(union(leaf((x, -26), (x + 1, -13), 4.6) for x in (2, 12, 32, 42)), 0, -2),
        BONE,
        width=1.2,
    )
    piece(
        c,
        "M-20 -18 C-24 10 -20 40 -26 78 L-34 68 L-42 80 L-48 64 L-60 70 L-58 50 L-66 48 "
        "L-56 24 L-62 18 C-50 -10 -62 -50 -20 -62 Q16 -68 32 -48 L54 -38 Q58 -28 48 -25 "
        "Q10 -28 -20 -18",
        fur,
        "M-30 -10 Q-34 10 -30 30 M-44 -20 Q-50 0 -46 16 M-42 26 L-44 52 M8 -34 "
        "Q28 -30 48 -30 M16 -54 L42 -41",
    )
    piece(c, "M-34 -50 L-26 -88 L-4 -58", fur, "M-25 -78 L-21 -56")
    c.flat(ellipse(52, -36, 5, 4), INK)
    c.flat(leaf((0, -48), (17, -42), 5.5), trim, width=1.6)
    c.dots([(9, -45)], INK, 3)


def _rag(c: Canvas, cloth: str, trim: str) -> None:
    for tip in ((-72, 6), (-56, 24)):
        piece(c, leaf((-46, -14), tip, 12, 4), cloth)
    piece(c, DOME, cloth, flow("M-46 -16 Q-10 -36 36 -30 M-46 -18 Q-30 -56 14 -54", 4))
    c.fill(repeat(star(0, -5, 2.6, 1.7, 2), trace(BROW_LINE), 8), trim)
    piece(c, circle(-47, -14, 6), cloth)


def _iron_band(c: Canvas, _cloth: str, _trim: str) -> None:
    for y in (-6, 4, 14):
        c.flat(ellipse(-44, y, 4, 6.5) - ellipse(-44, y, 1.6, 4), STEEL, width=1.3)
    _studded(c, SLATE, STEEL, 7)
    piece(
        c, "M6 -34 L22 -34 L22 -18 L6 -18", STEEL, "M10 -31 L10 -21 M14 -31 L14 -21 M18 -31 L18 -21"
    )


def _straw(c: Canvas, cloth: str, _trim: str) -> None:
    cone = path("M-82 -10 Q-40 -44 -6 -76 Q32 -48 76 -24 Q0 -32 -82 -10")
    c.stroke(trace("M-19 -20 Q-22 0 -20 18"), cloth, 1.6)
    piece(c, cone, "#dcb86e", spokes(-6, -76, 5, 110, 18, 25, 145))
    brush(c, inside(trace("M-70 -24 Q0 -40 66 -33 M-40 -47 Q-4 -54 34 -52"), cone), UMBER, 1.4)


def _under_straw(c: Canvas, _cloth: str, _trim: str) -> None:
    c.flat(path("M-82 -10 Q0 -40 76 -24 Q10 10 -82 -10"), dark(WOOD, 0.35))


ATLANTEAN_HATS = {
    "circlet": Hat(_circlet, None),
    "crown": Hat(_crown),
    "rays": Hat(_sun_band, None, _sun_rays),
    "tiara": Hat(_tiara),
    "stepped": Hat(_stepped),
    "shell": Hat(_shell, None),
    "coral": Hat(_coral, None),
    "moon": Hat(_moon, None),
    "helmet": Hat(_helmet),
    "winged": Hat(_winged),
    "hood": Hat(_hood, _OPENING.buffer(2) - path("M-40 56 L60 56 L60 90 L-40 90"), _hood_lining),
    "headcloth": Hat(_headcloth, ENCLOSED, _hood_lining),
    "veil": Hat(_veil, path("M-26 -30 Q4 -56 37 -30 L44 70 L-26 70"), _veil_behind),
    "wreath": Hat(_wreath, None),
    "cap": Hat(_cap),
    "turban": Hat(_turban),
    "feathers": Hat(_beaded_band, None, _feathers),
    "horned": Hat(_horned),
    "pelt": Hat(_pelt, path("M-30 -30 L34 -30 C46 -10 60 20 60 110 L-30 110 L-20 60")),
    "kerchief": Hat(_rag),
    "iron-band": Hat(_iron_band, None),
    "straw": Hat(_straw, behind=_under_straw),
}
