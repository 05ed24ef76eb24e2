"""The preview page and the atlas's shader, in real browsers, against `spritepipe render`."""
import base64
import json
import os
import random
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from PIL import Image, ImageColor

from browsers import Chromium, Firefox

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


def write_wardrobe(art):
    """Tied colours, one that an item gets from the ramp, rules, and an item that the first frame does not show."""
    colors = {"r": "#c02020", "t": "#20a0a0", "s": "#e0b090", "m": "#909090", "p": "#ffffff", ".": "#00000000"}
    sheets = {"body/doll": "....ssss", "hair/long/red": "....rr..", "hair/long/teal": "....tt..",
              "beard/full/red": "......r.", "hat/helm": "....m...", "plume/tall": ".......p"}
    for name, letters in sheets.items():
        image = Image.new("RGBA", (8, 1))
        image.putdata([ImageColor.getcolor(colors[letter], "RGBA") for letter in letters])
        (art / name).parent.mkdir(parents=True, exist_ok=True)
        image.save(art / f"{name}.png")
    (art / "spritepipe.json").write_text(json.dumps({
        "wardrobe": {"grid": [4, 1], "clips": {"idle": {"from": 0, "to": 1, "duration": [30, 70]}},
                     "paths": ["body/{body}", "{item:hair/*|beard/*|hat/*|plume/*}[/{color}]"]},
        "bodies": {"doll": {"slots": ["body", "beard", "hair", "hat", "plume"]}},
        "colorGroups": {"hair": ["hair/*", "beard/*"]},
        "parts": {"hat/helm": {"hides": "hair"}, "plume/tall": {"requires": "hat/helm"}},
        "outfits": {"knight": "doll;hat/helm;plume/tall"}}))


def setUpModule():
    global folder
    scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    unittest.addModuleCleanup(scratch.cleanup)
    folder = Path(scratch.name)
    write_odd_project(folder / "art")
    write_wardrobe(folder / "tailor")
    for name, source in (("cast", HERE.parent.parent / "samples"), ("odd", "art"), ("tailor", "tailor")):
        spritepipe("build", source, "-o", f"{name}.spak")
        spritepipe("preview", f"{name}.spak", "-o", f"{name}.html")


def rendered(pack, height, *flags):
    """The bytes of each picture."""
    spritepipe("render", f"{pack}.spak", *flags, "--columns", "1", "-o", "wanted.png")
    with Image.open(folder / "wanted.png") as sheet:
        return [sheet.convert("RGBA").crop((0, top, sheet.width, top + height)).tobytes()
                for top in range(0, sheet.height, height)]


def start(test_class, browser_class):
    global browser
    home = Path(tempfile.mkdtemp(dir=folder))
    test_class.downloads = home / "downloads"
    browser = browser_class(home)
    test_class.addClassCleanup(browser.close)


class Preview:
    """The browsers ask for reduced motion, so the page starts paused."""

    def open(self, pack, address=""):
        self.pack = pack
        browser.open((folder / f"{pack}.html").as_uri() + address)
        browser.wait_for("document.querySelector('canvas')")

    def outfit(self):
        return browser.call("() => document.querySelector('input[readonly]').value")

    def press(self, name):
        """With the mouse, so that a control which is hidden or covered fails."""
        place = browser.call("""(name) => {
            const control = [...document.querySelectorAll('button, input, summary')].find((one) =>
              (one.ariaLabel ?? one.textContent) === name);
            control.scrollIntoView({block: 'nearest'});
            const {x, y, width, height} = control.getBoundingClientRect();
            return {x: x + width / 2, y: y + height / 2};
        }""", name)
        browser.click(**place)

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
            const isAtStart = () => canvas.closest('figure').querySelector('.now').textContent.startsWith('1/');
            while (!isAtStart()) document.getElementById('step').click();
            const pictures = Array.from({{length: count}}, () => {{
              const {{data}} = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
              document.getElementById('step').click();
              return btoa(String.fromCharCode(...data));
            }});
            pictures.forEach(() => document.getElementById('back').click());
            return pictures;
        }}""", clip, len(wanted))
        self.assertTrue(any(map(any, wanted)), f"{clip} is empty")
        for step, (got, want) in enumerate(zip(map(base64.b64decode, shown), wanted)):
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
        self.pick("back", "Cape")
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
        self.press("Search sprites and clips")
        browser.type("HAIR bob")
        self.assertEqual(self.texts(".choose"), ["hair/bob"])
        self.press("Stack hair/bob")
        self.expect_as_rendered("run", "--sprite", "body", "--sprite", "hair/bob")
        self.press("hair/bob")
        self.press("Show hair/bob")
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

    def test_items_have_tied_colours_and_rules(self):
        self.open("tailor")
        self.pick("hair", "long")
        self.pick("beard", "full")
        self.press("Colours of hair")
        self.press("hair: teal")
        self.assertEqual(self.outfit(), "doll;beard/full;hair/long;dye:hair=teal")
        self.expect_as_rendered("idle", "--outfit", self.outfit())
        self.assertEqual(browser.call("() => document.querySelector('option:disabled').text"), "tall (needs hat/helm)")
        self.pick("hat", "helm")
        self.pick("plume", "tall")
        self.expect_as_rendered("idle", "--outfit", self.outfit())
        self.pick("hat", "none")
        self.assertNotIn("plume", self.outfit())
        self.pick("Outfit", "knight")
        self.expect_as_rendered("idle", "--outfit", "knight")

    def test_a_link_a_look_at_a_sprite_and_back_all_keep_the_look(self):
        self.open("cast")
        self.pick("hair", "long")
        self.press("hair/teal")
        outfit = self.outfit()
        self.press("hair/bob")
        self.open("cast", browser.call("() => location.hash"))
        self.assertEqual(self.texts("h2"), ["hair/bob"])
        self.press("human")
        self.assertEqual(self.outfit(), outfit)
        self.press("Reset")
        browser.call("() => history.back()")
        browser.wait_for(f"document.querySelector('input[readonly]').value === {json.dumps(outfit)}")

    def test_a_set_takes_the_place_of_the_last_and_of_nothing_else(self):
        self.open("cast")
        for menu, choice in (("Set", "plate"), ("weapon", "sword"), ("hair", "long"), ("Set", "silk")):
            self.pick(menu, choice)
        self.assertEqual(self.outfit(), "human;bottom/silk;top/silk;hair/long;hat/silk;weapon/sword")
        self.pick("Set", "none")
        self.assertEqual(self.outfit(), "human;hair/long;weapon/sword")

    def test_typing_into_a_menu_finds_the_whole_word(self):
        self.open("cast")
        browser.call("() => document.querySelector('[aria-label=weapon]').focus()")
        browser.type("sword")
        self.assertEqual(self.outfit(), "human;weapon/sword")

    def test_the_search_finds_clips_and_the_zoom_keeps_the_place(self):
        self.open("cast")
        top_clip = """() => [...document.querySelectorAll('figure')].filter((one) =>
            Math.abs(one.getBoundingClientRect().top - document.getElementById('view').offsetTop) < 2)
            .map((one) => one.querySelector('b').textContent)"""
        browser.call("() => document.querySelectorAll('figure')[20].scrollIntoView()")
        first = browser.call(top_clip)[0]
        self.pick("Zoom", "6×")
        self.assertIn(first, browser.call(top_clip))
        self.press("Search sprites and clips")
        browser.type("ledge")
        self.assertEqual(self.texts("figcaption b"), ["ledge_hang", "ledge_climb", "ledge_leap", "ledge_shimmy"])
        self.assertIn("human", self.texts(".choose"))

    def test_the_first_view_is_not_empty_and_a_clip_is_enlarged_scrubbed_and_saved(self):
        self.open("tailor")
        self.assertEqual(self.texts(".now"), ["2/2: 70 ms"])
        self.press("Enlarge idle")
        self.assertEqual(self.texts(".frames button"), ["30 ms", "70 ms"])
        browser.call("""() => Object.assign(document.querySelector('[type=range]'), {value: 0})
            .dispatchEvent(new Event('input'))""")
        self.assertEqual(self.texts(".enlarged .now"), ["1/2: 30 ms"])
        self.press("Save all as a strip")
        saved = self.downloads / "doll_idle.png"
        deadline = time.monotonic() + 30
        while not (saved.exists() and saved.stat().st_size) and time.monotonic() < deadline:
            time.sleep(0.05)
        with Image.open(saved) as strip:
            self.assertEqual(strip.convert("RGBA").tobytes(), b"".join(rendered("tailor", 1, "--body", "doll")))

    def test_each_sheet_of_a_stack_is_hidden_and_moved_by_itself(self):
        self.open("odd", "#sprite=colors3&sprite=colors15")
        self.press("Raise colors3")
        self.expect_as_rendered("All frames", "--sprite", "colors15", "--sprite", "colors3")
        self.press("Show colors3")
        self.expect_as_rendered("All frames", "--sprite", "colors15")

    def test_in_a_narrow_window_the_bar_and_the_pickers_are_in_sight(self):
        browser.resize(390, 800)
        self.addCleanup(browser.resize, 1400, 900)
        self.open("cast")
        for selector in ("#step", "#ground", "#pickers button", "canvas"):
            self.assertTrue(browser.call("""(selector) => {
                const {bottom, right} = document.querySelector(selector).getBoundingClientRect();
                return bottom < innerHeight && right < innerWidth;
            }""", selector), selector)
        self.press("Characters and sprites")
        self.press("skeleton")
        self.assertEqual(self.texts("h2"), ["skeleton"])

    def test_every_control_has_a_name(self):
        for address in ("#clip=run&outfit=human;back/cape", "#sprite=body&sprite=hair/bob"):
            self.open("cast", address)
            self.assertEqual(browser.call("""() => [...document.querySelectorAll('button, input, select, canvas')]
                .filter((one) => !/\\w/.test(one.ariaLabel ?? (one.matches('button') ? one.textContent : '')))
                .map((one) => one.outerHTML)"""), [])


class Faults:
    def test_a_file_that_is_cut_off_or_damaged_says_so(self):
        whole = (folder / "cast.html").read_text()
        art = whole.index('id="texels"') + 100
        cases = {whole[:length]: "cut off" for length in (2000, art, len(whole) - 2000)}
        cases[whole[:art] + "AAAA" + whole[art:]] = "damaged"
        for text, cause in cases.items():
            (folder / "bad.html").write_text(text)
            browser.open((folder / "bad.html").as_uri())
            browser.wait_for(f"document.getElementById('notice').textContent.includes('{cause}')")


class InFirefox(Preview, Faults, unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        start(cls, Firefox)


class InChromium(Preview, Faults, unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        start(cls, Chromium)

    def open(self, pack, address=""):
        super().open(pack, address)
        self.addCleanup(self.expect_no_errors_and_no_other_requests)

    def expect_no_errors_and_no_other_requests(self):
        errors = [logged for logged in browser.seen("Log.entryAdded") if logged["entry"]["level"] == "error"]
        self.assertEqual(browser.seen("Runtime.exceptionThrown") + errors, [])
        self.assertEqual([sent["request"]["url"] for sent in browser.seen("Network.requestWillBeSent")],
                         [(folder / f"{self.pack}.html").as_uri()])


class AtlasShader(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        start(cls, Chromium)

    def test_it_draws_indices_of_every_width_mirrored_cels_and_index_maps(self):
        spritepipe("export", "odd.spak", "-o", "atlas", "--as", "atlas")
        atlas = json.loads((folder / "atlas/atlas.json").read_text())
        pieces = [piece for drawing in atlas["drawings"] for frame in drawing["frames"] for piece in frame]
        self.assertEqual({piece["bits"] for piece in pieces}, {1, 2, 4, 8, 16})
        self.assertTrue(any(piece["flip"] for piece in pieces))
        images = {file.name: list(file.read_bytes()) for file in folder.glob("atlas/*.png")}
        browser.open((folder / "odd.html").as_uri())
        for sprite in atlas["sprites"]:
            wanted = rendered("odd", sprite["canvas"][1], "--sprite", sprite["name"])
            drawn = browser.call((HERE / "lookup.js").read_text(), atlas, (folder / "atlas/lookup.glsl").read_text(),
                                 images, sprite["name"], list(range(len(wanted))))
            self.assertTrue(list(map(bytes, drawn)) == wanted, sprite["name"])
