"""The cape: a fan of folds from the shoulders. The outer ones catch more of the wind, so it opens as it rises."""

from body import Layers
from pixels import Sprite, outlined
from rig import Rig
from strokes import streamer, stroke

# The shade and the link length of each fold, from the body outward. Unequal lengths scallop the hem.
FOLDS = ((1, 3.1), (2, 3.4), (1, 3.1), (3, 3.6), (2, 3.3), (3, 3.5), (4, 3.4))
TATTERED = [0.9, 0.55, 0.85, 0.5, 0.8, 0.45, 0.7]  # What is left of each fold of the skeleton's cape.
RADII = (1.3, 1.4, 1.5, 1.6, 1.6, 0.9)


def fold(rig: Rig, index: int, length: float) -> Sprite:
    outward = index / (len(FOLDS) - 1)
    shade, link = FOLDS[index]
    link *= length
    wind = rig.pose.wind
    if rig.pose.rear:
        x, y = rig.on_torso((index - len(FOLDS) // 2, -7))
        path = streamer((x, y), len(RADII) - 1, 3.0 * length, 22 - 44 * outward, wind, rig.phase)
        shade = max(2, shade)
    else:
        x, y = rig.on_torso((-2, -7))
        start = (x - outward, y + 2 * (1 - outward))
        link *= 0.92 + 0.14 * min(1.0, abs(wind))
        spread = 16 if rig.pose.limp else 54
        path = streamer(start, len(RADII) - 1, link, 6 + spread * outward, wind * (0.7 + 0.4 * outward), rig.phase)
    samples = stroke(path, RADII).items()
    return {point: ("cape", min(shade, 4 if at.light > 0.3 and at.along < 3.6 else 3)) for point, at in samples}


def cape(cut: str, rig: Rig) -> Layers:
    lengths = TATTERED if cut == "skeleton" else [1.0] * len(FOLDS)
    folds = [fold(rig, index, length) for index, length in enumerate(lengths)]
    return {"back": outlined({point: ink for one in folds for point, ink in one.items()})}


def in_colour(colour: str, sprite: Sprite) -> Sprite:
    return {point: (f"cape/{colour}" if ramp == "cape" else ramp, shade) for point, (ramp, shade) in sprite.items()}
