"""Thick tapering lines, shaded as tubes: limbs, tails of hair and cloth."""

import math
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from pixels import Point, bounds, nearest, nubs

Vector = tuple[float, float]

LIGHT = (0.6, -0.8)  # From above and ahead.


class Sample(NamedTuple):
    along: float  # In segments from the start; past either end on the round caps.
    across: float  # -1 to 1.
    light: float  # -1 to 1.

    def shade(self, glossy: bool = False) -> int:
        if self.light < -0.2:
            return 2
        return 4 if glossy and self.light > 0.25 else 3


def stroke(path: Sequence[Vector], radii: Sequence[float]) -> Mapping[Point, Sample]:
    """The pixels within reach of the path, each measured against the segment that holds it deepest."""
    return remembered_stroke(tuple(path), tuple(radii))


@cache
def remembered_stroke(path: tuple[Vector, ...], radii: tuple[float, ...]) -> Mapping[Point, Sample]:
    found: dict[Point, tuple[float, Sample]] = {}
    for index, ((ax, ay), (bx, by)) in enumerate(zip(path, path[1:])):
        dx, dy = bx - ax, by - ay
        length = math.hypot(dx, dy) or 1.0
        margin = math.ceil(max(radii))
        left, top, width, height = bounds([(nearest(ax), nearest(ay)), (nearest(bx), nearest(by))])
        for y in range(top - margin, top + height + margin):
            for x in range(left - margin, left + width + margin):
                along = ((x - ax) * dx + (y - ay) * dy) / length**2
                t = min(1.0, max(0.0, along))
                radius = radii[index] + (radii[index + 1] - radii[index]) * t
                nx, ny = (x - ax - dx * t) / radius, (y - ay - dy * t) / radius
                depth = round(math.hypot(nx, ny), 6)
                if depth < found.get((x, y), (1.0,))[0]:
                    measures = (index + along, (nx * dy - ny * dx) / length, nx * LIGHT[0] + ny * LIGHT[1])
                    found[x, y] = depth, Sample(*(round(value, 6) for value in measures))
    stray = nubs(found)
    return {point: sample for point, (_, sample) in found.items() if point not in stray}


def bent(start: Vector, end: Vector, bone: float, side: int) -> list[Vector]:
    """Two bones of one length from start to end, stretched if they must be. `side` is 1 for knees, -1 for elbows."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    distance = math.hypot(dx, dy) or 1.0
    out = side * math.sqrt(max(0.0, bone**2 - distance**2 / 4)) / distance
    return [start, (start[0] + dx / 2 + dy * out, start[1] + dy / 2 - dx * out), end]


def streamer(start: Vector, links: int, link: float, rest: float, wind: float, phase: float) -> list[Vector]:
    """A chain that hangs `rest` degrees behind the vertical, trails level in a wind of 1 and rises in more."""
    path = [start]
    for index in range(links):
        reach = (index + 1) / links
        ripple = math.sin(phase - index * 1.1) * (9 + 18 * min(1.0, abs(wind))) * reach
        angle = math.radians(rest * (1 - reach * 0.7) * max(0.0, 1 - wind) + wind * (58 + 30 * reach) + ripple)
        path.append((path[-1][0] - link * math.sin(angle), path[-1][1] + link * math.cos(angle)))
    return path


def ahead(start: Vector, degrees: float, forward: float, down: float = 0) -> Vector:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return start[0] + forward * cos + down * sin, start[1] - forward * sin + down * cos


def line(start: Vector, end: Vector) -> list[Point]:
    steps = max(1, nearest(max(abs(end[0] - start[0]), abs(end[1] - start[1]))))
    return [
        (nearest(start[0] + (end[0] - start[0]) * i / steps), nearest(start[1] + (end[1] - start[1]) * i / steps))
        for i in range(steps + 1)
    ]
