"""What a careful studio would write: recolor_with_pillow.py SOURCE OUT FROM=TO...

A sheet with nothing to change is copied. An indexed sheet is judged by its palette, before any pixel is decoded.
"""
import shutil
import sys
from pathlib import Path

import numpy as np
from PIL import Image

# Red is the low byte, as in a little-endian RGBA pixel.
Pairs = dict[int, int]
RGB = 0x00FFFFFF
ALPHA = 0xFF000000


def with_palette_swapped(image: Image.Image, pairs: Pairs) -> Image.Image | None:
    # `getpalette` would decode the pixels.
    _, entries = image.palette.getdata()
    colors = [int.from_bytes(entries[start:start + 3], "little") for start in range(0, len(entries), 3)]
    if pairs.keys().isdisjoint(colors):
        return None
    image.putpalette(b"".join(pairs.get(color, color).to_bytes(3, "little") for color in colors))
    return image


def with_pixels_swapped(image: Image.Image, pairs: Pairs) -> Image.Image | None:
    rgba = image if image.mode == "RGBA" else image.convert("RGBA")
    pixels = np.frombuffer(rgba.tobytes(), "<u4")
    # Most of a sheet is transparent, so only the rest is compared with each colour.
    places = np.flatnonzero(pixels > RGB)
    visible = pixels[places]
    colors = visible & RGB
    swapped = colors.copy()
    for old, new in pairs.items():
        swapped[colors == old] = new
    if np.array_equal(swapped, colors):
        return None
    pixels = pixels.copy()
    pixels[places] = visible & ALPHA | swapped
    return Image.frombuffer("RGBA", image.size, pixels, "raw", "RGBA", 0, 1)


def main() -> None:
    source, out = Path(sys.argv[1]), Path(sys.argv[2])
    pairs: Pairs = {}
    for pair in sys.argv[3:]:
        old, new = (int.from_bytes(bytes.fromhex(side), "little") for side in pair.split("="))
        pairs[old] = new
    for path in source.rglob("*.png"):
        target = out / path.relative_to(source)
        target.parent.mkdir(parents=True, exist_ok=True)
        with Image.open(path) as image:
            swap = with_palette_swapped if image.mode == "P" else with_pixels_swapped
            changed = swap(image, pairs)
            if changed is None:
                shutil.copyfile(path, target)
            else:
                # The quickest setting that compresses. The benchmark reports the larger files beside the time.
                changed.save(target, compress_level=1)


if __name__ == "__main__":
    main()
