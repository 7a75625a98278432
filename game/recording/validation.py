"""Checks that what a file says could be shown on a table, whatever rules it was played by.

A file that passes here must pass in every later release, so these bounds only ever loosen.
"""

from collections.abc import Iterable

import shapely
from msgspec.structs import astuple

from game.content import limits
from game.recording.lines import Note, Play, RecordingLine, TimeUsed, Undo
from game.recording.recording import Recording
from game.rules.events import Event
from game.rules.events.combat import Displaced, SkillEnded
from game.rules.events.movement import Moved
from game.rules.events.rounds import Claimed, Deployed, Rolled, Scored
from game.rules.missions import missions
from game.rules.state import Miniature, Phase, State
from game.table.layout import Layout, Point

MOST_ROUNDS = 100
MOST_COUNTED = 10_000
"""Of anything that an event counts or measures."""
MOST_SCORED = 10**12
"""Far more than the skills of any two warbands could score in the longest game."""
MOST_PIPS = 500
"""Of anything that is drawn one by one: Wounds, Soul dice, F/F and the dice of a roll."""
MOST_DICE_ROLLED = 1_000_000

_NAMING_FIELDS = ("who", "target", "by", "attacker", "threat", "guard")


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise ValueError(otherwise)


def _require_near(points: Iterable[Point]) -> None:
    reach = limits.FURTHEST_INCHES
    _require(all(abs(x) <= reach >= abs(y) for x, y in points), "a point is far off the table")


def validate_start(state: State) -> None:
    """Raises ValueError."""
    _require_sound_layout(state.layout)
    _require(state.mission in missions(), "its mission is not one that this release has")
    _require(len(state.miniatures) <= limits.MAX_MINIATURES, "too many miniatures")
    _require(len(state.owners) == len(state.layout.control_points), "owners do not match points")
    _require(all(id == m.id for id, m in state.miniatures.items()), "a miniature has two ids")
    to_deploy = {m.side for m in state.miniatures.values() if m.at is None and m.standing}
    _require(len(to_deploy) <= len(state.layout.zones), "a side has no deployment zone")
    _require(0 <= state.dice_rolled <= MOST_DICE_ROLLED, "too many dice have been rolled")
    _require_sound_state(state, state.miniatures.values())


def validate_line(line: RecordingLine, recording: Recording) -> None:
    """Raises ValueError or LookupError."""
    if isinstance(line, Undo):
        _require(line.keep <= len(recording.plays), "it undoes to a play that is not there")
    elif isinstance(line, TimeUsed):
        allowed = recording.header.clock_of(line.side)
        _require(allowed is not None and line.seconds <= allowed, "no clock has that much time")
    elif isinstance(line, Note):
        _require(line.moment <= recording.moments[-1], "it is a note on a moment yet to come")
    elif isinstance(line, Play):
        state = recording.state
        for event in line.events:
            _require_sound_event(event, state)
            before, state = state.miniatures, event.apply(state)
            _require_sound_state(
                state, [m for id, m in state.miniatures.items() if m is not before[id]]
            )


def _require_sound_layout(layout: Layout) -> None:
    low, high = sorted((layout.width, layout.height))
    in_range = limits.MIN_TABLE_INCHES <= low <= high <= limits.MAX_TABLE_INCHES
    _require(in_range, "the table's size is past the limit")
    outlines = [*layout.zones, *(piece.polygon for piece in layout.terrain)]
    _require(len(outlines) <= 2 * limits.MAX_TERRAIN_PIECES, "too much terrain")
    _require(sum(map(len, outlines)) <= limits.MAX_MAP_POINTS, "too much terrain")
    _require(len(layout.control_points) <= limits.MAX_CONTROL_POINTS, "too many Control Points")
    _require_near(layout.control_points)
    _require(len(layout.landmarks) <= limits.MAX_LANDMARKS, "too many landmarks")
    _require_near(landmark.at for landmark in layout.landmarks)
    for outline in outlines:
        _require_near(outline)
        _require(len(outline) >= 3 and shapely.Polygon(outline).is_valid, "a shape crosses itself")


def _require_sound_state(state: State, changed: Iterable[Miniature]) -> None:
    rounds = (state.round, state.last_round)
    _require(0 <= min(rounds) <= max(rounds) <= MOST_ROUNDS, "there is no such round")
    _require(all(0 <= n <= MOST_PIPS for n in astuple(state.souls)), "too many Soul dice")
    _require(all(abs(n) <= MOST_SCORED for n in astuple(state.score)), "the score is too large")
    _require(state.active is None or state.active in state.miniatures, "nobody is active")
    _require(len(state.tokens) <= limits.MAX_TOKENS, "too many tokens")
    _require_near(token.at for token in state.tokens if token.at is not None)
    for token in state.tokens:
        _require(token.at is not None or token.bearer in state.miniatures, "a token is nowhere")
        _require(token.at is None or token.bearer is None, "a token is in two places")
    for m in changed:
        _require(m.at is None or m.off_table is None, f"{m.id} is both on the table and off it")
        _require(0 <= m.wounds <= MOST_PIPS >= len(m.ff), f"{m.id} cannot have those Wounds")
        _require(abs(m.heading) <= MOST_COUNTED >= abs(m.damage), "a number is too large")
        _require_near([] if m.at is None else [m.at])
    if state.phase is Phase.TURN:
        absent = any(m.at is None and m.standing for m in state.miniatures.values())
        _require(not absent, "a turn is taken before everyone has deployed")


def _require_sound_event(event: Event, state: State) -> None:
    for name in (getattr(event, field, None) for field in _NAMING_FIELDS):
        _require(not isinstance(name, str) or name in state.miniatures, f"no miniature is {name}")
    numbers = [value for value in astuple(event) if isinstance(value, int | float)]
    most = MOST_SCORED if isinstance(event, Scored) else MOST_COUNTED
    _require(all(abs(number) <= most for number in numbers), "a number is too large")
    if (path := getattr(event, "path", None)) is not None:
        _require(0 < len(path) <= MOST_COUNTED, "a path has no points, or too many")
        _require_near(path)
    match event:
        case Moved() | Displaced():
            _require(state[event.who].at is not None, f"{event.who} is not on the table")
        case Deployed():
            _require(event.zone not in state.zones_taken, "a zone is deployed in twice")
        case Claimed():
            _require(0 <= event.point < len(state.owners), "there is no such Control Point")
        case SkillEnded():
            on_it = state[event.who].active_skills
            _require(0 <= event.place < len(on_it), f"there is no such skill on {event.who}")
        case Rolled(sides=sides):
            faces = event.faces + event.rerolled + event.kept
            _require(len(faces) + len(event.bonuses) <= MOST_PIPS, "too many dice")
            _require(1 <= sides <= MOST_PIPS, f"there is no D{sides}")
            _require(all(1 <= face <= sides for face in faces), "a die has no such face")
            _require(event.target is None or 1 <= event.target <= sides, "no die can succeed")
