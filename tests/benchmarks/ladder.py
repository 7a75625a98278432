"""Plays one bot against another over every mission. See docs/bots.md.

python -m tests.benchmarks.ladder strong greedy [--games N] [--seed N] [--jobs N] [--keep FILE]

The games are on the battle maps between the built-in warbands, none of which training meets.
"""

from pathlib import Path
from random import Random
from statistics import fmean
from time import process_time
from typing import Annotated

import msgspec
import typer
from joblib import Parallel, delayed

from game.analysis.bots import BOTS
from game.analysis.bots.evaluator import sign
from game.play.series import rate
from game.rules.controller import Controller
from game.rules.dice import Dice
from game.rules.missions import missions
from game.rules.sides import Side
from tests.benchmarks.balance_games import MAPS
from tests.benchmarks.prices.games import battle_map
from tests.benchmarks.prices.lists import built_in_lists
from tests.benchmarks.training.self_play import margin
from tests.benchmarks.training.tables import MODULES, game_between


class LadderGame(msgspec.Struct):
    """How a game went for the first bot."""

    label: str
    mission: str
    margin: float
    seconds: float
    """Of CPU, for all its answers."""
    slowest: float


def start_of(seed, number):
    """Games come in pairs, on the same table and dice with the seats swapped."""
    chance, ids = Random(f"ladder:{seed}:{number // 2}"), list(missions())
    lists = chance.sample(list(built_in_lists().values()), 2)
    mission = ids[number // 2 % len(ids)]
    start = game_between(lists, mission, battle_map(chance.choice(MAPS)), chance.choice(MODULES))
    return start, chance.getrandbits(53)


def play(label, makers, start, dice, side):
    """One game, with the first bot on a side."""
    bots = {side: makers[0](dice + 1), side.other: makers[1](dice + 2)}
    game, times = Controller(start, Dice(dice)), []
    while (decision := game.decision) is not None:
        began = process_time()
        answer = decision.forced or bots[decision.side].choose(game)
        if decision.side is side:
            times.append(process_time() - began)
        game.answer(answer)
    return LadderGame(label, start.mission, sign(side) * margin(game.state), sum(times), max(times))


def _play(label, names, seed, number):
    side = Side.BLUE if number % 2 else Side.RED
    return play(label, [BOTS[name] for name in names], *start_of(seed, number), side)


def report(games):
    """The first bot's results, for each mission and for all."""
    rows = {mission: [g for g in games if g.mission == mission] for mission in missions()}
    for name, row in (rows | {"all": games}).items():
        if row:
            won = sum((game.margin > 0) + (game.margin == 0) / 2 for game in row)
            print(
                f"{name:11} won {won:g} of {len(row)}, {rate(won, len(row))}; mean margin "
                f"{fmean(g.margin for g in row):+.1f}; {fmean(g.seconds for g in row):.1f} s "
                f"a game; slowest answer {max(g.slowest for g in row):.1f} s"
            )


def main(
    first: str,
    second: str,
    games: int = 204,
    seed: int = 1,
    jobs: int = -1,
    keep: Annotated[Path | None, typer.Option(help="A file for the games, to go on from.")] = None,
):
    kept = keep.read_bytes() if keep and keep.exists() else b""
    played = {game.label: game for game in msgspec.json.Decoder(LadderGame).decode_lines(kept)}
    labels = [f"{first} {second} {seed} {number}" for number in range(games)]
    wanted = (
        delayed(_play)(label, (first, second), seed, number)
        for number, label in enumerate(labels)
        if label not in played
    )
    for game in Parallel(jobs, return_as="generator")(wanted):
        played[game.label] = game
        if keep:
            with keep.open("ab") as file:
                file.write(msgspec.json.encode(game) + b"\n")
    report([played[label] for label in labels])


if __name__ == "__main__":
    # Under its own name, so that the workers import what they are sent: a copy would not pickle.
    from tests.benchmarks import ladder

    typer.run(ladder.main)
