"""Shooting, and the answers to it."""

import pytest

from game.rules.events.rounds import Rolled
from tests.rules.scripted import MISS, blue, piece, play, red, refused

TABLE = {"archer": red(5, range=12), "scout": blue(15, wounds=9)}
SHOOT = "archer shoot scout"
DODGED, RUN = f"{SHOOT}; scout dodge", f"{SHOOT}; scout flee-under-fire"
RETURNED = f"{SHOOT}; scout return-fire"
WATCHED = {"raider": red(5, wounds=9), "archer": blue(20, range=12)}


@pytest.mark.parametrize(
    "changes", [{"archer": red(5)}, {"guard": blue(4)}, {"scout": blue(6)}, {"scout": red(15)}]
)
def test_shoot_who_is_ranged_and_unengaged_and_aims_at_an_enemy(changes):
    assert refused(SHOOT, **TABLE | changes) == "shoot.who"


def test_shoot_who_may_shoot_into_a_melee():
    assert refused(SHOOT, **TABLE, friend=red(16)) is None


def test_shoot_bonuses_for_a_full_view_and_standing_still():
    assert play(DODGED, **TABLE).bonuses("archer") == ["shoot.bonuses"] * 2
    assert play(f"archer move 6,18; {DODGED}", **TABLE).bonuses("archer") == ["shoot.bonuses"]


def test_shoot_bonuses_are_fixed_before_the_target_moves():
    wall = piece("impassable", 13, 20, 14, 30)
    scene = play(f"{RUN}; scout to 16,24", **TABLE, terrain=[wall], dice=[6, 6])
    assert scene.bonuses("archer") == ["shoot.bonuses"] * 2


@pytest.mark.parametrize(
    ("thing", "covered"),
    [
        ({"terrain": [piece("obstacle", 14, 10, 14.5, 26)]}, True),
        ({"terrain": [piece("obstacle", 14, 10, 14.4, 26)]}, False),
        ({"terrain": [piece("obstacle", 15.5, 10, 16, 26)]}, False),
        ({"terrain": [piece("difficult", 12, 10, 20, 26)]}, True),
        ({"other": blue(14)}, True),
        ({"other": red(14)}, True),
        ({"other": blue(16)}, False),
        ({"other": blue(14, wounds_left=0)}, False),
    ],
)
def test_shoot_cover_is_something_touched_and_nearer_the_shooter(thing, covered):
    assert play(DODGED, **TABLE, **thing).bonuses("scout") == (["shoot.cover"] if covered else [])


def test_shoot_get_down_from_the_second_shot_of_the_round():
    table = TABLE | {"second": red(25, range=12), "dice": [1, 1, *MISS]}
    assert play(DODGED, **table).bonuses("scout") == []
    script = f"{DODGED}; blue-spare done; second shoot scout; scout dodge"
    assert play(script, **table).bonuses("scout") == ["shoot.get-down"]


def test_shoot_return_fire_is_opposed_with_each_sides_own_bonuses():
    table = {"archer": red(5, range=12), "scout": blue(15, range=9, wounds=9, moved=True)}
    scene = play(RETURNED, **table, dice=[4, 1, 1, 1, 1])
    assert (scene.wounds("scout", "archer"), scene.dice_rolled) == ([4, 1], 5)
    assert scene["archer"].shot_at


@pytest.mark.parametrize(
    "changes", [{}, {"scout": blue(15, range=8.9)}, {"scout": blue(15, range=12), "f": red(16)}]
)
def test_shoot_return_fire_needs_range_and_no_engagement(changes):
    assert refused(RETURNED, **TABLE | changes) == "shoot.return-fire"


def test_shoot_flee_under_fire_is_shot_wherever_it_ends_and_gives_no_riposte():
    table = {"archer": red(5, range=12), "scout": blue(15, range=30)}
    scene = play(f"{RUN}; scout to 27,18", **table, dice=[6, 6, 1, 1, 6, 6, 6, 6])
    assert (scene["scout"].at, scene.pools("scout")) == ((27, 18), ["4/4+"])
    assert (scene.wounds("archer"), scene.modes("scout")) == ([3], ["defensive"])


@pytest.mark.parametrize(
    ("spot", "rule"),
    [("10,18", None), ("6,18", "shoot.flee-under-fire"), ("25.1,18", "shoot.flee-under-fire")],
)
def test_shoot_flee_under_fire_may_end_nearer_or_on_a_point_but_not_in_contact(spot, rule):
    table = TABLE | {"control_points": [[10, 18]], "dice": [5, 5]}
    assert refused(f"{RUN}; scout to {spot}", **table) == rule


def test_shoot_flee_under_fire_is_for_an_aggressive_target_of_a_shot():
    assert refused(RUN, **TABLE | {"scout": blue(15, mode="defensive")}) == "shoot.flee-under-fire"
    script = "raider attack scout; scout flee-under-fire"
    assert refused(script, raider=red(14), scout=blue(15)) == "shoot.flee-under-fire"


def test_shoot_flee_under_fire_is_not_for_the_active_miniature():
    script = "raider move 14,18; archer ambush; archer to 12,24; raider flee-under-fire"
    table = {"raider": red(5), "archer": blue(12, 20, range=12), "dice": [6]}
    assert refused(script, **table) == "shoot.flee-under-fire"


def test_shoot_flee_under_fire_commits_its_soul_die_before_it_runs():
    table = TABLE | {"souls": {"blue": 1}}
    assert play(f"{RUN} ensoul; scout to 16,18", **table).bonuses("scout") == ["dice.ensoul"]
    assert refused(f"{RUN}; scout to 16,18; scout dodge ensoul", **table) == "dice.ensoul"


@pytest.mark.parametrize("screen", [red(10, 18.4), blue(16), red(15, 19)])
def test_shoot_crossfire_rolls_the_misses_again_after_the_combat(screen):
    scene = play(DODGED, **TABLE, screen=screen, dice=[4, 1, *MISS, 6])
    assert (scene.wounds("scout", "screen"), scene.dice_rolled) == ([4, 1], 7)
    assert scene.modes("screen") == ["aggressive"]


@pytest.mark.parametrize(
    "table",
    [
        {"screen": red(10, 18.6)},
        {"screen": red(10, wounds_left=0)},
        {"screen": blue(15, 19), "terrain": [piece("impassable", 13, 18.3, 14, 26)]},
    ],
)
def test_shoot_crossfire_needs_a_standing_screen_in_sight(table):
    scene = play(DODGED, **TABLE, **table, dice=[1] * 12)
    assert "shoot.crossfire" not in [rolled.rule for rolled in scene.of(Rolled)]


def test_shoot_crossfire_hits_the_screen_nearest_the_shooter():
    scene = play(DODGED, **TABLE, a=blue(16), z=red(8), dice=[1, 1, *MISS, 4, 4])
    assert scene.wounds("a", "z") == [3, 1]


def test_shoot_crossfire_needs_a_miss_and_follows_a_flight():
    assert play(DODGED, **TABLE, screen=blue(16), dice=[4, 4, *MISS]).dice_rolled == 6
    scene = play(f"{RUN}; scout to 15,20", **TABLE, screen=blue(16), dice=[1, 1, 1, 1, *MISS])
    assert scene.dice_rolled == 8


def test_shoot_reaction_shot_at_the_end_of_a_move():
    scene = play("raider move 7,18; archer reaction-shot", **WATCHED, dice=[1, 1, *MISS])
    assert (scene["raider"].at, scene.wounds("raider")) == ((7, 18), [5])
    assert scene.modes("archer") == ["defensive"]


@pytest.mark.parametrize(
    ("x", "changes"),
    [(6.9, {}), (9, {"archer": blue(20, range=12, mode="defensive")}), (9, {"friend": red(21)})],
)
def test_shoot_reaction_shot_is_for_an_aggressive_miniature_that_could_shoot(x, changes):
    script = f"raider move {x},18; archer reaction-shot"
    assert refused(script, **WATCHED | changes) == "shoot.reaction-shot"


def test_shoot_reaction_shot_can_only_be_dodged_and_the_mover_may_still_attack():
    table = WATCHED | {"raider": red(5, range=12), "dice": [1, 1, 6, 6, 6, 6]}
    script = "raider move 9,18; archer reaction-shot"
    assert refused(f"{script}; raider return-fire", **table) == "shoot.reaction-shot"
    assert play(script, **table).wounds("archer") == [3]
    scene = play(f"{script}; raider shoot archer; archer dodge", **table)
    assert scene.pools("raider") == ["4/4+", "4/5+"]


def test_shoot_reaction_shot_that_fells_the_mover_ends_its_activation():
    table = WATCHED | {"raider": red(5, range=12), "dice": [1, 1, *MISS]}
    scene = play("raider move 9,18; archer reaction-shot", **table)
    assert (scene["raider"].status, scene.result["pending"]["side"]) == ("wasted", "blue")
