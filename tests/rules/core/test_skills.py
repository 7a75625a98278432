"""Skills and their effects."""

import pytest

from game.rules.modules import position_of
from tests.rules.scripted import MISS, blue, effect, piece, play, red, refused, skill

SOULS = {"souls": {"red": 3, "blue": 3}}
HASTE = skill("Haste", effect("boost", move=2))
MEND = skill("Mend", effect("heal", wounds=2), aim="ally", range=6)
ROUSE = skill("Rouse", effect("rally"), aim="ally", range=6)
BOLT = skill("Bolt", effect("strike", dice=1), aim="enemy", range=12)
CURSE = skill("Curse", effect("boost", dice=-9), aim="enemy", range=12)
SHIELD = skill("Shield", effect("ward", successes=2), use="reaction")


def passive(*effects):
    return [skill("Knack", *effects, use="passive")]


def reacting(*effects, dice, **table):
    scout = blue(15, skills=[skill("Trick", *effects, use="reaction")])
    script = "raider attack scout; scout cast trick"
    return play(script, raider=red(14), scout=scout, **SOULS, dice=dice, **table)


def test_skill_cast_costs_soul_dice_and_the_activation_goes_on():
    scene = play("mage cast haste", mage=red(5, skills=[HASTE | {"cost": 2}]), **SOULS)
    assert (scene.souls, scene.options) == ((1, 3), {"mage move", "mage done"})


@pytest.mark.parametrize(
    ("script", "souls"),
    [
        ("mage cast haste", 0),
        ("mage cast haste; mage cast haste", 3),
        ("mage cast haste friend", 3),
        ("mage cast unknown", 3),
        ("mage cast knack", 3),
        ("mage cast shield", 3),
        ("mage cast mend far", 3),
        ("mage cast mend hidden", 3),
        ("mage cast mend friend", 3),
        ("mage cast mend scout", 3),
        ("mage cast rouse friend", 3),
        ("mage cast bolt friend", 3),
    ],
)
def test_skill_cast_refusals(script, souls):
    table = {
        "mage": red(5, skills=[HASTE, MEND, ROUSE, BOLT, SHIELD, *passive(effect("fly"))]),
        "friend": red(7),
        "far": red(12.1, wounds_left=1),
        "hidden": red(5, 22, wounds_left=1),
        "scout": blue(5, 15, wounds_left=1),
        "terrain": [piece("impassable", 0, 20, 10, 21)],
    }
    assert refused(script, **table, souls={"red": souls}) == "skill.cast"


def test_skill_cast_heals_no_further_than_the_profile_and_rallies():
    table = {
        "mage": red(5, skills=[MEND, ROUSE]),
        "friend": red(12, wounds_left=2, mode="defensive"),
    }
    scene = play("mage cast mend friend; mage cast rouse friend", **table, **SOULS)
    assert (scene.wounds("friend"), scene.modes("friend")) == ([3], ["aggressive"])


@pytest.mark.parametrize("name", ["Fire_Bolt", "Fire - Bolt", "Fle\u0300che"])
def test_skill_cast_by_any_name_that_is_offered(name):
    table = {"mage": red(5, skills=[HASTE | {"name": name}]), **SOULS}
    (line,) = play("mage activate", **table).options - {"mage move", "mage done"}
    assert refused(line, **table) is None


@pytest.mark.parametrize(
    ("knack", "kind"),
    [
        (effect("fly"), "impassable"),
        (effect("ignore", terrain="obstacle"), "obstacle"),
        (effect("ignore", terrain="difficult"), "difficult"),
    ],
)
def test_skill_cast_is_not_needed_for_a_passive_skill(knack, kind):
    table = {"mage": red(5, skills=passive(knack)), "terrain": [piece(kind, 8, 0, 12, 36)]}
    assert refused("mage move 15,18", **table) is None


def test_skill_reaction_rolls_nothing_unless_it_says_so():
    scene = reacting(effect("ward", successes=2), effect("retort", wounds=1), dice=[6, 4, 1, 1])
    assert (scene.wounds("scout", "raider"), scene.dice_rolled, scene.souls) == ([2, 2], 4, (3, 2))


def test_skill_reaction_that_dodges_gives_no_riposte():
    scene = reacting(effect("evade", bonuses=1), dice=[4, 1, 1, 1, 6, 6, 6])
    assert (scene.wounds("scout", "raider"), scene.dice_rolled) == ([3, 3], 7)


def test_skill_reaction_that_counters_is_opposed_and_only_in_melee():
    counter = effect("counter", bonuses=1)
    assert reacting(counter, dice=[4, 1, 1, 1, 1, 1, 1]).wounds("scout", "raider") == [2, 1]
    table = {
        "archer": red(5, range=12),
        "scout": blue(15, skills=[SHIELD | {"effects": [counter]}]),
    }
    assert refused("archer shoot scout; scout cast shield", **table, **SOULS) == "skill.reaction"


def test_skill_reaction_with_no_roll_takes_no_soul_die():
    table = {"raider": red(14), "scout": blue(15, skills=[SHIELD]), **SOULS}
    assert refused("raider attack scout; scout cast shield ensoul", **table) == "dice.ensoul"


def test_skill_attack_is_neither_melee_nor_a_shot_and_ends_the_activation():
    table = {"mage": red(5, skills=[BOLT]), "scout": blue(15, range=12), "screen": blue(14)}
    scene = play("mage cast bolt scout", **table, **SOULS, dice=[4, *MISS, 6, 6, 1, 1])
    assert (scene.pools("mage"), scene.bonuses("mage"), scene.bonuses("scout")) == (
        ["5/4+"],
        [],
        [],
    )
    assert (scene.wounds("mage", "screen"), scene.dice_rolled) == ([3, 3], 9)
    assert scene.modes("mage", "scout") == ["defensive", "defensive"]


@pytest.mark.parametrize(("souls", "rule"), [(1, "dice.ensoul"), (2, None)])
def test_skill_attack_takes_a_soul_die_on_top_of_its_cost(souls, rule):
    table = {"mage": red(5, skills=[BOLT]), "scout": blue(15), "souls": {"red": souls}}
    assert refused("mage cast bolt scout ensoul", **table) == rule


def test_skill_lasting_changes_move_and_pools_but_leaves_one_die():
    table = {"mage": red(5, skills=[HASTE, CURSE]), "scout": blue(15, 25), "friend": red(15, 26)}
    script = "mage cast haste; mage cast curse scout; mage move 17,18; scout attack friend"
    assert play(f"{script}; friend dodge", **table, **SOULS).pools("scout") == ["1/4+"]


def test_skill_lasting_ends_with_the_round():
    table = {"mage": red(5, skills=[HASTE]), "scout": blue(30, mode="defensive"), **SOULS}
    script = "mage cast haste; mage done; red first; mage move 17,18"
    assert refused(script, **table, reserves=False, dice=[6, 1]) == "move.route"
    script = script.replace("first;", "first; mage cast haste;")
    assert refused(script, **table, reserves=False, dice=[6, 1]) is None


@pytest.mark.parametrize(("on", "count"), [("charge", 1), ("melee", 1), ("shot", 0), ("dodge", 0)])
def test_skill_lasting_bonus_is_for_its_own_kind_of_roll(on, count):
    raider = red(5, skills=passive(effect("bonus", on=on)))
    scene = play("raider charge scout; scout dodge", raider=raider, scout=blue(15))
    assert scene.bonuses("raider").count("skill.lasting") == count


@pytest.mark.parametrize("order", [1, -1])
def test_skill_lasting_changes_are_summed_before_any_floor(order):
    less = skill("Less", effect("boost", dice=-3, move=-5, range=-5))
    more = skill("More", effect("boost", dice=3, move=5, range=5))
    archer = red(5, aggressive="1/4+", move=2, range=3, under=[less, more][::order])
    now = position_of(play(archer=archer).state).profile("archer")
    assert (now.aggressive.dice, now.defensive.dice, now.move, now.range) == (1, 4, 2, 3)


@pytest.mark.parametrize(
    ("lasts", "left"), [({"lasts": "roll"}, 7), ({"lasts": "round"}, 7), ({}, 5)]
)
def test_skill_reaction_that_says_how_long_it_lasts_counts_against_the_attack(lasts, left):
    brace = skill("Brace", effect("halve", what="wounds-taken"), use="reaction", **lasts)
    table = {"a": red(10), "b": blue(11, wounds=9, skills=[brace]), "dice": [4] * 4}
    assert play("a attack b; b cast brace", **table, **SOULS).wounds("b") == [left]
