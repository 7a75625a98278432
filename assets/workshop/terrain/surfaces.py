"""Wang sets laid over the grass. Each corner of a tile is bare (0), thin (1) or full (2)."""

import itertools
import random

import numpy as np
import shapely
from PIL import Image
from shapely import ops

from .canvas import TILE, Canvas
from .fields import mix, noise, picture, ramp, relief
from .pen import Pen

Corners = tuple[int, int, int, int]  # Top left, top right, bottom left, bottom right.

SOILS = {"dirt": ("#756243", "#9C8A62"), "mud": ("#41422C", "#5C5B39")}
OPACITY = {"dirt": 0.93, "mud": 0.66}
PAVINGS = {
    "cobble": ("#878376", "#948C78", "#817E73", "#968E7B", "#8B826F"),
    "flagstone": ("#827E6F", "#79786C", "#8A8370", "#74786A"),
}
JOINTS = {"cobble": (44, 40, 26, 95), "flagstone": (44, 56, 28, 170)}
OVERHANG = 16  # A paving tile holds whole stones, so it overlaps its neighbours by these pixels.

_MIXED = [corners for corners in itertools.product(range(3), repeat=4) if any(corners)]
TILES: list[Corners] = [*_MIXED, *_MIXED, *[(2, 2, 2, 2)] * 24, *[(1, 1, 1, 1)] * 8]


def _cover(corners: Corners, x, y):
    a, b, c, d = corners
    return ((a * (1 - x) + b * x) * (1 - y) + (c * (1 - x) + d * x) * y) / 2


def _soil(name: str, index: int) -> Image.Image:
    y, x = (np.indices((TILE, TILE)) + 0.5) / TILE
    own = ramp(0, 0.1, np.minimum(x, 1 - x)) * ramp(0, 0.1, np.minimum(y, 1 - y))
    shared, rng = np.random.default_rng(1), np.random.default_rng([index, len(name)])

    def texture(size: float, at_edges: float = 1.0) -> np.ndarray:
        """Noise that is the same in every tile at the edges, and its own in the middle."""
        common, unique = (noise(source, x.shape, size, 2) for source in (shared, rng))
        return common * np.sqrt(1 - own**2) * at_edges + unique * own

    lumps, grit, cover = texture(11, 0.1), texture(2.5, 0.7), _cover(TILES[index], x, y)
    stones = ramp(2.1, 2.6, texture(4.5, 0.3))
    colour = mix(*SOILS[name], ramp(-2.6, 2.6, lumps * 0.55 + grit * 0.6))
    colour = mix(colour, "#A39B86" if name == "dirt" else "#66786C", stones * 0.7)
    colour *= 1 + np.tanh(relief(lumps * 0.45 + stones * 1.4 + grit * 0.2))[..., None] * 0.26
    edge = cover + texture(15, 0.2) * 0.11 + texture(3.5) * 0.1
    return picture(colour, ramp(0.22, 0.74, edge) * ramp(0, 0.15, cover) * OPACITY[name])


def _cobble_cells() -> list[shapely.Polygon]:
    """Voronoi cells of a tilted, shaken lattice that repeats every inch."""
    dice = random.Random(4)
    seeds = [
        (k * 5 / 13 % 1 + dice.uniform(0, 0.09), k / 13 + dice.uniform(0, 0.07)) for k in range(13)
    ]
    points = [(x + i, y + j) for i in (0, -1, 1) for j in (0, -1, 1) for x, y in seeds]
    return list(shapely.voronoi_polygons(shapely.MultiPoint(points), ordered=True).geoms)[:13]


def _cobbles(dice: random.Random) -> list[shapely.Polygon]:
    """The cells, with a few neighbours joined so that no two tiles are laid alike."""
    cells = _cobble_cells()
    dice.shuffle(cells)
    for _ in range(dice.randint(1, 3)):
        cell = cells.pop(0)
        other = min(cells, key=lambda other: other.centroid.distance(cell.centroid))
        if cell.intersection(other).length > 0.12 and other.area < 0.11:
            cells.remove(other)
            cell = (cell | other).buffer(0.05).buffer(-0.05)
        cells.append(cell)
    return cells


def _flags(dice: random.Random) -> list[shapely.Geometry]:
    """Two staggered courses, each cut at random, with some slabs cracked across."""
    cells = []
    for top, left in ((0, -0.17), (0.5, 0.15)):
        cuts = [0, 1] if dice.random() < 0.15 else [0, dice.uniform(0.3, 0.7), 1]
        for start, end in itertools.pairwise(cuts):
            slab = shapely.box(left + start, top, left + end, top + 0.5)
            crack = [(left + dice.uniform(start, end), top + y) for y in (-0.01, 0.25, 0.51)]
            cracked = ops.split(slab, shapely.LineString(crack)).geoms
            cells += cracked if dice.random() < 0.14 else [slab]
    return cells


def _paving(name: str, index: int) -> Image.Image:
    dice = random.Random(f"{name}{index}")
    canvas = Canvas((-OVERHANG, -OVERHANG, TILE + OVERHANG, TILE + OVERHANG), index)
    pen = Pen(canvas, dice)
    cells, rounding = (_cobbles(dice), 0.06) if name == "cobble" else (_flags(dice), 0.03)
    for cell in cells:
        cover = _cover(TILES[index], *np.clip(cell.centroid.coords[0], 0, 1))
        if cover < dice.uniform(0.3, 0.7) or dice.random() < 0.035:
            continue
        canvas.draw_paint.polygon(canvas.pixels(cell.exterior.coords), JOINTS[name])
        stone = cell.buffer(-rounding - dice.uniform(0.012, 0.026)).buffer(rounding, quad_segs=2)
        colour, z = pen.tone(PAVINGS[name], 1, 0.08), 0.04 + pen.vary(0.008)
        for part in shapely.get_parts(stone):
            if not part.is_empty:
                outline = part.segmentize(0.15).exterior.coords[:-1]
                pen.polygon(
                    [(x + pen.vary(0.007), y + pen.vary(0.007)) for x, y in outline], colour, z
                )
    return canvas.sprite(moss=0.35 if name == "flagstone" else 0, grain=1.5)


def tiles(name: str) -> list[Image.Image]:
    """A surface's tiles, in the order of `TILES`."""
    paint = _soil if name in SOILS else _paving
    return [paint(name, index) for index in range(len(TILES))]
