"""Bases standing among terrain: what touches what, and where a base may stop."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import lru_cache
from types import MappingProxyType
from typing import Self

import shapely

from game.table.bases import Base, BaseIndex, gap_to_disc
from game.table.layout import CONTROL_POINT_RADIUS, Layout, Outline, Point
from game.table.measure import NOISE, SLACK, TOUCH
from game.table.terrain_space import (
    ANY_TERRAIN,
    IMPASSABLE,
    OBSTACLE,
    TerrainSpace,
    terrain_space_of,
)

_CLAIMING = CONTROL_POINT_RADIUS + TOUCH
"""A base touches a Control Point when its edge is this near the centre."""


class Blocked(StrEnum):
    """Why a base may not stop somewhere."""

    EDGE = "edge"
    BASE = "base"
    IMPASSABLE = "impassable"
    OBSTACLE = "obstacle"


class StaticTable:
    """The part of a Table that needs no movement. Immutable; its indexes are built on demand."""

    __slots__ = ("_base_index", "_bases", "_layout", "_terrain_space")

    def __init__(self, layout: Layout, bases: Iterable[Base] | Mapping[str, Base] = ()) -> None:
        listed = bases.values() if isinstance(bases, Mapping) else bases
        self._layout = layout
        self._bases = {base.id: base for base in listed}
        self._base_index: BaseIndex | None = None
        self._terrain_space: TerrainSpace | None = None

    def __reduce__(self) -> tuple[type[Self], tuple[Layout, tuple[Base, ...]]]:
        return type(self), (self._layout, tuple(self._bases.values()))

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, StaticTable)
            and self._bases == other._bases
            and self._layout == other._layout
        )

    def __hash__(self) -> int:
        return hash(frozenset(self._bases.values()))

    @property
    def layout(self) -> Layout:
        """The table's size, terrain, Control Points and zones."""
        return self._layout

    @property
    def bases(self) -> Mapping[str, Base]:
        """Every base on the table, by id."""
        return MappingProxyType(self._bases)

    @property
    def terrain_space(self) -> TerrainSpace:
        """The index of the terrain, for this package's own use."""
        if self._terrain_space is None:
            self._terrain_space = terrain_space_of(self._layout)
        return self._terrain_space

    @property
    def base_index(self) -> BaseIndex:
        """The index of the bases, for this package's own use."""
        if self._base_index is None:
            self._base_index = BaseIndex.of(self._bases.values())
        return self._base_index

    def placed(self, base: Base) -> Self:
        """The table with this base added, or put in place of the one with its id."""
        return self._swapped(base.id, base)

    def without(self, id: str) -> Self:
        """The table with that base taken off, if it was on."""
        return self._swapped(id, None)

    def gap(self, a: str, b: str) -> float:
        """The distance between two bases' edges (`table.measure`), never below 0."""
        one, other = self._bases[min(a, b)], self._bases[max(a, b)]
        # Rounding off the noise keeps a gap of exactly 2 from being "more than 2".
        return max(0.0, round(gap_to_disc(one.at, other.at, other.radius) - one.radius, 9))

    def touching(self, id: str, at: Point | None = None) -> tuple[str, ...]:
        """The standing bases that this one touches, or would touch if it stood `at`."""
        base = self._bases[id]
        if not base.standing:
            return ()
        near = self.base_index.near(at or base.at, base.radius + TOUCH, id)
        return tuple(sorted([other.id for other in near if other.standing])) if near else ()

    def enemies_within(self, base: Base, at: Point, gap: float) -> list[Base]:
        """The standing enemies that would be no more than `gap` from the base if it stood `at`."""
        near = self.base_index.near(at, base.radius + gap, base.id)
        return [other for other in near if other.standing and other.side != base.side]

    def near(self, point: Point, reach: float) -> tuple[str, ...]:
        """The bases, standing or not, whose edge is within reach of the point."""
        return tuple(sorted([base.id for base in self.base_index.near(point, reach)]))

    def between(self, a: str, b: str) -> tuple[str, ...]:
        """The other standing bases that lie on the line between two centres."""
        hits = self.base_index.swept(self._bases[a].at, self._bases[b].at, NOISE, a)
        return tuple(sorted(name for _, name in hits if name != b))

    def control_points_touched(self, id: str, at: Point | None = None) -> tuple[int, ...]:
        """The Control Points that the base touches or overlaps, or would if it stood `at`."""
        base = self._bases[id]
        if not base.standing:
            return ()
        at = at or base.at
        return tuple(
            index
            for index, centre in enumerate(self._layout.control_points)
            if gap_to_disc(centre, at, base.radius) <= _CLAIMING + NOISE
        )

    def on_control_point(self, index: int) -> list[Base]:
        """The standing bases that touch or overlap a Control Point."""
        near = self.base_index.near(self._layout.control_points[index], _CLAIMING)
        return [base for base in near if base.standing]

    def terrain_touched(self, id: str) -> tuple[int, ...]:
        """The indexes of the pieces, of any kind, that the base touches or overlaps."""
        base = self._bases[id]
        return self.terrain_space.pieces_near(base.at, base.radius + TOUCH, ANY_TERRAIN)

    def gap_to_terrain(self, id: str, piece_index: int) -> float:
        """The distance from the base's edge to a piece; 0 if they overlap."""
        base = self._bases[id]
        return max(0.0, round(self.terrain_space.distance(base.at, piece_index) - base.radius, 9))

    def blocked(self, base: Base) -> Blocked | None:
        """Why the base may not stop where it is, if so. Its namesake on the table is ignored."""
        return self.blocked_at(base, base.at)

    def blocked_at(self, base: Base, at: Point) -> Blocked | None:
        """Why the base may not stop `at`, if so."""
        radius = base.radius - SLACK
        if not self.holds(at, radius):
            return Blocked.EDGE
        if self.base_index.near(at, radius, base.id):
            return Blocked.BASE
        if parts := self.terrain_space.near(at, radius, IMPASSABLE | OBSTACLE):
            solid = any(part.kind == IMPASSABLE for part in parts)
            return Blocked.IMPASSABLE if solid else Blocked.OBSTACLE
        return None

    def holds(self, at: Point, radius: float) -> bool:
        """Whether a circle is wholly on the table."""
        layout = self._layout
        return (
            radius <= at[0] <= layout.width - radius and radius <= at[1] <= layout.height - radius
        )

    def inside_zone(self, base: Base, zone: Outline) -> bool:
        """Whether the base is wholly inside the zone."""
        area, border = _zone(zone)
        centre = shapely.Point(base.at)
        return area.contains(centre) and border.distance(centre) >= base.radius - SLACK

    def _swapped(self, id: str, new: Base | None) -> Self:
        twin = object.__new__(type(self))
        twin._layout, twin._terrain_space, twin._bases = (
            self._layout,
            self._terrain_space,
            self._bases.copy(),
        )
        twin._base_index = (
            None if self._base_index is None else self._base_index.swapped(self._bases.get(id), new)
        )
        if new is None:
            twin._bases.pop(id, None)
        else:
            twin._bases[id] = new
        return twin


@lru_cache(maxsize=32)
def _zone(zone: Outline) -> tuple[shapely.Polygon, shapely.LinearRing]:
    area = shapely.Polygon(zone)
    return area, area.exterior
