"""What an option is said to be worth is what the other side's best answer leaves of it."""

import pytest
from msgspec.structs import replace

from game.analysis.bots.combat_value import CombatValue
from game.analysis.bots.evaluator import plain_evaluator
from game.analysis.bots.greedy import options
from game.analysis.bots.learned.evaluator import trained_judge
from game.rules.answers import Attack, Dodge, FleeUnderFire, Move, Pass, ReactionShot, Shoot
from game.rules.core.defence import AnswerAttack
from game.rules.dice import Dice
from game.rules.modules import position_of
from game.rules.sides import Side, Tally
from game.rules.state import Status
from tests.analysis.controllers import acting
from tests.benchmarks.luck import LuckMeter
from tests.rules.scripted import blue, red

JUDGE = trained_judge(for_play=True)


def promised_and_met(game, attack):
    """What an attack is said to be worth, and the best answer to it."""
    value = CombatValue(JUDGE(game.position), attack.who, attack.target)
    promised = value.answered(game.position, game.decision.plan(attack))
    game.answer(attack)
    return promised, options(game.decision, judge=JUDGE)[0]


def test_an_attack_is_weighed_against_its_targets_soul_die():
    keys = {"souls": {"blue": 9}, "round": 4, "control_points": [[16, 18]]}
    game = acting("a", a=red(15), b=blue(16), c=blue(30), d=red(2), **keys)
    promised, met = promised_and_met(game, Attack("a", "b"))
    assert met.answers[0].ensoul
    assert promised == pytest.approx(-met.value, abs=0.01)


def test_a_shot_is_weighed_against_a_flight_onto_a_control_point():
    keys = {"round": 4, "control_points": [[18, 23]]}
    game = acting("a", a=red(2, range=20), b=blue(18, wounds=20), **keys)
    promised, met = promised_and_met(game, Shoot("a", "b"))
    assert isinstance(met.answers[0], FleeUnderFire)
    assert promised == pytest.approx(-met.value, abs=0.25)


def test_a_fall_is_worth_the_same_foreseen_as_it_is_with_its_soul_die_paid():
    state = acting("a", a=red(5), b=blue(16), c=blue(30), control_points=[[18, 30]]).state
    before = JUDGE(position_of(state))
    foreseen = before.variations(1)
    foreseen.left[0, before.column["b"]] = foreseen.fresh[0, before.column["b"]] = 0
    fallen = state.changing("b", wounds=0, status=Status.WASTED)
    unpaid, paid = (
        before.of(position_of(replace(fallen, souls=souls))).value(Side.RED)
        for souls in (state.souls, Tally(state.souls.red, state.souls.blue + 1))
    )
    assert abs(before.values(foreseen, Side.RED)[0] - paid) < (unpaid - paid) / 2


@pytest.mark.parametrize(("attacker", "bearer_after"), [("a", "a"), ("c", "b")])
def test_only_the_attacker_is_foreseen_to_seize_the_relic(attacker, bearer_after):
    relic = {"mission": "relic", "tokens": [{"id": "relic", "bearer": "b"}]}
    game = acting(attacker, a=red(15), b=blue(16), c=red(16, 10, range=20), **relic)
    evaluator = JUDGE(game.position)
    wounded = evaluator.variations(1, attacker, "b")
    wounded.left[0, evaluator.column["b"]] -= 1
    bears, _ = evaluator.goals.tokens[0].whereabouts(wounded.at, wounded.left, wounded.fresh)
    assert bears[0].argmax() == evaluator.column[bearer_after]


def test_the_luck_of_a_combat_averages_nothing():
    pools = {"aggressive": "1/4+", "defensive": "1/4+"}
    game = acting("a", a=red(15, **pools), b=blue(16, **pools), c=blue(30), d=red(2))
    game.answer(Attack("a", "b"))
    assert isinstance(game.decision, AnswerAttack)
    rolled = (0,) * game.state.dice_rolled
    luck = [
        LuckMeter(JUDGE).answer(game.fork(Dice(None, (*rolled, attack, dodge))), Dodge("b"))
        for attack in range(1, 7)
        for dodge in range(1, 7)
    ]
    assert sum(luck) == pytest.approx(0, abs=1e-6)
    assert luck[5] < 0 < luck[30]


def test_a_reaction_is_weighed_with_the_shot_that_the_mover_is_about_to_take():
    keys = {"control_points": [[18, 30]]}
    game = acting("a", a=red(2, range=12), b=blue(18, range=12), c=blue(34), d=red(1, 30), **keys)
    game.answer(Move("a", (8, 18)))
    promised = {type(o.answers[0]): o.value for o in options(game.decision, judge=JUDGE)}
    game.answer(Pass(Side.BLUE))
    shot = options(game.decision, judge=JUDGE)[0]
    assert isinstance(shot.answers[0], Shoot)
    assert promised[Pass] == pytest.approx(-shot.value, abs=0.01)
    assert promised[ReactionShot] > promised[Pass]


@pytest.mark.parametrize("judge", [JUDGE, plain_evaluator], ids=["learned", "plain"])
def test_a_second_fall_is_foreseen_to_score_nothing(judge):
    def gain(has_fallen):
        state = acting("a", a=red(5), b=blue(16), c=blue(30), mission="last-stand").state
        evaluator = judge(position_of(state.changing("b", has_fallen=has_fallen)))
        felled = evaluator.variations(1)
        felled.left[0, evaluator.column["b"]] = 0
        return evaluator.values(felled, Side.RED)[0] - evaluator.value(Side.RED)

    assert gain(False) - gain(True) > 0.5
