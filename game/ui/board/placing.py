"""Finds room on the table for a plate, where it hides least. Lengths are in points."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, dist, hypot, inf, radians, sin
from typing import NamedTuple

from game.ui.kit import Box, Spot

BEARINGS = (135, 225, 180, 90, 270, 45, 315, 0, 157, 202, 112, 247, 67, 292, 22, 337)
"""Where a plate goes round its disc, best first, in degrees clockwise from up."""
STEPS = (0, 8, 18, 30, 44, 60, 80)
"""How far it will stand off."""
HIDING = 40
"""How far off it would go to spare a point's depth of a figure, or a square point of a plate."""
NEIGHBOUR, DOUBT = 6, 3
"""A plate this near another figure might be taken for that one's, which costs so much a point."""


class Disc(NamedTuple):
    """A base or the like, on the screen."""

    centre: Spot
    radius: float

    @property
    def box(self) -> Box:
        return Box.around(self.centre, 2 * self.radius, 2 * self.radius)

    def gap_to(self, box: Box) -> float:
        """How far a box is from its edge. Less than nothing if they overlap."""
        x, y = self.centre
        across, down = max(box.x - x, 0, x - box.right), max(box.y - y, 0, y - box.bottom)
        return hypot(across, down) - self.radius


@lru_cache(maxsize=64)
def beside_disc(
    disc: Disc,
    size: tuple[float, float],
    figures: tuple[Disc, ...],
    taken: tuple[Box, ...],
    room: Box,
    bearings: tuple[float, ...] = BEARINGS,
) -> Box:
    """A box as near to a disc as it can be while it keeps off the figures and what is taken."""
    reach = disc.radius + STEPS[-1] + 2 * max(size)
    # The nearest first, since they are the likeliest to rule a place out.
    near = sorted(
        (apart, *figure.centre, figure.radius)
        for figure in figures
        if (apart := dist(figure.centre, disc.centre)) < reach + figure.radius and figure != disc
    )
    plates = [box for box in taken if disc.gap_to(box) < reach]
    least, best = inf, disc.box
    for step in STEPS:
        for rank, bearing in enumerate(bearings):
            cost = step + 0.1 * rank
            if cost >= least:
                return best
            box = _touching(disc, size, bearing, step).kept_in(room)
            (x, y), half_w, half_h = box.centre, box.w / 2, box.h / 2
            for _, figure_x, figure_y, radius in near:
                across, down = abs(figure_x - x) - half_w, abs(figure_y - y) - half_h
                if across < radius + NEIGHBOUR and down < radius + NEIGHBOUR:
                    gap = hypot(max(across, 0), max(down, 0)) - radius
                    cost += HIDING * max(0, -gap) + DOUBT * max(0, NEIGHBOUR - gap)
                    if cost >= least:
                        break
            else:
                cost += HIDING * (covered(box.inset(-1), plates) + max(0, -disc.gap_to(box) - 2))
            if cost < least:
                least, best = cost, box
    return best


@lru_cache(maxsize=2)
def beside_each(
    sizes: tuple[tuple[Disc, tuple[float, float]], ...],
    figures: tuple[Disc, ...],
    taken: tuple[Box, ...],
    room: Box,
) -> tuple[Box, ...]:
    """A box of each size beside its disc. Cached, as it is slow in a crowd and tables lie still."""
    boxes: tuple[Box, ...] = ()
    for disc, size in sizes:
        boxes += (beside_disc(disc, size, figures, taken + boxes, room),)
    return boxes


def covered(box: Box, others: Sequence[Box]) -> float:
    """How much of the other boxes a box hides."""
    x, y, w, h = box
    return sum(
        (min(x + w, left + width) - max(x, left)) * (min(y + h, top + height) - max(y, top))
        for left, top, width, height in others
        if left < x + w and x < left + width and top < y + h and y < top + height
    )


def _touching(disc: Disc, size: tuple[float, float], bearing: float, gap: float) -> Box:
    """The box whose corner, or on an axis whose side, is `gap` from a disc at a bearing."""
    dx, dy = sin(radians(bearing)), -cos(radians(bearing))
    out, (width, height) = disc.radius + gap - 1, size
    x = disc.centre[0] + dx * out + max(-1, min(1, 1.5 * dx)) * width / 2
    y = disc.centre[1] + dy * out + max(-1, min(1, 1.5 * dy)) * height / 2
    return Box.around((x, y), width, height)
