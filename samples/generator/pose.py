"""How a clip is written down. Here y is height: it grows upward from the ground."""

from dataclasses import dataclass

from pixels import Point


@dataclass(frozen=True)
class Pose:
    ms: int
    hip: Point  # From the root.
    lean: int  # Degrees forward.
    near_foot: Point  # From the root; height 0 stands on the ground.
    far_foot: Point
    near_hand: Point  # From its shoulder.
    far_hand: Point
    blade: int  # Where the weapon points: 0 is ahead and 90 is up.
    wind: float  # Hair and cloth: 0 hangs, 1 trails level, more rises, less swings ahead.
    face: str = "calm"
    nod: int = 0  # 1 looks up, -1 down.
    head: Point = (0, 0)  # Lag behind the neck.
    root: int = 0  # Travel since the start of the clip.
    sweep: int = 0  # Degrees of smear behind the weapon; positive for a falling blow.
    effect: str = ""  # In place of the arc: "thrust", "whirl" or "impact".
    hits: bool = False
    turns: int = 0  # Quarter turns forward of the whole figure, which then rests on the ground.
    at_ease: bool = False  # Long weapons are held upright.
    rear: bool = False  # Seen from behind.
    grip: str = "near"  # The hand that the `hand` point follows.
    bow: str = ""  # "drawn" or "loosed": the far hand holds the weapon.
    dropped: int | None = None  # The weapon lies on the ground, this far ahead of the root.
    limp: bool = False  # Hair and cloth lie along the body.
    flask: str = ""  # "upright" or "tipped", in the far hand.
    event: str = ""


@dataclass(frozen=True)
class Clip:
    name: str
    poses: list[Pose]
    loops: bool = False
    phases: tuple[int, int, int] | None = None  # Frames of wind-up, active and recovery.
