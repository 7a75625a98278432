"""Draws in inches on one patch of the table."""

import random
from collections.abc import Sequence
from math import ceil

import numpy as np
import pygame
import shapely
from numpy.typing import NDArray
from pygame import Vector2
from pygame.typing import ColorLike, Point
from shapely import Polygon

CLEAR = (255, 255, 255, 0)
MOST_SPOTS = 3_000
PIXELS_PER_SPOT = 200


class Brush:
    """A surface that stands for `frame`, drawn at `detail` pixels per inch.

    Its chance is seeded by the frame, so adding one piece does not reshuffle the others.
    """

    def __init__(self, frame: pygame.Rect, pixels_per_inch: float, detail: float) -> None:
        self.inches = Vector2(frame.size) / pixels_per_inch
        size = ceil(self.inches.x * detail), ceil(self.inches.y * detail)
        self.surface = pygame.Surface(size, pygame.SRCALPHA)
        self.chance = random.Random(str(frame))
        self.finest = 2 / detail
        """The size of the smallest thing worth drawing."""
        self._frame, self._detail = frame, detail
        self._left, self._top = frame.x / pixels_per_inch, frame.y / pixels_per_inch
        self._across, self._down = size[0] / self.inches.x, size[1] / self.inches.y

    def polygon(self, colour: ColorLike, points: Sequence[Point], shift: float = 0) -> None:
        """Fills an outline, moved `shift` away from the light."""
        pygame.draw.polygon(self.surface, colour, self._pixels(points, shift))

    def area(self, colour: ColorLike, area: Polygon, shift: float = 0) -> None:
        """Fills a polygon, and clears its holes."""
        self.polygon(colour, list(area.exterior.coords), shift)
        for hole in area.interiors:
            self.polygon((*pygame.Color(colour)[:3], 0), list(hole.coords), shift)

    def line(self, colour: ColorLike, points: Sequence[Point], width: float) -> None:
        """Strokes a path."""
        pixels = max(round(width * self._detail), 1)
        pygame.draw.lines(self.surface, colour, False, self._pixels(points), pixels)

    def edge(self, colour: ColorLike, area: Polygon, depth: float) -> None:
        """Strokes an area's boundary, to `depth` inside it."""
        for ring in (area.exterior, *area.interiors):
            self.line(colour, list(ring.coords), 2 * depth)

    def disc(self, colour: ColorLike, centre: Point, radius: float) -> None:
        """Fills a circle."""
        pygame.draw.circle(self.surface, colour, self._pixels([centre])[0], radius * self._detail)

    def vary(self, colour: ColorLike, amount: float) -> pygame.Color:
        """A colour made a little lighter or darker, by chance."""
        return shade(colour, 1 + self.chance.uniform(-amount, amount))

    def spots(self, area: Polygon, per_square_inch: float) -> list[Vector2]:
        """Places scattered over an area."""
        left, top, right, bottom = area.bounds
        room = self.surface.width * self.surface.height // PIXELS_PER_SPOT
        count = min(round(area.envelope.area * per_square_inch), room, MOST_SPOTS)
        points = self.generator().uniform((left, top), (right, bottom), (count, 2))
        return [Vector2(x, y) for x, y in points[shapely.contains_xy(area, points)].tolist()]

    def generator(self) -> np.random.Generator:
        """Chance for whole arrays."""
        return np.random.default_rng(self.chance.getrandbits(32))

    def weather(self, strength: float) -> None:
        """Stains what is painted so far, so that nothing is one flat colour."""
        size = ceil(self.inches.x * 20), ceil(self.inches.y * 20)
        size = min(size[0], self.surface.width), min(size[1], self.surface.height)
        stains = noise(self.generator(), size, (24, 7, 2))
        light = ramp(stains, [shade("#D8E0C8", 1 - strength), "#F0F0E8", "white"])
        light = pygame.transform.smoothscale(light, self.surface.size)
        self.surface.blit(light, special_flags=pygame.BLEND_RGB_MULT)

    def cut_out(self, area: Polygon) -> pygame.Surface:
        """The painting inside `area`, at the size of the frame."""
        painting, self.surface = self.surface, pygame.Surface(self.surface.size, pygame.SRCALPHA)
        self.surface.fill(CLEAR)
        self.area("white", area)
        painting.blit(self.surface, special_flags=pygame.BLEND_RGBA_MULT)
        return pygame.transform.smoothscale(painting, self._frame.size)

    def _pixels(self, points: Sequence[Point], shift: float = 0) -> list[Point]:
        left, top = self._left - shift, self._top - shift
        return [((p[0] - left) * self._across, (p[1] - top) * self._down) for p in points]


def shade(colour: ColorLike, light: float) -> pygame.Color:
    """A colour in more or less light."""
    red, green, blue, _ = pygame.Color(colour)
    return pygame.Color([min(int(channel * light), 255) for channel in (red, green, blue)])


def noise(
    generator: np.random.Generator, size: tuple[int, int], grains: Sequence[float]
) -> NDArray[np.float32]:
    """Smooth noise, mostly from 0 to 1, with a layer for each grain size in pixels."""
    total = np.zeros(size, np.float32)
    weights = [0.7**layer for layer in range(len(grains))]
    for grain, weight in zip(grains, weights, strict=True):
        shape = ceil(size[0] / grain) + 2, ceil(size[1] / grain) + 2
        coarse = pygame.Surface(shape, depth=32)
        pygame.surfarray.pixels_red(coarse)[:] = generator.integers(0, 256, shape, np.uint8)
        layer = pygame.surfarray.pixels_red(pygame.transform.smoothscale(coarse, size))
        total += (layer.astype(np.float32) / 255 - 0.5) * weight
    return total + np.float32(0.5)


def ramp(values: NDArray[np.float32], colours: Sequence[ColorLike]) -> pygame.Surface:
    """A picture of values from 0 to 1, in colours spread evenly over that range."""
    stops = np.array([pygame.Color(colour)[:3] for colour in colours])
    steps = np.linspace(0, len(colours) - 1, 256)
    table = np.stack([np.interp(steps, range(len(colours)), each) for each in stops.T], axis=1)
    picture = pygame.Surface(values.shape, depth=32)
    levels = (values.clip(0, 1) * 255).astype(np.uint8)
    pygame.surfarray.blit_array(picture, table.astype(np.uint8)[levels])
    return picture
