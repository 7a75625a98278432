"""Going part of the way along a route, and what is passed on the way."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist

from game.table.bases import Base, gap_to_disc, sweep_to_disc
from game.table.layout import Point
from game.table.measure import NOISE, SLACK, TOUCH, distance_to_segment, rounded, toward
from game.table.moves import Mover, Route, Sweeper, SweepResult
from game.table.static_table import StaticTable
from game.table.terrain_space import IMPASSABLE, OBSTACLE


def advance(scene: StaticTable, mover: Mover, route: Route, cost: float, clearance: float) -> Route:
    """The start of the route that the mover can afford, backed up to where it may stop."""
    base = scene.bases[mover.id]
    survey = Sweeper(scene.terrain_space, scene.base_index, mover).survey(route.points)
    allowance = min(cost, mover.allowance)
    points = list(route.points)
    if not survey.allows(allowance, mover.wade):
        points = cut(points, survey.furthest(allowance, mover.wade))
    _back_up(scene, base, points, None)
    if scene.enemies_within(base, points[-1], TOUCH):
        _back_up(scene, base, points, max(clearance, TOUCH + 2 * SLACK))
    return priced(points, survey)


def priced(points: Sequence[Point], survey: SweepResult) -> Route:
    """The route along these points, which are the start of the surveyed path."""
    length = sum((dist(start, end) for start, end in pairwise(points)), 0.0)
    return Route(tuple(points), length, survey.cost_at(length))


def cut(points: Sequence[Point], distance: float) -> list[Point]:
    """The first `distance` of a path."""
    kept = [points[0]]
    for start, end in pairwise(points):
        length = dist(start, end)
        if length >= distance:
            last = rounded(toward(start, end, distance))
            return kept if last == start else [*kept, last]
        kept.append(end)
        distance -= length
    return kept


def range_crossing(
    scene: StaticTable, mover: Mover, route: Route, other: Base, gap: float
) -> float | None:
    """The cost along the route at which the gap to the other base first crosses `gap`."""
    reach = mover.radius + gap + NOISE

    def within(point: Point) -> bool:
        return gap_to_disc(point, other.at, other.radius) <= reach

    if dist(route.points[0], other.at) > route.length + reach + other.radius:
        return None
    leaving = within(route.points[0])
    gone = 0.0
    for start, end in pairwise(route.points):
        length = dist(start, end)
        if not leaving:
            at = sweep_to_disc(start, end, reach, other.at, other.radius)
        elif within(end):
            at = None
        else:
            back = sweep_to_disc(end, start, reach, other.at, other.radius)
            at = 0.0 if back is None else length - back
        if at is not None:
            if route.cost == route.length:
                return gone + at
            return Sweeper(scene.terrain_space, None, mover).survey(route.points).cost_at(gone + at)
        gone += length
    return None


def closest_approach(mover: Mover, route: Route, other: Base) -> float:
    """The least gap to the other base anywhere along the route."""
    segments = pairwise((route.points[0], *route.points))
    nearest = min(distance_to_segment(other.at, start, end) for start, end in segments)
    return max(0.0, round(nearest - mover.radius - other.radius, 9))


def _back_up(scene: StaticTable, base: Base, points: list[Point], clearance: float | None) -> None:
    """Shorten a path until the base may stop at its end, that far clear of enemies if given."""
    if len(points) < 2:
        return
    start, end = points[-2:]
    while entries := _entries(scene, base, start, end, points[-1], clearance):
        back = min(*entries, dist(start, points[-1]) - SLACK)
        points[-1] = rounded(toward(start, end, max(0.0, back)))
        if points[-1] == start:
            points.pop()
            if len(points) < 2:
                return
            start, end = points[-2:]


def _entries(
    scene: StaticTable, base: Base, start: Point, end: Point, spot: Point, clearance: float | None
) -> list[float]:
    """How far along a segment the base met each thing that keeps it from stopping at `spot`."""
    radius = base.radius
    discs = [(other, radius) for other in scene.base_index.near(spot, radius - SLACK, base.id)]
    if clearance is not None:
        enemies = scene.enemies_within(base, spot, clearance - SLACK / 2)
        discs += [(enemy, radius + clearance) for enemy in enemies]
    parts = scene.terrain_space.near(spot, radius - SLACK, IMPASSABLE | OBSTACLE)
    entries = [sweep_to_disc(start, end, swept, other.at, other.radius) for other, swept in discs]
    entries += [part.entry(start, end, radius) for part in parts]
    if not scene.holds(spot, radius - SLACK):
        entries.append(None)
    return [dist(start, spot) if entry is None else entry for entry in entries]
