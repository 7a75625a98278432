"""Rewrites tilesets for pytmx, all inside the map, and keeps the settings that it would lose."""

from bisect import bisect_right, insort
from dataclasses import dataclass, field, replace
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.content import limits
from game.content.maps.art import Image
from game.content.maps.cells import FLIP_BITS, TILE_BITS
from game.content.maps.document import Node
from game.content.maps.files import Files
from game.content.maps.kinds import KindLabel, labels_of, warn_of_idle_class
from game.content.maps.objects import Object, Objects, read_object
from game.table.layout import Point

ANCHORS: dict[str, Point] = {
    "unspecified": (0, 1),
    "topleft": (0, 0),
    "top": (0.5, 0),
    "topright": (1, 0),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottomleft": (0, 1),
    "bottom": (0.5, 1),
    "bottomright": (1, 1),
}


@dataclass
class Tileset:
    """What pytmx loses of a tileset. The tables go by a tile's id within it."""

    first_gid: int
    offset: Point = (0, 0)
    anchor: Point = (0, 1)
    fits_grid: bool = False
    keeps_aspect: bool = False
    broken: bool = False
    """Its problem is reported already, so tiles missing from it are no news."""
    sheet: Image | None = None
    sheet_tiles: int = 0
    pictures: dict[int, tuple[Image, tuple[int, int, int, int]]] = field(default_factory=dict)
    labels: dict[int, tuple[KindLabel, ...]] = field(default_factory=dict)
    first_frames: dict[int, int] = field(default_factory=dict)

    def has(self, tile: int) -> bool:
        """Whether a tile has a picture here."""
        return tile < self.sheet_tiles or tile in self.pictures


class Tilesets:
    """A map's tilesets, and the templates that bring in more."""

    def __init__(self, files: Files, objects: Objects, plain_map: Element) -> None:
        self._files, self._objects, self._plain_map = files, objects, plain_map
        self._sets: list[Tileset] = []
        self._first_gids: dict[Path, int] = {}
        self._templates: dict[Path, Object] = {}
        self._next_gid = 1
        listed = [
            (node.whole("firstgid", 1, 1, TILE_BITS), node) for node in files.map.all("tileset")
        ]
        for first_gid, node in sorted(listed, key=lambda pair: pair[0]):
            self._add(node, first_gid)

    def locate(self, gid: int) -> tuple[Tileset, int]:
        """The tileset that a gid falls in, and the tile's id there."""
        index = bisect_right(self._sets, gid, key=lambda tileset: tileset.first_gid)
        tileset = self._sets[index - 1] if index else Tileset(0)
        return tileset, gid - tileset.first_gid

    def template(self, user: Node) -> Object | None:
        """The object that `user` is a copy of, with its tile numbered as in this map."""
        if not user.word("template"):
            return None
        if (root := self._files.document(user, "template", "template")) is None:
            return None
        if root.file not in self._templates:
            self._templates[root.file] = self._read_template(root)
        return self._templates[root.file]

    def _read_template(self, root: Node) -> Object:
        if (node := root.find("object")) is None:
            root.refuse("holds no object. Save the template again from Tiled.")
        if node.word("template"):
            node.refuse("a template cannot refer to itself or to another template. Detach it.")
        thing = read_object(node)
        if not thing.gid:
            return thing
        if (link := root.find("tileset")) is None or not link.word("source"):
            node.refuse("shows a tile but names no tileset. Save the template again from Tiled.")
        if (tileset := self._files.document(link, "source", "tileset")) is None:
            return replace(thing, gid=0)
        if tileset.file not in self._first_gids:
            self._add(link, self._next_gid)
        tile = (thing.gid & TILE_BITS) - link.whole("firstgid", 1, 1, thing.gid & TILE_BITS)
        gid = min(self._first_gids[tileset.file] + tile, TILE_BITS)
        return replace(thing, gid=gid | (thing.gid & FLIP_BITS))

    def _add(self, link: Node, first_gid: int) -> None:
        link.spend(1, limits.MAX_MAP_FILES, "tilesets")
        external = bool(link.word("source"))
        node = self._files.document(link, "source", "tileset") if external else link
        tileset = Tileset(first_gid, broken=True)
        if node is not None:
            if node.word("source"):
                node.refuse("a tileset cannot refer to itself or to another. Delete its source.")
            self._first_gids.setdefault(node.file, first_gid)
            tileset = self._read(node, first_gid)
        insort(self._sets, tileset, key=lambda each: each.first_gid)
        self._next_gid = first_gid + max([tileset.sheet_tiles, *tileset.labels]) + 1

    def _read(self, node: Node, first_gid: int) -> Tileset:
        warn_of_idle_class(node, "a tileset", "Select its tiles, and give them the class.")
        offset = node.find("tileoffset")
        fill_mode = node.choice("fillmode", ("stretch", "preserve-aspect-fit"), "stretch")
        tileset = Tileset(
            first_gid,
            offset=(0, 0) if offset is None else (offset.number("x"), offset.number("y")),
            anchor=ANCHORS[node.choice("objectalignment", ANCHORS, "unspecified")],
            fits_grid=node.choice("tilerendersize", ("tile", "grid"), "tile") == "grid",
            keeps_aspect=fill_mode != "stretch",
        )
        element = SubElement(self._plain_map, "tileset", firstgid=str(first_gid))
        if (image := node.find("image")) is not None:
            self._read_sheet(node, image, tileset, element)
        node.spend(len(node.children), limits.MAX_MAP_TILES, "tiles in tilesets")
        for tile in node.all("tile"):
            self._read_tile(tile, tileset, element)
        return tileset

    def _read_sheet(self, node: Node, image: Node, tileset: Tileset, element: Element) -> None:
        if (sheet := self._files.image(image)) is None:
            tileset.broken = True
            return
        width, height = node.whole("tilewidth", 0, 1), node.whole("tileheight", 0, 1)
        if not (width and height):
            node.refuse("has no tile size. Give it a tilewidth and a tileheight.")
        margin, spacing = node.whole("margin"), node.whole("spacing")
        columns = len(range(margin, sheet.width - width + 1, width + spacing))
        rows = len(range(margin, sheet.height - height + 1, height + spacing))
        node.spend(columns * rows, limits.MAX_MAP_TILES, "tiles in tilesets")
        tileset.sheet, tileset.sheet_tiles = sheet, columns * rows
        cuts = {"tilewidth": width, "tileheight": height, "margin": margin, "spacing": spacing}
        element.attrib |= {key: str(value) for key, value in cuts.items()}
        # pytmx adds the margin to the image's size, and would cut a column too many.
        size = {"width": str(sheet.width - margin), "height": str(sheet.height - margin)}
        SubElement(element, "image", size, source=str(sheet.path))

    def _read_tile(self, node: Node, tileset: Tileset, element: Element) -> None:
        tile = node.whole("id")
        plain = SubElement(element, "tile", id=str(tile))
        tileset.labels[tile] = labels_of(node)
        if (image := node.find("image")) is not None:
            if (picture := self._files.image(image)) is None:
                tileset.broken = True
            else:
                left = node.whole("x", high=picture.width - 1)
                top = node.whole("y", high=picture.height - 1)
                width = node.whole("width", picture.width - left, 1, picture.width - left)
                height = node.whole("height", picture.height - top, 1, picture.height - top)
                tileset.pictures[tile] = picture, (left, top, width, height)
        if (animation := node.find("animation")) is not None and animation.children:
            tileset.first_frames[tile] = frame = animation.children[0].whole("tileid")
            # Naming the frame makes pytmx cut it from the sheet.
            SubElement(SubElement(plain, "animation"), "frame", tileid=str(frame), duration="0")
        if (shapes := node.find("objectgroup")) is not None:
            group = SubElement(plain, "objectgroup")
            for shape in shapes.all("object"):
                thing = read_object(shape, self._shape_template(shape))
                self._objects.write(replace(thing, gid=0), group)

    def _shape_template(self, user: Node) -> Object | None:
        """A collision shape's template. It shows no tile, so it brings in no tileset."""
        root = self._files.document(user, "template", "template") if user.word("template") else None
        node = None if root is None else root.find("object")
        return None if node is None else read_object(node)
