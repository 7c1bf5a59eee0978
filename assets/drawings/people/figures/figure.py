"""The order in which a figure's parts are painted."""

from dataclasses import replace

from mvm_desktop.kit.canvas import Canvas

from ..hats import draw_hat
from ..heads import draw_back_hair, draw_head
from .arms import paint_arm, paint_hand
from .body import Body
from .cloaks import paint_cloak
from .legs import paint_leg
from .skirts import paint_skirt
from .tops import paint_belts, paint_bodice, paint_neckwear
from .torso import paint_torso


class Figure(Body):
    """A body that can be painted: all at once, or in layers with other things in between."""

    def draw(self, c: Canvas) -> None:
        self.draw_behind(c)
        self.draw_body(c)
        self.draw_arms(c)

    def draw_behind(self, c: Canvas) -> None:
        """The cloak, the hair down the back and the far arm."""
        if self.view != "back":
            paint_cloak(c, self)
            with c.at(*self.head):
                draw_back_hair(c, self.face, self.look or self.view)
        for i in (1, 0):
            if self.is_behind(i):
                paint_arm(c, self, i)

    def draw_body(self, c: Canvas) -> None:
        """Legs, torso and head."""
        for i in (1, 0):
            paint_leg(c, self, i)
        paint_torso(c, self)
        if self.dress.top:
            paint_bodice(c, self, self.dress.top)
        paint_skirt(c, self)
        paint_belts(c, self)
        paint_neckwear(c, self)
        if self.view == "back":
            paint_cloak(c, self)
            with c.at(*self.head):
                draw_back_hair(c, self.face, self.look or self.view)
        _paint_head(c, self)

    def draw_arms(self, c: Canvas) -> None:
        """The arms that are in front of the body."""
        for i in (1, 0):
            if not self.is_behind(i):
                paint_arm(c, self, i)

    def draw_hands(self, c: Canvas, *which: int) -> None:
        """Paints the hands (0 near, 1 far) again, over what they hold."""
        for i in which or (1, 0):
            paint_hand(c, self, i)


def _paint_head(c: Canvas, body: Body) -> None:
    with c.at(*body.head):
        face = replace(body.face, young=True) if body.build == "child" else body.face
        draw_head(c, face, body.look or body.view)
        draw_hat(c, face, body.look or body.view)
