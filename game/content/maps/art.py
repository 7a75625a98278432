"""What a map looks like, as plain records. Places and sizes are in the map's pixels."""

from math import cos, radians, sin
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.table.layout import Layout, Point

Rgba = tuple[int, int, int, int]
Bounds = tuple[float, float, float, float]
"""Left, top, right and bottom."""

WHITE: Rgba = (255, 255, 255, 255)
IMAGE_FORMATS = ("PNG", "JPEG", "BMP", "GIF", "WEBP")


class Image(Struct, frozen=True, cache_hash=True):
    """An image file."""

    path: Path
    width: int
    height: int
    see_through: Rgba | None = None
    """A colour that stands for transparency."""


class ImageRegion(Struct, frozen=True, cache_hash=True):
    """A rectangle cut from an image, and how it is mirrored. The diagonal flip comes first."""

    image: Image
    rectangle: tuple[int, int, int, int]
    """Left, top, width and height."""
    flip_diagonal: bool = False
    flip_across: bool = False
    flip_down: bool = False


class Placement(Struct, frozen=True):
    """A rectangle, turned clockwise about its centre by `rotation` degrees."""

    x: float
    y: float
    width: float
    height: float
    rotation: float = 0.0

    def point(self, across: float, down: float) -> Point:
        """Where a spot lies, given as fractions of the rectangle from its top left corner."""
        x, y = (across - 0.5) * self.width, (down - 0.5) * self.height
        cosine, sine = cos(radians(self.rotation)), sin(radians(self.rotation))
        return self.x + x * cosine - y * sine, self.y + x * sine + y * cosine

    def bounds(self) -> Bounds:
        """The upright rectangle that holds this one."""
        cosine, sine = abs(cos(radians(self.rotation))), abs(sin(radians(self.rotation)))
        across = (self.width * cosine + self.height * sine) / 2
        down = (self.width * sine + self.height * cosine) / 2
        return self.x - across, self.y - down, self.x + across, self.y + down


class TextObject(Struct, frozen=True):
    """The words of a text object."""

    text: str
    size: int
    colour: Rgba
    bold: bool
    italic: bool
    wrap: bool
    align: Point
    """From (0, 0) for the top left to (1, 1) for the bottom right."""

    def pixels(self, width: float, height: float) -> float:
        """Roughly the most pixels that setting the words in a box can take."""
        lines = self.text.split("\n")
        widest = max(width, self.size * max(map(len, lines)))
        return widest * max(height, self.size * len(lines))


class Sprite(Struct, frozen=True):
    """One thing to draw. It fills its place."""

    source: ImageRegion | TextObject
    place: Placement
    opacity: float = 1.0
    tint: Rgba = WHITE

    def reduced(self, by: int) -> "Sprite":
        """The same in a picture that is so many times smaller."""
        source, at = self.source, self.place
        if isinstance(source, TextObject):
            source = replace(source, size=max(source.size // by, 1))
        place = Placement(at.x / by, at.y / by, at.width / by, at.height / by, at.rotation)
        return replace(self, source=source, place=place)


class MapSprites(Struct, frozen=True):
    """Everything a map draws, from the bottom up."""

    size: tuple[int, int]
    pixels_per_inch: float
    sprites: tuple[Sprite, ...]
    origin: Point = (0.0, 0.0)
    """The table's top left corner. Only an infinite map has it anywhere but (0, 0)."""
    backdrop: Layout | Rgba | None = None
    """What shows where no sprite covers: ground drawn from geometry, a colour or nothing."""
    reduction: int = 1
    """How many times smaller than the map's own all this is. Its images are still to be reduced."""
