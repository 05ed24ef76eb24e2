"""Draws docs/images/cast.png from the sample pack. Takes the spritepipe command (default: build/bin/spritepipe)."""

import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
COLUMNS = 10
CELL = (44, 56)
FLOOR = 5
SCALE = 2
BACKDROP = (58, 62, 84, 255)
GROUND = (44, 46, 64, 255)

# An animation, a time in milliseconds, and then parts, sets and dyes. "left" and "skeleton" say themselves.
FIGURES = """
idle 0 plate weapon/sword shield/kite back/cape
walk 0 leather weapon/bow hair/braid hair=blond skin=pale
idle 0 silk weapon/spear hair/long hair=silver feet/boots
hammer_idle 0 plate weapon/hammer metal=obsidian back/cape cape=night skin=green
run 0 top/leather bottom/leather feet/boots hair/spiky hair=teal leather=black weapon/sword skin=tan
block 100 plate shield/kite weapon/sword metal=gilded back/cape cape=royal skin=dark left
walk 300 top/silk bottom/silk hair/bob hair=rose cloth=ivory skin=pale left
idle 0 skeleton hat/plate weapon/sword shield/kite metal=copper left
aim 0 leather weapon/bow leather=oxblood hair/ponytail hair=black skin=dark back/cape cape=forest left
idle 0 silk cloth=crimson hair/short hair=black skin=tan left

run 200 top/plate bottom/silk feet/greaves hair/ponytail hair=rose metal=gilded cloth=ivory weapon/spear
idle 0 top/leather bottom/leather hair/short leather=buckskin skin=dark hair=black weapon/hammer
walk 300 skeleton silk cloth=jade weapon/spear
heal 250 top/silk bottom/leather feet/boots hair/braid hair=teal cloth=crimson leather=black skin=tan
walk 0 top/plate bottom/plate feet/greaves hair/long hair=blond back/cape weapon/sword skin=pale
hammer_walk 0 top/leather bottom/plate feet/greaves hair/spiky hair=rose skin=green weapon/hammer metal=copper left
idle 0 leather leather=black hair/bob hair=silver skin=dark weapon/sword back/cape cape=night left
run 0 silk cloth=ivory hair/ponytail hair=blond feet/boots back/cape cape=royal left
hurt 0 skeleton top/leather hat/leather leather=oxblood weapon/bow left
walk 0 plate metal=copper weapon/spear shield/kite skin=tan back/cape cape=forest left

jump 100 top/leather bottom/silk feet/boots hair/long hair=rose cloth=jade leather=buckskin weapon/bow skin=dark
idle 0 top/plate bottom/leather feet/boots hair/short hair=silver metal=obsidian leather=oxblood weapon/sword
sprint 0 leather hair/braid hair=black leather=buckskin skin=tan back/cape
hammer_idle 0 plate metal=gilded weapon/hammer skin=pale
idle 0 silk cloth=jade hair/bob hair=blond skin=green back/cape cape=night
walk 300 skeleton plate metal=obsidian back/cape cape=night weapon/spear left
skid 0 top/silk bottom/plate feet/greaves hair/spiky hair=blond cloth=crimson skin=dark weapon/sword left
idle 0 bottom/leather hair/braid hair=silver skin=tan weapon/spear left
fall 0 top/silk bottom/silk hair/long hair=teal skin=pale feet/boots left
block 100 top/plate bottom/silk hat/leather hair/ponytail shield/kite weapon/sword metal=copper cloth=crimson left
"""


def flags_of(figure: str) -> list[str]:
    clip, time, *words = figure.split()
    flags = ["--clip", clip, "--at", time]
    for word in words:
        flags += [{"left": "--facing", "skeleton": "--body"}.get(word, "--dye" if "=" in word else "--wear"), word]
    return flags


def draw(program: str, scratch: Path) -> Image.Image:
    figures = [line for line in FIGURES.splitlines() if line]
    rows = len(figures) // COLUMNS
    width, height = CELL
    sheet = Image.new("RGBA", (width * (COLUMNS + 1), height * rows), BACKDROP)
    for row in range(1, rows + 1):
        sheet.paste(GROUND, (0, row * height - FLOOR, sheet.width, row * height))
    pack, picture = str(scratch / "cast.spak"), str(scratch / "figure.png")
    subprocess.run([program, "build", str(ROOT / "samples"), "-o", pack], check=True, stdout=subprocess.DEVNULL)
    for number, figure in enumerate(figures):
        command = [program, "render", pack, *flags_of(figure), "-o", picture]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        row, column = divmod(number, COLUMNS)
        with Image.open(picture) as drawn:
            layer = Image.new("RGBA", sheet.size)
            layer.paste(drawn.convert("RGBA"),
                        ((column + 1) * width - drawn.width // 2, (row + 1) * height - FLOOR - drawn.height))
        sheet.alpha_composite(layer)
    return sheet.resize((sheet.width * SCALE, sheet.height * SCALE), Image.Resampling.NEAREST)


def main() -> None:
    program = sys.argv[1] if len(sys.argv) > 1 else str(ROOT / "build/bin/spritepipe")
    with tempfile.TemporaryDirectory() as scratch:
        sheet = draw(program, Path(scratch))
    target = ROOT / "docs/images/cast.png"
    target.parent.mkdir(exist_ok=True)
    colors = sheet.getcolors(256)
    (sheet.convert("RGB").quantize(len(colors)) if colors else sheet).save(target, optimize=True)


if __name__ == "__main__":
    main()
