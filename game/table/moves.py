"""A route, a base in the middle of a move, and what the terrain does to one going along it."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist, inf

from msgspec import Struct
from msgspec.structs import replace

from game.table.bases import BaseIndex
from game.table.layout import Layout, Point, Terrain, Value
from game.table.measure import GRAZE, NOISE, SLACK
from game.table.terrain_space import (
    ANY_TERRAIN,
    DIFFICULT,
    IMPASSABLE,
    KIND_BITS,
    ConvexPart,
    TerrainSpace,
    terrain_space_of,
)

OBSTACLE_COST = 2.0
"""What crossing an obstacle costs on top of the distance (`terrain.obstacle`)."""

DIFFICULT_LIMIT = 2.0
"""How much further a move goes once it has entered difficult ground (`terrain.difficult`)."""

BlockerId = int | str
"""Something in the way: a piece by its index, or a base by its id."""


class Route(Value, frozen=True):
    """The path of a base's centre. It costs its length, and more for each obstacle crossed."""

    points: tuple[Point, ...]
    length: float
    cost: float

    @property
    def end(self) -> Point:
        """Where the base stops."""
        return self.points[-1]


class Mover(Value, frozen=True):
    """A base in the middle of one move. `Table.mover` makes one."""

    id: str
    allowance: float
    radius: float
    layout: Layout
    ignores: frozenset[Terrain] = frozenset()
    flying: bool = False
    began_in: tuple[int, ...] = ()
    """The difficult pieces that it overlapped when the move began."""
    wade: float = inf
    """How much further difficult ground lets it go; infinite until it enters some."""

    def after(self, route: Route) -> "Mover":
        """The same move, continued from the end of this route."""
        survey = Sweeper(terrain_space_of(self.layout), None, self).survey(route.points)
        wade = min(self.wade, survey.mired + DIFFICULT_LIMIT) - survey.length
        return replace(self, allowance=max(0.0, self.allowance - route.cost), wade=max(0.0, wade))

    def allowing(self, allowance: float) -> "Mover":
        """The same move with another allowance."""
        return replace(self, allowance=allowance)

    def ignoring_difficult(self) -> "Mover":
        """The same move if difficult ground did not limit it."""
        return replace(self, ignores=self.ignores | {Terrain.DIFFICULT}, wade=inf)


class SweepResult(Struct, frozen=True):
    """What a path meets, each at a distance along it; infinite for never."""

    length: float
    stopped: float = inf
    stopper: BlockerId | None = None
    tolls: tuple[tuple[float, int], ...] = ()
    """Where it comes to overlap obstacles, and which piece first."""
    mired: float = inf
    mire: int | None = None

    @property
    def cost(self) -> float:
        """The cost of the whole path."""
        return self.length + OBSTACLE_COST * len(self.tolls)

    def cost_at(self, distance: float) -> float:
        """The cost of the path's first `distance`."""
        return distance + OBSTACLE_COST * sum(at < distance for at, _ in self.tolls)

    def allows(self, allowance: float, wade: float, limit: float = DIFFICULT_LIMIT) -> bool:
        """Whether a mover gets all the way, give or take rounding."""
        return (
            self.stopper is None
            and self.cost <= allowance + SLACK
            and self.length <= min(wade, self.mired + limit) + SLACK
        )

    def furthest(self, allowance: float, wade: float) -> float:
        """How far along the path a mover gets."""
        for at, _ in self.tolls:
            if at >= allowance:
                break
            allowance = max(at, allowance - OBSTACLE_COST)
        limit = min(self.length, self.stopped, allowance, wade, self.mired + DIFFICULT_LIMIT)
        return max(0.0, limit)


class Sweeper:
    """Sweeps one mover over the terrain and, if their index is given, among the bases."""

    __slots__ = ("_base_index", "_kinds", "_mover", "_radius", "_terrain_space")

    def __init__(
        self, terrain_space: TerrainSpace, base_index: BaseIndex | None, mover: Mover
    ) -> None:
        self._terrain_space = terrain_space
        self._base_index = None if mover.flying else base_index
        self._mover = mover
        self._radius = mover.radius - GRAZE
        self._kinds = 0 if mover.flying else ANY_TERRAIN
        for kind in mover.ignores:
            self._kinds &= ~KIND_BITS[kind]

    def step(self, start: Point, end: Point) -> SweepResult:
        """Survey one straight segment."""
        length = dist(start, end)
        stopped = mired = inf
        stopper: BlockerId | None = None
        mire = None
        if self._base_index is not None and (
            bases := self._base_index.swept(start, end, self._radius, self._mover.id)
        ):
            stopped, stopper = bases[0]
        obstacles = []
        for at, part in self._terrain_space.swept(start, end, self._radius, self._kinds):
            if at >= stopped:
                break
            if part.kind == IMPASSABLE:
                stopped, stopper = at, part.piece
            elif part.kind != DIFFICULT:
                obstacles.append((at, part))
            elif mire is None and part.piece not in self._mover.began_in:
                mired, mire = at, part.piece
        tolls = self._tolls(start, end, obstacles) if obstacles else ()
        return SweepResult(length, stopped, stopper, tolls, mired, mire)

    def survey(self, points: Sequence[Point]) -> SweepResult:
        """Survey a path, as far as the first segment on which something stops it."""
        if len(points) == 2:
            return self.step(points[0], points[1])
        length, mired, mire = 0.0, inf, None
        tolls: tuple[tuple[float, int], ...] = ()
        for start, end in pairwise(points):
            step = self.step(start, end)
            if step.tolls:
                tolls += tuple((length + at, piece) for at, piece in step.tolls)
            if mire is None:
                mired, mire = length + step.mired, step.mire
            if step.stopper is not None:
                stopped = length + step.stopped
                return SweepResult(length + step.length, stopped, step.stopper, tolls, mired, mire)
            length += step.length
        return SweepResult(length, inf, None, tolls, mired, mire)

    def _tolls(
        self, start: Point, end: Point, obstacles: list[tuple[float, ConvexPart]]
    ) -> tuple[tuple[float, int], ...]:
        """One toll for each unbroken stretch of overlap, unless the segment begins in it."""
        tolls = []
        clear_from = 0.0
        for number, (at, part) in enumerate(obstacles, 1):
            if at > clear_from + NOISE:
                tolls.append((at, part.piece))
            if (
                number < len(obstacles)
                and (back := part.entry(end, start, self._radius)) is not None
            ):
                clear_from = max(clear_from, dist(start, end) - back)
        return tuple(tolls)
