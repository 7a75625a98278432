"""Where a search may end: at one spot, or anywhere in contact with a target."""

from collections.abc import Iterator
from math import dist

from game.table.bases import Base
from game.table.intersections import across_circle, across_edges, across_piece
from game.table.layout import Point, rectangle
from game.table.measure import GRAZE, TOUCH, rounded, toward
from game.table.pivots import Pivot
from game.table.static_table import StaticTable
from game.table.terrain_space import IMPASSABLE, OBSTACLE


class Goal:
    """One spot, already known to be legal."""

    standoff = 0.0
    """How far short of the centre a route stops."""

    sidelong: tuple[Pivot, ...] = ()
    """Spots worth heading for instead of the centre."""

    def __init__(self, centre: Point) -> None:
        self.centre = centre

    def accepts(self, spot: Point) -> bool:
        """Whether a route may stop at this spot."""
        return True


class ContactGoal(Goal):
    """Any legal spot that touches the target and no other enemy.

    Those spots are arcs of a ring. The cheapest is met head on, or is the end of an arc.
    """

    def __init__(self, scene: StaticTable, base: Base, target: Base) -> None:
        super().__init__(target.at)
        self.standoff = base.radius + target.radius
        self._scene = scene
        self._base = base
        self.target = target

    def facing(self, point: Point) -> Point:
        """The spot on the ring that is nearest the point."""
        return rounded(toward(self.centre, point, self.standoff))

    def accepts(self, spot: Point) -> bool:
        """Whether the base may stop here, touching no enemy but the target."""
        scene, base = self._scene, self._base
        return scene.blocked_at(base, spot) is None and all(
            enemy.id == self.target.id for enemy in scene.enemies_within(base, spot, TOUCH)
        )

    def find_ends(self) -> bool:
        """Work out the ends of the legal arcs, and say whether any of the ring is legal."""
        spots = dict.fromkeys(map(rounded, self._cuts()))
        self.sidelong = tuple(Pivot(*spot) for spot in spots if self.accepts(spot))
        return bool(self.sidelong) or self.accepts(self.facing(self._base.at))

    def _cuts(self) -> Iterator[Point]:
        scene, base, centre, ring = self._scene, self._base, self.centre, self.standoff
        reach = ring + base.radius
        for other in scene.base_index.near(centre, reach + 2 * TOUCH, base.id):
            margin = TOUCH + GRAZE if other.standing and other.side != base.side else 0.0
            if other.id != self.target.id and dist(centre, other.at):
                yield from across_circle(
                    centre, ring, other.at, base.radius + other.radius + margin
                )
        for piece in scene.terrain_space.pieces_near(centre, reach, IMPASSABLE | OBSTACLE):
            yield from across_piece(centre, ring, scene.terrain_space.outlines[piece], base.radius)
        if not scene.holds(centre, reach):
            edges = rectangle(0, 0, scene.layout.width, scene.layout.height)
            yield from across_edges(centre, ring, edges, -base.radius)
