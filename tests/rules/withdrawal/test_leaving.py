"""Fall Back, Flee Melee and every other way out of contact."""

import pytest
from pytest import approx

from game.analysis.bots.greedy import options
from game.analysis.odds import forecast
from game.rules.answers import Cast
from game.rules.controller import Controller
from game.rules.dice import Dice
from game.rules.events.withdrawal import FreeAttack
from game.rules.modules import position_of
from game.rules.state import Outcome
from tests.rules.scripted import (
    MISS,
    WITHDRAWAL,
    blue,
    effect,
    piece,
    play,
    red,
    refused,
    situation,
    skill,
)

MELEE = {"raider": red(14), "scout": blue(15), "modules": WITHDRAWAL}
ROUND = MELEE | {"start": "round", "dice": [1] * 40 + [6, 1]}
BACK, RUN = "raider fall-back scout", "raider flee-melee"
WINGS = skill("Wings", effect("fly"))
PEN = [
    piece("impassable", 13, 10, 13.5, 26),
    *(piece("impassable", 13, y, 16, y + 1) for y in (16.5, 18.5)),
]


def test_withdraw_facing_is_the_last_move_or_the_last_enemy_fought():
    assert play("raider move 5,25", raider=red(5), modules=WITHDRAWAL)["raider"].heading == 180
    table = {"raider": red(14, facing=[0, 0]), "scout": blue(15, facing=[0, 0]), "dice": MISS * 2}
    scene = play("raider attack scout; scout dodge", **MELEE | table)
    assert (scene["raider"].heading, scene["scout"].heading) == (90, 270)


@pytest.mark.parametrize(("other", "rear"), [(blue(14, 19), False), (blue(13.9, 19), True)])
def test_withdraw_facing_rear_is_the_half_behind(other, rear):
    attacks = play(BACK, **ROUND, other=other).of(FreeAttack)
    assert {attack.who: attack.rear for attack in attacks} == {"other": rear, "scout": False}


def test_withdraw_declare_comes_after_gathering_and_before_initiative():
    scene = play(**ROUND)
    assert (scene.options, scene.souls, scene.dice_rolled) == ({BACK, RUN, "red pass"}, (1, 1), 0)


def test_withdraw_declare_is_only_for_the_engaged_and_only_with_the_module():
    assert refused("red-spare flee-melee", **ROUND) == "withdraw.declare"
    assert play(**ROUND | {"modules": [], "dice": [6, 1]}).options == {"red first", "red second"}


def test_withdraw_declare_starts_with_the_side_that_went_second():
    table = MELEE | {"reserves": False, "finish_round": True, "dice": MISS * 2}
    for first, second in (("red", "blue"), ("blue", "red")):
        scene = play("raider attack scout; scout dodge", **table, first=first)
        assert scene.result["pending"]["side"] == second


def test_withdraw_declare_alternates_until_both_decline():
    table = ROUND | {"second": red(14, 9), "guard": blue(15, 9)}
    scene = play("red pass; guard flee-melee; guard to 20,9", **table)
    assert scene.options == {BACK, RUN, "red pass"}
    assert play("red pass; blue pass", **table | {"dice": [6, 1]}).dice_rolled == 2


def test_withdraw_declare_is_the_whole_activation_and_draws_no_reaction():
    scene = play(f"{RUN}; raider to 5,18", **ROUND, archer=blue(9, 20, range=12))
    assert scene.modes("raider", "scout", "archer") == ["defensive", "aggressive", "aggressive"]
    assert scene.options == {"red first", "red second"}


def test_withdraw_free_attack_comes_from_each_melee_enemy_in_order_of_id():
    table = ROUND | {"raider": red(14, skills=[WINGS | {"use": "passive", "cost": 0}])}
    scene = play(BACK, **table, zealot=blue(13), archer=blue(14, 17, range=9), brute=blue(14, 19))
    assert [attack.who for attack in scene.of(FreeAttack)] == ["brute", "scout", "zealot"]
    assert scene.pools("brute") + scene.pools("scout") + scene.pools("zealot") == [
        "4/4+",
        "4/4+",
        "6/4+",
    ]
    assert scene.pools("raider") == ["4/4+", "5/4+", "4/5+"]


def test_withdraw_free_attack_has_no_bonus_or_riposte():
    table = ROUND | {"friend": red(16), "archer": blue(14, 19, range=9), "dice": [*MISS, *[6] * 5]}
    scene = play(BACK, **table)
    assert (scene.bonuses("scout"), scene.bonuses("raider"), scene.wounds("scout")) == ([], [], [3])


def test_withdraw_free_attack_that_fells_the_leaver_is_the_last():
    scene = play(f"{RUN}; raider to 14,10", **ROUND | {"dice": [6] * 6 + MISS}, zealot=blue(13))
    assert (scene["raider"].status, scene["raider"].at) == ("wasted", (14, 18))
    assert len(scene.of(FreeAttack)) == 1


def test_withdraw_fall_back_keeps_facing_its_enemy():
    scene = play(f"{BACK}; raider to 9,18", **ROUND | {"raider": red(14, facing=[0, 0])})
    assert (scene["raider"].at, scene["raider"].heading) == ((9, 18), 90)


@pytest.mark.parametrize("route", ["8.9,18", "14,18", "11,19", "11,18 via 12,19"])
def test_withdraw_fall_back_with_a_parry_is_straight_back_half_a_move(route):
    assert refused(f"{BACK}; raider to {route}", **ROUND) == "withdraw.fall-back"


def test_withdraw_fall_back_with_a_parry_cannot_bend_round_an_obstacle():
    post = [piece("obstacle", 11.9, 18.3, 12.1, 18.5)]
    assert refused(f"{BACK}; raider to 10,18", **ROUND, terrain=post) == "withdraw.fall-back"
    assert refused(f"{BACK}; raider to 11,18", **ROUND, terrain=post) is None
    area = play(BACK, **ROUND, terrain=post).run.pending.destinations.area
    assert area.bounds[0] == approx(11, abs=0.02)


def test_withdraw_fall_back_by_a_ranged_miniature_has_no_parry_and_may_turn_aside():
    scene = play(f"{BACK}; raider to 12,21", **ROUND | {"raider": red(14, range=12)})
    assert scene.pools("raider") == ["4/4+"]


def test_withdraw_fall_back_names_an_enemy_that_it_touches():
    assert refused("raider fall-back blue-spare", **ROUND) == "withdraw.fall-back"


def test_withdraw_flee_melee_is_attacked_in_the_rear_with_two_extra_dice():
    scene = play(RUN, **ROUND, other=blue(13))
    assert scene.pools("scout") == scene.pools("other") == ["6/4+"]
    assert scene.pools("raider") == ["4/5+", "4/5+"]


@pytest.mark.parametrize(
    ("spot", "rule"),
    [
        ("4,18", None),
        ("20,22", None),
        ("3.9,18", "withdraw.flee-melee"),
        ("15,19", "withdraw.flee-melee"),
    ],
)
def test_withdraw_flee_melee_goes_a_full_move_out_of_contact(spot, rule):
    assert refused(f"{RUN}; raider to {spot}", **ROUND) == rule


@pytest.mark.parametrize("line", [BACK, RUN])
def test_withdraw_boxed_in(line):
    assert refused(line, **ROUND, terrain=PEN) == "withdraw.boxed-in"


def test_withdraw_boxed_in_for_a_parry_alone():
    assert play(**ROUND, friend=red(13)).options == {RUN, "red pass"}


def test_withdraw_boxed_in_not_on_a_slant():
    assert BACK in play(**ROUND | {"scout": blue(14.96, 18.28)}).options


def test_withdraw_leave_draws_a_rear_attack_with_one_extra_die():
    scene = play("raider move 5,18", **MELEE, dice=[4, *MISS, *MISS])
    assert (scene.pools("scout"), scene.pools("raider")) == (["5/4+"], ["4/5+"])
    assert (scene["raider"].at, scene.wounds("raider")) == ((5, 18), [2])
    assert scene.modes("scout") == ["aggressive"]


def test_withdraw_leave_bars_those_attackers_from_an_ambush():
    table = MELEE | {"archer": blue(14, 19, range=9), "dice": [1] * 9}
    assert refused("raider move 5,18; scout ambush", **table) == "withdraw.leave"
    assert refused("raider move 5,18; archer ambush", **table) is None


def test_withdraw_leave_stops_a_mover_that_falls():
    assert play("raider move 5,18", **MELEE, dice=[6] * 5 + MISS)["raider"].at == (14, 18)


def test_withdraw_leave_that_fells_a_fugitive_lets_the_charge_redirect():
    table = {"raider": red(5), "scout": blue(15), "friend": red(15, 19), "modules": WITHDRAWAL}
    script, dice = "raider charge scout; scout flee; scout to 22,18", [2, 3, 4, *[6] * 5, *MISS]
    scene = play(script, **table, guard=blue(11, 22), dice=dice)
    assert scene.options == {"raider redirect guard", "raider stay"}
    assert play(script, **table, dice=dice)["raider"].at == approx((14, 18), abs=0.02)


def test_withdraw_leave_is_drawn_by_a_flight_under_fire_and_by_going_on_after_an_ambush():
    script = "archer shoot scout; scout flee-under-fire; scout to 17,18"
    scene = play(script, **MELEE, archer=red(15, 10, range=12), dice=[1, 1, *[6] * 5, *MISS])
    assert (scene["scout"].status, scene.pools("archer")) == ("wasted", [])
    script = "raider move 14,18; lurker ambush; raider dodge; raider move 8,15"
    scene = play(script, raider=red(5), lurker=blue(12, 20), modules=WITHDRAWAL, dice=[2] * 18)
    assert scene.pools("lurker") == ["4/4+", "5/5+"]


def withdrawn(way, x, then, free_dice, **table):
    dice = [1] * free_dice + [1, 6] + [1] * 30
    return play(f"{way}; raider to {x},18; blue first; {then}", **ROUND | table | {"dice": dice})


def test_withdraw_re_engage_may_flee_although_defensive():
    scene = withdrawn(RUN, 6, "scout charge raider; raider flee; raider to 5,18", 10)
    assert scene.pools("raider")[-1] == "4/5+"
    assert scene.bonuses("scout") == ["charge.bonus"]


def test_withdraw_re_engage_keeps_its_guard_against_the_named_enemy():
    scene = withdrawn(BACK, 9, "scout charge raider; raider dodge", 9)
    assert (scene.pools("raider")[-1], scene.bonuses("scout")) == ("5/4+", [])
    scene = withdrawn(BACK, 9, "scout charge raider; raider strike-back", 9)
    assert (scene.pools("raider")[-1], scene.bonuses("scout")) == ("4/5+", [])


def test_withdraw_re_engage_guard_takes_a_skills_bonus_on_a_charge_and_no_other():
    fury = skill("Fury", effect("bonus", on="charge"), effect("bonus", on="melee"), use="passive")
    table = {"scout": blue(15, skills=[fury]), "souls": {"blue": 1}}
    scene = withdrawn(BACK, 9, "scout charge raider ensoul; raider dodge", 9, **table)
    assert scene.bonuses("scout") == ["dice.ensoul", "skill.lasting"]


def test_withdraw_re_engage_has_no_guard_against_another():
    scene = withdrawn(BACK, 9, "other charge raider; raider dodge", 9, other=blue(9, 24))
    assert (scene.pools("raider")[-1], scene.bonuses("other")) == ("4/5+", ["charge.bonus"])


def test_withdraw_other_movement_works_if_it_is_passive():
    raider = red(14, skills=[WINGS | {"use": "passive", "cost": 0}])
    assert refused(f"{BACK}; raider to 10,18", **ROUND | {"raider": raider}, terrain=PEN) is None


def test_withdraw_other_movement_is_cast_only_if_the_skill_says_so():
    table = ROUND | {"raider": red(14, skills=[WINGS]), "terrain": PEN}
    assert refused("raider cast wings", **table) == "withdraw.other-movement"
    table["raider"] = red(14, skills=[WINGS | {"in_withdrawal": True}])
    assert play("raider cast wings", **table).options == {BACK, RUN}
    assert play(f"raider cast wings; {RUN}; raider to 5,18", **table)["raider"].at == (5, 18)


def test_withdraw_re_engage_flees_once_and_afresh_next_round():
    scene = withdrawn(RUN, 6, "scout charge raider; raider flee; raider to 5,18", 10)
    assert scene["raider"].fled
    assert not position_of(scene.state).hooks.may_flee(scene["raider"])
    assert not scene["raider"].for_new_round().fled


def test_withdraw_free_attack_dice_are_summed_before_the_floor():
    dazed = skill("Dazed", effect("boost", dice=-2))
    table = {"raider": red(14), "scout": blue(15, aggressive="1/4+", under=[dazed])}
    scene = play("raider move 8,18", **table, modules=["withdrawal"], dice=[1] * 9)
    assert scene.pools("scout") == ["1/4+"]


def test_withdraw_free_attack_that_fells_the_last_miniature_ends_the_game():
    table = {"raider": red(14), "scout": blue(15), "modules": ["withdrawal"], "reserves": False}
    scene = play("raider flee-melee", **table, start="round", dice=[6] * 6 + [1] * 4)
    assert scene.state.outcome == Outcome("blue", "wipe-out")
    assert (scene.dice_rolled, scene.result["pending"]) == (10, None)


@pytest.mark.parametrize(
    ("what", "then"),
    [
        (effect("place", inches=6), "; raider to 9,18"),
        (effect("mode", to="defensive"), "; blue pass"),
        (effect("wound", wounds=9), ""),
    ],
)
def test_withdraw_other_movement_that_leaves_no_withdrawal_to_make_lets_the_round_go_on(what, then):
    raider = red(14, skills=[skill("Blink", what, in_withdrawal=True)])
    table = ROUND | {"raider": raider, "dice": [6, 1]}
    scene = play(f"raider cast blink{then}", **table)
    assert not scene["raider"].aggressive and not scene.of(FreeAttack)
    assert scene.options == {"red first", "red second"}

    decision, blink = (
        Controller(situation(**table).state, Dice(1)).decision,
        Cast("raider", "blink"),
    )
    assert forecast(decision, blink) is not None
    assert (blink,) in [option.answers for option in options(decision)]


def against_the_hurt(dice):
    grudge = skill("Grudge", effect("boost", dice=dice), use="passive")
    return [grudge | {"if": [{"is": "hurt", "who": "other"}]}]


def test_withdraw_free_attack_and_guard_count_a_skill_that_asks_about_the_other():
    table = {
        "raider": red(14, wounds_left=2, skills=against_the_hurt(1)),
        "scout": blue(15, wounds_left=2, skills=against_the_hurt(2)),
    }
    scene = withdrawn(BACK, 9, "scout charge raider; raider dodge", 12, **table)
    assert (scene.pools("scout"), scene.pools("raider")) == (["6/4+"] * 2, ["6/4+"] * 2)


def test_withdraw_re_engage_guard_denies_the_dice_that_go_with_the_charge_bonus():
    lance = skill("Lance", effect("dice", on="charge", dice=2), use="passive")
    scout = blue(15, skills=[lance])
    guarded = withdrawn(BACK, 9, "scout charge raider; raider dodge", 9, scout=scout)
    unguarded = withdrawn(RUN, 9, "scout charge raider; raider hold; raider dodge", 10, scout=scout)
    assert (guarded.pools("scout")[-1], unguarded.pools("scout")[-1]) == ("4/4+", "6/4+")
