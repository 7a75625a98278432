"""Plays lists that the fit never saw against the built-in warbands. See docs/points.md.

python -m tests.benchmarks.prices.validate [random] [hordes] [giants] [search] [--games N]

It fails unless nine lists in ten win 35% to 65%, and the best that it finds wins 65% at most.
"""

from collections import Counter
from enum import StrEnum
from pathlib import Path
from random import Random
from statistics import NormalDist, fmean, variance
from typing import Annotated

import typer

from game.content.pricing.list_limits import STANDARD_LIMITS
from game.content.pricing.prices import list_price
from game.play.series import rate
from tests.benchmarks.balance_games import SEATINGS
from tests.benchmarks.prices.games import pairing, play_games, read_games, write_games
from tests.benchmarks.prices.lists import (
    INVENTORS,
    built_in_lists,
    random_list,
    uniform_list,
    varied,
)

FAIR = 0.35, 0.65
SHARE_WANTED = 0.9
FEWEST_GAMES = 16
SEED_BLOCK = 2**20
"""Seeds start at a multiple of this, beyond any that the fit uses."""


class Part(StrEnum):
    RANDOM = "random"
    HORDES = "hordes"
    GIANTS = "giants"
    SEARCH = "search"


class Trials:
    """Plays lists against the built-in warbands. With a file, no game is played twice."""

    def __init__(self, seed, jobs, keep):
        self.seed, self.jobs, self.keep = seed, jobs, keep
        self.played = {_key(game): game for game in (read_games(keep) if keep else ())}

    def play(self, fielded, games, label):
        """So many games, going round the opponents, maps and seats. Labels have their own dice."""
        opponents = list(built_in_lists().values())
        chance = Random(f"{self.seed}:{label}")
        first = SEED_BLOCK * chance.randrange(1, 2**30) + chance.randrange(SEATINGS)
        wanted = [
            pairing(fielded, opponents[(n + n // SEATINGS) % len(opponents)], first + n)
            for n in range(games)
        ]
        if new := [game for game in wanted if _key(game) not in self.played]:
            self.played |= {_key(game): game for game in play_games(new, self.jobs)}
            if self.keep:
                write_games(self.keep, list(self.played.values()))
        return [self.played[_key(game)] for game in wanted]


def _key(game):
    return game.first, game.second, game.seed


def described(fielded):
    kinds = (
        f"{n} × M{p.move:g} {p.aggressive} {p.defensive} W{p.wounds}"
        + (f" R{p.range:g}" if p.range else "")
        + "".join(f" +{skill.name}" for skill in p.skills)
        for p, n in Counter(fielded).items()
    )
    return f"{list_price(fielded)} points: {'; '.join(kinds)}"


def win_rate(games):
    """The share won, in words, with its 95% interval."""
    return f"{rate(sum(game.won for game in games), len(games))} of {len(games)}"


def true_spread(results):
    """The standard deviation of lists' win rates, less what the dice alone would give."""
    noise = fmean(variance(wins) / len(wins) for wins in results)
    return max(0.0, variance(map(fmean, results)) - noise) ** 0.5


def try_lists(trials, part, lists, games):
    """Whether enough of some lists are seen to be fair."""
    played = []
    for number, fielded in enumerate(lists):
        played.append(trials.play(fielded, games, f"{part}:{number}"))
        print(f"  {win_rate(played[-1])}  {described(fielded)}", flush=True)
    results = [[game.won for game in each] for each in played]
    fair = sum(FAIR[0] <= fmean(wins) <= FAIR[1] for wins in results)
    print(f"{part}: together they won {win_rate([game for each in played for game in each])}.")
    print(f"{fair} of {len(lists)} won {FAIR[0]:.0%} to {FAIR[1]:.0%} of their {games} games.")
    if games < FEWEST_GAMES:
        print("That is too few games to judge any one list.")
        return False
    spread = true_spread(results)
    rates = NormalDist(fmean(map(fmean, results)), max(spread, 1e-9))
    share = rates.cdf(FAIR[1]) - rates.cdf(FAIR[0])
    print(f"Without the dice's noise they spread by {spread:.0%}, which puts {share:.0%} in there.")
    return fair >= SHARE_WANTED * len(lists)


def search(trials, chance, lists, games):
    """Whether the best list found is fair. Each heat halves the field and varies its best."""
    heat, each = 0, max(2, games // 8)
    while len(lists) > 1:
        margins = {
            fielded: fmean(g.margin for g in trials.play(fielded, each, f"heat {heat}:{number}"))
            for number, fielded in enumerate(lists)
        }
        lists = sorted(lists, key=margins.get, reverse=True)[: len(lists) // 2]
        for place in range(len(lists) // 4):
            lists[-1 - place] = varied(chance, lists[place])
        heat, each = heat + 1, min(games, round(1.5 * each))
    # On new dice, or the luck that made it the best would count as strength.
    final = trials.play(lists[0], games, "final")
    print(f"search: the best list won {win_rate(final)}  {described(lists[0])}")
    return fmean(game.won for game in final) <= FAIR[1]


def main(
    parts: Annotated[list[Part] | None, typer.Argument()] = None,
    lists: Annotated[int, typer.Option(min=2)] = 60,
    games: Annotated[int, typer.Option(min=2)] = 256,
    seed: int = 1,
    jobs: int = 1,
    keep: Annotated[Path | None, typer.Option(help="A file for the games, to go on from.")] = None,
):
    trials, passed = Trials(seed, jobs, keep), []
    sizes = {Part.HORDES: STANDARD_LIMITS.most, Part.GIANTS: STANDARD_LIMITS.fewest}
    for part in parts or Part:
        chance = Random(f"validate:{seed}:{part}")
        if part in sizes:
            drawn = [uniform_list(chance, sizes[part]) for _ in range(max(2, lists // 6))]
        elif part is Part.SEARCH:
            drawn = [random_list(chance, invent=chance.choice(INVENTORS)) for _ in range(lists)]
        else:
            drawn = [random_list(chance) for _ in range(lists)]
        if part is Part.SEARCH:
            passed.append(search(trials, chance, drawn, games))
        else:
            passed.append(try_lists(trials, part, drawn, games))
    raise typer.Exit(0 if all(passed) else 1)


if __name__ == "__main__":
    typer.run(main)
