"""Held weapons."""

import math

from body import Layers, body
from limbs import stamp
from maps import pixel_map
from pixels import Point, Sprite, moved, outlined, rotated, without
from rig import Rig
from smears import smear
from strokes import ahead, line

# Only slopes of 0, 1:2, 1:1 and 2:1 give a straight edge an even staircase.
HALF_SLOPE = math.degrees(math.atan(0.5))
CLEAN_ANGLES = [quarter + angle for quarter in range(-180, 361, 90) for angle in (0, HALF_SLOPE, 45, 90 - HALF_SLOPE)]
BOW_TIP = (-4, 10)


def hold(rig: Rig) -> tuple[Point, float]:
    """Where the grip is, and the weapon's angle. A climber slings it across the back."""
    angle = min(CLEAN_ANGLES, key=lambda clean: abs(clean - rig.pose.blade))
    return rig.on_torso((-3, -8)) if rig.pose.rear else rig.hand(near=not rig.pose.bow), angle


def turned(sprite: Sprite, grip: Point, angle: float) -> Sprite:
    if 90 < angle % 360 < 270:
        sprite = {(x, -y): ink for (x, y), ink in sprite.items()}  # The lit edge stays on top.
    return moved(outlined(rotated(sprite, angle)), grip)


def melee(name: str, rig: Rig) -> Layers:
    sprite = pixel_map(f"weapon/{name}")
    grip, angle = hold(rig)
    if name == "spear" and rig.pose.at_ease:
        angle = 90 + HALF_SLOPE
    tip = ahead(grip, angle, max(x for x, _ in sprite))
    return {"weapon": smear(rig.pose, rig.on_torso((0, -6)), tip, angle) | turned(sprite, grip, angle)}


def bow(name: str, rig: Rig) -> Layers:
    grip, angle = hold(rig)
    carried = not (rig.pose.bow or rig.pose.rear or rig.pose.grip == "far")
    if carried:
        x, y = rig.hand(near=False)
        grip, angle = (x + 1, y), 0 if rig.pose.turns else -HALF_SLOPE
    elif rig.pose.rear:
        grip, angle = rig.on_torso((2, -5)), HALF_SLOPE
    drawn = rig.pose.bow == "drawn"
    nock = rig.hand(near=True) if drawn else ahead(grip, angle, BOW_TIP[0])
    sprite: Sprite = {}
    for side in (-1, 1):
        sprite |= dict.fromkeys(line(ahead(grip, angle, BOW_TIP[0], side * BOW_TIP[1]), nock), ("linen", 3))
    sprite |= turned(pixel_map(f"weapon/{name}"), grip, angle)
    if drawn:
        sprite |= moved(pixel_map("weapon/arrow"), rig.hand(near=True))
    if carried:
        # In the far hand, so the figure hides it, though its slot is drawn late.
        figure = body(rig)
        sprite = without(sprite, figure["torso"] | figure["head"] | figure["legs"] | stamp("limb/hand", (x, y)))
    return {"weapon": sprite}
