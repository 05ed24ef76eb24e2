"""A Godot project outside the checkout, with the add-on's zip unpacked in it."""
import os
import shutil
import subprocess
import zipfile

from scenes import ROOT, package

OPENGL = ["--rendering-driver", "opengl3", "--rendering-method", "gl_compatibility"]
VULKAN = ["--rendering-driver", "vulkan", "--rendering-method", "forward_plus"]
EDITOR = os.environ.get("GODOT", "godot")


def run(shared, *command):
    """Runs a command with a screen: where Godot is installed, or else in a root of Debian unstable."""
    root = [] if shutil.which(EDITOR) else [ROOT / "ci/debian-root", "--share", shared, "sid"]
    screen = ["xvfb-run", "-a", "-s", "-screen 0 1600x1000x24"]
    return subprocess.run([*root, *screen, "timeout", "200", *command], stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, text=True)


class Project:
    def __init__(self, folder, sources):
        self.folder = folder
        shutil.copytree(sources, folder, dirs_exist_ok=True)
        with zipfile.ZipFile(package("spritepipe-*-godot.zip")) as archive:
            archive.extractall(folder)

    def godot(self, *arguments, settings=()):
        return run(self.folder.parent, "env", *settings, EDITOR, "--path", self.folder, "--audio-driver", "Dummy",
                   *arguments)

    def scan(self):
        """As opening it in the editor does. docs/godot.md says why it needs a delay."""
        return self.godot("--headless", "--import", "--frame-delay", "1000")
