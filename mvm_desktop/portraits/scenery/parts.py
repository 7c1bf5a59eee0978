"""The scenery's entries in the catalogue."""

from mvm_desktop.portraits.geometry import EMBLEM, PICTURE
from mvm_desktop.portraits.parts import ATLANTIS, Group, Part

BACKDROPS = (
    Part("rays", "Rays"),
    Part("golden-city", "The golden city", (ATLANTIS,), ("Atlantean",)),
    Part("peaks", "Snowy peaks", suits=("Rmoahal",)),
    Part("palms", "Palms", (ATLANTIS,), ("Lemurian",)),
    Part("ziggurat", "Ziggurat", (ATLANTIS,), ("Muvian",)),
)
EMBLEMS = (
    Part("none", "None"),
    Part("star", "Star"),
    Part("moon", "Moon"),
    Part("wheel", "Wheel"),
)
# From no Heart to the most.
LIGHTS = (
    Part("cold", "Cold"),
    Part("dusk", "Dusk"),
    Part("even", "Even", weight=3),
    Part("warm", "Warm"),
    Part("radiant", "Radiant"),
)

GROUPS = (
    Group("backdrop", "Backdrop", PICTURE, BACKDROPS),
    Group("emblem", "Emblem", EMBLEM, EMBLEMS),
    Group("light", "Light", PICTURE, LIGHTS),
)
