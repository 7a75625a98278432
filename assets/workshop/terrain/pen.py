"""Strokes, stones and planks, drawn in inches in a frame that can be moved and turned."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass, replace

import shapely
from shapely import affinity

from .canvas import SCALE, Canvas
from .fields import Colour, rgb

STONE = ("#A8A294", "#999589", "#B5AC98", "#8C8A82", "#A59B86")
Point = tuple[float, float]


def polar(radius: float, degrees: float) -> Point:
    """The point at a distance and bearing from the origin."""
    return radius * math.cos(math.radians(degrees)), radius * math.sin(math.radians(degrees))


def _ink(colour: Colour, shade: float = 1.0) -> tuple[int, ...]:
    return tuple(min(255, int(channel * shade)) for channel in rgb(colour).tolist())


@dataclass(frozen=True)
class Pen:
    """Later marks cover earlier ones, so paint from the ground up. `z` is a height in inches."""

    canvas: Canvas
    dice: random.Random
    x: float = 0.0
    y: float = 0.0
    angle: float = 0.0

    def at(self, x: float, y: float, turn: float = 0.0) -> "Pen":
        """A pen whose origin is at this point, turned clockwise."""
        x, y = self.place([(x, y)])[0]
        return replace(self, x=x, y=y, angle=self.angle + turn)

    def place(self, points) -> list[Point]:
        """Points of this frame, in the canvas's frame."""
        cos, sin = polar(1, self.angle)
        return [(self.x + x * cos - y * sin, self.y + x * sin + y * cos) for x, y in points]

    def depth(self, shape: shapely.Polygon):
        """How far inside a shape of this frame each pixel of the canvas lies."""
        turned = affinity.rotate(shape, self.angle, (0, 0))
        return self.canvas.depth(affinity.translate(turned, self.x, self.y))

    def sunward(self, degrees: float) -> float:
        """From 1 for a slope that falls towards the light to -1 for one that falls away."""
        return math.cos(math.radians(self.angle + degrees - 225))

    def vary(self, spread: float) -> float:
        """A random amount either side of nothing."""
        return self.dice.uniform(-spread, spread)

    def tone(self, colours: str | tuple[str, ...], shade: float = 1.0, spread: float = 0.1):
        """One of the colours, a little lighter or darker."""
        colour = colours if isinstance(colours, str) else self.dice.choice(colours)
        return rgb(colour) * (shade + self.vary(spread))

    def scatter(self, shape: shapely.Polygon, density: float) -> Iterator["Pen"]:
        """Pens at random places and angles in a shape, `density` to the square inch."""
        left, top, right, bottom = shape.bounds
        for _ in range(round((right - left) * (bottom - top) * density)):
            x, y = self.dice.uniform(left, right), self.dice.uniform(top, bottom)
            if shapely.contains_xy(shape, x, y):
                yield self.at(x, y, self.vary(180))

    def along(self, line: shapely.LineString, step: float) -> Iterator["Pen"]:
        """Pens at even steps along a line, each pointing the way it runs."""
        count = max(1, round(line.length / step))
        for index in range(count):
            a, b = (line.interpolate((index + t) / count, normalized=True) for t in (0.3, 0.7))
            heading = math.degrees(math.atan2(b.y - a.y, b.x - a.x))
            yield self.at((a.x + b.x) / 2, (a.y + b.y) / 2, heading)

    def polygon(self, points, colour: Colour, z: float, edge: float = 0.0) -> None:
        """A flat shape; `edge` is the shade of its outline, if it has one."""
        pixels = self.canvas.pixels(self.place(points))
        self.canvas.draw_paint.polygon(pixels, _ink(colour), _ink(colour, edge) if edge else None)
        self.canvas.draw_height.polygon(pixels, z, z * 0.97 if edge else None)

    def line(self, start: Point, end: Point, colour: Colour, width: float, z: float) -> None:
        """A straight stroke."""
        pixels = self.canvas.pixels(self.place([start, end]))
        thickness = max(1, round(width * SCALE))
        self.canvas.draw_paint.line(pixels, _ink(colour), thickness)
        self.canvas.draw_height.line(pixels, z, thickness)

    def disc(self, radius: float, colour: Colour, z: float) -> None:
        """A flat circle."""
        self.polygon([polar(radius, a) for a in range(0, 360, 12)], colour, z)

    def dome(self, length: float, width: float, colour: Colour, z: float, rise: float) -> None:
        """A rounded lump."""
        for step in range(9):
            ring = [polar(math.cos(step * 0.17) / 2, a) for a in range(0, 360, 15)]
            points = [(x * length, y * width) for x, y in ring]
            self.polygon(points, colour, z + rise * math.sin(step * 0.17))

    def block(self, length: float, width: float, colour: Colour, z: float, rough=0.016) -> None:
        """A slab with chipped corners."""
        x, y = length / 2, width / 2
        chip = min(x, y) * min(0.45, rough * 18)
        half = [(chip - x, -y), (x - chip, -y), (x, chip - y), (x, y - chip)]
        corners = half + [(-u, -v) for u, v in half]
        shaken = [(u + self.vary(rough), v + self.vary(rough)) for u, v in corners]
        self.polygon(shaken, colour, z, edge=0.55)

    def plank(self, length: float, width: float, colour: Colour, z: float) -> None:
        """A board with its grain."""
        self.block(length, width, colour, z, 0.005)
        for _ in range(round(width * 30 + length * 2)):
            y, start = self.vary(width * 0.36), self.dice.uniform(-0.47, 0.15)
            end = min(0.47, start + self.dice.uniform(0.2, 0.6))
            grain = rgb(colour) * self.dice.choice([0.76, 1.17])
            self.line((start * length, y), (end * length, y + self.vary(0.008)), grain, 0.01, z)

    def rock(self, radius: float, z: float = 0.0, shade: float = 0.92) -> None:
        """A loose stone."""
        length = radius * self.dice.uniform(1.8, 2.8)
        colour = self.tone(STONE, shade, 0.14)
        self.block(length, radius * 1.6, colour, z + radius * 1.3 + 0.02, radius * 0.28)

    def tuft(self, radius: float, colours, z: float = 0.1, blades: int = 18) -> None:
        """Blades that spring from one root."""
        colour = self.tone(colours)
        for _ in range(blades):
            blade, reach = self.at(0, 0, self.vary(180)), radius * self.dice.uniform(0.5, 1)
            points = [(0, 0), (reach * 0.4, 0.014), (reach, self.vary(0.04)), (reach * 0.4, -0.014)]
            blade.polygon(points, colour * (1 + self.vary(0.26)), z * self.dice.uniform(0.5, 1))

    def leaf(self, size: float, colour: Colour, z: float) -> None:
        """A pointed leaf."""
        outline = [(-1, 0), (-0.3, 0.6), (0.45, 0.5), (1.15, 0), (0.45, -0.5), (-0.3, -0.6)]
        self.polygon([(x * size, y * size) for x, y in outline], colour, z)
