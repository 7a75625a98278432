"""`stand-or-flee simulate`."""

import dataclasses
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.choices import (
    MapOption,
    MissionOption,
    ModuleOption,
    bot_called,
    chosen_game,
    is_random,
    one_of,
)
from game.cli.output import fail, say, say_json, tidy_when_terminated
from game.rules.wording import count

if TYPE_CHECKING:
    from game.analysis.bots.bans import Ban
    from game.play.series import SeriesSummary
    from game.play.simulation import GameResult, SeriesGame
    from game.recording.lines import Header

MOST_GAMES = 1_000_000
BotOption = Annotated[str, typer.Option(metavar="BOT", help="random, easy, greedy or strong.")]
WarbandOption = Annotated[
    str | None, typer.Option(metavar="WARBAND", help="Another warband: a name or a .toml file.")
]
NeverOption = Annotated[
    str | None,
    typer.Option(metavar="CHOICE", help="Its bot does without one of flee, cast and withdraw."),
]


def simulate(
    red: BotOption = "random",
    blue: BotOption = "random",
    games: Annotated[int, typer.Option(metavar="N", min=1, max=MOST_GAMES, help="How many.")] = 10,
    seed: Annotated[int, typer.Option(metavar="S", help="The same seed, the same games.")] = 0,
    scenario: Annotated[str, typer.Option(metavar="NAME", help="A name or a file.")] = "skirmish",
    map: MapOption = None,
    mission: MissionOption = None,
    red_warband: WarbandOption = None,
    blue_warband: WarbandOption = None,
    red_never: NeverOption = None,
    blue_never: NeverOption = None,
    module: ModuleOption = None,
    swap: Annotated[
        bool, typer.Option("--swap", help="The two players change seats every other game.")
    ] = False,
    jobs: Annotated[int, typer.Option(metavar="N", min=1, max=60, help="Processes to use.")] = 1,
    record: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save each game's recording here.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
) -> None:
    """Play games between bots, and report who wins. Needs no display."""
    from msgspec.structs import replace

    from game.analysis.bots.bans import Ban, Never
    from game.content.random_maps import random_map_name
    from game.content.scenario_loading import load_scenario
    from game.play.headers import content_finder, header_of
    from game.play.series import summarise
    from game.play.simulation import SeriesGame
    from game.recording.lines import Seat
    from game.rules.dice import Dice
    from game.rules.sides import Side

    first, second = (Seat(bot=bot_called(name)) for name in (red, blue))
    bans = tuple(
        Ban(side, Never(one_of(never, Never, "choice")))
        for side, never in zip(Side, (red_never, blue_never), strict=True)
        if never is not None
    )
    new_tables = is_random(map)
    map = random_map_name(0) if new_tables else map
    game = chosen_game(scenario, map, module, {"red": red_warband, "blue": blue_warband}, mission)
    header = header_of(game, Dice(seed), (first, second))
    seatings = [
        SeriesGame(header, seed, 0, False, record, bans, game.scenario if new_tables else None)
    ]
    if swap:
        other_way = replace(game.scenario, red=game.scenario.blue, blue=game.scenario.red)
        game = load_scenario(other_way, content_finder())
        swapped = header_of(game, Dice(seed), (second, first))
        swapped_bans = tuple(Ban(ban.side.other, ban.never) for ban in bans)
        seatings.append(
            SeriesGame(
                swapped, seed, 0, True, record, swapped_bans, game.scenario if new_tables else None
            )
        )
    series_games = [
        dataclasses.replace(seatings[n % len(seatings)], number=n + 1) for n in range(games)
    ]
    summary = summarise(_play(series_games, jobs))
    if as_json:
        say_json(summary)
    else:
        _report(summary, replace(header, map=None) if new_tables else header, swap, bans)


def _play(series_games: Sequence["SeriesGame"], jobs: int) -> list["GameResult"]:
    from rich.console import Console
    from rich.progress import track

    from game.play.simulation import play_series
    from game.play.workers import WorkerLost

    console = Console(stderr=True)
    hidden = not console.is_terminal
    try:
        with tidy_when_terminated(), closing(play_series(series_games, jobs)) as played:
            return list(
                track(played, "Playing", len(series_games), console=console, disable=hidden)
            )
    except OSError as error:
        if (folder := series_games[0].record) is None:
            fail(f"The games could not be played: {error.strerror}.")
        fail(f"{folder}: a recording cannot be saved there: {error.strerror}.")
    except WorkerLost:
        fail(
            "A process that was playing the games was killed, or could not start, so there are no "
            "results. If memory ran short, try fewer --jobs."
        )


def _report(summary: "SeriesSummary", header: "Header", swap: bool, bans: Sequence["Ban"]) -> None:
    from game.rules.sides import Side

    place = "" if header.map is None else f" on {header.map.title}"
    games = count(summary.games, "game")
    say(f"{games} of {header.title}{place}{', seats swapped' if swap else ''}.")
    say("Rates have their 95% confidence intervals. A draw counts as half a win.")
    for side in Side:
        seat, wins = header.seat(side), summary.wins[side]
        never = "".join(f", told never to {ban.never}" for ban in bans if ban.side is side)
        player = f"{side.label}, {seat.bot} {seat.warband}{never}"
        say(f"  {player}: {wins} won, {summary.win_rates[side]}")
    say(f"  Drawn: {summary.wins['draw']}")
    for zone, won in summary.zone_wins.items():
        say(f"  Won from zone {zone}: {won}")
    say(f"  Reached the last round: {summary.reached_last_round}")
    say(f"  Lead changes a game: {summary.lead_changes}")
    if (led := summary.round_2_leader_won) is not None:
        say(f"  The leader after round 2 won, of {count(led.of, 'game')}: {led}")
    say(f"  Charges a game: {summary.charges}")
    say(f"  Flights from a Charge a game: {summary.flights}")
    say(f"  Games with no such flight: {summary.no_flight}")
    say(f"  Casts a game: {summary.casts}")
    for verb, chosen in summary.answers.items():
        say(f"  Chose {verb}, of {count(chosen.of, 'offer')}: {chosen}")
    say(f"{summary.decisions} decisions in {summary.seconds:.2f} s of play.")
