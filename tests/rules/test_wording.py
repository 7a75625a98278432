from fractions import Fraction

import pytest

from game.play.series import rate
from game.rules.wording import percent, percent_range

TINY = Fraction(1, 6**30)


@pytest.mark.parametrize(
    ("chance", "figure"),
    [
        *((0, "0%"), (TINY, "<1%"), (0.001, "<1%"), (Fraction(7, 27), "26%")),
        *((0.999, ">99%"), (1 - TINY, ">99%"), (1, "100%")),
    ],
)
def test_a_chance_is_never_rounded_to_certainty(chance, figure):
    assert percent(chance) == figure


def test_nor_is_a_rate_of_wins():
    assert str(rate(999, 1000)) == ">99% (99% to >99%)"


def test_a_range_of_chances_has_two_ends_only_if_they_differ():
    assert percent_range(0.28, 0.88) == "28–88%"
    assert percent_range(0.281, 0.284) == "28%"
    assert percent_range(0.999, 1) == ">99%"
