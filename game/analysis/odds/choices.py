"""The odds of a choice that a skill offers in the middle of an action."""

from dataclasses import replace

from game.analysis.odds.attacks import answers_forecast, under_fire_forecast
from game.analysis.odds.branching import RunEnd, branches
from game.analysis.odds.charges import flight_forecast, meeting_forecasts, second_leg_forecast
from game.analysis.odds.instinct import instinct_flight_forecast
from game.analysis.odds.moves import arrival_of
from game.analysis.odds.outcomes import Forecast
from game.analysis.odds.running import after_each
from game.rules.core.charge import FleeOrHold, Pursuit
from game.rules.core.combat import Exchange
from game.rules.core.defence import AnswerAttack
from game.rules.core.move import MovePlan, ReactToMove
from game.rules.core.spot import ChooseSpot
from game.rules.decision import AnyDecision
from game.rules.dice import Throw
from game.rules.fight_or_flight.instinct import FightOrFlee
from game.rules.kinds import SpotKind
from game.rules.triggers import Trigger


def choice_forecast(decision: AnyDecision, plan: object) -> Forecast:
    """What an answer does, and then the rest of the Charge or the combat that it came in."""
    if decision.origin is None:
        return Forecast()
    position, found = decision.position, branches(decision.origin.after(plan), memories=True)
    if any(isinstance(ending.decision, FleeOrHold) for ending in found.endings):
        return [*meeting_forecasts(position, found)][-1]
    return after_each(position, found, _rest)


def _rest(ending: RunEnd) -> Forecast:
    match ending.decision, ending.choice:
        case AnswerAttack() as attacked, _:
            return answers_forecast(attacked, moment_after(attacked, ending))
        case Pursuit() as pursuit, _:
            return second_leg_forecast(pursuit)
        case Throw(), (FleeOrHold() as charged, _):
            return flight_forecast(replace(charged, position=ending.position))
        case Throw(), (AnswerAttack() as shot_at, Exchange() as exchange):
            now = replace(shot_at, position=ending.position)
            return under_fire_forecast(now, exchange.ensouled_answer)
        case FightOrFlee(attack_plan=None) as instinct, _:
            return instinct_flight_forecast(ending.position, instinct.who)
    return Forecast()


def moment_after(attacked: AnswerAttack, come_to: RunEnd | None = None) -> Trigger | None:
    """The end of the Move that drew an attack, if it is a reaction and a skill waits."""
    arrival = arrival_of(attacked.position, attacked.subject)
    if arrival is None:
        return None
    match choice_before(attacked) if come_to is None else come_to.choice:
        case ReactToMove(move=MovePlan()) | ChooseSpot(kind=SpotKind.FIRING), _:
            return arrival
    return None


def choice_before(decision: AnyDecision) -> tuple[AnyDecision, object] | None:
    """The last choice, skills aside, on the way to a Decision, and its plan."""
    return None if decision.origin is None else branches(decision.origin).endings[0].choice
