"""The odds stay quick with the largest pools."""

from fractions import Fraction
from functools import partial

from game.analysis.odds import exchanges, forecast
from game.analysis.odds.running import run
from game.rules.answers import ReturnFire, StrikeBack
from game.rules.hooks import Harm
from game.rules.ids import Rule
from game.rules.state import Status
from tests.analysis.controllers import acting, controller_after
from tests.rules.scripted import FF, blue, red


def test_a_long_run_of_death_rolls_is_followed_only_while_it_matters():
    position = acting("a", a=red(5), b=blue(15), modules=FF).position

    def after(wounds):
        harm = Harm("b", "a", wounds, Rule.COMBAT_OPPOSED)
        return run(position, partial(position.hooks.apply_harm, harm=harm))

    def lives(ends):
        return sum(chance for end, chance in ends.items() if end["b"].status is not Status.DEAD)

    assert lives(after(60)) == 0 and len(after(60)) < 20
    assert lives(after(7)) == Fraction(19, 100) ** 4


def note_runs(monkeypatch):
    """A list that gains the wounds of each exchange that the odds play from now on."""
    runs, play = [], exchanges.play

    def noting(exchange, wounds, game, then):
        runs.append(wounds)
        return play(exchange, wounds, game, then)

    monkeypatch.setattr(exchanges, "play", noting)
    return runs


def test_harms_that_do_not_bear_on_each_other_are_run_apart(monkeypatch):
    runs = note_runs(monkeypatch)
    game = controller_after(
        "a attack b", a=red(10, aggressive="10/4+"), b=blue(11, aggressive="10/4+")
    )
    assert len(forecast(game.decision, StrikeBack("b")).risks["a"].wounds) == 21
    assert len(runs) < 2 * 21 + 2


def test_long_runs_of_death_rolls_do_not_tie_the_victims_together(monkeypatch):
    monkeypatch.setattr(exchanges, "joint_results", None)
    big = {"aggressive": "12/4+", "range": 12, "vitality": 3}
    game = controller_after("a shoot b", a=red(5, **big), b=blue(15, **big), c=blue(10), modules=FF)
    assert all(risk.dies for risk in forecast(game.decision, ReturnFire("b")).risks.values())


def test_a_controller_that_may_fall_ties_only_the_one_it_holds_to_the_other_victims(monkeypatch):
    runs = note_runs(monkeypatch)
    big = {"aggressive": "6/4+", "range": 12, "vitality": 1}
    held = red(2, ff=[{"aimline": 1, "source": "control", "controller": "b"}])
    keys = {"a": red(5, **big), "b": blue(15, **big), "c": blue(10, vitality=1), "d": held}
    game = controller_after("a shoot b", modules=FF, **keys)
    assert forecast(game.decision, ReturnFire("b")).risks["d"].unchanged < 1
    # Wounds past the first few, which already kill, are run for one victim at a time.
    assert all(wounds.count(0) == 2 for wounds in runs if max(wounds) > 4)
