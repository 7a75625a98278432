"""The cheapest way to a point in one straight line from a flood's visits, out of difficult ground.

Among many small pieces most taut routes are not the cheapest to where they lead. A flood that
followed them all would grow far faster than its area.
"""

from math import dist, inf, tau

import numpy as np

from game.table.layout import Point
from game.table.measure import NOISE
from game.table.moves import Sweeper
from game.table.visits import Swing, Visit

SPARE_TURN = 1e-6
"""In radians."""


class Shortcuts:
    """The visits that have kept out of difficult ground, as columns to be searched all at once."""

    def __init__(self, sweeper: Sweeper) -> None:
        self._sweeper = sweeper
        self._visits: list[tuple[Visit, Swing]] = []
        self._columns = np.empty((6, 0))

    def add(self, visit: Visit, swing: Swing) -> None:
        """Let later routes set out from this visit."""
        x, y, radius, _ = visit.pivot
        self._visits.append((visit, swing))
        column = x, y, radius, visit.heading, visit.cost, swing.turn
        self._columns = np.column_stack((self._columns, column))

    def cost_to(self, point: Point, under: float, wade: float = 0.0) -> float:
        """The least cost that is under a bound, or infinity. The last `wade` may be difficult."""
        x, y, radius, heading, cost, most_turn = self._columns
        dx, dy = point[0] - x, point[1] - y
        length = np.sqrt(np.maximum(dx * dx + dy * dy - radius * radius, 0))
        onto = np.arctan2(length * dy + radius * dx, length * dx - radius * dy)
        turn = (onto - heading) * np.sign(radius) % tau
        least = cost + turn * np.abs(radius) + length
        # A point straight on from where a swing ends must not be lost to rounding.
        swings_to = turn <= most_turn + SPARE_TURN
        hopeful = np.flatnonzero(swings_to & (least < under) & (length > NOISE))
        best = inf
        for index in hopeful[least[hopeful].argsort(kind="stable")].tolist():
            if least[index] >= best:
                break
            best = min(best, self._cost_from(index, float(turn[index]), point, wade))
        return best if best < under else inf

    def _cost_from(self, index: int, turn: float, point: Point, wade: float) -> float:
        visit, swing = self._visits[index]
        gone = turn * abs(visit.pivot.radius)
        root = visit.pivot.rim(visit.pivot.turned(visit.heading, turn))
        line = self._sweeper.step(root, point)
        mired = min(swing.survey.mired - gone, line.mired)
        if line.stopper is not None or dist(root, point) - mired > wade:
            return inf
        return visit.cost + swing.survey.cost_at(gone) + line.cost
