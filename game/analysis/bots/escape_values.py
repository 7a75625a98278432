"""What a side's chances of getting off the table are worth, in each variation of a position."""

from typing import NamedTuple

import numpy as np

from game.analysis.bots.fighters import Fighters
from game.analysis.bots.terrain_estimate import Numbers, Spots, detours_of
from game.rules.goals import Escape
from game.rules.state import State
from game.table import TOUCH

PINNED = 0.6
"""The chance that an engaged runner is attacked before it acts, and so loses its Move."""
WOUNDS_A_MOVE = 0.5
"""What a runner can expect to lose on each Move of its way, with no enemy near."""
WOUNDS_A_GUARD = 0.25
"""What each enemy that can get at it adds to that."""
BEHIND = 0.4
"""What an enemy that the runner has passed counts for, beside one that is in its way."""


class EscapeForecast(NamedTuple):
    """Each array has a row for each variation, and a column for each runner."""

    chance: Numbers
    moves: Numbers
    """How many Moves it is from the exit."""
    spare: Numbers
    """How many more than that it has left."""
    guards: Numbers
    """The enemies that can get at it, with the nearest counting most."""


def escape_values(
    goal: Escape, state: State, fighters: Fighters, at: Spots, left: Numbers, fresh: Numbers
) -> Numbers:
    """For each variation, Red's points to come less Blue's."""
    chance = forecast_escape(goal, state, fighters, at, left, fresh).chance
    points = (goal.points + goal.points_for_stopping) * chance - goal.points_for_stopping
    return np.asarray(points @ fighters.sign[fighters.of_side[goal.side]])


def forecast_escape(
    goal: Escape, state: State, fighters: Fighters, at: Spots, left: Numbers, fresh: Numbers
) -> EscapeForecast:
    """How each runner stands."""
    ours, theirs = fighters.of_side[goal.side], fighters.of_side[goal.side.other]
    beyond = inches_beyond(goal, at) - fighters.radius
    detours = detours_of(state.layout, goal.places, 0.0)
    direct = np.abs(at[:, ours, None] - detours.places)
    round_terrain = (direct + detours.at(at[:, ours])).min(2) - direct.min(2)
    moves = np.maximum(beyond[:, ours] + round_terrain, 0) / fighters.stride[ours]

    guards = left[:, None, theirs] > 0
    gap = np.abs(at[:, ours, None] - at[:, None, theirs])
    gap -= fighters.radius[ours, None] + fighters.radius[theirs]
    engaged = (guards & (gap <= 2 * TOUCH)).any(2)
    in_the_way = np.tanh((beyond[:, ours, None] - beyond[:, None, theirs]) / 3)
    threat = guards / (1 + (gap / fighters.reach[theirs]) ** 2)
    threat *= BEHIND + (1 - BEHIND) * (1 + in_the_way) / 2

    moves_left = state.last_round - state.round + fresh[:, ours] * (1 - PINNED * engaged)
    spare = moves_left - moves - PINNED * engaged * (1 - fresh[:, ours])
    in_time = np.minimum(2 * moves_left, 1) * (1 + np.tanh(0.9 * spare + 0.2)) / 2
    toll = (WOUNDS_A_MOVE + WOUNDS_A_GUARD * threat.sum(2)) * (0.7 + 0.7 * moves + engaged)
    chance = in_time * np.exp(-toll / np.maximum(left[:, ours], 0.5))
    chance = np.where((beyond[:, ours] <= 0) & ~engaged, 1, chance) * (left[:, ours] > 0)
    return EscapeForecast(chance, moves, spare, threat.sum(2))


def inches_beyond(goal: Escape, at: Spots) -> Numbers:
    """How far each spot is from the exit, which is an upright rectangle."""
    xs, ys = zip(*goal.exit, strict=True)
    across = np.maximum(np.maximum(min(xs) - at.real, at.real - max(xs)), 0)
    down = np.maximum(np.maximum(min(ys) - at.imag, at.imag - max(ys)), 0)
    return np.asarray(np.hypot(across, down))
