"""Draws all the sample art and writes it as Aseprite exports."""

import argparse
from pathlib import Path

import cast
import font
import markup
import props
import tiles
from export import Document, write_export
from pixels import moved
from ramps import palette_files
from rig import CANVAS, rigs_of

HERO_OUTFIT = ["body", "top/leather", "bottom/leather", "feet/boots", "back/cape", "hair/spiky", "weapon/sword"]
HERO_CANVAS = (72, 48)
HERO_CLIPS = ("idle", "run", "slash1")


def part(name: str) -> Document:
    frames = [cast.PARTS[name](rig) for rig in cast.RIGS]
    layers = {
        slot: [rig.placed(frame[slot]) for rig, frame in zip(cast.RIGS, frames)]
        for slot in cast.SLOTS
        if slot in frames[0]
    }
    document = Document(CANVAS, [markup.tag(clip) for clip in cast.CLIPS], layers)
    if name == "body":
        document.slices = markup.slices(cast.RIGS)
        document.cel_data = markup.events(cast.RIGS)
    return document


def hero() -> Document:
    clips = [clip for clip in cast.CLIPS if clip.name in HERO_CLIPS]
    crop = ((HERO_CANVAS[0] - CANVAS[0]) // 2, HERO_CANVAS[1] - CANVAS[1])
    frames = [moved(cast.dressed(HERO_OUTFIT, rig), crop) for clip in clips for rig in rigs_of(clip)]
    return Document(HERO_CANVAS, [markup.tag(clip) for clip in clips], {"": frames})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", nargs="?", type=Path, default=Path(__file__).parents[1], help="default: samples/")
    out: Path = parser.parse_args().out

    documents = {f"cast/{name}": part(name) for name in cast.PARTS}
    documents |= {f"level/{name}": document for name, document in props.documents().items()}
    documents |= {"level/tiles": tiles.document(), "level/font": font.document(), "minimal/hero": hero()}
    for name, document in documents.items():
        write_export(out / name, document)
    for name, text in palette_files().items():
        path = out / "cast" / "palettes" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())


if __name__ == "__main__":
    main()
