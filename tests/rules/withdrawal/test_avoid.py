"""Avoid Encounter. The warbands stand 8 apart, and each has a Move of 10."""

import pytest
from pytest import approx

from game.rules.events.withdrawal import AvoidFailed, LeadChanged
from game.rules.state import Outcome
from tests.rules.scripted import FF, MISS, blue, effect, piece, play, red, refused, skill

MEETING = {"raider": red(13), "scout": blue(22), "avoidable": True, "start": "round"}
MEETING["reserves"] = False
ALERT = [3, 3]
RED_WINS, RED_LOSES = [*ALERT, 5, 3], [*ALERT, 1, 6]
DECLARED = "red avoid; blue pass"


def test_avoid_surprise_lets_the_other_side_go_at_once_with_no_pursuit():
    scene = play("red avoid", **MEETING, dice=[3, 2])
    assert scene.state.outcome == Outcome(None, "avoided", ("red",))
    assert (scene["raider"].at, scene.dice_rolled) == ((3, 18), 2)


def test_avoid_surprise_gives_a_free_turn_after_which_round_one_begins():
    scene = play("blue pass; scout move 25,18", **MEETING, dice=[1, 3])
    assert (scene["scout"].at, scene.modes("scout")) == ((25, 18), ["aggressive"])
    assert scene.options == {"red avoid", "red pass"}


def test_avoid_surprise_of_both_gives_no_free_turn():
    assert play("red pass; blue pass", **MEETING, dice=[1, 2, 6, 1]).options == {
        "red first",
        "red second",
    }
    assert play("red pass; blue avoid", **MEETING, dice=[1, 2]).state.outcome.escaped == ("blue",)


def test_avoid_surprise_free_turn_can_end_the_game():
    script = "red pass; raider charge scout; scout dodge"
    assert play(script, **MEETING, dice=[6, 1, 1, 6, 6, 6, *MISS]).state.outcome.winner == "red"


def test_avoid_surprise_free_turn_is_followed_by_whoever_it_calls_on():
    raider = red(13, skills=[skill("Go", effect("act-next"), aim="ally", range=8)])
    table = MEETING | {"raider": raider, "friend": red(13, 20), "souls": {"red": 1}}
    scene = play("red pass; raider cast go friend; raider done", **table, dice=[6, 1])
    assert "friend move" in scene.options


def test_avoid_surprise_free_turn_can_win_the_mission():
    table = MEETING | {"raider": red(13, skills=[skill("Coup", effect("score", points=7))])}
    table |= {"mission": "domination", "souls": {"red": 1}, "dice": [6, 1]}
    scene = play("red pass; raider cast coup; raider done", **table)
    assert scene.state.outcome == Outcome("red", "score")


def test_avoid_declare_is_red_first_and_before_initiative():
    assert play(**MEETING, dice=ALERT).options == {"red avoid", "red pass"}
    scene = play("red pass", **MEETING, dice=ALERT)
    assert (scene.options, scene.dice_rolled) == ({"blue avoid", "blue pass"}, 2)


def test_avoid_declare_by_both_ends_the_encounter():
    scene = play("red avoid; blue avoid", **MEETING, dice=ALERT)
    assert scene.state.outcome == Outcome(None, "avoided", ("red", "blue"))


def test_avoid_declare_not_after_letting_surprise_go_by():
    assert refused("red pass; raider done; red avoid", **MEETING, dice=[3, 1]) == "avoid.declare"


@pytest.mark.parametrize(
    ("changes", "rule"),
    [
        ({"scout": blue(16.01)}, None),
        ({"scout": blue(16)}, "avoid.conditions"),
        ({"scout": blue(30, 15), "picket": blue(6, 21)}, "avoid.conditions"),
        ({"scout": blue(30, 14.9), "picket": blue(6, 21.1)}, None),
    ],
)
def test_avoid_conditions_hold_for_an_automatic_success(changes, rule):
    assert refused("red avoid", **MEETING | changes, dice=[3, 1]) == rule


@pytest.mark.parametrize(
    ("changes", "spot"),
    [
        ({"raider": red(6)}, (0.5, 18)),
        ({"terrain": [piece("impassable", 7, 10, 8, 26)]}, (8.5, 18)),
        ({"terrain": [piece("obstacle", 9, 10, 10, 26)]}, (5, 18)),
        ({"scout": blue(21, 22), "second": blue(21, 26)}, (5, 12)),
        ({"friend": red(12)}, (3, 18)),
    ],
)
def test_avoid_conditions_run_directly_away_as_far_as_the_table_allows(changes, spot):
    scene = play("red avoid", **MEETING | changes, dice=[3, 1])
    assert scene["raider"].at == approx(spot, abs=0.01)


def test_withdraw_other_movement_works_for_an_avoid():
    flier = red(13, skills=[skill("Wings", effect("fly"), use="passive")])
    table = MEETING | {"raider": flier, "terrain": [piece("impassable", 7, 10, 8, 26)]}
    assert play("red avoid", **table, dice=[3, 1])["raider"].at == (3, 18)


def test_avoid_initiative_won_gets_away():
    scene = play(DECLARED, **MEETING, dice=RED_WINS)
    assert (scene["raider"].at, scene.options) == ((3, 18), {"blue pursue", "blue pass"})


def test_avoid_initiative_won_is_not_enough_without_the_conditions():
    scene = play(DECLARED, **MEETING | {"scout": blue(16)}, dice=RED_WINS)
    assert [failed.rule for failed in scene.of(AvoidFailed)] == ["avoid.conditions"]
    assert scene.options == {"red first", "red second"}


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        ("move 13,25", None),
        ("move 13.1,18", "avoid.initiative"),
        ("charge scout", "avoid.initiative"),
    ],
)
def test_avoid_initiative_lost_spends_round_one_moving_off(line, rule):
    assert refused(f"{DECLARED}; blue second; raider {line}", **MEETING, dice=RED_LOSES) == rule


def test_avoid_initiative_lost_binds_neither_the_enemy_nor_round_two():
    script = (
        f"{DECLARED}; blue second; raider done; scout move 20,18; red first; raider charge scout"
    )
    assert refused(script, **MEETING, dice=[*RED_LOSES, 6, 1]) is None


def test_avoid_initiative_lost_gives_way_to_instinct():
    table = MEETING | {"raider": red(13, ff=[5]), "modules": FF, "dice": [*RED_LOSES, 5]}
    assert play(f"{DECLARED}; blue second", **table).options == {"raider fight", "raider flight"}


@pytest.mark.parametrize(("reflex", "rule"), [(1, "avoid.parting-shots"), (2, None)])
def test_avoid_parting_shots_need_reflex_to_make_up_the_roll(reflex, rule):
    table = MEETING | {"scout": blue(22, range=9, reflex=reflex), "dice": RED_WINS}
    assert refused(f"{DECLARED}; scout shoot raider", **table) == rule


def test_avoid_parting_shots_come_once_before_the_run_and_can_only_be_dodged():
    table = MEETING | {"raider": red(13, range=9, wounds=9), "scout": blue(22, range=9, reflex=3)}
    table["dice"], shot = [*RED_WINS, 1, 1, *MISS], f"{DECLARED}; scout shoot raider"
    scene = play(shot, **table)
    assert (scene.wounds("raider"), scene["raider"].at) == ([5], (3, 18))
    assert refused(f"{shot}; raider return-fire", **table) == "avoid.parting-shots"
    assert refused(f"{shot}; scout shoot raider", **table) == "avoid.parting-shots"


def test_avoid_parting_shots_that_fell_the_last_fugitive_win():
    table = MEETING | {"scout": blue(22, range=9, reflex=3), "dice": [*RED_WINS, 1, 1, *MISS]}
    assert play(f"{DECLARED}; scout shoot raider", **table).state.outcome.winner == "blue"


def test_avoid_pursuit_sets_the_slowest_fugitive_against_the_fastest_pursuer():
    table = MEETING | {"slow": red(12, 25, move=8), "fast": blue(25, move=11)}
    scene = play(f"{DECLARED}; blue pursue", **table, dice=[*RED_WINS, 6, 1, 1, 2, 1, 1])
    assert [changed.lead for changed in scene.of(LeadChanged)] == [8, 10, 6, 3]
    assert scene.state.outcome == Outcome(None, "avoided", ("red",), pursued=True)


def test_avoid_pursuit_that_closes_to_two_brings_the_battle_with_the_pursuer_first():
    table = MEETING | {"dice": [*RED_WINS, 1, 6, 1, 2]}
    scene = play(f"{DECLARED}; blue pursue", **table)
    assert (scene["raider"].at, scene.state.active, scene.dice_rolled) == ((13, 18), "scout", 8)
    assert refused(f"{DECLARED}; blue pursue; scout done; raider charge scout", **table) is None


def test_avoid_pursuit_may_be_declined():
    scene = play(f"{DECLARED}; blue pass", **MEETING, dice=RED_WINS)
    assert scene.state.outcome == Outcome(None, "avoided", ("red",))


def test_avoid_parting_shots_may_be_declined():
    table = MEETING | {"scout": blue(22, range=9, reflex=3), "dice": RED_WINS}
    assert play(DECLARED, **table).options == {"scout shoot raider", "blue pass"}
    assert play(f"{DECLARED}; blue pass", **table).options == {"blue pursue", "blue pass"}


@pytest.mark.parametrize(
    "leaver", ["raider flee-melee; raider to 5,18", "scout flee-melee; scout to 24,18"]
)
def test_avoid_conditions_are_judged_when_it_is_declared(leaver):
    table = MEETING | {"scout": blue(14), "dice": [*ALERT, *[1] * 10, 6, 1]}
    scene = play(f"{DECLARED}; {leaver}", **table)
    assert [failed.rule for failed in scene.of(AvoidFailed)] == ["avoid.conditions"]


def test_avoid_conditions_are_not_met_by_a_skill_that_leaves_the_melee():
    raider = red(13, skills=[skill("Blink", effect("place", inches=8), in_withdrawal=True)])
    table = MEETING | {"raider": raider, "scout": blue(14), "dice": RED_WINS}
    scene = play(f"{DECLARED}; raider cast blink; raider to 6,18", **table)
    assert [failed.rule for failed in scene.of(AvoidFailed)] == ["avoid.conditions"]


def test_avoid_pursuit_that_overtakes_undoes_the_inches_run_too():
    after_a_run = {"use": "passive", "cost": 0, "if": [{"is": "moved", "inches": 6}]}
    winded = skill("Winded", effect("boost", dice=-1), **after_a_run)
    table = MEETING | {"raider": red(13, skills=[winded]), "dice": [*RED_WINS, 1, 6, 1, 2]}
    assert play(DECLARED, **table)["raider"].travelled == 10
    raider = play(f"{DECLARED}; blue pursue", **table)["raider"]
    assert (raider.at, raider.moved, raider.travelled) == ((13, 18), False, 0)
