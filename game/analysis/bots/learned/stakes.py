"""What a mission has put at stake. The networks' outputs are multiples of these."""

from collections.abc import Iterable
from typing import NamedTuple

from game.rules.goals import (
    Escape,
    FellEnemies,
    HoldControlPoints,
    KeepToken,
    LandCharge,
    MissionGoal,
)

FORESEEN_ROUNDS = 4
"""Rounds beyond so many more are too far off to count."""


class PointsAtStake(NamedTuple):
    """The points for one of each goal: in this round, and in all the later ones together."""

    hold: float = 0
    charge: float = 0
    token: float = 0
    hold_later: float = 0
    charge_later: float = 0
    token_later: float = 0
    escape: float = 0
    fell: float = 0


THIS_ROUND = slice(0, 3)
"""Those that are settled once every miniature has acted."""
LATER_ROUNDS = slice(3, 6)
ONCE = slice(6, 8)
"""Those that a miniature gives only once, in whichever round."""


def points_at_stake(goals: Iterable[MissionGoal], rounds_after: int) -> PointsAtStake:
    """The stakes of any mission, from the goals that it sets."""
    stakes = PointsAtStake()
    for goal in goals:
        match goal:
            case HoldControlPoints(points, later):
                later *= min(rounds_after, FORESEEN_ROUNDS)
                stakes = stakes._replace(hold=points, hold_later=later)
            case LandCharge(_, points, later):
                share = FORESEEN_ROUNDS / max(rounds_after, FORESEEN_ROUNDS)
                stakes = stakes._replace(charge=points, charge_later=later * share)
            case KeepToken(points=points, later=later):
                stakes = stakes._replace(token=points, token_later=later)
            case Escape(points=points, points_for_stopping=for_stopping):
                stakes = stakes._replace(escape=points + for_stopping)
            case FellEnemies(points):
                stakes = stakes._replace(fell=points)
    return stakes
