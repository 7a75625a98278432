"""The odds stay quick with the largest pools."""

from fractions import Fraction

from game.analysis.odds import wounds
from game.rules.ids import Rule
from game.rules.seams import Harm
from game.rules.state import Status
from tests.analysis.staging import acting
from tests.rules.stage import FF, blue, red


def test_a_long_run_of_death_rolls_is_followed_only_while_it_matters(monkeypatch):
    asked, death_rolls = [], wounds._death_rolls
    monkeypatch.setattr(wounds, "_death_rolls", lambda t: asked.append(t) or death_rolls(t))
    position = acting("a", a=red(5), b=blue(15), modules=FF).position
    after = wounds.landed(position, [Harm("b", "a", 60, Rule.COMBAT_OPPOSED)], "b", memories=True)
    assert sum(chance for m, chance in after.items() if m.status is Status.DEAD) == 1
    assert len(asked) < 20
    few = wounds.landed(position, [Harm("b", "a", 7, Rule.COMBAT_OPPOSED)], "b")
    lives = sum(chance for m, chance in few.items() if m.status is not Status.DEAD)
    assert lives == Fraction(19, 100) ** 4
