"""The npm package as its users get it: in Node, from a plain module script, in PixiJS and through a bundler."""
import base64
import gzip
import io
import json
import re
import shutil
import tempfile
import unittest
from pathlib import Path

from PIL import Image

import scenes
from scenes import ROOT
from web_site import TOOLS, Site

INTERNAL_MODULES = {"module", "webgl", "pixi_pipe", "pixi_shader", "pixi_textures"}


def setUpModule():
    global site, listed
    scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    unittest.addModuleCleanup(scratch.cleanup)
    site = Site(Path(scratch.name))
    unittest.addModuleCleanup(site.close)
    listed = scenes.write_scenes(site.folder)


def picture_of(data_url):
    return Image.open(io.BytesIO(base64.b64decode(data_url.partition(",")[2]))).convert("RGBA")


class Package(unittest.TestCase):
    def test_all_of_its_code_is_within_100_kb_gzipped(self):
        scripts = (site.folder / "node_modules/spritepipe/dist").glob("*.js")
        size = sum(len(gzip.compress(script.read_bytes())) for script in scripts)
        print(f"{size} bytes gzipped, a file at a time")
        self.assertTrue(50_000 < size <= 100_000, size)

    def test_it_declares_all_that_was_released(self):
        lines = []
        for file in (site.folder / "node_modules/spritepipe/dist").glob("*.d.ts"):
            if file.stem.removesuffix(".d") in INTERNAL_MODULES:
                continue
            owner = ""
            for line in re.sub(r"/\*.*?\*/", "", file.read_text(), flags=re.S).splitlines():
                if found := re.match(r"export (?:declare )?(?:abstract )?(?:class|interface) (\w+)", line):
                    owner = found[1]
                if re.match(r"    (?!#private|private|protected)\w", line):
                    lines.append(owner + ": " + re.sub(r"\{ .*? \}(?=\??:)", "options", line.strip()))
                elif file.name == "index.d.ts":
                    lines += [f"exports {name}" for name in re.findall(r"\b[A-Z]\w+", line)]
                elif found := re.match(r"declare const (\w+)", line):
                    lines += [f"{found[1]}: {choice}" for choice in re.findall(r'"\w+"', line)]
                elif re.match(r"export (type|declare (abstract )?class)", line):
                    lines.append(line)
        scenes.assert_keeps_released_api(self, "web-api.txt", lines)

    def test_its_types_take_a_right_program_and_refuse_slips(self):
        site.run(TOOLS / ".bin/tsc", "--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext",
                 "--target", "es2022", "typed.ts")


class Node(unittest.TestCase):
    def test_the_api(self):
        self.assertRegex(site.run("node", "--expose-gc", "api_test.mjs"), r"pass [1-9]")

    def test_it_draws_as_render_does(self):
        frames = json.loads(site.run("node", "draw_scenes.mjs"))
        pictures = [scenes.over_background(Image.frombytes("RGBA", scene["canvas"], base64.b64decode(frame)))
                    for scene, frame in zip(listed, frames)]
        scenes.assert_as_rendered(self, site.folder, listed, pictures)


class InBrowser(unittest.TestCase):
    def tearDown(self):
        logged = [entry["entry"]["text"] for entry in site.browser.seen("Log.entryAdded")]
        self.assertEqual([text for text in logged if "INVALID" in text], [])
        self.assertEqual(site.browser.seen("Runtime.exceptionThrown"), [])

    def assert_draws_the_scenes(self, module):
        pictures = [picture_of(url) for url in site.call(module, "drawScenes", listed)]
        scenes.assert_as_rendered(self, site.folder, listed, pictures)

    def assert_pairs_agree(self, module, function, tolerance=0):
        pairs = site.call(module, function)
        self.assertTrue(pairs)
        for name, (drawn, expected) in pairs.items():
            with self.subTest(name):
                scenes.assert_same(self, picture_of(drawn), picture_of(expected), tolerance)


class WebGl(InBrowser):
    def test_it_draws_as_render_does(self):
        self.assert_draws_the_scenes("webgl.js")

    def test_effects_are_as_on_the_cpu(self):
        self.assert_pairs_agree("webgl.js", "drawEffects", tolerance=3)

    def test_it_lives_in_the_pages_context(self):
        self.assert_pairs_agree("webgl.js", "drawAmidstOthers")

    def test_a_lost_context_recovers(self):
        self.assert_pairs_agree("webgl.js", "loseContext")

    def test_a_missing_pack_is_named(self):
        self.assertRegex(site.call("webgl.js", "errorOfLoading", "lost.spak"), "lost.spak: .*404")
        self.assertRegex(site.call("webgl.js", "errorOfLoading", "blank.html"), "blank.html: .*pack")


class Pixi(InBrowser):
    def test_it_draws_as_render_does(self):
        self.assert_draws_the_scenes("pixi.js")

    def test_it_behaves_as_a_sprite_of_pixis_does(self):
        self.assert_pairs_agree("pixi.js", "changeTwins", tolerance=2)

    def test_a_lost_context_recovers(self):
        self.assert_pairs_agree("pixi.js", "loseContext")

    def test_the_shared_ticker_plays_it(self):
        self.assertEqual(site.call("pixi.js", "playSlash")[-2:], ["swing", "end of slash1"])

    def test_neighbours_take_one_draw_call(self):
        self.assertEqual(site.call("pixi.js", "countDrawCalls"), 1)

    def test_a_bundle_draws_the_same(self):
        (site.folder / "bundled.html").write_text(
            '<script type="module">import {drawScenes} from "./pixi.js"; window.drawScenes = drawScenes;</script>')
        (site.folder / "vite.config.js").write_text(
            'export default {build: {rollupOptions: {input: "bundled.html"}}, base: "./"};')
        site.run(TOOLS / ".bin/vite", "build", "--outDir", "bundle")
        for pack in site.folder.glob("*.spak"):
            shutil.copy(pack, site.folder / "bundle")
        site.open("bundle/bundled.html")
        pictures = [picture_of(url) for url in site.browser.call("(given) => window.drawScenes(given)", listed)]
        scenes.assert_as_rendered(self, site.folder, listed, pictures)


class Sample(InBrowser):
    def test_the_creator_dresses_by_the_rules(self):
        shutil.copytree(ROOT / "samples/web", site.folder, dirs_exist_ok=True)
        site.open("index.html")
        site.browser.wait_for("document.querySelector('#item-weapon')")
        choose = """(id, value) => {
            document.getElementById(id).value = value;
            document.getElementById(id).dispatchEvent(new Event("change"));
            return document.querySelector("textarea").value;
        }"""
        site.browser.call(choose, "item-shield", "")
        self.assertIn("weapon/bow", site.browser.call(choose, "item-weapon", "weapon/bow"))
        self.assertIn("dye:hair=teal", site.browser.call(choose, "dye-hair", "teal"))
        self.assertTrue(site.browser.evaluate("document.querySelector('[value=\"shield/kite\"]').disabled"))


class Guide(InBrowser):
    def assert_shows_a_character(self, page):
        site.open(page)
        site.browser.wait_for("document.querySelector('canvas')")
        for _ in range(100):
            shot = site.browser.send("Page.captureScreenshot")["data"]
            if len(picture_of("," + shot).getcolors(1 << 20)) > 15:
                return
        self.fail("the page stays blank")

    def test_its_plain_page(self):
        (site.folder / "plain.html").write_text(scenes.code_in("web.md", "html")[0])
        self.assert_shows_a_character("plain.html")

    def test_its_pixi_program(self):
        program = scenes.code_in("web.md", "js")[0]
        page = (site.folder / "blank.html").read_text() + f'<body><script type="module">{program}</script>'
        (site.folder / "guide.html").write_text(page)
        self.assert_shows_a_character("guide.html")

    def test_its_node_program(self):
        (site.folder / "guide.mjs").write_text(scenes.code_in("web.md", "js")[1])
        self.assertRegex(site.run("node", "guide.mjs"), r"^human;.* 16384$")
