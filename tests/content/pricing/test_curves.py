from itertools import pairwise

import numpy as np
import pytest
from msgspec import toml
from msgspec.structs import asdict

from game.content.pricing.curve import Curve
from game.content.pricing.weights import PriceWeights, fitted_weights
from tests.benchmarks.prices.prior import PRIOR, as_toml, guess_of, weights_of

CURVES = asdict(fitted_weights().curves)


@pytest.mark.parametrize(
    ("number", "gives"), [(0, 0.5), (2, 0.5), (3, 0.75), (4, 1), (7, 1.25), (10, 1.5), (20, 3)]
)
def test_a_curve_is_straight_between_entries_and_saves_nothing_beyond_them(number, gives):
    assert Curve((2, 4, 10), (0.5, 1, 1.5))(number) == gives


@pytest.mark.parametrize("name", CURVES)
def test_every_shipped_curve_rises(name):
    entries = zip(CURVES[name].at, CURVES[name].gives, strict=True)
    assert all(a < b and its < more for (a, its), (b, more) in pairwise(entries))


def test_no_guess_of_the_fit_makes_a_curve_fall():
    guess = guess_of(PRIOR)
    wild = weights_of(guess + np.random.default_rng(1).normal(size=len(guess)))
    assert wild != PRIOR
    assert all(min(np.diff(curve.gives)) > 0 for curve in asdict(wild.curves).values())


def test_the_shipped_weights_survive_the_fits_own_forms():
    again = weights_of(guess_of(fitted_weights()), digits=4)
    assert toml.decode(as_toml(again), type=PriceWeights) == fitted_weights()
