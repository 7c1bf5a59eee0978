"""What a figure wears."""

from dataclasses import dataclass
from typing import Literal

from mvm_desktop.kit.colours import BONE, GOLD
from mvm_desktop.kit.patterns import Pattern


@dataclass(frozen=True)
class Dress:
    top: str | None = BONE
    sleeves: Literal["none", "short", "long", "wide"] = "none"
    neckline: Literal["round", "v", "shoulder"] = "round"
    # The skirt is the colour of the top unless given. Length 0.35 is a kilt and 1 a robe.
    skirt: str | None = None
    length: float = 0.38
    flare: float = 1
    trim: str | None = GOLD
    belt: str | None = GOLD
    collar: str | None = None
    # A panel hanging from the belt, and a band across the chest.
    apron: str | None = None
    sash: str | None = None
    pattern: Pattern | None = None
    pattern_colour: str | None = None
    armour: str | None = None
    hose: str | None = None
    shoes: Literal["bare", "sandals", "boots"] = "sandals"
    cloak: str | None = None
    cloak_length: float = 1
    bangles: bool = True
    # How far hems blow towards the figure's back, from -1 to 2.
    wind: float = 0
