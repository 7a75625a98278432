"""Grass, masonry, timber and marsh, for tables that have no art. Lengths are in inches."""

from collections.abc import Iterator
from itertools import pairwise, product
from math import ceil, sqrt

import pygame
import shapely
from pygame import Vector2
from pygame.typing import ColorLike
from shapely import Polygon

from game.ui.art.maps.brush import MOST_SPOTS, Brush, noise, ramp, shade

MEADOW = ("#41562F", "#4C6236", "#59693A", "#67763E", "#76803F", "#7A7345")
BLADES = ((150, 166, 88, 110), (122, 144, 72, 130), (36, 54, 30, 110), (50, 70, 36, 120))
FLOWERS = ("#E3DDC0", "#D8C46A", "#B9B0CC")
SWARD_INCHES = 7
"""The side of the square of grass blades that repeats over the table."""

STONES = ("#A8A294", "#A39E95", "#B0A794", "#97968C")
PAVING = ("#6F7074", "#77756F", "#68696B", "#7A746A")
MORTAR = "#34332F"
WOOD = ("#8F6E44", "#86643D", "#98784C", "#7D6240")
OLD_WOOD = "#5E452B"
GAP = "#2B2016"
BOG = ("#1B383D", "#25474A", "#2A4F50", "#3A605A", "#2A2E20", "#444429", "#4E5830", "#5A6635")
REEDS = ("#8C9450", "#6F8244", "#A59F5C")


def grass(size: tuple[int, int], pixels_per_inch: float) -> pygame.Surface:
    """A meadow: drifts of colour under a repeating square of blades, then tufts and flowers."""
    brush = Brush(pygame.Rect((0, 0), size), pixels_per_inch, pixels_per_inch)
    coarse = ceil(brush.inches.x * 8), ceil(brush.inches.y * 8)
    drifts = noise(brush.generator(), coarse, (44, 17, 7, 3, 1))
    brush.surface = pygame.transform.smoothscale(ramp(0.1 + 0.7 * drifts, MEADOW), size)
    sward = _sward(pixels_per_inch)
    step = sward.width
    brush.surface.fblits(
        (sward, corner) for corner in product(range(0, size[0], step), range(0, size[1], step))
    )
    table = shapely.box(0, 0, brush.inches.x, brush.inches.y)
    for spot in brush.spots(table, 0.12):
        _tuft(brush, spot, 0.17, ("#7F914B", "#8A9650", "#6A7F42"), "#3C4F2C")
    for spot in brush.spots(table, 0.04):
        colour = brush.chance.choice(FLOWERS)
        for _ in range(brush.chance.randint(2, 6)):
            brush.disc(colour, spot + _any_way(brush, 0.45), 0.028)
    return brush.surface


def _sward(pixels_per_inch: float) -> pygame.Surface:
    side = ceil(SWARD_INCHES * pixels_per_inch)
    brush = Brush(pygame.Rect(0, 0, side, side), pixels_per_inch, 2 * pixels_per_inch)
    brush.surface.fill((84, 104, 56, 0))
    strokes = brush.generator().uniform(
        (0, 0, -0.05, -0.15), (SWARD_INCHES, SWARD_INCHES, 0.08, -0.05), (4500, 4)
    )
    for index, (x, y, lean, rise) in enumerate(strokes.tolist()):
        for wrap in (0, SWARD_INCHES) if y + rise < 0 else (0,):
            blade = [(x, y + wrap), (x + lean, y + rise + wrap)]
            brush.line(BLADES[index % len(BLADES)], blade, 0.02)
    return pygame.transform.smoothscale(brush.surface, (side, side))


def masonry(brush: Brush, area: Polygon) -> None:
    """Dark paving inside a parapet of pale blocks."""
    brush.surface.fill(MORTAR)
    for corners in _courses(brush, area, 0.62, 0.4):
        _block(brush, corners, brush.vary(brush.chance.choice(PAVING), 0.12))
    depth = min(0.42, 2.4 * area.area / area.length)
    rim = [each for ring in _rings(area) for each in _along(brush, ring, 0.6, depth)]
    for corners in rim:
        brush.polygon("#3A3C41", corners, shift=0.1)
    for corners in rim:
        _block(brush, corners, brush.vary(brush.chance.choice(STONES), 0.1))
    brush.weather(0.3)
    brush.edge(MORTAR, area, 0.02)


def timber(brush: Brush, area: Polygon) -> None:
    """Planks along the length of a piece, with battens nailed across them."""
    brush.surface.fill(GAP)
    for a, b, c, d in _courses(brush, area, 2.4, 0.2):
        colour = brush.vary(brush.chance.choice(WOOD), 0.12)
        _block(brush, [a, b, c, d], colour)
        for _ in range(4):
            side, start = brush.chance.uniform(0.2, 0.8), brush.chance.uniform(0.02, 0.55)
            left, right = a.lerp(d, side), b.lerp(c, side)
            grain = [left.lerp(right, start), left.lerp(right, start + 0.42)]
            brush.line(shade(colour, 0.78), grain, 0.012)
    corner, along, across = _axes(area)
    count = max(round(along.length() / max(1.3, 4 * brush.finest)), 1)
    half = along.normalize() * 0.09
    for index in range(count + 1):
        middle = (corner + 2 * half).lerp(corner + along - 2 * half, index / count)
        batten = [middle - half, middle + half, middle + half + across, middle - half + across]
        brush.polygon(GAP, batten, shift=0.035)
        _block(brush, batten, brush.vary(OLD_WOOD, 0.12))
        for fraction in (0.25, 0.75):
            brush.disc("#B5B0A2", middle + across * fraction, 0.022)
    brush.weather(0.2)
    brush.edge(GAP, area, 0.025)


def marsh(brush: Brush, area: Polygon) -> None:
    """Pools and reeds, inside a bank of mud that shows exactly where the slow going starts."""
    width, height = brush.surface.size
    size = min(ceil(brush.inches.x * 32), width), min(ceil(brush.inches.y * 32), height)
    wetness = noise(brush.generator(), size, (40, 17, 7, 2))
    pools = ramp(0.08 + 0.8 * wetness, BOG)
    brush.surface.blit(pygame.transform.smoothscale(pools, brush.surface.size))
    bank = [each for ring in _rings(area) for each in _along(brush, ring, 0.14, 0.2)]
    for colour, depth in (("#33321F", 0.32), ("#4D452C", 0.21), ("#665739", 0.11)):
        for a, b, _, _ in bank:
            brush.disc(brush.vary(colour, 0.1), (a + b) / 2, depth * brush.chance.uniform(0.7, 1.3))
    for a, _, _, d in bank[::3]:
        pebble, radius = a.lerp(d, brush.chance.uniform(0.3, 1)), brush.chance.uniform(0.025, 0.06)
        brush.disc(GAP, pebble + Vector2(0.015), radius)
        brush.disc(brush.vary("#8A8470", 0.2), pebble, radius)
    for spot in brush.spots(area, 1.2):
        brush.disc("#1E3330", spot + Vector2(0.02), 0.065)
        brush.disc(brush.vary("#62824A", 0.2), spot, 0.06)
    for spot in brush.spots(area, 1.3):
        _tuft(brush, spot, 0.34, REEDS, "#1A261F")


def _any_way(brush: Brush, reach: float) -> Vector2:
    return Vector2(reach * brush.chance.uniform(0.5, 1), 0).rotate(brush.chance.uniform(0, 360))


def _tuft(brush: Brush, root: Vector2, reach: float, colours: tuple[str, ...], shadow: str) -> None:
    leaves = [_any_way(brush, reach) for _ in range(8)]
    for leaf in leaves:
        brush.line(shadow, [root, root + leaf + Vector2(reach / 5)], 0.025)
    for leaf in leaves:
        brush.line(brush.chance.choice(colours), [root, root + leaf], 0.022)


def _block(brush: Brush, corners: list[Vector2], colour: ColorLike) -> None:
    """A stone or plank in its joint, lit along its top left edges."""
    brush.polygon(shade(colour, 0.36), corners)
    face = [
        corner.move_towards(before, 0.026) + corner.move_towards(after, 0.026) - corner
        for before, corner, after in ((corners * 2)[i : i + 3] for i in range(4))
    ]
    brush.polygon(shade(colour, 1.25), face, shift=-0.012)
    brush.polygon(colour, face, shift=0.006)


def _axes(area: Polygon) -> tuple[Vector2, Vector2, Vector2]:
    """A corner of the tightest rectangle round an area, then its long side and its short one."""
    a, b, c = (Vector2(p) for p in shapely.get_coordinates(area.oriented_envelope).tolist()[:3])
    short, long = sorted((a - b, c - b), key=Vector2.length)
    return b, long, short


def _courses(brush: Brush, area: Polygon, length: float, width: float) -> Iterator[list[Vector2]]:
    """Staggered rows of rectangles that cover an area. They grow if there would be too many."""
    corner, along, across = _axes(area)
    crowding = along.length() * across.length() / (length * width * MOST_SPOTS)
    growth = max(sqrt(crowding), 2 * brush.finest / width, 1)
    rows = max(round(across.length() / (width * growth)), 1)
    stride, row = length * growth / along.length(), across / rows
    reach = area.buffer(length * growth, quad_segs=2)
    shapely.prepare(reach)
    for index in range(rows):
        start = -stride * brush.chance.random()
        while start < 1:
            end = start + stride * brush.chance.uniform(0.7, 1.3)
            a, b = (corner + row * index + along * each for each in (start, end))
            if shapely.contains_xy(reach, *(a + b) / 2):
                yield [a, b, b + row, a + row]
            start = end


def _rings(area: Polygon) -> list[list[Vector2]]:
    """An area's boundaries, each with the area on the same side."""
    rings = shapely.get_rings(shapely.orient_polygons(area.simplify(0.01)))
    return [[Vector2(p) for p in shapely.get_coordinates(ring).tolist()] for ring in rings]


def _along(
    brush: Brush, ring: list[Vector2], length: float, depth: float
) -> Iterator[list[Vector2]]:
    """Rectangles laid end to end just inside a boundary."""
    for start, end in pairwise(ring):
        count = max(round(start.distance_to(end) / max(length, brush.finest)), 1)
        inward = (end - start).normalize().rotate(90) * depth
        joints = [(step + brush.chance.uniform(-0.2, 0.2)) / count for step in range(1, count)]
        for a, b in pairwise(start.lerp(end, joint) for joint in (0, *joints, 1)):
            yield [a, b, b + inward, a + inward]
