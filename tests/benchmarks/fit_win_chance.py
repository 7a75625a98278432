"""Fits `winning.FITTED` to games between greedy bots, and checks it on games that it has not seen.

python -m tests.benchmarks.fit_win_chance [GAMES]
"""

import sys
from itertools import permutations, product

import numpy as np

from game.analysis.bots import BOTS
from game.analysis.bots.evaluator import evaluator_of
from game.analysis.bots.winning import FITTED, MarginVariance, chance_of
from game.content.scenario import Force
from game.play.players.seating import seat_bots
from game.rules.controller import Controller
from game.rules.core.turn import ChooseMiniature
from game.rules.dice import Dice
from game.rules.sides import Side
from game.rules.state import Module
from tests.analysis.bots.games import opening

WARBANDS = "hollow", "rangers", "reavers", "wardens"
MAPS = "field", "village", "marsh", "ruin"
STEPS = 0.01 * 1.4 ** np.arange(18)


def turns(games):
    """For each turn: its game, Red's points, those yet to act, the rounds to come, Red's result."""
    settings, bot = list(product(permutations(WARBANDS, 2), MAPS)), BOTS["greedy"](0)
    for number in range(games):
        (red, blue), name = settings[number % len(settings)]
        modules = tuple(Module) if number % 5 == 0 else ()
        start = opening("skirmish", map=name, red=Force(red), blue=Force(blue), modules=modules)
        game, seen = Controller(start, Dice(number)), []
        for _ in seat_bots(dict.fromkeys(Side, bot)).play_out(game):
            if isinstance(game.decision, ChooseMiniature):
                evaluator = evaluator_of(game.position)
                seen.append(
                    (evaluator.value(Side.RED), evaluator.fresh.sum(), evaluator.rounds_after)
                )
        result = {Side.RED: 1, None: 0.5, Side.BLUE: 0}[game.state.outcome.winner]
        yield from ((number, *turn, result) for turn in seen)


def predicted(rows, variance_terms):
    return chance_of(rows[:, 1], rows[:, 2], rows[:, 3], variance_terms)


def brier(rows, variance_terms):
    return float(np.mean((predicted(rows, variance_terms) - rows[:, 4]) ** 2))


def main(games=192):
    rows = np.array(list(turns(games)))
    held_out = rows[:, 0] % 3 == 0
    seen, unseen = rows[~held_out], rows[held_out]
    tried = (MarginVariance(*values) for values in product(STEPS.round(3).tolist(), repeat=3))
    best = min(tried, key=lambda variance_terms: brier(seen, variance_terms))
    print(f"{games} games. Best: {best}. In use: {FITTED}")
    print(f"Brier score on unseen games: {brier(unseen, best):.3f} (a coin scores 0.25)")
    chances = predicted(unseen, best)
    leader, won = (
        np.maximum(chances, 1 - chances),
        np.where(chances > 0.5, unseen[:, 4], 1 - unseen[:, 4]),
    )
    for low, high in ((0.5, 0.6), (0.6, 0.75), (0.75, 0.9), (0.9, 1.01)):
        band = (low <= leader) & (leader < high)
        print(f"Shown {leader[band].mean():.0%}, won {won[band].mean():.0%} of {band.sum()} turns")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
