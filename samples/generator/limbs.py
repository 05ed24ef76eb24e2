"""Arms and legs, bare or dressed: bands of material along the bones, with maps stamped on the joints."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from maps import pixel_map
from pixels import Point, Sprite, darker, moved, nearest, outlined, without
from rig import Rig
from strokes import Vector, stroke

ARM_RADII = (1.7, 1.45, 1.3)
LEG_RADII = (2.1, 1.7, 1.45)
ELBOW_RADIUS = 2.2
GLOSSY = ("metal", "gold", "bone")


class Band(NamedTuple):
    start: float  # 0 is the shoulder or hip, 1 the elbow or knee, 2 the wrist or ankle.
    end: float
    ramp: str
    tone: int = 0


@dataclass(frozen=True)
class Covering:
    bands: tuple[Band, ...]
    radii: tuple[float, float, float] | None = None  # Those of the bare limb, unless given.
    root: str = ""  # Maps for the shoulder or pelvis, the middle joint, and the hand or foot.
    joint: str = ""
    tip: str = ""


def stamp(name: str, at: Vector) -> Sprite:
    return moved(pixel_map(name), (nearest(at[0]), nearest(at[1]))) if name else {}


def banded(path: list[Vector], radii: tuple[float, float, float], covering: Covering) -> Sprite:
    sprite: Sprite = {}
    for point, sample in stroke(path, covering.radii or radii).items():
        for band in covering.bands:
            if band.start <= min(2.0, max(0.0, sample.along)) <= band.end:
                sprite[point] = band.ramp, max(1, min(4, sample.shade(band.ramp in GLOSSY) + band.tone))
    return sprite | stamp(covering.joint, path[1])


def bare_arm(rig: Rig, near: bool) -> set[Point]:
    return {*stroke(rig.arm(near), ARM_RADII), *stamp("limb/hand", rig.hand(near))}


def bare_leg(rig: Rig, near: bool) -> set[Point]:
    return {*stroke(rig.leg(near), LEG_RADII), *stamp(f"limb/foot_{rig.foot_shape(near)}", rig.ankle(near))}


def arm(rig: Rig, covering: Covering, near: bool, worn: bool) -> Sprite:
    """A worn covering has no outline where it ends on the arm."""
    path = rig.arm(near)
    sprite = banded(path, ARM_RADII, covering) | stamp(covering.tip, path[2])
    if worn and not covering.tip:
        sprite = without(sprite, stamp("limb/hand", path[2]))
    sprite |= stamp(covering.root, path[0])
    if not near and not rig.pose.rear:
        sprite = darker(sprite)
    return outlined(sprite, skip=bare_arm(rig, near) if worn else (), soft=rig.torso_map("torso/body"))


def arms(rig: Rig, covering: Covering, worn: bool) -> tuple[Sprite, Sprite, Sprite]:
    """What is drawn behind the body, and the upper and lower arm in front of it. A climber reaches past the head with
    both. The two halves overlap around the elbow, so that no gap opens when it bends."""
    far, near = (arm(rig, covering, side, worn) for side in (False, True))
    if rig.pose.rear:
        return far | near, {}, {}
    shoulder, elbow, hand = rig.arm(near=True)
    at_elbow = {point for point in near if math.dist(point, elbow) <= ELBOW_RADIUS}
    lower = {point for point in near if math.dist(point, hand) < math.dist(point, shoulder)}
    return far, without(near, lower - at_elbow), without(near, near.keys() - lower - at_elbow)


def leg(rig: Rig, covering: Covering, near: bool) -> Sprite:
    foot = covering.tip and f"{covering.tip}_{rig.foot_shape(near)}"
    sprite = banded(rig.leg(near), LEG_RADII, covering) | stamp(foot, rig.ankle(near))
    return sprite if near or rig.pose.rear else darker(sprite)


def legs(rig: Rig, covering: Covering, worn: bool) -> tuple[Sprite, Sprite]:
    """The far and the near leg. Each has the pelvis, so that either can be raised onto a step."""
    pelvis = stamp(covering.root, rig.hip)
    far, near = (outlined(leg(rig, covering, side), skip=bare_leg(rig, side) if worn else ()) for side in (False, True))
    return outlined(pelvis) | far | pelvis, near | pelvis
