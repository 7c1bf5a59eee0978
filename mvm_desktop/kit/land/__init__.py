"""Ground, plants and fire. Things that stand take the (x, y) of their foot."""

from .fire import flame, smoke
from .plants import (
    cypress,
    flower,
    foliage,
    frond,
    grass,
    lotus,
    palm,
    reeds,
    rose,
    sprig,
    tree,
)
from .terrain import hill, mountains, rock, shadow

__all__ = [
    "cypress",
    "flame",
    "flower",
    "foliage",
    "frond",
    "grass",
    "hill",
    "lotus",
    "mountains",
    "palm",
    "reeds",
    "rock",
    "rose",
    "shadow",
    "smoke",
    "sprig",
    "tree",
]
