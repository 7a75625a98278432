"""Deployment zones for a map that draws none."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, islice
from math import inf

import numpy as np
import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from game.table.bases import Base
from game.table.default_deployment import line_up
from game.table.fair_objectives import UNFAIR, with_control_points
from game.table.layout import STANDARD_SIZE, ZONE_DEPTH, Layout, Outline, Point, standard_zones
from game.table.measure import rounded
from game.table.meeting import Zones
from game.table.objectives import reaches_objectives
from game.table.open_ground import LARGE_RADIUS, WALKER_RADIUS, stretches, touchable
from game.table.table import Table
from game.table.terrain_space import corners_of
from game.table.walking import FURTHEST, PerSpot, WalkingGrid

USUAL_WARBAND = (2 * LARGE_RADIUS, 1.2, 1.0, 1.0, 1.0, 1.0, 1.0)
"""The bases of the largest of the game's own warbands."""
USUAL_GAP = STANDARD_SIZE - 2 * ZONE_DEPTH
"""The walk between the zones of a standard table."""
NARROWEST_GAP = 6.0
"""Zones that are closer than this are within a Move of each other."""
WIDEST_GAP = 48.0
"""Zones that are further apart than this spend half of a game on walking."""

_CLEAR_SHARE = 0.6
"""How much of a strip along an edge must be one piece of open ground."""
_ROOM_SIDE = 7.0
_ROOM_AREA = 40.0
"""A zone among walls is a square that is cut to them, and grows until it holds this much."""
_ROOMS_TRIED = 8


@lru_cache(maxsize=16)
def with_zones(layout: Layout, *, made_for_standard: bool = False) -> Layout:
    """The table with two fair zones that each hold a warband, on ground that connects them.

    They are the standard zones where those will do, and where nothing will. A table that was
    `made_for_standard` zones keeps them even if they are far apart or unfair.
    """
    standard = replace(layout, zones=standard_zones(layout.width, layout.height))
    is_bare = not layout.terrain and not layout.control_points
    if is_bare and layout.width <= WIDEST_GAP + 2 * ZONE_DEPTH:
        return standard
    for_all = _zoned_for(layout, LARGE_RADIUS, made_for_standard)
    if for_all is not None and _between_zones(for_all) >= NARROWEST_GAP:
        return for_all
    for_troopers = _zoned_for(layout, WALKER_RADIUS, made_for_standard)
    if for_all is None or for_troopers is None:
        return for_all or for_troopers or standard
    # Two rooms with a narrow door beat one cramped room, if large bases can still play.
    as_roomy = _between_zones(for_troopers) >= _between_zones(for_all)
    return for_troopers if as_roomy and _strands_nobody(for_troopers) else for_all


def _zoned_for(layout: Layout, radius: float, made_for_standard: bool) -> Layout | None:
    """The table with zones on ground that bases up to some radius can cross, if there are any."""
    parts, points = stretches(layout, radius), layout.control_points
    if not parts:
        return None
    search = _Search(layout, max(parts, key=lambda it: len(touchable(it, points, radius))), radius)
    standard = standard_zones(layout.width, layout.height)
    zones = standard if made_for_standard and search.holds(standard) else search.best()
    return None if zones is None else replace(layout, zones=zones)


def _between_zones(layout: Layout) -> float:
    one, other = map(shapely.Polygon, layout.zones)
    return one.distance(other)


def _strands_nobody(layout: Layout) -> bool:
    layout = with_control_points(layout)
    return all(
        line is not None and all(reaches_objectives(layout, base.at, base.radius) for base in line)
        for line in (usual_line(layout, zone) for zone in layout.zones)
    )


def usual_line(layout: Layout, zone: Outline, widest: float = inf) -> list[Base] | None:
    """The usual warband as it would deploy, with no radius over `widest`. None if it cannot."""
    radii = [min(size / 2, widest) for size in USUAL_WARBAND]
    bases = [Base(str(n), (0.0, 0.0), radius, "") for n, radius in enumerate(radii)]
    spots = line_up(Table(layout), bases, zone)
    if spots is None:
        return None
    return [replace(base, at=at) for base, at in zip(bases, spots, strict=True)]


class _Search:
    """Looks for two zones on one stretch of ground, which bases up to some radius can cross."""

    def __init__(self, layout: Layout, ground: BaseGeometry, radius: float) -> None:
        self._layout, self._ground, self._radius = layout, ground, radius
        self._points = touchable(ground, layout.control_points, radius)
        self._grid = WalkingGrid(layout, ground)

    def best(self) -> Zones | None:
        """The standard zones; or strips at the edges of the open ground; or two rooms."""
        west, east = standard_zones(self._layout.width, self._layout.height)
        heart = self._heart()
        to_points = [self._grid.from_point(at) for at in self._points or (heart,)]
        to_objectives = np.minimum(to_points, FURTHEST).mean(axis=0)

        def head_start(zones: Zones) -> float:
            # Control Points that are yet to be placed will be fair to any zones.
            return self._head_start(zones, to_objectives) if self._points else 0

        def fault(zones: Zones) -> float:
            return max(head_start(zones), UNFAIR / 2) + max(0, USUAL_GAP / 2 - self._gap(zones))

        for zones in chain([(west, east)], self._strips(heart)):
            if (
                head_start(zones) <= UNFAIR
                and 0 < self._gap(zones) <= WIDEST_GAP
                and self.holds(zones)
            ):
                return zones
        rooms = sorted(islice(self._rooms(to_objectives), _ROOMS_TRIED), key=fault)
        return next(filter(self.holds, [*rooms, (west, east)]), None)

    def _heart(self) -> Point:
        """Where to fight: among the Control Points, or else where the ground is most open."""
        if self._points:
            return corners_of(shapely.MultiPoint(self._points).centroid)[0]
        grid, layout = self._grid, self._layout
        off_centre = grid.straight_from((layout.width / 2, layout.height / 2))
        merit = sum(grid.share_round(grid.walkable, side) for side in (12, STANDARD_SIZE))
        merit = merit - off_centre / max(layout.width, layout.height) / 2
        return grid.spot(np.where(grid.walkable, merit, -np.inf).argmax())

    def _strips(self, heart: Point) -> Iterator[Zones]:
        """Opposite edges of the open ground, or of a standard table's worth round the heart."""
        left, top, right, bottom = self._floor(self._ground.envelope).bounds
        (left, right), (top, bottom) = _span(left, right, heart[0]), _span(top, bottom, heart[1])
        west = shapely.box(left, top, left + ZONE_DEPTH, bottom)
        east = shapely.box(right - ZONE_DEPTH, top, right, bottom)
        north = shapely.box(left, top, right, top + ZONE_DEPTH)
        south = shapely.box(left, bottom - ZONE_DEPTH, right, bottom)
        pairs = [(west, east), (north, south)]
        for one, other in pairs if right - left >= bottom - top - ZONE_DEPTH else pairs[::-1]:
            cut = self._cut(one), self._cut(other)
            if min(each.area for each in cut) >= _CLEAR_SHARE * one.area:
                yield _outline(cut[0]), _outline(cut[1])

    def _rooms(self, to_objectives: PerSpot) -> Iterator[Zones]:
        """Pairs of open places that are a game's walk apart, and level for the objectives."""
        grid = self._grid
        room = grid.share_round(grid.walkable & ~grid.on_obstacle, _ROOM_SIDE)
        usable = grid.within(self._ground) & (to_objectives < FURTHEST)
        wanted = (USUAL_GAP + _ROOM_SIDE) / 2
        merit = np.where(usable, 20 * np.minimum(room, 0.8) - np.abs(to_objectives - wanted), -inf)
        untried = merit.copy()
        while np.isfinite(untried[first := untried.argmax()]):
            start = grid.spot(first)
            straight, walk = grid.straight_from(start), grid.from_point(start)
            untried[straight < _ROOM_SIDE] = -inf
            apart = np.minimum(straight, 2 * wanted) + np.minimum(walk, 2 * wanted)
            partner = merit + apart - 2 * np.abs(to_objectives - to_objectives[first])
            partner[walk > WIDEST_GAP] = -inf
            one, other = sorted([start, grid.spot(partner.argmax())])
            # Each keeps to its own side of the ground between them.
            widest = max(abs(one[0] - other[0]), abs(one[1] - other[1])) - ZONE_DEPTH
            if widest >= ZONE_DEPTH:
                yield self._room(one, widest), self._room(other, widest)

    def _room(self, centre: Point, widest: float) -> Outline:
        spot = shapely.Point(centre)
        for side in np.arange(_ROOM_SIDE - 1, 2 * _ROOM_SIDE):
            area = self._cut(spot.buffer(min(side, widest) / 2, cap_style="square"), spot)
            if area.area >= _ROOM_AREA:
                break
        return _outline(area)

    def _cut(self, box: BaseGeometry, spot: shapely.Point | None = None) -> shapely.Polygon:
        """One piece of a box's open ground, so that a zone never lies on both sides of a wall."""
        centres = shapely.get_parts(self._ground.intersection(box.buffer(-self._radius / 2)))
        if spot is None:
            piece = max(centres, key=lambda part: part.area, default=shapely.Polygon())
        else:
            piece = min(centres, key=spot.distance)
        parts = shapely.get_parts(self._floor(piece).intersection(box))
        return max(parts, key=lambda part: part.area, default=shapely.Polygon())

    def _floor(self, centres: BaseGeometry) -> BaseGeometry:
        """The ground that bases cover while their centres are in an area."""
        # GEOS divides by zero to mitre a needle's point, which numpy would report to the player.
        with np.errstate(divide="ignore", invalid="ignore"):
            return centres.buffer(self._radius, join_style="mitre", mitre_limit=1.5)

    def _gap(self, zones: Zones) -> float:
        there = self._grid.within(shapely.Polygon(zones[1]))
        return float(self._grid.from_area(zones[0])[there].min(initial=inf))

    def _head_start(self, zones: Zones, to_objectives: PerSpot) -> float:
        inside = (self._grid.within(shapely.Polygon(zone)) for zone in zones)
        one, other = (to_objectives[spots].min(initial=FURTHEST) for spots in inside)
        return float(abs(one - other))

    def holds(self, zones: tuple[Outline, ...]) -> bool:
        """Whether the usual warband fits in each zone, with everybody on this ground."""
        if not all(len(zone) > 2 and shapely.Polygon(zone).is_valid for zone in zones):
            return False
        layout = replace(self._layout, zones=zones)
        home = self._ground.representative_point()
        for zone in zones:
            if (line := usual_line(layout, zone, self._radius)) is None:
                return False
            for base in line:
                own = next(each for each in stretches(layout, base.radius) if each.covers(home))
                if not own.dwithin(shapely.Point(base.at), 0.01):
                    return False
        return True


def _span(start: float, end: float, about: float) -> tuple[float, float]:
    """All of an interval that is not too long to fight along, or else a standard table's length."""
    if end - start <= WIDEST_GAP:
        return start, end
    first = max(start, min(about - STANDARD_SIZE / 2, end - STANDARD_SIZE))
    return first, first + STANDARD_SIZE


def _outline(area: shapely.Polygon) -> Outline:
    """An area's outer edge, to the nearest twentieth of an inch."""
    corners = corners_of(shapely.Polygon(area.exterior).simplify(0.05).normalize())[:-1]
    return tuple(rounded((round(x * 20) / 20, round(y * 20) / 20)) for x, y in corners)
