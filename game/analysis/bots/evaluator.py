"""How a position stands, in points, and how it would stand if some miniatures were otherwise."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import inf, log1p
from statistics import fmean
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from game.analysis.bots.bans import Ban
from game.analysis.bots.control import ControlForecast, forecast_control
from game.analysis.bots.fighters import Fighter, fighters_of
from game.analysis.bots.goal_values import GoalValues
from game.analysis.bots.terrain_estimate import Numbers, Spots, terrain_estimate_of
from game.analysis.bots.threat import Threat
from game.analysis.bots.weights import PLAIN, Terms, Weights
from game.rules.core.skills import castable_actions, used_up
from game.rules.parts.when import When
from game.rules.position import Position
from game.rules.sides import Side
from game.rules.state import Id, Phase, State

WOUNDS_PER_FF = 2.0
WIPE_OUT = 30.0
CROWD = 32
"""With more miniatures than this in play, the bots look at fewer things."""
CASTS = 0.6
"""The chance that a miniature finds a use for a skill in its activation."""
_UNDER_ATTACK = {when for when in When if when.has_comrade} | {
    When.CHARGED,
    When.FLEEING,
    When.GETTING_AWAY,
    When.CAUGHT,
    When.REDIRECTED,
    When.ATTACKED,
}
Number = TypeVar("Number", bound=np.generic)


def sign(side: Side) -> float:
    """What turns Red's view into a side's own."""
    return 1.0 if side is Side.RED else -1.0


@dataclass
class Variations:
    """Variations on a position: a row for each, and a column for each standing miniature."""

    at: Spots
    left: Numbers
    fresh: Numbers
    """1 if it has yet to act."""


class Evaluator:
    """A position, ready for its variations to be judged."""

    wary = False
    """Whether an attack is also weighed against its target's Soul die and flight under fire."""
    thorough = False
    """Whether many more spots, targets and casts are weighed. That is too slow for a rollout."""

    def __init__(
        self,
        position: Position,
        weights: Weights = PLAIN,
        ban: Ban | None = None,
        root: Position | None = None,
    ) -> None:
        self.position, self.ban, state = position, ban, position.state
        self._root = root or position
        """Where the looking ahead began, which is what closing on the enemy is measured from."""
        standing = [m for side in Side for m in state.standing(side)]
        self.column = {m.id: column for column, m in enumerate(standing)}
        self.crowded = len(standing) > CROWD
        self.fighters = fighters_of(tuple(Fighter.of(position, m.id) for m in standing))
        self.terrain = terrain_estimate_of(state.layout)
        gathering = state.phase is Phase.GATHER and not any(m.aggressive for m in standing)
        self.at = np.array([complex(*(m.at or _camp(state, m.side))) for m in standing], complex)
        self.left = np.array([position.wounds_left(m.id) for m in standing], float)
        self.fresh = np.array(
            [gathering or (m.aggressive and not m.fleeing) for m in standing], float
        )
        began = [
            self._root[m.id].at or (at.real, at.imag)
            for m, at in zip(standing, self.at, strict=True)
        ]
        self.goals = GoalValues(
            state, self.fighters, self.column, self.at, self.left, began, weights.closing
        )
        self.rounds_after = state.last_round - state.round
        self.weights, self.worth = weights, weights.worth(self.rounds_after, self.goals.stakes)
        self.unit = WOUNDS_PER_FF if position.hooks.health_track.marked else 1.0
        self._threat = Threat(
            self.fighters, self.terrain, self.at, self.left * self.unit, self.fresh
        )
        self._owners = np.array([0.0 if side is None else sign(side) for side in state.owners])
        # Those in reserve or gone are safe, and count the same in every variation.
        away = [m for m in state.miniatures.values() if m.off_table and not m.fallen]
        self._any_away = np.array([any(m.side is side for m in away) for side in Side], float)
        self._bodies_away = sum(sign(m.side) * Fighter.of(position, m.id).power for m in away)
        self._wounds_away = self.unit * sum(sign(m.side) * position.wounds_left(m.id) for m in away)
        # Soul dice are worth nothing once the last combat is over.
        to_act = float(self.fresh.sum())
        # What a side keeps back is settled once, or it would seem to lose by using the skill.
        self._reserves = _reserves(self._root)
        self._for_casts = (
            _wanted_for_casts(self._root) if weights.casts else dict.fromkeys(Side, 0.0)
        )
        self._soul_use = 1.0 if self.rounds_after else min(1.0, to_act / 6)
        self._souls_wanted = inf if self.rounds_after else weights.hoard * max(1.0, to_act)

    def of(self, position: Position) -> "Evaluator":
        """Another position, judged by the same weights."""
        if position is self.position:
            return self
        return evaluator_of(position, self.weights, self.ban, self._root)

    def variations(self, rows: int, *spent: Id) -> Variations:
        """So many copies of the position, in which some miniatures have acted."""
        at, left, fresh = (a[None].repeat(rows, 0) for a in (self.at, self.left, self.fresh))
        for who in spent:
            fresh[:, self.column[who]] = 0
        return Variations(at, left, fresh)

    def values(self, variations: Variations, side: Side) -> Numbers:
        """The points by which a side can expect to win each variation."""
        alive = np.sign(variations.left @ self.fighters.sides.T + self._any_away)
        points = self.measures(variations) @ self.worth + WIPE_OUT * (alive[:, 0] - alive[:, 1])
        points += self.goals.values(variations.at, variations.left, variations.fresh)
        return np.asarray(sign(side) * points)

    @cached_property
    def _value(self) -> float:
        return float(self.values(self.variations(1), Side.RED)[0])

    def value(self, side: Side) -> float:
        """The points by which a side can expect to win the position itself."""
        return sign(side) * self._value

    def soul_price(self, side: Side, count: int) -> float:
        """The points that a side gives up by spending some Soul dice."""
        had = self.position.state.souls[side]
        return self.worth.souls * (self.stock(side, had) - self.stock(side, max(0, had - count)))

    def stock(self, side: Side, souls: int) -> float:
        """What so many Soul dice count for. Each is worth less than the one before."""
        for_casts = min(souls, self._for_casts[side])
        kept = self.weights.casts * for_casts
        kept += self.weights.reserve * min(souls - for_casts, self._reserves[side])
        return self._soul_use * (3 * log1p(min(souls, self._souls_wanted) / 3) + kept)

    def measures(self, variations: Variations) -> Numbers:
        """The Terms of each variation, as a row."""
        state, fighters = self.position.state, self.fighters
        at, left = one_if_alike(variations.at), one_if_alike(variations.left)
        up = np.sign(left)
        wounds, fresh = left * self.unit, one_if_alike(variations.fresh) * up
        measures = np.empty((len(variations.at), len(Terms._fields)))
        measures[:, 0] = state.score.red - state.score.blue
        control = self.control(at, wounds, fresh)
        measures[:, 1], measures[:, 2] = control.held.sum(1), control.later.sum(1)
        measures[:, 1:3] *= self.goals.wants_control_points
        measures[:, 3] = up @ (fighters.sign * fighters.power) + self._bodies_away
        measures[:, 4] = wounds @ fighters.sign + self._wounds_away
        measures[:, 5] = self._threat.values(at, wounds, fresh)
        measures[:, 6] = fresh @ fighters.sign
        measures[:, 7] = sum(sign(side) * self.stock(side, state.souls[side]) for side in Side)
        return measures

    def control(self, at: Spots, wounds: Numbers, fresh: Numbers) -> ControlForecast:
        """How each Control Point is likely to go."""
        return forecast_control(
            self.fighters, self.terrain, self.weights, self._owners, (at, wounds, fresh)
        )


def one_if_alike(rows: NDArray[Number]) -> NDArray[Number]:
    """Rows that are all the same need to be worked on only once."""
    return rows[:1] if len(rows) > 1 and (rows == rows[0]).all() else rows


@lru_cache(maxsize=8)
def _reserves(position: Position) -> dict[Side, int]:
    """The Soul dice that each side needs for its cheapest skill that the enemy may yet set off."""
    state = position.state
    return {
        side: min(
            (
                skill.cost
                for m in state.standing(side)
                for skill in m.profile.skills
                if skill.cost and skill.when in _UNDER_ATTACK and state.aggressive(side.other)
                if used_up(position, m.id, skill) is None
            ),
            default=0,
        )
        for side in Side
    }


@lru_cache(maxsize=8)
def _wanted_for_casts(position: Position) -> dict[Side, float]:
    """The Soul dice that each side is likely to spend on actions, after the present activation."""
    state = position.state

    def cheapest(who: Id) -> int:
        return min((skill.cost for skill in castable_actions(position, who)), default=0)

    return {
        side: CASTS * sum(cheapest(m.id) for m in state.aggressive(side) if m.id != state.active)
        for side in Side
    }


def _camp(state: State, side: Side) -> tuple[float, float]:
    """Roughly where a side that has yet to deploy will stand."""
    layout = state.layout
    zones = [zone for number, zone in enumerate(layout.zones) if number not in state.zones_taken]
    if not zones:
        return layout.width / 2, layout.height / 2
    xs, ys = zip(*zones[0 if side is Side.RED else -1], strict=True)
    return min(max(fmean(xs), 0), layout.width), min(max(fmean(ys), 0), layout.height)


evaluator_of = lru_cache(maxsize=32)(Evaluator)


EvaluatorMaker = Callable[[Position, Ban | None], Evaluator]
"""A way of judging positions."""


def plain_evaluator(position: Position, ban: Ban | None = None) -> Evaluator:
    """The greedy bot's."""
    return evaluator_of(position, PLAIN, ban)
