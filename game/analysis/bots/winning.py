"""The chance of winning, from the evaluation in points and from how much is left to play."""

from contextlib import suppress
from typing import NamedTuple, TypeVar, cast

import numpy as np

from game.analysis.bots.evaluator import Evaluator, evaluator_of
from game.analysis.bots.terrain_estimate import Numbers
from game.recording.rerun import Diverged, trusting_the_file
from game.recording.timeline import Timeline
from game.rules.missions import mission_of
from game.rules.modules import position_of
from game.rules.position import Position
from game.rules.sides import Side
from game.rules.state import Phase

Amount = TypeVar("Amount", float, Numbers)


class MarginVariance(NamedTuple):
    """What each thing adds to the variance of the final margin."""

    always: float
    per_activation: float
    per_round: float


FITTED = MarginVariance(0.027, 0.075, 0.405)
"""From tests/benchmarks/fit_win_chance.py."""


def chance_of(
    points: Amount, fresh: Amount, rounds_after: Amount, variance_terms: MarginVariance = FITTED
) -> Amount:
    """The chance of winning for a side that is so many points ahead. A draw counts as half."""
    variance = (
        variance_terms.always
        + variance_terms.per_activation * fresh
        + variance_terms.per_round * rounds_after
    )
    return cast(Amount, (1 + np.tanh(points / np.sqrt(variance) / 2)) / 2)


def chance_with(evaluator: Evaluator, points: float) -> float:
    """The same, with as much left to play as in an evaluated position."""
    stakes, rounds_after = evaluator.goals.stakes, float(evaluator.rounds_after)
    # The fit is for Control Points that score 1. Higher stakes widen the swings in proportion.
    now, later = stakes.now**2, stakes.later**2
    terms = MarginVariance(
        now * FITTED.always, now * FITTED.per_activation, later * FITTED.per_round
    )
    return float(chance_of(points, float(evaluator.fresh.sum()), rounds_after, terms))


def win_chance(position: Position, side: Side = Side.RED) -> float:
    """A side's chance of winning from a position, between players of the greedy bot's strength."""
    state = position.state
    result = state.outcome
    if result is None and (mission_of(state).is_over(state) or state.phase is Phase.GAME_END):
        result = mission_of(state).outcome(position)
    if result is not None:
        return 0.5 if result.winner is None else float(result.winner is side)
    evaluator = evaluator_of(position)
    return chance_with(evaluator, evaluator.value(side))


def win_chances(timeline: Timeline) -> list[tuple[int, float]]:
    """Red's chance at the start of each step and at the end, each with its moment."""
    steps = [(span.start, state) for span, state in timeline.steps]
    steps.append((timeline.end, timeline.recording.state))
    chances = []
    for moment, state in steps:
        with suppress(Diverged), trusting_the_file():
            chances.append((moment, win_chance(position_of(state))))
    return chances
