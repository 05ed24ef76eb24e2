"""Turns a pose into joints, in pixels from the pivot, and places drawn layers on the canvas."""

import math
from functools import cached_property

from maps import pixel_map
from pixels import Point, Sprite, moved, nearest, nubs, quarter_turned, without
from pose import Clip, Pose
from strokes import Vector, bent

CANVAS = (112, 64)
PIVOT = (56, 64)
ARM_BONE = 3.9
LEG_BONE = 5.0
ANKLE_HEIGHT = 3
HAIR_DEPTH = {1: 0, 2: 2, 3: 1}  # Between the skull and the ground, by quarter turns.


def nodded(sprite: Sprite, nod: int) -> Sprite:
    """Slides columns, and shaves off the corner that this leaves standing on the crown."""
    slid = {(x, y + nod * ((x < 0) - (x > 3))): ink for (x, y), ink in sprite.items()}
    top = min(y for _, y in slid)
    crown = [(x, y) for x, y in slid if y == top]
    return without(slid, nubs(slid).union(crown if len(crown) <= 2 else []))


class Rig:
    def __init__(self, pose: Pose, phase: float) -> None:
        self.pose = pose
        self.phase = phase  # Of the ripple in hair and cloth, in radians.
        self.hip = (pose.hip[0], -pose.hip[1])
        neck = self.on_torso((0, -9))
        self.neck = (neck[0] + pose.head[0], neck[1] - pose.head[1])

    def on_torso(self, point: Point) -> Point:
        """Leaning slides whole rows, and drops some in a deep bow, which keeps a map's pixels crisp."""
        angle = math.radians(self.pose.lean)
        x, y = point
        if y >= 0:
            return self.hip[0] + x, self.hip[1] + y
        return self.hip[0] + x + nearest(-y * math.sin(angle)), self.hip[1] + nearest(y * math.cos(angle))

    def torso_map(self, name: str) -> Sprite:
        sprite = pixel_map(name + "_rear" if self.pose.rear else name)
        return {self.on_torso(point): ink for point, ink in sprite.items()}

    def head_map(self, name: str) -> Sprite:
        sprite = pixel_map(name)
        return moved(nodded(sprite, self.pose.nod) if self.pose.nod else sprite, self.neck)

    def shoulder(self, near: bool) -> Point:
        if self.pose.rear:
            return self.on_torso((4 if near else -4, -7))
        # The chest turns with the weapon arm.
        twist = max(0, min(3, (self.pose.near_hand[0] - 1) // 2))
        return self.on_torso((-4 + twist if near else 3 - twist // 2, -6))

    def hand(self, near: bool) -> Point:
        x, y = self.shoulder(near)
        dx, up = self.pose.near_hand if near else self.pose.far_hand
        return x + dx, y - up

    def ankle(self, near: bool) -> Point:
        x, height = self.pose.near_foot if near else self.pose.far_foot
        return x, -height - ANKLE_HEIGHT

    def arm(self, near: bool) -> list[Vector]:
        return bent(self.shoulder(near), self.hand(near), ARM_BONE, 1 if self.pose.rear and near else -1)

    def leg(self, near: bool) -> list[Vector]:
        hip = (self.hip[0] + (-1.5 if near else 1.5), self.hip[1])
        if self.pose.rear:
            return bent(hip, self.ankle(near), min(LEG_BONE, math.dist(hip, self.ankle(near)) * 0.54), 1 - 2 * near)
        return bent(hip, self.ankle(near), LEG_BONE, 1)

    def foot_shape(self, near: bool) -> str:
        """A lifted foot follows its shin."""
        if self.pose.rear:
            return "rear"
        _, knee, ankle = self.leg(near)
        if ankle[1] == -ANKLE_HEIGHT:
            return "flat"
        trailing = math.degrees(math.atan2(knee[0] - ankle[0], ankle[1] - knee[1]))
        return "down" if trailing > 65 else "tip" if trailing > 5 else "flat" if trailing > -25 else "heel"

    @cached_property
    def offset(self) -> Point:
        x, y = PIVOT[0] + self.pose.root, PIVOT[1]
        if self.pose.turns == 0:
            return x, y
        trunk = [*self.head_map("head/calm"), *self.torso_map("torso/body"), self.ankle(True), self.ankle(False)]
        lowest = max(quarter_turned(point, self.pose.turns)[1] for point in trunk)
        middle = (self.hip[0] + self.neck[0]) // 2, self.hip[1] - 5
        return x - quarter_turned(middle, self.pose.turns)[0], y - 2 - lowest - HAIR_DEPTH[self.pose.turns]

    def on_canvas(self, point: Point) -> Point:
        x, y = quarter_turned(point, self.pose.turns)
        return x + self.offset[0], y + self.offset[1]

    def from_canvas(self, point: Point) -> Point:
        return quarter_turned((point[0] - self.offset[0], point[1] - self.offset[1]), -self.pose.turns)

    def placed(self, sprite: Sprite) -> Sprite:
        """What sinks into the ground is cut off, and the cut outlined."""
        pixels = {self.on_canvas(point): ink for point, ink in sprite.items()}
        return {
            (x, y): (ramp, 0 if y == CANVAS[1] - 1 and ramp != "smear" else shade)
            for (x, y), (ramp, shade) in pixels.items()
            if y < CANVAS[1]
        }


def rigs_of(clip: Clip) -> list[Rig]:
    """Cloth ripples a whole number of times in a loop, and about once in four frames."""
    count = len(clip.poses)
    step = math.tau * (max(1, count // 4) / count if clip.loops else 1 / 4)
    return [Rig(pose, index * step) for index, pose in enumerate(clip.poses)]
