"""The ruin's 16x16 tiles: masonry that wraps at the edges, with maps laid over it."""

from export import Document, Tag
from maps import pixel_map
from pixels import Box, Point, Sprite, moved, outlined

SIZE = 16
CELLS = [(x, y) for y in range(SIZE) for x in range(SIZE)]
# Blocks with their joints, which lie along the right and the bottom.
BRICKS = [(0, 0, 8, 4), (8, 0, 8, 4), (4, 4, 8, 4), (12, 4, 8, 4), (1, 8, 7, 4), (8, 8, 9, 4), (5, 12, 8, 4),
          (13, 12, 8, 4)]
BOULDERS = [(0, 0, 10, 6), (10, 0, 6, 6), (4, 6, 9, 5), (13, 6, 7, 5), (1, 11, 7, 5), (8, 11, 9, 5)]


def masonry(ramp: str, blocks: list[Box], tones: str) -> Sprite:
    """Each block takes its shade from `tones`, with a lit top edge and rounded corners."""
    sprite: Sprite = {}
    for (left, top, width, height), tone in zip(blocks, map(int, tones), strict=True):
        for x, y in ((x, y) for y in range(height) for x in range(width)):
            corner = x in (0, width - 2) and y in (0, height - 2) and height > 4
            if x == width - 1 or y == height - 1 or corner:
                shade = 0 if ramp == "stone" else 1
            elif y == 0 and x >= width // 3:
                shade = tone + 1
            else:
                shade = max(1, tone - (height > 4 and (y == height - 2 or x == 0)))
            sprite[(left + x) % SIZE, (top + y) % SIZE] = ramp, shade
    return sprite


def overlay(name: str, at: Point = (0, 0), outline: bool = False) -> Sprite:
    sprite = moved(pixel_map(f"tile/{name}"), at)
    return {point: ink for point, ink in (outlined(sprite) if outline else sprite).items() if point in CELLS}


def edged(tile: Sprite, side: str) -> Sprite:
    """Closes the "left", "right" or "bottom" of a solid tile with an outline and a rim."""
    sprite = dict(tile)
    for (x, y), (ramp, shade) in tile.items():
        inset = {"left": x, "right": SIZE - 1 - x, "bottom": SIZE - 1 - y}[side]
        if inset == 0:
            sprite[x, y] = ramp, 0
        elif inset <= 2 and shade > 0:
            sprite[x, y] = ramp, min(4, shade + (inset == 1 or side == "right"))
    return sprite


def solid_tiles() -> dict[str, Sprite]:
    # Deep rock keeps to two shades, so that the eye goes to the edges that can be stood on.
    fill = {point: (ramp, min(shade, 1)) for point, (ramp, shade) in masonry("stone", BOULDERS, "111111").items()}
    ground = masonry("stone", BOULDERS, "222211") | overlay("slab")
    mossy = ground | overlay("turf")
    return {
        "ground": mossy,
        "ground_bare": ground,
        "ground_left": edged(mossy, "left"),
        "ground_right": edged(mossy, "right"),
        "fill": fill,
        "fill_left": edged(fill, "left"),
        "fill_right": edged(fill, "right"),
        "ceiling": edged(fill, "bottom"),
        "platform": overlay("planks"),
        "platform_left": overlay("bracket", outline=True) | edged(overlay("planks"), "left"),
        "platform_right": {(SIZE - 1 - x, y): ink for (x, y), ink in overlay("bracket", outline=True).items()}
        | edged(overlay("planks"), "right"),
    }


def wall_tiles() -> dict[str, Sprite]:
    wall = masonry("wall", BRICKS, "22222222")
    return {
        "wall": wall,
        "wall_worn": masonry("wall", BRICKS, "23222322"),
        "wall_cracked": wall | overlay("crack"),
        "wall_moss": wall | overlay("ivy"),
        "wall_window": wall | overlay("window"),
    }


def document() -> Document:
    tiles = solid_tiles() | wall_tiles()
    tiles |= {name: overlay(name) for name in ("ladder", "pillar_top", "pillar", "pillar_base", "chain", "grass")}
    tiles |= {name: overlay(name, outline=True) for name in ("hold", "banner_top", "banner_bottom", "bones")}
    return Document((SIZE, SIZE), [Tag(name, [100]) for name in tiles], {"": list(tiles.values())})
