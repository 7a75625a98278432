"""Who is likely to own each Control Point, in each variation of a position."""

from typing import NamedTuple

import numpy as np

from game.analysis.bots.fighters import Fighters
from game.analysis.bots.terrain_estimate import Flags, Numbers, Spots, TerrainEstimate
from game.analysis.bots.weights import Weights
from game.table import CONTROL_POINT_RADIUS, TOUCH


class ControlForecast(NamedTuple):
    """In each array the first axis is the variation, and the last is the Control Point."""

    # From -1 for Blue to 1 for Red
    owner: Numbers
    held: Numbers
    """Its likely owner when this round ends."""
    later: Numbers
    """Its likely owner in a later round."""
    # For each side
    present: Numbers
    """The Wounds on it."""
    comes: Numbers
    """The chance that one yet to act goes to it."""
    brings: Numbers
    """The Wounds that would then arrive."""
    pull: Numbers
    """The Wounds within walking distance, the nearest counting most."""
    # For each miniature
    on: Flags
    walk: Numbers
    """In inches."""


def forecast_control(
    fighters: Fighters,
    terrain: TerrainEstimate,
    weights: Weights,
    owners: Numbers,
    variations: tuple[Spots, Numbers, Numbers],
) -> ControlForecast:
    """From where the miniatures stand, their Wounds, and which have yet to act."""
    at, wounds, fresh = variations
    wounds_at = wounds[:, :, None]
    touch = fighters.radius[:, None] + CONTROL_POINT_RADIUS + TOUCH
    gap = np.abs(at[:, :, None] - terrain.points) - touch
    on, move = gap <= 0, fighters.move[:, None]
    walk = np.maximum(gap + terrain.detours(at), 0)
    present = fighters.sides @ (on * wounds_at)
    lead = present[:, 0] - present[:, 1]
    owner = np.sign(lead + owners / 2)
    each_point = np.ones((len(terrain.points), 1))  # Adds up a short axis far faster than `sum`.
    # Each miniature yet to act goes to one point at most, and prefers one still to be won.
    able = np.minimum(np.maximum((move + 1.5 - walk) / 3, 0), 1) * fresh[:, :, None]
    keen = able * (1 - weights.content * (owner[:, None] == fighters.sign[:, None]))
    goes = weights.goes * ~on * keen / np.maximum(1, keen @ each_point)
    comes = 1 - np.exp(fighters.sides @ np.log1p(-goes))
    brings = fighters.sides @ (goes * wounds_at) / (comes + 1e-9)
    red, blue, margin = comes[:, 0], comes[:, 1], lead + owner / 2
    in_doubt = (present[:, 0] * present[:, 1] > 0) * np.minimum(fresh.sum(1, keepdims=True), 4)
    held = (1 - red) * (1 - blue) * np.tanh(margin / (0.1 + 0.6 * in_doubt))
    held += red * (1 - blue) * np.tanh((margin + brings[:, 0]) / 2.5)
    held += (1 - red) * blue * np.tanh((margin - brings[:, 1]) / 2.5)
    held += red * blue * np.tanh((margin + brings[:, 0] - brings[:, 1]) / 4)
    near = 1 / (1 + (walk / (weights.stride * fighters.stride[:, None])) ** 2)
    near /= np.sqrt(np.maximum(1, near @ each_point))
    pull = fighters.sides @ (near * wounds_at)
    cling = weights.cling
    later = (pull[:, 0] - pull[:, 1] + cling * held) / (pull[:, 0] + pull[:, 1] + cling)
    return ControlForecast(owner, held, later, present, comes, brings, pull, on, walk)
