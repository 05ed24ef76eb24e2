"""Reads the pixel maps of `maps/*.txt`.

A map starts with `@name X Y RAMP...`, where X and Y are the column and row of its anchor. In the rows that follow,
`01234` are the shades of the first ramp, `abcde` of the second, `ABCDE` of the third and `vwxyz` of the fourth, and
`.` is empty. Several names joined by commas take maps drawn side by side. Outlines are added later.
"""

from functools import cache
from pathlib import Path

from pixels import Sprite

SHADE_LETTERS = ("01234", "abcde", "ABCDE", "vwxyz")


def parse_block(block: str) -> dict[str, Sprite]:
    header, *rows = block.strip().splitlines()
    names, anchor_x, anchor_y, *ramps = header.split()
    legend = {
        letter: (ramp, shade) for ramp, letters in zip(ramps, SHADE_LETTERS) for shade, letter in enumerate(letters)
    }
    sprites: dict[str, Sprite] = {name: {} for name in names.split(",")}
    for y, row in enumerate(rows):
        if len(row.split()) != len(sprites) or set(row) - {*legend, ".", " "}:
            raise ValueError(f"map {names}, row {y}: expected {len(sprites)} runs of '.{''.join(legend)}': {row}")
        for sprite, run in zip(sprites.values(), row.split()):
            sprite |= {(x - int(anchor_x), y - int(anchor_y)): legend[c] for x, c in enumerate(run) if c != "."}
    return sprites


@cache
def read_file(name: str) -> dict[str, Sprite]:
    text = (Path(__file__).parent / "maps" / f"{name}.txt").read_text(encoding="utf-8")
    return {key: sprite for block in text.split("@")[1:] for key, sprite in parse_block(block).items()}


def pixel_map(path: str) -> Sprite:
    """The map called `file/name`."""
    file, name = path.split("/")
    return dict(read_file(file)[name])
