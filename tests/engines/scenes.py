"""Packs, and frames of them as `spritepipe render` draws them, for the engines to draw too."""
import json
import os
import random
import re
import subprocess
from pathlib import Path

from PIL import Image, ImageChops

ROOT = Path(__file__).resolve().parents[2]
BACKGROUND = (40, 44, 52, 255)
KNIGHT = "human;back/cape=royal;bottom/plate;feet/greaves;top/plate;hat/plate;weapon/sword;dye:metal=gilded"
OUTFITS = [KNIGHT,
           "human;bottom/silk;top/silk;hair/spiky;hat/leather;weapon/bow;dye:hair=teal;dye:skin=dark",
           "skeleton;back/cape=night;shield/kite;weapon/hammer;recolor:weapon=#,8b9bb4-ff0000"]
POSES = [("idle", 0, "right"), ("run", 250, "left"), ("slash1", 170, "right"), ("climb", 130, "right")]


def spritepipe(folder, *arguments):
    command = [os.environ.get("SPRITEPIPE", ROOT / "build/bin/spritepipe"), *map(str, arguments)]
    return subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout


def package(pattern):
    """The newest one in build/packages."""
    return max((ROOT / "build/packages").glob(pattern), key=lambda path: path.stat().st_mtime)


def assert_keeps_released_api(test, name, lines):
    """Also leaves today's lines in build/, from where a release takes them."""
    (ROOT / "build" / name).write_text("".join(f"{line}\n" for line in sorted(set(lines))))
    released = {line for file in ROOT.glob(f"tests/released/*/{name}") for line in file.read_text().splitlines()}
    test.assertTrue(released)
    test.assertEqual(released - set(lines), set())


def code_in(page, language):
    """The blocks of that language in a page of the manual."""
    blocks = re.findall(rf"^```{language}\n(.*?)^```$", (ROOT / "docs" / page).read_text(), re.M | re.S)
    assert blocks
    return blocks


def write_odd_art(art):
    """Indices of every width, mirrored cels, a cel of several pieces, several pages, and translucent colours."""
    art.mkdir()
    chance = random.Random(1)
    sizes = {1: (31, 30), 3: (33, 9), 15: (31, 30), 200: (300, 270), 400: (31, 30), 7: (20, 20)}
    for count, (width, height) in sizes.items():
        alpha = 128 if count == 7 else 255
        colors = [(number % 256, 90 + number // 256, count % 256, alpha) for number in range(count)] + [(0, 0, 0, 0)]
        cel = Image.new("RGBA", (width, height))
        cel.putdata([chance.choice(colors) for _ in range(width * height)])
        sheet = Image.new("RGBA", (2 * width, height))
        sheet.paste(cel)
        sheet.paste(cel.transpose(Image.FLIP_LEFT_RIGHT), (width, 0))
        sheet.save(art / f"colors{count}_{width}x{height}.png")


def write_scenes(folder):
    """Writes cast.spak, odd.spak and scenes.json, and returns the scenes."""
    write_odd_art(folder / "odd")
    spritepipe(folder, "build", ROOT / "samples/spritepipe.json", "-o", "cast.spak")
    spritepipe(folder, "build", "odd", "--grid", "auto", "--page-size", "256", "-o", "odd.spak")
    (folder / "odd/.gdignore").touch()
    scenes = [{"pack": "cast.spak", "outfit": outfit, "animation": animation, "ms": ms, "facing": facing,
               "canvas": [112, 64], "pivot": [56, 64]}
              for outfit in OUTFITS for animation, ms, facing in POSES]
    odd = json.loads(spritepipe(folder, "inspect", "odd.spak", "--json"))
    assert len(odd["pages"]) > 1
    scenes += [{"pack": "odd.spak", "sprite": sprite["name"], "ms": 100 * frame, "frame": frame,
                "canvas": sprite["canvas"], "pivot": [int(value) for value in sprite["pivot"]]}
               for sprite in odd["sprites"] for frame in (0, 1)]
    (folder / "scenes.json").write_text(json.dumps(scenes))
    return scenes


def rendered(folder, scene):
    """Over the background."""
    if "outfit" in scene:
        flags = ["--outfit", scene["outfit"], "--clip", scene["animation"], "--at", scene["ms"],
                 "--facing", scene["facing"]]
    else:
        flags = ["--sprite", scene["sprite"], "--frame", scene["frame"]]
    spritepipe(folder, "render", scene["pack"], *flags, "-o", ".rendered.png")
    with Image.open(folder / ".rendered.png") as picture:
        return over_background(picture)


def over_background(picture):
    return Image.alpha_composite(Image.new("RGBA", picture.size, BACKGROUND), picture.convert("RGBA"))


def assert_same(test, drawn, expected, tolerance=0):
    test.assertEqual(drawn.size, expected.size)
    test.assertGreater(len(expected.getcolors(1 << 20)), 1, "the expected picture is blank")
    difference = ImageChops.difference(drawn.convert("RGB"), expected.convert("RGB"))
    test.assertLessEqual(max(high for _, high in difference.getextrema()), tolerance, difference.getbbox())


def assert_as_rendered(test, folder, scenes, pictures):
    """Opaque art must be exact. A GPU rounds a blend otherwise than Aseprite does."""
    test.assertEqual(len(pictures), len(scenes))
    for scene, picture in zip(scenes, pictures):
        with test.subTest(scene=scene):
            is_translucent = scene.get("sprite", "").startswith("colors7")
            assert_same(test, picture, rendered(folder, scene), 1 if is_translucent else 0)
