"""What a thorough look finds that a quick one misses."""

from itertools import combinations
from math import dist

import pytest

from game.analysis.bots.charging import charge_option
from game.analysis.bots.greedy import GreedyBot, options
from game.analysis.bots.learned.evaluator import trained_judge
from game.analysis.bots.search import best_options
from game.analysis.bots.spots import APART
from game.rules.answers import Activate, Cast, Charge, Move, Shoot
from game.rules.controller import Controller
from game.rules.core.shooting import in_cover
from game.rules.core.turn import ChooseMiniature
from game.rules.dice import Dice
from tests.analysis.bots.games import opening
from tests.analysis.controllers import acting, controller_after
from tests.rules.scripted import blue, effect, piece, red, skill

QUICK = trained_judge(for_play=True)


def kinds(option):
    return [type(answer) for answer in option.answers]


def test_it_sometimes_finds_a_better_turn_and_never_a_worse():
    game, bot, gains = Controller(opening(), Dice(1)), GreedyBot(), []
    while len(gains) < 10:
        if isinstance(decision := game.decision, ChooseMiniature):
            gains.append(best_options(decision)[0].value - options(decision, judge=QUICK)[0].value)
        game.answer(decision.forced or bot.choose(game))
    assert min(gains) > -1e-4 and max(gains) > 0.05


def test_it_weighs_a_shot_at_each_target_from_a_control_point():
    blues = {"b": blue(21.5, wounds=5, mode="defensive"), "c": blue(24, 24, wounds=1)}
    game = acting("a", a=red(12, wounds=4, range=12), **blues, control_points=[[20, 18]])
    targets = {
        option.answers[1].target
        for option in options(game.decision, judge=trained_judge(for_play=True, thorough=True))
        if kinds(option) == [Move, Shoot]
        if game.position.supposing("a", at=option.answers[0].to).table.control_points_touched("a")
    }
    assert targets == {"b", "c"}


def test_it_activates_a_healer_for_a_cast_that_needs_a_move():
    healer = red(4, skills=[skill("Aid", effect("heal", wounds=5), aim="ally", range=3)])
    hurt = red(4, 28, wounds=6, wounds_left=1, mode="defensive")
    keys = {"souls": {"red": 3}, "control_points": [[34, 18]], "reserves": False}
    decision = controller_after(a=healer, d=red(8, 4), b=hurt, c=blue(34), **keys).decision
    assert kinds(best_options(decision)[0]) == [Activate, Move, Cast]
    assert Cast not in kinds(options(decision, judge=QUICK)[0])


def test_many_refused_shots_leave_it_its_moves():
    vow = skill("Vow", effect("forbid", what="attacking"), use="passive")
    blues = {f"b{n}": blue(30, 4 * n + 4) for n in range(8)}
    game = acting("a", a=red(12, range=30, skills=[vow]), **blues, mission="last-stand")
    assert [Move] in map(kinds, best_options(game.decision))


def test_a_charge_that_is_not_the_best_is_weighed_against_a_flight():
    game = acting("a", a=red(5), b=blue(14, wounds=8), c=blue(5, 22, wounds=1), mission="run-down")
    _, *lesser = best_options(game.decision)
    charge = next(o for o in lesser if kinds(o) == [Charge] and o.answers[0].target == "b")
    in_full = charge_option(QUICK(game.position), game.decision.plan(charge.answers[0]))
    assert charge.value == pytest.approx(in_full.value, abs=0.05)


def test_the_spots_for_a_flight_under_fire_differ_and_the_best_is_in_cover():
    keys = {"a": red(2, range=24), "b": blue(19), "terrain": [piece("obstacle", 16, 14, 17, 22)]}
    game = controller_after("a shoot b;b flee-under-fire", dice=[2, 2], **keys)
    spots = [option.answers[0].to for option in best_options(game.decision)]
    assert in_cover(game.position.supposing("b", at=spots[0]), "b", "a")
    assert max(dist(*pair) for pair in combinations(spots, 2)) >= APART


def test_it_places_a_fugitive_whose_skill_has_felled_the_shooter():
    parting = {"name": "Parting", "when": "fleeing", "aim": "other", "range": 30}
    parting["effects"] = [effect("wound", wounds=1)]
    keys = {"a": red(2, range=24, wounds=1), "c": red(2, 4), "b": blue(19, skills=[parting])}
    game = controller_after("a shoot b;b flee-under-fire", dice=[2, 2], **keys)
    assert not game.state["a"].standing
    assert game.decision.allows(best_options(game.decision)[0].answers[0])
