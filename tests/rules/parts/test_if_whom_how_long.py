"""Conditions, aims, durations and warband skills, and the combinations that are refused."""

import pytest

from game.content.problems import BadFile
from game.play.narration.terms import describe_skill
from game.rules.modules import position_of
from game.rules.parts.conditions import CONDITIONS
from game.rules.profile import ActiveSkill
from game.rules.state import Token
from tests.rules.scripted import FF, MISS, blue, effect, piece, play, red, refused, situation, skill

HASTE, MIGHT = effect("boost", move=1), effect("boost", dice=1)
SOULS = {"souls": {"red": 5, "blue": 5}}


def be(kind, **keys):
    return {"is": kind, **keys}


def passive(*conditions, does=HASTE, **keys):
    return {"name": "Trick", "effects": [does], "if": list(conditions), **keys}


def moves(state, *ids):
    return [position_of(state).profile(id).move for id in ids]


WALL = {"terrain": [piece("impassable", 12, 0, 13, 36)]}
CASES = [
    (be("within", inches=4, of="enemy"), {"b": blue(15)}, {"b": blue(15.1)}),
    (be("beyond", inches=4, of="enemy"), {"b": blue(15.1)}, {"b": blue(15)}),
    (be("in-sight", of="enemy"), {"b": blue(20)}, {"b": blue(20), **WALL}),
    (be("touching", of="ally"), {"b": red(11)}, {"b": blue(11)}),
    (be("engaged"), {"b": blue(11)}, {"b": red(11)}),
    (be("aggressive"), {}, {"a": {"mode": "defensive"}}),
    (be("defensive"), {"a": {"mode": "defensive"}}, {}),
    (be("hurt"), {"a": {"wounds_left": 2}}, {}),
    (be("ranged"), {"a": {"range": 9}}, {}),
    (be("on-control-point"), {"control_points": [[11, 18]]}, {"control_points": [[20, 18]]}),
    (be("keyword", name="War Beast"), {"a": {"keywords": ["war-beast"]}}, {}),
    (be("keyword", name="chief", who="ally"), {"b": red(5, keywords=["chief"])}, {}),
    (be("moved"), {"a": {"moved": True}}, {}),
    (be("moved", inches=5), {"a": {"travelled": 5}}, {"a": {"travelled": 4.9}}),
]


@pytest.mark.parametrize("negated", [False, True])
@pytest.mark.parametrize(("condition", "so", "not_so"), CASES)
def test_skill_conditions_stand_on_a_passive_skill(condition, so, not_so, negated):
    def holds(keys):
        a = red(10, skills=[passive(condition | {"not": negated})], **keys.get("a", {}))
        return moves(situation(**(keys | {"a": a})).state, "a") == [11]

    assert (holds(so), holds(not_so)) == (not negated, negated)


def test_every_condition_is_tried_here():
    tried = {case[0]["is"] for case in CASES} | {"fleeing", "hostile", "carrying", "marked"}
    assert tried == {kind.__struct_config__.tag for kind in CONDITIONS}


def test_a_condition_on_a_token():
    state = situation(a=red(10, skills=[passive(be("carrying", name="Relic"))])).state
    assert moves(state.having_token(Token("relic", bearer="a")), "a") == [11]
    assert moves(state.having_token(Token("banner", bearer="a")), "a") == [10]


def test_a_condition_on_a_mark():
    prey = skill("Prey", effect("mark", mark="Prey"))
    hunter = [passive(be("marked", name="prey", who="enemy"))]
    assert moves(situation(a=red(10, skills=hunter), b=blue(20, under=[prey])).state, "a") == [11]
    assert moves(situation(a=red(10, skills=hunter), b=blue(20)).state, "a") == [10]


def test_a_condition_on_the_other_is_asked_in_the_combat():
    bonus = passive(be("fleeing", who="other"), does=effect("bonus", on="charge"))
    table = {"hound": red(10, skills=[bonus]), "hare": blue(22), "dice": [6, *[1] * 12]}
    caught = play("hound charge hare; hare flee; hare to 23,18; hare dodge", **table)
    held = play("hound charge hare; hare hold; hare dodge", **table)
    assert (len(caught.bonuses("hound")), len(held.bonuses("hound"))) == (2, 1)


def test_inches_are_counted_as_it_moves():
    table = {"a": red(10, skills=[passive(be("moved", inches=5))])}
    assert moves(play("a move 15,18", **table).state, "a") == [11]
    assert moves(play("a move 14,18", **table).state, "a") == [10]


def test_a_cast_is_refused_with_the_condition_that_fails():
    dash = skill("Dash", HASTE, **{"if": [be("engaged")]})
    assert refused("a cast dash", a=red(10, skills=[dash]), **SOULS) == "skill.conditions"
    ward = skill("Ward", effect("evade"), use="reaction", **{"if": [be("ranged", who="other")]})
    table = {"a": red(10), "b": blue(11, skills=[ward]), **SOULS}
    assert refused("a attack b; b cast ward", **table) == "skill.conditions"


CROWD = {"near": red(13), "far": red(20), "foe": blue(10, 21), "far-foe": blue(10, 30)}


@pytest.mark.parametrize(
    ("keys", "reached"),
    [
        ({"aim": "allies"}, ["near"]),
        ({"aim": "enemies"}, ["foe"]),
        ({"aim": "everyone"}, ["near", "foe"]),
        ({"aim": "everyone", "if": [be("hostile", who="target")]}, ["foe"]),
    ],
)
def test_skill_whom_in_a_radius_cast_or_as_an_aura(keys, reached):
    cast = play(
        "a cast shout", a=red(10, skills=[skill("Shout", HASTE, range=4, **keys)]), **CROWD, **SOULS
    )
    aura = situation(a=red(10, skills=[passive(range=4) | keys]), **CROWD)
    for state in (cast.state, aura.state):
        assert [id for id in ("a", *CROWD) if moves(state, id) == [11]] == reached


def test_a_radius_with_nobody_in_it_is_refused():
    shout = skill("Shout", HASTE, aim="allies", range=4)
    assert refused("a cast shout", a=red(10, skills=[shout]), **SOULS) == "skill.whom"


def test_a_skill_on_a_tokens_bearer():
    state = situation(a=red(10, skills=[passive(aim="bearer")]), **CROWD).state
    assert moves(state.having_token(Token("relic", bearer="far")), "far", "near") == [11, 10]


def test_a_skill_on_the_ally_that_is_attacked():
    shield = passive(does=MIGHT, when="ally-attacked", aim="comrade", range=3, lasts="roll")
    for x, pool in ((14, "5/4+"), (16, "4/4+")):
        table = {"a": red(10), "b": blue(11), "guard": blue(x, skills=[shield])}
        assert play("a attack b; b dodge", **table, dice=[1] * 9).pools("b") == [pool]


def test_skill_aura_does_not_add_to_itself_and_ends_with_its_owner():
    aura = [passive(aim="allies", range=6)]
    two = situation(a=red(10, skills=aura), b=red(16, skills=aura), c=red(13)).state
    fallen = situation(a=red(10, skills=aura, wounds_left=0), c=red(13)).state
    assert moves(two, "c") + moves(fallen, "c") == [11, 10]


STEPS = [
    "a cast might; a attack b; b dodge",
    "c done",
    "d done",
    "blue first; c done",
    "a activate",
]


@pytest.mark.parametrize(
    ("lasts", "steps"), [("roll", 0), ("turn", 0), ("round", 3), ("next-turn", 4), ("game", 5)]
)
def test_skill_duration(lasts, steps):
    might = skill("Might", MIGHT, lasts=lasts)
    table = {"a": red(10, skills=[might]), "b": blue(11), "c": blue(30), "d": red(3)}
    table |= {**SOULS, "reserves": False, "dice": [*MISS, 1, *MISS, 1, 6]}
    scenes = [play(";".join(STEPS[: n + 1]), **table) for n in range(len(STEPS))]
    assert scenes[0].pools("a") == ["5/4+"]
    assert [bool(s["a"].active_skills) for s in scenes] == [n < steps for n in range(len(STEPS))]


@pytest.mark.parametrize(("lasts", "pools"), [("roll", ["5/4+", "4/4+"]), ("turn", ["5/4+"] * 2)])
def test_a_roll_is_shorter_than_a_turn(lasts, pools):
    might = passive(does=MIGHT, when="turn-start", lasts=lasts)
    jab = passive(does=effect("strike"), name="Jab", when="attacking", aim="other", per_round=1)
    scene = play("a attack b; b dodge", a=red(10, skills=[might, jab]), b=blue(11), dice=[1] * 20)
    assert scene.pools("a") == pools


def test_what_awaits_a_fallen_casters_turn_ends():
    might = skill("Might", MIGHT, lasts="next-turn", by="gone")
    scene = play("a done", a=red(10, under=[might]), gone=red(20, wounds_left=0))
    assert scene["a"].active_skills == ()


def test_a_passing_rally_is_undone_only_if_it_did_something():
    nerve = {
        "name": "Nerve",
        "when": "charged",
        "lasts": "turn",
        "effects": [effect("rally"), HASTE],
    }
    for mode in ("defensive", "aggressive"):
        table = {"a": red(5), "b": blue(21, mode=mode, skills=[nerve]), "dice": [1]}
        scene = play("a charge b; b hold; blue pass", **table)
        assert (scene.modes("b"), scene["b"].active_skills) == ([mode], ())


@pytest.mark.parametrize(("each", "refusal"), [(False, "skill.warband"), (True, None)])
def test_skill_warband_limits_are_shared_unless_it_says_each(each, refusal):
    dash = [skill("Dash", HASTE, warband=True, each=each)]
    table = {"a": red(10, skills=dash, cast=["dash"]), "b": red(20, skills=dash), **SOULS}
    assert refused("b cast dash", **table) == refusal


def test_a_warbands_skill_is_no_memory():
    for shared, move in ((True, 11), (False, 10)):
        a = red(10, skills=[passive(warband=shared)], ff=[1], vitality=3)
        assert moves(situation(a=a, modules=FF).state, "a") == [move]


NONSENSE = [
    ({"when": "charged", "use": "action", "cost": 1}, "waits for that moment"),
    ({"use": "triggered"}, 'needs the key "when"'),
    ({"cost": 1}, "passive skill has no cost"),
    ({"use": "action"}, "costs at least 1"),
    ({"when": "round-start", "aim": "other"}, "that an enemy takes part in"),
    ({"when": "felling", "aim": "other"}, "has just fallen"),
    ({"when": "attacked", "aim": "comrade"}, "happens to an ally"),
    ({"aim": "ally", "range": 3}, "For an aura"),
    ({"aim": "allies"}, "radius"),
    ({"use": "reaction", "cost": 1, "aim": "other"}, "aimed at nobody else"),
    ({"when": "move-end", "if": [be("within", inches=2)]}, 'about "other"'),
    ({"if": [be("hurt", who="target")]}, 'about "target"'),
    ({"if": [be("aggressive"), be("defensive")]}, "can never be"),
    ({"if": [be("hurt"), be("hurt", **{"not": True})]}, "can never be"),
    ({"if": [be("beyond", inches=4, of="ally"), be("within", inches=3, of="ally")]}, "never be"),
    ({"if": [be("touching", of="self")]}, "two miniatures"),
    ({"if": [be("fleeing", who="other")]}, "only in a combat"),
    ({"if": [be("fleing")]}, 'Did you mean "fleeing"'),
    ({"lasts": "turn"}, "holds all game"),
    ({"when": "round-end"}, "over as soon as it began"),
    ({"when": "wounded", "lasts": "turn", "effects": [effect("heal", wounds=1)]}, "can last"),
    ({"when": "attacked", "effects": [effect("evade")]}, 'does not go with "when"'),
    ({"when": "felling", "effects": [effect("rally")]}, "Defensive again"),
    ({"per_round": 1}, "always works"),
    ({"when": "charged", "each": True}, "whole warband"),
]


@pytest.mark.parametrize(("keys", "reason"), NONSENSE)
def test_a_combination_that_makes_no_sense_is_refused_with_the_reason(keys, reason):
    with pytest.raises(BadFile, match=reason):
        situation(a=red(10, skills=[passive() | keys]))


def test_a_card_gives_every_part():
    conditions = be("defensive"), be("keyword", name="beast", who="other", **{"not": True})
    keys = {"when": "charged", "aim": "allies", "range": 3, "lasts": "next-turn", "per_game": 2}
    made = situation(a=red(10, skills=[passive(*conditions, **keys)])).state["a"].profile.skills[0]
    assert describe_skill(made) == (
        "When an enemy charges it while it is Defensive and that enemy is not “beast”, "
        "each ally within 3″ has +1″ Move until the user’s next turn. "
        "Twice a game."
    )
    assert describe_skill(ActiveSkill.of(made)) == describe_skill(made)
