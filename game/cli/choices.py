"""The options with which commands choose a game."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.output import fail

if TYPE_CHECKING:
    from game.content.scenario_loading import LoadedScenario

MapOption = Annotated[
    str | None,
    typer.Option("--map", metavar="MAP", help="Another map: a name, a Tiled file or random."),
]
MissionOption = Annotated[
    str | None,
    typer.Option("--mission", metavar="NAME", help="Another mission, such as hold or run-down."),
]
ModuleOption = Annotated[
    list[str] | None,
    typer.Option("--module", metavar="NAME", help="withdrawal or fight-or-flight. Repeatable."),
]


def one_of(name: str, known: Iterable[str], what: str) -> str:
    """A name as it is known, however it was typed. Stops the command if there is none such."""
    from game.content.reader import suggestion
    from game.rules.names import plain

    names = list(known)
    if plain(name) not in names:
        fail(f'There is no {what} called "{name}". {suggestion(plain(name), names)}')
    return plain(name)


def is_random(map: str | None) -> bool:
    """Whether `--map` asks for a new table, and not for one of the player's with that name."""
    from game.play.headers import content_finder

    return content_finder().is_random(map)


def bot_called(name: str) -> str:
    """A bot's own name, given that or its difficulty. Stops the command if there is none such."""
    from game.recording.difficulties import DIFFICULTIES

    bots = {bot: bot for bot in DIFFICULTIES}
    bots |= {difficulty.lower(): bot for bot, difficulty in DIFFICULTIES.items()}
    return bots[one_of(name, bots, "bot")]


def chosen_game(
    scenario: str,
    map: str | None,
    modules: list[str] | None,
    warbands: Mapping[str, str | None],
    mission: str | None = None,
) -> "LoadedScenario":
    """A scenario, by name or path, with the changes that the options ask for. Raises BadFile."""
    from msgspec.structs import replace

    from game.content.finder import ContentKind
    from game.content.scenario import read_scenario
    from game.content.scenario_loading import load_scenario, with_warband
    from game.play.headers import content_finder
    from game.rules.missions import missions
    from game.rules.sides import Side
    from game.rules.state import Module

    finder = content_finder()
    chosen = read_scenario(finder.find(ContentKind.SCENARIO, scenario), finder)
    added = (Module(one_of(name, Module, "module")) for name in modules or ())
    chosen = replace(chosen, map=map or chosen.map, modules=(*chosen.modules, *added))
    if mission is not None:
        chosen = replace(chosen, mission=one_of(mission, missions(), "mission"))
    for side, warband in warbands.items():
        if warband is not None:
            chosen = with_warband(chosen, Side(side), warband, finder)
    return load_scenario(chosen, finder)
