"""Capitals and digits for the demo game. Frame n is character 32 + n, and the `glyph` slice gives its width."""

from export import Document, Tag
from maps import pixel_map
from pixels import Sprite, bounds, moved, outlined

CHARACTERS = [chr(code) for code in range(ord(" "), ord("Z") + 1)]
MAP_NAMES = {",": "comma", ".": "stop", "<": "less"}
SPACE_WIDTH = 2


def glyph(character: str) -> Sprite:
    if not character.isalnum() and character not in MAP_NAMES:
        return {}
    return moved(pixel_map(f"font/{MAP_NAMES.get(character, character)}"), (1, 1))


def document() -> Document:
    glyphs = [glyph(character) for character in CHARACTERS]
    boxes = [(1, 1, bounds(sprite)[2] if sprite else SPACE_WIDTH, 5) for sprite in glyphs]
    frames = [outlined(sprite) for sprite in glyphs]
    return Document((8, 7), [Tag("ascii", [100] * len(glyphs))], {"": frames}, {"glyph": boxes})
