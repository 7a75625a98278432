"""The odds say what the mission makes of an action."""

from game.analysis.odds import Contingency, forecast
from game.analysis.odds.stakes import ChangesHands, Scores
from game.rules.answers import Attack, Charge, Flee, Hold, Shoot
from game.rules.sides import Side
from tests.analysis.controllers import acting, controller_after
from tests.rules.scripted import blue, effect, red

TOUGH = {"wounds": 30}
B_BEARS = {"mission": "relic", "tokens": [{"id": "relic", "bearer": "b"}]}


def odds_of(answer, **keys):
    return forecast(acting(answer.who, **keys).decision, answer)


def test_the_relic_is_lost_just_as_often_as_a_charge_wounds_its_bearer():
    odds = odds_of(Charge("a", "b"), a=red(5, **TOUGH), b=blue(19, **TOUGH), **B_BEARS)
    for reply in odds.replies.values():
        assert reply.stakes == {ChangesHands("relic", "b", "a"): 1 - reply.risks["b"].unharmed}


def test_a_shot_drops_the_relic_only_by_felling_its_bearer():
    odds = odds_of(Shoot("a", "b"), a=red(5, range=20), b=blue(15, wounds=2), **B_BEARS)
    assert odds.stakes == {ChangesHands("relic", "b", None): odds.risks["b"].falls}


def test_a_charge_scores_if_the_target_holds_or_is_caught():
    keys = {"a": red(10), "b": blue(20), "mission": "run-down", "round": 3, "dice": [4]}
    charged = controller_after("a charge b", **keys).decision
    assert forecast(charged, Hold("b")).stakes == {Scores(Side.RED, 2): 1}
    fled = forecast(charged, Flee("b"))
    assert fled.stakes == {Scores(Side.RED, 2): 1 - fled.contingencies[Contingency.GETS_AWAY]}


def test_points_scored_before_and_after_the_dice_add_up():
    skills = [
        {"name": moment, "when": moment, "effects": [effect("score")]}
        for moment in ("attacking", "wounding")
    ]
    odds = odds_of(Attack("a", "b"), a=red(10, skills=skills, **TOUGH), b=blue(11, **TOUGH))
    missed = odds.risks["b"].unharmed
    assert odds.stakes == {Scores(Side.RED, 1): missed, Scores(Side.RED, 2): 1 - missed}


def test_a_target_whose_skill_ends_its_flight_is_not_taken_to_dodge():
    turn = {"name": "Turn", "when": "fleeing", "effects": [effect("mode", to="aggressive")]}
    keys = {"a": red(10, **TOUGH), "b": blue(20, skills=[turn], **TOUGH), "dice": [6]}
    fled = forecast(controller_after("a charge b", **keys).decision, Flee("b"))
    assert "Any attack meets its best answer." in fled.assumes
