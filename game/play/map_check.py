"""What `check` says of a map: what it took for terrain, what it placed, and what plays badly."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import shapely

from game.content.maps import GameMap, read_map
from game.content.playable import plays_badly, unplayable, written
from game.content.problems import BadFile
from game.rules.missions import missions
from game.rules.wording import count
from game.table import Outline, standard_zones
from game.table.fair_objectives import with_control_points

MOST_LISTED = 10
"""Of the labels that made terrain, and of the warnings about single things."""


@dataclass(frozen=True)
class Verdict:
    """What `check` makes of a file that can be used."""

    summary: str
    details: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()


def require_playable(game_map: GameMap) -> None:
    """Raises BadFile with all that would spoil a game on a map."""
    if problems := list(unplayable(game_map)):
        raise BadFile(*problems)


def map_verdict(path: Path) -> Verdict:
    """Raises BadFile with every problem."""
    game_map = read_map(path)
    require_playable(game_map)
    layout = with_control_points(game_map.layout)
    summary = (
        f"a map of {layout.width:g} by {layout.height:g} inches. Terrain pieces: "
        f"{len(layout.terrain)}. Control Points: {len(layout.control_points)}"
    )
    lacks = [f"{each.title}: {lack}" for each in missions().values() for lack in each.lacks(layout)]
    doubts = [
        str(doubt) if doubt.file != path else f"{doubt.place}: {doubt.message}"
        for doubt in game_map.warnings
    ]
    warnings = (*_first_few(doubts), *plays_badly(game_map), *lacks)
    return Verdict(summary, (*_first_few(_terrain(game_map)), *_placed(game_map)), warnings)


def _terrain(game_map: GameMap) -> list[str]:
    sources = sorted(game_map.survey.sources.items(), key=lambda source: -source[1])
    return [
        f"Taken as {meaning.kind}, by {meaning.because}: {count(number, 'shape')}."
        for meaning, number in sources
    ]


def _placed(game_map: GameMap) -> Iterator[str]:
    layout = game_map.layout
    if not game_map.zones_drawn:
        zones = "two on open ground: " + ", and ".join(map(_extent, layout.zones))
        if layout.zones == standard_zones(layout.width, layout.height):
            zones = "the standard ones, west and east"
        yield f"It has no deployment zones, so it gets {zones}."
    if not layout.control_points:
        points = "; ".join(map(written, with_control_points(layout).control_points))
        yield f"It has no Control Points, so a mission that needs them gets fair ones: {points}."


def _extent(zone: Outline) -> str:
    left, top, right, bottom = shapely.Polygon(zone).bounds
    return f"from {written((left, top))} to {written((right, bottom))}"


def _first_few(lines: list[str]) -> list[str]:
    more = len(lines) - MOST_LISTED
    return [*lines[:MOST_LISTED], f"And {more} more."] if more > 1 else lines
