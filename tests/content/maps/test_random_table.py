"""Random maps are fair, playable, and the same everywhere."""

import hashlib

import msgspec
import pytest
import shapely
from shapely import affinity

from game.content.finder import ContentFinder, ContentKind
from game.content.maps import read_map
from game.content.maps.random_table.plan import plan_table
from game.content.playable import plays_badly
from game.content.problems import BadFile
from game.content.situation import read_situation
from game.content.starters import write_random_map, write_starter
from game.rules.missions import missions
from game.table import Terrain
from game.table.open_ground import pieces_of
from tests.benchmarks.random_maps import stranded


def random_map(name, home=None):
    return read_map(ContentFinder(home).find(ContentKind.MAP, name))


@pytest.mark.parametrize("seed", range(4))
def test_the_map_is_its_plan_and_the_same_after_a_half_turn(seed):
    found, planned = random_map(f"random-{seed}"), plan_table(seed).layout
    assert found.layout.control_points == planned.control_points
    assert {(36 - x, 36 - y) for x, y in planned.control_points} == set(planned.control_points)
    assert not [*found.warnings, *plays_badly(found)]
    for kind in Terrain:
        ground, plan = (
            shapely.union_all(pieces_of(each, kind)) for each in (found.layout, planned)
        )
        assert (ground ^ plan).area < 0.05
        assert not ground or (ground ^ affinity.rotate(ground, 180, (18, 18))).area < 0.05


@pytest.mark.parametrize(("seed", "mission"), list(enumerate(missions())))
def test_nobody_is_deployed_out_of_reach_of_the_objectives(seed, mission):
    assert stranded(f"random-{seed}", mission) == []


@pytest.mark.parametrize("name", ContentFinder().list(ContentKind.MAP))
def test_nor_on_the_games_own_maps(name):
    assert stranded(name, "hold") == []


def test_a_seed_keeps_its_table_from_release_to_release():
    """A recording finds its art by the seed alone."""
    tables = msgspec.json.encode([plan_table(seed).layout for seed in range(12)])
    assert hashlib.sha256(tables).hexdigest()[:12] == "628ac7ae245c"


def test_random_is_a_new_table_each_time_and_then_goes_by_its_seed():
    finder = ContentFinder()
    paths = {finder.find(ContentKind.MAP, " Random ") for _ in range(5)}
    assert len(paths) > 1
    assert {
        finder.find(ContentKind.MAP, finder.name_of(ContentKind.MAP, p)) for p in paths
    } == paths


def test_a_players_own_map_called_random_is_still_found(tmp_path):
    own = write_starter(ContentKind.MAP, tmp_path / "maps" / "random.tmx")
    assert random_map("random", tmp_path).path == own


def test_a_situation_names_its_table_so_that_it_always_runs_the_same(tmp_path):
    path = tmp_path / "situation.toml"
    miniature = '[miniatures.scout]\nside = "red"\nat = [1, 18]\n'
    path.write_text(f'map = "random-7"\n{miniature}')
    assert read_situation(path, ContentFinder()).map.name == "Random table 7"
    path.write_text(f'map = "Random"\n{miniature}')
    with pytest.raises(BadFile, match=r'map: would be another table.*"random-7"'):
        read_situation(path, ContentFinder())


def test_a_saved_one_stands_alone(tmp_path):
    saved = read_map(write_random_map(3, tmp_path))
    assert saved.layout == random_map("random-3").layout
    assert all(tmp_path in sprite.source.image.path.parents for sprite in saved.art.sprites)
