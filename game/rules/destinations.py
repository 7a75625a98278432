"""Where a moving miniature may end: one judge for the rules, the previews and the drawn area."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Protocol

import shapely
from shapely.geometry.base import BaseGeometry
from shapely.ops import nearest_points

from game.rules.ids import Refusal, Rule, RuleId
from game.rules.position import Position, base_of
from game.rules.state import Id
from game.rules.wording import inches
from game.table import (
    CONTROL_POINT_RADIUS,
    SLACK,
    TOUCH,
    Base,
    Blocked,
    Mover,
    Point,
    Route,
    Table,
    Terrain,
    regions,
    rounded,
)

_BLOCKED = {
    Blocked.EDGE: (Rule.TABLE_BASES, "A base cannot leave the table."),
    Blocked.BASE: (Rule.TABLE_BASES, "A base cannot overlap another."),
    Blocked.IMPASSABLE: (Rule.TERRAIN_IMPASSABLE, "No base may stop on impassable terrain."),
    Blocked.OBSTACLE: (Rule.TERRAIN_OBSTACLE, "A base cannot stop on an obstacle."),
}


def onward(behind: Point, start: Point, distance: float) -> Point:
    """The point some distance from `start`, directly away from `behind`."""
    angle = math.atan2(start[1] - behind[1], start[0] - behind[0])
    return start[0] + distance * math.cos(angle), start[1] + distance * math.sin(angle)


def require_room(table: Table, base: Base) -> None:
    """Refuse a spot on which no base may stop."""
    blocked = table.blocked(base)
    if blocked is Blocked.BASE:
        under = [table.bases[id] for id in table.near(base.at, base.radius) if id != base.id]
        if not any(other.standing for other in under):
            raise Refusal(Rule.WOUNDS_WASTED, "A base cannot stop on a fallen miniature.")
    if blocked is not None:
        raise Refusal(*_BLOCKED[blocked])


class DestinationLimit(Protocol):
    """A rule about where a move may end."""

    def require(self, position: Position, who: Id, spot: Point) -> None:
        """Refuse a spot that breaks the rule."""

    def trim(self, position: Position, who: Id, area: BaseGeometry) -> BaseGeometry:
        """The part of an area that keeps the rule."""


@dataclass(frozen=True)
class ClearOfEnemies:
    """It cannot end touching an enemy."""

    rule: RuleId
    reason: str

    def require(self, position: Position, who: Id, spot: Point) -> None:
        if position.enemies_touching(who, spot):
            raise Refusal(self.rule, self.reason)

    def trim(self, position: Position, who: Id, area: BaseGeometry) -> BaseGeometry:
        mover = position[who]
        enemies = position.state.standing(mover.side.other)
        discs = [regions.disc(m.at, m.radius + mover.radius + TOUCH) for m in enemies if m.at]
        return area.difference(shapely.union_all(discs))


@dataclass(frozen=True)
class OffControlPoints:
    """It cannot end touching a Control Point."""

    rule: RuleId
    reason: str

    def require(self, position: Position, who: Id, spot: Point) -> None:
        if position.table.control_points_touched(who, spot):
            raise Refusal(self.rule, self.reason)

    def trim(self, position: Position, who: Id, area: BaseGeometry) -> BaseGeometry:
        radius = CONTROL_POINT_RADIUS + position[who].radius + TOUCH
        discs = [regions.disc(point, radius) for point in position.state.layout.control_points]
        return area.difference(shapely.union_all(discs))


@dataclass(frozen=True)
class KeepAway:
    """Its centre must end at least some distance from a point."""

    point: Point
    distance: float
    rule: RuleId
    reason: str

    def require(self, position: Position, who: Id, spot: Point) -> None:
        if math.dist(spot, self.point) < self.distance - SLACK:
            raise Refusal(self.rule, self.reason)

    def trim(self, position: Position, who: Id, area: BaseGeometry) -> BaseGeometry:
        return area.difference(regions.disc(self.point, self.distance))


def no_nearer(position: Position, who: Id, other: Id, rule: Rule) -> KeepAway:
    """The limit that a miniature ends no closer to another than it is now."""
    point = position[other].centre
    reason = f"It cannot end closer to {position.name(other)} than it began."
    return KeepAway(point, math.dist(position[who].centre, point), rule, reason)


@dataclass(frozen=True)
class Destinations:
    """A miniature that is about to move, how far it may go, and the limits on where it ends."""

    position: Position
    mover: Mover
    rule: RuleId
    """The rule that gives the distance."""
    limits: tuple[DestinationLimit, ...] = ()
    straight: bool = False
    """Whether the route may not bend."""
    _latest: dict[tuple[Point, tuple[Point, ...]], Route | None] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )
    """The last search, since a spot that has been tried is often the one that is then chosen."""

    @property
    def who(self) -> Id:
        """The miniature that moves."""
        return self.mover.id

    def route(self, to: Point | None, via: tuple[Point, ...] = ()) -> Route:
        """The way to a spot. Raises Refusal, for the spot itself before its distance."""
        if to is None:
            raise Refusal(self.rule, "Choose a spot.")
        route = self._latest.get((to, via)) or self._search(to, via)
        if route is not None:
            return route
        if self.position.table.hindrance(self.mover, to, via) is Terrain.DIFFICULT:
            raise Refusal(Rule.TERRAIN_DIFFICULT, "Difficult ground stops it short of there.")
        raise Refusal(self.rule, f"No route there costs {inches(self.mover.allowance)} or less.")

    def allows(self, spot: Point) -> bool:
        """Whether the miniature may end on a spot."""
        try:
            return self._search(spot, ()) is not None
        except Refusal:
            return False

    @cached_property
    def area(self) -> BaseGeometry:
        """The legal centres, for drawing. It is slow, and `route` has the last word."""
        area = regions.reach(self.position.table, self.mover)
        for limit in self.limits:
            area = limit.trim(self.position, self.who, area)
        return area

    def nearest(self, point: Point, within: BaseGeometry | None = None) -> Point | None:
        """The legal spot nearest to a point, in some part of the area, or None if none is found."""
        area = self.area if within is None else within
        if within is None and self.allows(point):
            return rounded(point)
        # The drawn edge is a hair out here and there, so look ever further inside it.
        for margin in (0.005, 0.03, 0.1):
            inner = area.buffer(-margin)
            if not inner.is_empty:
                spot = nearest_points(inner, shapely.Point(point))[0]
                if self.allows((spot.x, spot.y)):
                    return rounded((spot.x, spot.y))
        return None

    @cached_property
    def some_spot(self) -> Point | None:
        """A legal spot, or None if there is none."""
        return next(filter(self.allows, self._guesses()), None)

    def _search(self, to: Point, via: tuple[Point, ...]) -> Route | None:
        """None if the spot is out of reach. Raises Refusal if no move may end there."""
        table, to = self.position.table, rounded(to)
        require_room(table, base_of(self.position[self.who], to))
        for limit in self.limits:
            limit.require(self.position, self.who, to)
        if self.straight and via:
            raise Refusal(self.rule, "It must move in a straight line.")
        route = (
            table.straight(self.mover, to) if self.straight else table.route(self.mover, to, via)
        )
        self._latest.clear()
        self._latest[to, via] = route
        return route

    def _guesses(self) -> Iterator[Point]:
        x, y = self.position[self.who].centre
        yield x, y
        for share in (0.99, 0.5):
            reach = self.mover.allowance * share
            for step in range(12):
                angle = math.tau * step * 5 / 12  # Far-apart directions first.
                yield rounded((x + reach * math.cos(angle), y + reach * math.sin(angle)))
        for part in shapely.get_parts(self.area):
            if not part.is_empty:
                inside = part.representative_point()
                yield rounded((inside.x, inside.y))
                yield from (rounded((px, py)) for px, py in shapely.get_coordinates(part).tolist())
