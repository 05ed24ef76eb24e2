"""Shows each rule of ci/check-includes failing on a small tree, and passing where the same line is allowed."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CHECK = Path(__file__).resolve().parents[2] / "ci" / "check_includes.py"

HEADERS = {
    "cli/base/files.hpp": "",
    "cli/base/reader.hpp": '#include "base/files.hpp"',
    "cli/model/sprite.hpp": "",
    "cli/build/pipeline.hpp": "",
    "cli/host/disk.hpp": "",
    "runtime/core/records.hpp": "",
    "runtime/gl/canvas.hpp": "",
    "runtime/include/spritepipe/pack.hpp": "",
    "runtime/include/spritepipe/action/detail/state.hpp": "",
    "tests/support/workspace.hpp": "",
}


def check(files):
    with tempfile.TemporaryDirectory() as folder:
        for name, text in files.items():
            path = Path(folder, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text + "\n")
        return subprocess.run([sys.executable, "-B", CHECK, folder], capture_output=True, text=True)


class Rules(unittest.TestCase):
    def expect(self, lines, cause, refused, allowed=""):
        """Each line is reported in each folder or file of `refused`, and in none of `allowed`."""
        def files(places):
            return [place if place.endswith("pp") else place + "/a.cpp" for place in places.split()]

        text = "/* Two\nlines. */\n" + "\n".join(lines)
        result = check(HEADERS | {file: text for file in files(refused) + files(allowed)})
        faults = result.stderr.splitlines()
        wanted = [f"{file}:{3 + number}" for file in files(refused) for number in range(len(lines))]
        self.assertCountEqual([fault.split(": ")[0] for fault in faults], wanted, result.stderr)
        self.assertEqual(result.returncode, 1 if refused else 0)
        for fault in faults:
            self.assertIn(cause, fault)

    def test_a_folder_uses_only_those_beneath_it(self):
        self.expect(['#include "build/pipeline.hpp"', "#  include <build/pipeline.hpp>",
                     '#include "../../cli/build/pipeline.hpp"'], "may not use cli/build",
                    "cli/base cli/formats cli/bake cli/packs cli/terminal runtime/core samples/game",
                    "cli/build cli/tools cli/studio cli/commands cli/view")
        self.expect(['#include "host/disk.hpp"'], "may not use cli/host", "cli/build cli/tools cli/studio",
                    "cli/terminal cli/commands cli/view")
        self.expect(['#include "model/sprite.hpp"'], "may not use cli/model", "cli/base cli/host", "cli/terminal")
        self.expect(['#include "support/workspace.hpp"'], "may not use tests", "cli/commands samples/game")

    def test_the_runtimes_libraries_use_only_core(self):
        self.expect(['#include "gl/canvas.hpp"'], "may not use runtime/gl", "runtime/core runtime/action", "runtime/c")
        self.expect(['#include "core/records.hpp"'], "may not use runtime/core", "runtime/include", "runtime/soft")

    def test_the_runtime_depends_on_nothing(self):
        self.expect(["#include <fmt/core.h>", "#include <lodepng.h>"], "only the standard library",
                    "runtime/core runtime/include", "cli/formats")

    def test_the_value_folders_never_reach_files(self):
        self.expect(['#include "base/files.hpp"', '#include "base/reader.hpp"'], "opens no files",
                    "cli/formats cli/model cli/bake cli/packs", "cli/build cli/tools cli/host")

    def test_private_headers_are_for_bake_and_packs(self):
        self.expect(['#include "core/records.hpp"', '#include "spritepipe/action/detail/state.hpp"'], "private headers",
                    "cli/formats cli/build cli/tools cli/view/screenshot.cpp samples/game", "cli/bake cli/packs")
        self.expect(['#include "gl/canvas.hpp"'], "private headers", "cli/view", "cli/view/screenshot.cpp")
        self.expect(["#include <spritepipe/pack.hpp>"], "may not use runtime/include", "cli/base", "cli/model samples")

    def test_cli11_is_for_terminal(self):
        self.expect(["#include <CLI/App.hpp>"], "may use CLI11", "cli/commands cli/view cli/host", "cli/terminal")

    def test_windows_and_opengl_are_for_view(self):
        self.expect(["#include <GLFW/glfw3.h>", "#include <GL/gl.h>", "#include <imgui.h>",
                     "#include <backends/imgui_impl_glfw.h>"], "only cli/view", "cli/studio cli/host", "cli/view")

    def test_system_headers_are_for_host(self):
        self.expect(["#include <unistd.h>", "#include <sys/stat.h>", "#include <windows.h>", "#include <fstream>",
                     "#include <csignal>", "#include <fmt/os.h>"], "operating system",
                    "cli/base cli/commands cli/view", "cli/host samples")

    def test_the_disk_is_for_host(self):
        self.expect(["std::filesystem::remove(path);", "namespace fs = std::filesystem;", "if (exists(path)) {}",
                     "using namespace std::filesystem;", 'std::fopen(name, "w");'], "touch the disk",
                    "cli/base cli/tools cli/view", "cli/host")

    def test_printing_is_for_the_programs(self):
        self.expect(['fmt::print("a");', "std::cerr << 1;", 'std::printf("a");', "fputs(text, stderr);",
                     "std::fwrite(text, 1, 2, stdout);", "#include <iostream>"], "may print",
                    "cli/tools cli/host runtime/core", "cli/terminal cli/commands cli/view samples")

    def test_comments_literals_and_lookalikes_are_no_fault(self):
        self.expect(["// #include <unistd.h>", 'auto a = "fmt::print(\\"std::cout\\")";', "auto b = '\"'; // \" puts(",
                     'auto c = R"x(\n#include <windows.h>\n)x";', "std::filesystem::path d; files.exists(d);",
                     "bool exists(Path); outputs(); std::snprintf(e);"], "", "", "cli/tools")

    def test_a_folder_needs_a_row(self):
        result = check({"cli/extras/a.cpp": ""})
        self.assertEqual(result.returncode, 1)
        self.assertEqual(result.stderr, "cli/extras/a.cpp:1: cli/extras is not in the table\n")

    def test_a_tree_with_no_sources_does_not_pass(self):
        self.assertEqual(check({}).returncode, 1)


if __name__ == "__main__":
    unittest.main()
