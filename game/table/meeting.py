"""Where two warbands deploy when they meet in the middle of the table."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import cos, radians, sin
from operator import itemgetter
from typing import NamedTuple

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from game.table.layout import (
    CONTROL_POINT_RADIUS,
    ZONE_DEPTH,
    Layout,
    Outline,
    Terrain,
    rectangle,
)
from game.table.measure import rounded
from game.table.open_ground import pieces_of

MEETING_GAP = 8.0
MEETING_WIDTH = 20.0
NARROWEST = 6.0
CLEARANCE = 0.25
"""Between a zone and whatever it keeps off."""

Zones = tuple[Outline, Outline]

_TURNS = (0, *(sign * angle for angle in range(15, 90, 15) for sign in (1, -1)), 90)
_SHIFTS = (0, 2, -2, 4, -4)
_TURN_COST = 0.06
"""The inches of width that it is worth to be a degree nearer west against east."""
_TRIED = 4
"""How many pairs of each kind are offered, as a warband is slow to fit in one."""


class _Interval(NamedTuple):
    """A stretch of a zone's front."""

    start: float
    end: float

    @property
    def width(self) -> float:
        return self.end - self.start


class _Approach(NamedTuple):
    """The line on which the warbands meet. In its own frame Red is at -x, and Blue at +x."""

    turn: float
    """In degrees, from west against east."""
    shift: float
    """How far the meeting is from the table's centre, toward Blue."""

    def outline(self, layout: Layout, sign: int, span: _Interval) -> Outline:
        """One side's zone, on the table."""
        left, right = self._depth(sign)
        c, s = cos(radians(self.turn)), sin(radians(self.turn))
        return tuple(
            rounded((layout.width / 2 + x * c - y * s, layout.height / 2 + x * s + y * c))
            for x, y in rectangle(left, span.start, right, span.end)
        )

    def widest_clear(self, sign: int, blocked: BaseGeometry) -> _Interval:
        """The widest stretch of one side's strip that nothing lies on, in this frame."""
        (left, right), end = self._depth(sign), MEETING_WIDTH / 2
        on_strip = shapely.get_parts(blocked.intersection(shapely.box(left, -end, right, end)))
        taken = sorted((part.bounds[1], part.bounds[3]) for part in on_strip if part.area)
        clear, reached = [], -end
        for start, stop in [*taken, (end, end)]:
            clear.append(_Interval(reached, max(reached, start)))
            reached = max(reached, stop)
        # Red reads from the other end, so that a symmetric map breaks a tie alike for both.
        return max(clear[::sign], key=lambda span: round(span.width, 3))

    def _depth(self, sign: int) -> list[float]:
        near = MEETING_GAP / 2
        return sorted(self.shift + sign * x for x in (near, near + ZONE_DEPTH))


def meeting_zones(layout: Layout) -> Iterator[Zones]:
    """Pairs of zones that face each other near the centre, the best first.

    They keep off Control Points and impassable terrain. For a table too crowded for that, the later
    pairs keep off only the Control Points, and the last is the plain pair.
    """
    yield from _clear_pairs(layout, walls=True)
    yield from _clear_pairs(layout, walls=False)
    end = min(MEETING_WIDTH, layout.height) / 2
    square, span = _Approach(0, 0), _Interval(-end, end)
    yield square.outline(layout, -1, span), square.outline(layout, 1, span)


@lru_cache(maxsize=16)
def _clear_pairs(layout: Layout, walls: bool) -> tuple[Zones, ...]:
    blocked, scored = _blocked(layout, walls), []
    for turn, shift in product(_TURNS, _SHIFTS):
        approach, in_frame = _Approach(turn, shift), affinity.rotate(blocked, -turn, origin=(0, 0))
        red, blue = (approach.widest_clear(sign, in_frame) for sign in (-1, 1))
        facing = min(red.end, blue.end) - max(red.start, blue.start)
        if min(red.width, blue.width) >= NARROWEST and facing >= NARROWEST / 2:
            merit = (min(red.width, blue.width) + facing) / 2 - _TURN_COST * abs(turn)
            zones = approach.outline(layout, -1, red), approach.outline(layout, 1, blue)
            # Off the centre, a fair map would favour one side, so that comes last.
            scored.append(((abs(shift), -round(merit, 2)), zones))
    return tuple(zones for _, zones in sorted(scored, key=itemgetter(0))[:_TRIED])


def _blocked(layout: Layout, walls: bool) -> BaseGeometry:
    """What a zone keeps off, and all beyond the table's edge, measured from the table's centre."""
    things = [shapely.Point(at).buffer(CONTROL_POINT_RADIUS) for at in layout.control_points]
    if walls:
        things += pieces_of(layout, Terrain.IMPASSABLE)
    table = shapely.box(0, 0, layout.width, layout.height)
    beyond = table.buffer(2 * MEETING_WIDTH).difference(table)
    blocked = shapely.union_all([*things, beyond]).buffer(CLEARANCE)
    return affinity.translate(blocked, -layout.width / 2, -layout.height / 2)
