"""How a script meets the decisions, and the result that comes of it."""

import json

import pytest

from game.content.problems import BadFile
from tests.rules.scripted import FF, MISS, blue, effect, play, red, refused, skill

APART, MELEE = {"raider": red(5), "scout": blue(15)}, {"raider": red(14), "scout": blue(15)}
ARCHER = {"raider": red(14), "archer": blue(15, range=12)}
ALONE = {"raider": red(18), "scout": blue(30, mode="defensive"), "reserves": False}
ALONE["control_points"] = [[18, 18]]


def test_a_line_that_answers_is_used_even_for_a_decision_with_one_answer():
    script = "raider charge scout; scout hold; scout dodge"
    scene = play(script, raider=red(5), scout=blue(15, mode="defensive", range=1))
    assert len(scene.run.used) == 3


def test_a_first_action_activates_its_miniature_and_activate_does_only_that():
    assert play("raider move 6,18", **APART)["raider"].at == (6, 18)
    scene = play("raider activate", **APART)
    assert (scene.state.active, scene.modes("raider")) == ("raider", ["aggressive"])


def test_a_forbidden_line_stops_the_run_before_the_only_answer_is_taken():
    scene = play("raider attack archer", **ARCHER)
    assert scene.dice_rolled == 8
    assert refused("raider attack archer; archer strike-back", **ARCHER) == "combat.answer"


def test_the_only_answer_is_taken_and_the_line_is_kept():
    scene = play("raider attack archer; blue-spare move 30,1", **ARCHER, dice=MISS * 2)
    assert (scene.dice_rolled, scene["blue-spare"].at) == (8, (30, 1))


def test_another_miniatures_skill_is_no_answer_to_an_attack():
    mage = blue(30, skills=[skill("Haste", effect("boost", move=2))])
    scene = play("raider attack archer; mage cast haste", **ARCHER, mage=mage, souls={"blue": 1})
    assert scene["mage"].cast == ("haste",)


def test_with_no_line_left_even_an_optional_decision_is_pending():
    pending = play("raider charge scout", **APART, dice=[1]).result["pending"]
    assert pending == {"side": "blue", "options": ["scout flee", "scout hold"]}


def test_optional_decisions_are_declined_on_the_way_to_the_next_line():
    assert play("raider charge scout; scout dodge", **APART).pools("scout") == ["4/4+"]
    table = {"raider": red(5, range=12), "scout": blue(15, range=12)}
    scene = play("raider move 6,18; scout move 16,18", **table)
    assert (scene.dice_rolled, scene.modes("raider")) == (0, ["defensive"])


def test_pass_declines_any_optional_choice_but_is_listed_only_for_want_of_a_name():
    assert "scout dodge" in play("raider charge scout; blue pass", **APART).options
    assert play("raider activate; red pass", **APART).modes("raider") == ["defensive"]
    assert "red pass" not in play("raider activate", **APART).options


def test_a_decision_that_must_be_answered_is_an_error_that_shows_what_was_expected():
    with pytest.raises(BadFile) as bad:
        play("raider attack scout; red-spare done", **MELEE)
    assert 'script line 2 ("red-spare done")' in str(bad.value)
    assert "scout dodge; scout strike-back" in str(bad.value)


def test_a_listed_die_that_does_not_fit_is_an_error():
    with pytest.raises(BadFile, match="die 1 is of D6s"):
        play("raider charge scout", **APART, dice=[7])


def test_seeded_dice_follow_the_listed_ones():
    scene = play("raider attack scout; scout dodge", **MELEE, dice=[1, 2])
    assert scene.dice_rolled == 8
    assert any(line.startswith("Raider rolls 1, 2, ") for line in scene.log)


def test_a_run_stops_short_of_the_rounds_end_unless_it_may_finish_it():
    stopped = play("raider done", **ALONE).result
    assert (stopped["round"], stopped["score"]["red"], stopped["pending"]) == (1, 0, None)
    assert stopped["control_points"] == ("red",)
    finished = play("raider done", **ALONE, finish_round=True, dice=[6, 1]).result
    assert (finished["round"], finished["score"]["red"]) == (2, 1)
    assert finished["pending"]["options"] == ["red first", "red second"]


def test_a_line_that_is_left_goes_on_into_the_next_round():
    assert play("raider done; red first", **ALONE, dice=[6, 1]).state.round == 2


def test_a_run_stops_short_of_the_games_end_unless_it_may_finish_it():
    table = MELEE | {"reserves": False, "dice": [6, 6, 6, 6, *MISS]}
    script = "raider attack scout; scout dodge"
    assert play(script, **table).state.outcome is None
    assert play(script, **table, finish_round=True).state.outcome.winner == "red"


def test_the_result_in_full():
    scene = play(
        "raider charge scout; scout flee; scout to 22,18; raider redirect guard",
        **APART,
        guard=blue(11, 22),
        reserves=False,
        control_points=[[5, 5], [30, 30]],
        owners=["red", "none"],
        souls={"red": 0, "blue": 1},
        dice=[2, 3, 4],
    )
    fresh = {"mode": "aggressive", "wounds": 3, "state": "standing"}
    assert json.loads(json.dumps(scene.result)) == {
        "miniatures": {
            "raider": {"at": [11.0, 21.0], **fresh},
            "scout": {"at": [22.0, 18.0], **fresh},
            "guard": {"at": [11.0, 22.0], **fresh},
        },
        "control_points": ["red", None],
        "souls": {"red": 0, "blue": 1},
        "score": {"red": 0, "blue": 0},
        "round": 1,
        "dice_rolled": 3,
        "refused": None,
        "pending": {"side": "blue", "options": ["guard dodge", "guard strike-back"]},
    }


def test_the_result_counts_ff_with_fight_or_flight():
    scout = play(scout=blue(15, vitality=3, ff=[4]), modules=FF).result["miniatures"]["scout"]
    assert (scout["ff"], scout["wounds"]) == (1, 2)
