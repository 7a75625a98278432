"""Weighing fight against flight, when instinct takes over."""

from game.analysis.bots.charging import charge_option
from game.analysis.bots.combat_value import CombatValue, free_attack_price, value_if_placed
from game.analysis.bots.evaluator import Evaluator
from game.analysis.bots.option import ScoredOption
from game.analysis.bots.spots import best_spot
from game.rules.answers import Fight, Flight
from game.rules.core.charge_route import ChargePlan
from game.rules.core.combat import Combat
from game.rules.core.flee import flight, flight_roll
from game.rules.fight_or_flight.headlong import headlong
from game.rules.fight_or_flight.instinct import FightOrFlee, enemies_by_distance
from game.rules.ids import Rule
from game.rules.withdrawal.free_attack import Leaving


def instinct_options(evaluator: Evaluator, decision: FightOrFlee) -> list[ScoredOption]:
    """Flight, and fight if there is an enemy to attack."""
    position, who, plan = decision.position, decision.who, decision.attack_plan
    threat = enemies_by_distance(position, who)[0]
    usual = flight_roll(position, who).mean
    destinations = headlong(flight(position, who, threat, usual), threat)
    found = best_spot(evaluator, destinations, [spot for spot in [destinations.some_spot] if spot])
    value = value_if_placed(evaluator, decision.side, {}, who) if found is None else found[0]
    price = free_attack_price(evaluator, Leaving(who, Rule.WITHDRAW_LEAVE))[0]
    options = [ScoredOption(value - price, (Flight(who),))]
    if isinstance(plan, ChargePlan):
        options.append(ScoredOption(charge_option(evaluator, plan).value, (Fight(who),)))
    elif isinstance(plan, Combat):
        options.append(
            ScoredOption(
                CombatValue(evaluator, who, plan.target).answered(position, plan), (Fight(who),)
            )
        )
    return options
