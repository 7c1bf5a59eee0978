"""The headwear of Main Void Main's genres."""

from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import (
    AQUA,
    BONE,
    EMBER,
    INK,
    ROSE,
    SLATE,
    STEEL,
    STORM,
    UMBER,
    WHITE,
    WOOD,
    dark,
    light,
    mix,
)
from mvm_desktop.kit.patterns import hatch, lattice
from mvm_desktop.kit.shapes import circle, ellipse, leaf, path, polar, rect, star, trace, union
from mvm_desktop.portraits.head.brush import brush, flow
from mvm_desktop.portraits.head.hats import DOME, Hat, band, jewel, piece
from mvm_desktop.portraits.head.implants import CYAN, PINK, neon

_OLIVE, _LACQUER = "#66703f", "#272238"


def _fedora(c: Canvas, cloth: str, trim: str) -> None:
    felt = mix(cloth, STORM, 0.45)
    piece(
        c,
        "M-45 -22 L-39 -62 Q-30 -74 -8 -68 Q14 -78 27 -68 L37 -26",
        felt,
        "M-26 -64 Q-8 -56 14 -68 M16 -62 Q24 -52 20 -42",
    )
    piece(c, band(10, "M-39 -31 Q-4 -36 31 -34"), dark(trim, 0.25))
    piece(
        c,
        "M-70 -28 Q-50 -22 -30 -28 C0 -34 40 -34 62 -22 C44 -12 16 -20 -10 -19 Q-56 -6 -70 -28",
        felt,
    )


def _flat_cap(c: Canvas, cloth: str, _trim: str) -> None:
    tweed = mix(cloth, "#7a7068", 0.55)
    piece(c, "M-8 -26 L38 -32 Q54 -24 55 -17 Q24 -22 -8 -20", dark(tweed, 0.25))
    top = path("M-46 -12 C-66 -36 -40 -62 -4 -61 C24 -60 46 -46 49 -31 Q0 -28 -46 -12")
    piece(
        c,
        top,
        tweed,
        flow("M-6 -60 Q-50 -48 -48 -18 M-4 -60 Q-10 -44 -8 -24 M-2 -60 Q30 -52 42 -30", 6),
    )
    c.flat(ellipse(-4, -61, 4.5, 2.2), tweed)


def _cloche(c: Canvas, cloth: str, trim: str) -> None:
    piece(
        c,
        "M-56 8 C-48 -8 -56 -60 -6 -61 C30 -62 40 -40 39 -26 L47 -14 C10 -26 -20 -14 -56 8",
        cloth,
    )
    piece(c, band(8, "M-46 -13 Q-8 -35 35 -31"), trim)
    for angle in (-150, -125, -100):
        piece(c, leaf((-28, -22), polar((-28, -22), 34, angle), 9), BONE)
    jewel(c, star(-28, -22, 8, 6, 8), trim)


def _bowler(c: Canvas, cloth: str, trim: str) -> None:
    felt = mix(cloth, _LACQUER, 0.7)
    piece(c, "M-44 -22 C-50 -84 40 -88 36 -26", felt)
    piece(c, band(7, "M-40 -29 Q-4 -35 32 -33"), trim)
    piece(
        c,
        "M-58 -28 Q-50 -20 -36 -25 Q0 -34 38 -29 Q46 -29 50 -35 Q52 -20 34 -22 "
        "Q0 -26 -40 -15 Q-58 -12 -58 -28",
        felt,
    )


def _kabuto(c: Canvas, cloth: str, trim: str) -> None:
    piece(c, "M32 -26 L44 -26 L60 22 L37 20", dark(cloth, 0.2), "M36 -8 L50 -10 M36 6 L55 6")
    for top in (14, 2, -10, -22):
        edge = -52 - (top + 22) * 0.45
        piece(
            c,
            f"M-20 {top - 2} L-22 {top + 12} Q-46 {top + 20} {edge - 8} {top + 17} "
            f"L{edge + 3} {top}",
            cloth,
        )
        c.dots([(x, top + 11) for x in range(-28, int(edge), -8)], trim, 2.2)
    piece(c, DOME, _LACQUER, flow("M-42 -16 Q-42 -50 -4 -59 M32 -22 Q32 -50 -4 -59", 8))
    piece(c, "M-20 -26 Q14 -36 48 -24 L44 -17 Q14 -24 -18 -17", _LACQUER)
    piece(c, "M-14 -28 L-34 -34 Q-42 -18 -34 -4 L-16 -10", trim)
    piece(
        c,
        "M14 -30 C-16 -36 -30 -62 -24 -96 C-16 -64 -4 -48 14 -44 C30 -48 40 -64 44 -94 "
        "C52 -62 40 -36 14 -30",
        trim,
    )
    jewel(c, circle(14, -37, 7), EMBER)


def _headband(c: Canvas, cloth: str, _trim: str) -> None:
    for tail in (
        "M-46 -18 C-62 -30 -72 -12 -90 -22 L-86 -10 C-70 -4 -62 -20 -46 -13",
        "M-46 -16 C-62 -8 -60 10 -78 16 L-68 23 C-54 14 -54 -4 -44 -12",
    ):
        piece(c, tail, BONE)
    piece(c, band(10), BONE)
    piece(c, circle(-47, -16, 5), BONE)
    c.fill(circle(14, -25.3, 3.8), dark(cloth, 0.1))


def _court_cap(c: Canvas, _cloth: str, trim: str) -> None:
    tall = path("M-46 -16 C-54 -46 -56 -80 -38 -98 C-8 -108 26 -70 37 -24 Q-5 -29 -46 -16")
    piece(c, tall, _LACQUER, hatch(tall, 8, -18))
    piece(c, band(5), trim)


def _scholar(c: Canvas, cloth: str, trim: str) -> None:
    silk = mix(cloth, _LACQUER, 0.7)
    for wing in (
        "M-40 -38 C-60 -50 -92 -48 -92 -37 C-90 -26 -60 -30 -40 -33",
        "M30 -42 C50 -54 80 -54 80 -44 C78 -34 50 -35 30 -37",
    ):
        piece(c, wing, silk)
    piece(c, rect(-38, -84, 14, -40, 17), silk)
    piece(c, DOME, silk)
    piece(c, band(4), trim)
    jewel(c, rect(8, -42, 20, -29, 3), light(AQUA))


def _blossoms(c: Canvas, _cloth: str, trim: str) -> None:
    c.flat(trace("M-30 -30 L-66 -58 M-30 -26 L-70 -40").buffer(1.3), trim, width=1.2)
    for x, length in ((-46, 30), (-40, 40), (-34, 24)):
        c.stroke(trace(f"M{x} -26 L{x} {length - 26}"), trim, 0.9)
        c.flat(leaf((x, length - 30), (x, length - 19), 4.6), light(ROSE), width=1)
    for x, y, size in ((-20, -42, 4.4), (-42, -26, 4.4), (-31, -33, 6)):
        c.flat(
            union(circle(*polar((x, y), size, angle), size * 0.78) for angle in range(0, 360, 72)),
            light(ROSE, 0.45),
            width=1.3,
        )
        c.fill(star(x, y, size * 0.9, size * 0.3), EMBER)


def _steel_helmet(c: Canvas, _cloth: str, _trim: str) -> None:
    piece(c, "M-22 -10 L-17 -10 L-17 30 L-21 32", UMBER)
    pot = path(
        "M-56 6 C-58 -40 -40 -64 -4 -64 C28 -64 42 -44 42 -26 L48 -18 Q14 -24 -10 -17 "
        "Q-20 -14 -24 -2 Q-40 6 -56 6"
    )
    piece(c, pot, _OLIVE, lattice(pot, 9))
    piece(c, band(5, "M-51 -18 Q-8 -38 38 -33"), dark(_OLIVE))
    c.flat(path("M-30 -22 L-35 -42 L-21 -46 L-16 -27"), BONE, width=1.3)
    c.fill(star(-25.5, -35, 4.4, 3, 2, -104), EMBER)


def _officer(c: Canvas, cloth: str, trim: str) -> None:
    piece(
        c,
        "M-45 -26 L-60 -46 C-40 -62 10 -78 44 -68 Q52 -62 37 -34",
        cloth,
        "M-56 -45 Q0 -56 45 -64",
    )
    piece(c, band(13, "M-40 -23 Q-4 -33 31 -31"), dark(cloth, 0.5))
    piece(c, "M-16 -23 Q14 -30 38 -26 Q50 -20 51 -12 Q18 -12 -16 -23", _LACQUER)
    c.stroke(trace("M-18 -26 Q12 -28 37 -28"), trim, 2)
    jewel(c, star(18, -49, 9, 4), trim)


def _beret(c: Canvas, cloth: str, trim: str) -> None:
    piece(c, band(5), _LACQUER)
    piece(
        c,
        "M37 -26 C50 -44 34 -66 4 -64 C-30 -62 -64 -44 -66 -16 Q-60 -4 -44 -14 Q-10 -31 37 -26",
        cloth,
        "M-56 -18 Q-40 -36 -8 -40",
    )
    jewel(c, path("M13 -49 L27 -49 L27 -39 L20 -32 L13 -39"), trim)


def _goggles(c: Canvas, _cloth: str, trim: str) -> None:
    piece(c, band(6, "M-45 -20 Q-5 -35 35 -30"), UMBER)
    for x, across in ((28, 8), (3, 11.5)):
        piece(c, ellipse(x, -33, across, 11), trim)
        jewel(c, ellipse(x, -33, across - 3, 8), AQUA)
        brush(c, f"M{x - 4} -30 L{x + 3} -38", WHITE, 2)


def _flying_cap(c: Canvas, cloth: str, trim: str) -> None:
    piece(
        c,
        path(DOME) | path("M-47 -16 L-14 -24 Q-20 6 -14 38 Q-24 42 -28 28 Q-50 22 -47 -16"),
        WOOD,
        "M-16 -26 Q-22 -46 -10 -58 M-40 -20 Q-42 -40 -24 -54",
    )
    piece(c, ellipse(-30, 6, 9, 11), UMBER)
    _goggles(c, cloth, trim)


def _headset(c: Canvas, _cloth: str, trim: str) -> None:
    piece(c, band(6, "M-29 -4 C-34 -40 -20 -56 2 -55"), STORM)
    c.flat(trace("M-28 14 Q-22 36 -3 37 M-34 0 L-48 -44").buffer(1.1), STEEL, width=1.2)
    piece(c, ellipse(-29, 8, 11, 15), STORM)
    c.stroke(ellipse(-30, 8, 6, 9.5), trim, 2)
    jewel(c, rect(-7, 34, 1, 40, 2.5), STORM)
    neon(c, circle(-48, -44, 1), PINK)


def _cyber_helmet(c: Canvas, cloth: str, _trim: str) -> None:
    shell = path(
        "M-50 -10 C-56 -46 -30 -62 -2 -62 C26 -62 44 -44 41 -18 L16 -15 L-12 -20 L-16 14 "
        "L-6 40 L-24 36 L-48 22"
    )
    piece(c, shell, mix(cloth, STORM, 0.5), "M-12 -20 L-24 -40 L-20 -58 M-48 10 L-18 22")
    piece(c, "M-14 -42 Q14 -52 38 -42 L45 -22 L17 -18 L-8 -24", INK)
    neon(c, trace("M-6 -33 L17 -28 L39 -32 M-44 -24 Q-40 -44 -28 -50"), CYAN)
    piece(c, circle(-31, 2, 11), SLATE)
    neon(c, circle(-31, 2, 6), PINK)


def _trodes(c: Canvas, _cloth: str, _trim: str) -> None:
    for cable, colour in (
        ("M-38 -18 C-74 -14 -52 40 -72 74", PINK),
        ("M-24 -22 C-62 -6 -40 40 -56 70", CYAN),
    ):
        c.flat(trace(cable).buffer(1.6), colour, width=1.3)
    piece(c, band(6), STORM)
    for x, y in ((-38, -19), (-20, -23), (-1, -25), (16, -26), (31, -25)):
        jewel(c, rect(x - 4, y - 7, x + 4, y + 5, 2), STEEL)
        neon(c, trace(f"M{x} {y - 3} L{x} {y + 1}"), CYAN)


def _beanie(c: Canvas, cloth: str, trim: str) -> None:
    piece(
        c,
        "M-47 -18 C-60 -52 -40 -74 -10 -70 C22 -68 39 -48 37 -26",
        cloth,
        flow("M-44 -20 Q-50 -56 -18 -70 M32 -26 Q28 -60 -10 -70", 9),
    )
    cuff = band(14, "M-41 -20 Q-5 -30 32 -27")
    piece(c, cuff, dark(cloth, 0.15), hatch(cuff, 4, 86))
    c.flat(rect(10, -32, 21, -24), trim, width=1.2)


GENRE_HATS = {
    "fedora": Hat(_fedora),
    "flat-cap": Hat(_flat_cap),
    "cloche": Hat(_cloche),
    "bowler": Hat(_bowler),
    "kabuto": Hat(_kabuto),
    "headband": Hat(_headband, None),
    "court-cap": Hat(_court_cap),
    "scholar": Hat(_scholar),
    "blossoms": Hat(_blossoms, None),
    "steel-helmet": Hat(_steel_helmet),
    "officer": Hat(_officer),
    "beret": Hat(_beret),
    "goggles": Hat(_goggles, None),
    "flying-cap": Hat(_flying_cap),
    "headset": Hat(_headset, None),
    "cyber-helmet": Hat(_cyber_helmet),
    "trodes": Hat(_trodes, None),
    "beanie": Hat(_beanie),
}
