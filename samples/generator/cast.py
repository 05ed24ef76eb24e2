"""Who is in the cast: the slots, the clips, and the function that draws each part."""

from collections.abc import Callable
from functools import partial

import armour
import attacks
import body
import cape
import headwear
import movement
import reactions
import variations
import weapons
from body import Layers
from pixels import Sprite
from rig import Rig, rigs_of

SLOTS = (
    "back arm_back sleeve_back shield leg_far bottom_far foot_far legs bottom feet torso top head hair hat weapon "
    "arm_front forearm sleeve_front cuff"
).split()
CLIPS = movement.CLIPS + attacks.CLIPS + reactions.CLIPS + variations.CLIPS
BACKWARDS = {"walk_back": "walk"}
RIGS = [rig for clip in CLIPS for rig in rigs_of(clip)]

WEARABLES: list[tuple[str, Callable[[str, Rig], Layers], str]] = [
    ("top", armour.top, "plate leather silk"),
    ("bottom", armour.bottom, "plate leather silk"),
    ("hat", headwear.hat, "plate leather silk"),
    ("feet", armour.feet, "boots greaves"),
    ("back", cape.cape, "cape"),
    ("shield", armour.shield, "kite"),
    ("weapon", weapons.melee, "sword hammer spear"),
    ("weapon", weapons.bow, "bow"),
    ("hair", headwear.hair, "short spiky bob ponytail long braid"),
]
BODIES: dict[str, Callable[[Rig], Layers]] = {"body": body.body, "skeleton": body.skeleton}
PARTS = BODIES | {f"{slot}/{name}": partial(draw, name) for slot, draw, names in WEARABLES for name in names.split()}


def dressed(parts: list[str], rig: Rig) -> Sprite:
    """One frame of an outfit, flattened on the canvas."""
    layers = {slot: sprite for part in parts for slot, sprite in PARTS[part](rig).items()}
    return rig.placed({point: ink for slot in SLOTS for point, ink in layers.get(slot, {}).items()})
