"""Fits `assets/prices.toml` to games between random lists. See docs/points.md.

python -m tests.benchmarks.prices.fit [--play GAMES] [--jobs N] [--write]

Games are kept as they are played, so a run may be stopped, and a later one adds to them.
"""

from collections import Counter
from functools import cache
from math import hypot
from pathlib import Path
from random import Random

import numpy as np
import typer
from scipy.optimize import approx_fprime, least_squares
from scipy.sparse import dok_array

from game.content.pricing.formula import cost_out, exact_price, shared_price
from game.content.pricing.list_limits import STANDARD_LIMITS, STANDARD_POINTS
from game.content.pricing.weights import WEIGHTS_FILE, fitted_weights
from game.content.whole_files import write_atomically
from tests.benchmarks.prices.games import pairing, play_games, read_games, write_games
from tests.benchmarks.prices.lists import built_in_lists, random_list, uniform_list
from tests.benchmarks.prices.prior import (
    PRIOR,
    WEIGHT_NAMES,
    as_toml,
    guess_of,
    surprises,
    weights_of,
)
from tests.benchmarks.prices.profiles import invented_profile, unusual_profile

GAMES_FILE = Path(__file__).with_name("games.jsonl.xz")
MARGIN_NOISE = 0.67
"""Of one game's margin, about what the prices predict."""
LIST_NOISE = 0.13
"""The part of that which is the list's own."""
ODD_OPPONENT = 1.5
"""How much noisier a game is taken to be if its opponent is not built in, as most are in play."""
OFTEN = 100
"""An opponent in so many games is built in, or was before it was retuned."""
ANCHOR_SLACK = 7.0
"""In points: how far a built-in warband may stray from the limit before it is pulled hard."""
ANCHOR_SPREAD = 15.0
"""In points: how nearly equal the built-in warbands are known to be."""
BUDGETS = 470, 530
"""Lists differ in price, or nothing would show how much a point tells."""
UNIFORM, UNUSUAL = 0.06, 0.2
"""The shares of the lists that are hordes or giants, and that have extreme numbers."""
SAVE_EVERY = 50


def add_games(count, jobs):
    """Play so many more, and keep them."""
    games = read_games(GAMES_FILE)
    for _ in range(0, count, SAVE_EVERY * jobs):
        batch = min(count, SAVE_EVERY * jobs)
        games += play_games([_drawn(len(games) + n) for n in range(batch)], jobs)
        write_games(GAMES_FILE, games)
        count -= batch


def _drawn(number):
    chance = Random(f"fit:{number}")

    def one_list():
        if chance.random() < UNIFORM:
            sizes = STANDARD_LIMITS.fewest, STANDARD_LIMITS.most
            return uniform_list(chance, chance.choice(sizes))
        invent = unusual_profile if chance.random() < UNUSUAL else invented_profile
        return random_list(chance, chance.randint(*BUDGETS), invent=invent)

    first = one_list()
    second = chance.choice(list(built_in_lists().values())) if number % 3 else one_list()
    return pairing(first, second, number)


class Evidence:
    """Some games, laid out so that a profile is priced once however many lists it is in."""

    def __init__(self, games):
        built_in = [tuple(Counter(each).items()) for each in built_in_lists().values()]
        played = (each for game in games for each in (game.first, game.second))
        rows = {each: row for row, each in enumerate(dict.fromkeys([*built_in, *played]))}
        columns, counts = {}, {}
        for each, row in rows.items():
            for profile, count in each:
                counts[row, columns.setdefault(profile, len(columns))] = count
        fielded = dok_array((len(rows), len(columns)))
        fielded[tuple(zip(*counts, strict=True))] = list(counts.values())
        self.fielded, self.profiles = fielded.tocsr(), list(columns)
        self.with_shared_skills = {
            row: [profile for profile, count in each for _ in range(count)]
            for each, row in rows.items()
            if any(profile.skills != profile.own_skills for profile, _ in each)
        }
        self.built_in = [rows[each] for each in built_in]
        self.first = [rows[game.first] for game in games]
        self.second = [rows[game.second] for game in games]
        self.margins = np.array([game.margin for game in games])
        # What the prices miss in a list is the same in all its games, so each one says less.
        times_played = Counter(self.first)
        noise = [hypot(MARGIN_NOISE, LIST_NOISE * (times_played[n] - 1) ** 0.5) for n in self.first]
        often_met = np.bincount(self.second)[self.second] >= OFTEN
        self.noise = noise * np.where(often_met, 1, ODD_OPPONENT)

    def costings(self, weights):
        return [cost_out(profile, weights, skills=profile.own_skills) for profile in self.profiles]

    def totals(self, costings, weights):
        """The `list_price` of each list, unrounded."""

        @cache
        def price(profile, company, skills):
            return exact_price(profile, weights, company, skills)

        totals = self.fielded @ np.array([each.price(weights) for each in costings])
        for row, fielded in self.with_shared_skills.items():
            totals[row] += shared_price(fielded, price)
        return totals

    def misses(self, totals, slope):
        """By how much each game's margin is less than the ratio of its lists' prices predicts."""
        return np.tanh(slope * np.log(totals[self.first] / totals[self.second])) - self.margins


def fit(evidence):
    """The likeliest guess, the standard error of each of its numbers, and the slope."""

    def residuals(numbers, costings=None):
        *guess, slope = numbers
        weights = weights_of(guess)
        totals = evidence.totals(costings or evidence.costings(weights), weights)
        astray = totals[evidence.built_in] - STANDARD_POINTS
        return np.concatenate(
            [
                evidence.misses(totals, slope) / evidence.noise,
                [astray.mean()],  # Nothing else sets the scale.
                astray / ANCHOR_SPREAD,
                np.maximum(0, abs(astray) - ANCHOR_SLACK),
                surprises(np.array(guess)),
            ]
        )

    def jacobian(numbers):
        """A curve tells little through the skills, so its steps need no new costings."""

        @cache
        def costings(singles):
            return evidence.costings(weights_of([*singles, *numbers[len(singles) : -1]]))

        def nearby(near):
            return residuals(near, costings(tuple(near[: len(WEIGHT_NAMES)])))

        return approx_fprime(numbers, nearby, 1e-5)

    start = [*guess_of(fitted_weights()), 3.0]
    found = least_squares(residuals, start, jacobian, ftol=3e-3, max_nfev=12)
    errors = np.sqrt(np.diag(np.linalg.inv(found.jac.T @ found.jac)))
    return found.x[:-1], errors[:-1], found.x[-1]


def main(play: int = 0, jobs: int = 1, write: bool = False):
    add_games(play, jobs)
    games = read_games(GAMES_FILE)
    evidence = Evidence(games)
    guess, errors, slope = fit(evidence)
    weights = weights_of(guess, digits=4)
    totals = evidence.totals(evidence.costings(weights), weights)
    print(f"{len(games)} games. 10% more points win {50 + 50 * np.tanh(slope * np.log(1.1)):.0f}%.")
    spread, left = np.std(evidence.margins), np.std(evidence.misses(totals, slope))
    print(f"Margins spread by {spread:.2f}, and by {left:.2f} about the prediction.")
    for name, error in zip(WEIGHT_NAMES, errors, strict=False):
        print(
            f"{name:14} {getattr(weights, name):7g} ±{error:4.0%}   prior {getattr(PRIOR, name):g}"
        )
    for name, total in zip(built_in_lists(), totals[evidence.built_in], strict=True):
        print(f"{name}: {total:.0f} points")
    if write:
        head = f"# The price formula's weights, fitted to {len(games)} games. See docs/points.md.\n"
        write_atomically(Path(str(WEIGHTS_FILE)), head + as_toml(weights))


if __name__ == "__main__":
    typer.run(main)
