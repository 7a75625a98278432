"""A game in which skills have scored a great deal can still be read."""

from msgspec.structs import replace

from game.recording.validation import MOST_COUNTED, validate_start
from game.rules.sides import Tally
from tests.rules.scripted import red, situation


def test_a_score_is_not_held_to_the_limit_on_other_numbers():
    state = replace(situation(a=red(10)).state, score=Tally(100 * MOST_COUNTED, 0))
    assert validate_start(state) is None
