"""Gates: the spots on the rim of difficult ground from which the goal is only just in reach.

When the taut route enters difficult ground too early, the cheapest legal one keeps out of it
altogether or bends at a gate. Gates are found by unwinding a string of the limit's length from
the goal, round whatever is known to be in the way. They are only candidates: sweeps judge them.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil, cos, sin
from typing import NamedTuple

from game.table.ground import Ground
from game.table.layout import Point
from game.table.measure import NOISE
from game.table.pivots import Pivot, tangents
from game.table.rims import across_piece

_TIP_STEP = 0.25
_HALVINGS = 10
_MOST_STRINGS = 48
"""Bounds the work in a thicket of corners. The strings with the fewest bends are kept."""


class String(NamedTuple):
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


def unwound(anchors: Sequence[String], pivots: tuple[Pivot, ...]) -> list[String]:
    """The anchored strings, and the ways in which they can catch on the pivots."""
    strings = list(anchors)
    for pivot, heading, left in strings:
        for line in tangents(pivot, pivots):
            spent = line.length + abs(pivot.radius) * pivot.turn(heading, line.heading)
            if NOISE < spent < left and len(strings) < len(anchors) + _MOST_STRINGS:
                strings.append(String(line.to, line.heading, left - spent))
    return strings


def gates(ground: Ground, piece: int, radius: float, string: String) -> Iterator[Point]:
    """Where the tip of the string crosses the rim of a piece, for a base of this radius."""
    pivot = string.pivot
    if not pivot.radius:
        yield from across_piece(pivot[:2], string.left, ground.outlines[piece], radius)
        return

    def inside(turn: float) -> bool:
        return ground.distance(string.tip(turn), piece) < radius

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
