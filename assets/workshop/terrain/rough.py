"""Difficult ground: flat and patterned, inside a pale border that follows the rules shape."""

import itertools

import numpy as np
import shapely

from .fields import mix, ramp
from .pen import STONE, Pen, polar
from .plants import foliage

REED = ("#9AA04E", "#B3AC60", "#74903F")
STRAW = ("#9A9858", "#868C4A", "#A69E66", "#788444")
BRAMBLE = ("#2F3520", "#7C8848")


def _bed(pen: Pen, shape: shapely.Polygon, dark: str, light: str, border: str) -> np.ndarray:
    """Fill the shape, paler towards its edge. Returns each pixel's depth inside it."""
    canvas = pen.canvas
    grit = canvas.noise(0.1, 3)
    depth = pen.depth(shape.buffer(-0.3).buffer(0.3)) + grit * 0.02
    canvas.wash("#2A2A1A", ramp(-0.2, 0, depth) * 0.35)
    soil = mix(dark, light, ramp(-1.6, 1.6, canvas.noise(0.45, 4)))
    rim = ramp(0.42, 0.02, depth + canvas.noise(0.4, 3) * 0.06) * 0.85
    canvas.wash(mix(soil, border, rim) * (1 + grit * 0.07)[..., None], ramp(-0.03, 0.02, depth))
    return depth


def _fringe(pen: Pen, shape: shapely.Polygon, depth: float = 0.4) -> None:
    """Dry grass along the edge of the rules shape."""
    for spot in pen.along(shape.buffer(-0.3).buffer(0.22).exterior, 0.06):
        inward = -depth * pen.dice.random() ** 2
        radius = pen.dice.uniform(0.07, 0.16) - inward * 0.3
        spot.at(0, inward + pen.vary(0.05)).tuft(radius, STRAW, 0.045, 8)


def _reeds(pen: Pen) -> None:
    pen.tuft(pen.dice.uniform(0.18, 0.34), REED, 0.17, 22)
    for _ in range(pen.dice.randrange(3)):
        pen.at(pen.vary(0.16), pen.vary(0.16), pen.vary(90)).block(0.12, 0.05, "#5C3A20", 0.2, 0)


def _lilies(pen: Pen) -> None:
    for _ in range(pen.dice.randint(2, 5)):
        pad, radius = pen.at(pen.vary(0.22), pen.vary(0.22), pen.vary(180)), 0.095 + pen.vary(0.03)
        outline = [(0, 0), *(polar(radius, a) for a in range(20, 350, 20))]
        pad.polygon(outline, pen.tone("#74944A", 1, 0.16), 0.03, edge=0.7)
    if pen.dice.random() < 0.5:
        for turn in range(0, 360, 60):
            pen.at(0, 0, turn).at(0.035, 0).leaf(0.035, "#F3E4E0", 0.06)
        pen.disc(0.018, "#E8C450", 0.07)


def pond(pen: Pen, shape: shapely.Polygon, islands: float = 0.16) -> None:
    """Shallow water among reeds; more `islands` make it a bog."""
    canvas = pen.canvas
    depth = _bed(pen, shape, "#393A24", "#59632F", "#85814F")
    level = np.minimum(depth - 0.35, 0.35 + depth * 0.1) + canvas.noise(1.0, 3) * islands
    level = np.minimum(level - islands * 0.6, (depth - 0.2) * 1.5)
    canvas.wash("#2B2A1C", ramp(-0.14, 0, level) * ramp(0.12, 0.22, depth) * 0.75)
    water = mix("#5E7556", "#284C50", ramp(0, 0.6, level))
    water = mix(water, "#7FAAAC", ramp(0, 2.4, canvas.noise(1.6, 2)) * 0.4)
    ripples = np.sin((canvas.y + canvas.x * 0.3) * 42 + canvas.noise(0.5, 2) * 2.5)
    glint = ramp(0.75, 1, ripples) * ramp(0.3, 1.6, canvas.noise(0.7))
    water = mix(water, "#C0D8CC", glint * 0.2 + ramp(0.025, 0, np.abs(level - 0.035)) * 0.26)
    weed = ramp(0.8, 1.3, canvas.noise(0.45, 2) * 0.7 + canvas.noise(0.04) * 0.6)
    water = mix(water, "#7A9040", weed * ramp(0.45, 0.05, level) * 0.75)
    canvas.wash(water, ramp(0, 0.02, level), np.zeros_like(level))
    _fringe(pen, shape)
    for spot in pen.scatter(shape.buffer(-0.28), 10):
        x, y = canvas.pixels([(spot.x, spot.y)])[0]
        here = level[int(y), int(x)]
        if here < 0.1:
            _reeds(spot)
        elif here > 0.25 and pen.dice.random() < 0.1:
            _lilies(spot)


def rubble(pen: Pen, shape: shapely.Polygon) -> None:
    """Broken masonry, ankle deep."""
    _bed(pen, shape, "#5C5446", "#7C725E", "#B0A688")
    _fringe(pen, shape, 0.15)
    for spot in pen.scatter(shape.buffer(-0.1), 110):
        spot.rock(pen.dice.uniform(0.02, 0.05))
    for spot in pen.scatter(shape.buffer(-0.6), 0.7):
        spot.plank(pen.dice.uniform(0.6, 1.1), 0.13, pen.tone("#66492E"), 0.1)
    for spot in pen.scatter(shape.buffer(-0.28), 13):
        spot.rock(pen.dice.uniform(0.05, 0.11))
    for spot in pen.scatter(shape.buffer(-0.4), 2.2):
        spot.block(0.42, 0.25, pen.tone((*STONE, "#9A6A4C")), 0.19)
        spot.at(0.2, 0.2).tuft(0.15, "#74853F")


def _rows(pen: Pen, shape: shapely.Polygon, pitch: float) -> list[shapely.LineString]:
    """Plough the shape, and return the ridges."""
    _bed(pen, shape, "#4A3924", "#65502F", "#94804F")
    _fringe(pen, shape, 0.1)
    *_, x, y = shape.bounds
    lines = np.linspace(0.42 - y, y - 0.42, round((2 * y - 0.84) / pitch) + 1)
    for v in lines:
        pen.at(0, v).block(2 * x - 0.5, pitch * 0.55, pen.tone("#6E5636", 1, 0.05), 0.05, 0.02)
    return [shapely.LineString([(0.3 - x, v), (x - 0.3, v)]) for v in lines]


def wheat(pen: Pen, shape: shapely.Polygon) -> None:
    """Rows of ripe wheat, combed by the wind."""
    for row in _rows(pen, shape, 0.42):
        for spot in pen.along(row, 0.007):
            wave = np.sin(spot.x * 1.7 + spot.y * 1.1) + np.sin(spot.y * 2.3 - spot.x * 0.6)
            stalk = spot.at(0, pen.vary(0.15), -35 + wave * 12 + pen.vary(26))
            z, colour = 0.12 + pen.vary(0.04), pen.tone("#C8B060", 1 + wave * 0.05, 0.16)
            stalk.line((-0.1, 0), (0.04, 0), colour * 0.78, 0.012, z - 0.02)
            stalk.line((0.03, 0), (0.12, 0), colour, 0.028, z)
    for spot in pen.scatter(shape.buffer(-0.3), 1.2):
        spot.disc(0.028, "#B8452F", 0.17)


def cabbages(pen: Pen, shape: shapely.Polygon) -> None:
    """Rows of cabbages in deep furrows."""
    for index, row in enumerate(_rows(pen, shape, 0.52)):
        green = "#74707E" if index % 4 == 2 else "#78985C"
        for spot in pen.along(row, 0.44):
            size = 0.105 + pen.vary(0.025)
            for turn in range(0, 360, 52):
                leaf = spot.at(0, 0, turn + pen.vary(15)).at(size, 0)
                leaf.leaf(size * 1.1, pen.tone(green, 0.8), 0.09 + pen.vary(0.02))
            spot.dome(size * 2, size * 2, pen.tone(green, 1.2), 0.12, 0.07)


def brambles(pen: Pen, shape: shapely.Polygon) -> None:
    """Low thorn and heather."""
    _bed(pen, shape, "#40361F", "#5C4E2E", "#857C4C")
    _fringe(pen, shape)
    spots = list(pen.scatter(shape.buffer(-0.26), 17))
    heather = ("#433438", "#927886")
    palettes = [BRAMBLE, BRAMBLE, heather]
    clumps = [(s, 0.17 + pen.vary(0.05), 0.05, pen.dice.choice(palettes), 0.6) for s in spots]
    foliage(pen, clumps, 0.04)
    for spot in pen.scatter(shape.buffer(-0.45), 6):
        cane = [polar(0.28, a) for a in range(0, 140, 20)]
        for start, end in itertools.pairwise(cane):
            spot.line(start, end, "#8F6C4A", 0.018, 0.18)
