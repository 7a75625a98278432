"""The spots worth a look for a move."""

from collections.abc import Iterable, Iterator, Sequence
from math import dist

import numpy as np

from game.analysis.bots.cover_estimate import FINE_SPACING, cover_estimate_of
from game.analysis.bots.evaluator import Evaluator
from game.analysis.bots.terrain_estimate import Numbers, Spots, ring
from game.rules.destinations import Destinations
from game.rules.state import Id
from game.table import CONTROL_POINT_RADIUS, TOUCH, Point, rounded

APART = 2.0
"""Spots that are nearer to each other than this come to much the same."""

_COMPASS = ring(12)
_RINGS = np.concatenate(
    [0.99 * _COMPASS, 0.75 * _COMPASS * np.exp(1j * np.pi / 12), 0.4 * _COMPASS[::2]]
)
"""As shares of the allowance. The shorter ones leave room for a detour."""
_ON_POINT = np.array([1, *np.exp(2j * np.pi * np.array([1, -1, 2, -2, 3, -3]) / 8), -1, 0])
"""Round a Control Point from its near side, and its centre."""
_BESIDE = ring(5)
"""Round an ally, from its near side."""
_ACROSS = np.linspace(-1, 1, 19)
_FINE_GRID = np.append(_ACROSS[:, None] + 1j * _ACROSS, 0.999 * ring(48))
"""As shares of the allowance: a square grid, and the rim of the reach."""
_FINE_ON_POINT, _FINE_BESIDE = np.append(ring(24), ring(8) / 2), ring(14)


def point(spot: complex) -> Point:
    """A spot as the rules take it."""
    return rounded((float(spot.real), float(spot.imag)))


def on_table(evaluator: Evaluator, who: Id, spots: Spots) -> Spots:
    """The spots, drawn in from the table's edges."""
    layout, radius = evaluator.position.state.layout, evaluator.position[who].radius
    x = np.minimum(np.maximum(spots.real, radius), layout.width - radius)
    y = np.minimum(np.maximum(spots.imag, radius), layout.height - radius)
    return np.asarray(x + 1j * y)


def spots_within(evaluator: Evaluator, who: Id, far: float, also: Sequence[Point] = ()) -> Spots:
    """The usual spots, and for a thorough evaluator some hundreds more."""
    spots = usual_spots(evaluator, who, far, also)
    if not evaluator.thorough:
        return spots
    here, radius = spots[0], evaluator.position[who].radius
    on_points = evaluator.terrain.points[:, None] + _rim(radius) * _FINE_ON_POINT
    in_cover = cover_estimate_of(evaluator.position.state.layout).spots(radius, FINE_SPACING)
    beside = _beside_allies(evaluator, who, _FINE_BESIDE)
    more = np.concatenate([here + far * _FINE_GRID, on_points.ravel(), in_cover, beside])
    return np.append(spots, _in_reach(evaluator, who, more, far))


def usual_spots(evaluator: Evaluator, who: Id, far: float, also: Sequence[Point] = ()) -> Spots:
    """Where the miniature stands, and then spots all round it and where the mission wants it."""
    here, points = evaluator.at[evaluator.column[who]], evaluator.terrain.points
    rim = _rim(evaluator.position[who].radius)
    back = np.exp(1j * np.angle(here - points))
    on_points = (points[:, None] + rim * back[:, None] * _ON_POINT).ravel()
    wanted = evaluator.goals.places(evaluator.position[who].side)
    others = np.array([complex(*spot) for spot in (*also, *wanted)], complex)
    spots = np.concatenate([[here], on_points, here + far * _RINGS, others])
    if evaluator.wary and not evaluator.crowded:
        spots = np.concatenate([spots, *_shelters(evaluator, who, far)])
    return _in_reach(evaluator, who, spots, far)


def _rim(radius: float) -> float:
    """How far from the centre of a Control Point a base is just on it."""
    return CONTROL_POINT_RADIUS + radius - 0.05


def _in_reach(evaluator: Evaluator, who: Id, spots: Spots, far: float) -> Spots:
    here, spots = evaluator.at[evaluator.column[who]], on_table(evaluator, who, spots)
    return np.asarray(spots[np.abs(spots - here) <= far + 1e-6])


def _shelters(evaluator: Evaluator, who: Id, far: float) -> Iterator[Spots]:
    """Spots in cover if the enemy can shoot, and beside an ally if it may yet strike this round."""
    fighters, column, miniature = evaluator.fighters, evaluator.column[who], evaluator.position[who]
    enemies = fighters.sign != fighters.sign[column]
    if (enemies & fighters.ranged).any():
        cover = cover_estimate_of(evaluator.position.state.layout)
        yield cover.spots_near(evaluator.at[column], miniature.radius, far)
    if (enemies & ~fighters.ranged & (evaluator.fresh > 0)).any():
        yield _beside_allies(evaluator, who, _BESIDE)


def _beside_allies(evaluator: Evaluator, who: Id, ways: Spots) -> Spots:
    fighters, column = evaluator.fighters, evaluator.column[who]
    allies = (fighters.sign == fighters.sign[column]) & (np.arange(len(fighters.sign)) != column)
    at, apart = evaluator.at[allies], fighters.radius[allies] + fighters.radius[column] + TOUCH / 2
    back = apart * np.exp(1j * np.angle(evaluator.at[column] - at))
    return np.asarray((at[:, None] + back[:, None] * ways).ravel())


def spot_values(evaluator: Evaluator, who: Id, spots: Spots, *spent: Id) -> Numbers:
    """The value to its own side of a miniature ending its activation on each spot."""
    variations = evaluator.variations(len(spots), who, *spent)
    variations.at[:, evaluator.column[who]] = spots
    return evaluator.values(variations, evaluator.position[who].side)


def legal(
    destinations: Destinations, spots: Spots, values: Numbers
) -> Iterator[tuple[float, Point]]:
    """The spots that the rules allow, with their values, the best first."""
    for index in np.argsort(-values, kind="stable"):
        if destinations.allows(spot := point(spots[index])):
            yield float(values[index]), spot


def scattered(spots: Iterable[Point], most: int) -> list[Point]:
    """The first few of some spots, leaving out any that is close to an earlier one."""
    kept: list[Point] = []
    for spot in spots:
        if all(dist(spot, other) >= APART for other in kept):
            kept.append(spot)
            if len(kept) == most:
                break
    return kept


def best_spot(
    evaluator: Evaluator, destinations: Destinations, also: Sequence[Point] = ()
) -> tuple[float, Point] | None:
    """The best of the usual spots and some others among some destinations, and its value."""
    spots = spots_within(evaluator, destinations.who, destinations.mover.allowance, also)
    return next(legal(destinations, spots, spot_values(evaluator, destinations.who, spots)), None)
