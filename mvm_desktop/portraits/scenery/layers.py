"""Drawing the backdrop, the light and the emblem."""

from mvm_desktop.kit.canvas import CARD, Canvas, fade
from mvm_desktop.kit.colours import AMBER, GOLD, INK, NIGHT, PALE, PLUM, SKY, VIOLET, WHITE
from mvm_desktop.kit.shapes import circle
from mvm_desktop.kit.sky import rays
from mvm_desktop.model.look import Look
from mvm_desktop.portraits.geometry import HEAD_X, HEAD_Y
from mvm_desktop.portraits.layer import Layer
from mvm_desktop.portraits.scenery.backdrops import BACKDROPS
from mvm_desktop.portraits.scenery.emblems import EMBLEMS


def _backdrop(c: Canvas, look: Look) -> None:
    BACKDROPS[look.backdrop](c)


def _light_behind(c: Canvas, look: Look) -> None:
    match look.light:
        case "cold":
            c.fill(CARD, INK, 0.6)
            c.glow(HEAD_X, HEAD_Y, 300, SKY, 0.6)
        case "dusk":
            c.fill(CARD, PLUM, 0.4)
            c.glow(HEAD_X, HEAD_Y, 300, VIOLET, 0.6)
        case "warm":
            c.glow(HEAD_X, HEAD_Y, 460, AMBER, 0.75)
        case "radiant":
            rays(c, HEAD_X, HEAD_Y, PALE, opacity=0.5)
            c.glow(HEAD_X, HEAD_Y, 420, WHITE, 0.9)


def _light_in_front(c: Canvas, look: Look) -> None:
    """Shadow rises from the foot of the card, the higher the less Heart there is."""
    reach = {"cold": 200, "dusk": 500}.get(look.light, 820)
    c.fill(CARD, fade((0, 1076), (0, reach), NIGHT), 0.45)


def _emblem(c: Canvas, look: Look) -> None:
    if look.emblem != "none":
        with c.at(122, 122):
            c.flat(circle(0, 0, 64), NIGHT, GOLD, 4)
            with c.clip(circle(0, 0, 61)):
                EMBLEMS[look.emblem](c)


# Light is laid over and under the figure, so that a change of Heart redraws none of it.
BEHIND = (Layer(_backdrop, ("backdrop",)), Layer(_light_behind, ("light",)))
FRONT = (Layer(_light_in_front, ("light",)), Layer(_emblem, ("emblem",)))
