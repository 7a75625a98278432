"""Checks that what a file says could be shown on a table, whatever rules it was played by."""

from collections.abc import Iterable

import shapely

from game.content import limits
from game.recording.lines import Line, Play, Undo
from game.recording.recording import Recording
from game.rules.events import Event
from game.rules.events.rounds import Claimed, Deployed
from game.rules.state import State
from game.table.layout import Point

_NAMING_FIELDS = ("who", "target", "by", "attacker", "threat", "guard")


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise ValueError(otherwise)


def _require_near(points: Iterable[Point]) -> None:
    reach = 2 * limits.MAX_TABLE_INCHES
    _require(all(abs(x) <= reach >= abs(y) for x, y in points), "a point is far off the table")


def require_sound_start(state: State) -> None:
    """Raises ValueError."""
    layout, sizes = state.layout, (state.layout.width, state.layout.height)
    in_range = limits.MIN_TABLE_INCHES <= min(sizes) <= max(sizes) <= limits.MAX_TABLE_INCHES
    _require(in_range, "the table's size is past the limit")
    _require(len(state.miniatures) <= limits.MAX_MINIATURES, "too many miniatures")
    _require(len(layout.terrain) <= limits.MAX_TERRAIN_PIECES, "too much terrain")
    _require(len(state.owners) == len(layout.control_points), "a Control Point has no owner entry")
    _require(all(id == m.id for id, m in state.miniatures.items()), "a miniature has two ids")
    _require_near([*layout.control_points, *(m.at for m in state.miniatures.values() if m.at)])
    for outline in [*layout.zones, *(piece.polygon for piece in layout.terrain)]:
        _require_near(outline)
        _require(len(outline) >= 3 and shapely.Polygon(outline).is_valid, "a shape crosses itself")


def require_sound_line(line: Line, recording: Recording) -> None:
    """Raises ValueError."""
    if isinstance(line, Undo):
        _require(line.keep <= len(recording.plays), "it undoes to a play that is not there")
    elif isinstance(line, Play):
        for event in line.events:
            _require_sound_event(event, recording.state)


def _require_sound_event(event: Event, state: State) -> None:
    for name in (getattr(event, field, None) for field in _NAMING_FIELDS):
        _require(not isinstance(name, str) or name in state.miniatures, f"no miniature is {name}")
    if (path := getattr(event, "path", None)) is not None:
        _require(bool(path), "a path has no points")
        _require_near(path)
    if isinstance(event, Deployed):
        _require_near(event.spots.values())
    if isinstance(event, Claimed):
        _require(0 <= event.point < len(state.owners), "there is no such Control Point")
