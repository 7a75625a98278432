"""Triggered skills: their moments, their Decision, their limits and their chains."""

import pytest

from game.rules.events.combat import Attacked, Foiled, SkillCast, SkillTriggered
from game.rules.events.movement import Caught
from game.rules.parts.limits import MOST_A_ROUND
from game.rules.parts.when import When
from game.rules.state import Phase
from game.rules.triggers import MOST_LINKS
from tests.rules.scripted import FF, MISS, blue, effect, play, red, refused

SIXES = [6] * 4
HASTE = effect("boost", move=1)
RALLY, STRIKE = effect("rally"), effect("strike")


def on(when, *effects, name="Trick", **keys):
    return {"name": name, "when": when, "effects": list(effects or [HASTE]), **keys}


def noting(*moments):
    """A skill for each moment, which is named after it."""
    return [on(when, name=when, lasts="game") for when in moments]


def moments(scene):
    return [(event.who, event.skill.name) for event in scene.of(SkillTriggered)]


CHARGER = noting("charging", "catching", "redirecting", "attacking", "wounding", "felling")
TARGET = noting("charged", "fleeing", "getting-away", "caught", "redirected", "attacked", "wounded")
ALLY = noting("ally-charged", "ally-fleeing", "ally-redirected", "ally-attacked")
TURN = noting("turn-start", "move-end", "turn-end")
ROUND = noting("round-start", "round-end")
CHASE = {
    "raider": red(10, skills=CHARGER),
    "scout": blue(22, wounds=9, skills=TARGET),
    "friend": blue(30, 30, skills=ALLY),
}


def test_every_moment_is_tried_here():
    tried = {skill["when"] for skill in (*CHARGER, *TARGET, *ALLY, *TURN, *ROUND)}
    assert tried == set(When)


def test_skill_trigger_moments_of_a_charge_that_catches():
    script = "raider charge scout; scout flee; scout to 23,18; scout dodge"
    scene = play(script, **CHASE, dice=[6, 1, 1, 1, 1, 1, *MISS])
    assert moments(scene) == [
        ("raider", "charging"),
        ("scout", "charged"),
        ("friend", "ally-charged"),
        ("scout", "fleeing"),
        ("friend", "ally-fleeing"),
        ("raider", "catching"),
        ("scout", "caught"),
        ("raider", "attacking"),
        ("scout", "attacked"),
        ("friend", "ally-attacked"),
        ("raider", "wounding"),
        ("scout", "wounded"),
    ]


def test_moments_of_a_flight_and_a_redirect():
    script = "raider charge scout; scout flee; scout to 33,18; raider redirect guard; guard dodge"
    guard = blue(20, 21, wounds=1, skills=TARGET)
    scene = play(script, **CHASE, guard=guard, dice=[6, 6, 6, 1, 1, 1, *MISS])
    assert moments(scene)[5:] == [
        ("scout", "getting-away"),
        ("raider", "redirecting"),
        ("guard", "redirected"),
        ("friend", "ally-redirected"),
        ("raider", "attacking"),
        ("guard", "attacked"),
        ("friend", "ally-attacked"),
        ("raider", "wounding"),
        ("raider", "felling"),
    ]


def test_skill_draw_redirect_leaves_the_charger_one_target():
    script = "raider charge scout; scout flee; scout to 33,18; raider redirect weakling"
    table = {"raider": red(10), "scout": blue(22), "weakling": blue(23, 22), "dice": [6] * 3}
    draws = [{"name": "Face Me", "effects": [effect("draw-redirect")]}]
    assert refused(script, **table, guard=blue(20, 22, skills=draws)) == "skill.draw-redirect"
    assert refused(script, **table, guard=blue(20, 32, skills=draws)) is None


def test_moments_of_a_turn_and_a_round():
    script = "a move 6,18; a done; b done; red first"
    table = {"a": red(5, skills=TURN + ROUND), "b": blue(30), "reserves": False}
    scene = play(script, **table, dice=[6, 1])
    names = ["turn-start", "move-end", "turn-end", "round-end", "round-start"]
    assert moments(scene)[:5] == [("a", name) for name in names]


def paid(souls=1, **keys):
    scout = blue(11, skills=[on("attacked", effect("boost", dice=2), cost=1, **keys)])
    return {"raider": red(10), "scout": scout, "souls": {"blue": souls}, "dice": [1] * 20}


def test_a_skill_with_a_cost_is_its_owners_decision():
    assert play("raider attack scout", **paid()).options == {"scout cast trick", "blue pass"}
    scene = play("raider attack scout; scout cast trick; scout dodge", **paid())
    assert (scene.souls, scene.pools("scout")) == ((0, 0), ["6/4+"])
    assert any("Scout casts Trick." in line for line in scene.log)


@pytest.mark.parametrize("declining", ["blue pass;", ""])
def test_it_may_be_declined_or_passed_over(declining):
    scene = play(f"raider attack scout; {declining} scout dodge", **paid())
    assert (scene.souls, scene.pools("scout"), scene.of(SkillCast)) == ((0, 1), ["4/4+"], [])


def test_nobody_is_asked_who_cannot_pay():
    assert "scout dodge" in play("raider attack scout", **paid(souls=0)).options


def test_it_cannot_be_cast_as_an_action():
    assert refused("scout cast trick", **paid(), turn="blue") == "skill.cast"


def test_a_paid_one_strains_its_user():
    table = paid(strain={"cause": "always"})
    assert len(play("raider attack scout; scout cast trick", **table, modules=FF)["scout"].ff) == 1


def test_a_free_skill_with_a_choice_of_whom_is_asked():
    table = {
        "a": red(5, skills=[on("turn-end", RALLY, aim="ally", range=6)]),
        "spent": red(8, mode="defensive"),
        "fresh": red(5, 21),
    }
    assert play("a done", **table).options == {"a cast trick spent", "red pass"}
    assert play("a done; a cast trick spent", **table).modes("spent") == ["aggressive"]


def test_a_triggered_attack_is_dodged_and_spends_nobody():
    table = {"a": red(5, skills=[on("turn-start", STRIKE, aim="enemy", range=9)]), "b": blue(9)}
    scene = play("a activate; a cast trick b", **table, dice=[4, 4, 1, 1, 4, 1, 1, 1])
    assert (scene.wounds("b"), scene.modes("a", "b")) == ([2], ["aggressive"] * 2)


@pytest.mark.parametrize(
    ("when", "script", "dice"),
    [
        ("charged", "raider charge scout", [6]),
        ("attacked", "raider charge scout; scout hold", [6]),
    ],
)
def test_skill_foiled_when_the_attacker_falls(when, script, dice):
    table = {"raider": red(10), "scout": blue(22, skills=[on(when, STRIKE, aim="other")])}
    scene = play(script, **table, dice=[*dice, *SIXES, *MISS])
    assert scene["raider"].fallen and scene.of(Foiled)
    assert (scene.wounds("scout"), scene.modes("scout")) == ([3], ["aggressive"])


def test_a_melee_attack_is_foiled_by_a_push():
    shove = on("attacked", effect("push", inches=2), aim="other")
    scene = play("raider attack scout", raider=red(10), scout=blue(11, skills=[shove]))
    assert (scene.dice_rolled, scene.modes("raider", "scout")) == (0, ["defensive", "aggressive"])


def test_a_flight_goes_on_from_a_charger_that_it_felled():
    table = {"raider": red(10), "scout": blue(22, skills=[on("fleeing", STRIKE, aim="other")])}
    script = "raider charge scout; scout flee; scout to 23,18"
    scene = play(script, **table, dice=[6, *SIXES, *MISS, 1, 1])
    assert (scene["scout"].at, scene["raider"].at) == ((23, 18), (18, 18))


def again(**limits):
    """One miniature that readies itself after each turn, against one that is spent."""
    table = {"a": red(5, skills=[on("turn-end", RALLY, **limits)]), "b": blue(30, mode="defensive")}
    return {**table, "reserves": False, "dice": [6, 1]}


def test_skill_limits_of_a_round_and_of_a_game():
    two_rounds = "a done;" * 3 + "red first; a done; b done; a done; a done"
    assert len(play(two_rounds, **again(per_round=2)).of(SkillTriggered)) == 4
    two_rounds = "a done;" * 3 + "red first; a done; b done"
    scene = play(two_rounds, **again(per_game=2))
    assert (len(scene.of(SkillTriggered)), scene.state.phase) == (2, Phase.ROUND_END)


def test_a_skill_with_no_limit_still_lets_the_round_end():
    assert play("a done;" * MOST_A_ROUND, **again()).state.phase is Phase.TURN
    assert play("a done;" * (MOST_A_ROUND + 1), **again()).state.phase is Phase.ROUND_END


def test_an_action_may_be_free_once_a_game():
    dash = {"name": "Dash", "use": "action", "per_game": 1, "effects": [HASTE]}
    assert refused("a cast dash", a=red(5, skills=[dash])) is None
    assert refused("a cast dash", a=red(5, skills=[dash], spent=["dash"])) == "skill.limits"


def test_skill_chain_does_not_come_back_to_a_skill():
    back = [on("attacked", STRIKE, aim="other")]
    table = {"a": red(10, skills=back), "b": blue(11, skills=back), "dice": [1] * 30}
    scene = play("a attack b; b dodge", **table)
    assert [event.who for event in scene.of(Attacked)] == ["a", "b", "a"]


def test_a_chain_is_only_so_long():
    back = [on("attacked", STRIKE, aim="other", name=f"Back {n}", per_round=1) for n in range(3)]
    table = {"a": red(10, skills=back), "b": blue(11, skills=back), "dice": [1] * 80}
    scene = play("a attack b; b dodge", **table)
    first_roll = next(n for n, event in enumerate(scene.events) if hasattr(event, "faces"))
    assert sum(isinstance(e, SkillTriggered) for e in scene.events[:first_roll]) == MOST_LINKS


def test_a_move_that_an_ambush_halts_has_ended_there():
    keys = {"a": red(10, wounds=9, skills=noting("move-end")), "b": blue(15, 20)}
    scene = play("a move 19,18; b ambush; a dodge; a done", **keys, dice=[6, 6, *[1] * 12])
    assert moments(scene) == [("a", "move-end")]


def test_a_fugitive_that_a_skill_brings_back_into_reach_is_caught():
    back = on("getting-away", effect("place", inches=12))
    script = "a charge b; b flee; b to 33,18; b to 23,18; b dodge"
    scene = play(script, a=red(10), b=blue(22, wounds=9, skills=[back]), dice=[6, 6, 6, *[1] * 12])
    assert len(scene.of(Caught)) == 1


def test_a_free_attack_uses_up_a_skill_that_lasts_for_one_roll():
    wary = on("turn-start", effect("boost", dice=2), lasts="roll")
    keys = {"a": red(10, wounds=9, skills=[wary]), "b": blue(11), "c": blue(10, 19)}
    scene = play("a move 5,15", modules=["withdrawal"], **keys, dice=[1] * 30)
    first, second = (int(pool[0]) for pool in scene.pools("a"))
    assert first == second + 2
