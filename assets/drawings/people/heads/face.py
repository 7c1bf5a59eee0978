"""What a person looks like from the neck up."""

from dataclasses import dataclass
from typing import Literal

from mvm_desktop.kit.colours import CORAL, GOLD, SKIN_COPPER, UMBER
from mvm_desktop.kit.shapes import Point

View = Literal["front", "quarter", "side", "back"]
Hair = Literal["long", "bob", "bun", "short", "curls", "braids", "tail", "bald"]
Beard = Literal["none", "short", "square", "long"]
Mood = Literal["calm", "smile", "joy", "stern", "sad", "cry"]
Eyes = Literal["open", "down", "closed", "wide"]
Hat = Literal[
    "none",
    "circlet",
    "crown",
    "rays",
    "tiara",
    "helmet",
    "winged",
    "hood",
    "headcloth",
    "wreath",
    "cap",
    "turban",
    "blindfold",
]


@dataclass(frozen=True)
class Face:
    skin: str = SKIN_COPPER
    hair: Hair = "short"
    hair_colour: str = "#231a33"
    beard: Beard = "none"
    mood: Mood = "calm"
    eyes: Eyes = "open"
    # 0 is a fine jaw with full lips and lashes, 1 a square jaw with heavy brows.
    jaw: float = 0.5
    # -1 is snub, 0 straight, 1 aquiline.
    nose: float = 0
    old: bool = False
    young: bool = False
    gaze: Point = (0, 0)
    iris: str = UMBER
    hat: Hat = "none"
    hat_colour: str = GOLD
    accent: str = CORAL
    earring: bool = False
    # How far long hair, plumes and veils blow towards the back of the head, from -1 to 2.
    wind: float = 0
