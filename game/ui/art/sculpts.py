"""The figures that stand on the bases: tinted for a side, lit, and turned to a heading.

A sculpt is an SVG in `assets/miniatures`, 160 units square, facing up, on a base of radius 50,
in Red's colours. Each top-level group is a layer, lowest first. Four ids are special: `glow`
gives light, so it takes no shading and casts no shadow; `prone` is drawn only under a fallen
figure, in place of `legs`; and `head` lolls when it falls.

The surfaces returned are shared through a cache: copy one before changing it.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple
from xml.etree import ElementTree

import pygame

from game.ui.art.grey import greyscale
from game.ui.art.relief import Relief, coverage, outlined, rendered
from game.ui.kit import cached_pictures, palette
from game.ui.kit.vector import svg_files

SIDE_COLOURS = {side: palette.team(side)[:3] for side in ("red", "blue")}
"""Each side's light, main and shade."""

DEFAULT_SCULPT = "swordsman"

_CANVAS = 208  # units: the sculpt's 160, and room for its shadow
_BASE = 100 / 1.08  # units: a figure is a little large for its base
_FAR_SIZE, _TABLE_SIZE, _CLOSE_SIZE = 156, 312, 728  # pixels: other sizes are scaled from these
_HEADING_STEP = 3
_LIGHT_STEP = 30


class _SculptPose(NamedTuple):
    sculpt: str
    fallen: bool


def tinted(svg_text: str, side: str) -> str:
    """An SVG drawn in Red's colours, changed to those of `side`."""
    for red, colour in zip(SIDE_COLOURS["red"], SIDE_COLOURS[side], strict=True):
        svg_text = svg_text.replace(red, colour).replace(red.lower(), colour)
    return svg_text


def figure(sculpt: str, side: str, diameter: float, heading: float) -> pygame.Surface:
    """A standing figure and its shadow, centred on a base `diameter` pixels across.

    `heading` is in degrees clockwise from up. An unknown sculpt is drawn as the default one.
    """
    return _scaled(_pose(sculpt, fallen=False), side, round(diameter), _nearest(heading))


def fallen_figure(sculpt: str, side: str, diameter: float, heading: float) -> pygame.Surface:
    """The same figure toppled and greyed, fallen to the side that `heading` leans to."""
    return _scaled(_pose(sculpt, fallen=True), side, round(diameter), _lying(heading))


def lightings(sculpt: str, side: str, *, fallen: bool) -> Iterator[pygame.Surface]:
    """Light a small figure for each heading in turn, which is the slow part of drawing it."""
    headings = map(_lying if fallen else _nearest, range(360))
    for light in {_nearest(heading, _LIGHT_STEP) for heading in headings}:
        yield _lit(_pose(sculpt, fallen), side, light, _FAR_SIZE)


def _lying(heading: float) -> int:
    # Lying up the screen it would seem to stand, so it always lies more or less across it.
    half, within = divmod(heading, 180)
    return _nearest(180 * half + 60 + within / 3)


def _pose(sculpt: str, fallen: bool) -> _SculptPose:
    return _SculptPose(sculpt if sculpt in svg_files("miniatures") else DEFAULT_SCULPT, fallen)


def _nearest(heading: float, step: int = _HEADING_STEP) -> int:
    return round(heading / step) * step % 360


@cached_pictures(megabytes=6)
def _scaled(pose: _SculptPose, side: str, diameter: int, heading: int) -> pygame.Surface:
    size = 2 * round(diameter * _CANVAS / _BASE / 2)
    source = next((s for s in (_FAR_SIZE, _TABLE_SIZE) if size <= 1.2 * s), _CLOSE_SIZE)
    return pygame.transform.smoothscale(_turned(pose, side, heading, source), (size, size))


@cached_pictures(megabytes=8)
def _turned(pose: _SculptPose, side: str, heading: int, size: int) -> pygame.Surface:
    lit = _lit(pose, side, _nearest(heading, _LIGHT_STEP), size)
    if heading % 90 == 0:
        return pygame.transform.rotate(lit, -heading)
    turned = pygame.transform.rotozoom(lit, -heading, 1)
    # rotozoom pivots half a pixel off centre, which would make a turning figure wobble.
    pivot = pygame.Vector2(0.5, 0.5)
    centre = round(pivot - pivot.rotate(heading)) + turned.get_rect().center
    return turned.subsurface(lit.get_rect(center=centre)).copy()


@cached_pictures(megabytes=30)
def _lit(pose: _SculptPose, side: str, light: int, size: int) -> pygame.Surface:
    fine = max(size, _TABLE_SIZE)
    lit = _relief(pose).lit(_painted(pose, side, fine), light, height=5 if pose.fallen else 17)
    if _drawing(pose).glow:
        lit.blit(_glow(pose, side, fine), (0, 0))
    return lit if size == fine else pygame.transform.smoothscale(lit, (size, size))


@cached_pictures(megabytes=8)
def _painted(pose: _SculptPose, side: str, size: int) -> pygame.Surface:
    """The figure in flat colour."""
    drawing = _drawing(pose)
    paint = rendered(tinted(drawing.svg(*drawing.layers), side), size)
    if pose.fallen:
        paint = _greyed(paint)
    return outlined(paint, size / _CANVAS)


@cached_pictures(megabytes=3)
def _glow(pose: _SculptPose, side: str, size: int) -> pygame.Surface:
    drawing = _drawing(pose)
    return rendered(tinted(drawing.svg(drawing.glow), side), size)


def _greyed(paint: pygame.Surface) -> pygame.Surface:
    """Nearly grey, with enough colour left to tell whose it was."""
    grey = greyscale(paint)
    grey.set_alpha(205)
    paint.blit(grey, (0, 0))
    paint.fill((215, 215, 220), special_flags=pygame.BLEND_RGB_MULT)
    return paint


@lru_cache(maxsize=16)
def _relief(pose: _SculptPose) -> Relief:
    drawing = _drawing(pose)
    return Relief.of([coverage(rendered(drawing.svg(layer), _CANVAS)) for layer in drawing.layers])


class _SculptSvg(NamedTuple):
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
def _drawing(pose: _SculptPose) -> _SculptSvg:
    root = ElementTree.fromstring(svg_files("miniatures")[pose.sculpt].read_bytes())
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]  # the SVG loader knows no namespaces
        element.attrib.pop("display", None)
    parts = {e.get("id", e.tag): ElementTree.tostring(e, encoding="unicode") for e in root}
    definitions, glow, prone = (parts.pop(name, "") for name in ("defs", "glow", "prone"))
    if not pose.fallen:
        return _SculptSvg(definitions, list(parts.values()), glow)
    thrown = [_toppled(name, layer) for name, layer in parts.items() if name != "legs"]
    return _SculptSvg(definitions, [prone, *thrown], "")


def _toppled(name: str, layer: str) -> str:
    """A layer thrown forward, clear of the legs that now lie behind it."""
    fall = "translate(85 56) rotate(40)" if name == "head" else "translate(82 62) rotate(14)"
    return f'<g transform="{fall} scale(.8 .7) translate(-80 -80)">{layer}</g>'
