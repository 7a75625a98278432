"""The forecast for any answer to any Decision."""

from dataclasses import dataclass, field
from functools import lru_cache

from game.analysis.odds.attacks import (
    answer_forecast,
    attack_forecast,
    departure_forecast,
    with_strain,
)
from game.analysis.odds.avoid import avoid_forecast, chase_forecast
from game.analysis.odds.casts import casting_forecast, procedure_forecast, withdrawal_forecast
from game.analysis.odds.charges import (
    charge_forecast,
    contact_forecast,
    flee_forecast,
    hold_forecast,
)
from game.analysis.odds.choices import choice_forecast, moment_after
from game.analysis.odds.instinct import activation_forecast, instinct_flight_forecast
from game.analysis.odds.moves import move_forecast, reaction_forecast
from game.analysis.odds.outcomes import Forecast
from game.analysis.odds.spots import spot_forecast
from game.rules.answers import Activate, Answer, Flee, SpotAnswer
from game.rules.core.charge import ChargeContact, FleeOrHold, Pursuit
from game.rules.core.charge_route import ChargePlan
from game.rules.core.combat import Combat
from game.rules.core.defence import AnswerAttack
from game.rules.core.move import MovePlan, ReactToMove
from game.rules.core.skills import Casting
from game.rules.core.spot import ChooseSpot
from game.rules.core.turn import ChooseMiniature
from game.rules.decision import AnyDecision
from game.rules.fight_or_flight.instinct import FightOrFlee
from game.rules.ids import Refusal
from game.rules.kinds import MoveKind, SpotKind
from game.rules.triggers import UseSkill
from game.rules.withdrawal.avoid import DeclareAvoid
from game.rules.withdrawal.declare import DeclareWithdrawal
from game.rules.withdrawal.escape import DeclarePursuit
from game.rules.withdrawal.free_attack import Leaving
from game.table import Route


@dataclass(frozen=True)
class _Asked:
    """A Decision as a cache key. Holding it keeps its `id` from being reused."""

    identity: int
    decision: AnyDecision = field(compare=False)


def forecast(decision: AnyDecision, answer: Answer, *, flight: bool = True) -> Forecast | None:
    """The odds of an answer, or None if it is illegal or leaves nothing to the dice.

    Without `flight`, a Charge leaves out the search for where its target could flee to.
    """
    return _remembered(_Asked(id(decision), decision), answer, flight)


@lru_cache(maxsize=64)
def _remembered(asked: _Asked, answer: Answer, flight: bool) -> Forecast | None:
    decision = asked.decision
    if isinstance(answer, SpotAnswer) and answer.to is None and decision.subject is not None:
        made = _before_the_spot(decision, decision.subject)
    elif isinstance(plan := decision.check(answer), Refusal):
        return None
    else:
        made = _of_decision(decision, answer, plan) or _of_plan(decision, plan, flight)
    return None if made == Forecast() else made


def _before_the_spot(decision: AnyDecision, who: str) -> Forecast | None:
    if decision.destinations is None or isinstance(decision, ChooseSpot):
        return None
    return departure_forecast(decision.position, who, lambda left: Forecast())


def _of_decision(decision: AnyDecision, answer: Answer, plan: object) -> Forecast | None:
    match decision:
        case AnswerAttack():
            made = answer_forecast(decision, answer, moment_after(decision))
            skill = decision.plan(answer).skill
            return with_strain(made, decision.position, decision.subject, skill)
        case FleeOrHold():
            return flee_forecast(decision) if isinstance(plan, Flee) else hold_forecast(decision)
        case ReactToMove():
            return reaction_forecast(decision, answer)
        case UseSkill() | ChooseSpot(kind=SpotKind.SKILL):
            return choice_forecast(decision, plan)
        case ChooseSpot() if decision.follow_up is not None:
            return spot_forecast(decision, plan.end if isinstance(plan, Route) else None)
        case ChooseSpot() if decision.kind.by_instinct and isinstance(plan, Route):
            kind = MoveKind.INSTINCT if decision.kind is SpotKind.INSTINCT else MoveKind.RESUMED
            move = MovePlan(decision.within.mover, plan, decision.rule, kind)
            return move_forecast(decision.position, move)
        case DeclareAvoid() if plan:
            return avoid_forecast(decision)
        case DeclarePursuit() if plan:
            return chase_forecast(decision)
        case DeclareWithdrawal() if isinstance(plan, Leaving | Casting):
            return withdrawal_forecast(decision, plan)
        case ChooseMiniature() if isinstance(plan, Activate):
            return activation_forecast(decision.position, plan.who)
        case FightOrFlee() if plan is None:
            return instinct_flight_forecast(decision.position, decision.subject)
    return None


def _of_plan(decision: AnyDecision, plan: object, flight: bool) -> Forecast | None:
    position = decision.position
    match plan:
        case Combat():
            return attack_forecast(position, plan)
        case ChargePlan():
            return charge_forecast(plan, flight=flight)
        case ChargeContact() if isinstance(decision, Pursuit):
            return contact_forecast(decision, plan)
        case MovePlan():
            return move_forecast(position, plan)
        case Casting():
            return casting_forecast(position, plan)
    return procedure_forecast(position, plan) if callable(plan) else None
