"""The add-on and `export --as godot`, in Godot itself."""
import json
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from PIL import Image

import scenes
from godot_project import OPENGL, VULKAN, Project, run
from scenes import ROOT, spritepipe

HERE = Path(__file__).parent
# GDScript's own linter. All that it can warn of by default becomes an error, and so does code without types.
WARNINGS = ("unassigned_variable unused_variable unused_local_constant unused_private_class_variable unused_parameter "
            "shadowed_variable shadowed_variable_base_class shadowed_global_identifier unreachable_code "
            "standalone_expression incompatible_ternary narrowing_conversion integer_division int_as_enum_without_cast "
            "redundant_await confusable_local_declaration").split()
TYPING = "untyped_declaration unsafe_method_access unsafe_property_access unsafe_call_argument".split()


def setUpModule():
    global project, folder, listed
    scratch = tempfile.TemporaryDirectory()
    unittest.addModuleCleanup(scratch.cleanup)
    folder = Path(scratch.name) / "project"
    project = strict_project(folder, HERE / "godot", WARNINGS)
    listed = scenes.write_scenes(folder)
    write_later_cast(folder.parent)
    spritepipe(folder, "export", "cast.spak", "-o", "exported", "--as", "godot", "--outfit", scenes.KNIGHT,
               "--name", "sir \"knight\"")
    spritepipe(folder, "export", "odd.spak", "-o", "exported", "--as", "godot")
    require_clean(project.scan())


def strict_project(where, sources, warnings):
    made = Project(where, sources)
    with open(where / "project.godot", "a") as settings:
        settings.write("\n[debug]\n" + "".join(f"gdscript/warnings/{name}=2\n" for name in warnings))
    return made


def write_later_cast(where):
    """The cast after an artist's work: other ids, a new colour of hair, and no sword."""
    art = where / "later"
    for part in ("cast", "level"):
        shutil.copytree(ROOT / "samples" / part, art / part, ignore=shutil.ignore_patterns("sword.*", "arrow.*"))
    (art / "cast/palettes/hair/teal.hex").write_text("ff00ff\n" * 5)
    settings = json.loads((ROOT / "samples/spritepipe.json").read_text())
    (art / "spritepipe.json").write_text(json.dumps({key: settings[key] for key in settings if key != "templates"}))
    spritepipe(where, "build", art, "-o", "later.spak")


def require_clean(ran, allowed=None):
    faults = [line for line in ran.stdout.splitlines() if re.search("ERROR|FAILED|leaked", line)]
    if ran.returncode != 0 or any(allowed is None or not re.search(allowed, line) for line in faults):
        raise AssertionError(f"exit status {ran.returncode}\n{ran.stdout}")


def pictures_in(where):
    pictures = []
    for path in sorted(where.glob("*.png")):
        with Image.open(path) as picture:
            pictures.append(picture.convert("RGBA"))
    return pictures


class AddOn(unittest.TestCase):
    def output(self):
        return Path(tempfile.mkdtemp(dir=folder.parent))

    def assert_draws_the_scenes(self, driver, node):
        output = self.output()
        require_clean(project.godot(*driver, "--", "frames", output, node))
        scenes.assert_as_rendered(self, folder, listed, pictures_in(output))

    def assert_passes(self, driver, suite):
        ran = project.godot(*driver, "--", suite, folder.parent)
        require_clean(ran, allowed="ERROR" if suite == "errors" else None)
        self.assertRegex(ran.stdout, r"\b[1-9]\d* checks passed")

    def test_the_sprite_node_draws_as_render_does(self):
        self.assert_draws_the_scenes(OPENGL, "sprite")

    def test_the_crowd_node_draws_as_render_does(self):
        self.assert_draws_the_scenes(OPENGL, "crowd")

    def test_the_forward_renderer_draws_the_same(self):
        self.assert_draws_the_scenes(VULKAN, "sprite")

    def test_it_behaves_as_a_sprite_of_godots_does(self):
        for driver in (OPENGL, VULKAN):
            with self.subTest(driver=driver):
                self.assert_passes(driver, "canvas_item")

    def test_it_has_all_that_was_released(self):
        ran = project.godot("--headless", "--", "api", folder.parent)
        scenes.assert_keeps_released_api(self, "godot-api.txt", re.findall(r"^Spritepipe.*", ran.stdout, re.M))

    def test_scripts_play_dress_and_reload(self):
        self.assert_passes(OPENGL, "scripting")

    def test_bad_input_gives_errors_and_no_crash(self):
        self.assert_passes(OPENGL, "errors")

    def test_an_exported_game_draws_as_render_does(self):
        output = self.output()
        require_clean(project.godot("--headless", "--export-release", "Linux", output / "game.x86_64"))
        require_clean(run(folder.parent, output / "game.x86_64", *OPENGL, "--audio-driver", "Dummy",
                          "--", "frames", output, "sprite"))
        scenes.assert_as_rendered(self, folder, listed, pictures_in(output))

    def test_the_editor_lists_choices_saves_them_and_follows_the_file(self):
        sample = Project(self.output(), ROOT / "samples/godot")
        shutil.copy(folder / "cast.spak", sample.folder)
        shutil.copytree(HERE / "godot_plugin", sample.folder / "addons/tester")
        with open(sample.folder / "project.godot", "a") as settings:
            settings.write('\n[editor_plugins]\nenabled=PackedStringArray("res://addons/tester/plugin.cfg")\n')
        ran = sample.godot(*OPENGL, "--editor")
        require_clean(ran, allowed="weapon/sword")
        self.assertIn("the editor passed", ran.stdout)
        self.assertIn("hair/braid", (sample.folder / "town.tscn").read_text())

    def test_the_sample_is_typed_and_runs(self):
        sample = strict_project(self.output(), ROOT / "samples/godot", WARNINGS + TYPING)
        shutil.copy(folder / "cast.spak", sample.folder)
        require_clean(sample.scan())
        require_clean(sample.godot(*OPENGL, "--write-movie", "shot.png", "--quit-after", "3"))
        self.assertGreater(len(pictures_in(sample.folder)[-1].getcolors(1 << 20)), 100)

    def test_the_guides_examples_run_in_an_empty_project(self):
        empty = self.output()
        (empty / "project.godot").touch()
        guided = Project(self.output(), empty)
        shutil.copy(folder / "cast.spak", guided.folder)
        names = ["hero.gd", "crowd.gd", "flash.gdshader"]
        for name, code in zip(names, scenes.code_in("godot.md", "gdscript") + scenes.code_in("godot.md", "gdshader")):
            (guided.folder / name).write_text(code)
        shutil.copy(HERE / "guide.tscn", guided.folder)
        require_clean(guided.scan())
        ran = guided.godot(*OPENGL, "--write-movie", "shot.png", "--fixed-fps", "4", "--quit-after", "4", "guide.tscn")
        require_clean(ran)
        self.assertIn("\nswing\n", ran.stdout)
        self.assertGreater(len(pictures_in(guided.folder)[-1].getcolors(1 << 20)), 50)

    def test_the_windows_library_needs_only_the_system(self):
        library = folder / "addons/spritepipe/bin/spritepipe_godot.dll"
        headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", library], text=True)
        self.assertEqual(set(re.findall(r"DLL Name: (\S+)", headers.replace("KERNEL32", "kernel32"))),
                         {"kernel32.dll", "msvcrt.dll"})
        self.assertIn("spritepipe_godot_entry", headers)


class Export(unittest.TestCase):
    def test_its_scenes_play_as_render_does(self):
        output = Path(tempfile.mkdtemp(dir=folder.parent))
        require_clean(project.godot(*OPENGL, "--", "frames", output, "exported"))
        exported = [scene for scene in listed if scene.get("outfit", scenes.KNIGHT) == scenes.KNIGHT]
        scenes.assert_as_rendered(self, folder, exported, pictures_in(output))
