"""What a new game starts from: its content, dice and seats, and the file that it is saved in."""

import secrets
from pathlib import Path

from msgspec.structs import replace

from game.content.finder import ContentFinder, ContentKind
from game.content.maps import GameMap
from game.content.scenario_loading import LoadedScenario
from game.content.situation import Situation
from game.play.folders import Folder, data_folder, safe_name
from game.recording.glance import SUFFIX
from game.recording.lines import Header, MapArt, Seat, new_header
from game.rules.dice import Dice
from game.rules.sides import Side


def content_finder() -> ContentFinder:
    """The game's content with the player's own."""
    return ContentFinder(data_folder())


def fresh_dice(*, typed: bool = False) -> Dice:
    """Dice that nobody has seen, or the players' own if they are typed in."""
    if typed:
        return Dice(None)
    return Dice(secrets.randbelow(2**53))  # Any JSON reader can hold this many bits.


def art_of(game_map: GameMap | None) -> MapArt | None:
    """How a recording refers to a map's picture."""
    if game_map is None:
        return None
    name = content_finder().name_of(ContentKind.MAP, game_map.path)
    return MapArt(name, game_map.name, game_map.fingerprint)


def with_warbands(seats: tuple[Seat, Seat], loaded: LoadedScenario) -> tuple[Seat, Seat]:
    """Red's seat and Blue's, each with the name of its warband."""
    red, blue = (
        replace(seat, warband=loaded.warbands[side].name)
        for side, seat in zip(Side, seats, strict=True)
    )
    return red, blue


def header_of(
    loaded: LoadedScenario,
    dice: Dice,
    seats: tuple[Seat, Seat] = (Seat(), Seat()),
    clock: int | None = None,
) -> Header:
    """The header of a new game of a scenario."""
    seats = with_warbands(seats, loaded)
    return new_header(loaded.state, dice, loaded.scenario.title, seats, art_of(loaded.map), clock)


def situation_header(situation: Situation) -> Header:
    """The header of a game that starts from a situation."""
    return new_header(situation.state, situation.dice, situation.title, map=art_of(situation.map))


def rematch(header: Header, *, swapped: bool = False) -> Header:
    """The same start with new dice. Swapped, each player takes over the other's warband."""
    red, blue = header.red, header.blue
    if swapped:
        red, blue = replace(blue, warband=red.warband), replace(red, warband=blue.warband)
    dice = fresh_dice(typed=header.dice.seed is None and header.pact is None)
    start = replace(header.start, hardship=None, ledger=None)  # No campaign follows it.
    return new_header(start, dice, header.title, (red, blue), header.map, header.clock)


def usual_path(header: Header) -> Path:
    """Where a new game is saved."""
    name = f"{header.created:%Y-%m-%d-%H%M%S}-{safe_name(header.title, 'game')}{SUFFIX}"
    return Folder.RECORDINGS.path / name
