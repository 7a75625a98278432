"""The odds of re-rolls, sure hits and halving, against the rules run on every face of every die."""

from collections import Counter
from fractions import Fraction
from functools import partial
from itertools import product

import pytest

from game.analysis.odds.chance import distances
from game.analysis.odds.exchanges import joint_results
from game.analysis.odds.running import run
from game.rules.answers import Dodge, StrikeBack
from game.rules.core.combat import plan_melee, roll_exchange
from game.rules.core.defence import AnswerAttack, resolve_exchange
from game.rules.core.flee import flight_roll
from game.rules.core.shooting import plan_shot
from game.rules.game import Game
from game.rules.ids import Rule
from game.rules.modules import position_of
from tests.rules.scripted import blue, effect, red, situation, skill

CHANGES = [
    [effect("reroll", on="attack")],
    [effect("reroll", on="attack", faces="ones")],
    [effect("reroll", on="attack", dice=1), effect("sure-hits")],
    [effect("reroll", on="attack", faces="ones", dice=1), effect("halve", what="wounds-dealt")],
]


def knack(effects):
    return [skill("Knack", *effects, use="passive")]


def position(**miniatures):
    return position_of(situation(reserves=False, **miniatures).state)


def on_every_face(start, procedure, thrown=(), chance=Fraction(1)):
    """What a procedure returns, with its chance, for every face of every die that it asks for."""
    running = procedure(Game(start))
    try:
        throw = running.send(None)
        for faces in thrown:
            throw = running.send(faces)
    except StopIteration as end:
        yield end.value, chance
        return
    running.close()
    for faces in product(range(1, 7), repeat=throw.count):
        yield from on_every_face(start, procedure, (*thrown, faces), chance / 6**throw.count)


def wounds_on_every_face(start, exchange):
    chances = Counter()
    for harms, chance in on_every_face(start, partial(roll_exchange, exchange=exchange)):
        wounds = (*(harm.wounds for harm in harms), 0)  # With no misses there is no crossfire.
        chances[wounds[: 2 if exchange.screen is None else 3]] += chance
    return dict(chances)


@pytest.mark.parametrize(
    ("effects", "answer"), [*zip(CHANGES, [Dodge, StrikeBack] * 2, strict=True)]
)
def test_a_melee_has_the_odds_of_every_face(effects, answer):
    wary = knack([effect("reroll", on="dodge", faces="ones")])
    a = red(10, aggressive="2/4+", skills=knack(effects))
    start = position(a=a, b=blue(11, aggressive="1/3+", wounds=9, skills=wary))
    exchange = AnswerAttack(start, plan_melee(start, "a", "b", False)).plan(answer("b"))
    expected = wounds_on_every_face(start, exchange)
    assert joint_results(exchange) == expected
    # A combat that a skill sets off is followed through its dice, and must agree.
    left = Counter()
    for end, chance in run(start, partial(resolve_exchange, exchange=exchange)).items():
        left[9 - end["b"].wounds] += chance
    assert left == {n: sum(p for w, p in expected.items() if w[0] == n) for n, _ in expected}


@pytest.mark.parametrize("effects", CHANGES[:2])
def test_crossfire_takes_the_dice_that_fail_twice(effects):
    a = red(10, range=18, aggressive="3/4+", skills=knack(effects))
    start = position(a=a, b=blue(20, aggressive="1/4+"), c=blue(20, 19))
    exchange = AnswerAttack(start, plan_shot(start, "a", "b", False)).plan(Dodge("b"))
    assert exchange.screen == "c"
    assert exchange.attack.rolled
    assert joint_results(exchange) == wounds_on_every_face(start, exchange)


@pytest.mark.parametrize("keys", [{}, {"faces": "ones"}, {"dice": 1}])
def test_a_flight_has_the_odds_of_every_face(keys):
    effects = [effect("reroll", on="flight", **keys), effect("dice", on="flight", plus=-3)]
    start = position(a=red(10, skills=knack(effects)), b=blue(20))
    roll, expected = flight_roll(start, "a"), Counter()
    for far, p in on_every_face(start, lambda g: g.roll_distance("a", Rule.FLEE_DISTANCE, roll)):
        expected[far] += p
    assert distances(roll) == expected
    assert roll.mean == pytest.approx(float(sum(far * p for far, p in expected.items())))
