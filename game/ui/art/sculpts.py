"""The figures that stand on the bases: tinted for a side, lit, and turned to a heading.

A sculpt is an SVG in `assets/miniatures`, 160 units square, facing up, on a base of radius 50,
in Red's colours. Each top-level group is a layer, lowest first. Three ids are special: `glow`
gives light, so it takes no shading and casts no shadow; `prone` is drawn only under a fallen
figure; and `head` falls furthest.

The surfaces returned are shared through a cache: copy one before changing it.
"""

from functools import cache, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import NamedTuple
from xml.etree import ElementTree

import pygame

from game.ui.art.relief import Relief, coverage, outlined, rendered

SIDE_COLOURS = {
    "red": ("#FF9A62", "#E8551F", "#8F2A10"),
    "blue": ("#B5E4FF", "#56B4E9", "#1D5E94"),
}
"""Each side's light, main and shade."""

DEFAULT_SCULPT = "swordsman"

_CANVAS = 208  # units: the sculpt's 160, and room for its shadow
_BASE = 100 / 1.08  # units: a figure is a little large for its base
_TABLE_SIZE, _CLOSE_SIZE = 312, 728  # pixels: the two sizes at which a sculpt is painted
_REDUCED_SIZES = (52, 78, 104, 156, 208)
_HEADING_STEP = 3
_LIGHT_STEP = 30


class _Pose(NamedTuple):
    sculpt: str
    fallen: bool


def sculpt_names() -> tuple[str, ...]:
    """The name of every sculpt, in alphabetical order."""
    return tuple(sorted(_files()))


def tinted(svg_text: str, side: str) -> str:
    """An SVG drawn in Red's colours, changed to those of `side`."""
    for red, colour in zip(SIDE_COLOURS["red"], SIDE_COLOURS[side], strict=True):
        svg_text = svg_text.replace(red, colour).replace(red.lower(), colour)
    return svg_text


def figure(sculpt: str, side: str, diameter: float, heading: float) -> pygame.Surface:
    """A standing figure and its shadow, centred on a base `diameter` pixels across.

    `heading` is in degrees clockwise from up. An unknown sculpt is drawn as the default one.
    """
    return _turned(_pose(sculpt, fallen=False), side, round(diameter), _nearest(heading))


def fallen_figure(sculpt: str, side: str, diameter: float, heading: float) -> pygame.Surface:
    """The same figure toppled and greyed, with its head towards `heading`."""
    return _turned(_pose(sculpt, fallen=True), side, round(diameter), _nearest(heading))


@cache
def _files() -> dict[str, Traversable]:
    folder = files("assets") / "miniatures"
    return {f.name.removesuffix(".svg"): f for f in folder.iterdir() if f.name.endswith(".svg")}


def _pose(sculpt: str, fallen: bool) -> _Pose:
    return _Pose(sculpt if sculpt in _files() else DEFAULT_SCULPT, fallen)


def _nearest(heading: float, step: int = _HEADING_STEP) -> int:
    return round(heading / step) * step % 360


@lru_cache(maxsize=64)
def _turned(pose: _Pose, side: str, diameter: int, heading: int) -> pygame.Surface:
    size = diameter * _CANVAS / _BASE
    light = _nearest(heading, _LIGHT_STEP)
    # Turning softens a picture, so it starts from one that is somewhat too large.
    if reduced := next((s for s in _REDUCED_SIZES if s >= 1.25 * size), None):
        source = _reduced(pose, side, light, reduced)
    else:
        source = _lit(pose, side, light, _TABLE_SIZE if size < 1.2 * _TABLE_SIZE else _CLOSE_SIZE)
    turned = pygame.transform.rotozoom(source, -heading, size / source.width)
    square = pygame.Rect(0, 0, size // 2 * 2, size // 2 * 2)
    square.center = turned.get_rect().center
    return turned.subsurface(square.clip(turned.get_rect())).copy()


@lru_cache(maxsize=256)
def _reduced(pose: _Pose, side: str, light: int, size: int) -> pygame.Surface:
    return pygame.transform.smoothscale(_lit(pose, side, light, _TABLE_SIZE), (size, size))


@lru_cache(maxsize=64)
def _lit(pose: _Pose, side: str, light: int, size: int) -> pygame.Surface:
    paint, glow = _painted(pose, side, size)
    lit = _relief(pose).lit(paint, light, height=5 if pose.fallen else 17)
    if glow is not None:
        lit.blit(glow, (0, 0))
    return lit


@lru_cache(maxsize=48)
def _painted(pose: _Pose, side: str, size: int) -> tuple[pygame.Surface, pygame.Surface | None]:
    """The figure in flat colour and, apart from it, the light that it gives."""
    drawing = _drawing(pose)
    paint = rendered(tinted(drawing.svg(*drawing.layers), side), size)
    if pose.fallen:
        paint = _greyed(paint)
    glow = rendered(tinted(drawing.svg(drawing.glow), side), size) if drawing.glow else None
    return outlined(paint, 1.1 * size / _CANVAS), glow


def _greyed(paint: pygame.Surface) -> pygame.Surface:
    """Nearly grey, with enough colour left to tell whose it was."""
    grey = pygame.transform.grayscale(paint)
    grey.set_alpha(185)
    paint.blit(grey, (0, 0))
    paint.fill((215, 215, 220), special_flags=pygame.BLEND_RGB_MULT)
    return paint


@lru_cache(maxsize=48)
def _relief(pose: _Pose) -> Relief:
    drawing = _drawing(pose)
    return Relief.of([coverage(rendered(drawing.svg(layer), _CANVAS)) for layer in drawing.layers])


class _Drawing(NamedTuple):
    """A sculpt's SVG text, taken apart."""

    definitions: str
    layers: list[str]
    glow: str

    def svg(self, *layers: str) -> str:
        margin = (_CANVAS - 160) // 2
        return (
            f'<svg width="{_CANVAS}" height="{_CANVAS}">{self.definitions}'
            f'<g transform="translate({margin} {margin})">{"".join(layers)}</g></svg>'
        )


@cache
def _drawing(pose: _Pose) -> _Drawing:
    root = ElementTree.fromstring(_files()[pose.sculpt].read_bytes())
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]  # the SVG loader knows no namespaces
        element.attrib.pop("display", None)
    parts = {e.get("id", e.tag): ElementTree.tostring(e, encoding="unicode") for e in root}
    definitions, glow, prone = (parts.pop(name, "") for name in ("defs", "glow", "prone"))
    if pose.fallen:
        return _Drawing(definitions, [prone, *(_toppled(*part) for part in parts.items())], "")
    return _Drawing(definitions, list(parts.values()), glow)


def _toppled(name: str, layer: str) -> str:
    """A layer thrown forward, clear of the legs that now lie behind it."""
    fall = "translate(83 48) rotate(35)" if name == "head" else "translate(80 58) rotate(8)"
    return f'<g transform="{fall} scale(.86 .74) translate(-80 -80)">{layer}</g>'
