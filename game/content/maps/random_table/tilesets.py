"""The built-in tilesets of ground and decoration, as their files describe them."""

from collections import defaultdict
from functools import cache
from pathlib import PurePosixPath
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.content.maps.random_table.props import TILESETS, Pixel

TileCorners = tuple[int, ...]
"""How thickly a surface lies at a tile's two upper corners, and then at its two lower."""


class Decoration(NamedTuple):
    """A picture with no effect on play."""

    tile: int
    size: Pixel


@cache
def _root(tileset: str) -> Element:
    return ElementTree.fromstring((TILESETS / f"{tileset}.tsx").read_bytes())


def sheet_width(tileset: str) -> int:
    """The tiles along each side of a sheet that repeats."""
    return int(_root(tileset).attrib["columns"])


@cache
def tiles_by_corners(tileset: str) -> dict[TileCorners, list[int]]:
    """A surface's tiles, as Tiled's Terrain Brush knows them."""
    tiles: dict[TileCorners, list[int]] = defaultdict(list)
    for tile in _root(tileset).iter("wangtile"):
        _, ne, _, se, _, sw, _, nw = map(int, tile.attrib["wangid"].split(","))
        tiles[nw, ne, sw, se].append(int(tile.attrib["tileid"]))
    return dict(tiles)


@cache
def pictures_of(tileset: str, style: str) -> list[Decoration]:
    """Those in a collection whose names begin with a word."""
    return [
        Decoration(
            int(tile.attrib["id"]), (int(image.attrib["width"]), int(image.attrib["height"]))
        )
        for tile in _root(tileset).iter("tile")
        for image in tile.iter("image")
        if PurePosixPath(image.attrib["source"]).name.startswith(f"{style}-")
    ]
