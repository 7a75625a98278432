"""Everywhere that a mover can go: a search with no goal, and a fan of rays from each visit."""

from collections.abc import Callable, Hashable, Iterable
from heapq import heappush
from math import cos, inf, sin, tau

from game.table import fans
from game.table.gates import Gates
from game.table.goals import Goal
from game.table.layout import Point
from game.table.measure import GRAZE, SLACK
from game.table.moves import DIFFICULT_LIMIT, BlockerId, Mover
from game.table.pathfinding import PathSearch
from game.table.pivots import Tangent
from game.table.shortcuts import Shortcuts
from game.table.static_table import StaticTable
from game.table.terrain_space import ANY_TERRAIN, KIND_BITS
from game.table.visits import HAIR, Visit

WHOLE, DRY = 0, 1
"""The tips of a ray: as far as it goes, and as far as it goes dry with a full wade to spare."""

CLEARLY_CHEAPER = 0.01
"""How much a shortcut must save, since a route's arcs are measured a little long."""


class _Nowhere(Goal):
    """A goal that is no nearer from one place than from another."""

    standoff = inf


class FloodFill(PathSearch):
    """The rays that cover all that a mover reaches by a taut route."""

    def __init__(self, scene: StaticTable, mover: Mover, start: Point) -> None:
        super().__init__(scene, mover, start, _Nowhere(start))
        # With no goal there are no gates.
        self._gates = Gates(scene.terrain_space, mover.radius, Goal(start), 0.0)
        self._start = start
        self.shortcuts = Shortcuts(self._sweeper)
        self._waders: list[Visit] = []
        self._wanted: Callable[[Point, float], bool] | None = None

    def rays(self) -> list[list[fans.Ray]]:
        """One fan for the start, and one for each way round each thing in range.

        Ways that have entered difficult ground since the start are left for `wading_rays`.
        """
        scene, mover = self._scene, self._mover
        if not mover.flying:
            reach = min(mover.allowance, mover.wade) + mover.radius
            for base in sorted(
                scene.base_index.near(self._start, reach, mover.id), key=lambda b: b.id
            ):
                if base.standing:
                    self._meet(base.id)
            kinds = ANY_TERRAIN - sum(KIND_BITS[kind] for kind in mover.ignores)
            for piece in scene.terrain_space.pieces_near(self._start, reach, kinds):
                if piece not in mover.began_in:
                    self._meet(piece)
        return self._fans()

    def wading_rays(self, wanted: Callable[[Point, float], bool]) -> list[list[fans.Ray]]:
        """The fans that `rays` left out, where anything is `wanted` within their wade of them."""
        self._wanted = wanted
        for visit in self._waders:
            heappush(self._leads, (visit.cost, next(self._order), visit, None, 0.0, False))
        return self._fans()

    def _fans(self) -> list[list[fans.Ray]]:
        visits = list(self._explore())  # How far each one turns depends on those that follow.
        return [self._fan(visit) for visit in visits]

    def _keep(self, visit: Visit) -> bool:
        at = visit.points[-1]
        if visit.wade < inf == self._mover.wade:
            if self._wanted is None:
                self._waders.append(visit)
                return False
            if not self._wanted(at, min(visit.wade, self._mover.allowance - visit.cost)):
                return False
        if self.shortcuts.cost_to(at, visit.cost - CLEARLY_CHEAPER) < inf:
            return False
        if (kept := super()._keep(visit)) and visit.wade == inf:
            self.shortcuts.add(visit, self._visits.swing(visit))
        return kept

    def _queue_corners(self, visit: Visit, pieces: Iterable[int]) -> None:
        """Leave out the pieces that lie wholly to one side of the visit's fan."""
        pivot = visit.pivot
        half = (self._visits.useful_turn(visit) + HAIR) / 2
        if half < tau / 4:
            heading = pivot.turned(visit.heading, half)
            ux, uy, outward, sideways = cos(heading), sin(heading), sin(half), cos(half)
            margin = abs(pivot.radius) + self._mover.radius + GRAZE
            circles = self._scene.terrain_space.circles

            def in_fan(piece: int) -> bool:
                (x, y), size = circles[piece]
                dx, dy = x - pivot.x, y - pivot.y
                ahead, aside = dx * ux + dy * uy, abs(dx * uy - dy * ux)
                return aside * sideways - ahead * outward <= size + margin

            pieces = filter(in_fan, pieces)
        super()._queue_corners(visit, pieces)

    def _follow(self, visit: Visit, line: Tangent, turn: float, final: bool) -> None:
        if visit.pivot.radius and turn > self._visits.useful_turn(visit) + HAIR:
            return
        onward = turn * abs(visit.pivot.radius) + line.length
        if self._visits.outdone(line.to, line.heading, visit.cost + onward, visit.wade - onward):
            return
        self._sweep(visit, line, turn, final)

    def _is_convex(self, thing: BlockerId) -> bool:
        return isinstance(thing, str) or self._scene.terrain_space.is_convex(thing)

    def _fan(self, visit: Visit) -> list[fans.Ray]:
        rim = self._visits.swing(visit).survey
        pivot, step = visit.pivot, self._sweeper.step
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
            plain: Hashable = (wet, round(allowance + gone, 3)) if unhindered else None
            stopper = ahead.stopper if whole == ahead.stopped else None
            if stopper is not None and self._is_convex(stopper) and dry in (0, whole):
                # The line between two such tips is inside the stopper, where nothing may stop.
                plain = "stopped", stopper, dry == 0, len(ahead.tolls), ahead.mire
            return fans.Ray(root, tips, plain, side=(dry == ahead.mired, stopper))

        most = self._visits.useful_turn(visit)
        turns = fans.spread(most, min(left, visit.wade), 1.8 * self._mover.radius)
        return fans.cast(ray, turns)
