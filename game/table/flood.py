"""Everywhere that a mover can go: a search with no goal, and a fan of rays from each visit."""

from math import cos, inf, sin, tau
from typing import NamedTuple

from game.table import fans
from game.table.gates import Gates
from game.table.goals import Goal
from game.table.ground import ANY_TERRAIN, KIND_BITS
from game.table.layout import Point
from game.table.measure import GRAZE, SLACK
from game.table.moves import DIFFICULT_LIMIT, Mover, Survey
from game.table.pivots import Pivot, Tangent, arc
from game.table.scene import Scene
from game.table.search import Search, Visit

WHOLE, DRY = 0, 1
"""The tips of a ray: as far as it goes, and as far as it goes dry with a full wade to spare."""

_HAIR = 0.05
"""A turn too small to prune a route by."""


class _Nowhere(Goal):
    """A goal that is no nearer from one place than from another."""

    standoff = inf


class _Swing(NamedTuple):
    """How far a visit can go on round its pivot, and how far before terrain tells on it."""

    visit: Visit
    survey: Survey
    turn: float
    free_turn: float


class Flood(Search):
    """The rays that cover all that a mover reaches by a taut route."""

    def __init__(self, scene: Scene, mover: Mover, start: Point) -> None:
        super().__init__(scene, mover, start, _Nowhere(start))
        self._gates = Gates(scene.ground, mover.radius, Goal(start), 0.0)  # None, with no goal.
        self._start = start
        self._swings: dict[Point, list[_Swing]] = {}
        self._swing_of: dict[int, _Swing] = {}

    def rays(self) -> list[list[fans.Ray]]:
        """One fan for the start, and one for each way round each thing in range."""
        scene, mover = self._scene, self._mover
        if not mover.flying:
            reach = min(mover.allowance, mover.wade) + mover.radius
            for base in sorted(scene.crowd.near(self._start, reach, mover.id), key=lambda b: b.id):
                if base.standing:
                    self._meet(base.id)
            kinds = ANY_TERRAIN - sum(KIND_BITS[kind] for kind in mover.ignores)
            for piece in scene.ground.pieces_near(self._start, reach, kinds):
                if piece not in mover.began_in:
                    self._meet(piece)
        visits = list(self._explore())
        return [self._fan(self._swing_of[id(visit)]) for visit in visits]

    def _follow(self, visit: Visit, line: Tangent, turn: float, final: bool) -> None:
        if visit.pivot.radius and turn > self._useful_turn(self._swing_of[id(visit)]) + _HAIR:
            return
        onward = turn * abs(visit.pivot.radius) + line.length
        if self._outdone(line.to, line.heading, visit.cost + onward, visit.wade - onward):
            return
        if visit.before is None or not self._in_plain_reach(line.end):
            super()._follow(visit, line, turn, final)

    def _settle(self, visit: Visit) -> bool:
        if self._outdone(visit.pivot, visit.heading, visit.cost, visit.wade):
            return False
        if not super()._settle(visit):
            return False
        swing = self._swing_of[id(visit)] = self._swing(visit)
        self._swings.setdefault(visit.pivot[:2], []).append(swing)
        return True

    def _in_plain_reach(self, point: Point) -> bool:
        step = self._going.step(self._start, point)
        return step.stopper is None and step.mire is None and not step.tolls

    def _outdone(self, pivot: Pivot, heading: float, cost: float, wade: float) -> bool:
        """Whether an earlier visit reaches that point of the rim better, by going round it."""
        for swing in self._swings.get(pivot[:2], ()):
            rival = swing.visit
            if pivot.radius and abs(rival.pivot.radius) == abs(pivot.radius):
                turn = _turn_to(rival, pivot, heading)
                length = turn * abs(pivot.radius)
                if (
                    turn <= swing.free_turn
                    and rival.cost + length <= cost
                    and rival.wade - length >= wade
                ):
                    return True
        return False

    def _useful_turn(self, swing: _Swing) -> float:
        """How far round its pivot a visit goes before it meets one coming the other way."""
        visit, turn = swing.visit, swing.turn
        for other in self._swings[visit.pivot[:2]]:
            rival = other.visit
            if rival.pivot.radius == -visit.pivot.radius and rival.wade == inf:
                apart = _turn_to(visit, rival.pivot, rival.heading)
                meeting = (apart + (rival.cost - visit.cost) / abs(visit.pivot.radius)) / 2
                meeting = max(meeting, apart - other.free_turn, 0.0)
                if meeting <= apart:
                    turn = min(turn, meeting)
        return turn

    def _swing(self, visit: Visit) -> _Swing:
        pivot, mover = visit.pivot, self._mover
        radius = abs(pivot.radius)
        if not radius:
            return _Swing(visit, Survey(0.0), tau, tau)
        left = mover.allowance - visit.cost
        turn = min(pivot.open_turn(visit.heading), min(left, visit.wade) / radius)
        points = [pivot.rim(visit.heading)]
        for point in (
            *arc(pivot, visit.heading, turn),
            pivot.rim(pivot.turned(visit.heading, turn)),
        ):
            if not self._scene.holds(point, mover.radius - GRAZE):
                break
            points.append(point)
        survey = self._going.survey(points)
        turn = min(turn, survey.furthest(left, visit.wade) / radius)
        free = min(survey.mired, survey.tolls[0][0] if survey.tolls else inf) / radius
        return _Swing(visit, survey, max(0.0, turn), min(turn, free))

    def _fan(self, swing: _Swing) -> list[fans.Ray]:
        visit, rim = swing.visit, swing.survey
        pivot, step = visit.pivot, self._going.step
        left = self._mover.allowance - visit.cost

        def ray(turn: float) -> fans.Ray:
            heading, gone = pivot.turned(visit.heading, turn), turn * abs(pivot.radius)
            x, y = root = pivot.rim(heading)
            ux, uy = cos(heading), sin(heading)
            allowance = left - rim.cost_at(gone)
            wet = visit.wade < inf or rim.mired < gone
            wade = (min(visit.wade, rim.mired + DIFFICULT_LIMIT) - gone) if wet else inf
            most = max(SLACK, min(allowance, wade))
            ahead = step(root, (x + ux * most, y + uy * most))
            whole = ahead.furthest(allowance, wade)
            dry = 0.0 if wet else ahead.furthest(allowance - DIFFICULT_LIMIT, ahead.mired)
            tips = ((x + ux * whole, y + uy * whole), (x + ux * dry, y + uy * dry))
            unhindered = ahead.stopper is None and ahead.mire is None and not ahead.tolls
            return fans.Ray(root, tips, (wet, round(allowance + gone, 3)) if unhindered else None)

        most = self._useful_turn(swing) if pivot.radius else tau
        turns = fans.spread(most, min(left, visit.wade), 1.8 * self._mover.radius)
        return fans.cast(ray, turns)


def _turn_to(visit: Visit, pivot: Pivot, heading: float) -> float:
    """How far a visit turns to reach the point where a pivot on its circle has that heading."""
    if pivot.radius == visit.pivot.radius:
        return visit.pivot.turn(visit.heading, heading)
    # From contact, both ways round begin at one point. They meet only on the far side.
    turn = visit.pivot.turn(visit.heading, heading + tau / 2)
    return turn if turn > _HAIR else turn + tau
