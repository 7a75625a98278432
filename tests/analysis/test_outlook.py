"""What a spot offers and risks."""

import pytest

from game.analysis.outlook import EnemyShot, OwnShot, prospects
from game.rules.modules import position_of
from tests.rules.scripted import blue, effect, red, situation, skill

AFTER_A_RUN = {"use": "passive", "if": [{"is": "moved", "inches": 6}]}
FURY = skill("Fury", effect("boost", dice=2), **AFTER_A_RUN)


def seen_from(spot, kind, **miniatures):
    position = position_of(situation(reserves=False, **miniatures).state)
    (found,) = (p for p in prospects(position, "a", spot, shoots=True) if isinstance(p, kind))
    return found


@pytest.mark.parametrize(("x", "dice"), [(10, 4), (12, 6)])
def test_a_shot_from_a_spot_counts_the_inches_moved_to_it(x, dice):
    shot = seen_from((x, 18), OwnShot, a=red(5, range=18, skills=[FURY]), b=blue(25))
    assert shot.odds.exchange.attack.pool.dice == dice


def test_an_enemy_that_must_move_to_shoot_counts_its_inches_too():
    shot = seen_from((6, 18), EnemyShot, a=red(5), b=blue(26, range=12, skills=[FURY]))
    assert shot.after_moving and shot.roll.pool.dice == 6


def test_a_move_that_goes_nowhere_keeps_the_bonus_for_standing_still():
    table = {"a": red(5, range=24), "b": blue(25)}
    still, moved = (seen_from((x, 18), OwnShot, **table).odds.exchange.attack for x in (5, 6))
    assert len(still.bonuses) == len(moved.bonuses) + 1
