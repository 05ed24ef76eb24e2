"""The cape: a widening streamer with folds down its length."""

import math

from body import Layers
from pixels import Sprite, outlined
from rig import Rig
from strokes import streamer, stroke

RADII = (2.2, 3.2, 3.9, 4.4, 4.8, 5.0)
FOLDS = (3, 4, 3, 2, 3, 3, 2, 1, 2, 1)  # Shades from the outer edge in.


def cape(_: str, rig: Rig) -> Layers:
    pose = rig.pose
    start = rig.on_torso((0 if pose.rear else -3, -7))
    path = streamer(start, len(RADII) - 1, 3.3, 0 if pose.rear else 34, pose.wind, rig.phase + 1)
    narrowing = 1 - 0.15 * min(1.0, abs(pose.wind))
    sprite: Sprite = {}
    for point, sample in stroke(path, [radius * narrowing + pose.rear for radius in RADII]).items():
        hem = len(path) - 1.1 + 0.25 * math.sin(sample.across * 5 + rig.phase)
        if sample.along <= hem:
            sprite[point] = "cape", FOLDS[min(len(FOLDS) - 1, int((sample.across + 1) / 2 * len(FOLDS)))]
    return {"back": outlined(sprite)}
