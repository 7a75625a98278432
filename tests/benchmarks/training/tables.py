"""Games to be played, on generated maps between random legal warbands."""

from collections import Counter
from itertools import cycle, permutations
from pathlib import Path
from random import Random

from game.content.maps.random_table.plan import plan_table
from game.content.scenario import Force, Scenario
from game.content.scenario_loading import starting_state
from game.rules.missions import missions
from game.rules.sides import Side
from game.rules.state import Module
from tests.benchmarks.prices.games import warband_from
from tests.benchmarks.prices.lists import random_list

MODULES = [(), (), (), (), (Module.WITHDRAWAL,), (Module.FIGHT_OR_FLIGHT,), (), tuple(Module)]
ROUNDS = [None, None, None, None, 3, 5]
POINTS = [300, 400, 500, 500, 500]
RECRUITED = 0.5


def game_between(lists, mission, table, modules=(), rounds=None):
    """The start of a game between two lists."""
    scenario = Scenario("Training", "", Force(""), Force(""), "", rounds, modules, mission=mission)
    warbands = {s: warband_from(Counter(each).items()) for s, each in zip(Side, lists, strict=True)}
    return starting_state(scenario, table, warbands, dict.fromkeys(Side, Path("a list")))


def random_games(label):
    """One of each mission. They share a map and three lists, whose caches are slow to fill."""
    chance = Random(label)
    table, points = plan_table(chance.getrandbits(32)).layout, chance.choice(POINTS)
    lists = [random_list(chance, points, RECRUITED) for _ in range(3)]
    return [
        game_between(pair, mission, table, chance.choice(MODULES), chance.choice(ROUNDS))
        for mission, pair in zip(missions(), cycle(permutations(lists, 2)))
    ]
