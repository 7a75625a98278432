"""The Table: everything that the rules ask about positions."""

from collections.abc import Sequence
from math import inf

from game.table import along, routing, sight
from game.table.layout import Point, Terrain
from game.table.measure import GRAZE, TOUCH, rounded
from game.table.moves import Mover, Route
from game.table.sight import Sight
from game.table.static_table import StaticTable
from game.table.terrain_space import DIFFICULT

HALT_CLEARANCE = 0.1
"""How far short of an enemy a base stops when it may not touch it (`charge.halt`)."""


class Table(StaticTable):
    """An immutable view of terrain and bases: a StaticTable, with sight and movement too."""

    __slots__ = ()

    def sees(self, a: str, b: str) -> bool:
        """Whether some straight line between the bases crosses no impassable terrain."""
        return sight.clear_line(self.terrain_space, self._bases[a], self._bases[b]) is not None

    def full_view(self, a: str, b: str) -> bool:
        """Whether no part of `b` is hidden from the centre of `a`."""
        return not sight.hiders(self.terrain_space, self._bases[a], self._bases[b])

    def sight(self, a: str, b: str) -> Sight:
        """A clear line from `a` to `b`, if any, and the pieces that hide some or all of `b`."""
        return sight.sight(self.terrain_space, self._bases[a], self._bases[b])

    def mover(
        self,
        id: str,
        allowance: float,
        *,
        ignores: frozenset[Terrain] = frozenset(),
        flying: bool = False,
    ) -> Mover:
        """Begin a move. It may cross terrain it `ignores`, or anything if flying, for free."""
        base = self._bases[id]
        began_in = self.terrain_space.pieces_near(rounded(base.at), base.radius - GRAZE, DIFFICULT)
        return Mover(
            id, allowance, base.radius, self.terrain_space.layout, ignores, flying, began_in
        )

    def route(self, mover: Mover, to: Point, via: Sequence[Point] = ()) -> Route | None:
        """The cheapest legal route within the allowance, through any waypoints."""
        return routing.route(self, mover, to, via)

    def straight(self, mover: Mover, to: Point) -> Route | None:
        """The straight route, if it is legal and within the allowance."""
        return routing.straight(self, mover, to)

    def hindrance(self, mover: Mover, to: Point, via: Sequence[Point] = ()) -> Terrain | None:
        """DIFFICULT if the spot is out of reach only because of difficult ground."""
        reach = mover.allowance + mover.radius + TOUCH
        if mover.wade == inf and not self.terrain_space.near(
            self._bases[mover.id].at, reach, DIFFICULT
        ):
            return None
        if (
            self.route(mover, to, via) is None
            and self.route(mover.ignoring_difficult(), to, via) is not None
        ):
            return Terrain.DIFFICULT
        return None

    def route_to_contact(
        self, mover: Mover, target_id: str, side: Point | None = None
    ) -> Route | None:
        """The cheapest legal route to touch the target and no other enemy, on `side` if given."""
        return routing.route_to_contact(self, mover, self._bases[target_id], side)

    def route_toward(self, mover: Mover, target_id: str) -> Route | None:
        """The cheapest route toward contact, whatever the allowance and the difficult ground."""
        return routing.route_toward(self, mover, self._bases[target_id])

    def advance(self, mover: Mover, route: Route, cost: float) -> Route:
        """As much of the route as `cost` buys, backed up as `charge.halt` says."""
        return along.advance(self, mover, route, cost, HALT_CLEARANCE)

    def range_crossing(self, mover: Mover, route: Route, other_id: str, gap: float) -> float | None:
        """The cost along the route at which the mover first comes within `gap`, or leaves it."""
        return along.range_crossing(self, mover, route, self._bases[other_id], gap)

    def closest_approach(self, mover: Mover, route: Route, other_id: str) -> float:
        """The least gap to the other base anywhere along the route."""
        return along.closest_approach(mover, route, self._bases[other_id])
