"""Clips that stand in for the plain ones, or join them. Columns as in `movement.py`."""

from dataclasses import replace

from movement import CROUCH, HANG, RUN, STAND, STEP, WALK
from pose import Clip, Pose

BRACED = Pose(420, (0, 12), 0, (-5, 0), (4, 0), (-4, -2), (4, -5), 135, 0.05, "stern")
SKID = Pose(70, (-2, 11), -18, (-4, 0), (8, 0), (-6, -3), (6, 0), 206, 0.3, "stern")
FLOORED = Pose(70, (-2, 6), 42, (-8, 1), (4, 0), (-5, -3), (5, -6), 180, 1.2, "hurt", -1, (1, -1))
SIP = replace(STAND, ms=260, lean=-10, face="shut", nod=1, far_hand=(8, 1), grip="far", flask="tipped")


def burdened(pose: Pose) -> Pose:
    """A raised hammer bends the knees, and the weapon arm no longer swings."""
    x, height = pose.hip
    return replace(pose, hip=(x, height - 1), near_hand=(-5, -2), blade=135, face="stern", at_ease=False)


CLIPS = [
    Clip("hammer_idle", loops=True, poses=[
        BRACED,
        replace(BRACED, ms=170, hip=(0, 11), near_hand=(-4, -1), far_hand=(4, -4), wind=0.12),
        replace(BRACED, ms=380, hip=(0, 11), wind=0.1),
        replace(BRACED, ms=150, near_hand=(-4, -3), far_hand=(4, -6), wind=0.0),
    ]),
    Clip("hammer_walk", [burdened(pose) for pose in WALK], loops=True),
    Clip("hammer_run", [burdened(pose) for pose in RUN], loops=True),
    Clip("skid", [
        replace(SKID, wind=0.7, event=STEP),
        replace(SKID, ms=110, hip=(-2, 10), lean=-10, far_hand=(6, -2), wind=-0.2),
        replace(STAND, ms=80, hip=(0, 12), lean=6, far_foot=(5, 0), wind=-0.1),
    ]),
    Clip("land_hard", [
        replace(FLOORED, event=STEP),
        replace(FLOORED, ms=300, hip=(-2, 7), lean=36, face="shut", wind=0.3),
        replace(CROUCH, ms=130, face="stern"),
        replace(STAND, ms=100, hip=(0, 12), lean=8),
    ]),
    Clip("ledge_leap", [
        replace(HANG, ms=90, hip=(0, 12), near_foot=(2, 4), far_foot=(5, 6), far_hand=(7, 12), face="stern"),
        replace(HANG, ms=170, hip=(1, 15), near_foot=(-3, 1), far_foot=(1, 3), near_hand=(-4, -6), far_hand=(6, 9)),
        replace(HANG, ms=100, near_foot=(2, 3), far_foot=(5, 5), near_hand=(-4, -5), wind=0.7),
    ]),
    Clip("ledge_shimmy", loops=True, poses=[
        replace(HANG, ms=130, hip=(0, 13), near_foot=(-3, 2), far_foot=(1, 1), far_hand=(7, 11), near_hand=(-3, -6)),
        replace(HANG, ms=130, wind=0.3),
        replace(HANG, ms=130, hip=(2, 13), near_foot=(4, 3), far_foot=(7, 4), far_hand=(5, 11), near_hand=(1, -7)),
        replace(HANG, ms=130, near_foot=(2, 1), wind=0.2),
    ]),
    Clip("throw", phases=(2, 1, 2), poses=[
        replace(STAND, ms=90, face="stern", far_hand=(6, -4), grip="far", flask="upright"),
        replace(STAND, ms=150, hip=(-1, 12), lean=-14, face="stern", far_hand=(-9, 6), grip="far", flask="upright"),
        replace(STAND, ms=70, hip=(2, 12), lean=20, face="shout", far_foot=(6, 0), far_hand=(8, 3), grip="far"),
        replace(STAND, ms=130, hip=(2, 11), lean=24, face="stern", far_foot=(6, 0), far_hand=(6, -4), grip="far"),
        replace(STAND, ms=90, hip=(1, 12), lean=8),
    ]),
    Clip("cheer", [
        replace(CROUCH, ms=160, face="shut"),
        replace(STAND, ms=140, hip=(0, 15), near_foot=(-4, 2), far_foot=(3, 3), face="shout", far_hand=(7, 6)),
        replace(STAND, ms=900, lean=-6, nod=1, face="shout", near_hand=(-7, 2), far_hand=(7, 6), blade=90,
                at_ease=False),
    ]),
    # Straight and upright, so that each piece of a ragdoll fills its box.
    Clip("limp", [Pose(100, (0, 13), 0, (-1, 0), (1, 0), (0, -7), (0, -7), 90, 0.0, "shut", limp=True)]),
    Clip("heal", phases=(2, 1, 2), poses=[
        replace(STAND, ms=140, face="down", far_hand=(7, -5), grip="far", flask="upright"),
        replace(SIP, ms=110, lean=0, face="calm", nod=0, far_hand=(8, -2), flask="upright"),
        replace(SIP, ms=340, event="drink"),
        replace(STAND, ms=180, hip=(0, 12), face="shut", far_hand=(7, -3), grip="far", flask="upright"),
        replace(STAND, ms=120),
    ]),
    Clip("hurt_above", [
        Pose(70, (0, 8), 18, (-6, 0), (6, 0), (-6, -1), (6, 0), 180, 1.1, "hurt", -1, (0, -2)),
        replace(CROUCH, ms=140, face="hurt", nod=-1),
        replace(STAND, ms=90, hip=(0, 12), lean=6, face="stern"),
    ]),
    Clip("hurt_below", [
        Pose(80, (1, 15), -22, (-2, 2), (4, 3), (-5, -5), (6, -4), -135, -0.1, "hurt", 1, (-1, 0)),
        Pose(120, (0, 14), -12, (-4, 1), (4, 2), (-6, -2), (6, 0), -153, 0.7, "hurt", 1),
        replace(STAND, hip=(-1, 11), ms=100, lean=8, face="stern"),
    ]),
]
