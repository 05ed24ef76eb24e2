"""The marks that a fast weapon leaves in the air."""

import math

from maps import pixel_map
from pixels import Point, Sprite, moved, nearest, nubs, without
from pose import Pose
from strokes import Vector


def trail_shade(depth: float, age: float) -> int:
    return (4 if depth < 0.45 else 3 if depth < 0.75 else 2) - (age > 0.6)


def crescent(centre: Point, tip: Vector, sweep: int) -> Sprite:
    """Widest at the weapon, thinning to a point `sweep` degrees back along its path. A short one is fading."""
    radius = math.dist(centre, tip) + 1
    end = math.degrees(math.atan2(centre[1] - tip[1], tip[0] - centre[0]))
    sprite: Sprite = {}
    span = range(-int(radius), int(radius) + 1)
    for x, y in ((x, y) for y in span for x in span):
        age = round((math.degrees(math.atan2(-y, x)) - end) * math.copysign(1, sweep) % 360 / abs(sweep), 6)
        if age < 1:
            width = min(11, abs(sweep) / 13) * (1 - age) ** 0.9 + 0.4
            depth = round((radius * (1 - 0.12 * age) - math.hypot(x, y)) / width, 6)
            if 0 <= depth < 1:
                sprite[x, y] = "smear", trail_shade(depth, age) - (abs(sweep) < 90)
    return moved(without(sprite, nubs(sprite)), centre)


def whirl(centre: Point, tip: Vector, sweep: int) -> Sprite:
    """A level swing round the body, seen from a little above: a flat ring that passes in front of the legs."""
    radius, squash = tip[0] - centre[0] + 2, 0.34
    sprite: Sprite = {}
    for x, y in ((x, y) for y in range(-12, 13) for x in range(-int(radius), int(radius) + 1)):
        age = round((math.degrees(math.atan2(y / squash, x)) + 25) % 360 / sweep, 6)
        if age < 1:
            width = min(13, sweep / 17) * min(1.0, age * 9 + 0.1) * (1 - age) ** 0.7 + 0.8
            depth = round((radius - math.hypot(x, y / squash)) / width, 6)
            if 0 <= depth < 1:
                sprite[x, y] = "smear", trail_shade(depth, age) - (sweep < 180)
    return moved(without(sprite, nubs(sprite)), (centre[0], nearest(tip[1])))


def smear(pose: Pose, chest: Point, tip: Vector) -> Sprite:
    if pose.effect == "thrust":
        return moved(pixel_map("weapon/thrust"), (nearest(tip[0]), nearest(tip[1])))
    if pose.effect == "whirl":
        return whirl(chest, tip, pose.sweep)
    if pose.effect == "impact":
        return moved(pixel_map("weapon/impact"), (nearest(tip[0]) - 3, -1))
    return crescent(chest, tip, pose.sweep) if pose.sweep else {}
