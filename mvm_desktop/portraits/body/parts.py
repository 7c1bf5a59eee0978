"""The body's entries in the catalogue."""

from mvm_desktop.portraits.geometry import PICTURE, TORSO
from mvm_desktop.portraits.parts import ATLANTIS, Group, Part

BUILDS = (
    Part("slim", "Slim"),
    Part("average", "Average"),
    Part("curved", "Curved"),
    Part("heavy", "Heavy", suits=("Rmoahal",)),
)
OUTFITS = (
    Part("tunic", "Tunic", suits=("Citizen",)),
    Part("robe", "Robe", suits=("Mystic",)),
    Part("finery", "Finery", (ATLANTIS,), ("Noble",)),
    Part("scale-armour", "Scale armour", (ATLANTIS,), ("Soldier",)),
    Part("cloak", "Travelling cloak", suits=("Outcast",)),
    Part("wrap", "Patterned wrap", (ATLANTIS,), ("Tribal",)),
    Part("shift", "Plain shift", (ATLANTIS,), ("Slave",)),
)
CLOTHS = (
    Part("#1f6f8b", "Sea"),
    Part("#1d3a6b", "Deep blue"),
    Part("#4a2150", "Plum"),
    Part("#a5372f", "Ember"),
    Part("#b9792f", "Ochre"),
    Part("#2f8f6f", "Jade"),
    Part("#f5ecd7", "Bone"),
    Part("#323d5e", "Storm"),
)
TRIMS = (
    Part("#d9a441", "Gold", weight=3),
    Part("#9fb2c8", "Steel"),
    Part("#e0694a", "Coral"),
    Part("#4fb3b0", "Aqua"),
)
MARKS = (Part("bangles", "Bangles"),)
HELD = (
    Part("none", "Nothing"),
    Part("cup", "Cup", (ATLANTIS,), ("Cups",)),
    Part("pentacle", "Pentacle", (ATLANTIS,), ("Pentacles",)),
    Part("sword", "Sword", suits=("Swords",)),
    Part("wand", "Wand", (ATLANTIS,), ("Wands",)),
)
POSES = (Part("at-ease", "At ease"), Part("hand-on-hip", "Hand on hip"))

GROUPS = (
    Group("build", "Build", TORSO, BUILDS),
    Group("outfit", "Outfit", TORSO, OUTFITS),
    Group("cloth", "Cloth", TORSO, CLOTHS, colour=True),
    Group("trim", "Trim", TORSO, TRIMS, colour=True),
    Group("body_marks", "Body marks", TORSO, MARKS),
    Group("held", "In hand", PICTURE, HELD),
    Group("pose", "Pose", PICTURE, POSES),
)
