"""A bot that looks one step ahead, by the exact odds."""

from collections.abc import Callable
from functools import partial
from math import inf
from random import Random
from typing import Any

from msgspec.structs import replace

from game.analysis.bots import (
    activation,
    charging,
    deployment,
    growth,
    instinct,
    interlude,
    reactions,
    withdrawal,
)
from game.analysis.bots.bans import Ban, is_banned
from game.analysis.bots.evaluator import Evaluator, EvaluatorMaker, plain_evaluator
from game.analysis.bots.forestalling import forestalling_options
from game.analysis.bots.lookahead import played_on
from game.analysis.bots.mission_actions import question_options
from game.analysis.bots.option import ScoredOption
from game.rules.answers import Answer, Cast, Perform
from game.rules.campaign.advances import ChooseAdvance
from game.rules.campaign.bearers import ChooseBearer
from game.rules.campaign.interlude import ChooseRest, ChooseSwap
from game.rules.campaign.recruiting import ChooseRecruit
from game.rules.controller import Controller
from game.rules.core.activation import ChooseAction
from game.rules.core.charge import FleeOrHold, Pursuit
from game.rules.core.defence import AnswerAttack
from game.rules.core.deployment import Deployment
from game.rules.core.mission_actions import ChooseMissionAction
from game.rules.core.move import ReactToMove
from game.rules.core.round import ChooseOrder
from game.rules.core.spot import ChooseSpot
from game.rules.core.turn import ChooseMiniature
from game.rules.decision import AnyDecision
from game.rules.fight_or_flight.instinct import FightOrFlee
from game.rules.state import State
from game.rules.triggers import UseSkill
from game.rules.withdrawal.avoid import DeclareAvoid
from game.rules.withdrawal.declare import DeclareWithdrawal
from game.rules.withdrawal.escape import DeclarePursuit, PartingShot

BREADTH = 4
"""How many of its candidates for an activation the greedy bot puts to the rules."""
MARGIN = 0.3
"""It passes over a candidate that is guessed to be this many points behind its best option."""
SAME_OPENING = 0.03
"""In round 1, turns that differ by less are as good as each other."""
SAME_ZONE = 0.1
"""The coarse grid makes the two zones of a symmetric map differ by up to a third of this."""

_WEIGHERS: dict[type[AnyDecision], Callable[[Evaluator, Any], list[ScoredOption]]] = {
    ChooseOrder: deployment.order_options,
    Deployment: deployment.deployment_options,
    ReactToMove: forestalling_options,
    AnswerAttack: reactions.defence_options,
    ChooseMissionAction: question_options,
    ChooseSpot: charging.where_to_go,
    FleeOrHold: charging.flee_or_hold,
    Pursuit: charging.pursuit,
    DeclareWithdrawal: withdrawal.withdrawal_options,
    DeclareAvoid: withdrawal.avoid_options,
    PartingShot: withdrawal.parting_shot_options,
    DeclarePursuit: withdrawal.pursue_options,
    FightOrFlee: instinct.instinct_options,
    ChooseBearer: withdrawal.bearers,
    ChooseRest: interlude.rest_options,
    ChooseSwap: interlude.swap_options,
    ChooseAdvance: growth.advance_options,
    ChooseRecruit: growth.recruit_options,
}


def options(
    decision: AnyDecision,
    breadth: int = BREADTH,
    judge: EvaluatorMaker = plain_evaluator,
    ban: Ban | None = None,
    *,
    margin: float = inf,
    intended: ScoredOption | None = None,
) -> list[ScoredOption]:
    """Legal answers to any Decision but a Throw, the best first."""
    evaluator = judge(decision.position, ban)
    if isinstance(decision, ChooseMiniature):
        weighed = activation.turn_options(evaluator, decision, breadth, margin)
    elif isinstance(decision, ChooseAction):
        weighed = activation.action_options(evaluator, decision, breadth, margin, intended)
    elif isinstance(decision, UseSkill):
        weighed = played_on(
            evaluator,
            decision,
            acting=partial(activation.action_value, breadth=breadth, margin=margin),
        )
    else:
        weighed = _WEIGHERS[type(decision)](evaluator, decision)
    weighed = [each for each in weighed if not is_banned(ban, decision, each.answers[0])]
    # Rounding keeps the last digits of a sum from deciding between equals.
    return sorted(weighed, key=lambda option: -round(option.value, 6))


class GreedyBot:
    """Gives the answer with the best evaluation. Its seed only chooses between equal openings."""

    def __init__(
        self, seed: int = 0, *, ban: Ban | None = None, judge: EvaluatorMaker = plain_evaluator
    ) -> None:
        self._seed, self._ban, self._judge = seed, ban, judge
        self._intention: tuple[State, ScoredOption] | None = None
        """The state that its last activation should lead to, and what it means to do there."""

    def choose(self, game: Controller) -> Answer:
        decision, state = game.decision, game.state
        assert decision is not None
        expected, intended = self._intention or (None, None)
        # It was planned as a free activation, which a retreat after a failed Avoid is not.
        if expected != state or not isinstance(decision, ChooseAction) or decision.only_moves:
            intended = None
        weighed = options(
            decision, BREADTH, self._judge, self._ban, margin=MARGIN, intended=intended
        )
        chosen = self._pick(decision, weighed)
        answer, *rest = chosen.answers
        self._intention = None
        if (
            isinstance(decision, ChooseMiniature)
            and rest
            and not isinstance(rest[0], Cast | Perform)
        ):
            self._intention = (
                replace(state, active=answer.who),
                ScoredOption(chosen.value, (*rest,)),
            )
        return answer

    def _pick(self, decision: AnyDecision, weighed: list[ScoredOption]) -> ScoredOption:
        """The best option, or in the opening any that is as good."""
        state = decision.position.state
        if isinstance(decision, Deployment):
            # Or one zone of a fair map would always fall to the side that goes first.
            within, random = SAME_ZONE, Random(self._seed)
        elif isinstance(decision, ChooseMiniature) and state.round == 1:
            # Or a series would play the same few first rounds again and again.
            yet_to_act = len(state.aggressive(decision.side))
            within, random = SAME_OPENING, Random(f"{self._seed}:{yet_to_act}")
        else:
            return weighed[0]
        return random.choice([each for each in weighed if each.value > weighed[0].value - within])
