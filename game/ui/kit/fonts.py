"""Type styles, and single lines of Noto Sans."""

import unicodedata
from bisect import bisect_right
from functools import lru_cache
from importlib.resources import files

import pygame
from msgspec import Struct
from msgspec.structs import replace

from game.ui.kit.cache import cached_pictures
from game.ui.kit.palette import GOLD, MUTED, TEXT, Colour

LONGEST_LINE = 400
"""Characters. More than fit across any window, and few enough for one surface."""


class Style(Struct, frozen=True, cache_hash=True):
    """How text looks. Sizes are in points."""

    size: float
    colour: Colour = TEXT
    bold: bool = False
    italic: bool = False
    spacing: float = 0
    """Extra room between letters, for capitals."""

    @property
    def line_height(self) -> float:
        return round(self.size * 1.4)

    def tinted(self, colour: Colour) -> "Style":
        """The same style in another colour."""
        return replace(self, colour=colour)

    def sized(self, size: float) -> "Style":
        """The same style at another size."""
        return replace(self, size=size)


TITLE = Style(36, bold=True)
NAME = Style(28, bold=True)
STAT = Style(20, bold=True)
LABEL = Style(16, bold=True)
BODY = Style(16)
SMALL = Style(14, MUTED)
HEADING = Style(12.5, GOLD, bold=True, spacing=1.6)


def printable(text: str) -> str:
    """Text that is safe to draw on one line: accents joined, control characters as spaces."""
    if not text.isprintable():
        text = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
    return unicodedata.normalize("NFC", text)


def font(style: Style, scale: float) -> pygame.Font:
    """The font of a style, at `scale` pixels to the point."""
    return _font(max(1, round(style.size * scale)), style.bold, style.italic)


@lru_cache(maxsize=4096)
def line_width(text: str, style: Style, scale: float) -> float:
    """The width in points of one line."""
    text, face = printable(text[:LONGEST_LINE]), font(style, scale)
    if style.spacing and text:
        return sum(face.size(c)[0] for c in text) / scale + style.spacing * (len(text) - 1)
    return face.size(text)[0] / scale


def fitting(text: str, style: Style, scale: float, width: float) -> int:
    """How many of the first characters fit in a width."""
    lengths = range(1, min(len(text), LONGEST_LINE) + 1)
    return bisect_right(lengths, width, key=lambda n: line_width(text[:n], style, scale))


@lru_cache(maxsize=2048)
def shortened(text: str, style: Style, scale: float, width: float) -> str:
    """The text, cut short with an ellipsis if it is wider than `width`."""
    if line_width(text, style, scale) <= width + 0.5:
        return text
    room = width - line_width("…", style, scale) - style.spacing
    return text[: fitting(text, style, scale, room)].rstrip() + "…"


@cached_pictures(megabytes=6)
def line_picture(text: str, style: Style, scale: float) -> pygame.Surface:
    """One rendered line."""
    text, face = printable(text[:LONGEST_LINE]), font(style, scale)
    width = round(line_width(text, style, scale) * scale)
    if width and not style.spacing:
        return face.render(text, True, style.colour)
    picture = pygame.Surface((width + 2, face.get_height()), pygame.SRCALPHA)
    x = 0.0
    for letter in text:
        if advance := face.size(letter)[0]:
            picture.blit(face.render(letter, True, style.colour), (round(x), 0))
        x += advance + style.spacing * scale
    return picture


@lru_cache(maxsize=64)
def _font(pixels: int, bold: bool, italic: bool) -> pygame.Font:
    pygame.font.init()
    face = ("Bold" if bold else "") + ("Italic" if italic else "") or "Regular"
    return pygame.Font(str(files("assets") / "fonts" / f"NotoSans-{face}.ttf"), pixels)
