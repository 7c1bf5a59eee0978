"""Where things are on a character's card, in the units of the deck's 700×1200."""

from typing import NamedTuple

CARD_WIDTH, CARD_HEIGHT = 700, 1200


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float


# The head is in one place whatever the build or pose. So a bust can be cut from any stored picture,
# and a new body needs no new head. Stored pictures rely on PICTURE and BUST: never move them.
HEAD_X, HEAD_Y, HEAD_SCALE = 340, 400, 2.1
PICTURE = Box(28, 28, 644, 1048)
BUST = Box(140, 205, 400, 400)

# Crops for thumbnails.
FACE = Box(235, 295, 230, 230)
HEAD = Box(100, 150, 480, 480)
TORSO = Box(28, 432, 644, 644)
# The hand that carries, in the plain pose, and whatever it holds.
HAND = Box(272, 290, 400, 650)
EMBLEM = Box(28, 28, 220, 220)
