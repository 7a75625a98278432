"""What a token that must be kept in a circle is worth, in each variation of a position."""

from collections.abc import Mapping

import numpy as np

from game.analysis.bots.fighters import Fighters
from game.analysis.bots.terrain_estimate import Flags, Numbers, Spots, detours_of, ring
from game.rules.goals import KeepToken
from game.rules.state import Id, Phase, State
from game.table import TOKEN_RADIUS, TOUCH, Point

SEIZES = 0.3
"""The chance that an enemy which has yet to act, and can reach the bearer, takes the token."""
PICKS_UP = 0.6
"""The chance that a miniature which has yet to act, and can reach a lying token, takes it."""
KEPT_LATER = 0.15
"""The share of later rounds' points that goes with having the token now."""
PULL = 0.07
"""The share of later rounds' points that goes with each miniature near the circle."""
_AROUND = ring(8)


class TokenValues:
    """A KeepToken goal. A variation shows only places and Wounds, so who has it is inferred."""

    def __init__(
        self,
        goal: KeepToken,
        state: State,
        fighters: Fighters,
        column: Mapping[Id, int],
        at: Spots,
        left: Numbers,
    ) -> None:
        self.goal, self._state, self._fighters = goal, state, fighters
        self._at, self._left, self._centre = at, left, complex(*goal.centre)
        token = state.token(goal.token)
        self._lies = None if token is None else token.at
        self._bearer = None if token is None or token.bearer is None else column.get(token.bearer)
        in_turn = state.phase in (Phase.TURN, Phase.OPENING)
        self._may_seize = np.array([in_turn and state[who].side is state.turn for who in column])
        self._active = np.array([who == state.active for who in column])
        self._fresh = np.array([state[who].aggressive for who in column])

    def places(self) -> list[Point]:
        """Spots by a lying token, and just inside the circle."""
        spots = [*(self._centre + self.goal.radius * _AROUND), self._centre]
        if self._lies is not None:
            lies = complex(*self._lies)
            spots += [lies, *(lies + (self.goal.reach + 1.5 * TOKEN_RADIUS) * _AROUND)]
        return [(spot.real, spot.imag) for spot in spots]

    def contact_prize(self, column: int) -> float:
        """Roughly what there is to gain by attacking a miniature in melee, besides its Wounds."""
        return self.goal.points if column == self._bearer else 0.0

    def values(self, at: Spots, left: Numbers, fresh: Numbers) -> Numbers:
        """For each variation, Red's points to come less Blue's."""
        if not len(self._at):
            return np.zeros(len(at))
        goal, fighters, up = self.goal, self._fighters, np.sign(left)
        rows, (holds, spot) = np.arange(len(at)), self.whereabouts(at, left, fresh)
        holder, held = holds.argmax(1), holds.any(1)
        gap = np.abs(at - spot[:, None]) - fighters.radius - TOKEN_RADIUS
        ready, side = up * fresh, fighters.sign[holder]

        hunters = ready * ~fighters.ranged * (fighters.sign != side[:, None])
        keeps = np.prod(1 - SEIZES * hunters * ramp(fighters.reach - gap, 8), axis=1)
        outside = np.abs(spot - self._centre) - fighters.radius[holder] - goal.radius
        can_return = fresh[rows, holder] * ramp(fighters.move[holder] - outside, 3)
        scores = np.where(outside <= 0, 1, 0.7 * can_return)
        carried = side * scores * (1.5 * keeps - 0.5)

        goes = PICKS_UP * ready * ramp(fighters.move + goal.reach - gap, 3)
        comes = 1 - np.exp(np.log1p(-goes) @ fighters.sides.T)
        lying = 0.3 * (comes[:, 0] - comes[:, 1])

        stake = goal.points + KEPT_LATER * goal.later
        return np.asarray(stake * np.where(held, carried, lying) + self._pull(at, up))

    def whereabouts(self, at: Spots, left: Numbers, fresh: Numbers) -> tuple[Flags, Spots]:
        """For each variation, who has the token and where it is."""
        holds = self._holders(at, left, fresh)
        rest = self._centre if self._lies is None else complex(*self._lies)
        lies = np.full(len(at), rest) if self._bearer is None else at[:, self._bearer]
        return holds, np.where(holds.any(1), at[np.arange(len(at)), holds.argmax(1)], lies)

    def _holders(self, at: Spots, left: Numbers, fresh: Numbers) -> Flags:
        """Who has the token in each variation. Of several, the first counts."""
        radius, up, bearer = self._fighters.radius, left > 0, self._bearer
        if bearer is None:
            if self._lies is None:
                return np.zeros(at.shape, bool)
            gap = np.abs(at - complex(*self._lies)) - radius - TOKEN_RADIUS
            return np.asarray(up & (at != self._at) & (gap <= self.goal.reach))
        gap = np.abs(at - at[:, bearer, None]) - radius - radius[bearer]
        enemies = self._may_seize & (self._fighters.sign != self._fighters.sign[bearer])
        wounded = left[:, bearer, None] < self._left[bearer]
        attacker = self._active | (self._fresh & (fresh == 0))
        holds = up & enemies & attacker & wounded & (gap <= 2 * TOUCH)
        holds[:, bearer] = up[:, bearer] & ~holds.any(1)
        return np.asarray(holds)

    def _pull(self, at: Spots, up: Numbers) -> Numbers:
        """What it is worth in later rounds to be near the circle."""
        goal, detours = self.goal, detours_of(self._state.layout, (self.goal.centre,), 0.0)
        walk = np.abs(at - self._centre) + detours.at(at)[:, :, 0]
        near = 1 / (1 + (walk / (goal.radius + self._fighters.stride / 2)) ** 2)
        return np.asarray(PULL * goal.later * (up * near) @ self._fighters.sign)


def ramp(spare: Numbers, width: float) -> Numbers:
    """From 0 to 1 over some inches, and a half with none to spare."""
    return np.asarray(np.minimum(np.maximum(spare / width + 0.5, 0), 1))
