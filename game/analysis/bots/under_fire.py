"""What the target of a shot may gain by running: it is spent either way, but it gets a move."""

from functools import lru_cache

import numpy as np

from game.analysis.bots.cover_estimate import cover_estimate_of
from game.analysis.bots.evaluator import Evaluator
from game.analysis.bots.spots import usual_spots
from game.analysis.odds.chance import distances
from game.rules.core.flee import flight_roll
from game.rules.core.shooting import in_cover
from game.rules.sides import Side
from game.rules.state import Id

EVERY = 3
"""It is a guess for the shooter, so only one in so many of the usual spots is looked at."""
LONG_FLIGHT = 2
"""In inches over the mean."""
COVER_FOUND = 1.0
"""The wounds that it saves, on average, by the cover in which it ends."""


@lru_cache(maxsize=16)
def gains_by_running(evaluator: Evaluator, side: Side) -> dict[Id, float]:
    """Roughly the points that each Aggressive miniature of a side would gain by its flight."""
    position = evaluator.position
    rolls = {m.id: flight_roll(position, m.id) for m in position.state.aggressive(side)}
    spots = {
        who: usual_spots(evaluator, who, roll.mean + LONG_FLIGHT)[::EVERY]
        for who, roll in rolls.items()
    }
    ends = np.cumsum([0, *map(len, spots.values())])
    rows = {who: slice(ends[n], ends[n + 1]) for n, who in enumerate(spots)}
    variations = evaluator.variations(ends[-1])
    for who, its in rows.items():
        variations.at[its, evaluator.column[who]] = spots[who]
        variations.fresh[its, evaluator.column[who]] = 0
    values, gains = evaluator.values(variations, side), {}
    for who, its in rows.items():
        chances, gain = distances(rolls[who]), values[its] - values[its][0]
        within = np.abs(spots[who] - spots[who][0]) <= np.array([*chances])[:, None]
        gains[who] = float((within * gain).max(1) @ np.array([*chances.values()], float))
    return gains


@lru_cache(maxsize=16)
def gain_by_cover(evaluator: Evaluator, who: Id, shooter: Id) -> float:
    """Roughly the points that a flight saves against the shot, by ending in cover."""
    position, here = evaluator.position, evaluator.at[evaluator.column[who]]
    far = flight_roll(position, who).mean
    near = cover_estimate_of(position.state.layout).spots_near(here, position[who].radius, far)
    finds = len(near) > 0 and not in_cover(position, who, shooter)
    return COVER_FOUND * evaluator.worth.wounds if finds else 0.0
