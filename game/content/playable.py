"""Whether a map that reads well would also make a game, and a good one."""

from collections.abc import Iterator
from math import inf

import shapely

from game.content.maps import GameMap
from game.content.problems import Problem
from game.table import Layout, Point
from game.table.fair_objectives import UNFAIR, with_control_points
from game.table.fair_zones import NARROWEST_GAP, USUAL_WARBAND, WIDEST_GAP, usual_line
from game.table.objectives import objectives
from game.table.open_ground import WALKER_RADIUS, connected_ground, stretches, touchable
from game.table.walking import FURTHEST, walks_from_zones, walks_to

NOTICEABLE_SHARE = 0.1
"""Of the open ground. Every map has nooks that some base cannot enter."""
SPREAD_OUT = 'a smaller "pixels_per_inch", under Map > Map Properties, makes every gap wider'


def unplayable(game_map: GameMap) -> Iterator[Problem]:
    """What would spoil a game on a map that reads well."""
    layout, path = game_map.layout, game_map.path
    ground = connected_ground(layout)
    if not all(ground.intersects(_zones(layout))):  # Then the zone in the smaller part is at fault.
        ground = next(iter(stretches(layout, WALKER_RADIUS)), ground)
    cut_off = "is cut off from the rest by impassable terrain. Open a gap at least an inch wide."
    faults = {}
    for number, zone in enumerate(layout.zones, 1):
        if usual_line(layout, zone) is None:
            faults[number] = "is too small for a warband of seven. Enlarge or clear it."
        elif not ground.intersects(shapely.Polygon(zone)):
            faults[number] = cut_off
    if game_map.zones_drawn:
        yield from (Problem(path, f"deployment zone {n}", fault) for n, fault in faults.items())
    elif faults:
        message = (
            "has no connected open ground with room to deploy two warbands of seven. Give the "
            f'class "decoration" to some of its walls, or make it larger: {SPREAD_OUT}.'
        )
        yield Problem(path, "", message)
    for at in layout.control_points:
        if not touchable(ground, [at], WALKER_RADIUS):
            yield Problem(path, f"Control Point at {written(at)}", cut_off)


def plays_badly(game_map: GameMap) -> Iterator[str]:
    """A sentence for each thing that makes a poor game of a map that can be played."""
    layout = with_control_points(game_map.layout)
    # A map with zones or Control Points was made for this game, and may mean to be open.
    made_for_us = game_map.zones_drawn or game_map.layout.control_points
    if game_map.art is not None and not layout.terrain and not made_for_us:
        yield (
            "Nothing is marked as terrain, so miniatures walk and see through all that the picture "
            'shows. Give its walls the class "impassable", or trace them in the sandbox.'
        )
    yield from _narrow_gaps(layout)
    yield from _distances(layout)


def written(at: Point) -> str:
    """A spot as a script writes it."""
    return f"{at[0]:g},{at[1]:g}"


def _narrow_gaps(layout: Layout) -> Iterator[str]:
    """The smallest of the game's own larger bases that the walls hinder."""
    common = connected_ground(layout)
    for size in sorted({size for size in USUAL_WARBAND if size > 2 * WALKER_RADIUS}):
        parts = [part for part in stretches(layout, size / 2) if common.intersects(part)]
        these, remedy = (
            f"Bases of {size:g} inches or more",
            f"Widen the gaps, or scale the map: {SPREAD_OUT}.",
        )
        for number, zone in enumerate(_zones(layout), 1):
            own = (part for part in parts if part.intersects(zone))
            reached = max(
                (touchable(p, objectives(layout), size / 2) for p in own), key=len, default=()
            )
            if missed := [written(at) for at in objectives(layout) if at not in reached]:
                where = f"deployment zone {number} to the Control Point at {missed[0]}"
                yield f"{these} cannot get from {where}. {remedy}"
                return
        in_play = next((part for part in parts if all(part.intersects(_zones(layout)))), None)
        if in_play is None:
            yield f"{these} cannot get from one deployment zone to the other. {remedy}"
            return
        # A wide base reaches as far as the centre of a narrow one can go.
        shut = common.difference(in_play.buffer(size / 2)).area / common.area
        if shut >= NOTICEABLE_SHARE:
            yield f"{these} are cut off from {shut:.0%} of the ground that others can use. {remedy}"
            return


def _distances(layout: Layout) -> Iterator[str]:
    grid, (from_first, _) = walks_from_zones(layout)
    gap = from_first[grid.within(_zones(layout)[1])].min(initial=inf)
    if gap > WIDEST_GAP:
        walk = f"over {FURTHEST:g}" if gap == inf else f"{gap:.0f}"
        yield (
            f"The zones are {walk} inches apart on foot, so the warbands will hardly meet. Draw "
            'two rectangles of the class "deployment", about 30 inches apart.'
        )
        return
    if gap < NARROWEST_GAP:
        yield (
            f"The zones are only {gap:.0f} inches apart, so the first to act can Charge at once. "
            f"Move them apart, or scale the map: {SPREAD_OUT}."
        )
    walks = [walks_to(layout, at) for at in objectives(layout)]
    first, second = (
        sum(min(w, FURTHEST) for w in side) / len(walks) for side in zip(*walks, strict=True)
    )
    if abs(first - second) > UNFAIR:
        yield (
            f"Deployment zone {1 if first < second else 2} has a head start: the Control Points "
            f"are on average {min(first, second):.0f} inches from it on foot, and "
            f"{max(first, second):.0f} from the other. Move them, or delete them to have fair ones."
        )


def _zones(layout: Layout) -> list[shapely.Polygon]:
    return [shapely.Polygon(zone) for zone in layout.zones]
