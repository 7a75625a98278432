"""What the search adds to a one-step choice."""

from game.analysis.bots.evaluator import evaluator_of
from game.analysis.bots.greedy import options
from game.analysis.bots.option import ScoredOption
from game.analysis.bots.rollout import Rollout
from game.analysis.bots.strong import _worth_trying
from game.analysis.bots.weights import PLAIN, TUNED
from game.rules.answers import Activate, Done, Move
from game.rules.sides import Side
from tests.analysis.controllers import acting
from tests.rules.scripted import blue, red


def test_an_evaluator_hands_its_weights_on():
    rest = {"b": blue(30, wounds=1), "control_points": [[18, 18]]}
    here, there = (acting("a", a=red(x), **rest).position for x in (5, 10))
    tuned = evaluator_of(here, TUNED).of(there).value(Side.RED)
    assert tuned == evaluator_of(there, TUNED).value(Side.RED)
    assert tuned != evaluator_of(there, PLAIN).value(Side.RED)


def test_what_a_rollout_remembers_saves_work_and_changes_no_value():
    game = acting("a", a=red(5), b=blue(16), c=blue(20, range=12), control_points=[[12, 18]])
    line = options(game.decision)[0].answers
    rollout = Rollout(game, line)
    again = [rollout.play(seed, 2) for seed in range(6)]
    afresh = [Rollout(game, line).play(seed, 2) for seed in range(6)]
    assert [p.value for p in again] == [p.value for p in afresh]
    assert sum(p.work for p in again) < sum(p.work for p in afresh)


def test_standing_idle_is_tried_only_for_a_miniature_with_nothing_better_to_do():
    move = ScoredOption(1.0, (Activate("a"), Move("a", (5, 5))))
    idle, guard = (ScoredOption(0.9, (Activate(who), Done(who))) for who in "ab")
    assert _worth_trying([move, idle, guard]) == [move, guard]


def test_soul_dice_that_the_last_round_cannot_use_are_free():
    def price(round):
        game = acting("a", a=red(5), b=blue(16), souls={"red": 6}, round=round)
        return evaluator_of(game.position, TUNED).soul_price(Side.RED, 1)

    assert price(4) == 0 < price(3)
