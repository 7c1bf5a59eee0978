"""What is worn from the waist up: bodice, armour, belts and collar."""

from mvm_desktop.kit.canvas import Canvas, Fill, linear
from mvm_desktop.kit.colours import GOLD, dark, light
from mvm_desktop.kit.patterns import scales, spokes, teeth
from mvm_desktop.kit.shapes import (
    EMPTY,
    Shape,
    both,
    circle,
    curve,
    ellipse,
    hull,
    lines,
    move,
    path,
    poly,
    rect,
    ribbon,
    soften,
    solid,
    taper,
    trace,
)

from .body import Body


def _neckline(body: Body) -> Shape:
    m = body.middle * (body.view != "back")
    match body.dress.neckline:
        case "v" if body.view != "back":
            return poly((m * 0.2 - 33, -20), (m * 0.2 + 33, -20), (m * 1.2, 66))
        case "shoulder":
            return path("M24 -30 C14 20 -20 52 -100 66 L-120 66 -120 -30")
        case _:
            return ellipse(m * 0.45, -14, 31, 32)


def top_shape(body: Body) -> Shape:
    top = body.sleeved_torso
    if body.dress.sleeves == "none":
        top = body.on_torso(body.upright.buffer(2) & rect(-120, -30, 120, 170))
    top -= body.on_torso(_neckline(body))
    if body.dress.sleeves == "none" and body.view != "side":
        for i in (0, 1):
            if body.turn and body.is_behind(i):
                continue
            top -= hull(
                circle(*body.shoulder(i), 27 * body.girth),
                circle(*body.point((2 * i - 1) * 80, -10), 28 * body.k),
            )
    return soften(solid(top), 2 * body.k)


def paint_bodice(c: Canvas, body: Body, colour: str) -> None:
    dress, k, m = body.dress, body.k, body.middle
    decor = body.printed(top_shape(body))
    gathers = lines(
        curve((m + x * 1.25, 78 + abs(x) * 0.3), (m + x * 0.95, 120), (m + x * 0.7, 156))
        for x in (-34, -14, 10, 30)
    )
    if body.build == "woman" and body.view != "back":
        bust = body.on_torso(move(both(trace("M6 80 C14 98 40 98 50 76")), m * 0.8, 0))
        decor.append((taper(bust, 5 * k), dark(colour, 0.28)))
    decor.append((taper(body.on_torso(gathers), 4 * k, 0.8), dark(colour, 0.3)))
    if dress.trim:
        decor.append((body.on_torso(_neckline(body).buffer(8)), dress.trim))
    c.paint(top_shape(body), body.tone(colour), shade=0.26, depth=20 * k, decor=decor)
    if dress.armour:
        plate = (body.upright.buffer(4) & rect(-120, -8, 120, 160)) - ellipse(m * 0.45, -14, 33, 34)
        mail = body.on_torso(scales(plate & rect(-120, 86, 120, 160), 17))
        chest = body.on_torso(move(both(trace("M0 24 L0 62 C10 86 46 84 70 60")), m, 0))
        gleam = body.on_torso(move(both(taper(trace("M10 36 Q26 26 44 36"), 12)), m, 0))
        tones = (
            dark(dress.armour, 0.15),
            light(dress.armour, 0.42),
            dress.armour,
            dark(dress.armour, 0.2),
        )
        metal = linear(body.point(-70, 80), body.point(70, 80), *tones)
        c.paint(
            body.on_torso(plate),
            metal,
            rim=0.8,
            depth=20 * k,
            decor=[
                (gleam, light(dress.armour, 0.6)),
                (lines([mail, chest]), dark(dress.armour, 0.55)),
            ],
        )


def paint_belts(c: Canvas, body: Body) -> None:
    """The sash and the belt."""
    dress, k, m = body.dress, body.k, body.middle
    if dress.sash:
        sash = ribbon((46, -4, 26), (m, 80, 32), (-56, 158, 26)) & body.upright.buffer(4)
        c.paint(body.on_torso(sash), dress.sash, width=1.8)
    if dress.belt:
        belt = ribbon((-110, 148, 22), (m, 159, 22), (110, 148, 22)) & body.upright.buffer(5)
        studs = body.on_torso(teeth(curve((-110, 148), (m, 159), (110, 148)), 12))
        c.paint(body.on_torso(belt), dress.belt, width=1.8, decor=[(studs, dark(dress.belt, 0.35))])
        if body.view in ("front", "quarter"):
            c.paint(circle(*body.point(m, 159), 14 * k), dress.trim or dress.belt, width=1.6)
            c.dots([body.point(m, 159)], body.face.accent, 12 * k)


def _worn(body: Body, shape: Shape) -> Shape:
    """Poses something that lies on the shoulders, and trims it to them."""
    return soften(body.on_torso(shape) & body.sleeved_torso.buffer(3 * body.k), 2 * body.k)


def _yoke(body: Body) -> Shape:
    """The part of a cloak that comes over the shoulders to its clasp, unless under a collar."""
    if not body.dress.cloak or body.dress.collar or body.view == "back":
        return EMPTY
    yoke = ribbon((-62, 6, 22), (-28, 6, 24), (body.middle, 26, 7), (30, 6, 24), (62, 6, 22))
    return _worn(body, yoke)


def _collar_shape(body: Body) -> Shape:
    x = body.middle * 0.35
    return _worn(body, ellipse(x, -8, 64, 62) - ellipse(x, -16, 27, 30))


def neckwear(body: Body) -> Shape:
    return _collar_shape(body) if body.dress.collar else _yoke(body)


def _collar(c: Canvas, body: Body) -> None:
    colour, x = body.dress.collar or GOLD, body.middle * 0.35
    band = ellipse(x, -10, 54, 52) - ellipse(x, -13, 41, 41)
    decor: list[tuple[Shape, Fill]] = [
        (body.on_torso(band), body.face.accent),
        (body.on_torso(spokes(x, -12, 38, 70, 16, -10, 190)), dark(colour, 0.55)),
    ]
    c.paint(_collar_shape(body), colour, width=1.8, shade=0.2, decor=decor)


def paint_neckwear(c: Canvas, body: Body) -> None:
    dress, k, m = body.dress, body.k, body.middle
    if dress.cloak and _yoke(body).area:
        c.paint(_yoke(body), dress.cloak, width=1.8)
        c.paint(circle(*body.point(m, 26), 9 * k), GOLD, width=1.5)
    if dress.collar:
        _collar(c, body)
