"""Smooth lines, rings and arrows that change with every frame, so are never cached."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist, tau
from typing import Literal

import pygame

from game.rules.game import heading
from game.table import Point
from game.ui.board import paths
from game.ui.board.camera import Camera
from game.ui.kit import Canvas, Spot
from game.ui.kit.palette import INK, Colour

Line = Literal["solid", "dashed", "dotted"]
CASING = 1.2
"""The dark edge, in points, that lets a line read on any ground."""
THIN, FILLED = 2.5, 3.4
"""Pixels: under one a line's ends are too small to see, and over the other it has an inside."""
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
        self, spots: Sequence[Spot], colour: Colour, width: float, line: Line = "solid"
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
        surface, scale, near = self.canvas.surface, self.canvas.scale, self._near
        shown = [
            ((a[0] * scale, a[1] * scale), (b[0] * scale, b[1] * scale))
            for a, b in pieces
            if near.collidepoint(a) or near.clipline(a, b)
        ]
        for paint, thickness in ((INK, width + 2 * CASING), (colour, width)):
            ink = pygame.Color(paint)
            for start, end in shown:
                smooth_line(surface, ink, start, end, thickness * scale)

    def ring(
        self, centre: Spot, radius: float, colour: Colour, width: float, line: Line = "solid"
    ) -> None:
        """A circle with a dark edge."""
        if line != "solid":
            count = max(8, round(tau * radius / (15 + radius / 20)))
            sweep = 360 / count * (0.6 if line == "dashed" else 0.2)
            starts = (360 * n / count for n in range(count))
            pieces = [
                (paths.ahead(centre, a, radius), paths.ahead(centre, a + sweep, radius))
                for a in starts
            ]
            self.segments(pieces, colour, width)
            return
        scale = self.canvas.scale
        middle = centre[0] * scale, centre[1] * scale
        for paint, thickness in ((INK, width + 2 * CASING), (colour, width)):
            outer, pixels = (radius + thickness / 2) * scale, max(1, round(thickness * scale))
            pygame.draw.aacircle(self.canvas.surface, paint, middle, outer, pixels)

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

    def arrow(self, spots: Sequence[Spot], colour: Colour, width: float, line: Line) -> None:
        """A line that ends in an arrowhead."""
        whole = paths.length(spots)
        size = min(whole, 8 + 3.4 * width)
        if size > 4:
            self.stroke(paths.stretch(spots, 0, whole - 0.6 * size), colour, width, line)
            neck = paths.along(spots, whole - size)
            if dist(neck, spots[-1]):
                self.head(spots[-1], heading(neck, spots[-1]), size, colour)
