"""The odds and the bots read the rolls for distance from the rules, so they follow a change."""

from dataclasses import replace

import pytest

from game.analysis.bots.charging import charge_values
from game.analysis.bots.evaluator import evaluator_of
from game.analysis.odds.charges import charge_forecast, flee_forecast
from game.analysis.odds.outcomes import Contingency
from game.rules.answers import Charge
from game.rules.core import charge_route, flee
from game.rules.modules import position_of
from tests.analysis.controllers import controller_after
from tests.rules.scripted import blue, play, red


def charge_over(gap):
    position = position_of(play(raider=red(2), scout=blue(3 + gap)).state)
    return charge_route.plan_charge(position, Charge("raider", "scout"))


@pytest.fixture
def two_dice_to_charge(monkeypatch):
    usual = charge_route.charge_roll
    monkeypatch.setattr(charge_route, "charge_roll", lambda *asked: replace(usual(*asked), dice=2))


def test_the_odds_follow_the_charge_roll(two_dice_to_charge):
    odds = charge_forecast(charge_over(21), flight=False)
    assert odds.contingencies[Contingency.REACHES] * 36 == 3  # A Move of 10, with 11 or 12.


def test_the_bots_follow_the_charge_roll(two_dice_to_charge):
    plan = charge_over(21)
    values, _ = charge_values(evaluator_of(plan.declared), plan)
    assert list(values) == list(range(12, 23))
    assert values[12] == values[20] != values[21]


@pytest.mark.parametrize(("dice", "sixths"), [(1, 2), (5, 6)])
def test_the_odds_follow_the_flight_roll(monkeypatch, dice, sixths):
    monkeypatch.setattr(flee, "FLEE_DICE", dice)
    game = controller_after("raider charge scout", raider=red(2), scout=blue(13), dice=[4])
    assert flee_forecast(game.decision).contingencies[Contingency.GETS_AWAY] * 6 == sixths
