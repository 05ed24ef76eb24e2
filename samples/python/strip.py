"""strip.py LIBRARY PACK OUT.tga: samples/c/strip.c through ctypes, as the start of a binding."""

import ctypes
import struct
import sys
from ctypes import POINTER, Structure, c_char_p, c_float, c_int32, c_int64, c_uint8, c_uint32, c_uint64, c_void_p
from pathlib import Path
from typing import Any

NONE = 0xFFFFFFFF
PALETTE, RAMP, BODY, PART, ANIMATION = 5, 6, 7, 9, 11
FRAMES, CELL = 8, 48

Handle = c_uint64
Id = c_uint32


class Character(Structure):
    _fields_ = [("opaque", c_uint64 * 80)]


class Placement(Structure):
    _fields_ = [("x", c_float), ("y", c_float), ("depth", c_float), ("scale", c_uint32), ("id", c_uint32),
                ("tinted", c_uint32), ("tint", c_uint8 * 4)]


class Image(Structure):
    _fields_ = [("pixels", POINTER(c_uint8)), ("width", c_int32), ("height", c_int32)]


# Each takes the context first and returns a status.
FUNCTIONS: dict[str, list[Any]] = {
    "pack_load": [c_char_p, c_void_p, POINTER(Handle)],
    "character_init": [POINTER(Character), Handle, Id],
    "character_wear": [POINTER(Character), Id, Id],
    "character_dye": [POINTER(Character), Id, Id],
    "character_play": [POINTER(Character), Id, c_void_p],
    "character_advance": [POINTER(Character), c_int64, c_void_p, c_uint32, c_void_p],
    "draw_list_create": [Handle, POINTER(Handle)],
    "draw_list_add_character": [Handle, POINTER(Character), POINTER(Placement), c_void_p, c_uint32],
    "soft_draw": [Handle, POINTER(Image), c_void_p],
}


class SpritepipeError(Exception):
    pass


class Context:
    """Calls `spp_<name>` as a method, and raises where it fails."""

    def __init__(self, library: str) -> None:
        self.library = ctypes.CDLL(library)
        self.library.spp_context_create.restype = c_void_p
        self.library.spp_error.restype = c_char_p
        self.library.spp_find.restype = Id
        self.library.spp_find.argtypes = [c_void_p, Handle, c_uint32, c_char_p]
        for name, arguments in FUNCTIONS.items():
            getattr(self.library, "spp_" + name).argtypes = [c_void_p, *arguments]
        self.pointer = c_void_p(self.library.spp_context_create())

    def __getattr__(self, name: str) -> Any:
        def call(*arguments: Any) -> None:
            if getattr(self.library, "spp_" + name)(self.pointer, *arguments) != 0:
                raise SpritepipeError(self.library.spp_error(self.pointer).decode(errors="replace"))
        return call

    def find(self, pack: Handle, kind: int, name: str) -> int:
        return int(self.library.spp_find(self.pointer, pack, kind, name.encode()))

    def close(self) -> None:
        self.library.spp_context_destroy(self.pointer)
        self.pointer = c_void_p()


def draw_strip(spp: Context, path: str) -> bytearray:
    pack, draw_list, hero = Handle(), Handle(), Character()
    spp.pack_load(path.encode(), None, pack)
    spp.draw_list_create(pack, draw_list)

    spp.character_init(hero, pack, spp.find(pack, BODY, "human"))
    spp.character_wear(hero, spp.find(pack, PART, "top/plate"), spp.find(pack, PALETTE, "metal/gilded"))
    for part in ("bottom/leather", "hair/ponytail"):
        spp.character_wear(hero, spp.find(pack, PART, part), NONE)
    spp.character_dye(hero, spp.find(pack, RAMP, "hair"), spp.find(pack, PALETTE, "hair/teal"))
    spp.character_play(hero, spp.find(pack, ANIMATION, "run"), None)

    for frame in range(FRAMES):
        spp.draw_list_add_character(draw_list, hero, Placement(x=CELL * (frame + 0.5), y=CELL), None, 0)
        spp.character_advance(hero, 75_000, None, 0, None)

    pixels = bytearray(FRAMES * CELL * CELL * 4)
    spp.soft_draw(draw_list, Image((c_uint8 * len(pixels)).from_buffer(pixels), FRAMES * CELL, CELL), None)
    return pixels


def main(library: str, pack: str, output: str) -> None:
    spp = Context(library)
    try:
        pixels = draw_strip(spp, pack)
    except SpritepipeError as error:
        sys.exit(str(error))
    finally:
        spp.close()
    pixels[0::4], pixels[2::4] = pixels[2::4], pixels[0::4]
    Path(output).write_bytes(struct.pack("<2xB9xHHBB", 2, FRAMES * CELL, CELL, 32, 0x28) + pixels)


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(*sys.argv[1:])
