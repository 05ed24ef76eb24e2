"""Sprites as sparse pixels, and what can be done to them. x grows to the right and y downward."""

import math
from collections.abc import Collection, Iterable

Point = tuple[int, int]
Box = tuple[int, int, int, int]  # x, y, width, height
Ink = tuple[str, int]  # A ramp and one of its shades.
Sprite = dict[Point, Ink]

SIDES = ((0, 1), (-1, 0), (1, 0), (0, -1))


def nearest(value: float) -> int:
    """Rounds halves upward, even where the maths library is off in the last digit."""
    return math.floor(value + 0.500001)


def bounds(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points)
    return min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1


def moved(sprite: Sprite, by: Point) -> Sprite:
    return {(x + by[0], y + by[1]): ink for (x, y), ink in sprite.items()}


def without(sprite: Sprite, mask: Collection[Point]) -> Sprite:
    return {point: ink for point, ink in sprite.items() if point not in mask}


def darker(sprite: Sprite) -> Sprite:
    """One shade down, short of the outline's: for limbs on the far side."""
    return {point: (ramp, shade - 1 if shade > 1 else shade) for point, (ramp, shade) in sprite.items()}


def outlined(sprite: Sprite, skip: Collection[Point] = (), soft: Collection[Point] = ()) -> Sprite:
    """Rings the sprite in the darkest shade of the ramp beside it: not over `skip`, and lighter over `soft`."""
    ring: Sprite = {}
    for dx, dy in SIDES:
        for (x, y), (ramp, _) in sprite.items():
            point = (x + dx, y + dy)
            if point not in skip:
                ring.setdefault(point, (ramp, 1 if point in soft else 0))
    return ring | sprite


def nubs(shape: Collection[Point]) -> set[Point]:
    """Lone pixels on a flat edge, which a curve leaves where it just touches the next row."""
    def is_nub(x: int, y: int) -> bool:
        held = [(dx, dy) for dx, dy in SIDES if (x + dx, y + dy) in shape]
        return len(held) == 1 and all((x + dx + s * dy, y + dy + s * dx) in shape for dx, dy in held for s in (-1, 1))

    return {point for point in shape if is_nub(*point)}


def quarter_turned(point: Point, turns: int) -> Point:
    """Clockwise about the origin."""
    x, y = point
    for _ in range(turns % 4):
        x, y = -y, x
    return x, y
