"""Hairstyles and hats: a map on the head, and for some a tail that follows the wind."""

import math
from typing import NamedTuple

from body import Layers
from pixels import Point, Sprite, nearest, outlined
from rig import Rig
from strokes import streamer, stroke


class Tail(NamedTuple):
    start: Point  # From the chin.
    rest: float
    radii: tuple[float, ...]
    ramp: str = "hair"
    plaited: bool = False
    lift: float = 0  # A stiff tail stands out as if in this much wind.


HAIR_TAILS = {
    "ponytail": Tail((-7, -8), 50, (1.2, 2.2, 2.4, 2.0, 1.4, 0.6)),
    "long": Tail((-4, -5), 34, (2.8, 3.2, 3.3, 3.1, 2.7, 2.0, 0.8)),
    "braid": Tail((-5, -3), 38, (1.9, 1.9, 1.7, 1.6, 1.0, 1.7, 0.6), plaited=True),
}
HAT_TAILS = {"plate": Tail((-2, -16), 140, (1.3, 2.0, 2.3, 2.2, 1.9, 1.4, 0.6), "red", lift=0.3)}
LINK = 2.2
CROWN, NAPE = 13, 6  # Heights above the chin.


def tail(rig: Rig, shape: Tail | None) -> Sprite:
    if shape is None:
        return {}
    x, y = shape.start
    start = (rig.neck[0] + (0 if rig.pose.rear else x), rig.neck[1] + y)
    wind = shape.lift + rig.pose.wind * (1 - shape.lift / 2)
    rest = 0 if rig.pose.rear else shape.rest / 2 if rig.pose.limp else shape.rest
    path = streamer(start, len(shape.radii) - 1, LINK, rest, wind, rig.phase)
    sprite: Sprite = {}
    for point, sample in stroke(path, shape.radii).items():
        shade = sample.shade(glossy=shape.plaited or 0.5 < sample.along < 2.2)
        if shape.plaited:
            shade -= (sample.along * LINK + sample.across) % 3 < 1
        elif sample.along > 1.5 and -0.1 < sample.across < 0.3:
            shade = 2  # A parting between two locks.
        sprite[point] = ("red", 3) if shape.plaited and 3.7 < sample.along < 4.3 else (shape.ramp, shade)
    return sprite


def windblown(rig: Rig, sprite: Sprite) -> Sprite:
    """Bends what stands above the crown, and flicks out the hair at the nape."""
    gust = min(1.0, rig.pose.wind) * (0.75 + 0.25 * math.sin(rig.phase))
    bent: Sprite = {}
    flicked: Sprite = {}
    for (x, y), ink in sprite.items():
        height = rig.neck[1] - y
        bent[x - nearest(max(0, height - CROWN) * gust * 0.4), y] = ink
        if ink[0] == "hair" and height < NAPE and x < rig.neck[0] - 3:
            flicked[x - nearest((NAPE - height) * gust * 0.4), y] = ink
    return bent | flicked


def on_head(rig: Rig, name: str, shape: Tail | None) -> Sprite:
    if rig.pose.rear:
        return outlined(rig.head_map(f"{name}_rear") | tail(rig, shape))
    return outlined(tail(rig, shape) | windblown(rig, rig.head_map(name)), skip=rig.head_map("head/calm"))


def hair(name: str, rig: Rig) -> Layers:
    return {"hair": on_head(rig, f"hair/{name}", HAIR_TAILS.get(name))}


def hat(name: str, rig: Rig) -> Layers:
    return {"hat": on_head(rig, f"hat/{name}", HAT_TAILS.get(name))}
