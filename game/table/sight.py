"""Lines of sight between bases (`table.sight`).

If any line between two bases is clear, it can be slid and turned until it rests on two things,
each a base's rim or a wall's corner. Trying just those lines is therefore exact.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from math import cos, dist, hypot, sin, sqrt

from game.table.bases import Base
from game.table.layout import Point, Value
from game.table.measure import GRAZE, distance_to_segment, toward
from game.table.pivots import Pivot, both_ways, convex_corners, tangents
from game.table.terrain_space import IMPASSABLE, SEAM, ConvexPart, TerrainSpace

SightLine = tuple[Point, Point]

RAY = 1e-6
"""A line has some width, so that it cannot slip between the parts of one wall."""

_STAND_OFF = 1e-4
"""How far outside a corner a line passes it."""


class Sight(Value, frozen=True):
    """A clear line from one base to another, if any, and the pieces that hide some or all of it."""

    line: SightLine | None
    blockers: tuple[int, ...]


def clear_line(terrain_space: TerrainSpace, a: Base, b: Base) -> SightLine | None:
    """Some line from one base to the other that crosses no impassable terrain."""
    if b.id < a.id:  # Either way round is the same sum, so sight is mutual to the last digit.
        line = clear_line(terrain_space, b, a)
        return None if line is None else (line[1], line[0])
    if not _hits(terrain_space, (a.at, b.at)):
        return toward(a.at, b.at, a.radius), toward(b.at, a.at, b.radius)
    flanks = []
    for line in _flanks(a, b):
        flanks.append(_hits(terrain_space, line))
        if not flanks[-1]:
            return line
    if flanks and any(part in flanks[1] for part in flanks[0]):
        return None  # One convex part spans the whole band between them.
    return next(
        (line for line in _resting_lines(terrain_space, a, b) if not _hits(terrain_space, line)),
        None,
    )


def hiders(terrain_space: TerrainSpace, a: Base, b: Base) -> tuple[int, ...]:
    """The pieces that hide some part of `b` from the centre of `a`."""
    band = _band(terrain_space, a, b)
    if not band:
        return ()
    rim = [line.end for line in tangents(Pivot(*a.at), both_ways(b.at, b.radius - GRAZE))]
    if not rim:
        return ()
    found = {part.piece for end in rim for part in _hits(terrain_space, (a.at, end))}
    for piece in band:
        if piece not in found and _inside(terrain_space.outlines[piece][0], a.at, rim[0], rim[1]):
            found.add(piece)
    return tuple(sorted(found))


def sight(terrain_space: TerrainSpace, a: Base, b: Base) -> Sight:
    """A clear line and whatever spoils the full view; or no line, and what is in the way."""
    line = clear_line(terrain_space, a, b)
    if line is not None:
        return Sight(line, hiders(terrain_space, a, b))
    flanking = {part.piece for line in _flanks(a, b) for part in _hits(terrain_space, line)}
    return Sight(
        None,
        tuple(sorted(flanking.union(hiders(terrain_space, a, b), hiders(terrain_space, b, a)))),
    )


@lru_cache(maxsize=4096)
def sight_corners(terrain_space: TerrainSpace, piece: int) -> tuple[Point, ...]:
    """A point just outside each outward corner of a piece."""
    points = []
    for x, y, _, edges in convex_corners(terrain_space.outlines[piece], 0):
        assert edges is not None
        inward_x, inward_y = edges[0] + edges[2], edges[1] + edges[3]
        scale = _STAND_OFF / hypot(inward_x, inward_y)
        points.append((x - inward_x * scale, y - inward_y * scale))
    return tuple(points)


def _hits(terrain_space: TerrainSpace, line: SightLine) -> list[ConvexPart]:
    return [part for _, part in terrain_space.swept(*line, RAY, IMPASSABLE | SEAM)]


def _band(terrain_space: TerrainSpace, a: Base, b: Base) -> list[int]:
    hits = terrain_space.swept(a.at, b.at, max(a.radius, b.radius) - GRAZE, IMPASSABLE)
    return sorted({part.piece for _, part in hits})


def _rims(base: Base) -> tuple[Pivot, Pivot]:
    return both_ways(base.at, base.radius - GRAZE)


def _flanks(a: Base, b: Base) -> list[SightLine]:
    """The two outer tangents."""
    return [
        (start.rim(line.heading), line.end)
        for start, end in zip(_rims(a), _rims(b), strict=True)
        for line in tangents(start, (end,))
    ]


def _resting_lines(terrain_space: TerrainSpace, a: Base, b: Base) -> Iterator[SightLine]:
    width = max(a.radius, b.radius)
    corners = [
        corner
        for piece in _band(terrain_space, a, b)
        for corner in sight_corners(terrain_space, piece)
        if distance_to_segment(corner, a.at, b.at) <= width
    ]
    rays = [
        (corner, (cos(line.heading), sin(line.heading)))
        for corner in corners
        for line in tangents(Pivot(*corner), _rims(a) + _rims(b))
    ]
    rays += [
        (one, ((other[0] - one[0]) / apart, (other[1] - one[1]) / apart))
        for one, other in combinations(corners, 2)
        if (apart := dist(one, other))
    ]
    for start, end in zip(_rims(a), reversed(_rims(b)), strict=True):
        yield from ((start.rim(line.heading), line.end) for line in tangents(start, (end,)))
    for point, direction in rays:
        if (clipped := _clipped(point, direction, a, b)) is not None:
            yield clipped


def _clipped(point: Point, direction: Point, a: Base, b: Base) -> SightLine | None:
    """The stretch of an endless line that runs from one base to the other, if it meets both."""
    (x, y), (ux, uy) = point, direction
    if (b.at[0] - a.at[0]) * ux + (b.at[1] - a.at[1]) * uy < 0:
        ux, uy = -ux, -uy
    ends = []
    for base, way in ((a, 1), (b, -1)):
        dx, dy = base.at[0] - x, base.at[1] - y
        spare = (base.radius - GRAZE) ** 2 - (dx * uy - dy * ux) ** 2
        if spare < -RAY:
            return None
        along = dx * ux + dy * uy + way * sqrt(max(0.0, spare))
        ends.append((x + ux * along, y + uy * along))
    return ends[0], ends[1]


def _inside(point: Point, *triangle: Point) -> bool:
    sides = {
        (x2 - x) * (point[1] - y) > (y2 - y) * (point[0] - x)
        for (x, y), (x2, y2) in zip(triangle, triangle[1:] + triangle[:1], strict=True)
    }
    return len(sides) == 1
