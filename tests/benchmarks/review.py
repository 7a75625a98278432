"""Whether the review's mistakes are real: each is played out to the end, and so is its better.

    python -m tests.benchmarks.review FOLDER --mistakes 50 --playouts 200 --jobs 2

The games are `easy` against `greedy`, over a scenario for each mission. `greedy` plays both sides
of each playout, and both choices meet the same dice, which the review has not seen. What is done is
kept in FOLDER, so the command can be stopped, run again, or run with larger numbers. Use a new
folder after any change to the bots, the review or the rules.
"""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count
from pathlib import Path
from statistics import fmean, stdev

from game.analysis.bots import BOTS
from game.analysis.review.accounts import account_for, for_side
from game.analysis.review.mistakes import closer_look, suspects
from game.analysis.review.playing_on import PlayOn, end_of_battle
from game.analysis.review.steps import steps_to_review
from game.recording.timeline import Timeline
from game.rules.sides import Side
from tests.analysis.bots.games import opening, played

FIRST_GAME, FIRST_DICE, BATCH = 5000, 10_000, 10
TARGET = 0.8
SCENARIOS = "skirmish", "ground-to-hold", "tug-of-war", "the-saints-bones", "hold-the-line"


def easy_against_greedy(seed):
    """A game's scenario and its recording. Ten seeds go through every scenario in both seats."""
    scenario, side = SCENARIOS[seed % len(SCENARIOS)], list(Side)[seed % 2]
    red, blue = (BOTS["greedy" if each is side else "easy"](seed) for each in Side)
    return scenario, played(opening(scenario), seed, red, blue)


def kept(path, work):
    """The result of some work, which is done only if no file holds it yet."""
    if not path.exists():
        draft = path.with_suffix(".draft")
        draft.write_text(json.dumps(work()), "utf-8")
        draft.replace(path)
    return json.loads(path.read_text("utf-8"))


def listed(folder, seed):
    """The mistakes that the review lists for a game."""

    def work():
        scenario, recording = easy_against_greedy(seed)
        accounts = filter(None, map(account_for, steps_to_review(Timeline(recording))))
        return [
            {"seed": seed, "scenario": scenario, "moment": each.choice.moment}
            | {"cost": each.cost, "sentence": each.sentence}
            for each in filter(None, map(closer_look, suspects(accounts)))
        ]

    return kept(folder / f"game-{seed}.json", work)


def choice_of(mistake):
    """The choice again. The seed settles the game, and the game its review."""
    steps = steps_to_review(Timeline(easy_against_greedy(mistake["seed"])[1]))
    step = next(step for step in steps if mistake["moment"] < step.span.stop)
    choice = next(c for c in account_for(step).choices if c.moment == mistake["moment"])
    assert choice.better, "the code has changed since this folder was begun"
    return choice


def gaps(folder, playouts, mistake):
    """For each playout, the result after the better choice less that after the one made."""
    choice = choice_of(mistake)

    def work(first):
        better, made = (
            PlayOn(choice.start, choice.since, line, end_of_battle)
            for line in (choice.better, choice.line)
        )
        seeds = range(FIRST_DICE + first, FIRST_DICE + first + BATCH)
        return [for_side(choice.side, better.chance(seed) - made.chance(seed)) for seed in seeds]

    name = f"playouts-{mistake['seed']}-{mistake['moment']}"
    firsts = range(0, playouts, BATCH)
    return [gap for n in firsts for gap in kept(folder / f"{name}-{n}.json", partial(work, n))]


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("--mistakes", type=int, default=50)
    parser.add_argument("--playouts", type=int, default=200, help=f"rounded up to {BATCH}s")
    parser.add_argument("--jobs", type=int, default=1)
    given = parser.parse_args()
    given.folder.mkdir(parents=True, exist_ok=True)
    mistakes, seeds, worse, clearly = [], count(FIRST_GAME), 0, 0
    with ProcessPoolExecutor(given.jobs) as pool:
        while len(mistakes) < given.mistakes:
            games = [next(seeds) for _ in range(given.jobs)]
            mistakes += [m for ms in pool.map(partial(listed, given.folder), games) for m in ms]
            print(f"{len(mistakes)} mistakes in {games[-1] + 1 - FIRST_GAME} games", flush=True)
        del mistakes[given.mistakes :]
        each_gaps = pool.map(partial(gaps, given.folder, given.playouts), mistakes)
        for mistake, its in zip(mistakes, each_gaps, strict=True):
            gain, error = fmean(its), stdev(its) / len(its) ** 0.5
            worse, clearly = worse + (gain > 0), clearly + (gain > 2 * error)
            figures = f"listed {mistake['cost']:.0%}, played out {gain:+.0%} ± {error:.0%}"
            print(f"{mistake['scenario']}, {figures}: {mistake['sentence']}", flush=True)
    print(f"{worse} of {len(mistakes)} proved worse, {clearly} by over two standard errors.")
    raise SystemExit(worse < TARGET * len(mistakes))


if __name__ == "__main__":
    main()
