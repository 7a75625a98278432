"""Skills that forbid, and skills that mark."""

import pytest

from game.play import runner
from game.rules.events.combat import Attacked, Foiled
from game.rules.modules import position_of
from tests.rules.scripted import FF, WITHDRAWAL, blue, effect, play, red, refused, situation, skill

BOW = {"range": 18}
HEX = {"skills": [skill("Hex", effect("strike"), aim="enemy", range=12)]}
FLIGHT = "a charge b;b flee;b to 27,18"


def unable(what, *others):
    return {"skills": [skill("Geas", effect("forbid", what=what), use="passive"), *others]}


@pytest.mark.parametrize(
    ("script", "a", "b"),
    [
        ("a move 12,18", unable("moving"), {}),
        ("a charge b", unable("moving"), {}),
        ("a charge b", unable("attacking"), {}),
        ("a charge b", {}, unable("being-attacked")),
        ("a charge b;b flee", {}, unable("moving")),
        ("a charge b;b flee", {}, unable("fleeing")),
        ("a charge b;b strike-back", {}, unable("attacking")),
        ("a charge b;b stand-and-shoot", {}, unable("attacking") | BOW),
        ("a shoot b", unable("attacking") | BOW, {}),
        ("a shoot b", BOW, unable("being-attacked")),
        ("a shoot b;b return-fire", BOW, unable("attacking") | BOW),
        ("a shoot b;b flee-under-fire", BOW, unable("fleeing")),
        ("a cast hex b", HEX, unable("being-attacked")),
        ("a cast hex b", unable("attacking", *HEX["skills"]), {}),
    ],
)
def test_skill_forbid_refuses_and_names_the_skill(script, a, b):
    set_up = situation(script, dice=[1], souls={"red": 1}, a=red(10, **a), b=blue(20, **b))
    refusal = runner.run(set_up).refusal
    assert refusal.rule == "skill.forbid"
    assert str(refusal).endswith("because of Geas.")


def test_skill_forbid_stops_a_blow_and_the_riposte():
    assert (
        refused("a attack b", a=red(10), b=blue(11, **unable("being-attacked"))) == "skill.forbid"
    )
    dice = [1, 1, 1, 1, 6, 6, 1, 1]
    scene = play("a attack b", dice=dice, a=red(10), b=blue(11, **unable("attacking")))
    assert (scene.dice_rolled, scene.wounds("a")) == (8, [3])


def test_skill_forbid_lets_an_attacker_be_answered():
    a = red(10, **unable("being-attacked"))
    assert refused("a attack b;b strike-back", a=a, b=blue(11)) is None


def test_skill_forbid_keeps_a_redirect_off_but_not_a_charge():
    table = {
        "dice": [1, 6, 6],
        "a": red(8),
        "b": blue(18),
        "c": blue(16, 21, **unable("redirects")),
    }
    assert refused(f"{FLIGHT};a redirect c", **table, d=blue(16, 15)) == "skill.forbid"
    assert play(FLIGHT, **table).of(Attacked) == []
    assert refused("a charge c", **table) is None


@pytest.mark.parametrize("what", ["moving", "attacking"])
def test_skill_forbid_stops_an_ambush(what):
    others = {"c": blue(12, 16), "b": blue(12, 20, **unable(what))}
    assert refused("a move 14,18;b ambush", a=red(6), **others) == "skill.forbid"


def test_skill_forbid_stops_a_free_attack():
    a, b = red(10), blue(11, **unable("attacking"))
    assert play("a move 5,18", modules=WITHDRAWAL, a=a, b=b).dice_rolled == 0


def test_skill_mark_is_known_by_its_plain_name():
    quarry = skill("Quarry", effect("mark", mark=" The Prey"), aim="enemy", range=12)
    scene = play("a cast quarry b", souls={"red": 1}, a=red(10, skills=[quarry]), b=blue(20))
    assert position_of(scene.state).modifiers("b").marks == {"the-prey"}


@pytest.mark.parametrize(("what", "ends_at"), [("moving", 16), ("attacking", 19)])
def test_skill_forbid_may_stop_a_charge_between_its_legs(what, ends_at):
    snare = {"name": "Snare", "when": "charged", "aim": "other"}
    snare["effects"] = [effect("forbid", what=what)]
    scene = play("a charge b;b hold", dice=[1], a=red(10), b=blue(20, skills=[snare]))
    assert (scene["a"].at, scene.dice_rolled) == ((ends_at, 18), 1)


def test_skill_forbid_in_an_aura_does_not_stop_a_charge_under_way():
    mire = skill("Mire", effect("forbid", what="moving"), use="passive", aim="enemies", range=5)
    scene = play("a charge b;b dodge", dice=[1], a=red(10), b=blue(20, skills=[mire]))
    assert scene["a"].at == (19, 18)


def test_skill_forbid_leaves_instinct_no_flight():
    keys = {"modules": FF, "a": red(10, ff=[5], **unable("fleeing")), "dice": [5]}
    assert refused("a flight", **keys, b=blue(11)) == "skill.forbid"
    alone = play("a activate", **keys, b=blue(34))
    assert (alone.dice_rolled, alone.state["a"].aggressive) == (1, False)


def vanishing(*others, **keys):
    vanish = skill("Vanish", effect("forbid", what="being-attacked"), *others, **keys)
    b = blue(11, wounds=9, skills=[vanish | {"use": "reaction"}])
    return {"a": red(10), "b": b, "souls": {"blue": 1}, "dice": [5] * 4}


def test_skill_reaction_that_forbids_the_attack_foils_it():
    scene = play("a attack b;b cast vanish", **vanishing(effect("counter"), lasts="turn"))
    assert (len(scene.of(Foiled)), scene.dice_rolled, scene.souls) == (1, 0, (0, 0))
    assert scene.modes("a", "b") == ["defensive", "aggressive"]


def test_skill_reaction_that_does_not_say_how_long_forbids_only_later_attacks():
    assert play("a attack b;b cast vanish", **vanishing()).wounds("b") == [5]
