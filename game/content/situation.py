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
from game.content.maps import GameMap, read_map
from game.content.muster import modules_in_play
from game.content.placing import place_miniatures
from game.content.reader import Reader, plain, suggestion
from game.content.scenario import Rounds
from game.content.script import parse_line
from game.content.shelf import Kind, Shelf
from game.rules.answers import Answer
from game.rules.dice import Dice
from game.rules.memories import Hardship
from game.rules.sides import Side, Tally
from game.rules.state import STANDARD_ROUNDS, Module, Phase, State
from game.table import EMPTY_TABLE, Layout, Piece, Point, Value

MOST_LINES = 5_000


class Start(StrEnum):
    """Where in the round a situation begins."""

    TURN = "turn"
    ROUND = "round"


class SituationFile(Value, frozen=True):
    """The keys of a situation file."""

    miniatures: dict[str, Any]
    title: str = ""
    map: str | None = None
    terrain: Annotated[tuple[Piece, ...], Meta(max_length=limits.MAX_TERRAIN_PIECES)] = ()
    control_points: Annotated[tuple[Point, ...], Meta(max_length=limits.MAX_CONTROL_POINTS)] = ()
    owners: tuple[str, ...] = ()
    modules: tuple[Module, ...] = ()
    avoidable: bool = False
    hardship: Hardship | None = None
    turn: Side = Side.RED
    first: Side | None = None
    start: Start = Start.TURN
    finish_round: bool = False
    round: Rounds = 1
    rounds: Rounds = STANDARD_ROUNDS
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


def read_situation(path: Path, shelf: Shelf) -> Situation:
    """Raises BadFile."""
    reader = Reader(path)
    return situation_of(reader.whole(SituationFile), reader, shelf)


def situation_of(file: SituationFile, reader: Reader, shelf: Shelf) -> Situation:
    """The situation that a file's keys describe. Raises BadFile."""
    path = reader.path
    game_map = None if file.map is None else read_map(shelf.find(Kind.MAP, file.map, path, "map"))
    layout = _layout(file, EMPTY_TABLE if game_map is None else game_map.layout, reader)
    owners = _owners(file, layout, reader)
    for key, tally in (("souls", file.souls), ("score", file.score)):
        if not 0 <= min(tally.red, tally.blue) <= max(tally.red, tally.blue) <= 999:
            reader.note(key, "must be from 0 to 999.")
    if file.hardship is not None and Module.FIGHT_OR_FLIGHT not in file.modules:
        reader.note("hardship", 'needs modules = ["fight-or-flight"].')
    reader.finish()
    modules = modules_in_play(file.modules, file.avoidable)
    state = State(
        layout,
        place_miniatures(file.miniatures, layout, modules, reader, shelf),
        owners,
        modules,
        last_round=max(file.rounds, file.round),
        phase=_phase(file),
        round=file.round,
        turn=file.turn,
        first=file.first or file.turn,
        souls=file.souls,
        score=file.score,
        avoidable=file.avoidable,
        hardship=file.hardship,
    )
    script = _script(file, reader)
    for id in (file.expect.miniatures or ()) if file.expect is not None else ():
        if id not in file.miniatures:
            hint = suggestion(id, file.miniatures)
            reader.note(f"expect.miniatures.{id}", f"is not a miniature here. {hint}")
    reader.finish()
    dice, title = Dice(file.seed, file.dice), file.title or path.stem
    return Situation(path, title, game_map, state, dice, script, file.finish_round, file.expect)


def _phase(file: SituationFile) -> Phase:
    if file.start is Start.TURN:
        return Phase.TURN
    return Phase.OPENING if file.avoidable and file.round == 1 else Phase.GATHER


def _layout(file: SituationFile, table: Layout, reader: Reader) -> Layout:
    reach = 2 * limits.MAX_TABLE_INCHES
    for number, piece in enumerate(file.terrain, 1):
        place, corners = f"terrain[{number}].polygon", piece.polygon
        if not 3 <= len(corners) <= limits.MAX_POLYGON_POINTS:
            reader.note(place, f"must have from 3 to {limits.MAX_POLYGON_POINTS} corners.")
        elif any(abs(each) > reach for corner in corners for each in corner):
            reader.note(place, "has a corner far off the table.")
        elif not shapely.Polygon(corners).is_valid:
            reader.note(place, "crosses itself or has no area. List its corners in order round it.")
    for number, (x, y) in enumerate(file.control_points, 1):
        if not (0 <= x <= table.width and 0 <= y <= table.height):
            reader.note(f"control_points[{number}]", "is off the table.")
    return replace(
        table,
        terrain=table.terrain + file.terrain,
        control_points=table.control_points + file.control_points,
    )


def _owners(file: SituationFile, layout: Layout, reader: Reader) -> tuple[Side | None, ...]:
    count = len(layout.control_points)
    known: dict[str, Side | None] = {**{side.value: side for side in Side}, NOTHING: None}
    names = [plain(owner) for owner in file.owners] or [NOTHING] * count
    if len(names) != count or not known.keys() >= set(names):
        reader.note("owners", f'must be "red", "blue" or "none" for each of {count} points.')
    return tuple(known.get(name) for name in names)


def _script(file: SituationFile, reader: Reader) -> tuple[Answer, ...]:
    answers = []
    for number, line in enumerate(file.script, 1):
        try:
            answers.append(parse_line(line, file.miniatures))
        except ValueError as error:
            reader.note(f'script line {number} ("{line}")', str(error))
    return tuple(answers)
