"""A small figure that is drawn for the view from above: facing down, up and right, which is mirrored for left."""

import math
from typing import NamedTuple

from export import Document, Tag
from maps import pixel_map
from pixels import Box, Point, Sprite, bounds, moved, nearest, outlined, quarter_turned
from strokes import stroke

CANVAS = (64, 64)
PIVOT = (32, 40)
HEADINGS = {"right": 0, "down": 90, "up": 270}  # Degrees, clockwise on screen.
HAND_HEIGHT = 7
OFF = (0, 0, 0, 0)


class Stance(NamedTuple):
    ms: int
    stride: int = 0  # How far the right foot is ahead.
    bob: int = 0
    lunge: int = 0  # Of the trunk, along the heading.
    blade: int = 70  # Degrees clockwise from the heading.
    sweep: int = 0  # Degrees of smear behind the blade, which then hits.
    lies: bool = False


CLIPS = {
    "idle": [Stance(420), Stance(360, bob=1)],
    "walk": [Stance(120, 2, 1, blade=80), Stance(110), Stance(120, -2, 1, blade=60), Stance(110)],
    "slash": [
        Stance(90, lunge=-1, blade=100),
        Stance(90, -1, 1, -2, 125),
        Stance(80, 2, 1, 2, -60, sweep=130),
        Stance(140, 2, 1, 1, -75),
        Stance(90, blade=20),
    ],
    "hurt": [Stance(110, -1, 0, -3, 110), Stance(150, 0, 2, -1, 90)],
    "die": [Stance(140, -1, 0, -3, 110), Stance(200, 0, 3, 0, 90), Stance(400, lies=True)],
}
LOOPS = ("idle", "walk")


def toward(degrees: float, distance: float, height: float = 0) -> Point:
    """On screen. The ground is seen at a slant, so depth is shortened."""
    angle = math.radians(degrees)
    return nearest(math.cos(angle) * distance), nearest(math.sin(angle) * distance * 0.8 - height)


def smear(heading: int, stance: Stance) -> Sprite:
    start = heading + stance.blade
    arc = [toward(start + stance.sweep * step / 8, 17, HAND_HEIGHT) for step in range(9)]
    widths = [3.2 - step * 0.3 for step in range(9)]
    return {at: ("smear", 4 if sample.along < 4 else 2) for at, sample in stroke(arc, widths).items()}


def sword(heading: int, stance: Stance) -> Sprite:
    grip, tip = (toward(heading + stance.blade, reach, HAND_HEIGHT - stance.bob) for reach in (5, 15))
    blade = {at: ("steel", sample.shade(glossy=True)) for at, sample in stroke([grip, tip], (1.2, 0.8)).items()}
    return outlined(blade) | outlined(moved(pixel_map("scout/hand"), grip))


def figure(way: str, stance: Stance) -> Sprite:
    heading = HEADINGS[way]
    sprite: Sprite = {}
    for side in (-1, 1):
        ahead, aside = toward(heading, side * stance.stride), toward(heading + 90, side * (1 if way == "right" else 2))
        sprite |= outlined(moved(pixel_map("scout/boot"), (ahead[0] + aside[0], ahead[1] + aside[1] - 2)))
    x, y = toward(heading, stance.lunge, 3 - stance.bob)
    sprite |= outlined(moved(pixel_map(f"scout/trunk_{way}"), (x, y)))
    sprite |= outlined(moved(pixel_map(f"scout/head_{way}"), (x, y - 6)))
    if stance.lies:
        return moved({quarter_turned(at, 3): ink for at, ink in sprite.items()}, (9, -3))
    weapon = (smear(heading, stance) if stance.sweep else {}) | sword(heading, stance)
    is_behind = math.sin(math.radians(heading + stance.blade)) < 0 and way != "down"
    return weapon | sprite if is_behind else sprite | weapon


def hit_box(way: str, stance: Stance) -> Box:
    """The side art shows a blow's heights, and the other two where it falls on the ground."""
    if not stance.sweep:
        return OFF
    if way == "right":
        return PIVOT[0] + 4, PIVOT[1] - HAND_HEIGHT - 5, 17, 10
    return bounds(moved(smear(HEADINGS[way], stance), PIVOT))


def document() -> Document:
    clips = [(name, way, stances) for name, stances in CLIPS.items() for way in HEADINGS]
    tags = [Tag(f"{name}_{way}", [stance.ms for stance in stances], name in LOOPS) for name, way, stances in clips]
    poses = [(way, stance) for _, way, stances in clips for stance in stances]
    frames = [moved(figure(*pose), PIVOT) for pose in poses]
    return Document(CANVAS, tags, {"": frames}, {"hit": [hit_box(*pose) for pose in poses]})
