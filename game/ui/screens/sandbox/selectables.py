"""What can be picked up from the table: a miniature, a piece of terrain or a Control Point."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass

import shapely
from msgspec.structs import replace

from game.play.sandbox import Draft, edits, terrain
from game.play.sandbox.snapping import neighbours, on_grid, snapped
from game.rules.position import Position, base_of
from game.rules.state import Id, Miniature, State
from game.rules.wording import inches
from game.table import CONTROL_POINT_RADIUS, TOUCH, Piece, Point, Table, rounded
from game.table.measure import toward
from game.ui.board import marks
from game.ui.board.marks import Mark
from game.ui.kit import palette

TURN_STEP = 15
"""Degrees."""


class Selectable(ABC):
    """Names something in a state."""

    @abstractmethod
    def anchor(self, state: State) -> Point:
        """The point by which it is carried."""

    @abstractmethod
    def moved(self, state: State, to: Point) -> State:
        """The state with its anchor somewhere else. Raises InvalidEdit."""

    @abstractmethod
    def removed(self, state: State) -> State:
        """The state without it."""

    @abstractmethod
    def marks(self, position: Position) -> list[Mark]:
        """How it shows that it is selected."""

    @abstractmethod
    def carried(self, position: Position, to: Point, legal: bool) -> list[Mark]:
        """How it shows on its way to a spot."""

    def settled(self, position: Position, at: Point) -> Point:
        """The tidy spot that is nearest a point."""
        (x, y), (to_x, to_y) = self.anchor(position.state), at
        dx, dy = on_grid((to_x - x, to_y - y))
        return rounded((x + dx, y + dy))

    def turned(self, state: State, degrees: float) -> State:
        """The state with it turned clockwise. Raises InvalidEdit."""
        return state


@dataclass(frozen=True)
class SelectableMiniature(Selectable):
    """A miniature."""

    id: Id

    def anchor(self, state: State) -> Point:
        return state[self.id].centre

    def moved(self, state: State, to: Point) -> State:
        return edits.put(state, replace(state[self.id], at=to))

    def removed(self, state: State) -> State:
        return edits.without(state, self.id)

    def marks(self, position: Position) -> list[Mark]:
        miniature = position[self.id]
        rear = [marks.Rear(self.id)] if position.hooks.facing_matters else []
        return [marks.Ring(self.id), *rear, *gaps(position.table, miniature, miniature.centre)]

    def carried(self, position: Position, to: Point, legal: bool) -> list[Mark]:
        miniature = position[self.id]
        return [
            marks.Hidden(self.id),
            marks.Origin(miniature.centre, miniature.radius, miniature.side),
            marks.Ghost(self.id, to, legal=legal),
            *(gaps(position.table, miniature, to) if legal else ()),
        ]

    def settled(self, position: Position, at: Point) -> Point:
        return snapped(position.table, position[self.id], at)

    def turned(self, state: State, degrees: float) -> State:
        return state.changing(self.id, heading=round(state[self.id].heading + degrees, 2) % 360)


@dataclass(frozen=True)
class SelectablePiece(Selectable):
    """A piece of terrain."""

    index: int

    def piece(self, state: State) -> Piece:
        """The piece itself."""
        return state.layout.terrain[self.index]

    def anchor(self, state: State) -> Point:
        centre = shapely.Polygon(self.piece(state).polygon).centroid
        return rounded((centre.x, centre.y))

    def moved(self, state: State, to: Point) -> State:
        return terrain.with_piece(state, self._at(state, to), self.index)

    def removed(self, state: State) -> State:
        return terrain.without_piece(state, self.index)

    def marks(self, position: Position) -> list[Mark]:
        return [marks.PolygonOutline(self.piece(position.state).polygon, palette.WHITE)]

    def carried(self, position: Position, to: Point, legal: bool) -> list[Mark]:
        return [marks.PolygonOutline(self._at(position.state, to).polygon, tint(legal))]

    def turned(self, state: State, degrees: float) -> State:
        return terrain.with_piece(state, self._at(state, self.anchor(state), degrees), self.index)

    def _at(self, state: State, to: Point, degrees: float = 0) -> Piece:
        piece, (x, y) = self.piece(state), self.anchor(state)
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        offsets = ((px - x, py - y) for px, py in piece.polygon)
        corners = ((to[0] + a * cos - b * sin, to[1] + a * sin + b * cos) for a, b in offsets)
        return Piece(piece.kind, tuple(map(rounded, corners)))


@dataclass(frozen=True)
class SelectableControlPoint(Selectable):
    """A Control Point."""

    index: int

    def anchor(self, state: State) -> Point:
        return state.layout.control_points[self.index]

    def moved(self, state: State, to: Point) -> State:
        return terrain.with_point(state, to, state.owners[self.index], self.index)

    def removed(self, state: State) -> State:
        return terrain.without_point(state, self.index)

    def marks(self, position: Position) -> list[Mark]:
        at = self.anchor(position.state)
        return [marks.Circle(at, CONTROL_POINT_RADIUS + 0.15, palette.WHITE, "solid")]

    def carried(self, position: Position, to: Point, legal: bool) -> list[Mark]:
        return [marks.Circle(to, CONTROL_POINT_RADIUS, tint(legal))]


def selectables_in(draft: Draft) -> list[Selectable]:
    """All that can be picked up, topmost first. A map's own terrain belongs to its picture."""
    state, fixed = draft.state, () if draft.map is None else draft.map.painted_terrain
    return [
        *(SelectableMiniature(m.id) for m in state.miniatures.values() if m.at is not None),
        *(SelectableControlPoint(index) for index in range(len(state.owners))),
        *(SelectablePiece(n) for n, piece in enumerate(state.layout.terrain) if piece not in fixed),
    ]


def selectable_at(draft: Draft, at: Point, who: Id | None) -> Selectable | None:
    """The miniature that is pointed at, or else the smallest thing there."""
    if who is not None:
        return SelectableMiniature(who)
    areas: dict[Selectable, float] = {}
    for selectable in selectables_in(draft):
        if isinstance(selectable, SelectablePiece):
            shape = shapely.Polygon(selectable.piece(draft.state).polygon)
        elif isinstance(selectable, SelectableControlPoint):
            shape = shapely.Point(selectable.anchor(draft.state)).buffer(CONTROL_POINT_RADIUS)
        else:
            continue
        if shape.dwithin(shapely.Point(at), 0.1):
            areas[selectable] = shape.area
    return min(areas, key=areas.__getitem__, default=None)


def gaps(table: Table, miniature: Miniature, at: Point) -> list[Mark]:
    """A tape from a miniature at a spot to each of its neighbours."""
    shown: list[Mark] = []
    for other, gap in neighbours(table, base_of(miniature, at)):
        edge = toward(at, other.at, miniature.radius)
        if gap <= TOUCH:
            shown.append(marks.Callout(edge, "base contact", palette.GOOD, "tick", 1.0))
        else:
            colour = palette.TEXT if other.side == miniature.side else palette.WARNING
            shown.append(marks.Tape(edge, toward(other.at, at, other.radius), exactly(gap), colour))
    return shown


def exactly(distance: float) -> str:
    """A distance to the hundredth: a rules question often turns on less than a tenth."""
    return inches(distance, places=2)


def tint(legal: bool) -> str:
    """The colour of something that is being placed."""
    return palette.WHITE if legal else palette.BAD
