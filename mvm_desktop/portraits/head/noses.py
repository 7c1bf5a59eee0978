"""Noses, seen from the near side."""

from typing import NamedTuple

from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import light, mix
from mvm_desktop.kit.shapes import move, path
from mvm_desktop.model.look import Look
from mvm_desktop.portraits.head.brush import brush, crease


class Nose(NamedTuple):
    # From the bridge, round the tip.
    ridge: str
    # The near nostril's wing, from its top.
    wing: str
    nostril: str
    # Where the light catches the tip.
    tip: tuple[float, float]


NOSES = {
    "straight": Nose(
        "M17.5 -6 C16 2 21 10 24 17 C25 21 20 22.5 16 23.5",
        "M11 15.5 C6.5 18 7.5 22 11 22",
        "M11 21.3 Q14 19.8 17 22",
        (20, 17),
    ),
    "snub": Nose(
        "M17 3 C17.5 9 22 10 23.5 13 C24.5 17 20 19 17 20",
        "M12 13 C8 15 9 19 12 19",
        "M12.5 18.3 Q15 16 18 18.3",
        (20, 13),
    ),
    "aquiline": Nose(
        "M17 -6 C17 -1 25 3 27.5 14 C29.5 23 24 24 19 26",
        "M12 15 C7 17 7 22 11 22",
        "M11 21 Q16 20.5 20 24",
        (24, 17),
    ),
    "broad": Nose(
        "M18 0 C18 8 22 11 24 14 C31 17 29 23 23 23 Q19 25.5 15 24",
        "M9 14 C1 16 2 23.5 8 23.3",
        "M7 22 Q11 19 15.5 23 M21 23 Q23.5 20.5 26 21.8",
        (19, 16.5),
    ),
    "button": Nose(
        "M20 11 C25 15 23 20 17 20.7",
        "M12.5 15.5 C10 17 10.5 20 13 20",
        "M13 19.7 Q15 18.5 17 20.3",
        (19, 15),
    ),
    "long": Nose(
        "M18 -8 C16 2 21 13 24.5 23 C25 26.5 20 27 17 27",
        "M12.5 19.5 C9 22 9.5 25.5 12.5 25.5",
        "M12.5 25 Q15.5 23.8 18.5 26",
        (21, 22),
    ),
    "pointed": Nose(
        "M17 -4 C16 5 24 12 31 17.5 C29 21 22 21 17 23",
        "M13 15.5 C9.5 17.5 10 21.5 13 21.5",
        "M13 21 Q18 18.8 22 20.5",
        (25, 16.5),
    ),
    "broken": Nose(
        "M17 -6 Q16 -1 22 3 Q24 6 21.5 10 C28 16 27 23 16 24.5",
        "M10 15 C4 17 5 23 10 23",
        "M9.5 22 Q13 20 17 23 M13 4 Q16 2.5 19 4.5",
        (20, 17.5),
    ),
    "bulbous": Nose(
        "M17.5 -4 C16.5 3 20 8 22 10.5 C32 14 30 27 16 25.5",
        "M10 14.5 C3.5 17 5 24 10 23.7",
        "M9.5 23 Q12.5 21 15.5 24.5",
        (22, 16.5),
    ),
    "flat": Nose(
        "M19 8 C20 12 22 13 23 15 C27 18 25 21.5 21 21.5 Q18 23 15 22",
        "M10 15 C5.5 17 6 21.5 10 21.5",
        "M10 20.7 Q12.5 19 15.5 21.3",
        (18, 16),
    ),
}


def draw_nose(c: Canvas, look: Look) -> None:
    nose, line = NOSES[look.nose], crease(look.skin)
    x, y = nose.tip
    # Solid, since a large nose hides a corner of the far eye.
    c.fill(path(nose.ridge), light(look.skin, 0.07))
    c.fill(
        path(
            f"M14 -5 C14 5 {x - 7} {y - 6} {x - 5} {y} Q{x - 2} {y + 4} {x + 2} {y + 4} "
            f"L16 {y + 8.5} L8 {y + 5} Q7 {y} 10.5 {y - 3} C13 6 11 0 9 -5"
        ),
        line,
        0.2,
    )
    brush(c, nose.ridge, line, 1.7)
    brush(c, nose.wing, line, 1.3)
    brush(c, nose.nostril, mix(line, "#07040d", 0.4), 1.9)
    c.fill(move(path("M-3 -11 Q3 -1 1.5 1 Q-2 2.5 -1.5 -2"), x, y), light(look.skin, 0.6), 0.45)
