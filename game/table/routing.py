"""Routes to a spot and into contact: the straight line first, and a search only if that fails."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import dist, inf

from msgspec.structs import replace

from game.table.along import advance, cut, priced
from game.table.bases import Base
from game.table.goals import ContactGoal, Goal
from game.table.layout import Point
from game.table.measure import GRAZE, SLACK, TOUCH, rounded
from game.table.moves import DIFFICULT_LIMIT, Mover, Route, Sweeper
from game.table.pathfinding import PathSearch
from game.table.static_table import StaticTable

_SHORTFALL = TOUCH - GRAZE
"""A route that gives out this far short of the target still touches it."""

_remembered = lru_cache(maxsize=512)
"""A bot, the odds and the rules all ask for the same routes, and a failed search is the dearest."""


def straight(scene: StaticTable, mover: Mover, to: Point) -> Route | None:
    """The straight route to a legal spot, if the mover can take it."""
    base, to = scene.bases[mover.id], rounded(to)
    if scene.blocked_at(base, to) is not None:
        return None
    return _line(scene, mover, rounded(base.at), to, DIFFICULT_LIMIT)


def route(scene: StaticTable, mover: Mover, to: Point, via: Sequence[Point] = ()) -> Route | None:
    """The cheapest route to a legal spot, through each waypoint in turn."""
    base = scene.bases[mover.id]
    stops = [rounded(stop) for stop in (base.at, *via, to)]
    ahead = sum(dist(start, end) for start, end in pairwise(stops))
    if ahead > min(mover.allowance, mover.wade) + SLACK:
        return None
    if scene.blocked_at(base, stops[-1]) is not None:
        return None
    if not via:
        return _leg(scene, mover, stops[0], stops[1], DIFFICULT_LIMIT)
    if not all(scene.holds(stop, base.radius - SLACK) for stop in stops):
        return None
    return _through(scene, mover, stops)


def route_to_contact(
    scene: StaticTable, mover: Mover, target: Base, side: Point | None
) -> Route | None:
    """The cheapest route to a legal spot that touches the target and no other enemy."""
    base = scene.bases[mover.id]
    start = rounded(base.at)
    goal = ContactGoal(scene, base, target)
    gap = dist(start, target.at) - goal.standoff
    if not target.standing or gap > min(mover.allowance, mover.wade) + 2 * TOUCH:
        return None
    spot = goal.facing(side or start)
    if dist(start, spot) <= 2 * TOUCH and _arrived(scene, goal, mover, target, start):
        return Route((start,), 0.0, 0.0)
    found = _into_contact(scene, mover, start, goal, spot, anywhere=side is None)
    if found is None:
        return None
    survey = Sweeper(scene.terrain_space, None, mover).survey(found.points)
    if survey.allows(mover.allowance, mover.wade):
        return found
    short = priced(cut(found.points, survey.furthest(mover.allowance, mover.wade)), survey)
    return short if _arrived(scene, goal, mover, target, short.end) else None


def route_toward(scene: StaticTable, mover: Mover, target: Base) -> Route | None:
    """The cheapest route into contact at any cost, or else as far as bases let that route go."""
    free = mover.ignoring_difficult().allowing(inf)
    target = replace(target, standing=True)
    found = route_to_contact(scene, free, target, None)
    if found is not None:
        return found
    base = scene.bases[mover.id]
    found = route_to_contact(StaticTable(scene.layout, (base, target)), free, target, None)
    if found is None:
        points = (rounded(base.at), ContactGoal(scene, base, target).facing(base.at))
        found = Route(points, dist(*points), dist(*points))
    return advance(scene, free, found, inf, 0.0)


def _into_contact(
    scene: StaticTable,
    mover: Mover,
    start: Point,
    goal: ContactGoal,
    spot: Point,
    *,
    anywhere: bool,
) -> Route | None:
    """A route right up to the target, at `spot` or anywhere. It may overspend by the shortfall."""
    mover = replace(mover, allowance=mover.allowance + _SHORTFALL, wade=mover.wade + _SHORTFALL)
    limit = DIFFICULT_LIMIT + _SHORTFALL
    if not anywhere:
        return _leg(scene, mover, start, spot, limit) if goal.accepts(spot) else None
    line = _line(scene, mover, start, spot, limit)
    if line is not None and line.cost == line.length and goal.accepts(spot):
        return line
    return _search_for_contact(scene, mover, start, goal.target, limit)


@_remembered
def _search_for_contact(
    scene: StaticTable, mover: Mover, start: Point, target: Base, limit: float
) -> Route | None:
    goal = ContactGoal(scene, scene.bases[mover.id], target)
    return PathSearch(scene, mover, start, goal, limit).cheapest() if goal.find_ends() else None


@_remembered
def _search_for_spot(
    scene: StaticTable, mover: Mover, start: Point, end: Point, limit: float
) -> Route | None:
    return PathSearch(scene, mover, start, Goal(end), limit).cheapest()


def _arrived(
    scene: StaticTable, goal: ContactGoal, mover: Mover, target: Base, spot: Point
) -> bool:
    return target.id in scene.touching(mover.id, spot) and goal.accepts(spot)


def _line(scene: StaticTable, mover: Mover, start: Point, end: Point, limit: float) -> Route | None:
    if start == end:
        return Route((start,), 0.0, 0.0)
    step = Sweeper(scene.terrain_space, scene.base_index, mover).step(start, end)
    if not step.allows(mover.allowance, mover.wade, limit):
        return None
    return Route((start, end), step.length, step.cost)


def _leg(scene: StaticTable, mover: Mover, start: Point, end: Point, limit: float) -> Route | None:
    line = _line(scene, mover, start, end, limit)
    if line is not None and line.cost == line.length:
        return line
    return _search_for_spot(scene, mover, start, end, limit)


def _through(scene: StaticTable, mover: Mover, stops: list[Point]) -> Route | None:
    """Join the legs between stops. Each leaves room in difficult ground for those after it."""
    points, length, cost = [stops[0]], 0.0, 0.0
    for index, (start, end) in enumerate(pairwise(stops), 1):
        ahead = sum(dist(a, b) for a, b in pairwise(stops[index:]))
        leg = _leg(
            scene, mover.allowing(mover.allowance - ahead), start, end, DIFFICULT_LIMIT - ahead
        )
        if leg is None:
            return None
        points += leg.points[1:]
        length, cost, mover = length + leg.length, cost + leg.cost, mover.after(leg)
    return Route(tuple(points), length, cost)
