"""Builds, poses, outfits, marks and things in the hand, in combination."""

import math
from itertools import product
from random import Random

import pytest
import shapely

from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.model.look import Look
from mvm_desktop.portraits.body import layers, parts
from mvm_desktop.portraits.body.builds import BUILDS
from mvm_desktop.portraits.body.held import HELD
from mvm_desktop.portraits.body.outfits import OUTFITS
from mvm_desktop.portraits.body.poses import POSES
from mvm_desktop.portraits.body.sitter import arm_of
from mvm_desktop.portraits.geometry import EMBLEM, HEAD_X, HEAD_Y, PICTURE

LAYERS = (*layers.BEHIND, *layers.TORSO, *layers.FRONT)
RIGHT, BOTTOM = PICTURE.left + PICTURE.width, PICTURE.top + PICTURE.height
# The figure runs out at the bottom, and nowhere else.
OUT_OF_BOUNDS = (
    shapely.box(-500, -500, 1200, BOTTOM) - shapely.box(PICTURE.left, PICTURE.top, RIGHT, BOTTOM)
) | shapely.box(0, 0, EMBLEM.left + EMBLEM.width, EMBLEM.top + EMBLEM.height)


def marks_of(look, *, shared=True):
    c = Canvas()
    for layer in LAYERS:
        layer.draw(c, layer.share_of(look) if shared else look)
    return c.marks


def is_clipped(look):
    outlines = [mark.shape for mark in marks_of(look) if mark.pen]
    return shapely.intersects(OUT_OF_BOUNDS, outlines).any()


def test_the_catalogue_and_the_drawings_have_the_same_keys():
    assert {part.key for part in parts.BUILDS} == set(BUILDS)
    assert {part.key for part in parts.POSES} == set(POSES)
    assert {part.key for part in parts.OUTFITS} == set(OUTFITS)
    assert {part.key for part in parts.HELD} == {"none", *HELD}


def test_every_outfit_and_thing_stays_in_the_picture_on_the_broadest():
    chance = Random(1)
    things = ["none", *HELD]
    looks = [
        Look(
            build=chance.choice(["giant", "heavy", "full"]),
            pose=chance.choice(list(POSES)),
            outfit=outfit,
            held=things[number % len(things)],
        )
        for number, outfit in enumerate(OUTFITS)
    ]
    assert [look for look in looks if is_clipped(look)] == []


def test_no_forearm_is_folded_away_or_stretched():
    carried = ("none", "cup", "sword", "lantern", "pistol")
    for build, pose, held, near in product(BUILDS, POSES, carried, (True, False)):
        fore = arm_of(Look(build=build, pose=pose, held=held), near=near).fore
        assert 80 < math.dist(fore.start, fore.end) < 290, (build, pose, held, near)


@pytest.mark.parametrize("pose", POSES)
def test_each_layer_declares_all_that_it_reads(pose):
    look = Look(
        build="giant",
        pose=pose,
        outfit="kimono",
        held="cup",
        body_marks=("claw-hand", "pendant", "tattoos"),
        skin="#62abd0",
        cloth="#a5372f",
        trim="#4fb3b0",
    )
    assert marks_of(look) == marks_of(look, shared=False)


@pytest.mark.parametrize("held", HELD)
def test_a_thing_never_covers_the_face(held):
    face = shapely.Point(HEAD_X, HEAD_Y).buffer(90)
    for build, name in product(("slight", "giant"), ("shouldered", "triumph")):
        look = Look(build=build, pose=name, held=held)
        arm, c = arm_of(look, near=POSES[name].near_carries), Canvas()
        with c.at(*arm.palm, angle=arm.lean):
            arm.thing.draw(c, look.trim)
        assert not any(face.intersects(mark.shape) for mark in c.marks if mark.pen), look
