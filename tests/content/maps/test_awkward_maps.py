"""Maps that were not made for this game are played as they look, and fairly."""

import random
import re
from pathlib import Path

import pytest
import shapely
from msgspec.structs import replace

from game.content.finder import ContentFinder, ContentKind
from game.content.maps import read_map
from game.content.problems import BadFile
from game.content.scenario import read_scenario
from game.content.scenario_loading import load_scenario
from game.content.situation import read_situation
from game.play import runner
from game.play.map_check import map_verdict
from game.rules.core.deployment import Deployment
from game.rules.missions import missions
from game.rules.missions.rearguard import exit_of
from game.rules.modules import position_of
from game.rules.sides import Side
from game.table import Base, Table, rectangle, standard_zones
from game.table.objectives import reaches_objectives
from game.table.walking import walks_to
from tests.content.maps.other_games import cave, dungeon, narrow_dungeon, town, write_other_game
from tests.content.maps.small_maps import objects, write_map

AWKWARD = Path(__file__).parent / "awkward"
FINDER = ContentFinder()
SKIRMISH = read_scenario(FINDER.find(ContentKind.SCENARIO, "skirmish"), FINDER)


def game_on(path, **changes):
    return load_scenario(replace(SKIRMISH, map=str(path), **changes), FINDER).state


def everybody_reaches_the_objectives(state):
    deployments = (Deployment(position_of(state), side, (0, 1)) for side in Side)
    return all(
        reaches_objectives(state.layout, at, state[id].radius)
        for deployment in deployments
        for zone in (0, 1)
        for id, at in deployment.default_spots(zone).items()
    )


def drawn(folder, *things, size=36):
    shapes = (
        f'<object type="{kind}" x="{10 * x}" y="{10 * y}" width="{10 * w}" height="{10 * h}"/>'
        for kind, x, y, w, h in things
    )
    return write_map(folder, objects("".join(shapes)), width=size, height=size)


@pytest.mark.parametrize("name", ["sealed-zone", "border-wall", "one-tile-door", "usual-walls"])
def test_everybody_starts_on_ground_that_connects(name):
    assert everybody_reaches_the_objectives(game_on(AWKWARD / f"{name}.tmx"))


def test_a_standard_zone_that_will_do_is_kept_and_one_in_a_wall_moves():
    assert read_map(AWKWARD / "sealed-zone.tmx").layout.zones == standard_zones(36, 36)
    zones = read_map(AWKWARD / "border-wall.tmx").layout.zones
    assert [shapely.Polygon(zone).bounds for zone in zones] == [(3, 0, 6, 36), (33, 0, 36, 36)]


def test_a_bare_map_gets_control_points_and_check_says_so():
    path = AWKWARD / "no-control-point.tmx"
    assert game_on(path).layout.control_points == ((18, 18), (18, 9), (18, 27))
    assert game_on(path, mission="last-stand").layout.control_points == ()
    assert "gets fair ones: 18,18; 18,9; 18,27." in map_verdict(path).details[-1]


def test_bots_fight_on_a_bare_map(command):
    game = "--scenario", "first-game", "--map", AWKWARD / "no-control-point.tmx", "--games", "1"
    code, out, _ = command("simulate", *game, "--red", "greedy", "--blue", "greedy")
    assert code == 0
    assert float(re.search(r"Charges a game: ([\d.]+)", out)[1]) > 0


def test_the_usual_walls_block_and_check_says_what_it_took():
    path = AWKWARD / "usual-walls.tmx"
    [wall] = read_map(path).layout.terrain
    assert shapely.Polygon(wall.polygon).bounds == (18, 0, 19, 36)
    assert runner.run(read_situation(AWKWARD / "through-walls.toml", FINDER)).refusal is not None
    assert map_verdict(path).details[:3] == (
        'Taken as impassable, by the property "collides": 12 shapes.',
        "Taken as impassable, by tiles' collision shapes: 12 shapes.",
        'Taken as impassable, by the class "wall": 1 shape.',
    )


def test_names_count_as_classes():
    layout = read_map(AWKWARD / "named-not-classed.tmx").layout
    assert [shapely.Polygon(piece.polygon).bounds for piece in layout.terrain] == [(10, 8, 18, 9)]
    assert layout.control_points == ((18, 18),)


def test_a_layer_that_is_nearly_named_for_ours_is_accepted():
    assert read_map(AWKWARD / "layer-named-control.tmx").layout.control_points == ()


def test_check_says_which_bases_a_door_cuts_off():
    [warning] = map_verdict(AWKWARD / "one-tile-door.tmx").warnings
    assert warning.startswith("Bases of 1.2 inches or more are cut off")
    situation = read_situation(AWKWARD / "one-tile-door.toml", FINDER)
    assert runner.run(situation).refusal is not None
    trooper = Table(situation.state.layout, [Base("a", (3, 17), 0.5, "red")])
    assert trooper.route(trooper.mover("a", 12), (10, 18.5)) is not None


WEST, EAST = ("deployment", 0, 0, 3, 36), ("deployment", 33, 0, 3, 36)
DOOR = ("impassable", 6, 0, 1, 18), ("impassable", 6, 19, 1, 17)


def test_a_game_is_not_begun_with_a_base_behind_a_door_too_narrow_for_it(tmp_path):
    with pytest.raises(BadFile, match=r"zone 1: .* inch base, would be walled off"):
        game_on(drawn(tmp_path, WEST, EAST, *DOOR))


@pytest.mark.parametrize(
    ("things", "size", "said"),
    [
        ((WEST, EAST, *DOOR), 36, "1.2 inches or more cannot get from deployment zone 1 to"),
        ((WEST, EAST, ("control_point", 7, 17, 2, 2)), 36, "zone 1 has a head start"),
        ((WEST, ("deployment", 77, 0, 3, 36)), 80, "74 inches apart on foot"),
        ((WEST, ("deployment", 7, 0, 3, 36)), 36, "only 4 inches apart"),
    ],
)
def test_check_warns_of_what_will_play_badly(tmp_path, things, size, said):
    assert said in " ".join(map_verdict(drawn(tmp_path, *things, size=size)).warnings)


def test_zones_are_fair_to_control_points_unless_the_map_was_made_for_the_standard_ones(tmp_path):
    point = "control_point", 7, 17, 2, 2
    ours = read_map(drawn(tmp_path, point, ("impassable", 20, 10, 2, 2))).layout
    assert ours.zones == standard_zones(36, 36)
    theirs = read_map(drawn(tmp_path, point, ("wall", 20, 10, 2, 2))).layout
    first, second = walks_to(theirs, (8, 18))
    assert first == pytest.approx(second, abs=1)


def test_a_map_with_no_room_says_what_to_draw(tmp_path):
    with pytest.raises(BadFile, match="The game placed this zone"):
        game_on(drawn(tmp_path, ("wall", 0, 0, 8, 5), size=8))


def test_two_small_rooms_hold_a_side_each_and_the_door_is_the_objective(tmp_path):
    walls = ("wall", 4.9, 0, 0.2, 4.45), ("wall", 4.9, 5.55, 0.2, 4.45)
    state = game_on(drawn(tmp_path, *walls, size=10))
    assert state.layout.zones == standard_zones(10, 10)
    assert state.layout.control_points[0] == (5, 5)


def test_a_huge_table_is_fought_over_in_its_middle(tmp_path):
    zones = read_map(drawn(tmp_path, size=120)).layout.zones
    assert [set(zone) for zone in zones] == [
        set(rectangle(42, 42, 45, 78)),
        set(rectangle(75, 42, 78, 78)),
    ]


@pytest.mark.parametrize("style", [dungeon, narrow_dungeon, cave, town])
def test_another_games_map_is_fair_for_every_mission(tmp_path, style):
    path = write_other_game(tmp_path, style, 48, seed=7)
    states = {id: game_on(path, mission=id) for id in missions()}
    assert all(map(everybody_reaches_the_objectives, states.values()))
    hold = states["hold"].layout
    first, second = zip(*(walks_to(hold, at) for at in hold.control_points), strict=True)
    assert sorted(first) == pytest.approx(sorted(second), abs=1.5)
    relic = states["relic"]
    first, second = walks_to(relic.layout, relic.tokens[0].at)
    assert first == pytest.approx(second, abs=3)
    way_out = exit_of(states["rearguard"].layout).area.representative_point()
    assert walks_to(states["rearguard"].layout, (way_out.x, way_out.y))[0] < 60


def test_warbands_that_cannot_meet_at_the_centre_use_the_maps_zones(tmp_path):
    state = game_on(drawn(tmp_path, ("impassable", 5, 5, 26, 26)), avoidable=True)
    assert state.layout.zones == standard_zones(36, 36)


def scribbled_walls(rng, size):
    """Turned boxes, ellipses, lines and polygons that may cross themselves."""
    for _ in range(rng.randrange(1, 40)):
        points = " ".join(f"{rng.uniform(-90, 90)},{rng.uniform(-90, 90)}" for _ in range(5))
        shape = rng.choice(["", "<ellipse/>", "<point/>", "<polygon {}/>", "<polyline {}/>"])
        x, y, width, height = (rng.uniform(0, most) for most in (size * 10, size * 10, 150, 40))
        yield (
            f'<object x="{x}" y="{y}" width="{width}" height="{height}" '
            f'rotation="{rng.uniform(0, 360)}">{shape.format(f"points={points!r}")}</object>'
        )


@pytest.mark.parametrize("seed", range(6))
def test_any_walls_give_a_connected_game_or_say_why_not(tmp_path, seed):
    rng = random.Random(seed)
    size = rng.choice([6, 12, 24, 40, 60])
    body = objects("".join(scribbled_walls(rng, size)), name="Collision")
    path = write_map(tmp_path, body, width=size, height=size)
    try:
        warnings = map_verdict(path).warnings
        state = game_on(path, mission=rng.choice(sorted(missions())))
    except BadFile as bad:
        assert "pixels_per_inch" in str(bad)
    else:
        assert everybody_reaches_the_objectives(state) or "cannot get from" in " ".join(warnings)
