"""Clips for being hit. Columns: ms, hip, lean, near and far foot, near and far hand, blade, wind, face."""

from dataclasses import replace

from movement import CROUCH, STAND
from pose import Clip, Pose

STRUCK = Pose(70, (-2, 12), -24, (-5, 0), (4, 2), (-5, -3), (6, 0), -153, -0.5, "hurt", 1, (-1, 0))
ARCHED = Pose(80, (3, 13), -18, (-4, 1), (4, 0), (-6, -3), (4, -4), -153, 0.9, "hurt", 1)
KNEEL = Pose(260, (0, 7), 14, (-7, 1), (-3, 1), (0, -7), (2, -7), -10, 0.1, "shut", nod=-1, dropped=9)
TOPPLE = Pose(90, (2, 7), 44, (-6, 1), (-3, 1), (-2, -6), (2, -6), -10, 0.8, "shut", head=(1, -1), dropped=15)
# Lying figures are drawn upright and then turned.
PRONE = Pose(600, (1, 13), 0, (2, 1), (3, 1), (5, -6), (2, 7), -90, 0.0, "shut", turns=1, limp=True, dropped=22)
SUPINE = Pose(400, (-1, 13), 0, (-3, 1), (-2, 3), (-1, -7), (1, -7), -90, -0.3, "shut", turns=3, limp=True)

CLIPS = [
    Clip("hurt", [
        STRUCK,
        Pose(130, (-3, 11), 14, (-5, 0), (3, 0), (-1, -6), (2, -4), -26, 0.3, "hurt"),
        replace(STAND, ms=100, hip=(-1, 12), lean=6, face="stern"),
    ]),
    Clip("hurt_back", [ARCHED, Pose(200, (2, 11), 26, (-4, 0), (6, 0), (-3, -6), (5, -4), -26, 0.2, "hurt")]),
    Clip("die", [
        replace(STRUCK, ms=110),
        Pose(170, (-1, 11), 10, (-5, 0), (3, 0), (-1, -7), (1, -4), -26, 0.3, "hurt"),
        KNEEL,
        TOPPLE,
        replace(PRONE, ms=90, near_foot=(-4, 3), far_foot=(-2, 2), wind=0.5, dropped=20),
        PRONE,
    ]),
    Clip("knockdown", [
        replace(STRUCK, ms=80),
        Pose(130, (0, 15), -44, (6, 7), (9, 11), (-3, -5), (7, 2), -153, -0.7, "hurt", 1, root=-8),
        replace(SUPINE, ms=90, root=-16, near_foot=(5, 3), far_foot=(7, 5), far_hand=(6, 0), face="hurt"),
        replace(SUPINE, root=-20),
    ]),
    Clip("get_up", [
        Pose(140, (-1, 4), -20, (6, 0), (8, 0), (-3, -6), (5, -3), 180, 0.2, "shut"),
        replace(CROUCH, ms=130, hip=(-1, 7), lean=32, face="stern"),
        replace(STAND, ms=100, hip=(0, 11), lean=12),
    ]),
    Clip("executed", [
        replace(STAND, ms=140, face="up"),
        replace(STAND, ms=220, lean=-10, nod=1, face="up", near_hand=(-3, -5), far_hand=(5, -2)),
        replace(ARCHED, ms=90, lean=-26),
        replace(KNEEL, ms=300, face="hurt", dropped=15),
        replace(PRONE, ms=250),
    ]),
]
