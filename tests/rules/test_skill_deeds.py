"""Effects that happen once: wounds, moves, modes, Soul dice, points, tokens, turns and shots."""

import pytest

from game.analysis.odds import forecast
from game.content.reader import BadFile
from game.rules.answers import Activate, FleeUnderFire, GoTo, Shoot
from game.rules.controller import Controller
from game.rules.dice import Dice
from game.rules.events.combat import Attacked, Displaced
from game.rules.events.rounds import Activated
from game.rules.missions import missions
from game.rules.state import Token
from tests.rules.scripted import MISS, blue, effect, piece, play, red, refused, situation, skill

AT_ENEMY, AT_ALLY = {"aim": "enemy", "range": 12}, {"aim": "ally", "range": 12}


def table(*effects, a=None, b=None, c=None, keys=None, **rest):
    """A has a skill called Deed, with an enemy B and an ally C."""
    deed = skill("Deed", *effects, **keys or {})
    miniatures = {
        "a": red(10, skills=[deed], **a or {}),
        "b": blue(20, **b or {}),
        "c": red(10, 22, **c or {}),
    }
    return {"souls": {"red": 2, "blue": 2}} | miniatures | rest


def when(moment, *effects, **keys):
    return [{"name": "Knack", "effects": list(effects), "when": moment, **keys}]


def test_skill_wound_needs_no_combat_and_may_be_halved():
    hurt = effect("wound", wounds=2)
    scene = play("a cast deed b", **table(hurt, keys=AT_ENEMY))
    assert (scene.wounds("b"), scene.modes("b"), scene.dice_rolled) == ([1], ["aggressive"], 0)
    tough = {"skills": [skill("Hide", effect("halve", what="wounds-taken"), use="passive")]}
    assert play("a cast deed b", **table(hurt, keys=AT_ENEMY, b=tough)).wounds("b") == [2]


@pytest.mark.parametrize(("text", "dice", "left"), [("D3", [2], 7), (" 2d6 + 1", [3, 4], 1)])
def test_skill_amount_may_be_rolled(text, dice, left):
    keys = table(effect("wound", wounds=text), keys=AT_ENEMY, b={"wounds": 9}, dice=dice)
    assert play("a cast deed b", **keys).wounds("b") == [left]


def test_skill_amount_heals_too():
    keys = table(effect("heal", wounds="D3"), a={"wounds": 5, "wounds_left": 1}, dice=[3])
    assert play("a cast deed", **keys).wounds("a") == [4]


@pytest.mark.parametrize("text", ["3", "D7", "9D6", "lots"])
def test_skill_amount_that_is_no_roll_is_refused(text):
    with pytest.raises(BadFile, match="is no amount"):
        play(**table(effect("wound", wounds=text)))


def test_skill_move_asks_where_and_leaves_the_move_unspent():
    keys = table(effect("move", inches=3))
    assert play("a cast deed;a to 7,18;a move 2,18", **keys)["a"].at == (2, 18)
    assert play("a cast deed;a stay", **keys)["a"].at == (10, 18)
    assert refused("a cast deed;a to 6,18", **keys) == "skill.move"
    assert refused("a cast deed;a to 19,18", **table(effect("move", inches=12))) == "skill.move"


def test_skill_place_crosses_what_a_move_cannot():
    wall = {"terrain": [piece("impassable", 7, 5, 8, 30)]}
    script = "a cast deed;a to 6,18"
    scene = play(script, **table(effect("place", inches=4), **wall))
    assert (scene["a"].at, scene["a"].moved, len(scene.of(Displaced))) == ((6, 18), False, 1)
    assert refused(script, **table(effect("move", inches=4), **wall)) == "skill.move"


def test_skill_mode_spends_an_enemy_or_readies_an_ally():
    daze = table(effect("mode", to="defensive"), keys=AT_ENEMY)
    assert play("a cast deed b", **daze).modes("b") == ["defensive"]
    ready = effect("mode", to="aggressive")
    scene = play("a cast deed c", **table(ready, keys=AT_ALLY, c={"mode": "defensive"}))
    assert scene.modes("c") == ["aggressive"]
    assert refused("a cast deed c", **table(ready, keys=AT_ALLY)) == "skill.cast"


def test_skill_souls_are_gained_or_stolen():
    assert play("a cast deed", **table(effect("souls", dice=3))).souls == (4, 2)
    scene = play("a cast deed", **table(effect("souls", dice=3, steal=True)))
    assert scene.souls == (3, 0)
    assert any("Blue is robbed of 2 Soul dice" in line for line in scene.log)


@pytest.mark.parametrize(("mission", "score"), [("hold", (5, 3)), ("domination", (5, 2))])
def test_skill_score_counts_as_the_missions_own(mission, score):
    keys = table(effect("score", points=2), mission=mission, score={"red": 3, "blue": 3})
    after = play("a cast deed", **keys, control_points=[[18, 30]]).state.score
    assert (after.red, after.blue) == score


def test_skill_place_token_keeps_one_of_a_name():
    keys = table(effect("place-token", token="War Banner"))
    scene = play("a cast deed", **keys, tokens=[{"id": "war-banner", "at": [3, 3]}])
    assert scene.state.tokens == (Token("war-banner", (10, 18)),)


def test_skill_take_token_takes_the_nearest_and_steals_only_if_it_says_so():
    lying = [{"id": "far", "at": [13, 18]}, {"id": "near", "at": [12, 18]}]
    scene = play("a cast deed", **table(effect("take-token", within=3), tokens=lying))
    assert [token.id for token in scene.state.carried_by("a")] == ["near"]
    carried = [{"id": "cup", "bearer": "b"}]
    honest, thief = (table(effect("take-token", within=9, steal=s)) for s in (False, True))
    assert refused("a cast deed", **honest, tokens=carried) == "skill.cast"
    assert play("a cast deed", **thief, tokens=carried).state.token("cup").bearer == "a"


def test_skill_take_token_reaches_to_the_tokens_edge():
    for x, rule in ((12, None), (12.1, "skill.cast")):
        keys = table(effect("take-token", within=1), tokens=[{"id": "cup", "at": [x, 18]}])
        assert refused("a cast deed", **keys) == rule


def test_skill_drop_token_leaves_it_where_the_bearer_stands():
    keys = table(effect("drop-token"), keys=AT_ENEMY, tokens=[{"id": "cup", "bearer": "b"}])
    assert play("a cast deed b", **keys).state.tokens == (Token("cup", (20, 18)),)


def test_skill_act_next_comes_before_the_other_sides_turn():
    scene = play(
        "a cast deed c;a done;c move 12,22;c done", **table(effect("act-next"), keys=AT_ALLY)
    )
    assert [event.who for event in scene.of(Activated)] == ["a", "c"]
    assert (scene.modes("a", "c"), scene.state.turn) == (["defensive"] * 2, "blue")


def test_skill_shoot_is_a_parting_shot_that_lets_the_flight_go_on():
    b = blue(20, range=18, skills=when("fleeing", effect("shoot"), aim="other"))
    dice = [1, 1, 1, *MISS, 6, 6]
    scene = play("a charge b;b flee;b to 30,18", dice=dice, a=red(10, wounds=9), b=b)
    assert [(attack.who, attack.weapon) for attack in scene.of(Attacked)] == [("b", "shot")]
    assert (scene.wounds("a"), scene["b"].at) == ([5], (30, 18))


def test_skill_shoot_that_fells_the_charger_ends_the_charge():
    b = blue(20, range=18, skills=when("fleeing", effect("shoot"), aim="other"))
    dice = [1, 1, 1, *MISS, 1, 1]
    scene = play("a charge b;b flee;b to 22,18", dice=dice, a=red(10), b=b)
    assert not scene["a"].standing
    assert [attack.who for attack in scene.of(Attacked)] == ["b"]


def test_skill_souls_stolen_from_under_a_roll_give_no_bonus():
    b = blue(11, skills=when("attacked", effect("souls", steal=True)))
    scene = play("a attack b ensoul;b dodge", souls={"red": 1}, a=red(10), b=b)
    assert (scene.souls, scene.bonuses("a")) == ((0, 1), [])


def test_skill_act_next_and_a_mode_make_a_feigned_flight():
    feint = when("getting-away", effect("act-next"), effect("mode", to="aggressive"))
    script = "a charge b;b flee;b to 30,18;b done"
    scene = play(script, dice=[1, 6, 6], a=red(10), b=blue(20, skills=feint))
    assert [event.who for event in scene.of(Activated)] == ["a", "b"]
    assert any("B ends its flight, and is Aggressive." in line for line in scene.log)
    assert scene.state.turn == "blue"


def test_skill_amount_is_not_rolled_for_a_radius():
    with pytest.raises(BadFile, match="is for one miniature"):
        play(**table(effect("wound", wounds="D3"), keys={"aim": "enemies", "range": 6}))


def test_skill_whom_still_rewards_the_caster_once_the_skill_has_felled_its_target():
    spoils = effect("wound", wounds=9), effect("souls", dice=2), effect("score")
    scene = play("a cast deed b", **table(*spoils, keys=AT_ENEMY))
    assert (scene["b"].fallen, scene.souls[0], scene.state.score.red) == (True, 3, 1)


def test_skill_whom_still_heals_a_caster_whose_triggered_attack_fells():
    drain = when("turn-start", effect("strike"), effect("heal", wounds=1), **AT_ENEMY)
    keys = {"a": red(10, wounds_left=1, skills=drain), "b": blue(20), "dice": [6] * 4 + MISS}
    scene = play("a activate;a cast knack b", **keys)
    assert (scene["b"].fallen, scene.wounds("a")) == (True, [2])


def test_skill_souls_stop_at_a_number_that_a_recording_can_hold():
    keys = table(effect("souls", dice=10), souls={"red": 95, "blue": 0})
    assert play("a cast deed", **keys).souls == (99, 0)


@pytest.mark.parametrize("mission", missions())
def test_skill_score_is_logged_as_a_skills_and_not_as_the_missions_feat(mission):
    scene = play("a cast deed", **table(effect("score", points=2), mission=mission))
    told = [line for line in scene.log if "skill scores 2 for Red, for a total of 2." in line]
    assert len(told) == 1, scene.log


def test_skill_mode_that_ends_a_flight_under_fire_gives_no_second_answer_or_second_attack():
    sting = when("attacking", effect("wound", wounds=1), aim="other")
    steady = when("fleeing", effect("mode", to="aggressive"))
    keys = {"a": red(10, range=12, skills=sting), "b": blue(20, range=12, wounds=30, skills=steady)}
    keys |= {"dice": [3, 3, *MISS, *MISS]}
    script = "a shoot b;b flee-under-fire"
    assert refused(f"{script};b to 21,18;b return-fire", **keys) == "flee.must-dodge"

    game = Controller(situation(**keys).state, Dice(1))
    for answer in (Activate("a"), Shoot("a", "b"), FleeUnderFire("b")):
        game.answer(answer)
    fates = forecast(game.decision, GoTo("b", (21, 18))).risks["b"].fates
    assert max(fate.left for fate in fates) == game.state["b"].wounds == 29
