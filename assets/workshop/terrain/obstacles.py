"""Obstacles: low, pale and narrow, with a short shadow."""

import math

import numpy as np
import shapely

from .fields import mix, ramp
from .pen import STONE, Pen, polar
from .plants import bush, footing

TIMBER = "#B08A52"


def wall(pen: Pen, shape: shapely.Polygon) -> None:
    """A dry-stone wall under a row of capstones."""
    *_, x, y = shape.bounds
    footing(pen, shape, 0.22, 0.2)
    for v, shade, z in ((-y / 2, 0.85, 0.25), (y / 2, 0.85, 0.25), (0, 1.17, 0.46)):
        for spot in pen.along(shapely.LineString([(-x, v), (x, v)]), 0.3 + pen.vary(0.04)):
            stone = spot.at(pen.vary(0.03), pen.vary(0.015), pen.vary(7))
            colour = pen.tone(STONE, shade, 0.07)
            stone.block(0.33, y * 1.15, colour, z + pen.vary(0.05), 0.024)


def fence(pen: Pen, shape: shapely.Polygon) -> None:
    """Split rails stacked between pairs of posts."""
    *_, x, y = shape.bounds
    footing(pen, shape, 0.2, 0.16)
    posts = np.linspace(0.1 - x, x - 0.1, round(2 * x / 0.95) + 1)
    bay = posts[1] - posts[0]
    for v, z in ((y * 0.62, 0.22), (-y * 0.62, 0.32), (0, 0.44)):
        for u in posts[:-1]:
            rail = pen.at(u + bay / 2, v, pen.vary(3))
            rail.plank(bay + 0.14, 0.115, pen.tone(TIMBER, 0.78 + z * 0.7), z + pen.vary(0.02))
    for u in posts:
        pen.at(u, 0, 90).plank(2 * y, 0.12, pen.tone("#8F6C40"), 0.5)
        pen.at(u, 0, pen.vary(15)).block(0.2, 0.2, pen.tone("#D2B27E"), 0.62)


def _cylinder(pen: Pen, length: float, radius: float, colour, ribs: int, spread: float) -> None:
    for y in sorted(np.linspace(-radius, radius, ribs + 2)[1:-1], key=lambda y: -abs(y)):
        z = 0.2 + math.sqrt(radius**2 - y**2)
        shade = 1 - 0.22 * y / radius * pen.sunward(-90) + pen.vary(spread)
        pen.at(0, y).block(length + pen.vary(0.04), 2.9 * radius / ribs, colour * shade, z, 0.004)


def column(pen: Pen, shape: shapely.Polygon) -> None:
    """A fallen column, its drums lying as they fell."""
    *_, x, y = shape.bounds
    footing(pen, shape, 0.22, 0.22)
    for drum in pen.along(shapely.LineString([(0.3 - x, 0), (x, 0)]), 0.85):
        _cylinder(drum.at(0, pen.vary(0.02), pen.vary(4)), 0.8, y, pen.tone("#C2BAA5"), 6, 0.02)
    pen.at(0.17 - x, 0).block(0.34, 2 * y + 0.04, "#C9C1AC", 0.6)


def log(pen: Pen, shape: shapely.Polygon) -> None:
    """A fallen trunk, bleached by the weather."""
    *_, x, y = shape.bounds
    footing(pen, shape, 0.22, 0.2)
    canvas, (cos, sin) = pen.canvas, polar(1, pen.angle)
    depth = pen.depth(shape.buffer(-0.12).buffer(0.13)) + canvas.noise(0.5, 3) * 0.016
    across = (canvas.y - pen.y) * cos - (canvas.x - pen.x) * sin
    bark = np.sin(across * 75 + canvas.noise(0.4, 2) * 2.2)
    round_back = np.sqrt(np.clip(depth * (2 * y - depth), 0, None))
    colour = mix("#6E5A40", "#A8926E", ramp(-1.6, 1, bark))
    canvas.wash(colour, ramp(0, 0.015, depth), 0.25 + round_back + bark * 0.006)
    for index, u in enumerate(np.arange(0.7 - x, x - 0.3, 0.8)):
        stub = pen.at(u + pen.vary(0.2), 0, 45 if index % 2 else -45)
        stub.at(0.2, 0).dome(0.46, 0.15, "#8F7856", 0.52, 0.07)
        stub.at(0.38, 0).dome(0.08, 0.12, "#DCC498", 0.6, 0.01)
    pen.at(0.06 - x, 0).dome(0.17, 2 * y, "#D2B98C", 0.45, 0.02)
    bush(pen.at(x * 0.7, y * 0.4), 0.2, 0.48)


def _barrel(pen: Pen, radius: float) -> None:
    rings = (("#4A3220", 0.48), ("#74767A", 0.54), ("#B99058", 0.6), ("#98703F", 0.54))
    for index, (colour, z) in enumerate(rings):
        pen.disc(radius - index * 0.03, colour, z)
    for y in (-0.1, 0, 0.1):
        x = math.sqrt((radius - 0.09) ** 2 - y * y)
        pen.line((-x, y), (x, y), "#4A3220", 0.012, 0.53)


def _crate(pen: Pen, side: float, z: float) -> None:
    for board in range(4):
        pen.at(0, (board - 1.5) * side / 4).plank(side, side / 4, pen.tone("#9C7642"), z)
    pen.at(0, 0, 45).plank(side * 1.25, 0.09, "#BE975C", z + 0.04)
    for turn in range(0, 360, 90):
        pen.at(0, 0, turn).at(0, side / 2 - 0.04).plank(side, 0.09, "#BE975C", z + 0.06)


def _sack(pen: Pen, z: float) -> None:
    pen.dome(0.52, 0.38, pen.tone("#C8B78A", 1, 0.06), z, 0.18)
    pen.at(0.26, 0).dome(0.13, 0.15, "#B09D70", z + 0.05, 0.06)


def crates(pen: Pen, shape: shapely.Polygon) -> None:
    """Crates, barrels and sacks on a pallet."""
    *_, x, y = shape.bounds
    footing(pen, shape, 0.22)
    for v in np.linspace(0.1 - y, y - 0.1, 6):
        pen.at(0, v).plank(2 * x, y / 3, pen.tone("#6E5434"), 0.1)
    for i, u in enumerate(np.linspace(0.34 - x, x - 0.34, round(x / 0.36))):
        for j, v in enumerate((0.33 - y, y - 0.33)):
            spot = pen.at(u, v, pen.vary(8))
            if (i + j) % 2 == 0:
                _crate(spot, 0.62, 0.45 + pen.vary(0.1))
            elif pen.dice.random() < 0.7:
                _barrel(spot.at(0, 0, pen.vary(90)), 0.32)
            else:
                _sack(spot.at(0, -0.1), 0.15)
                _sack(spot.at(0, 0.12, 170), 0.25)


def cart(pen: Pen, shape: shapely.Polygon) -> None:
    """A four-wheeled wagon with its load."""
    *_, x, y = shape.bounds
    footing(pen, shape, 0.22)
    for u in (-x * 0.58, x * 0.58):
        pen.at(u, 0, 90).plank(2 * y + 0.06, 0.12, "#5A422B", 0.25)
        for side in (-1, 1):
            pen.at(u, side * (y - 0.07)).block(x * 0.8, 0.13, "#55524F", 0.45, 0.008)
            pen.at(u, side * (y - 0.07)).line((-0.25, 0), (0.25, 0), "#9A9A98", 0.04, 0.5)
    bed = y - 0.2
    for v in np.linspace(0.09 - bed, bed - 0.09, 5):
        pen.at(0, v).plank(2 * x, bed * 0.42, pen.tone("#94703F"), 0.38)
    for side in (-1, 1):
        pen.at(0, side * bed).plank(2 * x, 0.09, "#BE975C", 0.56)
        pen.at(side * (x - 0.05), 0, 90).plank(2 * bed, 0.1, "#BE975C", 0.56)
    pen.at(x - 0.35, 0, 90).plank(2 * bed + 0.1, 0.26, TIMBER, 0.62)
    for u, v in ((-0.7, -0.2), (-0.66, 0.2), (-0.2, -0.17), (-0.42, 0.04)):
        _sack(pen.at(u * x / 1.1, v, pen.vary(35)), 0.45)
    _barrel(pen.at(x * 0.22, 0.12), 0.26)


def well(pen: Pen, shape: shapely.Polygon) -> None:
    """A stone well with its windlass."""
    radius = shape.bounds[2]
    footing(pen, shape, 0.25)
    pen.polygon(shape.exterior.coords, "#55524A", 0.3)
    pen.disc(radius - 0.25, "#1C3840", 0.02)
    for spot in pen.along(shape.buffer(-0.15).exterior, 0.32):
        spot.block(0.37, 0.28, pen.tone(STONE, 1.12), 0.48 + pen.vary(0.03))
    beam = pen.at(0, 0, -25)
    beam.plank(2 * radius, 0.13, "#9C7642", 0.75)
    for u in np.arange(-0.14, 0.15, 0.045):
        beam.at(u, 0).block(0.05, 0.2, "#D2C294", 0.8, 0.003)
