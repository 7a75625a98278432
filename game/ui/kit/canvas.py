"""A surface measured in points, with text, smooth shapes and icons."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import Literal, NamedTuple

import pygame

from game.ui.kit import fonts, vector
from game.ui.kit.box import Box, Spot
from game.ui.kit.cache import cached_pictures, screen_pictures
from game.ui.kit.fonts import BODY, Style
from game.ui.kit.palette import TEXT, Colour
from game.ui.kit.vector import Fill

REFERENCE = (1600, 900)
STRIP_HEIGHT = 8
Align = Literal["left", "centre", "right"]
SHARE_BEFORE: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}


class Written(NamedTuple):
    """Text that can be seen on the canvas."""

    text: str
    box: Box
    cut_short: bool = False


def scale_for(size: tuple[int, int], interface_scale: float, smallest: Spot) -> float:
    """Pixels to the point: as the player likes it, but leaving at least `smallest` points."""
    wanted = min(size[0] / REFERENCE[0], size[1] / REFERENCE[1]) * interface_scale
    return min(wanted, size[0] / smallest[0], size[1] / smallest[1])


class Canvas:
    """Draws on a surface. Every length is in points; `scale` is pixels to the point."""

    def __init__(self, surface: pygame.Surface, scale: float = 1) -> None:
        self.draw_on(surface, scale)

    def draw_on(self, surface: pygame.Surface, scale: float) -> None:
        """Start afresh on a surface."""
        self.surface = surface
        self.scale = scale
        self.opaque = not surface.get_flags() & pygame.SRCALPHA
        self.box = Box(0, 0, surface.width / scale, surface.height / scale)
        self.clip = self.box
        self.written: list[Written] = []

    def pixels(self, box: Box) -> pygame.Rect:
        """The pixels of a box. Boxes that touch in points touch in pixels."""
        x, y = round(box.x * self.scale), round(box.y * self.scale)
        right, bottom = round(box.right * self.scale), round(box.bottom * self.scale)
        return pygame.Rect(x, y, right - x, bottom - y)

    def shows(self, box: Box) -> bool:
        """Whether any of the box would be seen."""
        (x, y, w, h), (left, top, width, height) = box, self.clip
        return x < left + width and left < x + w and y < top + height and top < y + h

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        """Confine drawing, and the mouse, to a box."""
        before, pixels_before = self.clip, self.surface.get_clip()
        self.clip = before.overlap(box)
        self.surface.set_clip(self.pixels(self.clip).clip(pixels_before))
        try:
            yield
        finally:
            self.clip = before
            self.surface.set_clip(pixels_before)

    def fill(self, box: Box, colour: Colour) -> None:
        """Fill a plain rectangle, at least a pixel thick."""
        rect = self.pixels(box)
        rect.size = max(rect.w, box.w > 0), max(rect.h, box.h > 0)
        rect = rect.clip(self.surface.get_clip())
        strip = _strip(self.surface.width, colour)  # blitting beats `Surface.fill`, and can blend
        for top in range(rect.top, rect.bottom, STRIP_HEIGHT):
            part = 0, 0, rect.w, min(STRIP_HEIGHT, rect.bottom - top)
            self.surface.blit(strip, (rect.x, top), part)

    def svg(self, box: Box, shapes: str, view: Spot | None = None) -> None:
        """Draw SVG elements, measured in points from the box's corner or on a `view` sheet."""
        size = round(box.w * self.scale), round(box.h * self.scale)
        if min(size) > 0 and self.shows(box):
            picture = vector.rasterise(
                shapes, view or (round(box.w, 2), round(box.h, 2)), size, self.opaque
            )
            self.surface.blit(picture, (round(box.x * self.scale), round(box.y * self.scale)))

    def rect(
        self, box: Box, fill: Fill, edge: Colour | None = None, width: float = 1, radius: float = 6
    ) -> None:
        """A rectangle with round corners. Its edge lies inside the box."""
        rim = width if edge else 0
        outline = vector.rounded(rim / 2, rim / 2, box.w - rim, box.h - rim, radius)
        self.svg(box, vector.shape(outline, fill, edge, width))

    def circle(
        self, centre: Spot, radius: float, fill: Fill, edge: Colour | None = None, width: float = 1
    ) -> None:
        """A disc or a ring."""
        reach = radius + width + 1
        shapes = vector.shape(vector.circle(reach, reach, radius), fill, edge, width)
        self.svg(Box.around(centre, 2 * reach, 2 * reach), shapes)

    def polygon(
        self, corners: Sequence[Spot], fill: Fill, edge: Colour | None = None, width: float = 1
    ) -> None:
        """A polygon. It is cached by shape, so it is cheap to move and dear to reshape."""
        xs, ys = zip(*corners, strict=True)
        box = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-width)
        outline = vector.polygon((x - box.x, y - box.y) for x, y in corners)
        self.svg(box, vector.shape(outline, fill, edge, width))

    def line(self, spots: Sequence[Spot], colour: Colour, width: float = 1) -> None:
        """An opaque line through the spots."""
        thickness = max(1, round(width * self.scale))
        for start, end in pairwise((x * self.scale, y * self.scale) for x, y in spots):
            pygame.draw.aaline(self.surface, colour, start, end, thickness)

    def icon(self, name: str, centre: Spot, size: float = 20, colour: Colour = TEXT) -> None:
        """One of the icons in `assets/icons`."""
        self.blit(vector.icon_picture(name, max(1, round(size * self.scale)), colour), centre)

    def blit(self, picture: pygame.Surface, centre: Spot) -> None:
        """A picture that was made for this scale, pixel for pixel."""
        x = round(centre[0] * self.scale - picture.width / 2)
        y = round(centre[1] * self.scale - picture.height / 2)
        self.surface.blit(picture, (x, y))

    def picture(self, picture: pygame.Surface, box: Box, *, cover: bool = False) -> None:
        """A picture that never changes, scaled to fit in the box or to cover it."""
        size = self.pixels(box).size
        if min(size) > 0 and self.shows(box):
            self.blit(_fitted(picture, size, cover), box.centre)

    def measure(self, text: str, style: Style = BODY) -> float:
        """The width of one line of text."""
        return fonts.line_width(text, style, self.scale)

    def largest(
        self, text: str, style: Style, sizes: Iterable[float], width: float
    ) -> Style | None:
        """The style at the first of some sizes at which a line fits a width. None if none does."""
        styles = map(style.sized, sizes)
        return next((each for each in styles if self.measure(text, each) <= width), None)

    def text(self, text: str, at: Spot | Box, style: Style = BODY, align: Align = "left") -> Box:
        """One line, level with a spot or in a box that it never overflows. Returns its box."""
        if isinstance(at, Box):
            shown = fonts.shortened(text, style, self.scale, at.w)
            x, y = at.x + at.w * SHARE_BEFORE[align], at.cy
        else:
            shown, (x, y) = text, at
        width, height = self.measure(shown, style), style.line_height
        box = Box(x - width * SHARE_BEFORE[align], y - height / 2, width, height)
        if self.shows(box):
            self.letters(shown, (box.x, y), style)
            self.note(text, box, cut_short=shown != text)
        return box

    def note(self, text: str, box: Box, *, cut_short: bool = False) -> None:
        """Record that text can be seen. In a clipped area, only the part that shows counts."""
        seen = box if self.clip is self.box else self.clip.overlap(box)
        self.written.append(Written(text, seen, cut_short))

    def letters(self, text: str, start: Spot, style: Style) -> None:
        """A fragment of a line, with the middle of its capitals level with `start`."""
        face = fonts.font(style, self.scale)
        middle = face.get_ascent() - 0.357 * face.point_size
        corner = round(start[0] * self.scale), round(start[1] * self.scale - middle)
        self.surface.blit(fonts.line_picture(text, style, self.scale), corner)


@cached_pictures(megabytes=4)
def _strip(width: int, colour: Colour) -> pygame.Surface:
    flags = 0 if pygame.Color(colour).a == 255 else pygame.SRCALPHA
    strip = pygame.Surface((width, STRIP_HEIGHT), flags, 32)
    strip.fill(colour)
    return strip


@screen_pictures(megabytes=40)
def _fitted(picture: pygame.Surface, size: tuple[int, int], cover: bool) -> pygame.Surface:
    if cover:
        picture = picture.subsurface(pygame.Rect((0, 0), size).fit(picture.get_rect()))
    else:
        size = picture.get_rect().fit((0, 0), size).size
    # In the window's own pixel format, which scales and blits several times faster.
    native = pygame.Surface(picture.size, picture.get_flags() & pygame.SRCALPHA, 32)
    native.blit(picture)
    return pygame.transform.smoothscale(native, size)
