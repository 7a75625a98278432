"""Panels, parchment, pills, key caps and headings."""

import numpy as np
import pygame

from game.ui.kit.box import Box, Spot
from game.ui.kit.cache import cached_pictures
from game.ui.kit.canvas import SHARE_BEFORE, Align, Canvas
from game.ui.kit.fonts import BODY, HEADING, LABEL, Style
from game.ui.kit.keys import key_label
from game.ui.kit.palette import (
    EDGE,
    GOLD,
    INK,
    PANEL,
    PARCHMENT,
    RAISED,
    TEXT,
    WHITE,
    Colour,
    fade,
    mix,
)
from game.ui.kit.ui import Ui
from game.ui.kit.vector import Fill, chamfered, rounded, shape, stretched

PANEL_FILL = ("#212B38", "#12161D")
KEY_ICONS = ("left", "right", "up", "down")
KEY_STYLE = Style(13, INK, bold=True)


def panel(
    ui: Ui,
    box: Box,
    edge: Colour = EDGE,
    *,
    fill: Fill = PANEL_FILL,
    width: float = 2,
    cut: float = 12,
) -> None:
    """A dark panel with cut corners and a gilt inner line. It shields what lies under it."""
    ui.block(box)
    size = round(box.w * ui.scale), round(box.h * ui.scale)
    if min(size) > 0 and ui.shows(box):
        picture = _panel(size, ui.scale, edge, fill, width, cut, ui.opaque)
        ui.surface.blit(picture, ui.pixels(box))


def parchment(ui: Ui, box: Box, *, cut: float = 10) -> None:
    """A sheet that darkens towards its edges. Write on it in `PARCHMENT_TEXT`."""
    ui.block(box)
    if min(size := ui.pixels(box).size) > 0 and ui.shows(box):
        ui.blit(_paper(size, ui.scale, cut, ui.opaque), box.centre)


def bar(ui: Ui, box: Box) -> None:
    """A plain dark strip, for the top or side of a screen. It shields what lies under it."""
    ui.block(box)
    bands = 12
    for index, band in enumerate(box.rows(bands)):
        ui.fill(band, mix(mix(PANEL, RAISED, 0.35), INK, 0.7 * index / bands))


def heading(canvas: Canvas, text: str, box: Box, colour: Colour = GOLD) -> None:
    """Small spaced capitals, with a rule to the box's right edge."""
    end = canvas.text(text.upper(), box, HEADING.tinted(colour)).right + 12
    canvas.fill(Box(end, box.cy, max(0, box.right - end), 1), fade(colour, 0.3))


def pill(
    canvas: Canvas,
    text: str,
    at: Spot,
    colour: Colour = TEXT,
    *,
    fill: Colour = "#0E1218EB",
    edge: Colour | None = None,
    icon: str = "",
    style: Style = LABEL,
    align: Align = "centre",
) -> Box:
    """A short label on a plate, which reads on any background. Returns its box."""
    pad, height = style.size * 0.65, style.size * 1.8
    icon_room = style.size * 1.45 if icon else 0
    width = canvas.measure(text, style) + icon_room + 2 * pad
    box = Box(at[0] - width * SHARE_BEFORE[align], at[1] - height / 2, width, height)
    canvas.rect(box, fill, edge, 1.5, 6 if edge else height / 2)
    if icon:
        canvas.icon(icon, (box.x + pad + style.size * 0.5, box.cy), style.size * 1.15, colour)
    canvas.text(text, (box.x + pad + icon_room, box.cy), style.tinted(colour))
    return box


def key_cap_width(canvas: Canvas, key: str, height: float = 24) -> float:
    """How wide `key_cap` draws this key."""
    if key in KEY_ICONS:
        return height
    return max(height, canvas.measure(key_label(key), KEY_STYLE.sized(height * 0.54)) + 14)


def key_cap(canvas: Canvas, key: str, at: Spot, height: float = 24, align: Align = "left") -> Box:
    """A key of the keyboard. Returns its box."""
    width = key_cap_width(canvas, key, height)
    box = Box(at[0] - width * SHARE_BEFORE[align], at[1] - height / 2, width, height)
    side = shape(rounded(0, 2, width, height - 2, 5), "#8F8468")
    canvas.svg(box, side + shape(rounded(0, 0, width, height - 2.5, 5), ("#FBF5E6", PARCHMENT)))
    face = box.cx, box.cy - 1
    if key in KEY_ICONS:
        canvas.icon(key, face, height * 0.6, INK)
    else:
        canvas.text(key_label(key), face, KEY_STYLE.sized(height * 0.54), "centre")
    return box


def key_hints(canvas: Canvas, hints: list[tuple[str, str]], at: Spot) -> float:
    """A row of keys and what they do. Returns the x at which it ends."""
    x, y = at
    for key, meaning in hints:
        cap = key_cap(canvas, key, (x, y))
        x = canvas.text(meaning, (cap.right + 8, y), BODY.sized(15)).right + 18
    return x - 18


def badge(canvas: Canvas, icon: str, centre: Spot, radius: float, colour: Colour = GOLD) -> None:
    """A dark icon on a bright disc."""
    light = mix(colour, WHITE, 0.45)
    canvas.circle(centre, radius, (light, colour), light, radius / 16)
    canvas.icon(icon, centre, radius * 1.3, INK)


def focus_ring(canvas: Canvas, box: Box, radius: float = 9) -> None:
    """The ring that shows where the keyboard is."""
    canvas.rect(box.inset(-4), None, WHITE, 2, radius)


@cached_pictures(megabytes=8)
def _panel(
    size: tuple[int, int],
    scale: float,
    edge: Colour,
    fill: Fill,
    width: float,
    cut: float,
    packed: bool,
) -> pygame.Surface:
    def shapes(w: float, h: float) -> str:
        body = shape(chamfered(w, h, cut, width / 2), fill, edge, width)
        return body + shape(chamfered(w, h, cut, 6.5), None, fade(GOLD, 0.22))

    picture = stretched(shapes, size, scale, cut + width + 8)
    if packed:
        picture.set_alpha(255, pygame.RLEACCEL)
    return picture


@cached_pictures(megabytes=12)
def _paper(size: tuple[int, int], scale: float, cut: float, packed: bool) -> pygame.Surface:
    w, h = size[0] / scale, size[1] / scale
    paper = stretched(
        lambda w, h: shape(chamfered(w, h, cut, 0.75), "#F1E7CE", "#A08650", 1.5),
        size,
        scale,
        cut + 3,
    )
    # Stains are worked out coarsely, and enlarging them makes them soft.
    across, down = (np.arange(0, length + 3, 3.0) for length in (w, h))
    to_side, to_end = np.minimum(across, across[::-1]), np.minimum(down, down[::-1])
    edges = np.exp(-to_side / 11)[:, None] + np.exp(-to_end / 11)[None, :]
    grain = np.random.default_rng(0).random(edges.shape)
    depth = 0.02 + 0.025 * grain + np.minimum(edges, 1.3) * (0.2 + 0.06 * grain)
    stains = pygame.Surface(edges.shape, depth=32)
    pygame.surfarray.blit_array(stains, 255 * (1 - depth[..., None] * (0.55, 0.8, 1.3)))
    paper.blit(pygame.transform.smoothscale(stains, size), special_flags=pygame.BLEND_RGB_MULT)
    if packed:
        paper.set_alpha(255, pygame.RLEACCEL)
    return paper
