"""The zones of an avoidable encounter."""

from random import Random

import pytest
import shapely
from msgspec.structs import replace

from game.content.finder import ContentFinder, ContentKind
from game.content.scenario import Force, Scenario
from game.content.scenario_loading import load_scenario
from game.table import CONTROL_POINT_RADIUS, Layout, Piece, Terrain, rectangle
from game.table.meeting import meeting_zones


def lies_across(layout):
    """The Control Points and impassable terrain under a table's zones."""
    zones = shapely.union_all([shapely.Polygon(zone) for zone in layout.zones])
    walls = [shapely.Polygon(p.polygon) for p in layout.terrain if p.kind is Terrain.IMPASSABLE]
    points = [shapely.Point(at).buffer(CONTROL_POINT_RADIUS) for at in layout.control_points]
    return [thing for thing in walls + points if thing.intersects(zones)]


def assert_sound(layout):
    red, blue = map(shapely.Polygon, layout.zones)
    assert red.distance(blue) == pytest.approx(8, abs=0.01)
    assert all(layout.holds(corner) for zone in layout.zones for corner in zone)
    assert lies_across(layout) == []


@pytest.mark.parametrize(
    "name", sorted(path.stem for path in ContentKind.MAP.built_in.glob("*.tmx"))
)
def test_on_every_built_in_map_the_zones_are_clear_and_equal(name):
    forces = {"red": Force("reavers"), "blue": Force("wardens")}
    layout = load_scenario(
        Scenario(title="Met", map=name, avoidable=True, **forces), ContentFinder()
    ).state.layout
    assert_sound(layout)
    red, blue = map(shapely.Polygon, layout.zones)
    assert red.area == pytest.approx(blue.area, rel=0.02)


@pytest.mark.parametrize("seed", range(12))
def test_on_a_random_map_the_zones_are_clear(seed):
    random = Random(seed)
    width, height = random.uniform(24, 48), random.uniform(24, 48)
    spots = [(random.uniform(0, width - 3), random.uniform(0, height - 3)) for _ in range(13)]
    walls = tuple(Piece(Terrain.IMPASSABLE, rectangle(x, y, x + 3, y + 3)) for x, y in spots[5:])
    layout = Layout(width, height, walls, tuple(spots[:5]))
    assert_sound(replace(layout, zones=next(meeting_zones(layout))))


def test_an_open_table_is_met_across_from_west_and_east():
    assert next(meeting_zones(Layout(36, 36))) == (
        rectangle(11, 8, 14, 28),
        rectangle(22, 8, 25, 28),
    )


def test_among_too_many_pillars_the_zones_still_keep_off_the_control_points():
    grid = [(x, y) for x in range(1, 36, 3) for y in range(1, 36, 3)]
    pillars = tuple(Piece(Terrain.IMPASSABLE, rectangle(x, y, x + 0.5, y + 0.5)) for x, y in grid)
    layout = Layout(36, 36, pillars, ((12.5, 18),))
    assert lies_across(replace(layout, terrain=(), zones=next(meeting_zones(layout)))) == []
