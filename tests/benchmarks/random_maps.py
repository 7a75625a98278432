"""Checks that nobody is deployed out of reach of the objectives. See docs/maps.md.

python -m tests.benchmarks.random_maps [--maps N] [--first SEED]
"""

from itertools import cycle

import typer
from msgspec.structs import replace

from game.analysis.bots import BOTS
from game.content.scenario import FULL_SIZE, Force
from game.content.scenario_loading import load_scenario
from game.rules.controller import Controller
from game.rules.dice import Dice
from game.rules.missions import missions
from game.rules.state import Phase
from game.table.objectives import reaches_objectives
from tests.benchmarks.balance_games import FINDER, PAIRINGS, scenarios


def stranded(map_name, mission, pairing=PAIRINGS[0]):
    """Those who cannot reach every objective, from the default line or a bot's deployment."""
    red, blue = map(Force, pairing)
    scenario = replace(scenarios()[FULL_SIZE], map=map_name, mission=mission, red=red, blue=blue)
    start, found = load_scenario(scenario, FINDER).state, []
    for name in ("random", "greedy"):  # The first takes the default line.
        game, bot = Controller(start, Dice(1), pause=lambda s: s.phase is Phase.TURN), BOTS[name](1)
        while game.decision is not None:
            game.answer(bot.choose(game))
        deployed = game.state.miniatures.values()
        found += [
            m.id for m in deployed if not reaches_objectives(start.layout, m.centre, m.radius)
        ]
    return found


def main(maps: int = 200, first: int = 1000):
    seeds = range(first, first + maps)
    games = zip(seeds, cycle(missions()), cycle(PAIRINGS[:5]))
    failed = {seed: ids for seed, *game in games if (ids := stranded(f"random-{seed}", *game))}
    print(f"Somebody was stranded on {len(failed)} of {maps} maps.", failed or "")
    raise typer.Exit(bool(failed))


if __name__ == "__main__":
    typer.run(main)
