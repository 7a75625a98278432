"""Changes to a position's table: its map, terrain and Control Points."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace as redraft

import shapely
from msgspec.structs import replace

from game.content import limits
from game.content.maps import GameMap
from game.play.sandbox.draft import Draft
from game.play.sandbox.edits import InvalidEdit, objection
from game.rules.missions import mission_of
from game.rules.position import base_of
from game.rules.sides import Side
from game.rules.state import Miniature, State
from game.table import EMPTY_TABLE, Layout, Outline, Piece, Point, Table, rounded

WALL = 0.5
"""The thickness, in inches, of a piece that is drawn as a line."""
LEAST_AREA = 0.01
LEAST_ZONE = 1.0
SEARCH_STEP = 0.25


def outline_through(corners: Sequence[Point]) -> Outline:
    """The outline with some corners. Two make a wall."""
    if len(corners) != 2 or corners[0] == corners[1]:
        return tuple(corners)
    wall = shapely.LineString(corners).buffer(WALL / 2, cap_style="flat")
    return tuple(rounded((x, y)) for x, y in wall.exterior.coords[:-1])


def wall_between(start: Point, end: Point) -> Outline:
    """A length of wall. It goes a little past its ends, so that no chink is left at a corner."""
    wall = shapely.LineString((start, end)).buffer(WALL / 2, cap_style="square")
    return tuple(rounded((x, y)) for x, y in wall.exterior.coords[:-1])


def with_piece_making_room(state: State, piece: Piece) -> State:
    """The state with one more piece, for which miniatures step aside. Raises InvalidEdit."""
    layout = with_piece(replace(state, miniatures={}), piece).layout
    return _making_room(replace(state, layout=layout))[0]


def with_zone(state: State, outline: Outline) -> State:
    """The state with a deployment zone in place of the nearest one. Raises InvalidEdit."""
    layout, zones = state.layout, list(state.layout.zones)
    shape = shapely.Polygon(outline) if len(outline) > 2 else shapely.Polygon()
    if not shape.is_valid:
        raise InvalidEdit("Its outline cannot cross itself.")
    if not (shape & shapely.box(0, 0, layout.width, layout.height)).buffer(-LEAST_ZONE / 2):
        raise InvalidEdit(
            f"A deployment zone needs at least {LEAST_ZONE:g}″ each way on the table."
        )
    apart = [shape.centroid.distance(shapely.Polygon(zone).centroid) for zone in zones]
    nearest = apart.index(min(apart)) if len(zones) >= len(Side) else None
    zones[_place(nearest, len(zones))] = [outline]
    if sum((shape & shapely.Polygon(zone)).area > LEAST_AREA for zone in zones) > 1:
        raise InvalidEdit("Deployment zones cannot overlap.")
    return replace(state, layout=replace(layout, zones=tuple(zones)))


def with_piece(state: State, piece: Piece, index: int | None = None) -> State:
    """The state with one more piece of terrain, or one in place of another. Raises InvalidEdit."""
    layout, corners = state.layout, piece.polygon
    if len(corners) < 3 or shapely.MultiPoint(corners).convex_hull.area < LEAST_AREA:
        raise InvalidEdit("A piece of terrain needs some area.")
    if len(corners) > limits.MAX_POLYGON_POINTS:
        raise InvalidEdit(f"A piece has at most {limits.MAX_POLYGON_POINTS} corners.")
    shape = shapely.Polygon(corners)
    if not shape.is_valid:
        raise InvalidEdit("Its outline cannot cross itself.")
    if not shape.intersects(shapely.box(0, 0, layout.width, layout.height)):
        raise InvalidEdit("Terrain must lie on the table.")
    if max(map(abs, shape.bounds)) > limits.FURTHEST_INCHES:
        raise InvalidEdit("It reaches too far off the table.")
    alone = Table(Layout(layout.width, layout.height, (piece,)), ())
    for m in state.miniatures.values():
        if m.at is not None and (unfit := objection(alone, m, m.at)):
            raise InvalidEdit(f"{m.name} is in the way. {unfit}", unfit.rule)
    terrain = list(layout.terrain)
    terrain[_place(index, len(terrain))] = [piece]
    if len(terrain) > limits.MAX_TERRAIN_PIECES:
        raise InvalidEdit(f"A table holds at most {limits.MAX_TERRAIN_PIECES} pieces of terrain.")
    return replace(state, layout=replace(layout, terrain=tuple(terrain)))


def without_piece(state: State, index: int) -> State:
    """The state less one piece of terrain."""
    terrain = state.layout.terrain
    return replace(
        state, layout=replace(state.layout, terrain=terrain[:index] + terrain[index + 1 :])
    )


def with_point(state: State, at: Point, owner: Side | None, index: int | None = None) -> State:
    """The state with one more Control Point, or one in place of another. Raises InvalidEdit."""
    if not (mission := mission_of(state)).has_control_points:
        raise InvalidEdit(f"{mission.title} has no Control Points. Choose another mission first.")
    if not state.layout.holds(at):
        raise InvalidEdit("A Control Point must be on the table.")
    points = _points(state)
    points[_place(index, len(points))] = [(at, owner)]
    if len(points) > limits.MAX_CONTROL_POINTS:
        raise InvalidEdit(f"A table holds at most {limits.MAX_CONTROL_POINTS} Control Points.")
    return _having_points(state, points)


def without_point(state: State, index: int) -> State:
    """The state less one Control Point."""
    return _having_points(state, [each for n, each in enumerate(_points(state)) if n != index])


def on_map(draft: Draft, new: GameMap | None) -> tuple[Draft, list[str]]:
    """A draft on another map, with the names of those who had to step aside. Raises InvalidEdit.

    What the player added stays, as far as it lies on the new table.
    """
    state, mission = draft.state, mission_of(draft.state)
    table = mission.lay_out(EMPTY_TABLE if new is None else new.layout)
    old = mission.lay_out(EMPTY_TABLE if draft.map is None else draft.map.layout)
    added = [piece for piece in state.layout.terrain if piece not in old.terrain + table.terrain]
    kept = tuple(p for p in added if any(table.holds(corner) for corner in p.polygon))
    owners = dict(_points(state))
    reloaded = new is not None and draft.map is not None and new.path == draft.map.path
    removed = set(old.control_points) - owners.keys() if reloaded else set()
    points = [at for at in table.control_points if at not in removed]
    points += [at for at in owners if at not in (*old.control_points, *points) and table.holds(at)]
    terrain = (table.terrain + kept)[: limits.MAX_TERRAIN_PIECES]
    zones = state.layout.zones if _keeps_drawn_zones(draft, new) else table.zones
    state = replace(state, layout=replace(table, terrain=terrain, zones=zones), zones_taken=())
    state = replace(state, tokens=mission.tokens(state.layout))
    owned = [(at, owners.get(at)) for at in points[: limits.MAX_CONTROL_POINTS]]
    state, moved = _making_room(_having_points(state, owned))
    put_by = () if mission.has_control_points else _put_by_on(draft, new)
    return redraft(draft, state=state, map=new, put_by=put_by), moved


def _keeps_drawn_zones(draft: Draft, new: GameMap | None) -> bool:
    """Whether the player drew zones on a map that is read again with the same size and zones."""
    old = draft.map
    if old is None or new is None or old.path != new.path:
        return False
    was, now = old.survey.layout, new.survey.layout
    same = (was.width, was.height, was.zones) == (now.width, now.height, now.zones)
    return same and draft.state.layout.zones != old.layout.zones


def _put_by_on(draft: Draft, new: GameMap | None) -> tuple[Point, ...]:
    """Another map's Control Points, and those that the player added and has put by."""
    old, table = (EMPTY_TABLE if each is None else each.layout for each in (draft.map, new))
    added = (at for at in draft.put_by if at not in old.control_points + table.control_points)
    return (*table.control_points, *filter(table.holds, added))[: limits.MAX_CONTROL_POINTS]


def _making_room(state: State) -> tuple[State, list[str]]:
    table, displaced = Table(state.layout, ()), []
    for m in (m for m in state.miniatures.values() if m.at is not None):
        if objection(table, m, m.centre):
            displaced.append(m)
        else:
            table = table.placed(base_of(m))
    for m in displaced:
        spot = next((at for at in _outward(m, state.layout) if not objection(table, m, at)), None)
        if spot is None:
            raise InvalidEdit(f"That table has no room for {m.name}.")
        table, state = table.placed(base_of(m, spot)), state.changing(m.id, at=spot)
    return state, [m.name for m in displaced]


def _outward(m: Miniature, layout: Layout) -> Iterator[Point]:
    """Spots in widening rings, round the point of the table that is nearest a miniature."""
    x, y = min(m.centre[0], layout.width), min(m.centre[1], layout.height)
    radius = SEARCH_STEP
    while radius < math.hypot(layout.width, layout.height):
        for step in range(32):
            angle = math.tau * step / 32
            yield rounded((x + radius * math.cos(angle), y + radius * math.sin(angle)))
        radius += max(SEARCH_STEP, radius / 10)


def _place(index: int | None, length: int) -> slice:
    return slice(length, None) if index is None else slice(index, index + 1)


def _points(state: State) -> list[tuple[Point, Side | None]]:
    return list(zip(state.layout.control_points, state.owners, strict=True))


def _having_points(state: State, points: list[tuple[Point, Side | None]]) -> State:
    layout = replace(state.layout, control_points=tuple(at for at, _ in points))
    return replace(state, layout=layout, owners=tuple(owner for _, owner in points))
