"""Plotting a route: waypoints, and snapping to the edge of where a miniature may end."""

import math
from collections.abc import Iterable
from dataclasses import replace

import shapely
from shapely.geometry.base import BaseGeometry

from game.rules.destinations import Destinations
from game.rules.ids import Refusal
from game.rules.wording import inches
from game.table import Point, Route, regions, rounded
from game.ui.board.marks import Arrow, Circle, Ghost, Mark
from game.ui.kit import palette

SNAP = 0.45
"""How far outside the legal area the cursor may be, and still mean its edge."""
THIN = 0.05


def cost_text(route: Route) -> str:
    """A route's length, and its cost if obstacles add to that."""
    length, cost = inches(route.length), inches(route.cost)
    return length if cost == length else f"{length}, costs {cost}"


class RoutePlotter:
    """Turns the cursor into a spot among some Destinations. The rules judge the spot afterwards."""

    def __init__(self, destinations: Destinations) -> None:
        self.destinations = destinations
        self.via: tuple[Point, ...] = ()
        self._legs = [destinations]
        self.on_a_line = not destinations.area.is_empty and destinations.area.buffer(-THIN).is_empty
        """Whether the area is too thin to point at, so that the cursor always snaps to it."""
        self._widened = destinations.area.buffer(2 * THIN) if self.on_a_line else None

    @property
    def area(self) -> BaseGeometry:
        """Where the move may still end, after its waypoints."""
        return self._legs[-1].area if self._widened is None else self._widened

    @property
    def corners(self) -> list[Point]:
        """Two opposite corners of the box round the whole area."""
        left, top, right, bottom = self.destinations.area.bounds
        return [] if self.destinations.area.is_empty else [(left, top), (right, bottom)]

    def spot(self, point: Point) -> Point:
        """The spot that the cursor means."""
        leg = self._legs[-1]
        if self.on_a_line:
            return leg.nearest(point, leg.area) or rounded(point)
        if 0 < leg.area.distance(shapely.Point(point)) < SNAP:
            near = leg.area.intersection(regions.disc(point, 2 * SNAP))
            return leg.nearest(point, near) or rounded(point)
        return rounded(point)

    def nearest(self, points: Iterable[Point]) -> list[Point]:
        """The legal spots nearest to some points."""
        return [spot for point in points if (spot := self._legs[-1].nearest(point)) is not None]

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
            self.via += (route.end,)

    def unpin(self) -> bool:
        """Take the last waypoint away, and say whether there was one."""
        if not self.via:
            return False
        self.via, self._legs = self.via[:-1], self._legs[:-1]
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
