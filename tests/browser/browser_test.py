"""The preview page and the atlas's shader, in a real browser, against `spritepipe render`."""
import base64
import json
import os
import random
import subprocess
import tempfile
import unittest
from pathlib import Path

from PIL import Image

from chromium import Chromium

HERE = Path(__file__).parent
MARKUP = "</script><img src=x onerror=\"document.title='run'\">{{lut}}&amp;"


def spritepipe(*arguments):
    subprocess.run([os.environ["SPRITEPIPE"], *arguments], cwd=folder, check=True, stdout=subprocess.DEVNULL)


def write_odd_project(art):
    """Indices of every width, a mirrored cel, an index map, and markup wherever a name can stand."""
    art.mkdir()
    chance = random.Random(1)
    for count in (1, 3, 15, 200, 400):
        colors = [(number % 256, number // 256, count % 256, 255) for number in range(count)] + [(0, 0, 0, 0)]
        image = Image.new("RGBA", (62, 30))
        image.putdata([chance.choice(colors) for _ in range(62 * 30)])
        image.paste(image.crop((0, 0, 31, 30)).transpose(Image.FLIP_LEFT_RIGHT), (31, 0))
        image.save(art / f"colors{count}.png")
    Image.frombytes("RGBA", (3, 1), bytes([0, 0, 0, 255, 1, 0, 0, 255, 9, 0, 0, 255])).save(art / "slime.png")
    Image.new("RGBA", (2, 1), "#ff0000").save(art / "<b>bold.png")
    frames = [{"frame": {"x": x, "y": 0, "w": 1, "h": 1}, "duration": 20} for x in (0, 1)]
    (art / "<b>bold.json").write_text(json.dumps(
        {"frames": frames, "meta": {"frameTags": [{"name": MARKUP, "from": 0, "to": 1}]}}))
    (art / "spritepipe.json").write_text(json.dumps({
        "sources": ["<b>bold.json", {"files": "colors*.png", "grid": [31, 30]},
                    {"files": "slime.png", "indexMap": "goo"}],
        "ramps": {"goo": {"colors": ["204020", "204020"], "variants": {"red": ["400000", "c06060"]}}},
        "palettes": {MARKUP: {"overlay": "0000ff80"}}}))


def setUpModule():
    global folder, browser
    scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    unittest.addModuleCleanup(scratch.cleanup)
    folder = Path(scratch.name)
    write_odd_project(folder / "art")
    for name, source in (("cast", HERE.parent.parent / "samples"), ("odd", "art")):
        spritepipe("build", source, "-o", f"{name}.spak")
        spritepipe("preview", f"{name}.spak", "-o", f"{name}.html")
    browser = Chromium(folder / "profile")
    unittest.addModuleCleanup(browser.close)
    # The page then starts paused, at each clip's first frame.
    browser.send("Emulation.setEmulatedMedia", features=[{"name": "prefers-reduced-motion", "value": "reduce"}])


def rendered(pack, height, *flags):
    """The bytes of each picture."""
    spritepipe("render", f"{pack}.spak", *flags, "--columns", "1", "-o", "wanted.png")
    with Image.open(folder / "wanted.png") as sheet:
        return [sheet.convert("RGBA").crop((0, top, sheet.width, top + height)).tobytes()
                for top in range(0, sheet.height, height)]


class Preview(unittest.TestCase):
    def open(self, pack):
        self.pack = pack
        browser.open(folder / f"{pack}.html")
        browser.wait_for("document.querySelector('canvas')")

    def tearDown(self):
        errors = [logged for logged in browser.seen("Log.entryAdded") if logged["entry"]["level"] == "error"]
        self.assertEqual(browser.seen("Runtime.exceptionThrown") + errors, [])
        self.assertEqual([sent["request"]["url"] for sent in browser.seen("Network.requestWillBeSent")],
                         [(folder / f"{self.pack}.html").as_uri()])

    def press(self, name):
        """With the mouse, so that a control which is hidden or covered fails."""
        place = browser.call("""(name) => {
            const control = [...document.querySelectorAll('button, input')].find((one) =>
              (one.ariaLabel ?? one.textContent) === name);
            control.scrollIntoView({block: 'nearest'});
            const {x, y, width, height} = control.getBoundingClientRect();
            return {x: x + width / 2, y: y + height / 2};
        }""", name)
        for action in ("mousePressed", "mouseReleased"):
            browser.send("Input.dispatchMouseEvent", type=action, button="left", clickCount=1, **place)

    def pick(self, menu, choice):
        browser.call("""(menu, choice) => {
            const select = [...document.querySelectorAll('select')].find(({ariaLabel}) => ariaLabel === menu);
            [...select.options].find(({text}) => text === choice).selected = true;
            select.dispatchEvent(new Event('change'));
        }""", menu, choice)

    def texts(self, selector):
        return browser.call("""(selector) => [...document.querySelectorAll(selector)]
            .filter((one) => one.checkVisibility()).map((one) => one.textContent)""", selector)

    def expect_as_rendered(self, clip, *flags):
        """Steps through the clip, and back again."""
        find = "[...document.querySelectorAll('canvas')].find(({ariaLabel}) => ariaLabel === clip)"
        height = browser.call(f"(clip) => {find}.height", clip)
        wanted = rendered(self.pack, height, *flags, *(() if clip == "All frames" else ("--clip", clip)))
        shown = browser.call(f"""(clip, count) => {{
            const canvas = {find};
            const pictures = Array.from({{length: count}}, () => {{
              const {{data}} = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
              document.getElementById('step').click();
              return btoa(String.fromCharCode(...data));
            }});
            pictures.forEach(() => document.getElementById('back').click());
            return pictures;
        }}""", clip, len(wanted))
        for step, (got, want) in enumerate(zip(map(base64.b64decode, shown), wanted)):
            self.assertTrue(any(want), f"step {step} of {clip} is empty")
            self.assertEqual(len(got), len(want))
            for at in range(0, 0 if got == want else len(want), 4):
                # A canvas keeps its colours multiplied by alpha, which rounds the translucent ones.
                alpha = want[at + 3]
                if any(abs(got[at + c] - want[at + c]) * (alpha if c < 3 else 255) >= 255 for c in range(4)):
                    self.fail(f"step {step} of {clip}, pixel {at // 4}: {got[at:at + 4].hex()} {want[at:at + 4].hex()}")

    def test_the_pickers_dress_dye_and_turn_the_character(self):
        self.open("cast")
        self.expect_as_rendered("idle", "--body", "human")
        self.pick("Set", "plate")
        self.pick("back", "cape")
        self.pick("hair", "long")
        self.press("hair/teal")
        self.pick("Facing", "left")
        outfit = "--wear plate --wear back/cape --wear hair/long --dye hair=teal --facing left".split()
        self.expect_as_rendered("run", *outfit)
        self.expect_as_rendered("climb", *outfit)
        self.press("skeleton")
        self.expect_as_rendered("idle", "--body", "skeleton", *outfit)
        self.press("Random outfit")
        self.press("Reset")
        self.expect_as_rendered("idle", "--body", "skeleton", "--facing", "left")

    def test_every_animation_has_a_card_and_plays(self):
        self.open("cast")
        described = subprocess.check_output([os.environ["SPRITEPIPE"], "inspect", folder / "cast.spak", "--json"])
        self.assertCountEqual(self.texts("figcaption b"), json.loads(described)["animations"])
        self.press("Play")
        browser.wait_for("!document.querySelector('.now').textContent.startsWith('1/')")

    def test_sprites_are_searched_stacked_and_shown_by_layer(self):
        self.open("cast")
        self.press("body")
        self.press("Search sprites")
        browser.send("Input.insertText", text="HAIR bob")
        self.assertEqual(self.texts(".choose"), ["hair/bob"])
        browser.call("() => document.querySelector('.subject:not([hidden]) .stack').click()")
        self.expect_as_rendered("run", "--sprite", "body", "--sprite", "hair/bob")
        self.press("hair/bob")
        self.press(self.texts(".check")[0])
        browser.wait_for("!document.querySelector('canvas').getContext('2d').getImageData(0, 0, 99, 99).data"
                         ".some(Boolean)")

    def test_indices_of_every_width_and_index_maps_are_exact(self):
        self.open("odd")
        for name in ("colors1", "colors3", "colors15", "colors200", "colors400", "slime"):
            self.press(name)
            self.expect_as_rendered("All frames", "--sprite", name)
        self.press("goo/red")
        self.pick("Palette", MARKUP)
        self.expect_as_rendered("All frames", "--sprite", "slime", "--palette", MARKUP, "--palette", "goo/red")

    def test_names_stay_text(self):
        self.open("odd")
        self.press("<b>bold")
        self.assertEqual(self.texts("h2, figcaption b"), ["<b>bold", MARKUP, "All frames"])
        self.assertEqual(browser.call("() => [document.title, document.querySelectorAll('img, h2 *, nav b').length]"),
                         ["odd.spak", 0])


class AtlasShader(unittest.TestCase):
    def test_it_draws_indices_of_every_width_mirrored_cels_and_index_maps(self):
        spritepipe("export", "odd.spak", "-o", "atlas", "--as", "atlas")
        atlas = json.loads((folder / "atlas/atlas.json").read_text())
        pieces = [piece for drawing in atlas["drawings"] for frame in drawing["frames"] for piece in frame]
        self.assertEqual({piece["bits"] for piece in pieces}, {1, 2, 4, 8, 16})
        self.assertTrue(any(piece["flip"] for piece in pieces))
        images = {file.name: list(file.read_bytes()) for file in folder.glob("atlas/*.png")}
        browser.open(folder / "odd.html")
        for sprite in atlas["sprites"]:
            wanted = rendered("odd", sprite["canvas"][1], "--sprite", sprite["name"])
            drawn = browser.call((HERE / "lookup.js").read_text(), atlas, (folder / "atlas/lookup.glsl").read_text(),
                                 images, sprite["name"], list(range(len(wanted))))
            self.assertTrue(list(map(bytes, drawn)) == wanted, sprite["name"])
