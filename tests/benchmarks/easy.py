"""How often `greedy` beats `easy`, over a scenario for each mission, in both seats.

python -m tests.benchmarks.easy --games 100 --seed 1000
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from game.analysis.bots import BOTS
from game.rules.sides import Side
from tests.analysis.bots.games import opening, played

SCENARIOS = "skirmish", "ground-to-hold", "tug-of-war", "the-saints-bones", "hold-the-line"


def easy_against_greedy(seed):
    """A game's scenario, the side of `greedy` and the recording. Ten seeds make a full set."""
    scenario, side = SCENARIOS[seed % len(SCENARIOS)], list(Side)[seed % 2]
    red, blue = (BOTS["greedy" if each is side else "easy"](seed) for each in Side)
    return scenario, side, played(opening(scenario), seed, red, blue)


def result(seed):
    scenario, side, recording = easy_against_greedy(seed)
    winner = recording.state.outcome.winner
    return scenario, "drew" if winner is None else "won" if winner is side else "lost"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--jobs", type=int, default=1)
    given = parser.parse_args()
    with ProcessPoolExecutor(given.jobs) as pool:
        results = list(pool.map(result, range(given.seed, given.seed + given.games)))
    for scenario in SCENARIOS:
        print(scenario, dict(Counter(how for where, how in results if where == scenario)))
    print("greedy, in all:", dict(Counter(how for _, how in results)))


if __name__ == "__main__":
    main()
