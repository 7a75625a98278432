"""The built-in props that are terrain, as their tileset describes them."""

from functools import cache
from importlib.resources import files
from pathlib import PurePosixPath
from typing import NamedTuple
from xml.etree import ElementTree

from game.table.layout import Outline, Terrain

PIXELS_PER_INCH = 64
TILESETS = files("maps") / "tilesets"
Pixel = tuple[int, int]


class TerrainProp(NamedTuple):
    """A picture with a shape. Its shadow is painted in, so it is never turned."""

    tile: int
    style: str
    """The start of its picture's name, such as `oaks`."""
    kind: Terrain
    size: Pixel
    origin: Pixel
    """Where its middle is in its picture."""
    corners: tuple[Pixel, ...]
    """From its middle."""

    def outline(self, at: Pixel) -> Outline:
        """In inches, with its middle on a pixel of the map."""
        return tuple(
            ((at[0] + x) / PIXELS_PER_INCH, (at[1] + y) / PIXELS_PER_INCH) for x, y in self.corners
        )


@cache
def terrain_props() -> tuple[TerrainProp, ...]:
    """Every one, in the tileset's order."""
    props = []
    for tile in ElementTree.fromstring((TILESETS / "props.tsx").read_bytes()).iter("tile"):
        image, shape = tile.find("image"), tile.find("objectgroup/object")
        if image is not None and shape is not None:
            pairs = (pair.split(",") for pair in shape[0].attrib["points"].split())
            props.append(
                TerrainProp(
                    int(tile.attrib["id"]),
                    PurePosixPath(image.attrib["source"]).name.split("-")[0],
                    Terrain(tile.attrib["type"]),
                    (int(image.attrib["width"]), int(image.attrib["height"])),
                    (int(shape.attrib["x"]), int(shape.attrib["y"])),
                    tuple((int(x), int(y)) for x, y in pairs),
                )
            )
    return tuple(props)


@cache
def opposites(prop: TerrainProp) -> tuple[TerrainProp, ...]:
    """The props that play as another does after a half turn."""
    turned = {(-x, -y) for x, y in prop.corners}
    return tuple(p for p in terrain_props() if p.kind is prop.kind and set(p.corners) == turned)
