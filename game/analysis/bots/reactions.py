"""Weighing the answers to an attack, and the reactions to a Move."""

from game.analysis.bots.combat_value import CombatValue, free_attack_price, value_if_placed
from game.analysis.bots.evaluator import Evaluator
from game.analysis.bots.option import ScoredOption, with_souls
from game.analysis.bots.spots import legal, spot_values, spots_within
from game.analysis.bots.under_fire import gain_by_cover
from game.analysis.odds.chance import distances
from game.analysis.odds.moves import ambush_attack
from game.analysis.odds.running import moved
from game.rules.answers import Ensoulable, FleeUnderFire
from game.rules.core.ambush import AmbushPlan, ambush_roll
from game.rules.core.combat import Combat
from game.rules.core.defence import AnswerAttack
from game.rules.core.flee import flight_roll, flight_under_fire
from game.rules.core.move import ReactToMove
from game.rules.ids import Refusal, Rule
from game.rules.state import Id
from game.rules.withdrawal.free_attack import Leaving
from game.table import Point

_FLIGHTS = ((-3, 0.28), (0, 0.44), (2, 0.28))
"""Inches off the mean that stand for the short, middling and long flights, with their shares."""


def defence_options(evaluator: Evaluator, decision: AnswerAttack) -> list[ScoredOption]:
    """Each answer to an attack, with and without a Soul die."""
    combat, options = decision.combat, []
    combat_value = CombatValue(evaluator, combat.attacker, combat.target)
    for offer in decision.offers:
        gain = _gain_by_running(evaluator, combat) if isinstance(offer, FleeUnderFire) else 0.0
        for answer in with_souls(decision, offer):
            if not isinstance(exchange := decision.check(answer), Refusal):
                options.append(ScoredOption(gain - combat_value.exchange(exchange), (answer,)))
    return options


def _gain_by_running(evaluator: Evaluator, combat: Combat) -> float:
    """What a flight under fire adds to a Dodge on the spot."""
    position, who = evaluator.position, combat.target
    usual = flight_roll(position, who).mean
    spots = spots_within(evaluator, who, usual)
    values = spot_values(evaluator, who, spots, combat.attacker)
    price, stands = free_attack_price(evaluator, Leaving(who, Rule.WITHDRAW_LEAVE))
    gain = 0.0
    for off, share in _FLIGHTS:
        found = next(legal(flight_under_fire(position, who, usual + off), spots, values), None)
        gain += 0.0 if found is None else share * (found[0] - values[0])
    if evaluator.wary:
        gain += gain_by_cover(evaluator, who, combat.attacker)
    return stands * gain - price


def reaction_options(evaluator: Evaluator, decision: ReactToMove) -> list[ScoredOption]:
    """Passing, and each Ambush and Reaction Shot."""
    mover, side = decision.mover, decision.side
    return reaction_options_from(
        evaluator, decision, value_if_placed(evaluator, side, _arrival(decision), mover)
    )


def _arrival(decision: ReactToMove) -> dict[Id, Point]:
    return {decision.mover: decision.arrived[decision.mover].centre}


def reaction_options_from(
    evaluator: Evaluator, decision: ReactToMove, passing: float
) -> list[ScoredOption]:
    """The same, given what passing is worth."""
    options = []
    for offer in decision.offers:
        plan, value, ensoul = decision.plan(offer), passing, False
        if isinstance(plan, Combat):
            combat_value = CombatValue(evaluator, offer.who, decision.mover, _arrival(decision))
            value, ensoul = combat_value.attack(decision.arrived, plan)
        elif plan is not None:
            value, ensoul = _ambush(evaluator, decision, plan)
        answer = offer.ensouled(ensoul) if isinstance(offer, Ensoulable) else offer
        options.append(ScoredOption(value, (answer,)))
    return options


def _ambush(evaluator: Evaluator, decision: ReactToMove, plan: AmbushPlan) -> tuple[float, bool]:
    who, places = plan.ambusher, _arrival(decision)
    halted = moved(decision.position, plan.victim, plan.halt.end)
    failed = value_if_placed(evaluator, decision.side, places, who, plan.victim)
    rolls = distances(ambush_roll(halted, who))
    for distance in rolls:
        if (attack := ambush_attack(halted, plan, distance, thorough=False)) is not None:
            springs = sum(float(chance) for far, chance in rolls.items() if far >= distance)
            combat_value = CombatValue(
                evaluator, who, plan.victim, places | {who: attack[0][who].centre}
            )
            value, ensoul = combat_value.attack(*attack)
            return springs * value + (1 - springs) * failed, ensoul
    return failed, False
