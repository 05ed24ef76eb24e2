"""What the public headers promise a game's compiler."""

import os
import re
import subprocess
import unittest
from pathlib import Path

INCLUDE = Path(__file__).resolve().parents[3] / "runtime/include"
HEADERS = sorted(header.relative_to(INCLUDE).as_posix() for header in INCLUDE.rglob("*.hpp"))


def complaints(code, *flags):
    command = [os.environ["CXX"], "-std=c++20", "-xc++", "-fsyntax-only", "-Werror", *flags, "-I", INCLUDE, "-"]
    result = subprocess.run(command, input=code, text=True, capture_output=True)
    return result.stderr if result.returncode != 0 else ""


class Headers(unittest.TestCase):
    def test_a_dropped_status_is_reported_only_to_those_who_ask(self):
        code = "#include <spritepipe/character.hpp>\nvoid f(spritepipe::Character& c) { stop(c, 1); }"
        self.assertEqual(complaints(code), "")
        self.assertIn("nodiscard", complaints(code, "-DSPRITEPIPE_CHECK_STATUS"))

    def test_they_work_between_xlibs_headers(self):
        ours = "".join(f"#include <{header}>\n" for header in HEADERS)
        code = f"#include <spritepipe/result.hpp>\n#include <X11/Xlib.h>\n{ours}#include <X11/Xutil.h>\n"
        self.assertEqual(complaints(code + "spritepipe::Status ours{}; Status theirs = XInitThreads();"), "")

    def test_each_that_names_status_guards_it_since_xlib_may_come_just_before(self):
        for header in HEADERS:
            text = (INCLUDE / header).read_text()
            if re.search(r"\bStatus\b", re.sub(r"//.*", "", text)) and header != "spritepipe/xlib.hpp":
                self.assertTrue('#include "spritepipe/xlib.hpp"' in text, f"{header} must include xlib.hpp")


if __name__ == "__main__":
    unittest.main()
