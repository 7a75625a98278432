"""Turns a layout into a Tiled map."""

import math
import random
from pathlib import Path
from xml.etree.ElementTree import Element

import numpy as np
import shapely
from shapely import affinity

from . import ground, surfaces
from .canvas import TILE
from .fields import noise
from .layouts import Layout
from .props import BOARDS, DAISES, DECOR, RUTS, Prop
from .tilesets import COLLECTIONS, add, document, save, tile_ids

ZONE_DEPTH = 3
DECAY = {"dirt": 0.45, "cobble": 0.5, "mud": 1.2, "flagstone": 1.15}
BUILDINGS = ("cottage", "slate-house", "thatch", "shell", "chapel", "tower")
GID_STEP = 1000  # More than any tileset holds.


class MapFile:
    """A map being written, which numbers its tilesets, layers and objects."""

    def __init__(self, layout: Layout, folder: Path) -> None:
        self.size = layout.size
        self.root = document(
            "map",
            orientation="orthogonal",
            renderorder="right-down",
            width=self.size,
            height=self.size,
            tilewidth=TILE,
            tileheight=TILE,
            infinite=0,
        )
        properties = add(self.root, "properties")
        add(properties, "property", name="description", value=layout.description)
        add(properties, "property", name="title", value=layout.title)
        names = [layout.grass, *layout.surfaces, "weathering", *COLLECTIONS]
        self.first = {name: 1 + index * GID_STEP for index, name in enumerate(names)}
        for name, first in self.first.items():
            add(self.root, "tileset", firstgid=first, source=f"tilesets/{name}.tsx")
        self.gids = {
            prop: self.first[name] + index
            for name in COLLECTIONS
            for prop, index in tile_ids(name, folder / "tilesets").items()
        }
        self.layers = self.objects = 0

    def layer(self, tag: str, name: str, **attributes) -> Element:
        """Add a layer above the others."""
        self.layers += 1
        self.root.set("nextlayerid", str(self.layers + 1))
        return add(self.root, tag, id=self.layers, name=name, **attributes)

    def tiles(self, name: str, tileset: str, ids: np.ndarray) -> None:
        """Add a tile layer; an id of -1 leaves its cell empty."""
        gids = np.where(ids < 0, 0, ids + self.first[tileset])
        layer = self.layer("layer", name, width=self.size, height=self.size)
        rows = ",\n".join(",".join(map(str, row)) for row in gids)
        add(layer, "data", encoding="csv").text = f"\n{rows}\n"

    def object(self, layer: Element, **attributes) -> None:
        """Add an object to a layer."""
        self.objects += 1
        self.root.set("nextobjectid", str(self.objects + 1))
        add(layer, "object", id=self.objects, **attributes)

    def prop(self, layer: Element, prop: Prop, x: float, y: float, turn: int = 0) -> None:
        """Put a prop's origin at a point. Tiled holds and turns it by its bottom left corner."""
        left, _, _, bottom = prop.box
        corner = affinity.rotate(shapely.Point(left, bottom), turn, (0, 0))
        width, height = prop.size
        self.object(
            layer,
            gid=self.gids[prop.name],
            x=round(x * TILE) + round(corner.x),
            y=round(y * TILE) + round(corner.y),
            width=width,
            height=height,
            **({"rotation": turn} if turn else {}),
        )


def _repeat(period: int, size: int, dice: random.Random) -> np.ndarray:
    y, x = np.indices((size, size))
    return (y + dice.randrange(period)) % period * period + (x + dice.randrange(period)) % period


def _surface(area: shapely.Geometry, size: int, decay: float, dice: random.Random) -> np.ndarray:
    """The Wang tiles that best cover an area, with more holes as `decay` grows."""
    y, x = np.indices((size + 1, size + 1))
    depth = shapely.distance(area.boundary, shapely.points(x, y))
    depth *= np.where(shapely.contains_xy(area, x, y), 1, -1)
    wear = noise(np.random.default_rng(dice.randrange(2**32)), x.shape, 2.5)
    depth = np.minimum(depth + wear * decay * 0.25, 1.25 + wear * decay)
    levels = np.digitize(depth, (-0.35, 0.35))
    ids = np.full((size, size), -1)
    for row, column in np.ndindex(size, size):
        corners = tuple(levels[row : row + 2, column : column + 2].flat)
        if any(corners):
            fits = [index for index, tile in enumerate(surfaces.TILES) if tile == corners]
            ids[row, column] = dice.choice(fits)
    return ids


def _footprints(layout: Layout, *styles: str) -> shapely.Geometry:
    """The ground under pieces of some styles, or of all."""
    return shapely.union_all(
        [
            shapely.Polygon(np.array(prop.corners) / TILE + (x, y))
            for prop, x, y in layout.pieces
            if not styles or prop.style in styles
        ]
    )


def _areas(layout: Layout) -> dict[str, shapely.Geometry]:
    """The layout's surfaces, with earth trodden bare where people go and mud round water."""
    areas = dict(layout.surfaces)
    areas["dirt"] |= shapely.MultiPoint(layout.control_points).buffer(1.9)
    areas["dirt"] |= _footprints(layout, *BUILDINGS).buffer(0.6)
    if "mud" in areas:
        areas["mud"] |= _footprints(layout, "pond", "bog").buffer(0.8)
    return areas


def _lay_tracks(file: MapFile, layer: Element, layout: Layout, dice: random.Random) -> None:
    """Ruts along the unpaved tracks, and boards where the layout asks for them."""
    paved = shapely.union_all([layout.surfaces.get(name) for name in surfaces.PAVINGS])
    unpaved = shapely.box(0, 0, layout.size, layout.size) - paved.buffer(1)
    for track in layout.tracks:
        for distance in np.arange(1, track.length - 1, 1.7):
            a, middle, b = (track.interpolate(distance + step) for step in (-1, 0, 1))
            if unpaved.contains(middle):
                turn = round(math.degrees(math.atan2(b.y - a.y, b.x - a.x)))
                file.prop(layer, dice.choice(RUTS), middle.x, middle.y, turn)
    for x, y, angle in layout.boards:
        file.prop(layer, next(prop for prop in BOARDS if prop.angle == angle), x, y)


def _decorate(file: MapFile, layer: Element, layout: Layout, dice: random.Random) -> None:
    """Scatter stains, then small things that suit the ground where they fall."""
    roads = shapely.union_all([area for name, area in layout.surfaces.items() if name != "mud"])
    taken = _footprints(layout) | shapely.MultiPoint(layout.control_points).buffer(1.6)
    woods = _footprints(layout, "oaks", "beeches", "willows").buffer(1.6)

    def spots(inches_each: int) -> list[shapely.Point]:
        count = layout.size**2 // inches_each
        places = [[dice.uniform(0.5, layout.size - 0.5) for _ in "xy"] for _ in range(count)]
        return [spot for spot in shapely.points(places) if not taken.contains(spot)]

    for spot in spots(70):
        style = "bare" if roads.distance(spot) < 1 else dice.choice(["bare", "moss"])
        file.prop(layer, dice.choice(DECOR[style]), spot.x, spot.y)
    for spot in spots(4):
        styles = layout.decor
        if woods.contains(spot):
            styles = "leaves leaves ferns"
        elif roads.contains(spot):
            styles = layout.road_decor
        file.prop(layer, dice.choice(DECOR[dice.choice(styles.split())]), spot.x, spot.y)


def write_map(name: str, layout: Layout, folder: Path) -> None:
    """Write one .tmx file, the same on every run."""
    dice, file, size = random.Random(name), MapFile(layout, folder), layout.size
    file.tiles("Grass", layout.grass, _repeat(ground.GRASS_TILES, size, dice))
    for surface, area in _areas(layout).items():
        file.tiles(surface.title(), surface, _surface(area, size, DECAY[surface], dice))
    file.tiles("Weathering", "weathering", _repeat(ground.WEATHER_TILES, size, dice))
    layer = file.layer("objectgroup", "Decoration", draworder="index")
    _lay_tracks(file, layer, layout, dice)
    _decorate(file, layer, layout, dice)
    layer = file.layer("objectgroup", "Objectives")
    for index, (x, y) in enumerate(layout.control_points):
        file.prop(layer, DAISES[index % len(DAISES)], x, y)
    layer = file.layer("objectgroup", "Terrain", draworder="index")
    for kind in ("difficult", "obstacle", "impassable"):
        for prop, x, y in layout.pieces:
            if prop.kind == kind:
                file.prop(layer, prop, x, y)
    layer = file.layer("objectgroup", "Zones")
    for side, x in (("west", 0), ("east", size - ZONE_DEPTH)):
        bounds = {"x": x * TILE, "y": 0, "width": ZONE_DEPTH * TILE, "height": size * TILE}
        file.object(layer, name=side, type="deployment", **bounds)
    save(file.root, folder / f"{name}.tmx")
