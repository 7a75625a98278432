"""Passing sights: floating words, ripples, missiles, slashes and proclamations."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from math import dist

import pygame

from game.rules.game import heading
from game.table import Point
from game.ui.board import paths
from game.ui.board.miniatures import faded
from game.ui.board.pen import Pen
from game.ui.kit import Box, Style, cached_pictures, fonts, palette
from game.ui.kit.palette import INK, TEXT, WHITE, Colour


def eased(share: float) -> float:
    """From 0 to 1, slowing to a stop."""
    return 1 - (1 - share) ** 3


@dataclass(frozen=True)
class VisualEffect(ABC):
    """Starts `delay` seconds into its event, and may outlast it."""

    seconds: float = field(default=0.5, kw_only=True)
    delay: float = field(default=0, kw_only=True)

    @abstractmethod
    def draw(self, pen: Pen, share: float) -> None:
        """Draw it a share of the way through."""


@dataclass(frozen=True)
class FloatingText(VisualEffect):
    """Words that rise from a point and fade."""

    at: Point
    text: str
    colour: Colour = TEXT
    size: float = 18
    seconds: float = field(default=1.2, kw_only=True)

    def draw(self, pen: Pen, share: float) -> None:
        picture = _lettered(self.text, Style(self.size, self.colour, bold=True), pen.canvas.scale)
        x, y = pen.spot(self.at)
        spot = x, y - 0.6 * pen.zoom - 8 - 22 * eased(share) - 22 * share
        pen.canvas.blit(faded(picture, round(min(1, 4 * (1 - share)), 1)), spot)


@dataclass(frozen=True)
class Ripple(VisualEffect):
    """A ring that spreads from one radius to another, thinning."""

    at: Point
    start: float
    end: float
    colour: Colour

    def draw(self, pen: Pen, share: float) -> None:
        radius = (self.start + (self.end - self.start) * eased(share)) * pen.zoom
        pen.ring(pen.spot(self.at), radius, self.colour, 0.6 + 5 * (1 - share) * pen.weight)


@dataclass(frozen=True)
class Sparks(VisualEffect):
    """Streaks that fly from a point."""

    at: Point
    colour: Colour
    seconds: float = field(default=0.3, kw_only=True)

    def draw(self, pen: Pen, share: float) -> None:
        centre, streaks = pen.spot(self.at), []
        for n in range(9):
            bearing, reach = n * 137.5, pen.zoom * (0.7 + n % 3 * 0.25)
            tail, tip = reach * (0.15 + 0.85 * share), reach * (0.3 + 0.7 * eased(share))
            streaks.append((paths.ahead(centre, bearing, tail), paths.ahead(centre, bearing, tip)))
        pen.segments(streaks, self.colour, 2.4 * pen.weight)


@dataclass(frozen=True)
class Missile(VisualEffect):
    """An arrow in flight or, given a colour, a bolt of light."""

    start: Point
    end: Point
    glow: Colour | None = None

    def draw(self, pen: Pen, share: float) -> None:
        line = pen.spot(self.start), pen.spot(self.end)
        gone = dist(*line) * share
        shaft = paths.stretch(line, max(0, gone - 1.3 * pen.zoom), gone)
        if self.glow is None:
            pen.stroke(shaft, TEXT, 2.2 * pen.weight)
            pen.head(shaft[-1], heading(*line), 12 * pen.weight, WHITE)
        else:
            pen.stroke(shaft, self.glow, 5 * pen.weight)
            pen.canvas.circle(shaft[-1], 8, WHITE, palette.fade(self.glow, 0.7), 7)


@dataclass(frozen=True)
class Slash(VisualEffect):
    """The arc of a blade, swung from a point along a bearing."""

    at: Point
    bearing: float
    reach: float

    def draw(self, pen: Pen, share: float) -> None:
        centre, radius = pen.spot(self.at), self.reach * pen.zoom
        start, sweep = self.bearing - 60 + 70 * share**2, 25 + 45 * eased(share) - 20 * share
        edge = paths.arc(centre, radius, start, sweep)
        back = paths.ahead(centre, start + 0.7 * sweep, radius * 0.74)
        pen.shape([*edge, back], WHITE, TEXT)


@dataclass(frozen=True)
class Announcement(VisualEffect):
    """A proclamation across the table."""

    title: str
    text: str = ""
    colour: Colour = palette.GOLD

    def draw(self, pen: Pen, share: float) -> None:
        canvas, view = pen.canvas, pen.camera.box
        opening = eased(min(1, share * 6, (1 - share) * 6))
        band = Box.around((view.cx, view.y + 0.36 * view.h), view.w, 112 * opening)
        canvas.fill(band, palette.fade(INK, 0.84))
        for edge in (band.cut_top(2)[0], band.cut_bottom(2)[0]):
            canvas.fill(edge, self.colour)
        with canvas.clipped(band):
            title = Style(42, self.colour, bold=True, spacing=4)
            canvas.text(self.title.upper(), band.moved(0, -14 * bool(self.text)), title, "centre")
            canvas.text(self.text, band.moved(0, 30), Style(17), "centre")


@cached_pictures(megabytes=2)
def _lettered(text: str, style: Style, scale: float) -> pygame.Surface:
    """Text with a dark outline."""
    face, dark = (fonts.line_picture(text, each, scale) for each in (style, style.tinted(INK)))
    rim = max(2, round(style.size * scale / 9))
    picture = pygame.Surface((face.width + 2 * rim, face.height + 2 * rim), pygame.SRCALPHA)
    for bearing in range(0, 360, 30):
        x, y = paths.ahead((rim, rim), bearing, rim)
        picture.blit(dark, (round(x), round(y)))
    picture.blit(face, (rim, rim))
    return picture
