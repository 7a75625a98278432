"""The short cuts of the evaluator, against the long way."""

import numpy as np
import pytest

from game.analysis.bots import threat
from game.analysis.bots.evaluator import Evaluator
from game.rules.sides import Side
from tests.analysis.controllers import controller_after
from tests.rules.scripted import blue, red


def ranks(each):
    """Two lines, a long Charge apart."""
    reds = {f"r{n}": red(10, 2 + 2.5 * n) for n in range(each)}
    return controller_after(
        reserves=False, **reds, **{f"b{n}": blue(19, 2 + 2.5 * n) for n in range(each)}
    ).position


def test_variations_are_worth_together_what_they_are_worth_alone():
    evaluator = Evaluator(ranks(3))
    for field, values in ("at", [4 + 2j, 12 + 2j, 18 + 2j]), ("left", [0, 1, 2]), ("fresh", [0, 1]):
        together, alone = evaluator.variations(len(values)), []
        getattr(together, field)[:, 0] = values
        for value in values:
            one = evaluator.variations(1)
            getattr(one, field)[:, 0] = value
            alone.append(evaluator.values(one, Side.RED)[0])
        assert evaluator.values(together, Side.RED) == pytest.approx(alone)
        assert np.ptp(alone) > 0.01


def test_in_a_crowd_a_change_is_judged_by_those_near_it(monkeypatch):
    def values():
        evaluator = Evaluator(ranks(13))
        variations = evaluator.variations(3)
        variations.at[:, evaluator.column["r0"]] += np.array([0, -9, 8])
        return evaluator.values(variations, Side.RED)

    nearby = values()
    monkeypatch.setattr(threat, "MOST_IN_VIEW", 13)
    assert nearby == pytest.approx(values(), abs=0.001)
    assert np.ptp(nearby) > 0.1
