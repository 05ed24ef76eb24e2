"""What was frozen with a release is unchanged, and so is each declaration of that release's C headers."""

import hashlib
import re
import unittest
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
RELEASES = sorted(TESTS.glob("released/[0-9]*"))


def listed_checksums():
    lines = [line for release in RELEASES for line in (release / "SHA256SUMS").read_text().splitlines()]
    return {name: checksum for checksum, name in (line.split(maxsplit=1) for line in lines)}


def c_declarations(include_folder):
    """Each function, type and constant, without comments and with every run of white space as one space."""
    text = "".join(header.read_text() for header in sorted(include_folder.rglob("*.h")))
    text = re.sub(r"#ifdef __cplusplus.*?#endif", "", text, flags=re.S)
    text = " ".join(re.sub(r"//.*|^#.*", "", text, flags=re.M).split()).replace("( ", "(")
    # The constants of an enum count one by one, because a later release may add to it.
    text = re.sub(r"enum \{([^}]*)\};", lambda enum: enum[1].replace(",", ";") + ";", text)
    return {statement.strip() for statement in re.findall(r"(?:[^;{]|\{[^}]*\})+;", text)}


class Frozen(unittest.TestCase):
    def test_no_frozen_file_has_changed(self):
        for name, checksum in listed_checksums().items():
            with self.subTest(name):
                self.assertEqual(hashlib.sha256((TESTS / name).read_bytes()).hexdigest(), checksum)

    def test_every_file_of_a_release_and_every_golden_file_has_a_checksum(self):
        paths = [path for root in [*RELEASES, *TESTS.glob("golden/format-*")] for path in [root, *root.rglob("*")]]
        files = {path.relative_to(TESTS).as_posix() for path in paths if path.is_file() and path.name != "SHA256SUMS"}
        self.assertIn("golden/format-1.spak", files)
        self.assertEqual(files, set(listed_checksums()))

    def test_no_c_declaration_has_changed(self):
        today = c_declarations(TESTS.parent / "runtime/include")
        for release in RELEASES:
            released = c_declarations(release / "include")
            self.assertIn("uint32_t spp_version(void);", released)
            self.assertEqual(released - today, set())


if __name__ == "__main__":
    unittest.main()
