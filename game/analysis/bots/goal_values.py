"""What a mission's goals are worth, in points, in each variation of a position."""

from collections.abc import Iterator, Mapping

import numpy as np

from game.analysis.bots.escape_values import escape_values
from game.analysis.bots.fighters import Fighters
from game.analysis.bots.terrain_estimate import Numbers, Spots
from game.analysis.bots.token_values import TokenValues
from game.analysis.bots.weights import RoundStakes
from game.rules.goals import Escape, FellEnemies, HoldControlPoints, KeepToken, LandCharge
from game.rules.missions import mission_of
from game.rules.sides import Side
from game.rules.state import Id, State
from game.table import Point

SHOOTS_FROM = 0.6
"""The share of its range within which a ranged miniature has closed enough."""


class GoalValues:
    """A position's goals. Control Points are only weighted here: the Evaluator foresees them."""

    def __init__(
        self,
        state: State,
        fighters: Fighters,
        column: Mapping[Id, int],
        at: Spots,
        left: Numbers,
        began: list[Point],
        closing: float,
    ) -> None:
        self._state, self._fighters, self._column = state, fighters, column
        self._began, self._an_inch = began, closing
        self.goals = tuple(mission_of(state).goals(state))
        self.tokens = [
            TokenValues(goal, state, fighters, column, at, left)
            for goal in self.goals
            if isinstance(goal, KeepToken)
        ]
        hold = next((g for g in self.goals if isinstance(g, HoldControlPoints)), None)
        self.wants_control_points = hold is not None
        self.stakes = RoundStakes() if hold is None else RoundStakes(hold.points, hold.later)

    def charge_reward(self, target: Id) -> float:
        """The points for a Charge that lands on the enemy at which it was declared."""
        charges = (goal for goal in self.goals if isinstance(goal, LandCharge))
        return sum(goal.points for goal in charges if target in goal.targets)

    def contact_prize(self, target: Id) -> float:
        """A guess at what wounding an enemy in melee would win, for choosing what to weigh."""
        return sum(token.contact_prize(self._column[target]) for token in self.tokens)

    def places(self, side: Side) -> Iterator[Point]:
        """Spots besides Control Points that a side's miniatures have reason to try for."""
        for goal in self.goals:
            if isinstance(goal, Escape) and goal.side is side:
                yield from goal.places
        for token in self.tokens:
            yield from token.places()

    def values(self, at: Spots, left: Numbers, fresh: Numbers) -> Numbers:
        """For each variation, Red's points to come less Blue's."""
        fighters, up, total = self._fighters, np.sign(left), np.zeros(len(at))
        for token in self.tokens:
            total += token.values(at, left, fresh)
        for goal in self.goals:
            match goal:
                case FellEnemies(points, spared):
                    scores = [who not in spared for who in self._column]
                    total += points * (up - 1) @ (fighters.sign * scores)
                    for side in Side:
                        total += self._closing(side, fighters.of_side[side.other], at)
                case Escape():
                    total += escape_values(goal, self._state, fighters, at, left, fresh)
        return total

    def _closing(self, side: Side, hunted: slice, at: Spots) -> Numbers | float:
        """What a side gains by coming nearer to where some enemies stood to begin with.

        It is nothing in that position: a gap is the same from both ends, so that counting
        it for both sides would leave neither a reason to close.
        """
        began = np.array([complex(*spot) for spot in self._began], complex)
        fighters, ours, there = self._fighters, self._fighters.of_side[side], began[hunted]
        if not len(there):
            return 0.0
        enough = np.array([SHOOTS_FROM * (fighter.range or 0) for fighter in fighters.each[ours]])

        def apart(spots: Spots) -> Numbers:
            return np.asarray(np.maximum(np.abs(spots[..., ours, None] - there).min(-1), enough))

        return np.asarray(self._an_inch * (apart(began) - apart(at)) @ fighters.sign[ours])
