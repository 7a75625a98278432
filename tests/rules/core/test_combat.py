"""Melee, its answers, and Stand and Shoot."""

import pytest

from tests.rules.scripted import MISS, blue, play, red, refused

MELEE = {"raider": red(14), "scout": blue(15)}
ATTACK = "raider attack scout"
DODGED, STRUCK = f"{ATTACK}; scout dodge", f"{ATTACK}; scout strike-back"
STOOD = "raider charge archer; archer stand-and-shoot"


def test_combat_melee_is_against_one_enemy_in_contact():
    table = MELEE | {"guard": blue(13), "far": blue(14, 20), "friend": red(14, 17)}
    attacks = {line for line in play("raider activate", **table).options if "attack" in line}
    assert attacks == {"raider attack scout", "raider attack guard"}
    assert refused("raider attack far", **table) == "combat.melee"
    assert refused("raider attack friend", **table) == "combat.melee"


def test_combat_answer_in_melee():
    assert play(ATTACK, **MELEE).options == {"scout dodge", "scout strike-back"}
    assert refused(STRUCK, raider=red(14), scout=blue(15, range=12)) == "combat.answer"


def test_combat_answer_to_a_shot_is_never_to_strike_back():
    script = "archer shoot scout; scout strike-back"
    assert refused(script, archer=red(5, range=12), scout=blue(15)) == "combat.answer"


def test_combat_opposed_wounds_both_with_nothing_cancelled():
    assert play(STRUCK, **MELEE, dice=[4, 5, 1, 1, 4, 1, 1, 1]).wounds("scout", "raider") == [1, 2]


def test_combat_opposed_can_waste_both():
    scene = play(STRUCK, **MELEE, dice=[6, 4, 1, 1, 4, 4, 4, 1])
    assert (scene["raider"].status, scene["scout"].status, scene.souls) == (
        "wasted",
        "wasted",
        (1, 1),
    )


@pytest.mark.parametrize(("dodge", "left"), [([1, 1], 0), ([4, 1], 1), ([6, 1], 2), ([6, 4], 3)])
def test_dodge_cancel_one_for_one(dodge, left):
    scene = play(DODGED, **MELEE, dice=[6, 4, 1, 1, *dodge, 1, 1])
    assert scene.wounds("scout", "raider") == [left, 3]


@pytest.mark.parametrize(("scout", "left"), [(blue(15), 1), (blue(15, range=12), 3)])
def test_dodge_riposte_in_melee_if_it_could_have_struck_back(scout, left):
    scene = play(DODGED, raider=red(14), scout=scout, dice=[4, 1, 1, 1, 6, 4, 1, 1])
    assert scene.wounds("raider") == [left]


@pytest.mark.parametrize(
    ("scout", "left"), [(blue(15, range=9), 2), (blue(15, range=8), 3), (blue(15), 3)]
)
def test_dodge_riposte_against_a_shot_if_it_could_have_returned_fire(scout, left):
    table = {"archer": red(5, range=12), "scout": scout, "dice": [1, 1, 6, 6, 4, 1]}
    assert play("archer shoot scout; scout dodge", **table).wounds("archer") == [left]


def test_dodge_riposte_not_for_one_that_could_only_stand_and_shoot():
    table = {"raider": red(5), "archer": blue(15, range=12), "dice": [1, 1, 1, 1, 6, 6, 6, 6]}
    assert play("raider charge archer; archer dodge", **table).wounds("raider") == [3]


def test_dodge_riposte_not_for_a_fleeing_miniature():
    table = {"raider": red(5), "scout": blue(15), "dice": [6, 1, 1, 1, 1, 1, 6, 6, 6, 6]}
    assert play("raider charge scout; scout flee; scout to 16,18", **table).wounds("raider") == [3]


@pytest.mark.parametrize("script", [DODGED, STRUCK])
@pytest.mark.parametrize(
    ("mode", "ally", "supported"),
    [
        ("aggressive", blue(13), True),
        ("aggressive", blue(16), False),
        ("defensive", blue(13), False),
        ("defensive", blue(16), True),
        ("defensive", blue(16, wounds_left=0), False),
    ],
)
def test_combat_support_depends_on_the_mode(script, mode, ally, supported):
    scene = play(script, raider=red(14), scout=blue(15, mode=mode), ally=ally)
    assert scene.bonuses("scout") == (["combat.support"] if supported else [])


def test_combat_support_is_one_bonus_however_many_help():
    assert play(DODGED, **MELEE, a=red(16), b=red(15, 19)).bonuses("raider") == ["combat.support"]


def test_combat_spent_both_but_not_their_supporters():
    scene = play(DODGED, **MELEE, friend=red(16), dice=[1, 1, 1, 6, 1, 1, 1])
    assert scene.modes("raider", "scout", "friend") == ["defensive", "defensive", "aggressive"]


@pytest.mark.parametrize(
    ("changes", "rule"),
    [
        ({}, None),
        ({"archer": blue(15, range=12, mode="defensive")}, None),
        ({"archer": blue(8, range=12)}, None),
        ({"archer": blue(15)}, "stand.who"),
        ({"friend": red(16)}, "stand.who"),
    ],
)
def test_stand_who(changes, rule):
    assert refused(STOOD, **{"raider": red(5), "archer": blue(15, range=12)} | changes) == rule


def test_stand_who_not_against_an_attack_or_an_ambush():
    table = {"raider": red(14), "archer": blue(15, range=12)}
    assert refused("raider attack archer; archer stand-and-shoot", **table) == "stand.who"
    script = "archer move 10,20; raider ambush; archer stand-and-shoot"
    assert refused(script, **table, turn="blue", dice=[6]) == "stand.who"


def test_stand_fight_is_opposed_with_support_and_no_shooting_bonus():
    table = {"raider": red(5), "archer": blue(15, range=12, mode="defensive"), "ally": blue(16)}
    scene = play(STOOD, **table, dice=[1, 1, 1, 1, 4, 4, 4])
    assert scene.bonuses("archer") == ["combat.support"]
    assert scene.wounds("raider", "archer") == [1, 1]


def test_stand_fight_is_not_repeated_while_it_is_still_engaged():
    script = f"{STOOD}; blue-spare done; second charge archer; archer stand-and-shoot"
    table = {"raider": red(5), "second": red(25), "archer": blue(15, range=12)}
    assert refused(script, **table, dice=[1, 1, 1, 1, *MISS, 1]) == "stand.who"
