"""2,000 dressed characters in an engine, with spritepipe and as stacks of the engine's own animated sprites.

Everyone walks, at a time of their own, and a script moves each of them on every frame. The stacks get what a careful
programmer would give them: one sprite for each item, and only the sheets that are worn, trimmed and on one texture.
The time is what the game's own thread spends on a frame. So that a machine with no GPU can measure it, Godot draws
through Mesa's driver that does nothing, and the browser's GPU process is left out of the count.

Usage: crowd_bench.py godot|web [--json]
"""
import json
import random
import re
import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from PIL import Image

from godot_project import OPENGL, Project
from scenes import ROOT, spritepipe
from web_site import Site

PEOPLE = 2000
ATLAS_WIDTH = 2048
SET_RAMPS = {"plate": "metal", "greaves": "metal", "leather": "leather", "boots": "leather", "silk": "cloth"}
WARDROBE = {"bottom": ["plate", "leather", "silk"], "feet": ["boots", "greaves"], "top": ["plate", "leather", "silk"],
            "hair": ["short", "bob", "ponytail", "long", "braid"], "hat": ["leather", "silk"],
            "weapon": ["sword", "hammer", "spear"], "shield": ["kite"]}


def write_pack(folder):
    """The sample cast with each item flattened, so that a stack of eight sprites can show the very same picture."""
    spritepipe(folder, "build", ROOT / "samples/spritepipe.json", "-o", ".layered.spak")
    for name in ["body"] + [f"{slot}/{name}" for slot, names in WARDROBE.items() for name in names]:
        spritepipe(folder, "export", ".layered.spak", "-o", ".art", "--as", "aseprite", "--sprite", name)
    shutil.copytree(ROOT / "samples/cast/palettes", folder / ".art/palettes")
    ramps = {ramp.name: {"colors": f"palettes/{ramp.name}/base.hex", "variants": f"palettes/{ramp.name}/*.hex"}
             for ramp in sorted((folder / ".art/palettes").iterdir())}
    (folder / ".art/spritepipe.json").write_text(json.dumps(
        {"sources": {"folder": "."}, "bodies": {"human": {"sprites": "body", "slots": ["body", *WARDROBE]}},
         "ramps": ramps}))
    spritepipe(folder, "build", ".art", "-o", "cast.spak")
    return {ramp: sorted({file.stem for file in (folder / ".art/palettes" / ramp).iterdir()} - {"base"})
            for ramp in ramps}


def random_layers(chance, variants):
    """For each of a character's sprites: the entries of its outfit, and how `export` draws it by itself."""
    skin = chance.choice(variants["skin"])
    layers = [(f"dye:skin={skin}", ("--sprite", "body", "--palette", f"skin/{skin}"))]
    for slot, names in WARDROBE.items():
        name = chance.choice(names)
        ramp = "hair" if slot == "hair" else SET_RAMPS.get(name)
        palette = ramp and f"{ramp}/{chance.choice(variants[ramp])}"
        layers.append((f"{slot}/{name}" + (f";recolor:{slot}={palette}" if palette else ""),
                       ("--sprite", f"{slot}/{name}") + (("--palette", palette) if palette else ())))
    return layers


def write_atlas(folder, exports):
    """Puts the sheets on shelves, tallest first. Gives each one's frames of the walk."""
    sheets = []
    for flags in exports:
        spritepipe(folder, "export", "cast.spak", "-o", ".sheets", "--as", "aseprite", "--name", "sheet", *flags)
        with Image.open(folder / ".sheets/sheet.png") as image:
            sheets.append((image.convert("RGBA"), json.loads((folder / ".sheets/sheet.json").read_text())))
    corners = {}
    x = y = bottom = 0
    for number in sorted(range(len(sheets)), key=lambda number: -sheets[number][0].height):
        width, height = sheets[number][0].size
        if x + width > ATLAS_WIDTH:
            x, y = 0, bottom
        corners[number] = (x, y)
        x, bottom = x + width, max(bottom, y + height)

    atlas = Image.new("RGBA", (ATLAS_WIDTH, bottom))
    walks = []
    for number, (image, data) in enumerate(sheets):
        x, y = corners[number]
        atlas.paste(image, (x, y))
        walk = next(tag for tag in data["meta"]["frameTags"] if tag["name"] == "walk")
        walks.append([{"x": x + frame["frame"]["x"], "y": y + frame["frame"]["y"], "w": frame["frame"]["w"],
                       "h": frame["frame"]["h"], "left": frame["spriteSourceSize"]["x"],
                       "top": frame["spriteSourceSize"]["y"], "ms": frame["duration"]}
                      for frame in data["frames"][walk["from"]:walk["to"] + 1]])
    atlas.save(folder / "atlas.png")
    return walks


def write_crowd(folder):
    variants = write_pack(folder)
    chance = random.Random(1)
    numbers = {}
    people = []
    for _ in range(PEOPLE):
        layers = random_layers(chance, variants)
        people.append({"outfit": ";".join(["human"] + [entries for entries, _ in layers]),
                       "sheets": [numbers.setdefault(flags, len(numbers)) for _, flags in layers],
                       "x": chance.uniform(100, 1800), "y": chance.uniform(100, 1900), "ms": chance.uniform(0, 500)})
    (folder / "crowd.json").write_text(json.dumps({"people": people, "walks": write_atlas(folder, numbers)}))


def measure_godot(folder):
    project = Project(folder, ROOT / "tests/engines/godot")
    write_crowd(folder)
    project.scan()
    output = project.godot(*OPENGL, "--resolution", "64x64", "--fixed-fps", "60", "--", "bench", folder,
                           settings=["GALLIUM_NOOP=1"]).stdout
    found = re.search(r"^figures: (.*)", output, re.MULTILINE)
    return json.loads(found[1]) if found else sys.exit(output)


def measure_web(folder):
    site = Site(folder)
    try:
        write_crowd(folder)
        return {way: site.call("bench.js", "measure", way) for way in ("stacks", "one_clock", "sprites", "draw_list")}
    finally:
        site.close()


def main(engine, *flags):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        ways = {"godot": measure_godot, "web": measure_web}[engine](Path(scratch) / "project")
    figures = {}
    for way, measured in ways.items():
        figures[f"{way}_ms"] = round(statistics.median(measured["ms"]), 3)
        figures[f"{way}_texture_bytes"] = measured["texture_bytes"]
        figures[f"{way}_draw_calls"] = measured["draw_calls"]
    for way in ways:
        figures[f"{way}_speedup"] = round(figures["stacks_ms"] / figures[f"{way}_ms"], 1)
        print("{:10} {:7.2f} ms {:5.1f}x {:10,} bytes of texture {:6} draw calls".format(
            way, *(figures[f"{way}_{key}"] for key in ("ms", "speedup", "texture_bytes", "draw_calls"))))
    if "--json" in flags:
        print(json.dumps(figures))


if __name__ == "__main__":
    main(*sys.argv[1:])
