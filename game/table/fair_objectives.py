"""Objectives for a map that marks none, each as far to walk from one zone as from the other."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np
import shapely
from msgspec.structs import replace

from game.table.layout import CONTROL_POINT_RADIUS, Layout, Point
from game.table.open_ground import (
    LARGE_RADIUS,
    connected_ground,
    midway,
    roomy_ground,
    shared_ground,
)
from game.table.walking import FURTHEST, SPACING, Mask, PerSpot, walks_from_zones, walks_to

LEVEL = SPACING * 1.5
"""Two walks are as long as each other if they differ by no more than this."""
UNFAIR = 3.0
"""A head start of half a Move."""
CONTROL_POINTS = 3
SPREAD = 9.0
"""Between Control Points, where there is room: too far for one miniature to guard two."""
CLOSEST = 2 * CONTROL_POINT_RADIUS + 1
MOST_DETOUR = 10.0
"""How much further from the zones than the first Control Point another may be."""


@lru_cache(maxsize=16)
def with_control_points(layout: Layout) -> Layout:
    """The table with up to three fair Control Points, if it has none of its own."""
    if layout.control_points or len(layout.zones) != 2:
        return layout
    return replace(layout, control_points=_Placer(layout).control_points())


@lru_cache(maxsize=16)
def fair_middle(layout: Layout) -> Point:
    """The open ground midway between the zones, unless walls give one a head start to it."""
    spot = midway(layout)
    if len(layout.zones) != 2 or not layout.terrain:
        return spot
    first, second = walks_to(layout, spot)
    return spot if abs(first - second) <= UNFAIR else _Placer(layout).middle()


class _Placer:
    """Picks spots by their walks from the two zones."""

    def __init__(self, layout: Layout) -> None:
        self._grid, walks = walks_from_zones(layout)
        self._midway = midway(layout)
        reached = np.isfinite(walks).all(axis=0)
        first, second = np.minimum(walks, FURTHEST)
        self._lead: PerSpot = first - second
        self._walk: PerSpot = (first + second) / 2
        clear_of_zones = np.minimum(first, second) > CONTROL_POINT_RADIUS
        ground = shared_ground(layout, LARGE_RADIUS)
        if not all(ground.intersects(shapely.Polygon(zone)) for zone in layout.zones):
            ground = connected_ground(layout)
        possible = reached & self._grid.within(ground) & ~self._grid.on_obstacle
        roomy = self._grid.within(roomy_ground(layout))
        self._choices = [possible & clear_of_zones & roomy, possible & clear_of_zones, possible]
        """Where an objective may go, the best first."""

    def middle(self) -> Point:
        """The level spot that the sides reach soonest."""
        cost = self._walk + self._grid.straight_from(self._midway) / 4
        level = np.abs(self._lead) <= LEVEL
        soonest = self._walk[level & self._choices[-1]].min(initial=np.inf)
        near = self._walk <= soonest + MOST_DETOUR / 2
        return self._best(level & near, cost + np.abs(self._lead), self._choices) or self._midway

    def control_points(self) -> tuple[Point, ...]:
        """One in the middle, and one on each flank or else one toward each zone."""
        middle = self.middle()
        near = self._walk <= self._walk[self._grid.nearest(middle)] + MOST_DETOUR
        points = [middle]
        for spread in (SPREAD, (SPREAD + CLOSEST) / 2, CLOSEST):
            flanks = list(self._flanks(middle, near, spread))
            if len(flanks) == CONTROL_POINTS - 1:
                return (middle, *flanks)
            if pair := self._mirrored(middle, near, spread):
                return (middle, *pair)
            points = max(points, [middle, *flanks], key=len)
        return tuple(points)

    def _flanks(self, middle: Point, free: Mask, spread: float) -> Iterator[Point]:
        away = self._grid.straight_from(middle)
        free = free & (np.abs(self._lead) <= LEVEL) & (away >= spread)
        cost = self._walk + away + np.abs(self._lead)
        for _ in range(CONTROL_POINTS - 1):
            if (flank := self._best(free, cost, self._choices[:2])) is None:
                return
            yield flank
            free &= self._grid.straight_from(flank) >= spread

    def _mirrored(self, middle: Point, free: Mask, spread: float) -> tuple[Point, ...]:
        """Two spots, of which each is to one zone what the other is to the other."""
        away = self._grid.straight_from(middle)
        free = free & (away >= spread)
        one = self._best(free & (self._lead < -LEVEL), self._walk + away, self._choices[:2])
        if one is None:
            return ()
        at = self._grid.nearest(one)
        mismatch = np.abs(self._lead + self._lead[at]) + np.abs(self._walk - self._walk[at])
        free &= (mismatch <= LEVEL) & (self._grid.straight_from(one) >= spread)
        other = self._best(free, mismatch, self._choices[:2])
        return () if other is None else (one, other)

    def _best(self, wanted: Mask, cost: PerSpot, choices: list[Mask]) -> Point | None:
        for choice in choices:
            if (allowed := wanted & choice).any():
                return self._grid.spot(np.where(allowed, cost, np.inf).argmin())
        return None
