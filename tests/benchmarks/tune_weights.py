"""Shows which way each of `weights.TUNED` should move, from games between one-step bots.

python -m tests.benchmarks.tune_weights [GAMES] [SEED]

In each game every weight is nudged up for one side and down for the other, at random. The final
margins are then regressed on the nudges, so one series measures all the weights at once.
"""

import sys

import numpy as np

from game.analysis.bots.greedy import options
from game.analysis.bots.weights import TUNED, Weights
from tests.analysis.bots.games import opening, played

NUDGES = Weights(
    held=1.3,
    pull=1.4,
    body=1.7,
    wound=1.3,
    threat=2,
    fresh=2.5,
    soul=1.4,
    hoard=1.5,
    goes=1.15,
    content=1.5,
    stride=1.3,
    cling=1.8,
)
"""The factor by which each weight is raised or lowered."""


class Nudged:
    def __init__(self, ways):
        self.weights = Weights(*(TUNED * np.power(NUDGES, ways)).tolist())

    def choose(self, game):
        return options(game.decision, weights=self.weights)[0].answers[0]


def main(games=200, seed=0):
    random, start = np.random.default_rng(seed), opening("skirmish")
    ways, margins = random.choice([-1, 1], (games, len(TUNED))), []
    for way in ways:
        score = played(start, int(random.integers(2**32)), Nudged(way), Nudged(-way)).state.score
        margins.append(score.red - score.blue)
    design = np.column_stack([ways, np.ones(games)])
    gains, residual, rank, _ = np.linalg.lstsq(design, margins)
    error = np.sqrt(
        residual[0] / (games - rank) * np.linalg.inv(design.T @ design).diagonal().max()
    )
    print(f"Points by which the higher weight beats the lower, give or take {error:.2f}:")
    for name, weight, gain in zip(Weights._fields, TUNED, gains, strict=False):
        print(f"  {name:8}{weight:6.3f}{gain:+7.2f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
