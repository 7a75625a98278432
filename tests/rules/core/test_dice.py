"""Profiles, modes, dice and Wounds."""

import pytest

from game.rules.answers import Attack, Dodge, Faces
from game.rules.controller import Controller
from game.rules.dice import Dice, successes
from game.rules.ids import Refusal
from tests.rules.scripted import MISS, blue, play, red, refused, situation

MELEE = {"raider": red(14), "scout": blue(15)}
DODGED = "raider attack scout; scout dodge"


def test_profile_stats_give_the_pools_and_a_range_makes_it_ranged():
    scene = play(DODGED, raider=red(14, aggressive="6/3+"), scout=blue(15, aggressive="2/6+"))
    assert (scene.pools("raider"), scene.pools("scout")) == (["6/3+"], ["2/6+"])
    assert refused("raider attack scout", raider=red(14, range=6), scout=blue(15)) == "combat.melee"


@pytest.mark.parametrize("answer", ["dodge", "strike-back"])
@pytest.mark.parametrize(("mode", "pool"), [("aggressive", "4/4+"), ("defensive", "4/5+")])
def test_mode_pools_follow_the_mode_whatever_is_rolled(answer, mode, pool):
    scene = play(f"raider attack scout; scout {answer}", raider=red(14), scout=blue(15, mode=mode))
    assert scene.pools("scout") == [pool]


@pytest.mark.parametrize(
    ("faces", "target", "count"), [([1, 2, 3], 4, 0), ([4, 5], 4, 2), ([6], 4, 2), ([5, 6], 6, 2)]
)
def test_dice_successes(faces, target, count):
    assert successes(faces, target) == count


def test_dice_bonus_is_a_six_that_is_not_rolled():
    scene = play(DODGED, **MELEE, friend=red(16), dice=[1, 1, 1, *MISS])
    assert (scene.wounds("scout"), scene.dice_rolled) == ([1], 7)


def test_dice_bonus_stacks_only_to_the_size_of_the_pool():
    scene = play(
        "archer shoot scout ensoul; scout dodge",
        archer=red(5, range=12, aggressive="2/4+"),
        scout=blue(15, wounds=9),
        souls={"red": 1},
        dice=MISS,
    )
    assert (scene.wounds("scout"), scene.dice_rolled, scene.souls) == ([5], 4, (0, 0))


def test_dice_ensoul_gives_each_side_one_bonus():
    script = "raider attack scout ensoul; scout strike-back ensoul"
    scene = play(script, **MELEE, souls={"red": 2, "blue": 2}, dice=[1] * 6)
    assert (scene.wounds("raider", "scout"), scene.souls, scene.dice_rolled) == ([1, 1], (1, 1), 6)


@pytest.mark.parametrize("script", ["raider attack scout ensoul", f"{DODGED} ensoul"])
def test_dice_ensoul_needs_a_soul_die(script):
    assert refused(script, **MELEE) == "dice.ensoul"


def test_dice_ensoul_is_kept_if_no_attack_follows():
    table = {"raider": red(1), "scout": blue(17), "souls": {"red": 1}}
    assert play("raider charge scout ensoul; scout hold", **table, dice=[1]).souls == (1, 0)


def test_dice_ensoul_goes_with_a_redirected_charge():
    fled = "raider charge scout ensoul; scout flee; scout to 22,18"
    scene = play(
        f"{fled}; raider redirect guard; guard dodge",
        raider=red(5),
        scout=blue(15),
        guard=blue(14, 22, wounds=9),
        souls={"red": 1},
        dice=[2, 3, 4, 1, 1, *MISS],
    )
    assert (scene.bonuses("raider"), scene.souls) == (["charge.bonus", "dice.ensoul"], (0, 0))


def test_wounds_wasted_at_zero_gives_its_owner_a_soul_die():
    scene = play(DODGED, **MELEE, dice=[6, 6, 6, 6, *MISS])
    assert scene.result["miniatures"]["scout"] == {
        "at": (15, 18),
        "mode": "defensive",
        "wounds": 0,
        "state": "wasted",
    }
    assert scene.souls == (0, 1)


def test_wounds_wasted_may_be_crossed_but_not_stopped_on_or_attacked():
    table = {"raider": red(5), "fallen": blue(6, wounds_left=0)}
    assert refused("raider move 15,18", **table) is None
    assert refused("raider move 6.5,18", **table) == "wounds.wasted"
    assert refused("raider attack fallen", **table) == "wounds.wasted"
    assert refused("raider charge fallen", **table) == "wounds.wasted"
    assert refused("fallen activate", **table, turn="blue") == "wounds.wasted"


def test_wounds_wasted_leaves_the_table_when_the_round_ends():
    table = {"raider": red(5), "fallen": blue(6, wounds_left=0), "reserves": False}
    table["scout"] = blue(30, mode="defensive")
    assert play("raider done", **table)["fallen"].at == (6, 18)
    assert play("raider done", **table, finish_round=True)["fallen"].at is None


def test_a_die_depends_only_on_the_seed_and_its_number():
    def faces(**keys):
        return [line for line in play(DODGED, **MELEE, **keys).log if "Scout rolls" in line]

    assert faces(seed=7) == faces(seed=7, dice=MISS) != faces(seed=8)


def test_real_dice_are_asked_for_and_checked():
    game = Controller(situation("raider activate", **MELEE).state, Dice(None))
    for answer in (*situation("raider activate", **MELEE).script, Attack("raider", "scout")):
        game.answer(answer)
    game.answer(Dodge("scout"))
    assert game.decision.question == "Roll 4D6 for Raider"
    for wrong in [(1, 2, 3), (1, 2, 3, 7), (0, 1, 2, 3)]:
        with pytest.raises(Refusal):
            game.answer(Faces("red", wrong))
    game.answer(Faces("red", (6, 1, 1, 1)))
    game.answer(Faces("blue", (4, 1, 1, 1)))
    assert game.state["scout"].wounds == 2
