"""The bare face: its planes, its ear and the lines of its age."""

from mvm_desktop.kit.canvas import Canvas, vertical
from mvm_desktop.kit.colours import CORAL, INK, LILAC, light, mix
from mvm_desktop.kit.shapes import move, path, trace
from mvm_desktop.model.look import Look
from mvm_desktop.portraits.head.brush import brightness, brush, crease
from mvm_desktop.portraits.head.skull import EAR, SKULL

_SOFT_SIDE = "M-14 -60 C-28 -36 -17 -16 -17 2 C-19 22 -8 42 14 48 L24 54 L-60 60 L-60 -60"
_CARVED_SIDE = (
    "M-14 -60 C-26 -36 -10 -22 -14 -6 C-19 6 -15 14 -3 21 C-8 30 -4 42 8 47 L24 54 L-60 60 L-60 -60"
)
_CARVED = ("square", "gaunt", "lantern", "long")
_FACE_LINES = {
    "square": "M15 44 L15 50",
    "round": "M9 45 Q16 47.5 22 44",
    "gaunt": "M-15 12 Q-4 17 -4 32 M34 16 Q28 22 28.5 32",
    "heavy": "M-8 37 Q8 50 25 42 M-1 23 Q-4 28 -3 33",
    "lantern": "M8 43 Q15 40.5 22 42.5 M15.5 44 L15.5 50",
}
_WEATHERED = (
    "M-4 -22 Q12 -25.5 28 -22 M8 18 Q0 24 0 34 M25 21 Q29 25 28 32 M-9 7.5 Q-2 11 5 7.5 M12 -14 "
    "L13 -6"
)
_AGE_LINES = {
    "weathered": _WEATHERED,
    "old": (
        f"{_WEATHERED} M-7 -26 Q11 -30 26 -26 M0 -18.5 Q12 -21 25 -18.5 M17.5 -14 L17 -7 M-12 3 "
        "L-18 0 M-12 4.5 L-19 5.5 M-12 6.5 L-17 11 M-10 11 Q-2 16 6 10 M22 7 Q27 11 32 7 M1 35 "
        "Q-1 41 1 46 M26 35 Q26 40 24 44 M-11 19 Q-8 30 -11 39 M8 43 Q14 41 20 43"
    ),
}


def draw_skin(c: Canvas, look: Look) -> None:
    skin, line = look.skin, crease(look.skin)
    # Dark skin is modelled by its lights, as its shadows hardly show.
    gleam = 0.34 - brightness(skin) * 0.16
    c.fill(SKULL, vertical(-30, 50, light(skin, 0.1), skin))
    carved = look.age == "old" or (look.face in _CARVED and look.age != "young")
    c.fill(path(_CARVED_SIDE if carved else _SOFT_SIDE) & SKULL, line, 0.27)
    blush = LILAC if int(skin[5:], 16) > int(skin[1:3], 16) else CORAL
    with c.clip(SKULL):
        c.glow(-5, 17, 14, mix(blush, skin, 0.15), 0.62 if look.age == "young" else 0.25)
        c.glow(31, 17, 9, blush, 0.4 if look.age == "young" else 0.15)
        c.glow(17, -22, 19, light(skin, 0.7), gleam)
    brush(
        c,
        "M-9 10 Q-1 14.5 8 11.5 M25 11 Q29 12 33 9.5 M12 45.5 Q17 47 22 44",
        light(skin, 0.6),
        3,
        gleam,
    )
    c.fill(SKULL - move(SKULL, -1.9, 0.9), c.rim, 0.45)
    brush(c, _FACE_LINES.get(look.face, ""), line, 1.1, 0.5)
    brush(c, _AGE_LINES.get(look.age, ""), line, 1.15, 0.8 if look.age == "old" else 0.55)
    if look.age == "old":
        c.fill(
            path("M-11 4 Q-2 8 7 4 Q5 13 -3 13 Q-9 12 -11 4 M21 4 L32 3 Q28 14 21 4"), line, 0.18
        )
    c.stroke(SKULL, INK, 0.95)
    c.fill(EAR, mix(skin, line, 0.1))
    c.stroke(
        trace("M-22 3 C-24 -4 -33 -4 -33 4 C-33 10 -30 13 -28 18 C-26 22 -21 20 -21 16"), INK, 0.8
    )
    brush(c, "M-24 4 C-27 -2 -33 2 -28 11 M-24 6 Q-28 10 -24 14", line, 1.3, 0.8)
