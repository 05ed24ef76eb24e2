"""Holds the manual to the product: its code compiles, its links lead somewhere, and its references are current."""

import os
import re
import struct
import subprocess
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", ROOT / "samples/README.md", ROOT / "schemas/pack.md", *sorted(ROOT.glob("docs/*.md"))]
FENCE = re.compile(r"^```(\w*)\n(.*?)^```$", re.M | re.S)


def blocks(page, language):
    return [code for name, code in FENCE.findall(page.read_text()) if name == language]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", FENCE.sub("", page.read_text()), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Docs(unittest.TestCase):
    def test_each_code_block_compiles_by_itself(self):
        compilers = {"cpp": [os.environ["CXX"], "-std=c++20", "-xc++", "-DSPRITEPIPE_CHECK_STATUS"],
                     "c": [os.environ["CC"], "-std=c99", "-xc"]}
        found = [(page, compiler, code) for page in PAGES for language, compiler in compilers.items()
                 for code in blocks(page, language)]
        self.assertTrue(found)
        for page, compiler, code in found:
            with self.subTest(page.name):
                command = [*compiler, "-fsyntax-only", "-Werror", "-I", ROOT / "runtime/include", "-"]
                result = subprocess.run(command, input=code, text=True, capture_output=True)
                self.assertEqual(result.returncode, 0, result.stderr)

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", FENCE.sub("", page.read_text())):
                with self.subTest(f"{page.name}: {path}#{anchor}"):
                    target = page.parent / path if path else page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(target))

    def test_the_readme_lists_every_page(self):
        for page in ROOT.glob("docs/*.md"):
            self.assertIn(f"(docs/{page.name})", PAGES[0].read_text())

    def test_the_command_reference_is_current(self):
        described = subprocess.check_output([os.environ["SPRITEPIPE"], "--describe", "markdown"], text=True)
        self.assertEqual(described.strip(), (ROOT / "docs/cli.md").read_text().strip(), "run scripts/update-cli-docs")

    def test_the_pack_description_fits_a_real_pack(self):
        page = ROOT / "schemas/pack.md"
        pack = (ROOT / "tests/golden/format-1.spak").read_bytes()
        _, _, checksum, size, count = struct.unpack_from("<4sIQQI", pack)
        functions = {}
        exec(blocks(page, "python")[0], functions)
        self.assertEqual((functions["checksum"](pack[16:]), len(pack)), (checksum, size))

        sections = [struct.unpack_from("<4sHHIIQ", pack, 32 + 24 * number) for number in range(count)]
        described = re.findall(r"^\| `(\w{4})` \| (\d+) \|", page.read_text(), re.M)
        # The page also describes sections that are newer than this pack.
        self.assertLessEqual({(tag.decode(), stride) for tag, _, _, stride, _, _ in sections},
                             {(tag, int(stride)) for tag, stride in described})


if __name__ == "__main__":
    unittest.main()
