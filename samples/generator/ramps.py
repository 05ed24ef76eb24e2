"""Every colour of the samples. A ramp is five shades: outline, deep shadow, shadow, base and light."""

# Recolouring goes by source colour, so no colour stands in two ramps.
RAMPS = {
    "skin": "4a2230 a3544c d98c6c f5bd92 ffdfb5",
    "hair": "2e1420 5e2626 913f2a c4652f eb9a4a",
    "metal": "1c1e33 454d73 7583a6 adbdd1 eef6fa",
    "leather": "2b1719 573022 84502e b07940 d9a863",
    "cloth": "1c1440 382a80 5a45b8 8670e0 bba6f7",
    "cape": "330f26 6b1733 a8243a d9453f f47c57",
    "eye": "1d1226 24305e 3f7fc4 c9d6ea fffdf7",
    "linen": "3b2f3f 7d6c70 b3a293 ddd0b4 f6efd8",
    "wool": "12262a 1f4d3c 35784a 5ea355 9ccf6e",
    "gold": "43231a 8f5320 cf8f2a f5c842 fff3a0",
    "red": "38102a 7a1a38 b82b40 e5504a ff9070",
    "blue": "131a3a 1f3470 2c58a8 4488d6 86c4f0",
    "boot": "20141c 3f2830 63403c 8a5f4b b08664",
    "steel": "1e2438 4f6285 8aa3bd c6dce8 ffffff",
    "wood": "2a1815 54301f 80502b ab7640 cfa060",
    "bone": "2c2230 6e5f66 a89c8e d9d0b5 faf5e0",
    "smear": "3d5fa8 5f94d9 94cdf2 d2f1ff fbffff",
    "fire": "8c1f28 d9431f f7862a ffcc45 fffbd0",
    "stone": "1f1a2c 383147 615a6e 8b8590 bdb7b2",
    "wall": "181c30 262d47 2f3854 394463 4a5878",
    "moss": "142a2c 24503f 3c7a48 68a84f a8d468",
}

VARIANTS = {
    "skin": {
        "pale": "4f2a3f ad6a72 e3a69a fad5be fff0dc",
        "tan": "3d1c24 854332 b56f45 d99a62 f0bf85",
        "dark": "24121c 4d2826 70402f 945c3c b57e52",
        "green": "16291f 35583a 568548 82b05c b3d47e",
    },
    "hair": {
        "black": "0f0d1c 1d1b33 2e2e4d 454a6e 6f7ca3",
        "blond": "47261c 96582a d1963a f2ca58 fff2a6",
        "silver": "2b2944 62648a 9a9fbd cdd3e3 fafcff",
        "rose": "3a1233 7d2358 bd3f78 eb6f97 ffadbb",
        "teal": "0e2233 15495e 1f7b85 3db3a6 8ce8c8",
    },
    "metal": {
        "gilded": "3a1e1c 85501f c48c2c edc451 fff7c2",
        "obsidian": "0e0b18 211c36 3a3355 5d5580 a59cc9",
        "copper": "2e151d 70312c ad5a3b dd915c ffdcab",
    },
    "leather": {
        "black": "110f1a 242233 3b394d 58586b 85879a",
        "oxblood": "260d1b 521626 80262e ad4339 d6734f",
        "buckskin": "3a2620 7a5638 ad8552 d6b578 f2e0a8",
    },
    "cloth": {
        "crimson": "2d0c24 641434 9e2143 d4405a f58585",
        "jade": "0b242e 12504f 1c8169 3fb583 96e6ac",
        "ivory": "34304d 78749a b0aec9 e0dfeb fffffa",
    },
}
# The cape is saved once in each of its colours, as the sheets of a bought wardrobe are, and the build finds its ramp.
CAPE_COLOURS = {
    "red": RAMPS["cape"],
    "royal": "111638 1c2d6b 2a4ba3 3f76d1 76aef0",
    "forest": "0f2123 1a4234 2a6640 478f4a 7fba5f",
    "night": "0d0b17 1b172e 2d2747 453d66 6a5f8f",
}


def rgb(ramp: str, shade: int) -> bytes:
    """A ramp called "cape/royal" is the cape's in that colour."""
    shades = CAPE_COLOURS[ramp.removeprefix("cape/")] if ramp.startswith("cape/") else RAMPS[ramp]
    return bytes.fromhex(shades.split()[shade])


def palette_files() -> dict[str, str]:
    """The text of each `<ramp>/<variant>.hex`."""
    colours = " ".join(RAMPS.values()).split()
    if len(set(colours)) != len(colours):
        raise ValueError("two ramps share a colour, so recolouring one would change the other")
    return {
        f"{ramp}/{name}.hex": shades.replace(" ", "\n") + "\n"
        for ramp, variants in VARIANTS.items()
        for name, shades in {"base": RAMPS[ramp], **variants}.items()
    }
