"""Every branch of a Flee.

Unless a test says otherwise, the charge distance is 12: the first leg ends at x = 11, 3 from the
scout, with 6 left. The scout then rolls 7.
"""

import pytest
from pytest import approx

from game.rules.events.movement import Cornered
from tests.rules.scripted import MISS, blue, effect, piece, play, red, refused, skill

TABLE = {"raider": red(5), "scout": blue(15), "dice": [2, 3, 4, 1, 1, 1, *MISS]}
FLEE = "raider charge scout; scout flee"
CAUGHT, AWAY = f"{FLEE}; scout to 18,18", f"{FLEE}; scout to 22,18"
REDIRECTED = f"{AWAY}; raider redirect guard"
GUARD = blue(14, 22)
SHIELD = skill("Shield", effect("ward", successes=2), use="reaction")


def test_flee_who_is_the_aggressive_target():
    assert refused(FLEE, **TABLE) is None
    assert refused(FLEE, **TABLE | {"scout": blue(15, mode="defensive")}) == "flee.who"
    assert refused("raider charge scout; guard flee", **TABLE, guard=GUARD) == "flee.who"


def test_flee_who_may_be_engaged_with_another():
    assert play(AWAY, **TABLE, friend=red(15, 19))["scout"].at == (22, 18)


def test_flee_who_is_not_the_target_of_a_plain_attack():
    assert refused("raider attack scout; scout flee", raider=red(14), scout=blue(15)) == "flee.who"


@pytest.mark.parametrize(
    ("x", "rule"), [(12, "flee.too-late"), (12.02, "flee.too-late"), (12.1, None)]
)
def test_flee_too_late_once_the_first_leg_makes_contact(x, rule):
    assert refused(FLEE, **TABLE | {"scout": blue(x)}) == rule


@pytest.mark.parametrize(
    ("route", "rule"),
    [("22,18", None), ("22.01,18", "flee.distance"), ("21,18 via 18,22", "flee.distance")],
)
def test_flee_distance_is_two_dice_by_any_route(route, rule):
    assert refused(f"{FLEE}; scout to {route}", **TABLE) == rule


def test_flee_distance_may_be_nothing_and_it_still_flees():
    script = f"{FLEE}; scout to 15,18; scout strike-back"
    assert refused(script, **TABLE) == "flee.must-dodge"


@pytest.mark.parametrize(
    ("spot", "rule"), [("11,22", None), ("11,21.99", "flee.away"), ("14.9,18", "flee.away")]
)
def test_flee_away_from_where_the_charger_stands_now(spot, rule):
    assert refused(f"{FLEE}; scout to {spot}", **TABLE) == rule


@pytest.mark.parametrize(
    ("x", "rule"), [(17.97, None), (17.98, "flee.control-point"), (20, "flee.control-point")]
)
def test_flee_control_point_cannot_even_be_touched(x, rule):
    assert refused(f"{FLEE}; scout to {x},18", **TABLE, control_points=[[20, 18]]) == rule


def test_flee_control_point_may_be_crossed_but_not_stayed_on():
    table = TABLE | {"control_points": [[16, 18]]}
    assert refused(AWAY, **table) is None
    assert refused(f"{FLEE}; scout stay", **table) == "flee.control-point"


@pytest.mark.parametrize(("other", "rule"), [(red(23), "flee.contact"), (blue(23), None)])
def test_flee_contact_only_with_an_ally(other, rule):
    assert refused(AWAY, **TABLE, other=other) == rule


def test_flee_contact_and_other_spot_rules_outrank_the_distance():
    assert refused(f"{FLEE}; scout to 29,18", **TABLE, other=red(30)) == "flee.contact"
    wall = piece("impassable", 28, 10, 30, 20)
    assert refused(f"{FLEE}; scout to 29,18", **TABLE, terrain=[wall]) == "terrain.impassable"


def test_flee_cornered_stays_and_still_counts_as_fleeing():
    table = TABLE | {"control_points": [[15, 18]], "dice": [2, 1, 1, 1, 1, 1, 6, 6, 6, 6]}
    scene = play(FLEE, **table)
    assert (scene["scout"].at, len(scene.of(Cornered))) == ((15, 18), 1)
    assert scene.wounds("raider") == [3]
    assert refused(f"{FLEE}; scout strike-back", **table) == "flee.must-dodge"


def test_flee_cornered_not_while_a_sliver_is_legal():
    table = TABLE | {"control_points": [[14.9, 18]], "dice": [2, 1, 1]}
    assert play(FLEE, **table).options == {"scout to"}


def test_flee_mode_is_aggressive_until_the_turn_ends():
    assert play(AWAY, **TABLE, guard=GUARD).modes("scout") == ["aggressive"]
    scene = play(f"{AWAY}; raider stay", **TABLE, guard=GUARD)
    assert scene.modes("scout") == ["defensive"]
    assert not scene["scout"].fleeing


@pytest.mark.parametrize(
    ("scout", "answer"),
    [
        (blue(15), "strike-back"),
        (blue(15, range=12), "stand-and-shoot"),
        (blue(15, range=12), "strike-back"),
        (blue(15, skills=[SHIELD]), "cast shield"),
    ],
)
def test_flee_must_dodge(scout, answer):
    table = TABLE | {"scout": scout, "souls": {"blue": 1}}
    assert refused(f"{CAUGHT}; scout {answer}", **table) == "flee.must-dodge"


def test_flee_must_dodge_but_may_spend_a_soul_die():
    scene = play(f"{CAUGHT}; scout dodge ensoul", **TABLE, souls={"blue": 1})
    assert scene.bonuses("scout") == ["dice.ensoul"]


def test_flee_caught_at_the_very_limit_with_both_aggressive_pools():
    scene = play(CAUGHT, **TABLE)
    assert scene["raider"].at == (17, 18)
    assert scene.pools("raider") == scene.pools("scout") == ["4/4+"]
    assert scene.wounds("scout") == [1]


@pytest.mark.parametrize("line", ["raider stay", "raider redirect guard"])
def test_flee_caught_leaves_the_charger_no_choice(line):
    assert refused(f"{CAUGHT}; {line}", **TABLE, guard=GUARD) == "flee.caught"


def test_flee_caught_on_the_side_that_was_named():
    scene = play("raider charge scout at 15,20; scout flee; scout to 16,18", **TABLE)
    assert scene["raider"].at == approx((16, 19), abs=0.02)


def test_flee_caught_not_behind_an_obstacle_that_costs_too_much():
    fence = piece("obstacle", 15.6, 0, 15.7, 36)
    scene = play(CAUGHT, **TABLE, terrain=[fence])
    assert scene.dice_rolled == 3
    assert scene["raider"].at == approx((15, 18), abs=0.11)


def test_flee_redirect_offers_each_enemy_in_reach_or_staying():
    scene = play(AWAY, **TABLE, guard=GUARD, near=blue(11, 11), far=blue(11, 25.1))
    assert scene.options == {"raider redirect guard", "raider redirect near", "raider stay"}


def test_flee_redirect_attacks_the_new_target():
    scene = play(f"{REDIRECTED} at 14,20; guard dodge", **TABLE, guard=GUARD)
    assert scene["raider"].at == approx((14, 21), abs=0.02)
    assert scene.wounds("guard", "scout") == [1, 3]


def test_flee_redirect_needs_no_sight():
    wall = piece("impassable", 10, 19.5, 12, 19.7)
    assert (
        "raider redirect guard" in play(AWAY, **TABLE, guard=blue(11, 22), terrain=[wall]).options
    )


def test_flee_redirect_or_stay_put():
    scene = play(f"{AWAY}; raider stay", **TABLE, guard=GUARD)
    assert (scene["raider"].at, scene.modes("raider")) == ((11, 18), ["defensive"])


@pytest.mark.parametrize("line", ["redirect scout", "redirect blue-spare", "chase"])
def test_flee_redirect_only_within_the_second_leg(line):
    assert refused(f"{AWAY}; raider {line}", **TABLE, guard=GUARD) == "flee.redirect"


@pytest.mark.parametrize("answer", ["flee", "stand-and-shoot"])
def test_flee_second_target_has_no_reaction_to_the_charge(answer):
    archer = blue(14, 22, range=12)
    assert refused(f"{REDIRECTED}; guard {answer}", **TABLE, guard=archer) == "flee.second-target"


def test_flee_second_target_still_answers_the_attack():
    scene = play(REDIRECTED, **TABLE, guard=blue(14, 22, skills=[SHIELD]), souls={"blue": 1})
    assert scene.options == {"guard dodge", "guard strike-back", "guard cast shield"}


def test_flee_escaped_just_beyond_the_second_leg():
    scene = play(f"{FLEE}; scout to 18.1,18", **TABLE)
    assert (scene["raider"].at, scene.dice_rolled) == ((17, 18), 3)
    assert scene.modes("raider", "scout") == ["defensive", "defensive"]


def test_flee_escaped_is_followed_to_where_it_now_stands():
    assert play(f"{FLEE}; scout to 17.4,22.8", **TABLE)["raider"].at == approx((15.8, 21.6))


def test_flee_escaped_charger_cannot_stay_and_draws_no_reaction_shot():
    assert refused(f"{AWAY}; raider stay", **TABLE) == "flee.escaped"
    assert "archer activate" in play(AWAY, **TABLE, archer=blue(17, 28, range=12)).options


def test_flee_redirect_is_cited_when_a_comrade_is_in_reach():
    script = "raider charge scout; scout flee; scout to 27,18; raider stay"
    log = play(script, raider=red(5), scout=blue(15), friend=blue(14, 21), dice=[2, 6, 6]).log
    assert "Scout is out of Raider's reach, but a comrade is not. [flee.redirect]" in log
    assert not [line for line in log if "flee.escaped" in line]


def test_flee_escaped_says_that_nobody_is_in_reach():
    script = "raider charge scout; scout flee; scout to 27,18"
    log = play(script, raider=red(5), scout=blue(15), dice=[2, 6, 6]).log
    assert "Raider can reach nobody, so the Charge fails. [flee.escaped]" in log
