"""The Control Point's dais, and small things that have no effect on play."""

import numpy as np
import shapely

from .fields import mix, ramp
from .pen import STONE, Pen, polar
from .plants import GRASS


def dais(pen: Pen, shape: shapely.Polygon) -> None:
    """Rings of dressed stone round a plain boss."""
    radius = shape.bounds[2]
    pen.disc(radius + 0.035, "#35332D", 0.1)
    for inner, outer, count, z in ((0.77, 0.99, 20, 0.25), (0.48, 0.755, 12, 0.21)):
        for index in range(count):
            arc = np.linspace(index + 0.025, index + 0.975, 6) * 360 / count
            outline = [polar(radius * outer, a) for a in arc]
            outline += [polar(radius * inner, a) for a in arc[::-1]]
            pen.polygon(outline, pen.tone(STONE, 0.98, 0.06), z + pen.vary(0.012), edge=0.6)
    for size, colour, z in (
        (0.46, "#A09A8B", 0.27),
        (0.4, "#6A675F", 0.24),
        (0.38, "#8C887D", 0.26),
    ):
        pen.disc(radius * size, colour, z)


def tufts(pen: Pen, shape: shapely.Polygon, colours=GRASS) -> None:
    """Longer grass."""
    for spot in pen.scatter(shape, 7):
        spot.tuft(pen.dice.uniform(0.1, 0.22), colours, 0.09, 22)


def flowers(pen: Pen, shape: shapely.Polygon, colour: str = "#EDE8D0") -> None:
    """A drift of small flowers."""
    for spot in pen.scatter(shape, 15):
        spot.tuft(0.09, GRASS, 0.04, 6)
        for turn in range(0, 360, 72):
            spot.at(0, 0, turn).at(0.02, 0).leaf(0.017, pen.tone(colour, 0.95), 0.06)
        spot.disc(0.01, "#D9B040", 0.06)


def pebbles(pen: Pen, shape: shapely.Polygon) -> None:
    """A few small stones."""
    for spot in pen.scatter(shape, 9):
        spot.rock(0.018 + 0.06 * pen.dice.random() ** 3)


def leaves(pen: Pen, shape: shapely.Polygon) -> None:
    """Fallen leaves and twigs."""
    for spot in pen.scatter(shape, 20):
        spot.at(pen.vary(0.2), 0).leaf(0.042, pen.tone(("#A9833C", "#8A5C2E", "#8F8A3E")), 0.02)
    for spot in pen.scatter(shape, 1.2):
        spot.line((-0.16, 0), (0.16, 0.02), "#5E4830", 0.022, 0.04)
        spot.line((0, 0.01), (0.1, -0.08), "#5E4830", 0.015, 0.04)


def ferns(pen: Pen, shape: shapely.Polygon) -> None:
    """A fern and toadstools."""
    for turn in range(0, 360, 45):
        frond, colour = pen.at(0, 0, turn + pen.vary(15)), pen.tone("#6A8642", 1, 0.18)
        for u in np.arange(0.05, 0.34 + pen.vary(0.06), 0.04):
            for side in (-1, 1):
                reach = side * 0.2 * (0.44 - u)
                frond.line((u, 0), (u + 0.035, reach), colour, 0.02, 0.09)
    for spot in pen.scatter(shape, 3):
        spot.dome(0.08, 0.08, pen.tone("#CDB48A"), 0.04, 0.04)


def ruts(pen: Pen, shape: shapely.Polygon) -> None:
    """Wheel tracks that fade at both ends. They cast no shadow, so they may be turned."""
    canvas = pen.canvas
    fade = ramp(shape.bounds[2], 0.3, np.abs(canvas.x))
    off = np.abs(np.abs(canvas.y) - 0.3 + canvas.noise(0.7, 3) * 0.018)
    canvas.wash("#B39C70", ramp(0.2, 0.08, off) * fade * 0.22)
    canvas.wash("#4C3C26", ramp(0.085, 0.01, off) * fade * ramp(-2, 1, canvas.noise(0.6, 3)) * 0.42)


def boards(pen: Pen, shape: shapely.Polygon) -> None:
    """Old planks sunk in a muddy path."""
    *_, x, y = shape.bounds
    for u in np.arange(-x, x, 0.24):
        if pen.dice.random() < 1.25 - abs(u) / x * 0.8:
            board = pen.at(u, pen.vary(0.07), 90 + pen.vary(6))
            board.plank(2 * y + pen.vary(0.12), 0.19, pen.tone("#8E8672", 1, 0.16), 0.09)


def patch(pen: Pen, shape: shapely.Polygon, colours=("#77613F", "#99835A")) -> None:
    """A ragged stain on the ground."""
    canvas = pen.canvas
    depth = pen.depth(shape)
    cover = ramp(0.1, 0.9, depth + canvas.noise(0.6, 5) * 0.22) * ramp(-0.2, 0.1, depth)
    canvas.wash(mix(*colours, ramp(-2, 2, canvas.noise(0.25, 3))), cover * 0.45)
