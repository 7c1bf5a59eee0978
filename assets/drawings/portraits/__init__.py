"""Portraits of the ready-made characters. Squares of 512, and taller pictures for cards.

Campaigns made with 1.0.0 name the people's squares, so those stay.
"""

from collections.abc import Callable
from pathlib import Path

from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.model.look import PICTURE_SIZE
from mvm_desktop.portraits.drawing import finished_picture
from mvm_desktop.storage.bundled import READY_MADE, TALL, ready_made
from mvm_desktop.storage.stories import stories

from ..emblems import emblems
from ..raster import render
from ..svg import to_svg
from . import beasts, people

PIXELS = 512
# Smaller than the picture, which makes the kit's outlines bold enough for a thumbnail.
SIZE = 360
# Those with no look. Most stand at the foot of their card, but these swim in its middle.
CREATURES = (*beasts.SITTERS, people.bread_riot, people.brass_sentinel)
SWIMMERS = (beasts.reef_strangler, beasts.glass_eel_swarm)


def portrait(sitter: Callable[[Canvas], None], height: int = SIZE) -> str:
    c, spare = Canvas(SIZE, height), height - SIZE
    with c.at(0, spare / 2 if sitter in SWIMMERS else spare, SIZE / PIXELS):
        sitter(c)
    return to_svg(c)


def write_emblems_and_portraits(assets: Path) -> None:
    for name, svg in emblems().items():
        file = assets / f"icons/{name}.svg"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(svg, encoding="utf-8", newline="\n")
    folder = assets / "examples/portraits"
    folder.mkdir(parents=True, exist_ok=True)
    for sitter in (*people.SITTERS, *beasts.SITTERS):
        picture = render(portrait(sitter), PIXELS).convert("RGB")
        slug = sitter.__name__.replace("_", "-")
        picture.save(folder / f"{slug}.jpg", quality=83, optimize=True)
        if sitter in CREATURES:
            width, height = PICTURE_SIZE
            picture = render(portrait(sitter, round(SIZE * height / width)), height).convert("RGB")
            picture.save(folder / f"{slug}{TALL}.jpg", quality=83, optimize=True)
    for each in (*ready_made(), *(one for story in stories() for one in story.cast)):
        if each.look:
            slug = each.portrait.removeprefix(READY_MADE)
            (folder / f"{slug}.jpg").write_bytes(finished_picture(each.look))
