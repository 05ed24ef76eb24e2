"""The two looks of the body: flesh and bone."""

from limbs import Band, Covering, arms, legs, stamp
from pixels import Sprite, outlined
from rig import Rig

Layers = dict[str, Sprite]  # By slot.

ARM = Covering((Band(0, 2, "skin"),), tip="limb/hand")
LEG = Covering((Band(0, 2, "skin"), Band(0, 0.7, "linen", -1)), root="limb/pelvis", tip="limb/foot")
BONE_ARM = Covering((Band(0, 2, "bone"),), (0.9, 0.75, 0.75), "limb/knob", "limb/knob", "limb/claw")
BONE_LEG = Covering((Band(0, 2, "bone"),), (0.95, 0.8, 0.8), "limb/hipbone", "limb/knob", "limb/toes")


def figure(rig: Rig, arm: Covering, leg: Covering, torso: str, heads: str) -> Layers:
    face = "rear" if rig.pose.rear else rig.pose.face
    behind, upper_arm, forearm = arms(rig, arm, worn=False)
    far_leg, near_leg = legs(rig, leg, worn=False)
    flask = outlined(stamp(f"weapon/flask_{rig.pose.flask}", rig.hand(near=False))) if rig.pose.flask else {}
    return {
        "arm_back": flask | behind,
        "leg_far": far_leg,
        "legs": near_leg,
        "torso": outlined(rig.torso_map(torso)),
        "head": outlined(rig.head_map(f"{heads}/{face}")),
        "arm_front": upper_arm,
        "forearm": forearm,
    }


def body(rig: Rig) -> Layers:
    return figure(rig, ARM, LEG, "torso/body", "head")


def skeleton(rig: Rig) -> Layers:
    return figure(rig, BONE_ARM, BONE_LEG, "torso/ribs", "skull")
