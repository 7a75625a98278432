"""What screens are told of a miniature's health, and forms of a profile's bounds."""

import msgspec
import pytest

from game.rules.bounds import bounds
from game.rules.modules import position_of
from game.rules.profile import Pool, Profile
from tests.rules.scripted import FF, blue, play, red


def health(**keys):
    position = position_of(play(foe=blue(30), **keys).state)
    found = position.hooks.health(position["hurt"])
    return found.track.name, found.left, found.full, found.marks


def test_health_is_wounds_in_the_core_game():
    assert health(hurt=red(5, wounds=4, wounds_left=3)) == ("Wounds", 3, 4, None)


def test_health_is_vitality_less_marks_under_fight_or_flight():
    assert health(modules=FF, hurt=red(5, vitality=3, ff=[4])) == ("Vitality", 2, 3, 1)
    assert health(modules=FF, hurt=red(5, vitality=2, ff=[4, 5, 6])) == ("Vitality", 0, 2, 3)


@pytest.mark.parametrize("field", ["move", "wounds", "range", "reflex", "base", "vitality"])
def test_bounds_are_the_first_and_last_whole_numbers_that_a_file_may_give(field):
    low, high = bounds(Profile, field)
    for number in (low, high):
        assert getattr(msgspec.convert({field: number}, Profile), field) == number
    for number in (low - 1, high + 1):
        with pytest.raises(msgspec.ValidationError):
            msgspec.convert({field: number}, Profile)


def test_a_pool_has_bounds_too():
    assert bounds(Pool, "target") == (2, 6)
