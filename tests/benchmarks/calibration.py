"""Compares the chart's chances with what happened, in games of `greedy`. See docs/bots.md.

python -m tests.benchmarks.calibration [--games N] [--seed N] [--jobs N]
"""

import numpy as np
import typer
from joblib import Parallel, delayed

from game.analysis.bots import BOTS
from game.analysis.bots.winning import win_chance
from game.rules.controller import Controller
from game.rules.dice import Dice
from game.rules.modules import position_of
from game.rules.state import Phase
from tests.benchmarks.ladder import start_of
from tests.benchmarks.training.self_play import margin

PARTS, WITHIN = 5, 0.05


def chances_in(seed, number):
    """Red's chance at the start of each turn, and whether it won."""
    start, dice = start_of(f"calibration:{seed}", 2 * number)
    chances, bot = [], BOTS["greedy"](dice)

    def note(state):
        if state.phase is Phase.TURN:
            chances.append(win_chance(position_of(state)))
        return False

    game = Controller(start, Dice(dice), pause=note)
    while (decision := game.decision) is not None:
        game.answer(decision.forced or bot.choose(game))
    return np.array(chances), (1 + np.sign(margin(game.state))) / 2


def main(games: int = 300, seed: int = 1, jobs: int = -1):
    played = Parallel(jobs)(delayed(chances_in)(seed, number) for number in range(games))
    said = np.concatenate([chances for chances, _ in played])
    won = np.concatenate([np.full(len(chances), result) for chances, result in played])
    game_of = np.concatenate([np.full(len(each), n) for n, (each, _) in enumerate(played)])
    gaps = []
    for part in range(PARTS):
        its = np.minimum(said * PARTS, PARTS - 1).astype(int) == part
        gaps.append(won[its].mean() - said[its].mean())
        # The turns of one game share its result, so the error is by games.
        by_game = np.bincount(game_of[its], won[its] - said[its] - gaps[-1])
        error = 1.96 * np.linalg.norm(by_game) / its.sum()
        chance, result = said[its].mean(), won[its].mean()
        print(f"Said {chance:.0%}, won {result:.0%} ±{error:.0%}, in {its.sum()} turns")
    print(f"Brier score {np.mean((said - won) ** 2):.3f}, where a coin scores 0.25.")
    raise typer.Exit(int(np.abs(gaps).max() > WITHIN))


if __name__ == "__main__":
    typer.run(main)
