"""The app's icon: a stepped tower before the sun, over a wave."""

from mvm_desktop.kit.buildings import gateway
from mvm_desktop.kit.canvas import Canvas, vertical
from mvm_desktop.kit.colours import (
    AMBER,
    AQUA,
    CORAL,
    DEEP,
    EMBER,
    GOLD,
    INK,
    NIGHT,
    PALE,
    PLUM,
    WHITE,
)
from mvm_desktop.kit.shapes import circle, poly, rect, star, union
from mvm_desktop.kit.water import waves

SIZE = 512


def draw(c: Canvas) -> None:
    tile = rect(20, 20, 492, 492, 100)
    c.fill(tile, vertical(20, 420, NIGHT, PLUM, EMBER))
    with c.clip(tile):
        c.fill(star(256, 240, 214, 150, 16), CORAL)
        c.fill(circle(256, 240, 158), vertical(80, 380, WHITE, PALE, AMBER))
        tiers = ((150, 316), (108, 260), (68, 204), (32, 156))
        temple = union(
            [
                poly((240, 158), (256, 84), (272, 158)),
                *(rect(256 - w, top, 256 + w, 440) for w, top in tiers),
            ]
        )
        c.fill(temple, NIGHT)
        c.fill(temple & rect(256, 0, 512, 512), INK)
        c.fill(gateway(256, 440, 52, 176), PALE)
        c.fill(rect(0, 380, 512, 512), DEEP)
        waves(c, 424, 170, AQUA, WHITE, shift=-6)
    c.stroke(tile.buffer(-6), GOLD, 16)
