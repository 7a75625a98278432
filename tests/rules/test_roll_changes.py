"""Skills that change one kind of roll: dice, re-rolls, sure hits and halving."""

import pytest

from game.content.reader import BadFile
from game.rules.answers import Activate, Attack, Dodge, Faces
from game.rules.controller import Controller
from game.rules.dice import Dice, Throw
from game.rules.events.rounds import InitiativeWon, Rolled
from game.rules.kinds import RollPurpose
from game.rules.modules import position_of
from game.rules.sides import Side
from tests.rules.scripted import MISS, WITHDRAWAL, blue, effect, play, red, situation, skill

BLOW = "a attack b;b dodge"


def knack(*effects):
    return {"skills": [skill("Knack", *effects, use="passive")]}


def melee(script=BLOW, dice=(), a=None, b=None):
    return play(script, dice=list(dice), a=red(10, **a or {}), b=blue(11, wounds=9, **b or {}))


def rolled(scene, purpose):
    return [roll for roll in scene.of(Rolled) if roll.purpose is purpose]


@pytest.mark.parametrize(
    ("on", "attacking", "dodging", "striking_back"),
    [("melee", 6, 4, 6), ("attack", 6, 4, 6), ("dodge", 4, 6, 4), ("shot", 4, 4, 4)],
)
def test_skill_dice_go_to_one_kind_of_roll(on, attacking, dodging, striking_back):
    more = knack(effect("dice", on=on, dice=2))
    assert melee(a=more).pools("a") == [f"{attacking}/4+"]
    assert melee(b=more).pools("b") == [f"{dodging}/4+"]
    assert melee("a attack b;b strike-back", b=more).pools("b") == [f"{striking_back}/4+"]


def test_skill_dice_on_a_charge_need_the_run_up():
    more = knack(effect("dice", on="charge", dice=1))
    for x, pool in ((14, "5/4+"), (12.5, "4/4+")):
        scene = play("a charge b;b dodge", dice=[6], a=red(10, **more), b=blue(x))
        assert scene.pools("a") == [pool]


def test_skill_dice_and_inches_lengthen_a_charge_and_a_flight():
    fast = knack(effect("dice", on="charge-distance", dice=1, plus=2))
    fleet = knack(effect("dice", on="flight", dice=1, plus=-1))
    a, b = red(5, **fast), blue(25, **fleet)
    scene = play("a charge b;b flee", dice=[3, 4, 1, 2, 3], a=a, b=b)
    assert [roll.result for roll in scene.of(Rolled)] == [19, 5]
    assert "rolls 1 + 2 + 3 with −1 and may run 5″ (Knack)." in scene.log[-1]


def test_skill_dice_never_make_a_distance_less_than_nothing():
    slow = knack(effect("dice", on="flight", dice=-5, plus=-10))
    scene = play("a charge b;b flee", dice=[1, 6], a=red(5), b=blue(16, **slow))
    assert [(r.faces, r.result) for r in rolled(scene, RollPurpose.FLIGHT)] == [((6,), 0)]


def test_skill_dice_lengthen_an_ambush():
    lurking = knack(effect("dice", on="ambush", plus=3))
    scene = play("a move 14,18;b ambush", dice=[1], a=red(6), b=blue(12, 20, **lurking))
    assert [roll.result for roll in rolled(scene, RollPurpose.AMBUSH)] == [4]


def test_skill_dice_for_initiative_count_once_for_a_side():
    keen = knack(effect("dice", on="initiative", plus=2))
    spent = {"mode": "defensive"}
    sides = {"a": red(5, **keen), "c": red(8, **keen, **spent), "b": blue(30, **spent)}
    scene = play("a done;red first", reserves=False, dice=[3, 4], **sides)
    assert [roll.result for roll in rolled(scene, RollPurpose.INITIATIVE)] == [5, 4]
    assert [won.side for won in scene.of(InitiativeWon)] == ["red"]


def test_skill_dice_count_in_a_free_attack():
    a, b = red(10), blue(11, **knack(effect("dice", on="melee", dice=2)))
    assert play("a move 5,18", modules=WITHDRAWAL, a=a, b=b).pools("b") == ["7/4+"]


@pytest.mark.parametrize(
    ("keys", "again", "wounds"),
    [({}, (1, 2, 3), 4), ({"faces": "ones"}, (1,), 2), ({"dice": 2}, (1, 2), 3)],
)
def test_skill_reroll_takes_the_lowest_failures_once(keys, again, wounds):
    dice = [3, 1, 4, 2, *[5] * len(again), *MISS]
    scene = melee(dice=dice, a=knack(effect("reroll", on="melee", **keys)))
    assert [roll.rerolled for roll in scene.of(Rolled)] == [(), again, ()]
    assert scene.wounds("b") == [9 - wounds]


def test_skill_reroll_stands_though_it_fails_again_and_is_told():
    twice = knack(effect("reroll", on="melee"), effect("reroll", on="attack", faces="ones"))
    scene = melee(dice=[1, 6, 4, 4, 1, *MISS], a=twice)
    assert scene.dice_rolled == 9
    assert any("re-rolls 1 and gets 1 (Knack): 4 successes in all." in line for line in scene.log)


def test_skill_reroll_of_a_flight_takes_the_low_dice():
    fleet = knack(effect("reroll", on="flight"))
    scene = play("a charge b;b flee", dice=[1, 3, 4, 6], a=red(5), b=blue(16, **fleet))
    assert [roll.result for roll in rolled(scene, RollPurpose.FLIGHT)] == [7, 10]


def test_skill_sure_hits_are_added_to_the_dice_and_can_be_dodged():
    scene = melee(dice=[4, 1, 1, 1, 4, 1, 1, 1], a=knack(effect("sure-hits", successes=2)))
    assert scene.wounds("b") == [7]
    assert any("has 2 sure successes: 3 successes (Knack)." in line for line in scene.log)


def test_skill_halve_rounds_wounds_up_and_only_once():
    dice = [6, 6, 4, 1, *MISS]
    feeble, tough = (knack(effect("halve", what=w)) for w in ("wounds-dealt", "wounds-taken"))
    assert melee(dice=dice).wounds("b") == [4]
    for keys in ({"a": feeble}, {"b": tough}, {"a": feeble, "b": tough}):
        assert melee(dice=dice, **keys).wounds("b") == [6]
    assert melee(dice=dice, a=tough, b=feeble).wounds("b") == [4]


def test_skill_halve_comes_after_extra_dice_and_before_those_for_a_kind_of_roll():
    weak = knack(effect("halve", what="dice"), effect("dice", on="melee", dice=2))
    b = blue(11, aggressive="5/4+", **weak)
    scene = play("a move 5,18", modules=WITHDRAWAL, a=red(10), b=b)
    assert scene.pools("b") == ["5/4+"]  # Half of 5 and the rear attack's 1, and then 2.


def test_skill_halve_changes_a_profile():
    halves = knack(*(effect("halve", what=what) for what in ("move", "range", "dice")))
    scene = play(a=red(10, move=9, range=15, aggressive="5/4+", **halves))
    profile = position_of(scene.state).profile("a")
    assert (profile.move, profile.range, str(profile.aggressive)) == (4.5, 7.5, "3/4+")


@pytest.mark.parametrize(
    ("part", "reason"),
    [
        (effect("dice", on="melee", plus=1), "sure-hits"),
        (effect("sure-hits", on="flight"), "has no successes"),
        (effect("bonus", on="flight"), "a bonus goes on one of"),
    ],
)
def test_a_change_that_does_not_fit_its_roll_is_refused(part, reason):
    with pytest.raises(BadFile, match=reason):
        melee(a=knack(part))


def test_real_dice_are_asked_for_again_for_a_reroll():
    set_up = situation(a=red(10, **knack(effect("reroll", on="melee"))), b=blue(11, wounds=9))
    game = Controller(set_up.state, Dice(None))
    for answer in (Activate("a"), Attack("a", "b"), Dodge("b"), Faces(Side.RED, (1, 4, 2, 4))):
        game.answer(answer)
    assert isinstance(game.decision, Throw)
    assert game.decision.question == "Re-roll 2D6 for A"
    game.answer(Faces(Side.RED, (6, 1)))
    game.answer(Faces(Side.BLUE, (1, 1, 1, 1)))
    assert game.state["b"].wounds == 5
