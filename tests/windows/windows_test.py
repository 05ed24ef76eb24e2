"""What only whole Windows processes show: arguments, the console, signals, and the same bytes as on Linux."""

import json
import os
import pty
import select
import shutil
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ["WINDOWS_BIN"])
WINDOWS = ["wine", str(BIN / "spritepipe.exe")]
LINUX = [os.environ["SPRITEPIPE"]]
RED, BLUE = (255, 0, 0, 255), (0, 0, 255, 255)


def run(program, *arguments):
    done = subprocess.run([*program, *map(str, arguments)], capture_output=True, stdin=subprocess.DEVNULL)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout


def draw(path, color):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGBA", (4, 4), color).save(path)


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "it did not happen within a minute"
        time.sleep(0.002)


class Console:
    """The command in a terminal, which Wine presents to it as a console."""

    def __init__(self, *arguments):
        self.process, self.terminal = pty.fork()
        if self.process == 0:
            os.execvp(WINDOWS[0], [*WINDOWS, *arguments])
        self.screen = b""

    def shows(self, text):
        while select.select([self.terminal], [], [], 0)[0]:
            try:
                self.screen += os.read(self.terminal, 4096)
            except OSError:
                break
        return text.encode() in self.screen

    def press_control_c(self):
        os.write(self.terminal, b"\x03")

    def status(self):
        status = os.waitstatus_to_exitcode(os.waitpid(self.process, 0)[1])
        os.close(self.terminal)
        return status


class OnWindows(unittest.TestCase):
    def setUp(self):
        folder = tempfile.mkdtemp()
        self.addCleanup(shutil.rmtree, folder)
        os.chdir(folder)

    def test_every_output_has_the_bytes_that_linux_gives(self):
        shutil.copytree(ROOT / "samples", "samples")
        for name, program in ("windows", WINDOWS), ("linux", LINUX):
            pack = "out/cast.spak"
            run(program, "build", "samples", "-o", pack, "--header", "out/ids.hpp")
            run(program, "verify", pack, "samples")
            run(program, "export", pack, "--as", "atlas", "-o", "out/atlas")
            run(program, "preview", pack, "-o", "out/cast.html")
            run(program, "render", pack, "--body", "human", "--wear", "plate", "--clip", "run", "-o", "out/run.gif")
            run(program, "recolor", "samples/minimal", "-o", "out/pale", "--map", "000000=102030", "--tolerance", "60")
            Path("out/inspect.json").write_bytes(run(program, "inspect", pack, "--json"))
            os.rename("out", name)
        windows, linux = contents("windows"), contents("linux")
        self.assertEqual([name for name in windows | linux if windows.get(name) != linux.get(name)], [])

    def test_arguments_and_output_are_unicode(self):
        draw("José 勇者/🐉.png", RED)
        draw("José 勇者/！.png", BLUE)
        run(WINDOWS, "build", "José 勇者", "-o", "Ölçü.spak")
        run(LINUX, "build", "José 勇者", "-o", "linux.spak")
        self.assertEqual(Path("Ölçü.spak").read_bytes(), Path("linux.spak").read_bytes())
        sprites = json.loads(run(WINDOWS, "inspect", "Ölçü.spak", "--json"))["sprites"]
        self.assertEqual({sprite["name"] for sprite in sprites}, {"🐉", "！"})

    def test_a_console_shows_unicode(self):
        console = Console("inspect", "Ölçü-Жук.spak")
        wait_until(lambda: console.shows("Ölçü-Жук.spak"))
        self.assertEqual(console.status(), 1)

    def test_watch_follows_a_save_and_ends_on_control_c(self):
        draw("art/a.png", RED)
        console = Console("build", "art", "-o", "live.spak", "--watch")
        wait_until(Path("live.spak").exists)
        draw("art/new/b.png", BLUE)
        run(LINUX, "build", "art", "-o", "fresh.spak")
        wait_until(lambda: Path("live.spak").read_bytes() == Path("fresh.spak").read_bytes())
        console.press_control_c()
        self.assertEqual(console.status(), 0)

    def start_recolouring_in_place(self):
        for number in range(600):
            draw(f"art/{number}.png", RED)
        before = contents("art")
        console = Console("recolor", "art", "--in-place", "--map", "ff0000=0000ff")
        return before, console

    def test_control_c_leaves_art_as_it_was(self):
        before, console = self.start_recolouring_in_place()
        wait_until(lambda: any(Path("art").glob(".*.new")))
        console.press_control_c()
        self.assertNotEqual(console.status(), 0)
        self.assertEqual(contents("art"), before)

    def test_the_next_run_undoes_what_a_killed_one_changed(self):
        before, console = self.start_recolouring_in_place()
        wait_until(lambda: len(list(Path("art").glob(".*.old"))) > 2)
        os.kill(console.process, signal.SIGKILL)
        console.status()
        self.assertNotEqual(contents("art"), before)
        run(WINDOWS, "build", "art", "-o", "a.spak")
        self.assertEqual(contents("art"), before)

    def test_the_viewer_draws_what_the_command_renders(self):
        scene = [BIN / "demo.spak", "--body", "human", "--wear", "plate", "--clip", "run", "--at", "100"]
        run(["wine", BIN / "spritepipe-view.exe"], *scene, "--screenshot", "gl.png")
        run(LINUX, "render", *scene, "-o", "soft.png")
        self.assertEqual(*(Image.open(name).convert("RGBA").tobytes() for name in ("gl.png", "soft.png")))


if __name__ == "__main__":
    unittest.main()
