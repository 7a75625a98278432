"""`stand-or-flee` and `stand-or-flee play`."""

from typing import Annotated

import typer

from game.cli.choices import (
    MapOption,
    MissionOption,
    ModuleOption,
    bot_called,
    chosen_game,
    is_random,
)
from game.cli.output import say
from game.cli.window import show_window
from game.ui.navigation import ToNewMatch


def title(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    """Open the title screen."""
    if version:
        from importlib import metadata

        say(f"Stand or Flee {metadata.version('stand-or-flee')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        show_window()


def play(
    scenario: Annotated[
        str | None,
        typer.Argument(
            metavar="[SCENARIO]", help="A name or a .toml file. By default, the first game."
        ),
    ] = None,
    seed: Annotated[
        int | None,
        typer.Option(min=0, max=2**53 - 1, metavar="N", help="Fixes the dice, and a random map."),
    ] = None,
    map: MapOption = None,
    mission: MissionOption = None,
    red: Annotated[str | None, typer.Option(metavar="BOT", help="A bot to play Red.")] = None,
    blue: Annotated[str | None, typer.Option(metavar="BOT", help="A bot to play Blue.")] = None,
    modules: ModuleOption = None,
    clock: Annotated[
        int | None,
        typer.Option(min=1, max=600, metavar="MINUTES", help="Each person's time for the game."),
    ] = None,
) -> None:
    """Go straight into a game."""
    from game.content.random_maps import random_map_name
    from game.content.scenario import FIRST_GAME
    from game.play.headers import header_of
    from game.play.setup import Setup, SideSetup
    from game.rules.dice import Dice

    bots = [None if name is None else bot_called(name) for name in (red, blue)]
    setup = Setup(red=SideSetup(bot=bots[0]), blue=SideSetup(bot=bots[1]), clock_minutes=clock)
    if is_random(map):
        map = random_map_name(seed)
    loaded = chosen_game(FIRST_GAME if scenario is None else scenario, map, modules, {}, mission)
    dice = setup.dice() if seed is None else Dice(seed)
    show_window(
        lambda app: app.go(
            ToNewMatch(header_of(loaded, dice, setup.seats(app.settings), setup.clock))
        )
    )
