"""Drawing the backdrop, the light and the emblem."""

from functools import cache

from mvm_desktop.kit.canvas import Canvas, Mark
from mvm_desktop.kit.colours import GOLD, NIGHT
from mvm_desktop.kit.shapes import circle
from mvm_desktop.model.look import Look
from mvm_desktop.portraits.layer import Layer
from mvm_desktop.portraits.scenery import lights
from mvm_desktop.portraits.scenery.backdrops import BACKDROPS
from mvm_desktop.portraits.scenery.emblems import EMBLEMS


@cache
def _marks(backdrop: str, light_angle: float) -> list[Mark]:
    c = Canvas()
    c.light = light_angle
    BACKDROPS[backdrop](c)
    return c.marks


def _backdrop(c: Canvas, look: Look) -> None:
    c.marks += [lights.relit(mark, look.light) for mark in _marks(look.backdrop, c.light)]


def _light_behind(c: Canvas, look: Look) -> None:
    lights.draw_behind(c, look.light)


def _light_in_front(c: Canvas, look: Look) -> None:
    lights.draw_in_front(c, look.light)


def _emblem(c: Canvas, look: Look) -> None:
    if look.emblem != "none":
        with c.at(122, 122):
            c.fill(circle(0, 0, 64), NIGHT)
            with c.clip(circle(0, 0, 63)):
                EMBLEMS[look.emblem](c)
            c.stroke(circle(0, 0, 64), GOLD, 4)


# Light is laid over and under the figure, so that a change of Heart redraws none of it.
BEHIND = (Layer(_backdrop, ("backdrop", "light")), Layer(_light_behind, ("light",)))
FRONT = (Layer(_light_in_front, ("light",)), Layer(_emblem, ("emblem",)))
