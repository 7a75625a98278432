"""Smooth shapes and icons, drawn as SVG at the size they are shown."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from io import BytesIO

import pygame

from game.ui.kit.box import Spot
from game.ui.kit.cache import cached_pictures
from game.ui.kit.palette import Colour

Fill = Colour | tuple[Colour, Colour] | None
"""One colour, a gradient from top to bottom, or nothing."""


@cached_pictures(megabytes=10)
def rasterise(
    shapes: str, view: Spot, size: tuple[int, int], packed: bool = False
) -> pygame.Surface:
    """SVG elements on a sheet `view` units large, as a picture `size` pixels large.

    A `packed` picture blits ten times faster, but is right only on an opaque surface.
    """
    stretch = f"scale({size[0] / view[0]} {size[1] / view[1]})"
    svg = f'<svg width="{size[0]}" height="{size[1]}"><g transform="{stretch}">{shapes}</g></svg>'
    picture = _load(svg, size)
    if packed:
        picture.set_alpha(255, pygame.RLEACCEL)
    return picture


def stretched(
    shapes: Callable[[float, float], str], size: tuple[int, int], scale: float, ends: float
) -> pygame.Surface:
    """A new picture of `shapes(width, height)`, which vary only within `ends` of either side.

    Shading is slow, so just those ends are painted, and the column between them is stretched.
    """
    end = round(ends * scale)
    narrow = min(size[0], 2 * end + 1), size[1]
    view = narrow[0] / scale, narrow[1] / scale
    stub = rasterise(shapes(*view), view, narrow)
    if narrow == size:
        return stub.copy()
    picture = pygame.transform.scale(stub.subsurface(end, 0, 1, size[1]), size)
    for x, source in ((0, 0), (size[0] - end, end + 1)):
        picture.fill(0, (x, 0, end, size[1]))
        picture.blit(stub, (x, 0), (source, 0, end, size[1]))
    return picture


@cached_pictures(megabytes=4)
def icon_picture(name: str, pixels: int, colour: Colour) -> pygame.Surface:
    """The icon `assets/icons/<name>.svg` in one colour."""
    picture = _load(_icon_source(name), (pixels, pixels))
    picture.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@cache
def svg_files(folder: str) -> dict[str, Traversable]:
    """The drawings in a folder of `assets`, by name."""
    found = (files("assets") / folder).iterdir()
    return {file.name.removesuffix(".svg"): file for file in found if file.name.endswith(".svg")}


@lru_cache(maxsize=2048)
def shape(element: str, fill: Fill, edge: Colour | None = None, width: float = 1) -> str:
    """A painted SVG element, from its name and geometry: `circle cx="5" cy="5" r="4"`."""
    stroke = f'{_paint("stroke", edge)} stroke-width="{width}" stroke-linejoin="round"'
    if not isinstance(fill, tuple):
        return f"<{element} {_paint('fill', fill)} {stroke}/>"
    name = "g" + "".join(fill).replace("#", "")
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{colour[:7]}" stop-opacity="{_opacity(colour)}"/>'
        for offset, colour in enumerate(fill)
    )
    return (
        f'<linearGradient id="{name}" x1="0%" y1="0%" x2="0%" y2="100%">{stops}</linearGradient>'
        f'<{element} fill="url(#{name})" {stroke}/>'
    )


def polygon(corners: Iterable[Spot]) -> str:
    """The geometry of a polygon."""
    return 'polygon points="' + " ".join(f"{x:.2f},{y:.2f}" for x, y in corners) + '"'


def circle(x: float, y: float, radius: float) -> str:
    """The geometry of a circle."""
    return f'circle cx="{x:.2f}" cy="{y:.2f}" r="{radius:.2f}"'


def rounded(x: float, y: float, w: float, h: float, radius: float) -> str:
    """The geometry of a rectangle with round corners."""
    radius = max(0, min(radius, w / 2, h / 2))
    return f'rect x="{x:.2f}" y="{y:.2f}" width="{w:.2f}" height="{h:.2f}" rx="{radius:.2f}"'


@lru_cache(maxsize=512)
def chamfered(w: float, h: float, cut: float, inset: float = 0) -> str:
    """The geometry of a rectangle with its corners cut off, `inset` from the sheet's edge."""
    near, right, bottom = inset, w - inset, h - inset
    cut = max(0, cut - 0.586 * inset)  # keeps the diagonals as far apart as the sides
    top_half = [(near, near + cut), (near + cut, near), (right - cut, near), (right, near + cut)]
    return polygon(top_half + [(x, bottom + near - y) for x, y in reversed(top_half)])


def _paint(part: str, colour: Colour | None) -> str:
    if colour is None:
        return f'{part}="none"'
    return f'{part}="{colour[:7]}" {part}-opacity="{_opacity(colour)}"'


def _opacity(colour: Colour) -> str:
    return f"{int(colour[7:] or 'FF', 16) / 255:.3f}"


@cache
def _icon_source(name: str) -> str:
    return (files("assets") / "icons" / f"{name}.svg").read_text(encoding="utf-8")


def _load(svg: str, size: tuple[int, int]) -> pygame.Surface:
    picture = pygame.image.load_sized_svg(BytesIO(svg.encode()), size)
    # The window's byte order blits fastest, and `convert_alpha` would need a window.
    return pygame.image.frombytes(pygame.image.tobytes(picture, "BGRA"), picture.size, "BGRA")
