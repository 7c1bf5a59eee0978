"""Dogs and manes that several Majors share. Dogs face right and stand on the origin."""

from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import GOLD, INK, dark
from mvm_desktop.kit.shapes import (
    Point,
    Shape,
    along,
    leaf,
    path,
    place,
    rect,
    ribbon,
    steps,
    taper,
    trace,
    union,
    weld,
)

Limb = tuple[Point, Point, Point]


def bounding_dog(c: Canvas, colour: str, fore: tuple[Limb, Limb], nose: float) -> None:
    """200 tall, its hind feet planted. `fore` is (near, far): elbow, wrist and paw."""
    trunk = path(
        "M-78 -112 C-60 -130 -20 -118 10 -122 C34 -126 44 -146 54 -168 L88 -152 C80 -130 80 -108 "
        "68 -88 C56 -66 20 -66 -6 -78 C-24 -88 -40 -90 -54 -80 C-80 -80 -88 -98 -78 -112"
    )
    near, far = (
        ribbon((50, -98, 32), (*elbow, 17), (*wrist, 11)) | ribbon((*wrist, 11), (*paw, 12))
        for elbow, wrist, paw in fore
    )
    tail = ribbon((-72, -110, 14), (-90, -122, 13), (-88, -144, 9), (-68, -156, 0))
    c.paint(far | _hind((-30, -66), (-46, -34), (-36, -5)), dark(colour, 0.22))
    body = union([trunk, near, tail, _hind((-52, -64), (-84, -38), (-84, -5))])
    _finish(
        c, body, colour, (70, -166), nose, "M-52 -112 Q-34 -100 -38 -84 M38 -104 Q32 -90 38 -76"
    )


def howling_dog(c: Canvas, colour: str, *, wild: bool) -> None:
    """Sitting, 240 tall. A wild one has a ruff and a brush."""
    body = path(
        "M8 -196 C-2 -170 -4 -146 -18 -124 C-44 -92 -68 -60 -66 -24 Q-66 0 -44 0 L10 0 Q16 -10 2 "
        "-13 L-6 -14 C4 -26 8 -40 6 -56 L18 -66 22 -8 Q22 0 30 0 L46 0 Q50 -10 36 -13 L40 -76 "
        "C60 -100 58 -130 48 -150 L46 -190"
    )
    brush = 24 if wild else 13
    body |= ribbon((-56, -16, 14), (-80, -18, brush), (-94, -44, brush), (-86, -80, 0))
    if wild:
        body |= union(leaf((38, y), (62, y + 42), 20) for y in (-180, -160, -140))
        body |= union(leaf((12 - d, y), (-20 - d, y + 34), 18) for d, y in ((0, -182), (6, -160)))
    far = ribbon((26, -108, 34), (36, -62, 20), (44, -9, 13)) | rect(38, -14, 62, -2, 5)
    c.paint(far, dark(colour, 0.22))
    marks = "M-38 -62 C-10 -80 10 -62 6 -44 M12 -112 Q8 -88 18 -66"
    _finish(c, body, colour, (26, -192), -54, marks, collar=not wild)


def _hind(knee: Point, hock: Point, foot: Point) -> Shape:
    x, y = foot
    thigh = ribbon((-60, -100, 44), (*knee, 26), (*hock, 11))
    return thigh | ribbon((*hock, 12), (x, y, 10)) | ribbon((x, y, 11), (x + 13, y, 10))


def _finish(
    c: Canvas, body: Shape, colour: str, head: Point, nose: float, marks: str, collar: bool = True
) -> None:
    skull = path(
        "M-18 4 C-22 -16 0 -24 16 -15 C26 -9 40 -8 54 -6 L54 2 26 6 48 12 C40 19 16 20 -6 20"
    )
    ear = path("M-16 -2 Q-28 -22 -26 -44 Q-6 -34 4 -16")
    x, y = head
    band = [(ribbon((x - 34, y + 18, 9), (x + 30, y + 38, 9)), GOLD)] if collar else []
    c.paint(
        weld(body | place(skull | ear, x, y, 1, nose), 2.5),
        colour,
        depth=8,
        decor=[(taper(trace(marks), 3), dark(colour, 0.55)), *band],
    )
    with c.at(x, y, 1, nose):
        c.fill(leaf((-8, -10), (-22, -36), 8), dark(colour, 0.45))
        c.flat(leaf((10, -8), (21, -4), 5), INK, width=1)
        c.dots([(53, -3)], INK, 8)


def mane(c: Canvas, colour: str) -> None:
    """Locks that fall over the near side of the kit's horse, in the horse's own space."""
    crest = trace("M166 -222 C108 -220 72 -146 42 -84")
    for t in steps(0.9, 0, 8):
        x, y = along(crest, t)
        lock = ribbon((x, y - 4, 12), (x - 6, y + 14, 24), (x - 4, y + 36, 16), (x - 14, y + 58, 0))
        c.paint(lock, colour, width=1.5, shade=0.2)
