"""Marks, implants and ornaments of the body. Those of one arm are on the near one."""

from typing import Literal

from mvm_desktop.kit.colours import (
    AQUA,
    BONE,
    EMBER,
    FOAM,
    INK,
    NIGHT,
    ROSE,
    STEEL,
    STORM,
    UMBER,
    dark,
    light,
    mix,
)
from mvm_desktop.kit.hands import Gesture
from mvm_desktop.kit.patterns import hatch, repeat, spokes, teeth
from mvm_desktop.kit.shapes import (
    both,
    circle,
    line,
    lines,
    path,
    rect,
    spiral,
    star,
    trace,
    turn,
    union,
)
from mvm_desktop.model.look import Look
from mvm_desktop.portraits.body.outfits.tailoring import NEON, pair_along, strap, studs
from mvm_desktop.portraits.body.pieces import Decor, Piece, cut
from mvm_desktop.portraits.body.sitter import Arm

Segment = Literal["upper", "fore"]
_ON_THE_SKIN = {"tattoos", "circuits", "scars"}
_ON_THE_FOREARM = {*_ON_THE_SKIN, "bandages", "bangles"}


def is_made(look: Look, arm: Arm) -> bool:
    return arm.near and "made-arm" in look.body_marks


def needs_bare_forearm(look: Look, arm: Arm) -> bool:
    """Beside a made arm, it is the other that shows them."""
    shows = arm.near or "made-arm" in look.body_marks
    return shows and not _ON_THE_FOREARM.isdisjoint(look.body_marks)


def hand_colour(look: Look, arm: Arm) -> str:
    if is_made(look, arm):
        return STEEL
    return mix(UMBER, INK, 0.35) if "gloves" in look.body_marks else look.skin


def _contrasting(skin: str) -> str:
    """Ink that shows on this skin."""
    brightness = sum(int(skin[i : i + 2], 16) for i in (1, 3, 5))
    return mix(skin, NIGHT if brightness > 290 else BONE, 0.8)


def surface(look: Look, arm: Arm, segment: Segment) -> tuple[str, tuple[Decor, ...]]:
    """The colour of a bare limb, and what is drawn on it."""
    if is_made(look, arm):
        joints = union(rect(x, -60, x + 9, 60) for x in (36, 148, 164))
        slot = rect(58, -9, 136, 9, 8)
        return STEEL, ((joints, STORM), (slot, INK), (slot.buffer(-5), NEON))
    decor: list[Decor] = []
    if "tattoos" in look.body_marks:
        waves = lines(spiral(x, y, 19, 1.7, 40) for x, y in ((72, -10), (106, 10))).buffer(2.6)
        bands = rect(36, -60, 44, 60) | rect(134, -60, 141, 60)
        points = teeth(line((149, -42), (149, 42)), 14)
        decor.append((waves | bands | points, _contrasting(look.skin)))
    if "circuits" in look.body_marks:
        tracks = trace("M30 -16 L80 -16 96 -4 168 -4 M44 2 L76 2 92 12 140 12").buffer(2)
        nodes = studs(5.5, (30, -16), (44, 2), (168, -4), (140, 12))
        decor += [((tracks | nodes).buffer(1.8), NIGHT), (tracks | nodes, NEON)]
    if "scars" in look.body_marks:
        gashes = union(
            path(f"M{x} -26 Q{x + 8} 4 {x + 36} 24 Q{x + 20} -4 {x} -26") for x in (52, 76, 100)
        )
        decor += [(gashes.buffer(1.6), mix(look.skin, EMBER, 0.7)), (gashes, light(ROSE, 0.4))]
    if segment == "fore" and "gloves" in look.body_marks:
        decor.append((rect(160, -60, 230, 60), hand_colour(look, arm)))
    return look.skin, tuple(decor)


def worn(look: Look, arm: Arm, segment: Segment) -> list[Piece]:
    """What is put on over a limb."""
    pieces = []
    if segment == "upper":
        if arm.near and "armband" in look.body_marks:
            pieces.append(
                cut(rect(138, -46, 178, 46, 4), look.trim, (rect(153, -50, 163, 50), BONE))
            )
        return pieces
    if is_made(look, arm):
        return [cut(circle(0, 0, 27), STORM, (circle(0, 0, 15), look.trim), (circle(0, 0, 6), INK))]
    if "bandages" in look.body_marks and needs_bare_forearm(look, arm):
        turns = lines([hatch(rect(60, -40, 180, 40), 15, 72), trace("M84 -30 L116 30")])
        wrapped = pair_along("M70 0 L70 31 130 24 174 21 174 0")
        pieces.append(cut(wrapped, BONE, (turns, dark(BONE, 0.45)), (circle(112, 6, 8), ROSE)))
    if "bangles" in look.body_marks:
        pieces += [
            cut(rect(x, -half, x + 11, half, 5), colour)
            for x, half, colour in ((136, 28, look.trim), (149, 27, AQUA), (162, 26, look.trim))
        ]
    return pieces


def claw(look: Look, gesture: Gesture) -> list[Piece]:
    """A pincer, in a hand's own space. It closes on a shaft, and opens flat under a load."""
    upper = path("M14 -12 C30 -36 62 -30 78 -6 C62 -16 54 -14 50 -8 L45 -13 40 -6 34 -10 26 0")
    lower = path("M14 12 C30 30 56 26 70 6 C58 12 52 11 48 7 L43 11 38 5 33 9 26 0")
    if gesture == "cup":
        upper, lower = turn(upper, 22, (14, 0)), turn(lower, -8, (14, 0))
    elif gesture in ("grip", "fist"):
        upper, lower = turn(upper, 13, (14, 0)), turn(lower, -10, (14, 0))
    return [
        cut(lower, STEEL),
        cut(upper, light(STEEL, 0.45)),
        cut(circle(-1, 0, 14), STORM),
        cut(path("M1 -14 L12 -18 C32 -16 32 16 12 18 L1 14"), look.trim),
        cut(circle(14, 0, 7), EMBER),
    ]


def on_the_neck(look: Look) -> list[Decor]:
    decor = []
    if "gill-slits" in look.body_marks:
        slits = (
            path(f"M-36 {y} Q-26 {y + 19} 0 {y + 14} Q-20 {y + 5} -36 {y}") for y in (-58, -44, -30)
        )
        decor.append((union(slits), mix(EMBER, INK, 0.2)))
    if "tattoos" in look.body_marks:
        coils = both(spiral(62, 84, 34, 2, 200)).buffer(3.5) | teeth(
            line((-44, -14), (44, -14)), 13
        )
        decor.append((coils, _contrasting(look.skin)))
    if "circuits" in look.body_marks:
        decor.append((trace("M-26 -70 L-26 -30 -10 -12 -10 60 -40 90").buffer(2), NEON))
    return decor


def on_the_chest(look: Look) -> list[Piece]:
    """What is put on over the clothes."""
    pieces = []
    if "bandolier" in look.body_marks:
        track = trace("M82 -4 Q30 180 -104 300")
        pieces.append(strap(track, 17, UMBER, (repeat(rect(-5, -13, 5, 13), track, 19), look.trim)))
    if "heart-engine" in look.body_marks:
        core = circle(46, 128, 18)
        vanes = spokes(46, 128, 20, 32, 12), INK
        pieces.append(cut(circle(46, 128, 32), STEEL, vanes, (core, NEON), (core.buffer(-9), FOAM)))
    if "beads" in look.body_marks:
        string = trace("M-54 -18 C-84 110 -40 205 0 205 C40 205 84 110 54 -18")
        pieces.append(cut(repeat(circle(0, 0, 10), string, 21), mix(EMBER, UMBER, 0.3)))
    if "pendant" in look.body_marks:
        pieces += [
            strap(trace("M-50 -20 Q-42 60 0 106 Q42 60 50 -20"), 2.6, look.trim),
            cut(
                star(0, 128, 34, 22, 4),
                look.trim,
                (circle(0, 128, 14), INK),
                (circle(0, 128, 12), AQUA),
            ),
        ]
    return pieces
