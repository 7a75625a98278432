"""What lies beyond the table: its wooden edge, and a dim room."""

import numpy as np
import pygame

from game.ui.kit import Box, Canvas, cached_pictures

LIT, DARK = np.array((44, 50, 46)), np.array((12, 15, 20))
SKETCH = 360
RIMS = ((0.56, "#0B0D10"), (0.46, "#6A5034"), (0.4, "#47341F"), (0.09, "#1C150E"))
"""The table's edge from the outside in: inches from the table, and colours."""


def draw_room(canvas: Canvas, table: Box, zoom: float) -> None:
    """Fill all that shows and is not the table."""
    view = canvas.pixels(canvas.clip)
    boxes = [table.inset(-inches * zoom) for inches, _ in RIMS] + [table]
    for strip in _between(canvas.clip, boxes[0].inset(1)):
        part = canvas.pixels(strip)
        canvas.surface.blit(_gloom(view.size), part, part.move(-view.x, -view.y))
    for outer, inner, (_, colour) in zip(boxes, boxes[1:], RIMS, strict=False):
        for strip in _between(outer.overlap(canvas.clip), inner.inset(2)):
            canvas.surface.fill(colour, canvas.pixels(strip))


def _between(outer: Box, inner: Box) -> list[Box]:
    """The parts of one box that lie outside another."""
    inner = inner.overlap(outer)
    strips = [
        outer._replace(h=inner.y - outer.y),
        outer._replace(y=inner.bottom, h=outer.bottom - inner.bottom),
        inner._replace(x=outer.x, w=inner.x - outer.x),
        inner._replace(x=inner.right, w=outer.right - inner.right),
    ]
    return [box for box in (strips if inner.w and inner.h else [outer]) if min(box[2:]) > 1e-6]


@cached_pictures(megabytes=16)
def _gloom(size: tuple[int, int]) -> pygame.Surface:
    """Lamplight that fades from the middle."""
    across = np.linspace(-1, 1, SKETCH)
    light = np.exp(-1.3 * (across[:, None] ** 2 + 0.6 * across[None, :] ** 2))
    grain = np.random.default_rng(0).uniform(-1.5, 1.5, (SKETCH, SKETCH, 1))  # hides the banding
    sketch = pygame.Surface((SKETCH, SKETCH), 0, 32)
    colours = DARK + (LIT - DARK) * light[..., None] + grain
    pygame.surfarray.blit_array(sketch, colours.astype(np.uint8))
    return pygame.transform.smoothscale(sketch, size)
