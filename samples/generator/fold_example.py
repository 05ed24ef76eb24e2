"""Draws docs/images/fold-*.png from real packs, and prints what `inspect` says of them.

Takes the spritepipe command (default: build/bin/spritepipe).
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw

ROOT = Path(__file__).resolve().parents[2]
CELL = 20
MARGIN = 14
BACKDROP = (58, 62, 84, 255)
CLEAR = (72, 77, 102, 255)
INK = (240, 240, 245, 255)
DIM_INK = (140, 146, 172, 255)

# o is the outline, m the metal, l its highlight, b the band and p the plume.
HELMET = """
.....pppp...
....pppppp..
....pp..pp..
...oooooo.p.
..ollmmmmo..
.olmmmmmmmo.
.olmmmmmmmo.
.obbbbbbbbo.
.ommoooommo.
.ommo..ommo.
..oo....oo..
""".split()
COLORS = {
    "gold": {"o": "#4a2c14", "m": "#e0a838", "l": "#fff0a0", "b": "#e0a838", "p": "#3c78e0"},
    "steel": {"o": "#1c2030", "m": "#9aa5b1", "l": "#e6eef5", "b": "#9aa5b1", "p": "#d03030"},
    "worn": {"o": "#1c2030", "m": "#7c8a7c", "l": "#7c8a7c", "b": "#a85a30", "p": "#d03030"},
}
BUILDS: dict[str, list[str]] = {"apart": ["--no-fold"], "folded": []}

Rgba = tuple[int, int, int, int]
Indices = list[list[int]]


def write_art(folder: Path) -> None:
    folder.mkdir()
    for name, colors in COLORS.items():
        image = Image.new("RGBA", (len(HELMET[0]), len(HELMET)))
        for y, line in enumerate(HELMET):
            for x, letter in enumerate(line):
                ImageDraw.Draw(image).point((x, y), colors.get(letter, "#00000000"))
        image.save(folder / f"{name}.png")


def indices_of(piece: dict[str, Any], page: Image.Image) -> Indices:
    """Unpacks a piece as docs/exporting.md describes."""
    bits: int = piece["bits"]

    def index(x: int, y: int) -> int:
        bit = (piece["w"] - 1 - x if piece["flip"] else x) * bits
        byte = page.getpixel((piece["u"] + bit // 8, piece["v"] + y))
        return int((byte >> (bit % 8)) % 2**bits)

    return [[index(x, y) for x in range(piece["w"])] for y in range(piece["h"])]


def read_atlas(folder: Path) -> dict[str, tuple[Indices, list[Rgba]]]:
    """Each sprite's indices and LUT row."""
    atlas = json.loads((folder / "atlas.json").read_text())
    page = Image.open(folder / "page0.png").convert("L")
    lut = list(Image.open(folder / "lut.png").convert("RGBA").getdata())
    sprites = {}
    for sprite in atlas["sprites"]:
        layer = sprite["layers"][0]
        drawing = atlas["drawings"][layer["drawing"]]
        row = lut[layer["row"]:layer["row"] + drawing["colors"]]
        sprites[sprite["name"]] = indices_of(drawing["frames"][0][0], page), row
    return sprites


def draw_cells(draw: ImageDraw.ImageDraw, left: int, top: int, indices: Indices, row: list[Rgba]) -> None:
    for y, line in enumerate(indices):
        for x, index in enumerate(line):
            red, green, blue, alpha = row[index]
            corner = left + x * CELL, top + y * CELL
            draw.rectangle((*corner, corner[0] + CELL - 2, corner[1] + CELL - 2), row[index] if alpha else CLEAR)
            is_light = alpha and 3 * red + 6 * green + blue > 1300
            draw.text((corner[0] + 7, corner[1] + 4), str(index), "black" if is_light else INK if alpha else DIM_INK)


def picture(sprites: dict[str, tuple[Indices, list[Rgba]]]) -> Image.Image:
    pitch = len(HELMET[0]) * CELL
    row_top = (len(HELMET) + 3) * CELL
    image = Image.new("RGBA", (len(sprites) * pitch - CELL // 2, row_top + CELL + MARGIN), BACKDROP)
    draw = ImageDraw.Draw(image)
    for column, (name, (indices, row)) in enumerate(sprites.items()):
        left = MARGIN + column * pitch
        draw.text((left, MARGIN), f"{name}.png", INK)
        draw_cells(draw, left, MARGIN + CELL, indices, row)
        draw.text((left, row_top - MARGIN - 2), "LUT row", INK)
        draw_cells(draw, left, row_top, [list(range(len(row)))], row)
    return image


def main() -> None:
    command = str(Path(sys.argv[1]).resolve() if len(sys.argv) > 1 else ROOT / "build/bin/spritepipe")
    with tempfile.TemporaryDirectory() as folder:
        write_art(Path(folder) / "helmets")
        for name, flags in BUILDS.items():
            pack = f"{name}.spak"
            for arguments in (["build", "helmets", "-o", pack, *flags], ["inspect", pack],
                              ["export", pack, "--as", "atlas", "-o", name]):
                subprocess.run([command, *arguments], cwd=folder, check=True)
            picture(read_atlas(Path(folder) / name)).save(ROOT / f"docs/images/fold-{name}.png", optimize=True)


if __name__ == "__main__":
    main()
