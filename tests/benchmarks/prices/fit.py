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
import tomli_w
import typer
from msgspec.structs import asdict, astuple
from scipy.optimize import least_squares

from game.content.pricing.formula import exact_price
from game.content.pricing.list_limits import STANDARD_POINTS
from game.content.pricing.weights import WEIGHTS_FILE, PriceWeights, fitted_weights
from game.content.whole_files import write_atomically
from tests.benchmarks.prices.games import pairing, play_games, read_games, write_games
from tests.benchmarks.prices.lists import built_in_lists, random_list
from tests.benchmarks.prices.profiles import invented_profile, unusual_profile

GAMES_FILE = Path(__file__).with_name("games.jsonl.xz")
PRIOR = PriceWeights(
    body=3,
    holding=30,
    garrison=32,
    melee=28,
    shooting=25,
    pinning=5,
    slight=15,
    wounds=0.8,
    guard=0.3,
    staying=0.35,
    sheltered=0.15,
    casting=0.25,
    bulk=0.07,
    blow=2,
    feeble_blow=1,
    shot=2.5,
    feeble_shot=1.5,
    range=2,
    short=10,
    move=4,
    sluggish=9,
    rush=5,
    plodding=7,
    stalking=8,
    standing_off=0.2,
    spent_attacks=0.15,
    spent_dodges=1.5,
    hurry=0.3,
    wound=12,
    retort=12,
    striking=12,
    healing=8,
    soul=12,
    soul_cost=50,
    score=45,
    activation=0.45,
    movement=0.7,
    as_action=1,
    as_reaction=1,
    on_itself=0.9,
    on_others=0.8,
)
"""Round figures. A weight stays near its own until the games say otherwise."""
PRIOR_SPREAD = 0.5
"""Of a weight's logarithm."""
SKILL_WEIGHTS = [
    "wound",
    "retort",
    "striking",
    "healing",
    "soul",
    "score",
    "activation",
    "movement",
    "on_itself",
    "on_others",
]
SKILL_SPREAD_BELOW = 0.3
"""These fall less readily than they rise, since a player would seek out a skill that is cheap."""
SOUL_COST_SPREAD = 0.7
"""The rules say least about this one."""
MARGIN_NOISE = 0.7
"""Of one game's margin, about what the prices predict."""
LIST_NOISE = 0.12
"""The part of that which is the list's own."""
ANCHOR_SLACK = 7.0
"""In points: how far a built-in warband may stray from the limit before it is pulled hard."""
ANCHOR_SPREAD = 15.0
"""In points: how nearly equal the built-in warbands are known to be."""
BUDGETS = 470, 530
"""Lists differ in price, or nothing would show how much a point tells."""
UNUSUAL = 0.25
"""The share of the lists whose profiles have extreme numbers."""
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
        invent = unusual_profile if chance.random() < UNUSUAL else invented_profile
        return random_list(chance, chance.randint(*BUDGETS), invent=invent)

    first, second = one_list(), one_list()
    if number % 3 == 0:  # These tie the random lists to the warbands that set the scale.
        second = chance.choice(list(built_in_lists().values()))
    return pairing(first, second, number)


def totals(lists, weights):
    """The unrounded price of each list, given as profiles with their numbers."""
    price = cache(lambda profile, company: exact_price(profile, weights, company))
    sized = ((each, sum(n for _, n in each)) for each in lists)
    return np.array([sum(n * price(profile, size) for profile, n in each) for each, size in sized])


def predicted(games, weights, slope):
    """Each game's expected margin, from the ratio of its lists' prices."""
    first, second = [game.first for game in games], [game.second for game in games]
    return np.tanh(slope * np.log(totals(first, weights) / totals(second, weights)))


def fit(games):
    """The likeliest weights, their slope, and the standard error of each one's logarithm."""
    margins = np.array([game.margin for game in games])
    times_played = Counter(game.first for game in games)
    # What the prices miss in a list is the same in all its games, so each further one says less.
    noise = np.array(
        [hypot(MARGIN_NOISE, LIST_NOISE * times_played[g.first] ** 0.5) for g in games]
    )
    anchors = [Counter(each).items() for each in built_in_lists().values()]
    prior = np.log(astuple(PRIOR))

    def residuals(guess):
        weights = PriceWeights(*np.exp(guess[1:]).tolist())
        astray = totals(anchors, weights) - STANDARD_POINTS
        return np.concatenate(
            [
                (predicted(games, weights, guess[0]) - margins) / noise,
                [astray.mean()],  # Nothing else sets the scale.
                astray / ANCHOR_SPREAD,
                np.maximum(0, abs(astray) - ANCHOR_SLACK),
                (guess[1:] - prior) / _spreads(weights),
            ]
        )

    found = least_squares(
        residuals, [3.0, *np.log(astuple(fitted_weights()))], ftol=3e-3, max_nfev=12
    )
    errors = np.sqrt(np.diag(np.linalg.inv(found.jac.T @ found.jac)))
    return PriceWeights(*(float(f"{w:.3g}") for w in np.exp(found.x[1:]))), found.x[0], errors[1:]


def _spreads(weights):
    below = (name for name in SKILL_WEIGHTS if getattr(weights, name) < getattr(PRIOR, name))
    spreads = dict.fromkeys(below, SKILL_SPREAD_BELOW) | {"soul_cost": SOUL_COST_SPREAD}
    return np.array([spreads.get(name, PRIOR_SPREAD) for name in asdict(weights)])


def main(play: int = 0, jobs: int = 1, write: bool = False):
    add_games(play, jobs)
    games = read_games(GAMES_FILE)
    weights, slope, errors = fit(games)
    print(f"{len(games)} games. 10% more points win {50 + 50 * np.tanh(slope * np.log(1.1)):.0f}%.")
    margins = np.array([game.margin for game in games])
    left = np.std(predicted(games, weights, slope) - margins)
    print(f"Margins spread by {np.std(margins):.2f}, and by {left:.2f} about the prediction.")
    for (name, weight), prior, error in zip(
        asdict(weights).items(), astuple(PRIOR), errors, strict=True
    ):
        print(f"{name:14} {weight:6g} ±{error:4.0%}   prior {prior:g}")
    for name, fielded in built_in_lists().items():
        print(f"{name}: {totals([Counter(fielded).items()], weights)[0]:.0f} points")
    if write:
        head = f"# The price formula's weights, fitted to {len(games)} games. See docs/points.md.\n"
        write_atomically(Path(str(WEIGHTS_FILE)), head + tomli_w.dumps(asdict(weights)))


if __name__ == "__main__":
    typer.run(main)
