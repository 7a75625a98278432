"""Plotting a route: waypoints, and snapping to the edge of where a miniature may end."""

import math
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from game.rules.destinations import Destinations
from game.rules.ids import Refusal
from game.rules.wording import inches
from game.table import Point, Route, regions, rounded
from game.ui.board.marks import Arrow, Circle, Ghost, Mark
from game.ui.kit import palette
from game.ui.kit.later import Later

SNAP = 0.45
"""How far outside the legal area the cursor may be, and still mean its edge."""
THIN = 0.05


def cost_text(route: Route) -> str:
    """A route's length, and its cost if obstacles add to that."""
    length, cost = inches(route.length), inches(route.cost)
    return length if cost == length else f"{length}, costs {cost}"


class _Ground(NamedTuple):
    """Where a leg of a move may end, as it is drawn."""

    area: BaseGeometry
    on_a_line: bool = False


def _ground_of(leg: Destinations, *, first: bool) -> _Ground:
    area = leg.area
    if first and 0 < area.area < 2 * THIN * area.length and area.buffer(-THIN).is_empty:
        return _Ground(area.buffer(2 * THIN), on_a_line=True)
    return _Ground(area)


class RoutePlotter:
    """Turns the cursor into a spot among some Destinations. The rules judge the spot afterwards.

    Until the area has been worked out none is drawn, and the cursor means just where it is.
    """

    def __init__(self, destinations: Destinations) -> None:
        self.destinations = destinations
        self.via: tuple[Point, ...] = ()
        self._legs = [destinations]
        self._grounds = [Later(partial(_ground_of, destinations, first=True))]

    @property
    def ready(self) -> bool:
        """Whether the area has been worked out."""
        return self._grounds[-1].get() is not None

    @property
    def area(self) -> BaseGeometry:
        """Where the move may still end, after its waypoints."""
        ground = self._grounds[-1].get()
        return shapely.Polygon() if ground is None else ground.area

    @property
    def leg(self) -> Destinations:
        """What is left of the move, from its last waypoint."""
        return self._legs[-1]

    @property
    def on_a_line(self) -> bool:
        """Whether the area is too thin to point at, so that the cursor always snaps to it."""
        ground = self._grounds[0].result
        return ground is not None and ground.on_a_line

    def finish(self) -> None:
        """Work the area out now, however long that takes."""
        self._grounds[-1].run_until(math.inf)

    def spot(self, point: Point) -> Point:
        """The spot that the cursor means."""
        leg = self.leg
        if not self.ready:
            return rounded(point)
        if self.on_a_line:
            return leg.nearest(point, leg.area) or rounded(point)
        if 0 < leg.area.distance(shapely.Point(point)) < SNAP:
            near = leg.area.intersection(regions.disc(point, 2 * SNAP))
            return leg.nearest(point, near) or rounded(point)
        return rounded(point)

    def nearest(self, points: Iterable[Point]) -> list[Point]:
        """The legal spots nearest to some points."""
        if not self.ready:
            return []
        return [spot for point in points if (spot := self.leg.nearest(point)) is not None]

    def pin(self, point: Point) -> None:
        """Add a waypoint, or take the last away if the point is on it. Raises Refusal."""
        if self.via and math.dist(point, self.via[-1]) < self.destinations.mover.radius:
            self.unpin()
        elif not self.on_a_line:
            destinations = self.destinations
            route = replace(destinations, limits=()).route(point, self.via)
            there = destinations.position.supposing(destinations.who, at=route.end)
            self._legs.append(
                replace(destinations, position=there, mover=destinations.mover.after(route))
            )
            self._grounds.append(Later(partial(_ground_of, self._legs[-1], first=False)))
            self.via += (route.end,)

    def unpin(self) -> bool:
        """Take the last waypoint away, and say whether there was one."""
        if not self.via:
            return False
        self.via, self._legs = self.via[:-1], self._legs[:-1]
        self._grounds.pop()
        return True

    def marks(self, spot: Point | None, route: Route | Refusal | None) -> list[Mark]:
        """The waypoints, and the miniature's ghost at a spot with the way there."""
        who, radius = self.destinations.who, self.destinations.mover.radius
        colour = palette.team(self.destinations.position[who].side).light
        drawn: list[Mark] = [Circle(point, 0.2, colour, "solid") for point in self.via]
        if isinstance(route, Route):
            way = Arrow(route.points, colour, trim=(radius, radius), width=4)
            return [*drawn, way, Ghost(who, route.end)]
        if self.via:
            so_far = replace(self.destinations, limits=()).route(self.via[-1], self.via[:-1])
            drawn.append(Arrow(so_far.points, colour, head=False, trim=(radius, 0), width=4))
        return drawn if spot is None else [*drawn, Ghost(who, spot, legal=False)]
