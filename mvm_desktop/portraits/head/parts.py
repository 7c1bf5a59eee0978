"""The head's entries in the catalogue."""

from mvm_desktop.portraits.geometry import BUST, FACE, HEAD
from mvm_desktop.portraits.parts import ATLANTIS, Group, Part

SKINS = (
    Part("#f4d2b4", "Pale"),
    Part("#dcab78", "Olive"),
    Part("#c9804f", "Copper"),
    Part("#b9654a", "Red"),
    Part("#9a5f3e", "Brown"),
    Part("#74462f", "Dark"),
    Part("#62abd0", "Blue", (ATLANTIS,), ("Rmoahal",)),
)
AGES = (Part("young", "Young"), Part("grown", "Grown", weight=2), Part("old", "Old"))
FACES = (Part("fine", "Fine"), Part("oval", "Oval"), Part("square", "Square"))
EYES = (
    Part("open", "Open", weight=5),
    Part("wide", "Wide"),
    Part("down", "Lowered"),
    Part("closed", "Closed", weight=0.3),
)
EYE_COLOURS = (
    Part("#5c3528", "Brown", weight=3),
    Part("#b9792f", "Amber"),
    Part("#2f8f6f", "Green"),
    Part("#1f6f8b", "Blue"),
    Part("#55678a", "Grey"),
)
BROWS = (Part("level", "Level"),)
NOSES = (Part("snub", "Snub"), Part("straight", "Straight"), Part("aquiline", "Aquiline"))
MOUTHS = (
    Part("calm", "Calm"),
    Part("smile", "Smiling"),
    Part("joy", "Laughing"),
    Part("stern", "Stern"),
    Part("sad", "Sad"),
)
HAIR = (
    Part("short", "Short"),
    Part("long", "Long"),
    Part("bob", "Bob"),
    Part("bun", "Bun"),
    Part("curls", "Curls"),
    Part("braids", "Braids"),
    Part("tail", "Ponytail"),
    Part("bald", "Bald"),
)
HAIR_COLOURS = (
    Part("#231a33", "Black", weight=3),
    Part("#5c3528", "Brown", weight=2),
    Part("#a5372f", "Red"),
    Part("#d9a441", "Gold"),
    Part("#9fb2c8", "Grey"),
    Part("#f5ecd7", "White"),
)
BEARDS = (
    Part("none", "None", weight=7),
    Part("short", "Short"),
    Part("square", "Square"),
    Part("long", "Long"),
)
HEADWEAR = (
    Part("none", "None", weight=8),
    Part("circlet", "Circlet", (ATLANTIS,), ("Noble",)),
    Part("crown", "Crown", (ATLANTIS,)),
    Part("rays", "Sun crown", (ATLANTIS,)),
    Part("tiara", "Tiara", (ATLANTIS,), ("Noble",)),
    Part("helmet", "Helmet", (ATLANTIS,), ("Soldier",)),
    Part("winged", "Winged helmet", (ATLANTIS,), ("Soldier",)),
    Part("hood", "Hood", suits=("Outcast",)),
    Part("headcloth", "Headcloth", (ATLANTIS,)),
    Part("wreath", "Wreath", (ATLANTIS,), ("Mystic",)),
    Part("cap", "Cap", (ATLANTIS,), ("Citizen",)),
    Part("turban", "Turban"),
)
MARKS = (Part("scar", "Scar"), Part("earring", "Earring"))

GROUPS = (
    Group("skin", "Skin", BUST, SKINS, colour=True),
    Group("age", "Age", FACE, AGES),
    Group("face", "Face", FACE, FACES),
    Group("eyes", "Eyes", FACE, EYES),
    Group("eye_colour", "Eye colour", FACE, EYE_COLOURS, colour=True),
    Group("brows", "Brows", FACE, BROWS),
    Group("nose", "Nose", FACE, NOSES),
    Group("mouth", "Mouth", FACE, MOUTHS),
    Group("hair", "Hair", HEAD, HAIR),
    Group("hair_colour", "Hair colour", BUST, HAIR_COLOURS, colour=True),
    Group("beard", "Beard", BUST, BEARDS),
    Group("headwear", "Headwear", HEAD, HEADWEAR),
    Group("head_marks", "Face marks", FACE, MARKS),
)
