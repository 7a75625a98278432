"""Whether a base can walk to what a game is fought over, and so where it is walled off."""

from functools import lru_cache

import shapely
from shapely.geometry.base import BaseGeometry

from game.table.layout import Layout, Outline, Point
from game.table.measure import SLACK, TOUCH
from game.table.open_ground import WALKER_RADIUS, connected_ground, midway, stretches, touchable


def objectives(layout: Layout) -> tuple[Point, ...]:
    """The Control Points or, on a table with none, the open ground midway between the zones."""
    return layout.control_points or (midway(layout),)


def reaches_objectives(layout: Layout, at: Point, radius: float) -> bool:
    """Whether a base at a spot could walk to every objective, given time and no other bases."""
    return objectives_reached(layout, at, radius) == objectives(layout)


def objectives_reached(layout: Layout, at: Point, radius: float) -> tuple[Point, ...]:
    """The objectives that a base at a spot could walk to."""
    ground = _stretch_at(layout, at, radius)
    return () if ground is None else _reached_from(layout, ground, radius)


def walled_off(layout: Layout, zone: Outline, at: Point, radius: float) -> bool:
    """Whether a base would reach less from this spot than from some other in the zone."""
    prospects = _prospects(layout, zone, radius)
    here = [worth for ground, worth in prospects if ground.dwithin(shapely.Point(at), TOUCH)]
    return bool(here) and max(here) < max(worth for _, worth in prospects)


@lru_cache(maxsize=128)
def _prospects(
    layout: Layout, zone: Outline, radius: float
) -> tuple[tuple[BaseGeometry, tuple[int, int]], ...]:
    """Each stretch of ground in a zone, with the objectives and then the zones that it leads to."""
    inside = shapely.Polygon(zone).buffer(SLACK - radius)
    zones = [shapely.Polygon(each) for each in layout.zones]
    return tuple(
        (ground, (len(_reached_from(layout, ground, radius)), sum(ground.intersects(zones))))
        for ground in stretches(layout, radius)
        if ground.intersects(inside)
    )


def _stretch_at(layout: Layout, at: Point, radius: float) -> BaseGeometry | None:
    spot = shapely.Point(at)
    return next((each for each in stretches(layout, radius) if each.dwithin(spot, TOUCH)), None)


def _reached_from(layout: Layout, ground: BaseGeometry, radius: float) -> tuple[Point, ...]:
    # A base in a pocket may be near enough to touch a Control Point through the wall.
    if radius >= WALKER_RADIUS and not connected_ground(layout).intersects(ground):
        return ()
    return touchable(ground, objectives(layout), radius)
