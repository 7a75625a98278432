"""The cheapest route, by A* over tangents and arcs.

It is lazy twice over. A line is swept only when it is the most promising one left, and a base or
a piece gets pivots only once a sweep has run into it. So the work depends on what is in the way,
not on what is on the table.
"""

from collections.abc import Iterable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import count
from math import cos, dist, inf, sin, tau

from game.table.corners import corners_for
from game.table.gates import Gates
from game.table.goals import Goal
from game.table.jobs import checkpoint
from game.table.layout import Point, Terrain
from game.table.measure import GRAZE, SLACK, rounded
from game.table.moves import DIFFICULT_LIMIT, BlockerId, Mover, Route, Sweeper, SweepResult
from game.table.pivots import Pivot, Tangent, arc, both_ways, tangents
from game.table.static_table import StaticTable
from game.table.terrain_space import DIFFICULT, IMPASSABLE
from game.table.visits import Visit, Visits

_Lead = tuple[float, int, Visit, Tangent | None, float, bool]
"""Least total cost, a tie-break, a visit, the line on from it, the turn onto it, and if it ends."""


class PathSearch:
    """One search from `start`. A route may go `limit` past where it enters difficult ground."""

    def __init__(
        self,
        scene: StaticTable,
        mover: Mover,
        start: Point,
        goal: Goal,
        limit: float = DIFFICULT_LIMIT,
    ) -> None:
        self._scene = scene
        self._mover = mover
        self._goal = goal
        self._limit = limit
        self._sweeper = Sweeper(scene.terrain_space, scene.base_index, mover)
        self._corners = corners_for(scene.terrain_space, mover.radius)
        self._gates = Gates(scene.terrain_space, mover.radius, goal, min(limit, DIFFICULT_LIMIT))
        self._met: set[BlockerId] = set()
        self._pieces: list[int] = []
        self._heeds_walls = not mover.flying and Terrain.IMPASSABLE not in mover.ignores
        self._wall_corners: set[Pivot] = set()
        self._pivots: tuple[Pivot, ...] = ()
        self._visits = Visits(scene, mover, self._sweeper)
        self._order = count()
        first = Visit(Pivot(*start), 0.0, [start], 0.0, 0.0, mover.wade)
        self._leads: list[_Lead] = [(0.0, -1, first, None, 0.0, False)]

    def cheapest(self) -> Route | None:
        """The cheapest route to the goal, if there is one."""
        return next((visit.route() for visit in self._explore() if visit.final), None)

    def _explore(self) -> Iterator[Visit]:
        """Every visit worth making, the most promising first."""
        leads = self._leads
        while leads:
            checkpoint()
            _, _, visit, line, turn, final = heappop(leads)
            if line is not None:
                self._follow(visit, line, turn, final)
            elif visit.final:
                yield visit
            elif self._keep(visit):
                yield visit
                self._branch(visit)

    def _keep(self, visit: Visit) -> bool:
        """Add a visit to those that are gone on from, if it is worth it."""
        return self._visits.keep(visit)

    def _branch(self, visit: Visit) -> None:
        """Queue every line on from a visit, to the goal and to all that has been met."""
        pivot, standoff = visit.pivot, self._goal.standoff
        for line in tangents(pivot, (Pivot(*self._goal.centre),)):
            (x, y), heading, length = line.end, line.heading, line.length - standoff
            if length >= 0:
                end = (x - standoff * cos(heading), y - standoff * sin(heading))
                self._queue(visit, [Tangent(line.to, heading, length, end)], final=True)
        if self._goal.sidelong:
            self._queue(visit, tangents(pivot, self._goal.sidelong), final=True)
        if self._pivots:
            self._queue(visit, tangents(pivot, self._pivots))
        self._queue_corners(visit, self._pieces)

    def _queue_corners(self, visit: Visit, pieces: Iterable[int]) -> None:
        """Queue the lines from a visit to the corners of those pieces that are near enough."""
        pivot, centre, standoff = visit.pivot, self._goal.centre, self._goal.standoff
        here, circles = pivot[:2], self._scene.terrain_space.circles
        most = self._left(visit) + abs(pivot.radius) + GRAZE
        for piece in pieces:
            middle, size = circles[piece]
            size += self._mover.radius
            if dist(here, middle) - size + max(0.0, dist(middle, centre) - size - standoff) <= most:
                self._queue(visit, self._corners.tangents(pivot, piece))

    def _left(self, visit: Visit) -> float:
        """How much further a route can go from a visit, with room for rounding."""
        return min(self._mover.allowance - visit.cost, visit.wade) + 2 * SLACK

    def _queue(self, visit: Visit, lines: Sequence[Tangent], final: bool = False) -> None:
        if not lines:
            return
        pivot, centre, standoff = visit.pivot, self._goal.centre, self._goal.standoff
        most, met = self._left(visit), self._met
        # A quarter turn past the point of running along its edge, a route is well into a wall.
        widest = pivot.open_turn(visit.heading) + tau / 4 if pivot in self._wall_corners else tau
        for line in lines:
            if line.wall in met or (turn := pivot.turn(visit.heading, line.heading)) > widest:
                continue
            least = turn * abs(pivot.radius) + line.length
            if not final:
                least += max(0.0, dist(line.end, centre) - standoff)
            if least <= most:
                heappush(
                    self._leads, (visit.cost + least, next(self._order), visit, line, turn, final)
                )

    def _follow(self, visit: Visit, line: Tangent, turn: float, final: bool) -> None:
        """Take the most promising line, unless it is known to be of no use."""
        if self._walled_off(visit, line):
            return
        onward = turn * abs(visit.pivot.radius) + line.length
        cost, wade = visit.cost + onward, visit.wade - onward
        if final or not self._visits.outdone(line.to, line.heading, cost, wade):
            self._sweep(visit, line, turn, final)

    def _walled_off(self, visit: Visit, line: Tangent) -> bool:
        """Whether a line between two corners is blocked, as it then is for every search."""
        if not (self._heeds_walls and visit.pivot.edges and line.to.edges):
            return False
        wall = self._corners.wall_across(visit.pivot, line)
        if wall is not None:
            self._meet(wall)
        return wall is not None

    def _sweep(self, visit: Visit, line: Tangent, turn: float, final: bool) -> None:
        """Sweep round the visit's pivot and along a line; if that is legal, queue the arrival."""
        end = rounded(line.end)
        if not self._scene.holds(end, self._mover.radius - GRAZE):
            return
        # Most lines that fail do so on the straight, which is one sweep to the arc's many.
        last = arc(visit.pivot, visit.heading, turn, only_last=True)
        straight_from = last[0] if last else visit.points[-1]
        points = [straight_from] if straight_from == end else [straight_from, end]
        survey = self._sweeper.survey(points)
        if survey.stopper is None and last:
            points = [visit.points[-1]]
            for point in (*arc(visit.pivot, visit.heading, turn), end):
                if not self._scene.holds(point, self._mover.radius - GRAZE):
                    return
                if point != points[-1]:
                    points.append(point)
            survey = self._sweeper.survey(points)
        if survey.stopper is not None:
            self._meet(survey.stopper)
            return
        self._learn(survey)
        cost = visit.cost + survey.cost
        wade = min(visit.wade, survey.mired + self._limit) - survey.length
        to_go = 0.0 if final else max(0.0, dist(end, self._goal.centre) - self._goal.standoff)
        if to_go > min(self._mover.allowance - cost, wade) + SLACK:
            return
        if not final or self._goal.accepts(end):
            length = visit.length + survey.length
            arrival = Visit(line.to, line.heading, points, length, cost, wade, visit, final)
            heappush(self._leads, (cost + to_go, next(self._order), arrival, None, 0.0, final))

    def _learn(self, survey: SweepResult) -> None:
        for _, piece in survey.tolls:
            self._meet(piece)
        if survey.mire is not None and self._mover.wade == inf:
            self._meet(survey.mire)

    def _meet(self, thing: BlockerId) -> None:
        """Give pivots to something in the way, and queue lines to them from every visit so far."""
        if thing in self._met:
            return
        self._met.add(thing)
        if isinstance(thing, str):
            base = self._scene.bases[thing]
            self._add(rim := both_ways(base.at, base.radius + self._mover.radius))
            self._add(self._gates.behind(rim))
            return
        self._pieces.append(thing)
        kind = self._scene.terrain_space.kinds[thing]
        if kind == IMPASSABLE:
            self._wall_corners.update(self._corners.pivots(thing))
        for visit in self._visits.all:
            self._queue_corners(visit, (thing,))
        if kind == DIFFICULT:
            self._add(self._gates.into(thing))
        else:
            self._add(notches := self._corners.notches(thing))
            self._add(self._gates.behind(self._corners.pivots(thing) + notches))

    def _add(self, pivots: Iterable[Pivot]) -> None:
        new = tuple(pivot for pivot in pivots if pivot not in self._pivots)
        if new:
            self._pivots += new
            for visit in self._visits.all:
                self._queue(visit, tangents(visit.pivot, new))
