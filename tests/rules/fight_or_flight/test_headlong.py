"""The flight of instinct among random terrain, against a search of every spot on a grid."""

import random
from itertools import product
from math import dist

import pytest

from game.content.problems import BadFile
from game.rules.core.flee import flight
from game.rules.fight_or_flight.headlong import LEEWAY, headlong
from game.rules.modules import position_of
from tests.rules.scripted import blue, piece, red, situation

ROUNDING = 0.15


def cluttered(rng):
    while True:
        corners = [(rng.uniform(0, 16), rng.uniform(0, 16)) for _ in range(7)]
        kinds = rng.choices(["impassable", "obstacle", "difficult"], k=len(corners))
        terrain = [
            piece(kind, x, y, x + rng.uniform(0.5, 5), y + rng.uniform(0.5, 5))
            for kind, (x, y) in zip(kinds, corners, strict=True)
        ]
        a, b = (side(rng.uniform(1, 14), rng.uniform(1, 14)) for side in (red, blue))
        try:
            return position_of(situation(a=a, b=b, terrain=terrain).state)
        except BadFile:  # Somebody stands on something.
            continue


@pytest.mark.parametrize("seed", range(15))
def test_ff_instinct_flight_ends_within_an_inch_of_the_furthest_spot(seed):
    rng = random.Random(seed)
    position, roll = cluttered(rng), rng.randint(2, 7)
    free = flight(position, "a", "b", roll)
    compelled = headlong(free, "b")
    (x, y), threat = position["a"].at, position["b"].at
    steps = [n / 2 for n in range(-2 * roll, 2 * roll + 1)]
    grid = [(x + i, y + j) for i, j in product(steps, steps) if i * i + j * j <= roll * roll]
    grid.sort(key=lambda spot: dist(spot, threat))
    furthest = next(filter(free.allows, reversed(grid)))
    nearest = next(filter(compelled.allows, grid), compelled.some_spot)
    assert compelled.allows(furthest) or dist(compelled.some_spot, threat) > dist(furthest, threat)
    assert dist(nearest, threat) >= dist(furthest, threat) - LEEWAY - ROUNDING
