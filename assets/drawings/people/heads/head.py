"""A whole head, put together from its parts."""

from mvm_desktop.kit.canvas import Canvas, vertical
from mvm_desktop.kit.colours import BONE, GOLD, dark, light
from mvm_desktop.kit.shapes import (
    blob,
    circle,
    ellipse,
    leaf,
    move,
    parts,
    path,
    place,
    rect,
    trace,
    union,
)

from .face import Face, View
from .features import draw_features, draw_mouth
from .hair import draw_beard, draw_hair
from .skull import SKULL, outline


def draw_head(c: Canvas, face: Face, view: View) -> None:
    head = outline(face, view)
    ear = blob((0, -9), (5, -7), (4.5, 3), (1, 10), (-3, 7), (-4.5, -4))
    ears = {"quarter": (-27,), "side": (-6,)}.get(view, (-36.5, 36.5))
    if len(ears) == 2:
        c.paint(union(move(ear, x, 9) for x in ears), dark(face.skin, 0.1), width=1.6, rim=0)
    skin = vertical(-30, 50, light(face.skin, 0.1), face.skin)
    if view == "back":
        c.paint(head & rect(-50, -60, 50, 34), skin, joins=rect(-20, 20, 20, 60))
    else:
        nape = path("M-30 10 L-8 14 -6 34 -30 50") if view == "side" else None
        c.paint(head, skin, width=1.8, shade=0.2, depth=8, rim=0.4, joins=nape)
        draw_features(c, face, view, head)
        if face.beard == "none":
            draw_mouth(c, face, view)
        else:
            draw_beard(c, face, view, head)
    if face.hat not in ("helmet", "winged", "turban"):
        with c.clip(
            ellipse(SKULL[view][0], 0, 44, 56)
            if face.hat in ("hood", "headcloth")
            else rect(-99, -99, 99, 99)
        ):
            draw_hair(c, face, view)
    if len(ears) == 1 and face.hair not in ("long", "bob"):
        whorl = move(trace("M2 -4 C-2 -8 -4 -2 -1 4"), ears[0], 9)
        c.paint(
            place(ear, ears[0], 9, 1.1, flip=True),
            face.skin,
            width=1.3,
            rim=0,
            shade=0.15,
            decor=[(whorl, dark(face.skin, 0.45))],
        )
    if face.earring and view != "back":
        for x in ears:
            c.flat(union(parts(circle(x, 21, 2.5) | leaf((x, 21), (x, 42), 8))), GOLD, width=1.1)
            c.dots([(x, 31)], BONE, 3)
