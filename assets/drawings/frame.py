"""The frame, title and corner index that every card shares."""

from mvm_desktop.kit.canvas import CARD, Canvas, vertical
from mvm_desktop.kit.colours import (
    BONE,
    EMBER,
    GOLD,
    INK,
    NIGHT,
    PALE,
    PINE,
    PLUM,
    SEA,
    SLATE,
    dark,
    mix,
)
from mvm_desktop.kit.shapes import (
    Shape,
    both,
    circle,
    line,
    path,
    place,
    poly,
    rect,
    ring,
    scale,
    star,
    trace,
    turn,
)

from .catalogue import Card
from .lettering import text
from .majors.signs import SIGNS

WINDOW = both(
    path(
        "M350 28 L648 28 648 40 660 40 660 52 672 52 672 1052 660 1052 660 1064 648 1064 "
        "648 1076 350 1076"
    ),
    350,
)
_TAB = path("M14 14 L142 14 142 222 78 256 14 222")
SUIT_COLOURS = {
    "cups": mix(SEA, NIGHT, 0.15),
    "pentacles": mix(PINE, "#2f8f6f", 0.3),
    "swords": mix(SLATE, NIGHT, 0.4),
    "wands": EMBER,
}


def emblem(group: str) -> Shape:
    """The sign of a suit, about 100 units tall around the origin."""
    match group:
        case "cups":
            half = path("M0 -44 L40 -44 C42 -14 28 2 7 9 L7 24 C9 34 20 36 28 38 L28 46 0 46")
            return both(half) - rect(-50, -33, 50, -28)
        case "pentacles":
            return ring(0, 0, 39, 47) | star(0, 0, 42, 17)
        case "swords":
            half = path("M0 -62 L12 -42 9 14 24 14 33 6 33 24 5 25 5 44 0 44")
            return turn((both(half) | circle(0, 49, 9)) - rect(-1.5, -36, 1.5, 10), 35)
        case "wands":
            fire = path(
                "M4 -56 C2 -40 26 -34 24 -14 C22 -2 10 2 0 2 C-30 2 -30 -26 -16 -40 C-16 "
                "-32 -13 -28 -10 -27 C-14 -42 -4 -50 4 -56"
            )
            return fire | both(path("M0 6 L20 6 17 15 9 19 5 54 0 54"))
        case _:
            return star(0, 0, 52, 15, 4) | star(0, 0, 38, 15, 4, 45)


def _roman(number: int) -> str:
    units = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
    return "X" * (number // 10) + units[number % 10] or "0"


def _index(letters: str) -> Shape:
    """The rank, with room left at the tab's sides and above the emblem."""
    index = text(letters, 78, 110, 86 if len(letters) == 1 else 78, plain=True, fit=94, spacing=0)
    _, top, _, bottom = index.bounds
    # A tail, as on Q, has to fit in the same height.
    return scale(index, min(1, (117 - top) / (bottom - top)), about=(78, top))


def draw_frame(c: Canvas, card: Card, *, covered: bool = False) -> None:
    c.fill(CARD - WINDOW, INK)
    c.stroke(rect(14, 14, 686, 1186), GOLD, 1.6)
    c.stroke(WINDOW, GOLD, 4)
    major = card.group == "majors"
    c.flat(_TAB.buffer(4, join_style="mitre"), INK)
    c.flat(
        _TAB,
        vertical(14, 256, PLUM, dark(PLUM, 0.5)) if major else SUIT_COLOURS[card.group],
        GOLD,
        4,
    )
    c.stroke(both(trace("M28 1090 L28 1172 70 1172 M36 1150 L36 1164 50 1164"), 350), GOLD, 1.4)
    c.fill(both(star(58, 1132, 15, 4, 4), 350), GOLD)
    if covered:
        return
    colour = PALE if major else BONE
    if major:
        c.fill(place(SIGNS[int(card.key)], 78, 88, 1.02), colour)
        c.fill(place(emblem(card.group), 78, 194, 0.66), GOLD)
    else:
        c.fill(_index(card.index), colour)
        c.fill(place(emblem(card.group), 78, 182, 0.92), colour)
    c.fill(text(card.title, 350, 1162 if major else 1149, 39, fit=510), PALE)
    if major:
        numeral = text(_roman(int(card.key)), 350, 1110, 19, spacing=0.14)
        c.fill(numeral, GOLD)
        end = numeral.bounds[0] - 16
        c.stroke(both(line((end - 90, 1101), (end, 1101)), 350), GOLD, 1.4)
        c.fill(
            both(poly((end - 12, 1101), (end - 5, 1097), (end + 2, 1101), (end - 5, 1105)), 350),
            GOLD,
        )
