"""The scenery's entries in the catalogue."""

from mvm_desktop.model.heart.genres import Genre
from mvm_desktop.portraits.geometry import EMBLEM, PICTURE
from mvm_desktop.portraits.parts import ATLANTIS, Group, Part

_CHARIOT = (ATLANTIS,)

BACKDROPS = (
    Part("rays", "Rays", weight=0.5),
    Part("golden-city", "The golden city", _CHARIOT, ("Atlantean",)),
    Part("peaks", "Snowy peaks", _CHARIOT, ("Rmoahal",)),
    Part("palms", "Jungle", _CHARIOT, ("Lemurian",)),
    Part("ziggurat", "Ziggurats", _CHARIOT, ("Muvian",)),
    Part("terraces", "Terraced hills", _CHARIOT, ("Tlavatlis",)),
    Part("harbour", "Harbour", _CHARIOT),
    Part("great-wave", "The great wave", _CHARIOT),
    Part("volcano", "Volcano", _CHARIOT),
    Part("temple", "Temple", _CHARIOT),
    Part("throne-hall", "Throne hall", _CHARIOT),
    Part("clouds", "Above the clouds", _CHARIOT),
    Part("quarry", "Quarry", _CHARIOT),
    Part("crystals", "Crystal cave", _CHARIOT),
    Part("deep", "The drowned city", _CHARIOT),
    Part("storm", "Storm at sea", (ATLANTIS, Genre.WAR_DRAMA)),
    Part("neon-street", "Neon street", (Genre.CYBERPUNK,)),
    Part("megacity", "Megacity", (Genre.CYBERPUNK,)),
    Part("cyberspace", "Cyberspace", (Genre.CYBERPUNK,)),
    Part("circuits", "Circuits", (Genre.CYBERPUNK,)),
    Part("speakeasy", "Speakeasy", (Genre.GANGSTERS,)),
    Part("downtown", "Downtown", (Genre.GANGSTERS,)),
    Part("red-sun", "Red sun", (Genre.SAMURAI,)),
    Part("castle", "Castle by moonlight", (Genre.SAMURAI,)),
    Part("trenches", "Trenches", (Genre.WAR_DRAMA,)),
    Part("ruins", "Air raid", (Genre.WAR_DRAMA,)),
    Part("bamboo", "Bamboo grove", (Genre.WUXIA,)),
    Part("misty-peaks", "Misty peaks", (Genre.WUXIA,)),
)
EMBLEMS = (
    Part("none", "None", weight=3),
    Part("winged-wheel", "Winged wheel", _CHARIOT, ("Invincible Charioteer",)),
    Part("heart", "Heart", _CHARIOT, ("Lover of the World",)),
    Part("precipice", "Precipice", _CHARIOT, ("Fool at the Edge of the Precipice",)),
    Part("eye", "Eye", _CHARIOT, ("Prophet of the Lost",)),
    Part("lemniscate", "Infinity", _CHARIOT, ("Magician",)),
    Part("scales", "Scales", _CHARIOT, ("Judge",)),
    Part("lotus", "Lotus", _CHARIOT, ("Healer",)),
    Part("mask", "Mask", _CHARIOT, ("Trickster",)),
    Part("key", "Key", _CHARIOT, ("Keeper of Secrets",)),
    Part("crown", "Crown", _CHARIOT, ("Last Sovereign",)),
    Part("struck-tower", "Struck tower", _CHARIOT, ("Herald of Ruin",)),
    Part("star", "Star"),
    Part("moon", "Moon"),
    Part("wheel", "Wheel", _CHARIOT),
    Part("flame", "Flame"),
    Part("chip", "Chip", (Genre.CYBERPUNK,), weight=3),
    Part("die", "Die", (Genre.GANGSTERS,), weight=3),
    Part("blossom", "Blossom", (Genre.SAMURAI,), weight=3),
    Part("medal", "Medal", (Genre.WAR_DRAMA,), weight=3),
    Part("balance", "Balance", (Genre.WUXIA,), weight=3),
)
# From no Heart to the most.
LIGHTS = (
    Part("cold", "Cold"),
    Part("dusk", "Dusk"),
    Part("even", "Even", weight=16),
    Part("warm", "Warm"),
    Part("radiant", "Radiant"),
)

GROUPS = (
    Group("backdrop", "Backdrop", PICTURE, BACKDROPS),
    Group("emblem", "Emblem", EMBLEM, EMBLEMS),
    Group("light", "Light", PICTURE, LIGHTS),
)
