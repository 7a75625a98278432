"""Strain, control and instinct."""

import pytest
from pytest import approx

from game.rules.events.combat import Attacked
from game.rules.events.fight_or_flight import Recovered, Strained
from game.rules.events.withdrawal import FreeAttack
from game.rules.modules import position_of
from tests.rules.scripted import (
    FF,
    MISS,
    WITHDRAWAL,
    blue,
    effect,
    piece,
    play,
    red,
    refused,
    skill,
)

BASE = {"modules": FF, "souls": {"red": 3, "blue": 3}}
HASTE = skill("Haste", effect("boost", move=2), aimline=3)
JINX = skill("Jinx", effect("unsettle", on=6), aim="enemy", range=20)
DREAD = skill("Dread", effect("control"), aim="enemy", range=20)
PROWESS = [{"name": "prowess", "aimline": 3}]
BINDER = {"mage": red(5, skills=[DREAD]), **BASE}
BOUND = [6, 6, 6, 6, *MISS, 3]
SHAKEN = {"raider": red(10, ff=[5]), "scout": blue(18), **BASE}


def test_ff_strain_always_replaces_the_skill_once_it_has_taken_effect():
    mage = red(5, skills=[HASTE | {"strain": {}}], memories=PROWESS)
    scene = play("mage cast haste; mage move 17,18", mage=mage, **BASE)
    assert [(p.aimline, p.source, p.memory) for p in scene["mage"].ff] == [(3, "strain", "haste")]
    assert scene.dice_rolled == 0


@pytest.mark.parametrize("cause", ["volatile", "inexperienced"])
@pytest.mark.parametrize(("die", "strains"), [(3, True), (4, False)])
def test_ff_strain_on_a_roll(cause, die, strains):
    mage = red(5, skills=[HASTE | {"strain": {"cause": cause, "on": 3}}])
    scene = play("mage cast haste", mage=mage, **BASE, dice=[die])
    assert [strained.cause for strained in scene.of(Strained)] == [cause] * strains
    assert len(scene["mage"].ff) == strains
    assert ("Haste does not strain Mage." in " ".join(scene.log)) is not strains


def test_ff_strain_because_an_enemy_skill_made_it_so():
    table = {"mage": red(5, skills=[HASTE]), "hag": blue(15, skills=[JINX]), "turn": "blue"}
    scene = play("hag cast jinx mage; mage cast haste", **table, **BASE, dice=[6])
    assert [strained.cause for strained in scene.of(Strained)] == ["enemy"]


def test_ff_strain_that_fells_the_caster_ends_its_activation():
    scene = play(
        "mage cast haste", mage=red(5, vitality=1, skills=[HASTE | {"strain": {}}]), **BASE
    )
    assert (scene["mage"].status, scene.result["pending"]["side"]) == ("incapacitated", "blue")


def test_ff_strain_of_a_skill_just_replaced_takes_another_memory_on_its_aimline():
    shield = skill("Shield", effect("ward", successes=1), use="reaction", aimline=3, strain={})
    scout = blue(15, vitality=3, skills=[shield], memories=PROWESS)
    script, dice = "raider attack scout; scout cast shield", [6, 4, 1, 1, 3, 2]
    scene = play(script, raider=red(14), scout=scout, **BASE, dice=dice)
    assert [point.memory for point in scene["scout"].ff] == ["shield", "prowess 1"]


def test_ff_control_gives_one_point_and_no_damage_whatever_the_block():
    scout = blue(15, memories=[*PROWESS, *[{"name": "block", "aimline": 9}] * 20])
    scene = play("mage cast dread scout", **BINDER, scout=scout, dice=BOUND)
    assert [(p.source, p.memory) for p in scene["scout"].ff] == [("control", "prowess 1")]
    assert scene["scout"].damage == 0


def test_ff_control_can_be_dodged_but_not_warded():
    scout = blue(15, skills=[skill("Shield", effect("ward", successes=9), use="reaction")])
    table = BINDER | {"scout": scout, "dice": [4, 1, 1, 1, 4, 1, 1, 1]}
    assert not play("mage cast dread scout; scout dodge", **table)["scout"].ff
    assert play("mage cast dread scout; scout cast shield", **table)["scout"].ff


def test_ff_control_is_released_for_free_in_the_controllers_turn():
    table = BINDER | {"scout": blue(15), "reserves": False, "dice": [*BOUND, 6, 1]}
    scene = play("mage cast dread scout; red first; mage release scout", **table)
    assert not scene["scout"].ff
    assert {"mage move", "mage cast dread scout"} <= scene.options
    assert refused("mage release scout", **table) == "turn.actions"


def test_ff_control_ends_when_the_controller_falls_and_its_victim_stands_up_defensive():
    table = BINDER | {"scout": blue(15, ff=[9]), "guard": blue(4)}
    assert play("mage cast dread scout", **table, dice=BOUND)["scout"].status == "incapacitated"
    script = "mage cast dread scout; guard attack mage; mage dodge"
    scene = play(script, **table, dice=[*BOUND, 6, 4, 1, 1, *MISS, 7])
    assert (scene["mage"].status, scene["scout"].status) == ("incapacitated", "standing")
    assert (scene.modes("scout"), len(scene["scout"].ff)) == (["defensive"], 1)


def test_ff_incapacity_a_second_time_gives_no_second_soul_die():
    table = BINDER | {"scout": blue(15, ff=[9]), "guard": blue(4), "second": red(15, 25)}
    script = (
        "mage cast dread scout; guard attack mage; mage dodge; second charge scout; scout dodge"
    )
    scene = play(script, **table, dice=[*BOUND, 6, 4, 1, 1, *MISS, 7, 1, 1, 1, 1, *MISS, 7])
    assert (scene["scout"].status, len(scene.of(Recovered))) == ("incapacitated", 1)
    assert scene.souls[1] == 3 + 1


def test_ff_control_ends_at_once_if_casting_it_fells_the_controller():
    mage = red(5, vitality=1, skills=[DREAD | {"strain": {}}])
    assert not play("mage cast dread scout", mage=mage, scout=blue(15), **BASE, dice=BOUND)[
        "scout"
    ].ff


@pytest.mark.parametrize(
    ("aimline", "die", "stirs"),
    [(5, 3, False), (5, 4, True), (5, 5, True), (5, 6, True), (5, 7, False), (1, 10, False)],
)
def test_ff_instinct_stirs_on_the_aimline_or_a_neighbour(aimline, die, stirs):
    scene = play("raider activate", **SHAKEN | {"raider": red(10, ff=[aimline])}, dice=[die])
    assert (scene.options == {"raider fight", "raider flight"}) == stirs


def test_ff_instinct_that_does_not_stir_gives_no_extra_die():
    assert refused("raider fight", **SHAKEN, dice=[9]) == "ff.instinct"


def test_ff_instinct_is_not_rolled_without_ff():
    assert play("raider activate", raider=red(10), **BASE).dice_rolled == 0


@pytest.mark.parametrize("line", ["move 9,18", "charge scout", "done"])
def test_ff_instinct_allows_nothing_else(line):
    assert refused(f"raider {line}", **SHAKEN, dice=[5]) == "ff.instinct"


@pytest.mark.parametrize(
    "changes", [{}, {"scout": blue(11)}, {"raider": red(10, ff=[5], range=12)}]
)
def test_ff_instinct_fight_goes_for_the_nearest_with_an_extra_die(changes):
    scene = play("raider fight; scout dodge", **SHAKEN | changes, a=blue(1), dice=[5] + [1] * 12)
    assert (scene.of(Attacked)[0].target, scene.pools("raider")) == ("scout", ["5/4+"])


def test_ff_instinct_fight_passes_over_an_enemy_that_it_cannot_get_at():
    wall = {"kind": "impassable", "polygon": [[7, 0], [8, 0], [8, 30], [7, 30]]}
    scene = play("raider fight", **SHAKEN, hidden=blue(6), terrain=[wall], dice=[5, 1])
    assert scene.options == {"scout flee", "scout hold"}


def test_ff_instinct_with_no_enemy_to_fight_takes_flight():
    table = SHAKEN | {"scout": blue(30), "dice": [5, 2, 2]}
    assert refused("raider fight", **table) == "ff.instinct"
    assert play("raider activate", **table).options == {"raider to"}


@pytest.mark.parametrize(
    ("spot", "rule"),
    [
        ("6,18", None),
        ("5.9,18", "flee.distance"),
        ("7,18", None),
        ("7.1,18", "ff.instinct"),
        ("10,18", "ff.instinct"),
        ("11,18", "flee.away"),
        ("9,21", "flee.control-point"),
    ],
)
def test_ff_instinct_flight_keeps_the_rules_of_a_flee(spot, rule):
    table = SHAKEN | {"control_points": [[9, 22]], "dice": [5, 2, 2]}
    assert refused(f"raider flight; raider to {spot}", **table) == rule


def test_ff_instinct_flight_draws_reactions_and_ends_the_activation():
    table = SHAKEN | {"raider": red(10, ff=[5], range=20), "scout": blue(18, range=12)}
    script = "raider flight; raider to 6,18"
    assert play(script, **table, dice=[5, 2, 2]).options == {"scout reaction-shot", "blue pass"}
    assert play(f"{script}; blue pass", **table, dice=[5, 2, 2]).state.active is None


@pytest.mark.parametrize(
    ("changes", "near", "far"),
    [
        ({}, "0.5,18", "0.5,25"),
        ({"terrain": [piece("impassable", 7, 0, 8, 34)]}, "8.5,18", "8.5,29.5"),
    ],
)
def test_ff_instinct_flight_runs_along_whatever_bars_its_way(changes, near, far):
    table = SHAKEN | {"scout": blue(14), "dice": [5, 6, 6]} | changes
    assert refused(f"raider flight; raider to {near}", **table) == "ff.instinct"
    assert refused(f"raider flight; raider to {far}", **table) is None


def test_ff_instinct_flight_from_a_corner_may_stay_in_it():
    table = SHAKEN | {"raider": red(0.5, 0.5, ff=[5]), "scout": blue(5, 5), "dice": [5, 1, 1]}
    assert refused("raider flight; raider to 0.5,0.5", **table) is None


def test_ff_replace_and_boosts_are_summed_before_any_floor():
    memories = [{"name": name, "aimline": n} for n, name in enumerate(["prowess", "agility"], 1)]
    keen = skill("Keen", effect("boost", dice=1, move=3))
    raider = red(10, aggressive="1/4+", move=1, memories=memories, ff=[1, 2], vitality=3)
    now = position_of(play(raider=raider | {"under": [keen]}, **BASE).state).profile("raider")
    assert (now.aggressive.dice, now.move) == (1, 2)


def test_ff_instinct_extra_die_is_summed_before_the_floor():
    dazed = skill("Dazed", effect("boost", dice=-1))
    table = SHAKEN | {"raider": red(10, ff=[5], aggressive="1/4+", under=[dazed])}
    scene = play("raider fight; scout dodge", **table, dice=[5] + [1] * 12)
    assert scene.pools("raider") == ["1/4+"]


def test_ff_instinct_flight_must_go_on_after_an_ambush():
    table = SHAKEN | {"scout": blue(12), "dice": [5, 2, 2, 1]}
    script = "raider flight; raider to 6,18; scout ambush"
    assert play(script, **table).options == {"raider to"}
    assert play(f"{script}; raider to 6,18", **table)["raider"].at == approx((6, 18))
    assert refused(f"{script}; raider to 9,21", **table) == "ff.instinct"
    assert refused(f"{script}; raider to 5.9,18", **table) == "ambush.resume"


def test_ff_instinct_flight_out_of_a_melee_draws_free_attacks_with_withdrawal():
    table = SHAKEN | {"scout": blue(11), "modules": FF + WITHDRAWAL, "dice": [5, 2, 2] + [1] * 9}
    scene = play("raider flight; raider to 6,18", **table)
    assert (len(scene.of(FreeAttack)), scene["raider"].at) == (1, (6, 18))


def test_withdraw_free_attack_that_takes_agility_shortens_the_withdrawal():
    raider = red(14, vitality=3, memories=[{"name": "agility", "aimline": 7}])
    table = {"raider": raider, "scout": blue(15), "modules": FF + WITHDRAWAL, "start": "round"}
    table["dice"] = [6, 1, *MISS, *MISS, 7]
    assert refused("raider flee-melee; raider to 6,18", **table) is None
    assert refused("raider flee-melee; raider to 5,18", **table) == "withdraw.flee-melee"
