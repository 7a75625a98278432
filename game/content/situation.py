"""Situation files: a position, some dice and some choices. See docs/situations.md."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import shapely
from msgspec import Meta
from msgspec.structs import replace

from game.content import limits
from game.content.expect import NOTHING, Expect
from game.content.finder import ContentFinder, ContentKind
from game.content.maps import GameMap, read_map
from game.content.mission_key import mission_id
from game.content.problems import BadFile, Problem
from game.content.reader import Reader, suggestion
from game.content.scenario import Rounds
from game.content.scenario_loading import modules_in_play
from game.content.script import parse_line
from game.content.situation_miniatures import place_miniatures
from game.rules.answers import Answer, ReactionShot, ReturnFire, Shoot, StandAndShoot
from game.rules.dice import Dice
from game.rules.memories import Hardship
from game.rules.missions import missions
from game.rules.names import plain
from game.rules.sides import Side, Tally
from game.rules.state import STANDARD_MISSION, Module, Phase, State, Token
from game.table import STANDARD_SIZE, Landmark, Layout, Outline, Piece, Point, Value, standard_zones

FORMAT = 1
MOST_LINES = 5_000
MOST_COUNTED = 999
"""Soul dice or points, for one side."""
Length = Annotated[float, Meta(ge=limits.MIN_TABLE_INCHES, le=limits.MAX_TABLE_INCHES)]


class Start(StrEnum):
    """Where in the round a situation begins."""

    TURN = "turn"
    ROUND = "round"
    GATHER = "gather"
    """As ROUND, but any surprise has been rolled for."""
    ROUND_END = "round-end"
    GAME_END = "game-end"


class SituationFile(Value, frozen=True):
    """The keys of a situation file."""

    miniatures: dict[str, Any]
    format: Annotated[int, Meta(ge=1)] = FORMAT
    title: str = ""
    map: str | None = None
    table: tuple[Length, Length] | None = None
    picture: str | None = None
    zones: Annotated[tuple[Outline, ...], Meta(max_length=limits.MAX_MAP_OBJECTS)] | None = None
    zones_taken: tuple[Annotated[int, Meta(ge=1)], ...] = ()
    terrain: Annotated[tuple[Piece, ...], Meta(max_length=limits.MAX_TERRAIN_PIECES)] = ()
    control_points: Annotated[tuple[Point, ...], Meta(max_length=limits.MAX_CONTROL_POINTS)] = ()
    owners: tuple[str, ...] = ()
    landmarks: Annotated[tuple[Landmark, ...], Meta(max_length=limits.MAX_LANDMARKS)] = ()
    mission: str = STANDARD_MISSION
    tokens: Annotated[tuple[Token, ...], Meta(max_length=limits.MAX_TOKENS)] | None = None
    modules: tuple[Module, ...] = ()
    avoidable: bool = False
    surprised: Annotated[tuple[Side, ...], Meta(max_length=len(Side))] = ()
    avoiding: Side | None = None
    hardship: Hardship | None = None
    turn: Side = Side.RED
    first: Side | None = None
    start: Start = Start.TURN
    finish_round: bool = False
    round: Rounds = 1
    rounds: Rounds | None = None
    souls: Tally = Tally()
    score: Tally = Tally()
    seed: int = 0
    dice: Annotated[tuple[Annotated[int, Meta(ge=1)], ...], Meta(max_length=10 * MOST_LINES)] = ()
    script: Annotated[tuple[str, ...], Meta(max_length=MOST_LINES)] = ()
    expect: Expect | None = None


@dataclass(frozen=True)
class Situation:
    """A situation, ready to run."""

    path: Path
    title: str
    map: GameMap | None
    state: State
    dice: Dice
    script: tuple[Answer, ...]
    finish_round: bool
    expect: Expect | None


def read_situation(path: Path, finder: ContentFinder) -> Situation:
    """Raises BadFile."""
    reader = Reader(path)
    return situation_of(reader.whole(SituationFile), reader, finder)


def situation_of(file: SituationFile, reader: Reader, finder: ContentFinder) -> Situation:
    """The situation that a file's keys describe. Raises BadFile."""
    path = reader.path
    if finder.is_random(file.map):
        message = 'would be another table at each run. Give one its number, as in "random-7".'
        raise BadFile(Problem(path, "map", message))
    game_map = (
        None if file.map is None else read_map(finder.find(ContentKind.MAP, file.map, path, "map"))
    )
    layout = _layout(file, _bare(file) if game_map is None else game_map.layout, reader)
    mission = missions()[mission_id(file.mission, reader)]
    if file.control_points and not mission.has_control_points:
        reader.note("control_points", f'cannot go with "{mission.id}", which has none.')
    layout = mission.lay_out(layout)
    owners = _owners(file, layout, reader)
    _check_keys(file, reader)
    reader.finish()
    game_map = game_map or _picture(file, layout, path, finder)
    modules = modules_in_play(file.modules, file.avoidable)
    state = State(
        layout,
        place_miniatures(file.miniatures, layout, modules, reader, finder),
        owners,
        modules,
        last_round=max(file.rounds or mission.rounds, file.round),
        phase=phase_of(file.start, file.avoidable, file.round),
        round=file.round,
        turn=file.turn,
        first=file.first or file.turn,
        zones_taken=tuple(number - 1 for number in file.zones_taken),
        souls=file.souls,
        score=file.score,
        avoidable=file.avoidable,
        surprised=file.surprised,
        avoiding=file.avoiding,
        hardship=file.hardship,
        mission=mission.id,
        tokens=mission.tokens(layout),
    )
    if file.tokens is not None:
        state = replace(state, tokens=_tokens(file.tokens, state, reader))
    script = _script(file, reader)
    state = _keeping_shooters_ranged(state, file, script)
    for id in (file.expect.miniatures or ()) if file.expect is not None else ():
        if id not in file.miniatures:
            hint = suggestion(id, file.miniatures)
            reader.note(f"expect.miniatures.{id}", f"is not a miniature here. {hint}")
    reader.finish()
    dice, title = Dice(file.seed, file.dice), file.title or path.stem
    return Situation(path, title, game_map, state, dice, script, file.finish_round, file.expect)


def phase_of(start: Start, avoidable: bool, round: int) -> Phase:
    """The step with which a situation begins."""
    if start is not Start.ROUND:
        return Phase(start.value)
    return Phase.OPENING if avoidable and round == 1 else Phase.GATHER


def start_of(state: State) -> Start:
    """How a file names a state's step. Raises ValueError if no situation can begin there."""
    opens_a_round = state.phase is phase_of(Start.ROUND, state.avoidable, state.round)
    return Start.ROUND if opens_a_round else Start(state.phase.value)


def _keeping_shooters_ranged(
    state: State, file: SituationFile, script: tuple[Answer, ...]
) -> State:
    """A range of 0 is melee, but the first release saved it as ranged. A shot shows which it is."""
    shots = Shoot | StandAndShoot | ReturnFire | ReactionShot
    shooters = {line.who for line in script if isinstance(line, shots)}
    for id in shooters & state.miniatures.keys():
        if file.miniatures[id].get("range") == 0:
            state = state.changing(id, profile=replace(state[id].profile, range=0.0))
    return state


def _check_keys(file: SituationFile, reader: Reader) -> None:
    if file.format > FORMAT:
        reader.note("format", "is that of a later release. Update the game to open this file.")
    for key, tally in (("souls", file.souls), ("score", file.score)):
        if not 0 <= min(tally.red, tally.blue) <= max(tally.red, tally.blue) <= MOST_COUNTED:
            reader.note(key, f"must be from 0 to {MOST_COUNTED}.")
    if file.hardship is not None and Module.FIGHT_OR_FLIGHT not in file.modules:
        reader.note("hardship", 'needs modules = ["fight-or-flight"].')
    for key, value in (("surprised", file.surprised), ("avoiding", file.avoiding)):
        if value and not file.avoidable:
            reader.note(key, "needs avoidable = true.")
    for key, given in (("table", file.table), ("picture", file.picture)):
        if given is not None and file.map is not None:
            reader.note(key, 'cannot go with "map", which has its own.')


def _bare(file: SituationFile) -> Layout:
    width, height = file.table or (STANDARD_SIZE, STANDARD_SIZE)
    return Layout(width, height, zones=standard_zones(width, height))


def _picture(
    file: SituationFile, layout: Layout, path: Path, finder: ContentFinder
) -> GameMap | None:
    """The map that lends only its art. The situation stands without it."""
    if file.picture is None:
        return None
    try:
        found = read_map(finder.find(ContentKind.MAP, file.picture, path))
    except BadFile:
        return None
    return found if found.suits(layout) else None


def _layout(file: SituationFile, table: Layout, reader: Reader) -> Layout:
    outlines = {f"terrain[{n}].polygon": piece.polygon for n, piece in enumerate(file.terrain, 1)}
    outlines |= {f"zones[{n}]": zone for n, zone in enumerate(file.zones or (), 1)}
    for place, corners in outlines.items():
        if not 3 <= len(corners) <= limits.MAX_POLYGON_POINTS:
            reader.note(place, f"must have from 3 to {limits.MAX_POLYGON_POINTS} corners.")
        elif any(abs(each) > limits.FURTHEST_INCHES for corner in corners for each in corner):
            reader.note(place, "has a corner far off the table.")
        elif not shapely.Polygon(corners).is_valid:
            reader.note(place, "crosses itself or has no area. List its corners in order round it.")
    for number, point in enumerate(file.control_points, 1):
        if not table.holds(point):
            reader.note(f"control_points[{number}]", "is off the table.")
    for number, landmark in enumerate(file.landmarks, 1):
        if not table.holds(landmark.at):
            reader.note(f"landmarks[{number}]", "is off the table.")
    return replace(
        table,
        landmarks=table.landmarks + tuple(Landmark(plain(m.name), m.at) for m in file.landmarks),
        terrain=table.terrain + file.terrain,
        control_points=table.control_points + file.control_points,
        zones=table.zones if file.zones is None else file.zones,
    )


def _owners(file: SituationFile, layout: Layout, reader: Reader) -> tuple[Side | None, ...]:
    count = len(layout.control_points)
    known: dict[str, Side | None] = {**{side.value: side for side in Side}, NOTHING: None}
    names = [plain(owner) for owner in file.owners] or [NOTHING] * count
    if len(names) != count or not known.keys() >= set(names):
        reader.note("owners", f'must be "red", "blue" or "none" for each of {count} points.')
    return tuple(known.get(name) for name in names)


def _tokens(written: tuple[Token, ...], state: State, reader: Reader) -> tuple[Token, ...]:
    tokens: dict[str, Token] = {}
    standing = [m.id for m in state.miniatures.values() if m.standing]
    for number, each in enumerate(written, 1):
        token = Token(plain(each.id), each.at, each.bearer and plain(each.bearer))
        place = f"tokens[{number}]"
        if (token.at is None) == (token.bearer is None):
            reader.note(place, 'needs either "at" or "bearer".')
        elif token.at is not None and not state.layout.holds(token.at):
            reader.note(place, "is off the table.")
        elif token.bearer is not None and token.bearer not in standing:
            hint = suggestion(token.bearer, standing)
            reader.note(f"{place}.bearer", f"is not a standing miniature here. {hint}")
        elif not token.id or token.id in tokens:
            reader.note(f"{place}.id", "must be a name that no other token has.")
        tokens[token.id] = token
    return tuple(tokens.values())


def _script(file: SituationFile, reader: Reader) -> tuple[Answer, ...]:
    answers = []
    for number, line in enumerate(file.script, 1):
        try:
            answers.append(parse_line(line, file.miniatures))
        except ValueError as error:
            reader.note(f'script line {number} ("{line}")', str(error))
    return tuple(answers)
