"""The printed summary keeps to the rulebook."""

import re

import pytest

from game.content.rulebook import rulebook
from game.content.rules_summary import rules_summary

POINTS = [point for topic in rules_summary().topics for point in topic.points]


def figures(text):
    return set(re.findall(r"\d*D\d+|\d+", text.replace("fourth", "4")))


@pytest.mark.parametrize("point", POINTS, ids=lambda point: point.rules[0])
def test_a_point_cites_real_rules_and_takes_its_numbers_from_them(point):
    rules = [rulebook().rule(id) for id in point.rules]
    assert None not in rules
    assert figures(point.text) <= figures(" ".join(rule.text for rule in rules))
