"""Puts each tile together from what pytmx read, and places it as Tiled does."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.content.maps.art import ImageRegion, Placement
from game.content.maps.document import Node
from game.content.maps.kinds import KindLabel
from game.content.maps.normalise import PlainMap
from game.content.maps.objects import Object
from game.content.maps.tilesets import Tileset
from game.table.layout import Outline, Point

if TYPE_CHECKING:
    import pytmx


@dataclass(frozen=True)
class ObjectShape:
    """An object's outline or line, in pixels."""

    node: Node
    labels: tuple[KindLabel, ...]
    points: Outline
    is_line: bool


def shape_of(parsed: "pytmx.TiledObject", thing: Object, offset: Point = (0, 0)) -> ObjectShape:
    """Where an object lies once it is turned and moved."""
    points = tuple((x + offset[0], y + offset[1]) for x, y in parsed.apply_transformations())
    return ObjectShape(thing.node, thing.labels, points, thing.shape == "polyline")


@dataclass(frozen=True, eq=False)
class Tile:
    """A tile, mirrored one way."""

    region: ImageRegion
    tileset: Tileset
    labels: tuple[KindLabel, ...]
    shapes: tuple[ObjectShape, ...]
    """Its collision shapes, in its own pixels and not mirrored."""

    def in_cell(self, cell_width: int, cell_height: int) -> Placement:
        """Its place in a tile layer, from the bottom left corner of its cell."""
        size = (cell_width, cell_height) if self.tileset.fits_grid else self.region.rectangle[2:]
        width, height, shift_x, shift_y = self._fitted(*size)
        x, y = shift_x + size[0] / 2, shift_y - size[1] / 2
        if self.region.flip_diagonal:
            lean = (size[1] - size[0]) / 2
            return Placement(x + lean, y + lean, height, width)
        return Placement(x, y, width, height)

    def as_object(self, anchor: Point, width: float, height: float, rotation: float) -> Placement:
        """Its place as an object, which turns about its anchor."""
        box_width = abs(width) or self.region.rectangle[2]
        box_height = abs(height) or self.region.rectangle[3]
        width, height, shift_x, shift_y = self._fitted(box_width, box_height)
        across, down = self.tileset.anchor
        centre = Placement(*anchor, box_width, box_height, rotation).point(
            1 - across + shift_x / box_width, 1 - down + shift_y / box_height
        )
        return Placement(*centre, width, height, rotation)

    def carry(self, points: Outline, place: Placement) -> Outline:
        """Where points in the tile's own pixels land when it is drawn at `place`."""
        region = self.region
        spots = [(x / region.rectangle[2], y / region.rectangle[3]) for x, y in points]
        if region.flip_diagonal:
            spots = [(y, x) for x, y in spots]
        return tuple(
            place.point(1 - x if region.flip_across else x, 1 - y if region.flip_down else y)
            for x, y in spots
        )

    def _fitted(self, box_width: float, box_height: float) -> tuple[float, float, float, float]:
        """Its size when scaled to a box, and its tileset's drawing offset at that scale."""
        _, _, width, height = self.region.rectangle
        across, down = box_width / width, box_height / height
        if self.tileset.keeps_aspect:
            across = down = min(across, down)
        offset_x, offset_y = self.tileset.offset
        return width * across, height * down, offset_x * across, offset_y * down


class Tiles:
    """The tiles of a parsed map, by the numbers that pytmx gave them."""

    def __init__(self, plain: PlainMap, parsed: "pytmx.TiledMap") -> None:
        self._plain, self._parsed = plain, parsed
        self._tiles: dict[int, Tile | None] = {}

    def get(self, number: int, user: Node) -> Tile | None:
        """A tile, or None once it is reported missing."""
        if number not in self._tiles:
            self._tiles[number] = self._assemble(number, user)
        return self._tiles[number]

    def _assemble(self, number: int, user: Node) -> Tile | None:
        gid = self._parsed.tiledgidmap.get(number, 0)
        tileset, tile = self._plain.tilesets.locate(gid)
        shown = tileset.first_frames.get(tile, tile)
        if not tileset.has(shown):
            if not tileset.broken:
                user.complain(f"uses tile {gid}, which is in no tileset. Erase it, or add its set.")
            return None
        if shown in tileset.pictures or tileset.sheet is None:
            image, rectangle = tileset.pictures[shown]
        else:
            [(frame, _), *_] = self._parsed.gidmap[tileset.first_gid + shown]
            image, rectangle = tileset.sheet, self._parsed.images[frame][1]
        across, down, diagonal = map(bool, dict(self._parsed.gidmap[gid])[number])
        colliders = self._parsed.tile_properties.get(number, {}).get("colliders", ())
        return Tile(
            ImageRegion(image, rectangle, diagonal, across, down),
            tileset,
            tileset.labels.get(tile, ()),
            tuple(shape_of(each, self._plain.objects.read[each.id]) for each in colliders),
        )
