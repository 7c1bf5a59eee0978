"""Round medallions for the Cultures and Stations. Each scene is drawn on a square of 512."""

from collections.abc import Callable

from mvm_desktop.kit.canvas import Canvas, linear
from mvm_desktop.kit.colours import GOLD, INK, OCHRE, PALE
from mvm_desktop.kit.shapes import circle, polar, ring, star, steps, union

from ..svg import to_svg
from . import cultures, stations

# Smaller than the scenes' square, which makes the kit's outlines bolder and the files lighter.
SIZE = 360


def medallion(scene: Callable[[Canvas], None], *, beaded: bool) -> str:
    c = Canvas(SIZE, SIZE)
    with c.at(0, 0, SIZE / 512):
        with c.clip(circle(256, 256, 240)):
            scene(c)
        c.flat(ring(256, 256, 230, 253), linear((90, 40), (420, 480), PALE, GOLD, OCHRE), width=2.6)
        studs = [polar((256, 256), 241.5, angle) for angle in steps(0, 352.5, 48)]
        if beaded:
            c.dots(studs, INK, 6, 0.6)
        else:
            c.fill(union(star(*stud, 9, 6, 2) for stud in studs[::6]), INK, 0.75)
    return to_svg(c)


def emblems() -> dict[str, str]:
    """Every medallion's SVG, by its group and name."""
    return {
        f"{group}/{scene.__name__}": medallion(scene, beaded=group == "cultures")
        for group, scenes in (("cultures", cultures.SCENES), ("stations", stations.SCENES))
        for scene in scenes
    }
