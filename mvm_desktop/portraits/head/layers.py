"""The order in which the head is drawn, and what each sheet of it depends on."""

from collections.abc import Mapping

from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.shapes import move, union
from mvm_desktop.model.look import Look
from mvm_desktop.portraits.catalogue import GROUPS
from mvm_desktop.portraits.head.atlantean_hats import ATLANTEAN_HATS
from mvm_desktop.portraits.head.beards import beard
from mvm_desktop.portraits.head.eyes import draw_brows, draw_eyes
from mvm_desktop.portraits.head.genre_hats import GENRE_HATS
from mvm_desktop.portraits.head.hair import hairstyle
from mvm_desktop.portraits.head.hair.style import Style
from mvm_desktop.portraits.head.hats import Hat
from mvm_desktop.portraits.head.implants import OVER_HAIR, UNDER_HAIR
from mvm_desktop.portraits.head.locks import paint_lock
from mvm_desktop.portraits.head.marks import MARKS, Marking
from mvm_desktop.portraits.head.mouths import draw_mouth
from mvm_desktop.portraits.head.noses import draw_nose
from mvm_desktop.portraits.head.skin import draw_skin
from mvm_desktop.portraits.head.skull import SHAPE, SKULL, in_bust, on_face, on_head
from mvm_desktop.portraits.layer import Layer

_HATS = {"none": Hat(lambda *_: None, None), **ATLANTEAN_HATS, **GENRE_HATS}


def _wear(c: Canvas, look: Look, markings: Mapping[str, Marking]) -> None:
    worn = GROUPS["head_marks"].wearable(look.head_marks)
    for key, draw in markings.items():
        if key in worn:
            draw(c, look)


def _style(look: Look) -> Style:
    """Tall hair is let down to go under a hat, or where it would hide a crown's rays."""
    hat = _HATS[look.headwear]
    return hairstyle(look.hair, hatted=hat.room is not None or hat.behind is not None)


def _behind_hat(c: Canvas, look: Look) -> None:
    if draw := _HATS[look.headwear].behind:
        with in_bust(c):
            draw(c, look.cloth, look.trim)


def _back_hair(c: Canvas, look: Look) -> None:
    room = _HATS[look.headwear].room
    with on_head(c):
        for lock in _style(look).back:
            paint_lock(c, lock, look.hair_colour, room)


def _face(c: Canvas, look: Look) -> None:
    with on_face(c, look):
        draw_skin(c, look)
        _wear(c, look, MARKS)


def _eyes(c: Canvas, look: Look) -> None:
    with on_face(c, look):
        draw_eyes(c, look)
        draw_brows(c, look)


def _nose_and_mouth(c: Canvas, look: Look) -> None:
    chin, lip = beard(look.beard)
    with on_face(c, look):
        for lock in chin:
            paint_lock(c, lock, look.hair_colour)
        draw_mouth(c, look)
        for lock in lip:
            paint_lock(c, lock, look.hair_colour)
        draw_nose(c, look)


def _implants(c: Canvas, look: Look) -> None:
    with on_face(c, look):
        _wear(c, look, UNDER_HAIR)


def _hair(c: Canvas, look: Look) -> None:
    room = _HATS[look.headwear].room
    locks = _style(look).front
    with in_bust(c):
        thick = union(lock.shape for lock in locks if lock.cover == 1)
        c.shade(move(thick, -0.5, 2.4) & SKULL, 0.2)
        for lock in locks:
            paint_lock(c, lock, look.hair_colour, room)


def _headwear(c: Canvas, look: Look) -> None:
    with on_head(c):
        _wear(c, look, OVER_HAIR)
    with in_bust(c):
        _HATS[look.headwear].draw(c, look.cloth, look.trim)


_HAIR = ("hair", "hair_colour", "headwear")
_HAT = ("headwear", "cloth", "trim")

# Behind the torso, and in front of it.
BEHIND = (Layer(_behind_hat, _HAT), Layer(_back_hair, _HAIR))
FRONT = (
    Layer(_face, (*SHAPE, "skin", "head_marks", "eye_colour")),
    Layer(_eyes, (*SHAPE, "skin", "eyes", "eye_colour", "brows", "hair_colour")),
    Layer(_nose_and_mouth, (*SHAPE, "skin", "nose", "mouth", "beard", "hair_colour")),
    Layer(_implants, (*SHAPE, "head_marks", "cloth", "trim")),
    Layer(_hair, _HAIR),
    Layer(_headwear, (*_HAT, "head_marks")),
)
