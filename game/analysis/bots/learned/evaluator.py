"""The learned evaluation: a plain count of a position, corrected by the networks."""

from functools import cache, cached_property, lru_cache, partial
from typing import NamedTuple

import numpy as np

from game.analysis.bots.bans import Ban
from game.analysis.bots.evaluator import Evaluator, Variations, one_if_alike, sign
from game.analysis.bots.learned.features import FeatureReader, Features
from game.analysis.bots.learned.network import Networks, trained_networks
from game.analysis.bots.learned.stakes import (
    FORESEEN_ROUNDS,
    LATER_ROUNDS,
    ONCE,
    THIS_ROUND,
    points_at_stake,
)
from game.analysis.bots.terrain_estimate import Numbers
from game.analysis.bots.weights import Terms, Weights
from game.rules.game import SOULS_FOR_A_FALL
from game.rules.position import Position
from game.rules.sides import Side
from game.rules.state import Phase, State

COUNT = Weights(
    held=1.0,
    pull=0.7,
    body=0.22,
    wound=0.058,
    threat=0.7,
    soul=1.7,
    hoard=0.25,
    goes=0.83,
    closing=0.007,
)
"""The count that the networks correct.

They are not shown the number of Soul dice. A side that has many is often one that cannot use them,
so self-play would teach that they are worth less than nothing. Nor do they see `closing`, which is
only enough to break a stand-off.
"""
IN_PLAY = COUNT._replace(soul=1.25, casts=1.5)
"""For choosing. Soul dice are spent more freely, but one is kept for a cast, which gains more."""
MATERIAL, DANGER = 0.35, 0.25
"""What choosing adds to the weight of miniatures and Wounds, and of the wounds that threaten them.

The best of many spots is often just the one that the networks overrate. Wounds are real.
"""
LANDS = 0.25
"""The share of the Charges that could score which the count expects to."""
GUESSES = 0.5
"""How much the count heeds its guesses. At full weight their noise swamps the networks."""
SOULS_IN_A_FIGHT = 0.6
"""The share of its price that a Soul die keeps where the mission pays for attacks."""
ROUNDS_TO_SPARE_FOR = 2.0
"""What a campaign's later encounters count as. Rest and recruits make good the remainder."""
LEAST_WIPE_OUT = 3
"""The margin that a wipe-out counts as at the least, in training and in play."""
CERTAINTY = 1.5
"""What it is worth to have won, beside a margin that may yet be lost."""
USUAL_ROUND = 14
"""How many activations a round usually has."""


class Appraisal(NamedTuple):
    """All that the value of some variations is made from. It is also what training learns from."""

    counted: Numbers
    """For Red, in points."""
    features: Features
    stakes: Numbers
    """A row for each variation, of the points that are still undecided in it."""


class LearnedEvaluator(Evaluator):
    """Values a position as the margin in points that self-play leads to from there."""

    wary = True

    def __init__(
        self,
        position: Position,
        ban: Ban | None,
        root: Position,
        next_up: Side | None,
        judge: "LearnedJudge",
    ) -> None:
        super().__init__(position, IN_PLAY if judge.for_play else COUNT, ban, root)
        self._next_up, self._judge, self._networks = next_up, judge, judge.networks
        self.thorough = judge.thorough and not self.crowded
        self.at_stake = points_at_stake(self.goals.goals, self.rounds_after)
        self.stakes = np.array(self.at_stake, float)
        if judge.for_play:
            self.worth = self._worth_in_play()

    def _worth_in_play(self) -> Terms:
        worth, stakes = self.worth, self.at_stake
        if stakes.charge or stakes.escape or stakes.fell:
            worth = worth._replace(souls=SOULS_IN_A_FIGHT * worth.souls)
        if self.position.state.hardship is None:
            return worth
        rounds = ROUNDS_TO_SPARE_FOR / (GUESSES + MATERIAL)
        bodies, wounds = COUNT.body * rounds, COUNT.wound * rounds
        return worth._replace(bodies=worth.bodies + bodies, wounds=worth.wounds + wounds)

    def of(self, position: Position) -> Evaluator:
        if position is self.position:
            return self
        return self._judge.evaluator(position, self.ban, self._root, self._next_up)

    @cached_property
    def _reader(self) -> FeatureReader:
        return FeatureReader(self, 0.0 if self._next_up is None else sign(self._next_up))

    @cached_property
    def _soul_lead(self) -> float:
        """Red's stock of Soul dice less Blue's."""
        return sum(sign(side) * self.stock(side, self.position.state.souls[side]) for side in Side)

    @cached_property
    def _souls_if_fallen(self) -> Numbers:
        """What each miniature's fall would add to that."""
        souls = self.position.state.souls
        gains = [
            sign(s) * (self.stock(s, souls[s] + SOULS_FOR_A_FALL) - self.stock(s, souls[s]))
            for s in Side
        ]
        first_fall = [not self.position[who].has_fallen for who in self.column]
        return np.asarray(np.array(gains) @ self.fighters.sides * first_fall)

    def appraise(self, variations: Variations) -> Appraisal:
        """What the networks need to know of some variations."""
        state, fighters, worth = self.position.state, self.fighters, self.worth
        at, left = one_if_alike(variations.at), one_if_alike(variations.left)
        up = np.sign(left)
        wounds, fresh = left * self.unit, one_if_alike(variations.fresh) * up
        control = self.control(at, wounds, fresh)
        features = self._reader.read(at, left, fresh, control)
        count = self.goals.values(variations.at, variations.left, variations.fresh)
        count += state.score.red - state.score.blue
        count += worth.souls * (self._soul_lead + (1 - up) @ self._souls_if_fallen)
        # Who will hold each point is a guess as a round begins, and a fact as it ends.
        to_come = np.sqrt(fresh.sum(1) / np.maximum(up.sum(1), 1))
        count += worth.held * control.held.sum(1) * (1 - (1 - GUESSES) * to_come)
        exposure = features.exposure
        attacks = worth.threat * exposure.blow + LANDS * self.at_stake.charge * exposure.charge
        material = worth.bodies * (up @ (fighters.sign * fighters.power) + self._bodies_away)
        material += worth.wounds * (wounds @ fighters.sign + self._wounds_away)
        count += GUESSES * (worth.pull * control.later.sum(1) + material + attacks @ fighters.sign)
        if self._judge.for_play:
            danger = exposure.danger + exposure.danger_later * min(self.rounds_after, 1) / 2
            count += MATERIAL * material - DANGER * worth.wounds * (danger @ fighters.sign)
        goes_on = np.sign(fresh.sum(1, keepdims=True))
        stakes = self.stakes * (np.ones_like(goes_on) if self.rounds_after else goes_on)
        stakes[:, THIS_ROUND] *= goes_on
        return Appraisal(count, features, stakes)

    def values(self, variations: Variations, side: Side) -> Numbers:
        if self.crowded or not variations.at.size:  # The networks know no such game.
            return super().values(variations, side)
        count, features, stakes = self.appraise(variations)
        for network, things in zip(self._networks[:3], features[:3], strict=True):
            signs = things.sign[:, None].astype(np.float32)
            hidden = (signs @ network.hidden(things.features))[:, 0]
            count += (hidden @ network.outer * stakes).sum(1)
        # A search would count a great prize for a wipe-out once for each blow that might win it.
        alive = np.sign(variations.left @ self.fighters.sides.T + self._any_away)
        if not alive.all():
            winner = alive[:, 0] - alive[:, 1]
            won = winner * (np.maximum(winner * count, LEAST_WIPE_OUT) + CERTAINTY)
            count = np.where(winner == 0, count, won)
        return sign(side) * count

    def doubts(self) -> Numbers:
        """The sources of doubt about the result, which is the greater the more is left to play."""
        to_act = float(self.fresh.sum())
        squares, share = self.stakes**2, min(to_act / USUAL_ROUND, 2)
        squares[THIS_ROUND] *= np.sign(to_act)
        rounds = min(self.rounds_after, FORESEEN_ROUNDS)
        by_time_left = (
            squares[THIS_ROUND] * share,
            squares[LATER_ROUNDS] / max(1, rounds),
            squares[ONCE] * (rounds + share),
        )
        return np.concatenate([[1, share], squares, *by_time_left])

    def chance(self, points: float) -> float:
        """The chance of winning from here, for a side that can expect so many points more."""
        spread = float(self._networks.doubt @ self.doubts()) ** 0.5
        return float(1 + np.tanh(points / spread / 2)) / 2


class LearnedJudge:
    """Makes the evaluators for some networks. It is an EvaluatorMaker."""

    def __init__(self, networks: Networks, *, for_play: bool, thorough: bool = False) -> None:
        self.networks, self.thorough = networks, thorough
        self.for_play = for_play
        """Whether it is for choosing, and so sparing, or for the likeliest result."""
        self.asked = 0
        """How many positions it has been asked about. It measures work the same on any machine."""
        self._made = lru_cache(maxsize=32)(partial(LearnedEvaluator, judge=self))

    def __call__(self, position: Position, ban: Ban | None = None) -> LearnedEvaluator:
        """For weighing a Decision. What it leads to is judged as if the turn were then over."""
        state = position.state
        next_up = state.turn.other if state.phase is Phase.TURN else _next_up(state)
        return self.evaluator(position, ban, position, next_up)

    def as_it_stands(self, position: Position) -> LearnedEvaluator:
        """For the position itself."""
        return self.evaluator(position, None, position, _next_up(position.state))

    def evaluator(
        self, position: Position, ban: Ban | None, root: Position, next_up: Side | None
    ) -> LearnedEvaluator:
        """For a position that was reached by looking ahead from `root`."""
        self.asked += 1
        return self._made(position, ban, root, next_up)


def _next_up(state: State) -> Side | None:
    """The side that has the next action, if that is settled."""
    if state.phase is Phase.DEPLOY:
        return state.first
    if state.phase is not Phase.TURN:
        return None
    acted = state.active is not None and not state[state.active].aggressive
    return state.turn.other if acted else state.turn


@cache
def trained_judge(*, for_play: bool, thorough: bool = False) -> LearnedJudge:
    """With the game's own networks."""
    return LearnedJudge(trained_networks(), for_play=for_play, thorough=thorough)
