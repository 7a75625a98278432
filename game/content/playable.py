"""Whether a map that reads well would also make a game."""

from collections.abc import Iterator
from pathlib import Path

import shapely

from game.content.maps import GameMap
from game.content.problems import Problem
from game.rules.profile import Profile
from game.table import CONTROL_POINT_RADIUS, Base, Table, Terrain
from game.table.default_deployment import line_up

USUAL_WARBAND = (1.6, 1.2, 1.0, 1.0, 1.0, 1.0, 1.0)
"""The bases of the largest of the game's own warbands."""


def unplayable(game_map: GameMap) -> Iterator[Problem]:
    """What would spoil a game on a map that reads well."""
    layout, path = game_map.layout, game_map.path
    radius, table = Profile().base / 2, Table(layout, ())
    bases = [Base(str(n), (0.0, 0.0), size / 2, "") for n, size in enumerate(USUAL_WARBAND)]
    walls = [shapely.Polygon(p.polygon) for p in layout.terrain if p.kind is Terrain.IMPASSABLE]
    ground = shapely.box(0, 0, layout.width, layout.height).difference(shapely.union_all(walls))
    # The places that a trooper's centre can go; it cannot pass from one part to another.
    parts = shapely.get_parts(ground.buffer(-radius + 0.01))
    open_ground = max(parts, key=lambda part: part.area, default=shapely.Polygon())
    for number, zone in enumerate(layout.zones, 1):
        place = f"deployment zone {number}"
        if line_up(table, bases, zone) is None:
            yield Problem(path, place, "is too small for a warband of seven. Enlarge or clear it.")
        elif not open_ground.intersects(shapely.Polygon(zone)):
            yield _cut_off(path, place)
    for x, y in layout.control_points:
        if not open_ground.dwithin(shapely.Point(x, y), CONTROL_POINT_RADIUS + radius):
            yield _cut_off(path, f"Control Point at {x:g},{y:g}")


def _cut_off(path: Path, place: str) -> Problem:
    remedy = "Open a gap more than an inch wide."
    return Problem(path, place, f"is cut off from the rest by impassable terrain. {remedy}")
