"""The steps of a search: arrivals at pivots, and which of them are worth keeping."""

from dataclasses import dataclass
from math import inf, tau
from typing import NamedTuple

from game.table.layout import Point
from game.table.measure import GRAZE, NOISE
from game.table.moves import Mover, Route, Sweeper, SweepResult
from game.table.pivots import Pivot, arc
from game.table.static_table import StaticTable

HAIR = 0.05
"""A turn too small to prune a route by."""

_PivotKey = tuple[float, float, float, object]


class Swing(NamedTuple):
    """How far a visit can go on round its pivot, and how far before terrain tells on it."""

    survey: SweepResult
    turn: float
    free_turn: float


@dataclass(slots=True)
class Visit:
    """A legal way of arriving at a pivot. `points` lead there from the visit before."""

    pivot: Pivot
    heading: float
    points: list[Point]
    length: float
    cost: float
    wade: float
    before: "Visit | None" = None
    final: bool = False
    swing: Swing | None = None

    def route(self) -> Route:
        """The whole route from the start."""
        points: list[Point] = []
        visit = self
        while visit.before is not None:
            points += visit.points[:0:-1]
            visit = visit.before
        return Route((*visit.points, *reversed(points)), self.length, self.cost)

    def turn_to(self, pivot: Pivot, heading: float) -> float:
        """How far it turns to reach the point where a pivot on its circle has that heading."""
        if pivot.radius == self.pivot.radius:
            return self.pivot.turn(self.heading, heading)
        # From contact, both ways round begin at one point. They meet only on the far side.
        turn = self.pivot.turn(self.heading, heading + tau / 2)
        return turn if turn > HAIR else turn + tau


class Visits:
    """The visits that a search has kept, by the circle that they arrive at."""

    def __init__(self, scene: StaticTable, mover: Mover, sweeper: Sweeper) -> None:
        self.all: list[Visit] = []
        self._scene = scene
        self._mover = mover
        self._sweeper = sweeper
        self._circles: dict[_PivotKey, list[Visit]] = {}

    def keep(self, visit: Visit) -> bool:
        """Add a visit, unless it is outdone."""
        if self.outdone(visit.pivot, visit.heading, visit.cost, visit.wade):
            return False
        self.all.append(visit)
        self._circles.setdefault(_circle(visit.pivot), []).append(visit)
        return True

    def outdone(self, pivot: Pivot, heading: float, cost: float, wade: float) -> bool:
        """Whether a kept visit reaches that point of the rim as well, by going round it."""
        for rival in self._circles.get(_circle(pivot), ()):
            turn = rival.turn_to(pivot, heading) if pivot.radius else 0.0
            length = turn * abs(pivot.radius)
            if (
                rival.cost + length <= cost + NOISE
                and rival.wade - length >= wade - NOISE
                and (not turn or turn <= self.swing(rival).free_turn)
            ):
                return True
        return False

    def useful_turn(self, visit: Visit) -> float:
        """How far round its pivot a visit goes before it meets one coming the other way."""
        turn, radius = self.swing(visit).turn, visit.pivot.radius
        for rival in self._circles[_circle(visit.pivot)] if radius else ():
            if rival.pivot.radius == -radius and rival.wade == inf:
                apart = visit.turn_to(rival.pivot, rival.heading)
                meeting = (apart + (rival.cost - visit.cost) / abs(radius)) / 2
                meeting = max(meeting, apart - self.swing(rival).free_turn, 0.0)
                if meeting <= apart:
                    turn = min(turn, meeting)
        return turn

    def swing(self, visit: Visit) -> Swing:
        """What the visit meets if it goes on round its pivot."""
        if visit.swing is None:
            visit.swing = (
                self._swing(visit) if visit.pivot.radius else Swing(SweepResult(0.0), tau, tau)
            )
        return visit.swing

    def _swing(self, visit: Visit) -> Swing:
        pivot, heading, radius = visit.pivot, visit.heading, abs(visit.pivot.radius)
        left = self._mover.allowance - visit.cost
        turn = max(0.0, min(pivot.open_turn(heading), min(left, visit.wade) / radius))
        points = [visit.points[-1]]
        for point in (*arc(pivot, heading, turn), pivot.rim(pivot.turned(heading, turn))):
            if not self._scene.holds(point, self._mover.radius - GRAZE):
                break
            points.append(point)
        survey = self._sweeper.survey(points)
        turn = min(turn, survey.furthest(left, visit.wade) / radius)
        free = min(survey.mired, survey.tolls[0][0] if survey.tolls else inf) / radius
        return Swing(survey, turn, min(turn, free))


def _circle(pivot: Pivot) -> _PivotKey:
    """The pivot, either way round. Two pieces that share a corner each keep their own."""
    x, y, radius, edges = pivot
    return (x, y, abs(radius), edges)
