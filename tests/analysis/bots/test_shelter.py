"""The learned evaluation knows cover and support, and the bot that plays by it seeks them."""

from itertools import product

import numpy as np
import pytest

from game.analysis.bots import reactions
from game.analysis.bots.cover_estimate import NO_PIECE, cover_estimate_of
from game.analysis.bots.evaluator import plain_evaluator
from game.analysis.bots.greedy import options
from game.analysis.bots.learned.evaluator import trained_judge
from game.analysis.bots.spots import point, spots_within
from game.rules.answers import FleeUnderFire, Shoot
from game.rules.core.shooting import in_cover
from game.rules.position import base_of
from tests.analysis.controllers import acting
from tests.rules.scripted import blue, piece, red

JUDGE = trained_judge(for_play=True)
FENCE = piece("obstacle", 16, 14, 17, 22)


def danger(position, who):
    evaluator = JUDGE(position)
    exposure = evaluator.appraise(evaluator.variations(1, who)).features.exposure
    return exposure.danger[0, evaluator.column[who]]


@pytest.mark.parametrize("kind", ["obstacle", "impassable", "difficult"])
def test_the_estimate_of_cover_agrees_with_the_rules(kind):
    position = acting("a", a=red(5), b=blue(30), terrain=[FENCE | {"kind": kind}]).position
    estimate, radius = cover_estimate_of(position.state.layout), position["a"].radius
    shooters = [x + 1j * y for x, y in product((4, 11, 23, 30), (5, 18, 31))]
    agreed, covered = [], []
    for spot, shooter in product(estimate.spots(radius), shooters):
        there = position.supposing("a", at=point(spot)).supposing("b", at=point(shooter))
        spots, radii = np.array([complex(*point(spot))]), np.array([radius])
        touched = estimate.touched(spots, radii)
        assert tuple(touched) == there.table.terrain_touched("a")
        covered.append(in_cover(there, "a", "b"))
        agreed.append(estimate.covers(touched, spots, radii, np.array([shooter]))[0] == covered[-1])
    assert 0.3 < np.mean(covered) < 1 and np.mean(agreed) > 0.95


def test_a_bare_table_has_no_cover():
    estimate = cover_estimate_of(acting("a", a=red(5), b=blue(30)).state.layout)
    assert not len(estimate.spots(0.5))
    assert estimate.touched(np.array([5 + 5j]), np.array([0.5])) == [NO_PIECE]


def test_only_cover_toward_the_shooter_lessens_the_danger():
    position = acting("a", a=red(15), b=blue(24, range=20), terrain=[FENCE]).position
    behind, in_the_open, before = (
        danger(position.supposing("a", at=(x, 18)), "a") for x in (15.49, 15.3, 17.51)
    )
    assert behind < in_the_open == pytest.approx(before)


@pytest.mark.parametrize(("enemy", "safer"), [({}, True), ({"range": 20}, False)])
def test_an_ally_in_contact_is_support_in_melee_and_draws_crossfire(enemy, safer):
    position = acting("a", a=red(15), c=red(15, 20), b=blue(20, **enemy)).position
    touching, apart = (danger(position.supposing("a", at=(15, y)), "a") for y in (18.99, 18.9))
    assert (touching < apart) == safer and abs(touching - apart) > 0.1


def test_it_takes_a_control_point_from_a_spot_in_cover():
    keys = {"control_points": [[14.5, 18]], "terrain": [FENCE]}
    game = acting("a", a=red(8), b=blue(33, range=24), **keys)
    move = options(game.decision, judge=JUDGE)[0].answers[0]
    there = game.position.supposing("a", at=move.to)
    assert there.table.control_points_touched("a") and in_cover(there, "a", "b")


@pytest.mark.parametrize(("judge", "seeks"), [(JUDGE, True), (plain_evaluator, False)])
def test_only_a_wary_bot_looks_beside_an_ally(judge, seeks):
    position = acting("a", a=red(10), c=red(15, 20), b=blue(24)).position
    beside = [
        position.supposing("a", at=point(spot)).table.gap("a", "c") == pytest.approx(0.01, abs=2e-3)
        for spot in spots_within(judge(position), "a", 8)
    ]
    assert any(beside) == seeks


@pytest.mark.parametrize(
    ("x", "terrain", "gains"), [(17.7, [FENCE], True), (17.51, [FENCE], False), (17.7, [], False)]
)
def test_a_flight_under_fire_counts_the_cover_that_it_would_gain(monkeypatch, x, terrain, gains):
    def worth_of_running():
        game = acting("a", a=red(2, range=20), b=blue(x), terrain=terrain)
        game.answer(Shoot("a", "b"))
        weighed = options(game.decision, judge=JUDGE)
        return next(o.value for o in weighed if o.answers == (FleeUnderFire("b"),))

    counted = worth_of_running()
    monkeypatch.setattr(reactions, "gain_by_cover", lambda *_: 0.0)
    assert (counted > worth_of_running()) == gains


def test_no_spot_in_cover_lies_on_another_piece():
    rocks = [piece("impassable", x, 17, x + 1, 18) for x in (14, 15.5, 17)]
    position = acting("a", a=red(5), b=blue(30), terrain=rocks).position
    spots = cover_estimate_of(position.state.layout).spots(position["a"].radius)
    bases = [base_of(position["a"], point(spot)) for spot in spots]
    assert bases and not any(map(position.table.blocked, bases))
