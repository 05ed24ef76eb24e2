"""The level's loose things and effects, an export each."""

import math

from export import Document, Tag
from maps import pixel_map
from pixels import Point, Sprite, moved, outlined
from strokes import stroke


def prop(name: str, at: Point, outline: bool = True) -> Sprite:
    sprite = pixel_map(f"prop/{name}")
    return moved(outlined(sprite) if outline else sprite, at)


def torch() -> Document:
    frames = [prop("sconce", (8, 13)) | prop(f"flame{index}", (8, 12), outline=False) for index in range(5)]
    return Document((16, 24), [Tag("burn", [90, 70, 100, 80, 70])], {"": frames})


def chest() -> Document:
    box = prop("chest", (12, 22))
    shut = box | prop("lid", (12, 15))
    gaping = prop("lid_open", (12, 14)) | box | prop("hoard", (12, 15), outline=False)
    ajar = box | prop("lid", (12, 12)) | prop("glow", (12, 15), outline=False)
    tags = [Tag("closed", [100]), Tag("open", [70, 120, 200], loops=False)]
    return Document((24, 24), tags, {"": [shut, ajar, gaping | prop("glint2", (15, 10), outline=False), gaping]})


def glint() -> Document:
    frames = [prop(f"glint{index}", (4, 4), outline=False) for index in (0, 1, 2, 3, 1)]
    return Document((9, 9), [Tag("shine", [260, 70, 110, 80, 70])], {"": frames})


def rays(start: float, end: float, width: float) -> Sprite:
    sprite: Sprite = {}
    for index, degrees in enumerate(range(20, 380, 45)):
        reach = 0.65 if index % 2 else 1.0
        dx, dy = math.cos(math.radians(degrees)) * reach, math.sin(math.radians(degrees)) * reach
        for point, sample in stroke([(dx * start, dy * start), (dx * end, dy * end)], (width, 0.5)).items():
            sprite[point] = "fire", (4 if sample.along < 0.55 else 3) - (start > 3) - (start > 7)
    return sprite


def spark() -> Document:
    frames = [moved(rays(*shape), (12, 12)) for shape in ((0, 7, 2.8), (2, 11, 1.7), (7, 11, 1.1), (10.5, 11, 0.7))]
    return Document((24, 24), [Tag("burst", [30, 50, 50, 60], loops=False)], {"": frames})


def flask() -> Document:
    return Document((11, 13), [Tag("fly", [100])], {"": [moved(outlined(pixel_map("weapon/flask_upright")), (5, 11))]})


def documents() -> dict[str, Document]:
    hearts = ("full", "half", "empty")
    dust = [prop(f"dust{index}", (8, 7), outline=False) for index in range(4)]
    return {
        "torch": torch(),
        "chest": chest(),
        "glint": glint(),
        "spark": spark(),
        "flask": flask(),
        "dust": Document((16, 8), [Tag("puff", [50, 70, 80, 90], loops=False)], {"": dust}),
        "arrow": Document((20, 5), [Tag("fly", [100])], {"": [moved(outlined(pixel_map("weapon/arrow")), (1, 2))]}),
        "heart": Document((11, 10), [Tag(name, [100]) for name in hearts], {"": [prop(n, (1, 1)) for n in hearts]}),
    }
