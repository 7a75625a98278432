"""Writes a map as an ordinary .tmx file, which Tiled opens. See docs/maps.md."""

import hashlib
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from math import gcd
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from game.content.limits import read_text
from game.content.maps.document import NOT_IN_XML
from game.content.maps.kinds import Marker
from game.content.maps.properties import SCALE
from game.content.problems import BadFile, Problem
from game.content.whole_files import failing_to_write, write_atomically
from game.table.layout import Layout, Outline, Point, Terrain

MADE_BY = "made_by"
"""The map property that holds our name and a digest of the rest of the file."""
_MARK = re.compile(f'(?<=name="{MADE_BY}" value="stand-or-flee )[0-9a-f]*')


@dataclass(frozen=True)
class PictureLayer:
    """An image file, from the table's top left corner. It has the map's pixels to an inch."""

    name: str
    path: Path


@dataclass(frozen=True)
class TileLayer:
    """Tiles of an inch, by their gids, row after row. 0 is no tile."""

    name: str
    rows: Sequence[Sequence[int]]


@dataclass(frozen=True)
class TileObject:
    """A tile as Tiled places it: by its bottom left corner, in pixels, turned clockwise there."""

    gid: int
    x: float
    y: float
    width: float
    height: float
    rotation: float = 0.0
    kind: Terrain | Marker | None = None
    """A class in place of the tile's own."""


@dataclass(frozen=True)
class TileObjectLayer:
    """Tile objects, drawn in this order."""

    name: str
    objects: Sequence[TileObject]


ArtLayer = PictureLayer | TileLayer | TileObjectLayer


@dataclass(frozen=True)
class NewMap:
    """All that goes into a map's file."""

    title: str
    layout: Layout
    """The table's size, and what to write as shapes. Leave out what tiles bring with them."""
    layers: Sequence[ArtLayer] = ()
    """From the bottom up."""
    tilesets: Sequence[tuple[int, Path]] = ()
    """Each one's first gid, and its file."""
    description: str = ""
    pixels_per_inch: int = 64


def write_map(path: Path, new: NewMap) -> None:
    """Writes a map, unless that would replace someone else's work. Raises `BadFile`."""
    require_ours_to_write(path)
    with failing_to_write(path):
        write_atomically(path, map_text(new, path.parent))


def require_ours_to_write(path: Path) -> None:
    """Raises `BadFile` if someone else's work is there."""
    if os.path.lexists(path) and not made_by_game(path):
        message = "is already there, and was made or changed outside the game. Choose another name."
        raise BadFile(Problem(path, "", message))


def made_by_game(path: Path) -> bool:
    """Whether the game wrote a file, and nobody has changed it since."""
    try:
        text = read_text(path).replace("\r\n", "\n")
    except BadFile:
        return False
    return _MARK.search(text) is not None and text == _marked(text)


def map_text(new: NewMap, folder: Path) -> str:
    """The text of a map that is to lie in `folder`. The same map always gives the same text."""
    scale = new.pixels_per_inch
    width, height = round(new.layout.width * scale), round(new.layout.height * scale)
    # A map is a whole number of tiles, so a table of 22½ inches has tiles of half an inch.
    tile = gcd(scale, width, height)
    root = Element("map", version="1.8", orientation="orthogonal", renderorder="right-down")
    root.attrib |= _numbers(
        width=width // tile, height=height // tile, tilewidth=tile, tileheight=tile, infinite=0
    )
    root.append(_properties(new))
    for first_gid, source in new.tilesets:
        SubElement(root, "tileset", firstgid=str(first_gid), source=_link(source, folder))
    root.extend(_art(layer, folder) for layer in new.layers)
    root.extend(_shape_layers(new.layout, scale))
    _number(root)
    ElementTree.indent(root, " ")
    text = NOT_IN_XML.sub("", ElementTree.tostring(root, "unicode"))
    return _marked(f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n')


def _marked(text: str) -> str:
    digest = hashlib.sha256(_MARK.sub("", text).encode()).hexdigest()[:16]
    return _MARK.sub(digest, text)


def _properties(new: NewMap) -> Element:
    group = Element("properties")
    texts = {"title": new.title, "description": new.description, MADE_BY: "stand-or-flee "}
    for name, value in texts.items():
        if value:
            SubElement(group, "property", name=name, value=value)
    SubElement(group, "property", name=SCALE, type="float", value=str(new.pixels_per_inch))
    return group


def _art(layer: ArtLayer, folder: Path) -> Element:
    match layer:
        case PictureLayer(name, path):
            element = Element("imagelayer", name=name)
            SubElement(element, "image", source=_link(path, folder))
        case TileLayer(name, rows):
            element = Element("layer", _numbers(width=len(rows[0]), height=len(rows)), name=name)
            lines = ",\n".join(",".join(map(str, row)) for row in rows)
            SubElement(element, "data", encoding="csv").text = f"\n{lines}\n"
        case TileObjectLayer(name, objects):
            element = Element("objectgroup", name=name, draworder="index")
            element.extend(map(_tile_object, objects))
    return element


def _tile_object(tile: TileObject) -> Element:
    place = _numbers(x=tile.x, y=tile.y, width=tile.width, height=tile.height)
    turn = _numbers(rotation=tile.rotation) if tile.rotation else {}
    kind = {"type": tile.kind.value} if tile.kind else {}
    return Element("object", {"gid": str(tile.gid)} | kind | place | turn)


def _shape_layers(layout: Layout, scale: int) -> Iterator[Element]:
    """All three, even if empty, so that whoever opens the map in Tiled sees where to draw."""
    layers = {
        "Terrain": [_polygon(piece.kind, piece.polygon, scale) for piece in layout.terrain],
        "Zones": [_polygon(Marker.DEPLOYMENT, zone, scale) for zone in layout.zones],
        "Objectives": [_point(Marker.CONTROL_POINT, at, scale) for at in layout.control_points]
        + [_point(Marker.LANDMARK, mark.at, scale, name=mark.name) for mark in layout.landmarks],
    }
    for name, shapes in layers.items():
        group = Element("objectgroup", name=name)
        group.extend(shapes)
        yield group


def _polygon(kind: Terrain | Marker, outline: Outline, scale: int) -> Element:
    (left, top), *_ = outline
    element = Element("object", {"type": kind.value} | _numbers(x=left * scale, y=top * scale))
    corners = (f"{_text((x - left) * scale)},{_text((y - top) * scale)}" for x, y in outline)
    SubElement(element, "polygon", points=" ".join(corners))
    return element


def _point(kind: Marker, at: Point, scale: int, **more: str) -> Element:
    place = _numbers(x=at[0] * scale, y=at[1] * scale)
    element = Element("object", more | {"type": kind.value} | place)
    SubElement(element, "point")
    return element


def _number(root: Element) -> None:
    """Gives layers and objects the ids that Tiled knows them by."""
    layers = [each for each in root if each.tag in ("layer", "imagelayer", "objectgroup")]
    for key, elements in ("nextlayerid", layers), ("nextobjectid", root.findall("*/object")):
        ids = count(1)
        for element in elements:
            element.attrib = {"id": str(next(ids))} | element.attrib
        root.set(key, str(next(ids)))


def _link(file: Path, folder: Path) -> str:
    try:
        return Path(os.path.relpath(file, folder)).as_posix()
    except ValueError:  # On Windows, no relative path leads to another drive.
        return file.absolute().as_posix()


def _numbers(**values: float) -> dict[str, str]:
    return {key: _text(value) for key, value in values.items()}


def _text(number: float) -> str:
    return f"{number:z.4f}".rstrip("0").rstrip(".")
