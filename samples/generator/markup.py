"""What a body's export says beside its pixels: tags, points, boxes and events."""

import weapons
from export import Tag
from pixels import Box, Point, bounds, nearest
from pose import Clip
from rig import PIVOT, Rig

OFF = (0, 0, 0, 0)
HIT_STARTS_AT = 4  # Pixels ahead of the hip: a smear behind the back hurts nobody.


def tag(clip: Clip) -> Tag:
    phases = "phases: " + " ".join(map(str, clip.phases)) if clip.phases else ""
    if clip.phases and sum(clip.phases) != len(clip.poses):
        raise ValueError(f"{clip.name}: {phases} do not add up to its {len(clip.poses)} frames")
    return Tag(clip.name, [pose.ms for pose in clip.poses], clip.loops, phases)


def points(rig: Rig) -> dict[str, Point]:
    def sole(near: bool) -> Point:
        x, y = rig.ankle(near)
        return x, y + 2

    elbow = rig.arm(near=True)[1]
    on_figure = {
        "waist": rig.hip,
        "head": (rig.neck[0], rig.neck[1] - 5),
        "hand": rig.hand(near=rig.pose.grip == "near" and not rig.pose.bow),
        "neck": (rig.neck[0], rig.neck[1] - 1),
        "shoulder": rig.shoulder(near=True),
        "elbow": (nearest(elbow[0]), nearest(elbow[1])),
        "foot_front": sole(near=True),
        "foot_back": sole(near=False),
    }
    root = (PIVOT[0] + rig.pose.root, PIVOT[1])
    return {name: rig.on_canvas(point) for name, point in on_figure.items()} | {"root": root}


def hurt_box(rig: Rig) -> Box:
    """The head and the trunk, down to the lower foot. Outstretched limbs do not count."""
    lower_sole = (rig.hip[0], max(rig.ankle(True)[1], rig.ankle(False)[1]) + 2)
    return bounds(map(rig.on_canvas, [*rig.head_map("head/calm"), *rig.torso_map("torso/body"), lower_sole]))


def hit_box(rig: Rig) -> Box:
    """The sword and its smear. Every weapon shares it, so a change of look changes no fight."""
    if not rig.pose.hits:
        return OFF
    blow = weapons.melee("sword", rig)["weapon"]
    return bounds(rig.placed({point: ink for point, ink in blow.items() if point[0] >= rig.hip[0] + HIT_STARTS_AT}))


def slices(rigs: list[Rig]) -> dict[str, list[Box]]:
    frames = [
        {name: (*point, 1, 1) for name, point in points(rig).items()} | {"hurt": hurt_box(rig), "hit": hit_box(rig)}
        for rig in rigs
    ]
    return {name: [frame[name] for frame in frames] for name in frames[0]}


def events(rigs: list[Rig]) -> dict[str, dict[int, str]]:
    """Each on the layer that causes it, so that it follows that layer's channel."""
    by_layer: dict[str, dict[int, str]] = {"legs": {}, "arm_front": {}}
    for frame, rig in enumerate(rigs):
        if rig.pose.event:
            by_layer["legs" if rig.pose.event == "footstep" else "arm_front"][frame] = f"event:{rig.pose.event}"
    return by_layer
