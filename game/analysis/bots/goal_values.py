"""What a mission's goals are worth, in points, in each variation of a position."""

from collections.abc import Iterator, Mapping

import numpy as np

from game.analysis.bots.fighters import Fighters
from game.analysis.bots.terrain_estimate import Numbers, Spots, detours_of
from game.analysis.bots.weights import RoundStakes
from game.rules.goals import CarryToken, FellEnemies, HoldControlPoints, LandCharge, Reach
from game.rules.missions import mission_of
from game.rules.sides import Side
from game.rules.state import Id, State
from game.table import TOKEN_RADIUS, Point

CLOSING = 0.06
"""The points that an inch toward a hunted enemy is worth."""
SHOOTS_FROM = 0.6
"""The share of its range within which a ranged miniature has closed enough."""
SURVIVES_A_MOVE = 0.8
"""The chance that nothing stops a miniature on each Move of its way."""
IN_HAND = 0.5
"""The share of a token's worth that lies in having it, if it must also be brought somewhere."""
AT_ITS_FEET, ON_THE_WAY = 0.9, 0.6
"""What a token that is touched, or is still to be reached, is worth beside one that is carried."""


class GoalValues:
    """A position's goals. Control Points are only weighted here: the Evaluator foresees them."""

    def __init__(
        self, state: State, fighters: Fighters, column: Mapping[Id, int], at: Spots
    ) -> None:
        self._state, self._fighters, self._column, self._at = state, fighters, column, at
        self._goals = tuple(mission_of(state).goals(state))
        hold = next((g for g in self._goals if isinstance(g, HoldControlPoints)), None)
        self.control_point = 0 if hold is None else hold.points
        self.stakes = RoundStakes() if hold is None else RoundStakes(hold.points, hold.later)

    def charge_reward(self, target: Id) -> float:
        """The points for a Charge that lands on the enemy at which it was declared."""
        charges = (goal for goal in self._goals if isinstance(goal, LandCharge))
        return sum(goal.points for goal in charges if target in goal.targets)

    def places(self, side: Side) -> Iterator[Point]:
        """Spots besides Control Points that a side's miniatures have reason to try for."""
        for goal in self._goals:
            if isinstance(goal, Reach) and goal.side is side:
                yield from goal.places
            elif isinstance(goal, CarryToken) and goal.side is side:
                token = self._state.token(goal.token)
                yield from goal.to if token is None or token.at is None else (token.at,)

    def values(self, at: Spots, up: Numbers, fresh: Numbers) -> Numbers:
        """For each variation, Red's points to come less Blue's. `up` is 1 for those who stand."""
        fighters, total = self._fighters, np.zeros(len(at))
        for goal in self._goals:
            match goal:
                case FellEnemies(points):
                    total += points * (up - 1) @ fighters.sign
                    for side in Side:
                        total += self._closing(side, fighters.of_side[side.other], at)
                case Reach(side, places, points):
                    ours = fighters.of_side[side]
                    chances = up * self._arrival(places, at, fresh)
                    total += points * chances[:, ours] @ fighters.sign[ours]
                    total += self._closing(side.other, ours, at)
                case CarryToken():
                    total += self._token(goal, at, up, fresh)
        return total

    def _token(self, goal: CarryToken, at: Spots, up: Numbers, fresh: Numbers) -> Numbers | float:
        token, ours = self._state.token(goal.token), self._fighters.of_side[goal.side]
        worth = goal.points if goal.side is Side.RED else -goal.points
        in_hand = IN_HAND if goal.to else 1.0
        brought = self._arrival(goal.to, at, fresh) if goal.to else 0.0
        if_carried = up * (in_hand + (1 - in_hand) * brought)
        if token is not None and token.at is not None:
            touches = np.abs(at - complex(*token.at)) <= self._fighters.radius + TOKEN_RADIUS
            on_the_way = up * in_hand * ON_THE_WAY * self._arrival((token.at,), at, fresh)
            hopes = np.where(touches, AT_ITS_FEET * if_carried, on_the_way)[:, ours]
            # The best placed counts most, and the rest have some reason to follow.
            followers = np.tanh(on_the_way[:, ours].sum(1))
            return np.asarray(worth * (0.9 * hopes.max(1, initial=0) + 0.1 * in_hand * followers))
        if token is None or token.bearer is None or token.bearer not in self._column:
            return 0.0
        bearer = self._column[token.bearer]
        if self._state[token.bearer].side is not goal.side:
            return self._closing(goal.side, slice(bearer, bearer + 1), at)
        return np.asarray(worth * if_carried[:, bearer])

    def _arrival(self, places: tuple[Point, ...], at: Spots, fresh: Numbers) -> Numbers:
        """Each miniature's chance of getting to the nearest of some places before the game ends."""
        state, detours = self._state, detours_of(self._state.layout, places, 0.0)
        walks = (np.abs(at[:, :, None] - detours.places) + detours.at(at)).min(2)
        moves = np.maximum(walks - self._fighters.radius, 0) / self._fighters.stride
        spare = state.last_round - state.round + fresh - moves
        return np.asarray(0.9 * SURVIVES_A_MOVE**moves * (1 + np.tanh(2 * spare + 2)) / 2)

    def _closing(self, side: Side, hunted: slice, at: Spots) -> Numbers | float:
        """What a side gains by coming nearer to where some enemies now stand.

        It is nothing in the position itself: a gap is the same from both ends, so that counting
        it for both sides would leave neither a reason to close.
        """
        fighters, ours, there = self._fighters, self._fighters.of_side[side], self._at[hunted]
        if not len(there):
            return 0.0
        enough = np.array([SHOOTS_FROM * (fighter.range or 0) for fighter in fighters.each[ours]])

        def apart(spots: Spots) -> Numbers:
            return np.asarray(np.maximum(np.abs(spots[..., ours, None] - there).min(-1), enough))

        return np.asarray(CLOSING * (apart(self._at) - apart(at)) @ fighters.sign[ours])
