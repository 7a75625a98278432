"""The odds of the march home, and what the bots make of them."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from game.analysis.bots.greedy import options
from game.analysis.odds.fatigue import fatigue_forecast
from game.rules.answers import Carry, Pass
from game.rules.controller import Controller
from game.rules.dice import Dice
from game.rules.memories import Hardship
from game.rules.state import Ending, Outcome, Phase
from tests.rules.scripted import FF, blue, red, situation

BRUTE = red(11, size=14, vitality=3, physique=3, ff=[1, 1, 1])


def asked(**bearers):
    table = situation(modules=FF, reserves=False, foe=blue(30), brute=BRUTE, **bearers).state
    outcome = Outcome(None, Ending.TIE)
    ended = replace(table, phase=Phase.INTERLUDE, outcome=outcome, hardship=Hardship(1))
    return Controller(ended, Dice(None)).decision


def test_each_point_past_physique_is_a_death_roll():
    position = asked(scout=red(5, physique=2)).position
    laden, unladen = (
        fatigue_forecast(position, "scout", "brute"),
        fatigue_forecast(position, "scout"),
    )
    lives_through_one = 1 - Fraction(9, 10) ** 2
    assert laden.fatigue.total == 1 + 5 - 2
    assert (laden.dies, laden.sits_out) == (1 - lives_through_one**2, lives_through_one**2)
    assert (unladen.fatigue.total, unladen.dies, unladen.sits_out) == (0, 0, 0)


def test_a_casualty_that_misses_its_rest_sits_out():
    position = asked(scout=red(5)).position
    assert [
        fatigue_forecast(position, "brute", rests=rests).sits_out for rests in (True, False)
    ] == [0, 1]


@pytest.mark.parametrize(
    ("others", "best"),
    [({}, Pass("red")), ({"ox": red(7, vitality=5, physique=5, size=14)}, Carry("ox", "brute"))],
)
def test_a_bot_carries_a_comrade_but_does_not_die_of_it(others, best):
    assert options(asked(scout=red(5, physique=2), **others))[0].answers == (best,)
