"""Playing on from an answer with greedy choices and sampled dice, to see where it leads."""

from random import Random
from typing import NamedTuple

from game.analysis.bots.bans import Ban
from game.analysis.bots.casting import cast_options
from game.analysis.bots.charging import charge_values, mean_value
from game.analysis.bots.combat_value import CombatValue
from game.analysis.bots.evaluator import Evaluator, evaluator_of, sign
from game.analysis.bots.greedy import options
from game.analysis.bots.weights import PLAIN, Weights
from game.rules.answers import Answer, Charge, Faces, FleeUnderFire
from game.rules.controller import Controller
from game.rules.core.activation import ChooseAction
from game.rules.core.defence import AnswerAttack
from game.rules.core.turn import ChooseMiniature
from game.rules.decision import AnyDecision
from game.rules.dice import Dice, Throw
from game.rules.events.rounds import Rolled
from game.rules.position import Position
from game.rules.sides import Side
from game.rules.state import Phase, State

BREADTH = 2
"""How many candidates are put to the rules for each activation of a rollout."""
AnswerSequence = tuple[Answer, ...]
"""An answer, and the actions that are meant to follow it if no dice intervene."""


class RolloutResult(NamedTuple):
    """Where a line of play ended."""

    value: float
    """In points to the side that chose it, less what the dice gave it above their average."""
    work: int
    """How many Decisions were weighed on the way."""
    end: Position


class PairedDice(Dice, frozen=True):
    """Dice that give a miniature the same faces for the same purpose, whenever it rolls.

    Two lines of play that are tried on them differ by their merits more than by their luck.
    """

    def throw(self, throw: Throw) -> Faces | None:
        if throw.who is None:
            return super().throw(throw)
        random = Random(f"{self.seed}:{throw.who}:{throw.rule}")
        return Faces(throw.side, tuple(random.randint(1, throw.sides) for _ in range(throw.count)))


def next_step(
    decision: AnyDecision, planned: AnswerSequence, weights: Weights, ban: Ban | None = None
) -> tuple[Answer, AnswerSequence] | None:
    """The next action of a plan, or a skill worth casting before it, and the rest of the plan."""
    if not (planned and isinstance(decision, ChooseAction) and decision.allows(planned[0])):
        return None
    evaluator = evaluator_of(decision.position, weights, ban)
    for guess in cast_options(evaluator, decision):
        if guess.gain > 0 and guess.answer not in planned:
            return guess.answer, planned
    return planned[0], planned[1:]


def _round_is_over(state: State) -> bool:
    return state.phase not in (Phase.TURN, Phase.GATHER, Phase.OPENING)


class Rollout:
    """A line of play, to be tried on many dice. Both sides go on with one-step choices."""

    def __init__(
        self,
        game: Controller,
        line: AnswerSequence,
        weights: Weights = PLAIN,
        ban: Ban | None = None,
    ) -> None:
        self._game, self._line, self._weights, self._ban = game, line, weights, ban
        self._chosen: dict[tuple[object, ...], AnswerSequence] = {}
        """What was chosen after each run of answers and dice, so that none is weighed twice."""

    def play(self, seed: int, turns: int) -> RolloutResult:
        """Take the line in a fork, and play so many more turns, or to the end of the round."""
        assert self._game.decision is not None
        side, game = self._game.decision.side, self._game.fork(PairedDice(seed), _round_is_over)
        answer, planned, luck, known = self._line[0], self._line[1:], 0.0, len(self._chosen)
        path: tuple[object, ...] = ()
        evaluator = evaluator_of(game.position, self._weights, self._ban)
        while True:
            decision, events = game.decision, game.answer(answer)
            assert decision is not None
            rolls = [event.faces for event in events if isinstance(event, Rolled)]
            luck += _luck(evaluator.of(decision.position), decision, answer, rolls, game.position)
            path, decision = (*path, answer, *rolls), game.decision
            turns -= isinstance(decision, ChooseMiniature)
            if decision is None or turns < 0:
                value = evaluator.of(game.position).value(Side.RED) - luck
                return RolloutResult(
                    sign(side) * value, 1 + len(self._chosen) - known, game.position
                )
            if rolls or isinstance(decision, ChooseMiniature):
                planned = ()
            answer, planned = self._next(decision, planned, path)

    def _next(
        self, decision: AnyDecision, planned: AnswerSequence, path: tuple[object, ...]
    ) -> tuple[Answer, AnswerSequence]:
        if (step := next_step(decision, planned, self._weights, self._ban)) is not None:
            return step
        if not isinstance(decision, ChooseMiniature) and (forced := decision.forced) is not None:
            return forced, planned
        if path not in self._chosen:
            self._chosen[path] = options(
                decision, BREADTH, lambda p, b: evaluator_of(p, self._weights, b), self._ban
            )[0].answers
        best = self._chosen[path]
        return best[0], best[1:] if decision.side is decision.position.state.turn else planned


def _luck(
    evaluator: Evaluator,
    decision: AnyDecision,
    answer: Answer,
    rolls: list[tuple[int, ...]],
    after: Position,
) -> float:
    """How lucky for Red the dice that followed an answer were. That averages 0."""
    if isinstance(answer, Charge):
        plan = decision.plan(answer)
        values, _ = charge_values(evaluator, plan)
        rolled = values[plan.roll.plus + sum(rolls[0])]
        return sign(decision.side) * (rolled - mean_value(plan, values))
    if isinstance(decision, AnswerAttack) and not isinstance(answer, FleeUnderFire):
        combat_value = CombatValue(evaluator, decision.combat.attacker, decision.subject)
        return sign(combat_value.side) * combat_value.luck(decision.plan(answer), after)
    return 0.0
