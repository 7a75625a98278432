"""Memories, damage, injury, incapacity and death."""

import pytest

from game.rules.events.fight_or_flight import Damaged
from game.rules.events.rounds import Rolled
from game.rules.modules import position_of
from tests.rules.scripted import FF, MISS, blue, effect, play, red, refused, skill

DODGED = "raider attack scout; scout dodge"
HITS = {1: [4, 1, 1, 1], 2: [6, 1, 1, 1], 3: [6, 4, 1, 1], 4: [6, 6, 1, 1], 5: [6, 6, 4, 1]}
HASTE = skill("Haste", effect("boost", move=2), aimline=3)
MEND = skill("Mend", effect("heal", wounds=3), aim="ally", range=6)


def memories(**aimlines):
    return [{"name": name, "aimline": aimline} for name, aimline in aimlines.items()]


def struck(wounds, *then, damage=2, **scout):
    """The scout takes so many wounds, and then those dice are rolled."""
    table = {"raider": red(14, damage=damage), "scout": blue(15, **scout)}
    return play(DODGED, **table, modules=FF, dice=[*HITS[wounds], *MISS, *then])


def replaced(scene):
    return [(point.aimline, point.memory) for point in scene["scout"].ff]


def test_ff_profile_basic_memories_are_a_die_or_two_of_move():
    scout = blue(15, vitality=5, memories=memories(prowess=1, resolve=2, agility=3), ff=[1, 2, 3])
    profile = position_of(play(scout=scout, modules=FF).state).profile("scout")
    assert (str(profile.aggressive), str(profile.defensive), profile.move) == ("3/4+", "3/5+", 8)


def test_ff_profile_vitality_less_ff_counts_for_wounds():
    table = {"a": red(17, vitality=3, wounds=1), "b": blue(19, vitality=4, ff=[1, 1], wounds=9)}
    scene = play("a done", **table, control_points=[[18, 18]], modules=FF)
    assert (scene.wounds("a", "b"), scene.state.owners) == ([3, 2], ("red",))


def test_ff_replace_takes_a_lone_memory_with_no_roll():
    scene = struck(2, 3, memories=memories(prowess=3, resolve=4))
    assert (replaced(scene), scene.dice_rolled) == ([(3, "prowess 1")], 9)


@pytest.mark.parametrize(("pick", "key"), [(1, "prowess 1"), (2, "agility 2"), (3, "haste")])
def test_ff_replace_picks_among_several(pick, key):
    scene = struck(2, 3, pick, memories=memories(prowess=3, agility=3), skills=[HASTE])
    assert replaced(scene) == [(3, key)]


def test_ff_replace_never_replaces_ff_and_counts_with_nothing_to_replace():
    scene = struck(3, 3, memories=memories(prowess=3))
    assert replaced(scene) == [(3, "prowess 1"), (3, None)]


def test_ff_replace_leaves_a_pool_one_die():
    scene = struck(1, aggressive="1/4+", memories=memories(prowess=3), ff=[3])
    assert scene.pools("scout") == ["1/4+"]


def test_ff_replace_puts_a_skill_out_of_use():
    table = {"mage": red(5, skills=[HASTE], ff=[3]), "souls": {"red": 1}, "dice": [9]}
    assert refused("mage cast haste", **table, modules=FF) == "ff.replace"


def test_ff_damage_is_the_dealers_value_for_each_wound_less_block():
    blocks = memories(block=1) * 2 + memories(block=9)
    scene = struck(2, 5, damage=3, vitality=5, memories=blocks, ff=[9])
    assert scene["scout"].damage == 2 * 3 - 2


def test_ff_damage_rolls_an_aimline_only_if_some_gets_through():
    assert struck(1).dice_rolled == 9
    assert struck(1, memories=memories(block=1) * 2).dice_rolled == 8


def test_ff_damage_of_a_riposte_is_the_dodgers_and_of_a_skill_its_own():
    table = {"raider": red(14, vitality=5), "scout": blue(15, damage=3), "modules": FF}
    assert play(DODGED, **table, dice=[*MISS, *HITS[1]])["raider"].damage == 3
    bolt = skill("Bolt", effect("strike"), aim="enemy", range=9, damage=1)
    table |= {"raider": red(14, skills=[bolt]), "souls": {"red": 1}, "dice": [*HITS[2], *MISS]}
    assert play("raider cast bolt scout", **table)["scout"].damage == 2


def test_ff_damage_dice_come_after_all_the_pools_and_the_target_is_first():
    scout = blue(15, range=12, memories=memories(prowess=7, resolve=7), vitality=3, ff=[1, 1])
    table = {"archer": red(5, range=12, vitality=5), "scout": scout, "screen": blue(16)}
    dice = [1, 1, 1, 1, 4, 1, 7, 2, 10, 1, 1, 8, 9]
    scene = play("archer shoot scout; scout return-fire", **table, modules=FF, dice=dice)
    assert [(rolled.who, rolled.rule) for rolled in scene.of(Rolled)] == [
        ("archer", "shoot.who"),
        ("scout", "shoot.return-fire"),
        ("archer", "shoot.crossfire"),
        ("scout", "ff.damage"),
        ("scout", "ff.replace"),
        ("scout", "ff.death"),
        ("archer", "ff.damage"),
        ("screen", "ff.damage"),
    ]


@pytest.mark.parametrize(
    ("damage", "vitality", "injuries"),
    [(2, 2, 0), (3, 2, 1), (4, 2, 1), (5, 2, 2), (6, 2, 2), (3, 3, 0), (7, 3, 2), (1, 1, 0)],
)
def test_ff_injury_each_time_damage_exceeds_a_multiple_of_vitality(damage, vitality, injuries):
    scene = struck(1, 7, damage=damage, vitality=vitality)
    assert replaced(scene) == [(7, None)] * injuries


def test_ff_injury_adds_up_through_a_round_and_is_then_forgotten():
    table = {"raider": red(14), "second": red(15, 25), "scout": blue(15), "modules": FF}
    script = f"{DODGED}; second charge scout; scout dodge"
    dice = [*HITS[1], *MISS, 4, 1, 1, 1, *MISS, 8]
    scene = play(script, **table | {"scout": blue(15, vitality=5)}, reserves=False, dice=dice)
    assert [damaged.total for damaged in scene.of(Damaged)] == [2, 10]
    assert replaced(scene) == [(8, None)]
    del table["second"]
    scene = play(DODGED, **table, reserves=False, finish_round=True, dice=[*HITS[1], *MISS])
    assert (scene.state.round, scene["scout"].damage) == (2, 0)


def test_ff_incapacity_at_vitality_gives_one_soul_die():
    scene = struck(3, 7)
    assert (scene["scout"].status, scene.souls, scene.dice_rolled) == ("incapacitated", (0, 1), 9)


def test_ff_incapacity_is_out_of_play_but_stays_on_the_table():
    table = {"raider": red(14), "down": blue(15, ff=[1, 1]), "modules": FF}
    assert refused("raider attack down", **table) == "ff.incapacity"
    assert refused("down activate", **table, turn="blue") == "ff.incapacity"
    assert refused("raider move 24,18", **table) is None
    table |= {"scout": blue(30, mode="defensive"), "control_points": [[17, 18]], "reserves": False}
    scene = play("raider done", **table, finish_round=True)
    assert (scene.state.round, scene["down"].at, scene.state.owners) == (2, (15, 18), (None,))


@pytest.mark.parametrize(("roll", "status"), [([1, 10], "incapacitated"), ([9, 9], "dead")])
def test_ff_death_rolls_a_die_for_each_point_of_vitality(roll, status):
    scene = struck(4, 7, *roll)
    assert (scene["scout"].status, scene.souls, scene.dice_rolled) == (status, (0, 1), 11)


def test_ff_death_is_rolled_for_each_point_until_it_dies():
    assert struck(5, 7, 10, 1, 1, 1)["scout"].status == "dead"
    scene = struck(5, 7, 1, 1)
    assert (len(scene["scout"].ff), scene.dice_rolled) == (3, 11)


def test_ff_death_leaves_a_corpse_for_the_rest_of_the_encounter():
    table = {"raider": red(14), "scout": blue(15), "guard": blue(30, mode="defensive")}
    dice = [*HITS[4], *MISS, 7, 1, 1, 6, 1]
    table |= {"modules": FF, "reserves": False, "dice": dice}
    assert refused(f"{DODGED}; red first; raider move 15,18", **table) == "wounds.wasted"
    assert refused(f"{DODGED}; red first; raider attack scout", **table) == "ff.incapacity"


def test_ff_heal_removes_the_latest_injury_and_no_more():
    scout = red(7, vitality=3, memories=memories(prowess=2, resolve=6), ff=[2, 6])
    table = {"mage": red(5, skills=[MEND]), "souls": {"red": 1}, "modules": FF}
    assert replaced(play("mage cast mend scout", **table, scout=scout)) == [(2, "prowess 1")]
    assert refused("mage cast mend scout", **table, scout=red(7)) == "skill.cast"
