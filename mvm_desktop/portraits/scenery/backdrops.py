"""What is behind the figure. Each covers the whole picture."""

from mvm_desktop.kit import colours
from mvm_desktop.kit.buildings import city, ziggurat
from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.land import mountains, palm
from mvm_desktop.kit.shapes import rect
from mvm_desktop.kit.sky import halo, rays, sky, stars, sun
from mvm_desktop.kit.water import waves
from mvm_desktop.portraits.geometry import HEAD_X, HEAD_Y


def _rays(c: Canvas) -> None:
    sky(c, colours.NIGHT, colours.SEA, colours.AQUA, bottom=1076)
    rays(c, HEAD_X, HEAD_Y, colours.FOAM)


def _golden_city(c: Canvas) -> None:
    sky(c, colours.PLUM, colours.CORAL, colours.AMBER, colours.PALE)
    sun(c, HEAD_X, HEAD_Y, 170)
    city(c, 10, 690, 960, 330)
    waves(c, 1010)


def _peaks(c: Canvas) -> None:
    sky(c, colours.NIGHT, colours.DEEP, colours.SKY)
    stars(c, rect(28, 28, 672, 500))
    halo(c, HEAD_X, HEAD_Y, 290)
    mountains(c, 1080, colours.VIOLET, (90, 560), (600, 480), snow=colours.WHITE)


def _palms(c: Canvas) -> None:
    sky(c, colours.INK, colours.PINE, colours.JADE, colours.LEAF, bottom=1076)
    halo(c, HEAD_X, HEAD_Y, 290, colours.FOAM)
    palm(c, 60, 1090, 620)
    palm(c, 650, 1090, 760)


def _ziggurat(c: Canvas) -> None:
    _rays(c)
    ziggurat(c, 520, 1080, 560, 480, colours.CORAL)


BACKDROPS = {
    "rays": _rays,
    "golden-city": _golden_city,
    "peaks": _peaks,
    "palms": _palms,
    "ziggurat": _ziggurat,
}
