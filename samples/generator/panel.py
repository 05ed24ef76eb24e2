"""A framed panel for the effects sample. Its `frame` slice has a centre, which makes it a 9-slice."""

from export import Document, Tag
from pixels import outlined

SIDE = 12


def document() -> Document:
    def ink(x: int, y: int) -> tuple[str, int]:
        inset = min(x, y, SIDE - 1 - x, SIDE - 1 - y)
        is_corner = max(min(x, SIDE - 1 - x), min(y, SIDE - 1 - y)) <= 3
        if is_corner and inset <= 2:
            return "metal", 4 if inset == 1 else 2
        return ("leather", 3) if inset == 1 else ("leather", 1)

    picture = outlined({(x, y): ink(x, y) for x in range(1, SIDE - 1) for y in range(1, SIDE - 1)})
    return Document((SIDE, SIDE), [Tag("still", [100])], {"": [picture]}, {"frame": [(0, 0, SIDE, SIDE)]},
                    centers={"frame": (4, 4, 4, 4)})
