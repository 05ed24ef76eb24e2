"""Draws all the sample art and writes it as Aseprite exports."""

import argparse
import io
import sys
from pathlib import Path

from PIL import Image

import cape
import cast
import font
import markup
import panel
import props
import scout
import tiles
from export import Document, export_files
from pixels import moved
from ramps import CAPE_COLOURS, palette_files
from rig import CANVAS, rigs_of

HERO_OUTFIT = ["body", "top/leather", "bottom/leather", "feet/boots", "back/cape", "hair/spiky", "weapon/sword"]
HERO_CANVAS = (72, 48)
HERO_CLIPS = ("idle", "run", "slash1")


def capes() -> dict[str, Document]:
    """A file for each body and colour."""
    documents = {}
    for body in ("human", "skeleton"):
        frames = [rig.placed(cape.cape(body, rig)["back"]) for rig in cast.RIGS]
        tags = [markup.tag(clip) for clip in cast.CLIPS]
        for colour in CAPE_COLOURS:
            layers = {"back": [cape.in_colour(colour, frame) for frame in frames]}
            documents[f"cast/back/cape/{body}/{colour}"] = Document(CANVAS, tags, layers, backwards=cast.BACKWARDS)
    return documents


def part(name: str) -> Document:
    frames = [cast.PARTS[name](rig) for rig in cast.RIGS]
    layers = {
        slot: [rig.placed(frame[slot]) for rig, frame in zip(cast.RIGS, frames)]
        for slot in cast.SLOTS
        if slot in frames[0]
    }
    document = Document(CANVAS, [markup.tag(clip) for clip in cast.CLIPS], layers, backwards=cast.BACKWARDS)
    if name in cast.BODIES:
        document.slices = markup.slices(cast.RIGS)
        document.cel_data = markup.events(cast.RIGS)
    return document


def hero() -> Document:
    clips = [clip for clip in cast.CLIPS if clip.name in HERO_CLIPS]
    crop = ((HERO_CANVAS[0] - CANVAS[0]) // 2, HERO_CANVAS[1] - CANVAS[1])
    frames = [moved(cast.dressed(HERO_OUTFIT, rig), crop) for clip in clips for rig in rigs_of(clip)]
    return Document(HERO_CANVAS, [markup.tag(clip) for clip in clips], {"": frames})


def all_files(out: Path) -> dict[Path, bytes]:
    documents = {f"cast/{name}": part(name) for name in cast.PARTS if name != "back/cape"} | capes()
    documents |= {f"level/{name}": document for name, document in props.documents().items()}
    documents |= {"level/tiles": tiles.document(), "level/font": font.document(), "minimal/hero": hero()}
    documents["effects/panel"] = panel.document()
    documents["overhead/scout"] = scout.document()
    files = {out / "cast" / "palettes" / name: text.encode() for name, text in palette_files().items()}
    for name, document in documents.items():
        files |= export_files(out / name, document)
    return files


def decoded(png: bytes) -> tuple[tuple[int, int], bytes]:
    image = Image.open(io.BytesIO(png))
    return image.size, image.convert("RGBA").tobytes()


def holds(path: Path, contents: bytes) -> bool:
    """Pictures are compared by their pixels, since each version of zlib may pack them in its own way."""
    try:
        saved = path.read_bytes()
        return decoded(saved) == decoded(contents) if path.suffix == ".png" else saved == contents
    except OSError:
        return False


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", nargs="?", type=Path, default=Path(__file__).parents[1], help="default: samples/")
    parser.add_argument("--check", action="store_true", help="write nothing; fail if a file is missing or differs")
    arguments = parser.parse_args()

    stale = {path: contents for path, contents in all_files(arguments.out).items() if not holds(path, contents)}
    if arguments.check:
        for path in stale:
            print(f"{path}: error: missing, or not what the generator draws", file=sys.stderr)
        if stale:
            print(f"  hint: run {sys.argv[0]} without --check", file=sys.stderr)
        return 1 if stale else 0
    for path, contents in stale.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents)
    return 0


if __name__ == "__main__":
    sys.exit(main())
