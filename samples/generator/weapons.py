"""Held weapons."""

import math

from body import Layers, body
from limbs import stamp
from maps import pixel_map
from pixels import Point, Sprite, moved, outlined, without
from rig import PIVOT, Rig
from smears import smear
from strokes import ahead, line

# Only slopes of 0, 1:2, 1:1 and 2:1 give a straight edge an even staircase.
HALF_SLOPE = math.degrees(math.atan(0.5))
SLOPES = {0: "level", HALF_SLOPE: "shallow", 45: "diagonal"}
CLEAN_ANGLES = [quarter + angle for quarter in range(-180, 181, 90) for angle in (*SLOPES, 90 - HALF_SLOPE)]
UPRIGHT = 90 + HALF_SLOPE
BOW_TIP = (-4, 10)


def pointed(name: str, angle: float) -> Sprite:
    """The map of the nearest slope, mirrored into the angle's eighth of the circle."""
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    rise = math.degrees(math.atan2(abs(sin), abs(cos)))
    slope = min(SLOPES, key=lambda slope: abs(slope - min(rise, 90 - rise)))
    drawn = pixel_map(f"weapon/{name}_{SLOPES[slope]}")
    steel = [shade for ramp, shade in drawn.values() if ramp == "steel"]
    sprite: Sprite = {}
    for (x, y), (ramp, shade) in drawn.items():
        if rise > 50:
            x, y = -y, -x
        if sin < -0.1:
            y, shade = -y, min(steel) + max(steel) - shade if ramp == "steel" else shade  # The lit edge stays on top.
        sprite[-x if cos < -0.1 else x, y] = ramp, shade
    return outlined(sprite)


def on_ground(rig: Rig, sprite: Sprite, distance: int) -> Sprite:
    """The far end rests on the ground; a guard near the grip digs in."""
    lowest = max(y for x, y in sprite if x > 6)
    left = min(x for x, _ in sprite)
    lying = moved(sprite, (PIVOT[0] + rig.pose.root + distance - left, PIVOT[1] - 1 - lowest))
    return {rig.from_canvas(point): ink for point, ink in lying.items()}


def fist(rig: Rig) -> Sprite:
    """The far hand's slot is drawn before the weapon's, so what it holds must leave a gap for it."""
    return stamp("limb/hand", rig.hand(near=False))


def melee(name: str, rig: Rig) -> Layers:
    pose = rig.pose
    if pose.dropped is not None:
        return {"weapon": on_ground(rig, pointed(name, 0), pose.dropped)}
    angle = min(CLEAN_ANGLES, key=lambda clean: abs(clean - pose.blade))
    if pose.at_ease and name != "sword":
        angle = UPRIGHT
    grip = rig.on_torso((-3, -8)) if pose.rear else rig.hand(near=not pose.bow)  # A climber slings it on the back.
    tip = ahead(grip, angle, max(x for x, _ in pixel_map(f"weapon/{name}_level")))
    sprite = smear(pose, rig.on_torso((0, -6)), tip) | moved(pointed(name, angle), grip)
    return {"weapon": without(sprite, fist(rig)) if pose.bow else sprite}


def strung(name: str, nock: Point) -> Sprite:
    x, y = BOW_TIP
    string = dict.fromkeys(line((x, -y), nock) + line((x, y), nock), ("linen", 3))
    return string | outlined(pixel_map(f"weapon/{name}"))


def bow(name: str, rig: Rig) -> Layers:
    pose = rig.pose
    slack = strung(name, (BOW_TIP[0], 0))
    if pose.dropped is not None:
        flat = {(y + BOW_TIP[1], -x): ink for (x, y), ink in slack.items()}
        return {"weapon": on_ground(rig, flat, pose.dropped)}
    if pose.rear:
        return {"weapon": moved(slack, rig.on_torso((2, -4)))}
    x, y = rig.hand(near=False)
    if pose.bow == "drawn":
        nock = rig.hand(near=True)
        sprite = moved(strung(name, (nock[0] - x, nock[1] - y)), (x, y))
        return {"weapon": without(sprite, fist(rig)) | moved(outlined(pixel_map("weapon/arrow")), nock)}
    if pose.bow:
        return {"weapon": without(moved(slack, (x, y)), fist(rig))}
    figure = body(rig)
    hidden = figure["torso"] | figure["head"] | figure["legs"] | fist(rig)
    if pose.far_hand[0] > 0 and pose.grip != "far":
        carried = moved(slack, (x + 2, y))
    else:  # Slung on the back.
        carried = moved({(-x, y): ink for (x, y), ink in slack.items()}, rig.on_torso((-8, -3)))
    return {"weapon": without(carried, hidden)}
