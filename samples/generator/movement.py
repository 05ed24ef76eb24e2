"""Clips for getting about. Columns: ms, hip, lean, near and far foot, near and far hand, blade, wind."""

from dataclasses import replace

from pose import Clip, Pose

STEP = "footstep"
STAND = Pose(260, (0, 13), 0, (-4, 0), (3, 0), (-1, -7), (4, -5), -26, 0.05, at_ease=True)
CROUCH = Pose(70, (-1, 9), 22, (-4, 0), (4, 0), (-4, -4), (4, -3), 206, 0.2)
TUCK = Pose(60, (-2, 7), 40, (0, 1), (3, 2), (3, -3), (3, -3), 180, 0.1, "shut", head=(0, -2), limp=True)
CLIMB = Pose(130, (0, 14), 0, (-2, 5), (2, 0), (4, 3), (-4, 8), -63, 0.0, rear=True)
HANG = Pose(420, (1, 13), 0, (0, 1), (4, 3), (-1, -7), (6, 11), -135, 0.0, face="up", head=(-2, 0), grip="far")
WALK = [replace(pose, at_ease=True) for pose in (
    Pose(130, (0, 12), 4, (4, 0), (-4, 0), (-3, -6), (5, -4), -26, 0.25, event=STEP),
    Pose(110, (0, 13), 4, (0, 0), (-3, 2), (-2, -7), (4, -5), -26, 0.2),
    Pose(110, (0, 13), 4, (-3, 0), (3, 2), (-1, -7), (3, -6), -26, 0.15),
    Pose(130, (0, 12), 4, (-6, 0), (6, 0), (0, -6), (2, -6), -26, 0.25, event=STEP),
    Pose(110, (0, 13), 4, (-4, 2), (2, 0), (-1, -7), (3, -6), -26, 0.2),
    Pose(110, (0, 13), 4, (1, 2), (-1, 0), (-2, -7), (4, -5), -26, 0.15),
)]
RUN = [
    Pose(70, (0, 12), 16, (4, 0), (-6, 5), (-6, -4), (5, -2), 206, 1.0, event=STEP),
    Pose(70, (0, 11), 18, (-1, 0), (-3, 4), (-5, -4), (5, -3), 206, 0.95),
    Pose(70, (0, 13), 16, (-6, 1), (4, 4), (-3, -6), (3, -5), 206, 0.85),
    Pose(90, (0, 14), 14, (-9, 5), (8, 3), (-1, -6), (2, -5), 206, 0.95),
    Pose(70, (0, 12), 16, (-8, 5), (6, 0), (-1, -6), (2, -5), 206, 1.05, event=STEP),
    Pose(70, (0, 11), 18, (-5, 4), (1, 0), (-3, -5), (3, -5), 206, 0.95),
    Pose(70, (0, 13), 16, (2, 4), (-4, 1), (-5, -5), (4, -3), 206, 0.85),
    Pose(90, (0, 14), 14, (6, 3), (-7, 5), (-6, -4), (5, -1), 206, 0.95),
]

CLIPS = [
    Clip("idle", loops=True, poses=[
        replace(STAND, ms=380),
        replace(STAND, ms=160, hip=(0, 12), near_hand=(-1, -6), far_hand=(4, -4), wind=0.12),
        replace(STAND, ms=340, hip=(0, 12), wind=0.1),
        replace(STAND, ms=140, near_hand=(-2, -7), far_hand=(4, -6), wind=0.0),
    ]),
    Clip("walk", WALK, loops=True),
    Clip("run", RUN, loops=True),
    Clip("sprint", loops=True, poses=[
        Pose(55, (0, 11), 34, (2, 0), (-6, 6), (-7, -2), (4, -3), 206, 1.15, "stern", event=STEP),
        Pose(55, (0, 12), 34, (-7, 1), (4, 4), (-7, -3), (3, -4), 206, 1.05, "stern"),
        Pose(75, (0, 13), 32, (-10, 7), (9, 4), (-6, -3), (1, -5), 206, 1.1, "stern"),
        Pose(55, (0, 11), 34, (-8, 6), (4, 0), (-7, -2), (2, -5), 206, 1.15, "stern", event=STEP),
        Pose(55, (0, 12), 34, (2, 4), (-5, 1), (-7, -2), (4, -3), 206, 1.05, "stern"),
        Pose(75, (0, 13), 32, (7, 4), (-8, 7), (-7, -1), (6, -2), 206, 1.1, "stern"),
    ]),
    Clip("jump", [
        replace(CROUCH, ms=50),
        Pose(150, (0, 14), -4, (-3, 1), (3, 5), (-4, -6), (5, 2), -135, -0.1, face="up"),
        Pose(160, (0, 14), 8, (-3, 5), (4, 6), (-6, -3), (6, -1), -153, 0.6),
    ]),
    Clip("fall", loops=True, poses=[
        Pose(100, (0, 14), 2, (-4, 2), (4, 4), (-7, -1), (6, 2), 206, 1.55),
        Pose(100, (0, 14), 2, (-4, 3), (4, 3), (-7, 0), (6, 3), 206, 1.7),
    ]),
    Clip("land", [
        Pose(60, (-1, 7), 28, (-5, 0), (5, 0), (-4, -4), (4, -5), 180, 1.0, "shut", head=(0, -1), event=STEP),
        replace(CROUCH, ms=90, wind=0.4),
        replace(STAND, ms=70, hip=(0, 12), lean=8, wind=-0.1),
    ]),
    Clip("roll", [
        Pose(60, (0, 9), 44, (-7, 1), (1, 0), (5, -4), (6, -3), 180, 0.6, "stern"),
        replace(TUCK, turns=1, root=6),
        replace(TUCK, turns=2, root=13),
        replace(TUCK, turns=3, root=20),
        replace(TUCK, ms=70, root=25, near_foot=(-1, 0), far_foot=(3, 0), wind=1.0, limp=False),
        replace(CROUCH, ms=100, root=28),
    ]),
    Clip("sprint_jump", [
        Pose(80, (0, 13), 28, (-8, 1), (5, 6), (-6, -3), (6, 1), 180, 0.7, "stern"),
        Pose(200, (0, 14), 34, (-11, 8), (9, 6), (-7, 0), (7, 0), 206, 1.1, "stern"),
        Pose(160, (0, 14), 40, (-8, 8), (4, 4), (-6, 2), (6, -4), 153, 1.35, "stern"),
    ]),
    Clip("bump", [
        Pose(110, (1, 13), -10, (2, 3), (6, 5), (-4, -4), (4, 2), 153, -0.4, "hurt", 1, (-1, 0)),
        Pose(190, (-1, 12), -20, (0, 2), (6, 4), (-6, -1), (6, 0), 135, 0.2, "hurt", head=(-1, 0)),
    ]),
    Clip("climb", loops=True, poses=[
        CLIMB,
        replace(CLIMB, near_foot=(-2, 3), far_foot=(2, 2), near_hand=(4, 6), far_hand=(-4, 5)),
        replace(CLIMB, near_foot=(-2, 0), far_foot=(2, 5), near_hand=(4, 8), far_hand=(-4, 3)),
        replace(CLIMB, near_foot=(-2, 2), far_foot=(2, 3), near_hand=(4, 5), far_hand=(-4, 6)),
    ]),
    Clip("ladder_mount", [
        Pose(80, (0, 12), 6, (-3, 0), (3, 2), (1, -6), (6, 4), -26, 0.1, face="up", grip="far"),
        replace(CLIMB, ms=90, hip=(0, 13), near_foot=(-2, 3), near_hand=(5, 1), far_hand=(-5, 7)),
    ]),
    Clip("ledge_hang", loops=True, poses=[
        HANG,
        replace(HANG, ms=360, near_foot=(-1, 1), far_foot=(4, 2), near_hand=(-2, -7), wind=0.12),
    ]),
    Clip("ledge_climb", [
        replace(HANG, ms=90, hip=(1, 15), near_foot=(1, 3), far_foot=(5, 7), far_hand=(6, 9), face="stern"),
        Pose(100, (-1, 13), 34, (-3, 1), (4, 7), (3, -7), (4, -6), 180, 0.1, "stern", grip="far"),
        Pose(90, (-1, 8), 36, (-6, 1), (3, 0), (-2, -6), (3, -7), 180, 0.3, grip="far"),
        replace(STAND, ms=80, hip=(0, 11), lean=12),
    ]),
    Clip("aim", [
        replace(STAND, nod=1, face="up", head=(-1, 0)),
        STAND,
        replace(STAND, nod=-1, face="down", head=(1, 0)),
    ]),
]
