"""The script that a studio would write: recolor_with_pillow.py SOURCE OUT FROM=TO..."""
import sys
from pathlib import Path

import numpy as np
from PIL import Image

source, out = Path(sys.argv[1]), Path(sys.argv[2])
pairs = [[int.from_bytes(bytes.fromhex(side), "little") for side in pair.split("=")] for pair in sys.argv[3:]]
for path in source.rglob("*.png"):
    pixels = np.array(Image.open(path).convert("RGBA"))
    words = pixels.view("<u4")
    colors = words & 0xFFFFFF
    for old, new in pairs:
        hit = colors == old
        words[hit] = words[hit] & 0xFF000000 | new
    target = out / path.relative_to(source)
    target.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(pixels).save(target)
