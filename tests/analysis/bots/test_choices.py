"""Positions with a plainly right answer."""

import pytest

from game.analysis.bots import BOTS
from game.content.script import write_line
from game.rules.core.control_points import holders
from tests.analysis.controllers import acting, controller_after
from tests.rules.scripted import WITHDRAWAL, blue, effect, red, skill

POINT = {"control_points": [[18, 18]]}
BRUTE = {"aggressive": "8/3+", "defensive": "8/3+", "wounds": 9}


@pytest.fixture(params=["greedy", "strong"])
def bot(request):
    return BOTS[request.param](1)


def test_it_takes_a_control_point(bot):
    game = acting("a", a=red(10), **POINT)
    game.answer(bot.choose(game))
    while game.state["a"].at == (10, 18):
        game.answer(game.decision.forced)
    assert holders(game.position) == ("red",)


def test_it_keeps_the_winning_point_in_the_last_round(bot):
    keys = {
        "a": red(18, wounds=6),
        "b": blue(8, wounds=3),
        "c": blue(30, wounds=1, mode="defensive"),
    }
    game = acting("a", round=4, owners=["red"], reserves=False, **keys, **POINT)
    answer = bot.choose(game)
    assert getattr(answer, "target", None) != "c"
    assert answer.verb != "move" or game.position.table.control_points_touched("a", answer.to)


def test_it_flees_from_a_brute(bot):
    game = controller_after("a charge b", a=red(5, **BRUTE), b=blue(15), dice=[1])
    assert write_line(bot.choose(game)) == "b flee"


def test_it_holds_against_a_charge_that_falls_short(bot):
    game = controller_after("a charge b", a=red(5, **BRUTE), b=blue(20), dice=[1])
    assert write_line(bot.choose(game)) == "b hold"


def test_it_runs_out_of_the_chargers_reach(bot):
    game = controller_after("a charge b;b flee", a=red(5, **BRUTE), b=blue(15), dice=[6, 4, 4])
    events = game.answer(bot.choose(game))
    assert "Escaped" in [type(event).__name__ for event in events]


@pytest.mark.parametrize(
    ("attacker", "target", "answer"),
    [
        ({"wounds": 1}, {"wounds": 9}, "b strike-back"),
        ({"wounds": 9}, {"wounds": 2}, "b dodge"),
    ],
)
def test_it_strikes_back_to_kill_and_dodges_to_live(bot, attacker, target, answer):
    game = controller_after("a attack b", a=red(10, **attacker), b=blue(11, **target))
    assert write_line(bot.choose(game)) == answer


def test_it_stands_and_shoots_a_failing_charger(bot):
    game = controller_after(
        "a charge b", a=red(5, wounds=1), b=blue(10, range=12, wounds=9), dice=[6]
    )
    assert write_line(bot.choose(game)) == "b stand-and-shoot"


def test_it_spends_a_soul_die_to_live(bot):
    game = controller_after(
        "a attack b", a=red(10, wounds=9), b=blue(11, wounds=2), souls={"blue": 6}
    )
    assert write_line(bot.choose(game)) == "b dodge ensoul"


def test_it_heals_an_ally_but_wastes_no_skill_on_one_that_is_spent(bot):
    def cast(*effects):
        caster = red(10, skills=[skill("Aid", *effects, aim="ally", range=8)])
        hurt = red(12, wounds=6, wounds_left=1, mode="defensive")
        return bot.choose(acting("a", a=caster, b=hurt, souls={"red": 3})).verb == "cast"

    assert cast(effect("heal", wounds=3))
    assert not cast(effect("boost", move=3, dice=2))


def test_it_takes_a_reaction_shot_that_should_kill(bot):
    game = controller_after("a move 14,18", a=red(5, wounds=1, range=12), b=blue(22, range=12))
    assert write_line(bot.choose(game)) == "b reaction-shot"


def test_it_does_not_turn_its_back_on_a_brute_for_nothing(bot):
    keys = {"a": red(10, **BRUTE), "b": blue(11, **BRUTE)}
    assert bot.choose(controller_after(modules=WITHDRAWAL, start="round", **keys)).verb == "pass"


@pytest.mark.parametrize(("weak", "verb"), [("red", "avoid"), ("blue", "pass")])
def test_only_the_outmatched_side_avoids(bot, weak, verb):
    many, few = (blue, red) if weak == "red" else (red, blue)
    keys = {f"m{n}": many(22, 12 + 3 * n, move=6, **BRUTE) for n in range(4)} | {"a": few(12)}
    game = controller_after(
        avoidable=True, start="round", dice=[6, 6], reserves=False, **keys, **POINT
    )
    assert game.decision.side == "red" and bot.choose(game).verb == verb
