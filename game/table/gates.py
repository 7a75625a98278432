"""Gates: the spots on the rim of difficult ground from which the goal is only just in reach.

When the taut route enters difficult ground too early, the cheapest legal one keeps out of it
altogether or bends at a gate. Gates are found by unwinding a string of the limit's length from
the goal, round whatever is known to be in the way. They are only candidates: sweeps judge them.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from math import ceil, cos, dist, sin
from typing import NamedTuple

from game.table.goals import Goal
from game.table.intersections import across_piece
from game.table.layout import Point
from game.table.measure import NOISE, rounded
from game.table.pivots import Pivot, tangents
from game.table.terrain_space import TerrainSpace

_TIP_STEP = 0.25
_HALVINGS = 10
_MOST_STRINGS = 48
"""Bounds the work in a thicket of corners. The strings with the fewest bends are kept."""


class TautString(NamedTuple):
    """What is left of the string where it arrives at its last pivot."""

    pivot: Pivot
    heading: float
    left: float

    def tip(self, turn: float) -> Point:
        """Where the string ends after winding that far round its pivot."""
        heading = self.pivot.turned(self.heading, turn)
        x, y = self.pivot.rim(heading)
        left = self.left - turn * abs(self.pivot.radius)
        return (x + left * cos(heading), y + left * sin(heading))


class Gates:
    """The gates of one search. More appear as the search meets things near its goal."""

    def __init__(
        self, terrain_space: TerrainSpace, radius: float, goal: Goal, limit: float
    ) -> None:
        self._terrain_space = terrain_space
        self._radius = radius
        self._goal = goal
        self._limit = limit
        self._mires: list[int] = []
        self._pivots: tuple[Pivot, ...] = ()
        self._tried: set[tuple[TautString, int]] = set()

    def behind(self, pivots: tuple[Pivot, ...]) -> list[Pivot]:
        """The new gates, now that the last stretch may have to bend round these pivots."""
        centre, reach = self._goal.centre, self._goal.standoff + self._limit
        near = tuple(p for p in pivots if dist(p[:2], centre) < reach + abs(p.radius))
        self._pivots += near
        return self._new() if near and self._mires else []

    def into(self, piece: int) -> list[Pivot]:
        """The new gates, now that this difficult piece has been met."""
        reach = self._goal.standoff + self._limit + self._radius
        if self._limit <= 0 or self._terrain_space.distance(self._goal.centre, piece) > reach:
            return []
        self._mires.append(piece)
        return self._new()

    def _new(self) -> list[Pivot]:
        goal = self._goal
        anchors = [TautString(Pivot(*goal.centre), 0.0, goal.standoff + self._limit)]
        anchors += [TautString(end, 0.0, self._limit) for end in goal.sidelong]
        pairs = product(_unwound(anchors, self._pivots), self._mires)
        untried = [pair for pair in pairs if pair not in self._tried]
        self._tried.update(untried)
        return [
            Pivot(*rounded(gate))
            for string, piece in untried
            for gate in _crossings(self._terrain_space, piece, self._radius, string)
        ]


def _unwound(anchors: Sequence[TautString], pivots: tuple[Pivot, ...]) -> list[TautString]:
    """The anchored strings, and the ways in which they can catch on the pivots."""
    strings = list(anchors)
    for pivot, heading, left in strings:
        for line in tangents(pivot, pivots):
            spent = line.length + abs(pivot.radius) * pivot.turn(heading, line.heading)
            if NOISE < spent < left and len(strings) < len(anchors) + _MOST_STRINGS:
                strings.append(TautString(line.to, line.heading, left - spent))
    return strings


def _crossings(
    terrain_space: TerrainSpace, piece: int, radius: float, string: TautString
) -> Iterator[Point]:
    """Where the tip of the string crosses the rim of a piece, for a base of this radius."""
    pivot = string.pivot
    if not pivot.radius:
        yield from across_piece(pivot[:2], string.left, terrain_space.outlines[piece], radius)
        return

    def inside(turn: float) -> bool:
        return terrain_space.distance(string.tip(turn), piece) < radius

    most = min(pivot.open_turn(string.heading), string.left / abs(pivot.radius))
    count = ceil(most * string.left / _TIP_STEP) or 1
    samples = [(turn, inside(turn)) for turn in (most * step / count for step in range(count + 1))]
    for (one, one_inside), (other, other_inside) in pairwise(samples):
        if one_inside != other_inside:
            wet, dry = (one, other) if one_inside else (other, one)
            for _ in range(_HALVINGS):
                half = (wet + dry) / 2
                wet, dry = (half, dry) if inside(half) else (wet, half)
            yield string.tip(dry)
