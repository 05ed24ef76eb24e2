"""Holds cli/, runtime/ and samples/ to the table in docs/architecture.md.

Each file is read as text, without its comments, so this needs no build. An include is followed through other headers
only for `Files`, which some folders must not be able to reach at all.
"""

import posixpath
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

# What each folder may use. It may also use whatever those may use.
MAY_USE: dict[str, list[str]] = {
    "cli/base": [],
    "cli/model": ["cli/base", "runtime/include"],
    "cli/formats": ["cli/model"],
    "cli/bake": ["cli/formats"],
    "cli/build": ["cli/bake"],
    "cli/packs": ["cli/model"],
    "cli/tools": ["cli/build", "cli/packs"],
    "cli/studio": ["cli/tools"],
    "cli/host": ["cli/base"],
    "cli/terminal": ["cli/host", "cli/model"],
    "cli/commands": ["cli/tools", "cli/terminal"],
    "cli/view": ["cli/studio", "cli/terminal"],
    "cli/main.cpp": ["cli/commands"],
    "runtime/include": [],
    "runtime/core": ["runtime/include"],
    "runtime/action": ["runtime/core"],
    "runtime/soft": ["runtime/core"],
    "runtime/gl": ["runtime/core"],
    "runtime/c": ["runtime/action", "runtime/soft", "runtime/gl"],
    "runtime/bindings": ["runtime/include"],
    "samples": ["runtime/include"],
}

# Those who use these folders do not inherit this right.
USE_PRIVATE_HEADERS = {"cli/bake", "cli/packs"}
EXCEPTIONS = {
    # The viewer's screenshots need the off-screen canvas that the GL effects draw on.
    ("cli/view/screenshot.cpp", "runtime/gl/canvas.hpp"),
    # WebAssembly must name at compile time each GL function that it imports.
    ("runtime/bindings/web/module/renderer_calls.cpp", "runtime/gl/functions.hpp"),
}
# One is dumped by Godot, and CMake writes the other.
GODOT_HEADERS = {"gdextension_interface.h", "shader_include.hpp"}

FILES_HEADER = "cli/base/files.hpp"
OPEN_NO_FILES = {"cli/model", "cli/formats", "cli/bake", "cli/packs"}

# The libraries of cli/, by a pattern for their headers, and who may include them. Any other header from outside the
# standard library counts as the operating system's, so a new library needs a row here.
ANY_FOLDER = set(MAY_USE)
LIBRARIES: list[tuple[str, str, set[str]]] = [
    ("CLI11", r"CLI/.*", {"cli/terminal"}),
    ("GLFW", r"GLFW/.*", {"cli/view"}),
    ("OpenGL", r"(GL|GLES\d?|EGL|KHR|OpenGL)/.*", {"cli/view"}),
    ("Dear ImGui", r"(.*/)?imgui\w*\.h", {"cli/view"}),
    ("text", r"fmt/(core|format|chrono|ranges)\.h|nlohmann/.*|iconv\.h|utf8proc\.h|b64/.*|pugixml\.hpp", ANY_FOLDER),
    ("codecs", r"cereal/.*|csv\.h|gif_lib\.h|libdeflate\.h|lodepng\.h|stb_\w+\.h|xxhash\.h|immintrin\.h", ANY_FOLDER),
]
STANDARD_HEADER = re.compile(r"[a-z_]+|std(bool|def|int)\.h")
SYSTEM_STANDARD_HEADERS = {"fstream", "csignal"}

PRINTERS = {"cli/terminal", "cli/commands", "cli/view"}
PRINTING = re.compile(
    r"\b(fmt|std)::v?print(ln)?\b|\bw?(cout|cerr)\b|\bstd::clog\b|<iostream>"
    r"|(?<![\w.>])(v?f?printf|f?puts|putchar|perror)\s*\(|\bfwrite\s*\([^;]*\bstd(out|err)\b"
)
# All of std::filesystem is taken to touch the disk but these two types. An alias of the namespace would hide its uses.
# The calls listed after that need no namespace, since the compiler finds them by their `Path` argument.
DISK_ACCESS = re.compile(
    r"\bfilesystem::(?!(path|filesystem_error)\b)\w+|\bnamespace\b[^;{]*\bfilesystem\s*;"
    r"|(?<![\w.>:])(?<!bool )"  # Neither a member's call nor its declaration.
    r"(exists|is_directory|is_regular_file|is_symlink|file_size|last_write_time|create_director(y|ies)"
    r"|remove_all|copy_file|resize_file|read_symlink|(weakly_)?canonical|equivalent)\s*\("
    r"|\b(fopen|freopen)\s*\(|\bstd::(system|getenv|rename|tmpfile)\b"
)

INCLUDE = re.compile(r'^\s*#\s*include\s*[<"]([^>"]+)[>"]')
# Comments and literals, which may mention anything. An include is matched first, so that its quoted name is kept.
NOT_CODE = re.compile(
    r'(?P<include>#\s*include\s*(?:"[^"\n]*"|<[^>\n]*>))|//[^\n]*|/\*.*?\*/'
    r'|\bR"(?P<tag>\w*)\(.*?\)(?P=tag)"|"(?:\\.|[^"\\\n])*"|' r"'(?:\\.|[^'\\\n])'",
    re.DOTALL,
)


class Include(NamedTuple):
    line: int
    name: str
    target: str | None  # The file of this project that it names, if any.


def code_lines(text: str) -> list[str]:
    """The lines of a file, with comments and literals blanked out."""
    return NOT_CODE.sub(lambda found: found["include"] or " " + "\n" * found[0].count("\n"), text).split("\n")


def folder_of(file: str) -> str:
    """The row of the table that a file comes under."""
    parts = file.split("/")
    return "/".join(parts[:2]) if parts[0] in ("cli", "runtime") else parts[0]


def usable_from(folder: str) -> set[str]:
    return {folder}.union(*(usable_from(other) for other in MAY_USE[folder]))


def is_private(file: str) -> bool:
    return file.startswith("runtime/") and (folder_of(file) != "runtime/include" or "/detail/" in file)


class Tree:
    """The C and C++ files of a checkout."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.code = {
            path.relative_to(root).as_posix(): code_lines(path.read_text(encoding="utf-8"))
            for top in ("cli", "runtime", "samples")
            for path in sorted((root / top).rglob("*"))
            if path.suffix in (".c", ".h", ".cpp", ".hpp") and "node_modules" not in path.parts
        }
        self.includes = {file: list(self.find_includes(file)) for file in self.code}

    def find_includes(self, file: str) -> Iterator[Include]:
        folders = [posixpath.dirname(file), "cli", "runtime", "runtime/include", "tests"]
        for number, line in enumerate(self.code[file], start=1):
            if found := INCLUDE.match(line):
                candidates = [posixpath.normpath(f"{folder}/{found[1]}") for folder in folders]
                target = next((path for path in candidates if (self.root / path).is_file()), None)
                yield Include(number, found[1], target)

    def reaches(self, start: str, goal: str) -> bool:
        """Whether including `start` includes `goal`."""
        seen = {start}
        waiting = [start]
        while waiting:
            for include in self.includes.get(waiting.pop(), []):
                if include.target is not None and include.target not in seen:
                    seen.add(include.target)
                    waiting.append(include.target)
        return goal in seen


def fault_of_own_header(tree: Tree, file: str, target: str) -> str | None:
    folder = folder_of(file)
    if (file, target) in EXCEPTIONS:
        return None
    if is_private(target) and not file.startswith("runtime/"):
        if folder in USE_PRIVATE_HEADERS:
            return None
        return "only cli/bake and cli/packs may use the runtime's private headers"
    if folder_of(target) not in usable_from(folder):
        return f"{folder} may not use {folder_of(target)}"
    if folder in OPEN_NO_FILES and tree.reaches(target, FILES_HEADER):
        return f"{folder} opens no files, so it may not use {FILES_HEADER}"
    return None


def fault_of_outside_header(folder: str, name: str) -> str | None:
    is_standard = STANDARD_HEADER.fullmatch(name)
    if folder == "samples" or (folder == "runtime/bindings" and name in GODOT_HEADERS):
        return None
    if folder.startswith("runtime/"):
        return None if is_standard else "the runtime may use only the standard library"
    for library, pattern, users in LIBRARIES:
        if re.fullmatch(pattern, name):
            return None if folder in users else f"only {', '.join(sorted(users))} may use {library}"
    if folder == "cli/host" or (is_standard and name not in SYSTEM_STANDARD_HEADERS):
        return None
    return "only cli/host may use the operating system's headers (or is it a library that LIBRARIES lacks?)"


def faults_in(tree: Tree, file: str) -> Iterator[str]:
    folder = folder_of(file)
    if folder not in MAY_USE:
        yield f"{file}:1: {folder} is not in the table"
        return
    for line, name, target in tree.includes[file]:
        fault = fault_of_own_header(tree, file, target) if target else fault_of_outside_header(folder, name)
        if fault:
            yield f"{file}:{line}: {name}: {fault}"
    if folder == "samples":
        return
    for line, code in enumerate(tree.code[file], start=1):
        if folder not in PRINTERS and (found := PRINTING.search(code)):
            yield f"{file}:{line}: {found[0]}: only cli/terminal, cli/commands and cli/view may print"
        if folder.startswith("cli/") and folder != "cli/host" and (found := DISK_ACCESS.search(code)):
            yield f"{file}:{line}: {found[0]}: only cli/host may touch the disk or the system"


def main(root: Path) -> int:
    tree = Tree(root)
    faults = [fault for file in tree.code for fault in faults_in(tree, file)]
    if not tree.code:
        faults.append(f"{root}: there are no sources here")
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
