"""The greedy bot foresees skills, and uses one when it is right and only then."""

import pytest

from game.analysis.bots import BOTS
from game.analysis.bots.charging import charge_option
from game.analysis.bots.evaluator import evaluator_of
from game.analysis.bots.greedy import options
from game.analysis.bots.hints import hint
from game.content.script import write_line
from game.rules.answers import Charge, Flee, GoTo, Hold, Stay
from tests.analysis.controllers import acting, controller_after
from tests.analysis.odds.test_triggered_skills import STING, when
from tests.rules.scripted import blue, effect, red, skill

BRUTE = {"aggressive": "8/3+", "defensive": "8/3+", "wounds": 9}
FAR_POINT = {"control_points": [[18, 2]]}
WARY = when("charged", effect("mode", to="aggressive"), lasts="turn", cost=1)


def choice(game):
    return write_line(BOTS["greedy"](1).choose(game))


def charged_while_spent(charger, x, die):
    keys = {"a": charger, "b": blue(x, mode="defensive", skills=WARY), "souls": {"blue": 2}}
    return controller_after("a charge b", dice=[die], **keys, **FAR_POINT)


def test_it_readies_itself_to_flee_from_a_brute_but_not_when_the_charge_falls_short():
    assert choice(charged_while_spent(red(5, **BRUTE), 16, 1)) == "b cast trick"
    assert choice(charged_while_spent(red(5, **BRUTE), 20, 1)) == "blue pass"


def test_a_hint_names_the_skill():
    assert hint(charged_while_spent(red(5, **BRUTE), 16, 1)).deeds == "Have B use Trick"
    assert hint(charged_while_spent(red(5, **BRUTE), 20, 1)).deeds == "Say “Not now” to Trick"


def gain_by_fleeing(charger=(), target=(), **keys):
    pair = {"a": red(5, skills=list(charger)), "b": blue(14, range=12, skills=list(target))}
    game = controller_after("a charge b", dice=[3], **pair, **FAR_POINT, **keys)
    values = {option.answers[0]: option.value for option in options(game.decision)}
    return values[Flee("b")] - values[Hold("b")]


@pytest.mark.parametrize(
    "reason",
    [
        {"mission": "run-down"},
        {"target": when("fleeing", effect("shoot"), aim="other")},
        {"target": when("getting-away", effect("score", points=1))},
    ],
)
def test_a_flight_is_worth_more_for_what_it_scores_or_sets_off(reason):
    assert gain_by_fleeing(**reason) > gain_by_fleeing() + 0.05


@pytest.mark.parametrize(
    "reason",
    [
        {"charger": when("catching", STING, aim="other")},
        {"c": blue(13, 20, wounds=1, range=12, mode="defensive")},
    ],
)
def test_and_less_for_a_hunter_or_an_ally_left_to_take_the_charge(reason):
    assert gain_by_fleeing(**reason) < gain_by_fleeing() - 0.05


def test_a_charger_foresees_that_a_spent_target_may_ready_itself():
    def worth(souls):
        target = blue(16, mode="defensive", skills=WARY)
        game = acting("a", a=red(5, **BRUTE), b=target, souls={"blue": souls}, **FAR_POINT)
        evaluator = evaluator_of(game.position)
        option = charge_option(evaluator, game.decision.plan(Charge("a", "b")))
        return option.value - evaluator.value(game.decision.side)

    assert worth(souls=2) < worth(souls=0) - 0.3


def test_its_last_soul_die_is_dearer_while_a_skill_may_need_it():
    def price(skills):
        game = acting("a", a=red(5), b=red(8, skills=skills), souls={"red": 1})
        return evaluator_of(game.position).soul_price(game.decision.side, 1)

    assert price(WARY) > price([])


def test_it_moves_into_range_in_order_to_cast():
    healer = red(4, skills=[skill("Aid", effect("heal", wounds=4), aim="ally", range=3)])
    hurt = red(4, 28, wounds=6, wounds_left=1, mode="defensive")
    game = acting("a", a=healer, b=hurt, souls={"red": 3}, control_points=[[34, 18]])
    bot = BOTS["greedy"](1)
    game.answer(bot.choose(game))
    while game.decision.side != "red":
        game.answer(game.decision.forced)
    assert write_line(bot.choose(game)) == "a cast aid b"


@pytest.mark.parametrize(
    "boon", [effect("sure-hits", on="attack", successes=3), effect("act-next")]
)
@pytest.mark.parametrize(("enemy_at", "casts"), [(13, True), (35, False)])
def test_it_helps_an_ally_only_if_that_has_an_attack_to_make(boon, enemy_at, casts):
    leader = red(4, move=1, skills=[skill("Urge", boon, aim="ally", range=8)])
    keys = {"a": leader, "b": red(8), "c": blue(enemy_at, wounds=4), "souls": {"red": 3}}
    assert (choice(acting("a", **keys, **FAR_POINT)) == "a cast urge b") == casts


def test_it_closes_on_the_enemy_where_there_are_no_control_points():
    answer = BOTS["greedy"](1).choose(acting("a", a=red(2), b=blue(34), reserves=False))
    assert answer.to[0] > 10


def test_it_stays_put_when_a_skills_move_could_only_take_it_off_its_control_point():
    step = when("turn-start", effect("move", inches=6))
    keys = {"a": red(17.5, wounds=9, skills=step), "b": blue(16.5, wounds=2), "round": 4}
    game = controller_after("a activate", control_points=[[17, 19]], **keys)
    values = {type(option.answers[0]): option.value for option in options(game.decision)[::-1]}
    assert values[Stay] > values[GoTo] - 0.01
