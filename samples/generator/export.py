"""Makes what Aseprite would with `--format json-array --trim --merge-duplicates` and the three `--list` flags."""

import io
import json
import math
from dataclasses import dataclass, field
from pathlib import Path

from PIL import Image

from pixels import Box, Point, Sprite, bounds, moved
from ramps import rgb

Json = dict[str, object]
Picture = frozenset[tuple[Point, tuple[str, int]]]  # A trimmed sprite, as a key.


@dataclass
class Tag:
    name: str
    durations: list[int]
    loops: bool = True
    data: str = ""


@dataclass
class Document:
    canvas: Point
    tags: list[Tag]  # One after another, they cover all frames.
    layers: dict[str, list[Sprite]]  # Bottom first. A single layer called "" is a flattened export.
    slices: dict[str, list[Box]] = field(default_factory=dict)  # A box for each frame.
    cel_data: dict[str, dict[int, str]] = field(default_factory=dict)  # By layer and frame.
    backwards: dict[str, str] = field(default_factory=dict)  # Further tags that play another's frames in reverse.
    centers: dict[str, Box] = field(default_factory=dict)  # Of the slices that are 9-slices, from their corners.


def trim(sprite: Sprite) -> tuple[Box, Picture]:
    box = bounds(sprite) if sprite else (0, 0, 1, 1)
    return box, frozenset(moved(sprite, (-box[0], -box[1])).items())


def shelve(sizes: dict[Picture, Point]) -> tuple[dict[Picture, Point], Point]:
    """Rows of falling height on a roughly square sheet. Gives each picture's corner, and the sheet's size."""
    width = max(math.isqrt(sum(w * h for w, h in sizes.values())) + 1, *(w for w, _ in sizes.values()))
    corners = {}
    x = y = bottom = 0
    for picture, (w, h) in sorted(sizes.items(), key=lambda item: -item[1][1]):
        if x + w > width:
            x, y = 0, bottom
        corners[picture] = x, y
        x, bottom = x + w, max(bottom, y + h)
    return corners, (width, bottom)


def indexed_png(sprite: Sprite, size: Point) -> bytes:
    """Index 0 is transparent."""
    inks = sorted(set(sprite.values()))
    image = Image.new("P", size)
    palette = bytes(3) + b"".join(rgb(*ink) for ink in inks)
    image.putpalette(palette.ljust(3 * 17, b"\0"))  # Pillow would pack 16 colours into 4 bits; Aseprite never does.
    image.info["transparency"] = 0
    for point, ink in sprite.items():
        image.putpixel(point, inks.index(ink) + 1)
    file = io.BytesIO()
    image.save(file, "PNG", optimize=True)
    return file.getvalue()


def rectangle(box: Box) -> Json:
    return dict(zip("xywh", box))


def tag_list(document: Document) -> list[Json]:
    entries: list[Json] = []
    start = 0
    for tag in document.tags:
        entry: Json = {"name": tag.name, "from": start, "to": start + len(tag.durations) - 1, "direction": "forward"}
        entries.append(entry | ({} if tag.loops else {"repeat": "1"}) | ({"data": tag.data} if tag.data else {}))
        start += len(tag.durations)
    by_name = {entry["name"]: entry for entry in entries}
    return entries + [by_name[of] | {"name": name, "direction": "reverse"} for name, of in document.backwards.items()]


def layer_list(document: Document) -> list[Json]:
    entries: list[Json] = []
    for name in document.layers:
        cels = [{"frame": frame, "data": data} for frame, data in document.cel_data.get(name, {}).items()]
        entries.append({"name": name or "art", "opacity": 255, "blendMode": "normal"})
        if cels:
            entries[-1]["cels"] = cels
    return entries


def slice_list(document: Document) -> list[Json]:
    def keys(name: str, boxes: list[Box]) -> list[Json]:
        center: Json = {"center": rectangle(document.centers[name])} if name in document.centers else {}
        changes = [(i, box) for i, box in enumerate(boxes) if i == 0 or box != boxes[i - 1]]
        return [{"frame": i, "bounds": rectangle(box), **center} for i, box in changes]

    return [{"name": name, "color": "#0000ffff", "keys": keys(name, boxes)} for name, boxes in document.slices.items()]


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def one_a_line(entries: list[Json]) -> str:
    return "[" + ",".join("\n" + compact(entry) for entry in entries) + "\n]"


def frame_list(title: str, document: Document, corners: dict[Picture, Point]) -> list[Json]:
    durations = [duration for tag in document.tags for duration in tag.durations]
    entries: list[Json] = []
    for layer, sprites in document.layers.items():
        for index, (sprite, duration) in enumerate(zip(sprites, durations, strict=True)):
            name = title + (f" ({layer})" if layer else "") + (f" {index}" if len(sprites) > 1 else "")
            box, picture = trim(sprite)
            if min(box[:2]) < 0 or box[0] + box[2] > document.canvas[0] or box[1] + box[3] > document.canvas[1]:
                raise ValueError(f"{name}: the art spans {box}, which leaves the {document.canvas} canvas")
            entries.append({
                "filename": f"{name}.aseprite",
                "frame": rectangle((*corners[picture], *box[2:])),
                "rotated": False,
                "trimmed": box[2:] != document.canvas,
                "spriteSourceSize": rectangle(box),
                "sourceSize": dict(zip("wh", document.canvas)),
                "duration": duration,
            })
    return entries


def export_files(path: Path, document: Document) -> dict[Path, bytes]:
    """The contents of `path`.json and `path`.png."""
    trimmed = [trim(sprite) for sprites in document.layers.values() for sprite in sprites]
    corners, size = shelve({picture: box[2:] for box, picture in trimmed})
    sheet = {(x + left, y + top): ink for picture, (left, top) in corners.items() for (x, y), ink in picture}
    meta = {
        "app": compact("spritepipe sample generator"),
        "version": compact("1.3"),
        "image": compact(f"{path.name}.png"),
        "format": compact("I8"),
        "size": compact(dict(zip("wh", size))),
        "scale": compact("1"),
        "frameTags": one_a_line(tag_list(document)),
        "layers": one_a_line(layer_list(document)),
        "slices": one_a_line(slice_list(document)),
    }
    frames = one_a_line(frame_list(path.name, document, corners))
    fields = ",\n".join(f'"{key}":{value}' for key, value in meta.items())
    return {
        path.with_suffix(".json"): f'{{"frames":{frames},\n"meta":{{\n{fields}\n}}}}\n'.encode(),
        path.with_suffix(".png"): indexed_png(sheet, size),
    }
