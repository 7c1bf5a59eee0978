"""Mouths, which carry most of a face's mood."""

from dataclasses import dataclass

from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import EMBER, WHITE, WINE, dark, light, mix
from mvm_desktop.kit.shapes import move, path
from mvm_desktop.model.look import Look
from mvm_desktop.portraits.head.brush import brush, crease


@dataclass(frozen=True)
class Mouth:
    width: float = 11
    # How far the near and far corners rise.
    lift: tuple[float, float] = (0.4, 0.4)
    upper: float = 2.8
    lower: float = 4.2
    gap: float = 0
    # How much redder than the skin.
    colour: float = 0.4
    lines: str = ""


MOUTHS = {
    "calm": Mouth(),
    "smile": Mouth(13, (3.4, 3.2), 2.4, lines="M1 27.5 Q-1.2 29 -0.6 31.5"),
    "joy": Mouth(13.5, (4, 3.6), 1.8, 3, 7, lines="M3 24 Q-2 27 -1.6 33"),
    "stern": Mouth(12, (-1.8, -1.4), 1.2, 2.4, colour=0.18, lines="M1.5 32.5 Q0 35 0.8 38"),
    "sad": Mouth(9.5, (-2.8, -2.4), 2.6, 4.6),
    "full": Mouth(12.5, (0.6, 0.6), 5, 7, colour=0.42),
    "smirk": Mouth(11.5, (4.2, -0.6), 2, 3.4, colour=0.28, lines="M3 26 Q0 27.5 0.6 31"),
    "grin": Mouth(14.5, (4, 3), 1.6, 2.8, 3.8, 0.28, "M2 24 Q-3 27 -2.4 33"),
    "thin": Mouth(13.5, (0, 0), 0.9, 1.8, colour=0.15),
    "painted": Mouth(10, (1, 1), 4.6, 5.8, colour=1),
    "rosebud": Mouth(6.8, (0.3, 0.3), 3.8, 4.8, colour=0.7),
    "parted": Mouth(10.5, (-0.4, -0.4), 3.8, 5, 1.8, 0.55),
    "snarl": Mouth(12, (-3.6, -2.4), 1.8, 2.6, 4.2, 0.22, "M7 23 Q0 28 -0.5 37"),
    "fanged": Mouth(12.5, (3, 2), 2.4, 3.6, 2.2, 0.45),
}
_MIDDLE, _LEVEL = 15, 32.5


def draw_mouth(c: Canvas, look: Look) -> None:
    mouth, line = MOUTHS[look.mouth], crease(look.skin)
    thinning = 0.7 if look.age == "old" else 1
    left, right = -mouth.width * 1.1, mouth.width * 0.8
    near, far = f"{left} {-mouth.lift[0]}", f"{right} {-mouth.lift[1]}"
    top, bottom = -mouth.upper * thinning, mouth.gap + mouth.lower * thinning
    seam = f"M{near} Q{left / 2} 0.2 -2.5 -0.3 Q0 0.9 2.2 -0.3 Q{right / 2} 0.1 {far}"

    def under(depth: float) -> str:
        return f"{seam} C{right * 0.7} {depth * 1.35} {left * 0.62} {depth * 1.35} {near}"

    lips = mix(look.skin, mix(EMBER, "#c2203f", mouth.colour), mouth.colour)
    with c.at(_MIDDLE, _LEVEL):
        brush(c, f"M-6 {bottom + 1.4} Q-1 {bottom + 3.2} 4.5 {bottom + 1.2}", line, 2.2, 0.4)
        c.fill(path(under(bottom + 0.4)), light(lips, 0.08))
        brush(
            c,
            f"M-3 {bottom - 1.9} Q0.5 {bottom - 1.2} 4 {bottom - 2.3}",
            WHITE,
            mouth.lower / 4,
            0.4,
        )
        if mouth.gap:
            hole = path(under(mouth.gap + 0.6))
            c.fill(hole, dark(WINE, 0.6))
            c.fill(hole & move(path(under(5)), 0, -1.2), WHITE)
            c.stroke(hole, line, 0.6)
        c.fill(
            path(
                f"{seam} Q{right * 0.6} {top * 0.7} 2.4 {top} L0 {top * 0.68} L-3 {top} "
                f"Q{left * 0.55} {top * 0.7} {near}"
            ),
            dark(lips, 0.24),
        )
        brush(c, seam, dark(line, 0.4), 1.4)
        if look.mouth == "fanged":
            c.flat(path("M-8.5 -0.6 L-6.6 6 L-4.8 0 M3.6 0 L5.2 5.4 L6.6 -0.6"), WHITE, line, 0.9)
    brush(c, mouth.lines, line, 1.1, 0.7)
