"""Impassable things: they stand tall and throw a long shadow."""

import itertools
import math

import numpy as np
import shapely

from .fields import mix, ramp, rgb
from .pen import STONE, Pen, polar
from .plants import LIME, bush, footing

CLAY = ("#8A5C46", "#94664C", "#7E5442", "#987054", "#84644C")
SLATE = ("#5F6874", "#6A727C", "#565E6C", "#747880", "#66726A")
SHINGLE = ("#7D6248", "#8A6D4E", "#705740", "#937957", "#7A6E48")
STRAW = ("#9C8556", "#8F784C", "#A89260", "#857148")


def masonry(pen: Pen, shape: shapely.Polygon, rows: int, height: float, breaks: int = 0) -> None:
    """Courses of stone round the inside of a shape, tumbled lower at some places."""
    low = [
        shape.exterior.interpolate((index + pen.dice.random() * 0.6) / breaks, normalized=True)
        for index in range(breaks)
    ]
    low = pen.place([(point.x, point.y) for point in low])
    for course in range(4):
        for row in range(rows):
            ring = shape.buffer(-0.125 - row * 0.24, join_style="mitre").exterior.coords
            for side in itertools.pairwise(ring):
                line = shapely.LineString(side)
                count = max(1, round(line.length / (0.44 + pen.vary(0.08))))
                for spot in pen.along(line, line.length / count):
                    gap = min((math.dist((spot.x, spot.y), point) for point in low), default=9)
                    if course == 0 or course < gap / 0.36 + pen.vary(0.5):
                        colour = pen.tone(STONE, 0.76 + course * 0.09, 0.06)
                        z = height * (0.46 + course * 0.18) + pen.vary(0.025)
                        stone = spot.at(pen.vary(0.04), 0, pen.vary(2))
                        stone.block(line.length / count + 0.1, 0.255, colour, z)


def _slope(pen: Pen, start: float, end: float, span: float, colours, ragged: float = 0.0) -> None:
    """Tiles from the eaves at y = span up to the ridge."""
    shade = 1 + 0.17 * pen.sunward(90)
    for row, y in enumerate(np.arange(span - 0.13, 0.05, -0.2)):
        first, last = (start, end - abs(pen.vary(ragged)))
        count = round((last - first) / 0.25) + row % 2
        for x in np.linspace(first + 0.12, last - 0.12, count):
            tile = pen.at(x + pen.vary(0.012), y + pen.vary(0.014), pen.vary(3))
            tile.block(0.26, 0.28, pen.tone(colours, shade, 0.05), 1.45 + (span - y) * 0.42, 0.011)


def _roof(pen: Pen, start: float, end: float, span: float, colours, ragged: float = 0.0) -> None:
    _slope(pen, start, end, span, colours, ragged)
    _slope(pen.at(0, 0, 180), -end + ragged * 0.6, -start, span, colours)
    for x in np.arange(start + 0.15, end - ragged * 0.6, 0.27):
        pen.at(x, 0).block(0.3, 0.23, pen.tone(colours, 1.28, 0.06), 1.55 + span * 0.42, 0.012)


def _chimney(pen: Pen) -> None:
    pen.block(0.56, 0.56, "#1B1816", 2.3, 0.001)
    for turn in range(0, 360, 90):
        pen.at(0, 0, turn).at(0.08, 0.22).block(0.44, 0.17, pen.tone(STONE), 2.75)


def cottage(pen: Pen, shape: shapely.Polygon, colours=CLAY) -> None:
    """A house under a tiled roof, with a dormer and a chimney."""
    *_, x, y = shape.bounds
    footing(pen, shape, 0.45)
    pen.polygon(shape.exterior.coords, "#2E2620", 1.4)
    _roof(pen, -x, x, y, colours)
    for end in (-1, 1):
        for side in (-1, 1):
            board = pen.at(end * (x - 0.05), side * y / 2, 90)
            board.plank(y, 0.12, pen.tone("#5C4229"), 1.5 + y * 0.3)
    side = pen.dice.choice([-1, 1])
    dormer = pen.at(-side * x * 0.3, y, -90)
    for row in range(3):
        for half in (-1, 1):
            shade = 1.02 + 0.34 * dormer.sunward(90 * half)
            for out in np.arange(0.14, 0.75 + row * 0.25, 0.24):
                tile = dormer.at(out, half * (0.5 - row * 0.19), pen.vary(3))
                tile.block(0.25, 0.25, pen.tone(colours, shade, 0.05), 2.0 + row * 0.1, 0.011)
    dormer.at(0.7, 0).plank(1.4, 0.12, pen.tone(colours, 1.1), 2.28)
    _chimney(pen.at(side * (x - 0.8), -y * 0.38))
    bush(pen.at(side * (x - 0.35), y - 0.3), 0.36, 1.6)


def thatched(pen: Pen, shape: shapely.Polygon) -> None:
    """A house under a hipped roof of straw."""
    *_, x, y = shape.bounds
    footing(pen, shape, 0.45)
    pen.polygon(shape.exterior.coords, "#5A4728", 1.35)
    ridge = x - y * 0.8
    for rise in np.arange(0.0, 0.9, 0.14):
        reach_x, reach_y = x - rise * y * 0.8 - 0.02, y * (1 - rise) - 0.02
        eaves = shapely.box(-reach_x, -reach_y, reach_x, reach_y).buffer(-0.12).buffer(0.12)
        for spot in pen.along(shapely.orient_polygons(eaves).exterior, 0.008):
            shade = 0.98 + 0.19 * spot.sunward(-90)
            lean = -0.3 * math.cos(math.radians(spot.angle - pen.angle)) * pen.vary(0.2)
            colour, z = pen.tone(STRAW, shade, 0.11), 1.42 + rise * y * 0.42
            spot.line((0, pen.vary(0.035)), (lean, min(0.42, reach_y)), colour, 0.016, z)
    top = 1.5 + y * 0.42
    pen.block(2 * ridge + 0.4, 0.44, rgb("#927842"), top, 0.02)
    for u in np.arange(-ridge, ridge + 0.1, 0.24):
        for lean in (-0.12, 0.12):
            pen.line((u - lean, -0.19), (u + lean, 0.19), "#D2BC80", 0.025, top + 0.03)
    _chimney(pen.at(ridge * pen.dice.choice([-0.8, 0.8]), -0.45))


def _wreckage(pen: Pen, room: shapely.Polygon, z: float) -> None:
    """Fallen stone and charred beams."""
    for heap in pen.along(room.buffer(-0.45).exterior, 2.6):
        stones = [(pen.dice.gauss(0, 0.36), pen.dice.gauss(0, 0.22)) for _ in range(70)]
        for x, y in sorted(stones, key=lambda point: -math.hypot(*point)):
            rise = max(0, 0.3 - math.hypot(x, y) * 0.4)
            heap.at(x, y, pen.vary(90)).rock(pen.dice.uniform(0.04, 0.11), z + rise)
    for index in range(3):
        beam = pen.at(room.bounds[2] * 0.3 + pen.vary(0.3), pen.vary(0.4), pen.vary(90))
        beam.plank(room.bounds[3] * 1.3, 0.17, pen.tone("#54402C"), z + 0.35 + index * 0.08)


def shell(pen: Pen, shape: shapely.Polygon, colours=SHINGLE) -> None:
    """A ruined house: four walls, half a roof and bare rafters."""
    pen = pen.at(0, 0, pen.dice.choice([0, 180]))
    *_, x, y = shape.bounds
    footing(pen, shape, 0.5)
    pen.polygon(shape.exterior.coords, "#35302A", 0.5)
    for v in np.arange(0.4 - y, y - 0.3, 0.22):
        for u in (-x / 2 + 0.1, x / 2 - 0.1):
            pen.at(u, v).plank(x - 0.25, 0.21, pen.tone("#86673F", 0.95, 0.2), 0.6)
    _wreckage(pen, shape.buffer(-0.3), 0.6)
    masonry(pen, shape, 2, 1.4, breaks=3)
    for u in np.arange(-x * 0.4, x * 0.2, 0.5):
        for side in (-1, 1):
            length = y * pen.dice.uniform(0.6, 1)
            pen.at(u, side * (y - length / 2), 90).plank(length, 0.13, pen.tone("#6B4B2C"), 1.5)
    pen.at(-x * 0.35, 0).plank(x * 1.2, 0.17, "#5C3F25", 1.7)
    _roof(pen, -x, -x * 0.05, y, colours, ragged=0.8)
    _chimney(pen.at(0.65 - x, -y * 0.45))
    bush(pen.at(x - 0.35, 0.4 - y), 0.42, 1.45, LIME)
    bush(pen.at(0.3, y - 0.28), 0.3, 1.45)


def tower(pen: Pen, shape: shapely.Polygon) -> None:
    """The stump of a tower."""
    footing(pen, shape, 0.45)
    pen.polygon(shape.exterior.coords, "#4A463E", 0.85)
    for spot in pen.scatter(shape.buffer(-0.6), 30):
        spot.block(0.36, 0.3, pen.tone(STONE, 0.8), 0.9 + pen.vary(0.02))
    for step in range(9):
        tread = pen.at(0, 0, 20 + step * 19).at(shape.bounds[2] - 1.05, 0)
        tread.block(0.62, 0.3, pen.tone(STONE, 0.8 + step * 0.03, 0.04), 1.2 + step * 0.06)
    pen.at(0.1, -0.2, pen.vary(90)).plank(1.7, 0.17, "#54402C", 1.45)
    masonry(pen, shape, 3, 1.9, breaks=2)
    for spot in pen.along(shape.buffer(-0.19).exterior, 0.95):
        if pen.dice.random() < 0.75:
            spot.block(0.5, 0.36, pen.tone(STONE, 1.12, 0.05), 2.2)
    bush(pen.at(*polar(shape.bounds[2] - 0.5, pen.vary(180))), 0.45, 2.1, LIME)


def rampart(pen: Pen, shape: shapely.Polygon) -> None:
    """A length of high, thick, broken wall."""
    footing(pen, shape, 0.4)
    pen.polygon(shape.exterior.coords, "#47443D", 0.8)
    for spot in pen.scatter(shape.buffer(-0.3), 90):
        spot.rock(pen.dice.uniform(0.05, 0.11), 1.55, 0.95)
    masonry(pen, shape, 2, 2.1, breaks=2)
    for heap in pen.along(shape.buffer(-0.4).exterior, 3.7):
        for _ in range(22):
            stone = heap.at(pen.dice.gauss(0, 0.22), pen.vary(0.22), pen.vary(90))
            stone.rock(pen.dice.uniform(0.05, 0.11), 1.9, 1.0)
    for spot in pen.along(shape.buffer(-0.42).exterior, 3 + pen.vary(1)):
        bush(spot, pen.dice.uniform(0.16, 0.42), 2.05)


def crag(pen: Pen, shape: shapely.Polygon) -> None:
    """An outcrop: the highest surface of many faceted boulders."""
    canvas = pen.canvas
    footing(pen, shape, 0.35)
    depth, warp = pen.depth(shape), canvas.noise(0.5, 4)
    z, tint = np.full_like(depth, 0.45), np.full_like(depth, 0.55)
    rim = [(spot, 0.75) for spot in pen.along(shape.buffer(-0.4).exterior, 0.85)]
    peaks = [(spot, 1.5) for spot in pen.along(shape.buffer(-1.15).exterior, 1.05)]
    for spot, height in [*rim, *peaks, (pen, 1.8)]:
        x, y = canvas.x - spot.x, canvas.y - spot.y
        faces = [polar(pen.dice.uniform(1.5, 2.6), a + pen.vary(22)) for a in range(0, 360, 60)]
        sides = np.maximum.reduce([x * u + y * v for u, v in faces])
        top = height + pen.vary(0.15) + x * pen.vary(0.35) + y * pen.vary(0.35)
        boulder = np.minimum(top, height + 0.3 + height * 0.35 - sides)
        tint = np.where(boulder > z, 1 + pen.vary(0.12), tint)
        z = np.maximum(z, boulder)
    z = np.minimum(z + 0.55, 0.9 + depth * 3.5) + warp * 0.016
    cracks = 1 - 0.3 * ramp(0.05, 0, np.abs(canvas.noise(1.1, 4)))
    colour = mix("#77776F", "#A39C8A", ramp(0.9, 2.5, z + warp * 0.2)) * (tint * cracks)[..., None]
    colour = mix(colour, "#C2BE8E", ramp(1.5, 2, canvas.noise(0.14, 3)) * 0.45)
    canvas.wash(colour, ramp(-0.01, 0.01, depth + warp * 0.015), z)
    for spot in pen.along(shape.buffer(-0.25).exterior, 3.6):
        bush(spot, pen.dice.uniform(0.2, 0.32), 1.3)
