"""Tops, bottoms, footwear and the shield."""

from body import Layers
from limbs import Band, Covering, arms, legs, stamp
from pixels import Sprite, outlined
from rig import Rig
from strokes import stroke

SLEEVES = {
    "plate": Covering(
        (Band(0, 2, "metal"), Band(0.6, 1.0, "metal", -2)), (1.7, 1.5, 1.6), "limb/pauldron", tip="limb/gauntlet"
    ),
    "leather": Covering((Band(0, 0.9, "wool"), Band(1.15, 1.8, "leather")), (1.9, 1.5, 1.6), "limb/shoulder_pad"),
    "silk": Covering((Band(0, 1.7, "cloth"), Band(1.4, 1.7, "gold")), (1.8, 1.8, 2.6)),
}
TROUSERS = {
    "plate": Covering((Band(0, 1.8, "metal"), Band(0.55, 0.8, "metal", -2)), root="limb/mail", joint="limb/knee_cop"),
    "leather": Covering((Band(0, 1.8, "leather"), Band(0.8, 1.1, "leather", 1)), root="limb/breeches"),
    "silk": Covering((Band(0, 1.8, "cloth", -1),), root="limb/sash"),
}
FOOTWEAR = {
    "boots": Covering((Band(1.25, 2, "boot"), Band(1.25, 1.5, "boot", 1)), (2.1, 2.1, 1.5), tip="limb/boot"),
    "greaves": Covering((Band(1.3, 2, "metal"),), (2.1, 1.9, 1.5), tip="limb/sabaton"),
}


def top(name: str, rig: Rig) -> Layers:
    behind, sleeve, cuff = arms(rig, SLEEVES[name], worn=True)
    chest = outlined(rig.torso_map(f"torso/{name}"))
    return {"sleeve_back": behind, "top": chest, "sleeve_front": sleeve, "cuff": cuff}


def skirt(rig: Rig) -> Sprite:
    """A flared panel on each thigh, with a gold hem."""
    sprite: Sprite = {}
    for near in (False, True):
        hip, knee, ankle = rig.leg(near)
        hem = (knee[0] * 0.7 + ankle[0] * 0.3 - rig.pose.wind, knee[1] * 0.7 + ankle[1] * 0.3)
        for point, sample in stroke([hip, hem], (2.4, 3.4)).items():
            if -0.2 <= sample.along <= 1:
                sprite[point] = "gold" if sample.along > 0.83 else "cloth", sample.shade() - (not near)
    return outlined(sprite)


def bottom(name: str, rig: Rig) -> Layers:
    far, near = legs(rig, TROUSERS[name], worn=True)
    return {"bottom_far": far, "bottom": near | skirt(rig) if name == "silk" else near}


def feet(name: str, rig: Rig) -> Layers:
    far, near = legs(rig, FOOTWEAR[name], worn=True)
    return {"foot_far": far, "feet": near}


def shield(name: str, rig: Rig) -> Layers:
    """Put away when the far hand has other work."""
    busy = rig.pose.rear or rig.pose.bow or rig.pose.grip == "far"
    return {"shield": {} if busy else outlined(stamp(f"weapon/{name}", rig.hand(near=False)))}
