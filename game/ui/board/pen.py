"""Smooth lines, rings and arrows that may change with every frame."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, dist, tau
from typing import Literal

import numpy as np
import pygame
from numpy.typing import NDArray

from game.rules.game import heading
from game.table import Point
from game.ui.board import paths
from game.ui.board.camera import Camera
from game.ui.kit import Canvas, Spot, cached_pictures
from game.ui.kit.palette import INK, Colour

LineStyle = Literal["solid", "dashed", "dotted"]
CASING = 1.2
"""The dark edge, in points, that lets a line read on any ground."""
THIN, FILLED = 2.5, 3.4
"""Pixels: under one a line's ends are too small to see, and over the other it has an inside."""
SMALL_RING = 110
"""The radius in pixels up to which a broken ring is kept as a picture."""
CAP = ((0, -1), (0.87, -0.5), (0.87, 0.5), (0, 1))


def smooth_line(
    surface: pygame.Surface, colour: pygame.Color, start: Spot, end: Spot, pixels: float
) -> None:
    """A line with round ends. pygame's own are thinner on the slant, and cut off askew."""
    (x0, y0), (x1, y1) = start, end
    long = dist(start, end)
    dx, dy = ((x1 - x0) / long, (y1 - y0) / long) if long else (1.0, 0.0)
    if pixels < THIN:
        thickness = max(1, round(pixels / max(abs(dx), abs(dy))))
        pygame.draw.aaline(surface, colour, start, end, thickness)
        return
    cap = [(a * dx - b * dy, a * dy + b * dx) for a, b in CAP]

    def outline(radius: float) -> list[Spot]:
        front = [(x1 + radius * x, y1 + radius * y) for x, y in cap]
        return front + [(x0 - radius * x, y0 - radius * y) for x, y in cap]

    # A filled polygon has ragged edges, so it is kept inside two smooth outlines.
    inner = outline(max(0, pixels / 2 - 1.2))
    if pixels > FILLED:
        pygame.draw.polygon(surface, colour, [(round(x), round(y)) for x, y in inner])
    pygame.draw.aalines(surface, colour, True, inner)
    pygame.draw.aalines(surface, colour, True, outline(pixels / 2 - 0.6))


def smooth_loop(
    surface: pygame.Surface, colour: pygame.Color, corners: NDArray[np.float64], pixels: float
) -> None:
    """A closed line of many short sides, drawn whole as hairlines laid side by side."""
    sides = np.roll(corners, -1, 0) - corners
    sides /= np.hypot(*sides.T).clip(1e-9)[:, None]
    across = (sides + np.roll(sides, 1, 0))[:, ::-1] * (1, -1)
    across /= np.hypot(*across.T).clip(1e-9)[:, None]
    reach = max(0, pixels / 2 - 0.6)
    for offset in np.linspace(-reach, reach, ceil(3 * reach) + 1):
        pygame.draw.aalines(surface, colour, True, (corners + offset * across).tolist())


def _cased(
    canvas: Canvas, pieces: Sequence[tuple[Spot, Spot]], colour: Colour, width: float
) -> None:
    scale = canvas.scale
    ends = [((a[0] * scale, a[1] * scale), (b[0] * scale, b[1] * scale)) for a, b in pieces]
    for paint, thickness in ((INK, width + 2 * CASING), (colour, width)):
        ink = pygame.Color(paint)
        for start, end in ends:
            smooth_line(canvas.surface, ink, start, end, thickness * scale)


def _ring_pieces(centre: Spot, radius: float, line: LineStyle) -> list[tuple[Spot, Spot]]:
    count = max(8, round(tau * radius / (15 + radius / 20)))
    sweep = 360 / count * (0.6 if line == "dashed" else 0.2)
    return [
        (paths.ahead(centre, start, radius), paths.ahead(centre, start + sweep, radius))
        for start in (360 * n / count for n in range(count))
    ]


@cached_pictures(megabytes=2)
def _broken_ring(
    radius: float, colour: Colour, width: float, line: LineStyle, scale: float
) -> pygame.Surface:
    half = ceil((radius + width + 2 * CASING) * scale)
    picture = pygame.Surface((2 * half, 2 * half), pygame.SRCALPHA)
    pieces = _ring_pieces((half / scale, half / scale), radius, line)
    _cased(Canvas(picture, scale), pieces, colour, width)
    return picture


class Pen:
    """Draws in points, in opaque colours, on a canvas that shows the table through a camera."""

    def __init__(self, canvas: Canvas, camera: Camera) -> None:
        self.canvas, self.camera = canvas, camera
        self.zoom = camera.zoom
        self.spot = camera.to_screen
        self.weight = max(0.65, min(1.15, camera.zoom / 40))
        """How heavy lines are, so that they do not swamp a distant table."""
        self._near = pygame.FRect(canvas.clip.inset(-20))

    def spots(self, points: Sequence[Point]) -> list[Spot]:
        """Where points of the table show."""
        return [self.spot(point) for point in points]

    def stroke(
        self, spots: Sequence[Spot], colour: Colour, width: float, line: LineStyle = "solid"
    ) -> None:
        """A line through the spots, with a dark edge."""
        if line == "solid":
            pieces = list(pairwise(spots))
        else:
            on, off = (5 + 1.8 * width, 5 + 1.8 * width) if line == "dashed" else (0, 2.3 * width)
            pieces = list(paths.dashes(spots, on, off))
        self.segments(pieces, colour, width)

    def segments(self, pieces: Sequence[tuple[Spot, Spot]], colour: Colour, width: float) -> None:
        """Straight lines with round ends and a dark edge."""
        near = self._near
        shown = [(a, b) for a, b in pieces if near.collidepoint(a) or near.clipline(a, b)]
        _cased(self.canvas, shown, colour, width)

    def ring(
        self, centre: Spot, radius: float, colour: Colour, width: float, line: LineStyle = "solid"
    ) -> None:
        """A circle with a dark edge."""
        scale = self.canvas.scale
        if line == "solid":
            middle = centre[0] * scale, centre[1] * scale
            for paint, thickness in ((INK, width + 2 * CASING), (colour, width)):
                outer, pixels = (radius + thickness / 2) * scale, max(1, round(thickness * scale))
                pygame.draw.aacircle(self.canvas.surface, paint, middle, outer, pixels)
        elif radius * scale < SMALL_RING:
            picture = _broken_ring(round(radius, 1), colour, round(width, 1), line, scale)
            self.canvas.blit(picture, centre)
        else:
            self.segments(_ring_pieces(centre, radius, line), colour, width)

    def shape(self, corners: Sequence[Spot], colour: Colour, edge: Colour = INK) -> None:
        """A small filled polygon."""
        surface, scale = self.canvas.surface, self.canvas.scale
        pixels = [(x * scale, y * scale) for x, y in corners]
        pygame.draw.polygon(surface, colour, pixels)
        for start, end in pairwise([*pixels, pixels[0]]):
            smooth_line(surface, pygame.Color(edge), start, end, 1.4 * scale)

    def head(self, tip: Spot, bearing: float, size: float, colour: Colour) -> None:
        """A barbed arrowhead."""
        barbs = [paths.ahead(tip, bearing + turn, size) for turn in (152, 208)]
        self.shape([tip, barbs[0], paths.ahead(tip, bearing, -0.66 * size), barbs[1]], colour)

    def arrow(self, spots: Sequence[Spot], colour: Colour, width: float, line: LineStyle) -> None:
        """A line that ends in an arrowhead."""
        whole = paths.length(spots)
        size = min(whole, 8 + 3.4 * width)
        if size > 4:
            self.stroke(paths.stretch(spots, 0, whole - 0.6 * size), colour, width, line)
            neck = paths.along(spots, whole - size)
            if dist(neck, spots[-1]):
                self.head(spots[-1], heading(neck, spots[-1]), size, colour)
