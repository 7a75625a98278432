"""Has pytmx read a plain map, and lays out what is on it, in pixels."""

import os
from collections import defaultdict
from dataclasses import dataclass, replace
from math import ceil, floor, gcd
from typing import TYPE_CHECKING

from game.content import limits
from game.content.maps.art import (
    Bounds,
    Image,
    ImageRegion,
    MapSprites,
    Placement,
    Sprite,
    TextObject,
)
from game.content.maps.document import Node
from game.content.maps.images import reduction_of
from game.content.maps.kinds import KindLabel
from game.content.maps.normalise import Layer, PlainMap
from game.content.maps.tiles import ObjectShape, Tile, Tiles, shape_of

if TYPE_CHECKING:
    import pytmx


@dataclass(frozen=True)
class TilePlacements:
    """Every place where one layer, or one object, puts one tile."""

    node: Node
    tile: Tile
    labels: tuple[KindLabel, ...]
    places: list[Placement]


class MapScene:
    """A map's sprites, for its picture, and its shapes and stamps, for its terrain.

    Hiding something in Tiled takes it out of the picture only.
    """

    def __init__(self, plain: PlainMap) -> None:
        self.settings = plain.settings
        self.sprites: list[Sprite] = []
        self.shapes: list[ObjectShape] = []
        self.stamps: list[TilePlacements] = []
        self.has_tile_layers = False
        self._plain = plain
        parsed = _parse(plain)
        self._tiles = Tiles(plain, parsed)
        # pytmx sorts layers by kind, and lists tiles' collision shapes among them with no id.
        contents = {layer.id: layer for layer in parsed.layers if hasattr(layer, "id")}
        self.bounds = self._table_bounds(contents)
        for index, layer in enumerate(plain.layers):
            if layer.image is not None:
                self._add_image(layer, layer.image)
            elif layer.node.tag == "layer":
                self._add_tiles(layer, contents[index].data)
            elif layer.node.tag == "objectgroup":
                self._add_objects(layer, contents[index])

    def art(self) -> MapSprites | None:
        """The picture, or None if the map draws nothing."""
        if not self.sprites:
            return None
        left, top, right, bottom = self.bounds
        width, height = max(ceil(right - left), 1), max(ceil(bottom - top), 1)
        node = self.settings.node
        if (by := self._reduction(width, height)) > limits.MAX_REDUCTION:
            node.refuse(
                f"its picture is {width:,} × {height:,} pixels, past the limit of "
                f"{limits.REDUCED_PIXELS * limits.MAX_REDUCTION**2:,}. Use smaller tiles, or fewer."
            )
        work = sum(_pixels_to_paint(sprite, width, height) for sprite in self.sprites) / by**2
        node.spend(work, limits.MAX_MAP_PAINTED_PIXELS, "pixels to paint, overlaps included")
        sprites = tuple(self.sprites if by == 1 else (each.reduced(by) for each in self.sprites))
        size, scale = (ceil(width / by), ceil(height / by)), self.settings.pixels_per_inch / by
        return MapSprites(size, scale, sprites, (left / by, top / by), reduction=by)

    def _reduction(self, width: int, height: int) -> int:
        """If it can be, one that leaves tiles a whole number of pixels, so that no seams show."""
        least = reduction_of(width, height)
        tile = gcd(self.settings.tile_width, self.settings.tile_height)
        choices = range(least, min(2 * least, limits.MAX_REDUCTION + 1))
        return next((by for by in choices if tile % by == 0), least)

    def _table_bounds(self, contents: dict[int, "pytmx.TiledElement"]) -> Bounds:
        """An infinite map is cropped to its tiles and images or, with none, to its objects."""
        if self.settings.size is not None:
            return 0, 0, *self.settings.size
        ground, objects = [], []
        for index, layer in enumerate(self._plain.layers):
            if layer.node.tag == "objectgroup":
                for parsed in contents[index]:
                    objects += self._corners(layer, parsed)
            elif layer.visible and layer.image is not None:
                far = layer.x + layer.image.width, layer.y + layer.image.height
                ground += [(layer.x, layer.y), far]
            elif layer.visible and layer.node.tag == "layer":
                width = contents[index].width * self.settings.tile_width
                height = contents[index].height * self.settings.tile_height
                ground += [(layer.x, layer.y), (layer.x + width, layer.y + height)]
        xs, ys = zip(*(ground or objects or [(0, 0)]), strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    def _corners(self, layer: Layer, parsed: "pytmx.TiledObject") -> list[tuple[float, float]]:
        thing = self._plain.objects.read[parsed.id]
        if parsed.gid and (tile := self._tiles.get(parsed.gid, thing.node)) is not None:
            left, top, right, bottom = _place_of(tile, parsed, layer).bounds()
            return [(left, top), (right, bottom)]
        return list(shape_of(parsed, thing, (layer.x, layer.y)).points)

    def _draw(
        self, layer: Layer, source: ImageRegion | TextObject, place: Placement, opacity: float = 1
    ) -> None:
        if layer.visible:
            self.sprites.append(Sprite(source, place, layer.opacity * opacity, layer.tint))

    def _add_tiles(self, layer: Layer, rows: list[list[int]]) -> None:
        self.has_tile_layers |= layer.visible
        width, height = self.settings.tile_width, self.settings.tile_height
        across, down = self.settings.render_order.split("-")
        cells = [(x, y, n) for y, row in enumerate(rows) for x, n in enumerate(row) if n]
        cells.sort(key=lambda c: (c[1] * (down == "down" or -1), c[0] * (across == "right" or -1)))
        tiles = {
            number: (tile, tile.in_cell(width, height))
            for number in sorted({number for _, _, number in cells})
            if (tile := self._tiles.get(number, layer.node)) is not None
        }
        places: dict[Tile, list[Placement]] = defaultdict(list)
        for column, row, number in cells:
            if number in tiles:
                tile, at = tiles[number]
                x, y = layer.x + column * width + at.x, layer.y + (row + 1) * height + at.y
                places[tile].append(place := Placement(x, y, at.width, at.height))
                self._draw(layer, tile.region, place)
        for tile, found in places.items():
            self.stamps.append(TilePlacements(layer.node, tile, tile.labels + layer.labels, found))

    def _add_objects(self, layer: Layer, objects: list["pytmx.TiledObject"]) -> None:
        drawn: list[tuple[float, ImageRegion | TextObject, Placement, float]] = []
        for parsed in objects:
            thing = self._plain.objects.read[parsed.id]
            if not parsed.gid:
                shape = shape_of(parsed, thing, (layer.x, layer.y))
                if thing.text_object is None:
                    self.shapes.append(replace(shape, labels=shape.labels + layer.labels))
                elif thing.visible:
                    x, y = (sum(values) / 4 for values in zip(*shape.points, strict=True))
                    place = Placement(x, y, abs(thing.width), abs(thing.height), thing.rotation)
                    drawn.append((parsed.y, thing.text_object, place, thing.opacity))
            elif (tile := self._tiles.get(parsed.gid, thing.node)) is not None:
                place = _place_of(tile, parsed, layer)
                labels = thing.labels + tile.labels + layer.labels
                self.stamps.append(TilePlacements(thing.node, tile, labels, [place]))
                if thing.visible:
                    drawn.append((parsed.y, tile.region, place, thing.opacity))
        if layer.node.choice("draworder", ("topdown", "index"), "topdown") == "topdown":
            drawn.sort(key=lambda each: each[0])
        for _, source, place, opacity in drawn:
            self._draw(layer, source, place, opacity)

    def _add_image(self, layer: Layer, image: Image) -> None:
        left, top, right, bottom = self.bounds
        columns = _repeats(layer.node.flag("repeatx"), left - layer.x, right - layer.x, image.width)
        rows = _repeats(layer.node.flag("repeaty"), top - layer.y, bottom - layer.y, image.height)
        layer.node.spend(len(columns) * len(rows), limits.MAX_MAP_SPRITES, "placed tiles")
        region = ImageRegion(image, (0, 0, image.width, image.height))
        for row in rows:
            for column in columns:
                x, y = layer.x + (column + 0.5) * image.width, layer.y + (row + 0.5) * image.height
                self._draw(layer, region, Placement(x, y, image.width, image.height))


def _parse(plain: PlainMap) -> "pytmx.TiledMap":
    # pytmx imports pygame, which is slow and would print a banner into the command line's output.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pytmx

    parsed = pytmx.TiledMap(invert_y=False, load_all=False)
    parsed.filename = ""
    parsed.parse_xml(plain.xml)
    return parsed


def _place_of(tile: Tile, parsed: "pytmx.TiledObject", layer: Layer) -> Placement:
    anchor = layer.x + parsed.x, layer.y + parsed.y
    return tile.as_object(anchor, parsed.width, parsed.height, parsed.rotation)


def _repeats(repeated: bool, start: float, end: float, size: int) -> range:
    return range(floor(start / size), max(ceil(end / size), 1)) if repeated else range(1)


def _pixels_to_paint(sprite: Sprite, map_width: int, map_height: int) -> float:
    """The larger of what a sprite reads and what it writes."""
    place, source = sprite.place, sprite.source
    left, top, right, bottom = place.bounds()
    written = min(right - left, map_width) * min(bottom - top, map_height)
    if isinstance(source, TextObject):
        return max(written, source.pixels(place.width, place.height))
    return max(written, source.rectangle[2] * source.rectangle[3])
