"""Clips for fighting. Columns: ms, hip, lean, near and far foot, near and far hand, blade, wind, face."""

from dataclasses import replace

from pose import Clip, Pose

SWING = "swing"
READY = Pose(110, (1, 12), 8, (-5, 0), (5, 0), (1, -7), (3, -5), -26, 0.0, "stern")
RAISED = Pose(110, (-2, 13), -16, (-5, 0), (5, 1), (-5, 7), (5, 1), 153, 0.0, "stern")
SLAM = Pose(60, (3, 9), 34, (-6, 0), (8, 0), (7, -4), (-4, -3), -26, 1.3, "shout", sweep=170, hits=True, event=SWING)
SLAMMED = Pose(160, (3, 8), 38, (-6, 0), (8, 0), (6, -5), (-5, -2), -26, 0.6, "stern")
COILED = Pose(120, (-3, 11), -8, (-6, 0), (4, 0), (-6, -2), (6, -1), 0, 0.1, "stern")
STABBED = Pose(60, (3, 10), 28, (-8, 0), (8, 0), (9, -1), (-6, -2), 0, 0.7, "stern")
STAB = replace(STABBED, wind=1.0, face="shout", effect="thrust", hits=True, event=SWING)
WHIRL = Pose(60, (3, 10), 16, (-7, 0), (8, 0), (9, -2), (-7, 0), 0, 1.1, "shout", effect="whirl", hits=True)
CHARGED = Pose(90, (-2, 10), 10, (-7, 0), (5, 0), (-6, 1), (5, -2), 153, 0.7, "stern")
GUARD = Pose(70, (-1, 11), 8, (-6, 0), (4, 0), (7, -3), (8, -1), 63, 0.3, "stern")
ARCHER = Pose(110, (0, 12), 0, (-5, 0), (4, 0), (7, -1), (8, -1), 0, 0.1, "stern", bow="drawn")

CLIPS = [
    Clip("slash1", phases=(2, 2, 1), poses=[
        Pose(60, (-1, 12), -6, (-5, 0), (4, 0), (-5, 1), (4, -3), 116, 0.1, "stern"),
        Pose(90, (-2, 12), -14, (-5, 0), (4, 1), (-5, 5), (5, -1), 153, -0.1, "stern"),
        Pose(50, (2, 11), 20, (-5, 0), (7, 0), (8, -3), (-3, -4), -26, 0.9, "shout", sweep=140, hits=True, event=SWING),
        Pose(60, (3, 10), 26, (-5, 0), (7, 0), (5, -6), (-5, -3), -26, 0.7, "stern", sweep=60, hits=True),
        replace(READY, ms=170, hip=(2, 11), lean=14, far_foot=(7, 0), near_hand=(2, -7), wind=0.2),
    ]),
    Clip("slash2", phases=(2, 2, 1), poses=[
        Pose(50, (0, 11), 18, (-5, 0), (6, 0), (-2, -7), (4, -3), -153, 0.2, "stern"),
        Pose(80, (-1, 9), 24, (-5, 0), (6, 0), (-6, -4), (5, -2), -153, 0.1, "stern"),
        Pose(50, (3, 13), 4, (-4, 1), (6, 0), (9, 1), (-4, -4), 45, 0.8, "shout", sweep=-125, hits=True, event=SWING),
        Pose(60, (3, 13), -8, (-3, 1), (6, 0), (10, 3), (-4, -5), 63, 0.6, "stern", sweep=-55, hits=True),
        replace(READY, ms=170, lean=0, near_hand=(7, -3), blade=45, wind=0.15),
    ]),
    Clip("slash3", phases=(2, 2, 2), poses=[
        Pose(90, (-2, 10), 6, (-5, 0), (5, 0), (-6, 2), (4, -3), 135, 0.2, "stern"),
        Pose(130, (0, 16), -16, (-4, 4), (5, 7), (-5, 7), (5, 2), 153, 0.0, "stern"),
        replace(SLAM, sweep=200),
        replace(SLAMMED, ms=70, sweep=70, hits=True, wind=1.0),
        replace(SLAMMED, ms=150, wind=0.3),
        READY,
    ]),
    Clip("lunge", phases=(1, 2, 2), poses=[
        replace(COILED, ms=170),
        replace(STAB, root=6, near_foot=(-9, 2), far_foot=(8, 2), hip=(1, 11)),
        replace(STAB, ms=70, root=12, hip=(1, 9), near_foot=(-9, 0), far_foot=(6, 0), event=""),
        replace(STABBED, ms=130, root=14, hip=(1, 9), near_foot=(-9, 0), far_foot=(6, 0)),
        replace(READY, root=14),
    ]),
    Clip("leap_attack", phases=(3, 1, 2), poses=[
        Pose(170, (-2, 8), 26, (-5, 0), (4, 0), (-6, -2), (4, -4), 153, 0.1, "stern"),
        Pose(100, (0, 19), 4, (-6, 7), (4, 12), (-5, 6), (6, 2), 116, 0.3, "stern", root=5),
        Pose(130, (0, 23), -16, (-5, 15), (4, 15), (-6, 7), (6, 1), 153, 0.9, "shout", root=11),
        replace(SLAM, ms=80, root=16, hip=(1, 9), far_foot=(6, 0), near_foot=(-8, 0), wind=1.6),
        replace(SLAMMED, ms=140, effect="impact", root=16, hip=(1, 8), far_foot=(6, 0), near_foot=(-8, 0)),
        replace(READY, ms=170, root=16),
    ]),
    Clip("smash", phases=(2, 1, 2), poses=[
        Pose(130, (-1, 11), -4, (-5, 0), (5, 0), (-5, 3), (4, -2), 116, 0.1, "stern"),
        replace(RAISED, ms=220, lean=-22),
        replace(SLAM, ms=80),
        replace(SLAMMED, ms=150, effect="impact"),
        replace(READY, ms=220, hip=(2, 10), lean=20, far_foot=(8, 0)),
    ]),
    Clip("shoot", phases=(3, 1, 1), poses=[
        ARCHER,
        replace(ARCHER, ms=90, near_hand=(5, -1), far_hand=(9, -1)),
        replace(ARCHER, ms=200, lean=-6, near_hand=(2, -1), far_hand=(10, -1)),
        replace(ARCHER, ms=70, lean=-10, near_hand=(-5, 2), far_hand=(11, -1), bow="loosed", wind=0.5, event="shoot"),
        replace(ARCHER, ms=170, near_hand=(-3, -5), far_hand=(7, -2), bow="loosed", face="calm"),
    ]),
    Clip("block", [GUARD, replace(GUARD, ms=260, hip=(-2, 10), near_hand=(8, -2), far_hand=(9, 0), wind=0.1)]),
    Clip("charge_enter", [
        replace(CHARGED, ms=80, hip=(-1, 12), lean=4, near_hand=(-4, -3), blade=116, wind=0.1),
        replace(CHARGED, ms=110, wind=0.3),
    ]),
    Clip("charge_loop", loops=True, poses=[CHARGED, replace(CHARGED, ms=70, near_hand=(-6, 2), wind=0.95)]),
    Clip("charge_exit", phases=(0, 2, 1), poses=[
        replace(WHIRL, sweep=245, event=SWING),
        replace(WHIRL, ms=80, hip=(4, 9), lean=22, near_hand=(9, -1), sweep=130, wind=0.8, face="stern"),
        replace(READY, ms=200),
    ]),
    # Frame for frame, and millisecond for millisecond, the partner of `executed`.
    Clip("execute", phases=(2, 1, 2), poses=[
        replace(COILED, ms=140, hip=(-1, 12), near_hand=(-3, -4), far_hand=(8, 0)),
        replace(COILED, ms=220, far_hand=(9, 0)),
        replace(STAB, ms=90),
        replace(STABBED, ms=300, wind=0.2),
        replace(READY, ms=250, near_hand=(-4, -5)),
    ]),
]
