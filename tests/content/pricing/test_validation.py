"""The validation's own reasoning, with results that are made up in place of played."""

from random import Random

import pytest
from msgspec.structs import replace

from game.content.pricing.prices import list_price
from game.content.pricing.rating import TROOPER
from game.content.pricing.weights import fitted_weights
from game.rules.profile import Pool
from tests.benchmarks.prices.games import pairing, read_games, write_games
from tests.benchmarks.prices.lists import built_in_lists, random_list
from tests.benchmarks.prices.validate import search, true_spread, try_lists
from tests.content.pricing.test_prices import WEAKEST, skill


class MadeUpTrials:
    def __init__(self, rate_of):
        self.rate_of = rate_of

    def play(self, fielded, games, label):
        wins = round(self.rate_of(fielded) * games)
        return [replace(pairing(fielded, (), n), won=float(n < wins)) for n in range(games)]


@pytest.mark.parametrize(("best", "fair"), [(0.9, False), (0.5, True)])
def test_the_search_finds_a_list_that_is_too_good(best, fair):
    chance = Random(3)
    lists = [random_list(chance) for _ in range(8)]
    trials = MadeUpTrials(lambda fielded: best if fielded == lists[5] else 0.5)
    assert search(trials, chance, lists, 64) == fair


@pytest.mark.parametrize(
    ("unfair", "games", "passes"), [(1, 20, True), (2, 20, False), (0, 2, False)]
)
def test_nine_lists_in_ten_must_be_fair_over_enough_games(unfair, games, passes):
    lists = [(TROOPER,) * size for size in range(1, 11)]
    trials = MadeUpTrials(lambda fielded: 0.8 if len(fielded) <= unfair else 0.5)
    assert try_lists(trials, "random", lists, games) == passes


def test_the_spread_between_lists_leaves_out_the_dice():
    chance = Random(1)
    results = [[float(chance.random() < rate) for _ in range(16)] for rate in (0.4, 0.6) * 300]
    assert true_spread(results) == pytest.approx(0.1, abs=0.02)


def test_kept_games_are_read_back_whole(tmp_path):
    games = [replace(pairing(*list(built_in_lists().values())[:2], 7), won=1.0, lead=3)]
    write_games(tmp_path / "games.jsonl.xz", games)
    assert read_games(tmp_path / "games.jsonl.xz") == games


def test_the_fit_totals_a_list_as_the_game_does():
    pytest.importorskip("scipy")
    from tests.benchmarks.prices.fit import Evidence

    lash = skill({"effect": "strike"}, use="action", cost=1, aim="enemy", range=9, warband=True)
    hero = replace(TROOPER, aggressive=Pool(7, 3), skills=(lash,))
    fielded = [hero, *[replace(WEAKEST, skills=(lash,))] * 3]
    evidence, weights = Evidence([pairing(fielded, [TROOPER], 1)]), fitted_weights()
    (total,) = evidence.totals(evidence.costings(weights), weights)[evidence.first]
    rounding = 1 + len(fielded) / 2
    assert total == pytest.approx(list_price(fielded), abs=rounding)
