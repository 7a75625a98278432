"""The spots worth a look for a move."""

from collections.abc import Iterator, Sequence

import numpy as np

from game.analysis.bots.cover_estimate import cover_estimate_of
from game.analysis.bots.evaluator import Evaluator
from game.analysis.bots.terrain_estimate import Numbers, Spots
from game.rules.destinations import Destinations
from game.rules.state import Id
from game.table import CONTROL_POINT_RADIUS, TOUCH, Point, rounded

_COMPASS = np.exp(2j * np.pi * np.arange(12) / 12)
_RINGS = np.concatenate(
    [0.99 * _COMPASS, 0.75 * _COMPASS * np.exp(1j * np.pi / 12), 0.4 * _COMPASS[::2]]
)
"""As shares of the allowance. The shorter ones leave room for a detour."""
_ON_POINT = np.array([1, *np.exp(2j * np.pi * np.array([1, -1, 2, -2, 3, -3]) / 8), -1, 0])
"""Round a Control Point from its near side, and its centre."""
_BESIDE = np.exp(2j * np.pi * np.arange(5) / 5)
"""Round an ally, from its near side."""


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
    """Where the miniature stands, and then spots all round it and where the mission wants it."""
    here, points = evaluator.at[evaluator.column[who]], evaluator.terrain.points
    rim = CONTROL_POINT_RADIUS + evaluator.position[who].radius - 0.05
    back = np.exp(1j * np.angle(here - points))
    on_points = (points[:, None] + rim * back[:, None] * _ON_POINT).ravel()
    wanted = evaluator.goals.places(evaluator.position[who].side)
    others = np.array([complex(*spot) for spot in (*also, *wanted)], complex)
    spots = np.concatenate([[here], on_points, here + far * _RINGS, others])
    if evaluator.wary and not evaluator.crowded:
        spots = np.concatenate([spots, *_shelters(evaluator, who, far)])
    spots = on_table(evaluator, who, spots)
    return np.asarray(spots[np.abs(spots - here) <= far + 1e-6])


def _shelters(evaluator: Evaluator, who: Id, far: float) -> Iterator[Spots]:
    """Spots in cover if the enemy can shoot, and beside an ally if it may yet strike this round."""
    fighters, column, miniature = evaluator.fighters, evaluator.column[who], evaluator.position[who]
    enemies = fighters.sign != fighters.sign[column]
    if (enemies & fighters.ranged).any():
        cover = cover_estimate_of(evaluator.position.state.layout)
        yield cover.spots_near(evaluator.at[column], miniature.radius, far)
    if (enemies & ~fighters.ranged & (evaluator.fresh > 0)).any():
        allies = ~enemies & (np.arange(len(enemies)) != column)
        at, apart = evaluator.at[allies], fighters.radius[allies] + miniature.radius + TOUCH / 2
        back = apart * np.exp(1j * np.angle(evaluator.at[column] - at))
        yield (at[:, None] + back[:, None] * _BESIDE).ravel()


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


def best_spot(
    evaluator: Evaluator, destinations: Destinations, also: Sequence[Point] = ()
) -> tuple[float, Point] | None:
    """The best of the usual spots and some others among some destinations, and its value."""
    spots = spots_within(evaluator, destinations.who, destinations.mover.allowance, also)
    return next(legal(destinations, spots, spot_values(evaluator, destinations.who, spots)), None)
