"""Weighing the answers to an attack, the reactions to a Move, and where a flight ends."""

import numpy as np

from game.analysis.bots.combat_value import CombatValue, free_attack_price, value_if_placed
from game.analysis.bots.evaluator import Evaluator
from game.analysis.bots.option import ScoredOption, with_souls
from game.analysis.bots.spots import legal, spot_values, spots_within
from game.analysis.bots.under_fire import gain_by_cover
from game.analysis.odds.chance import distances
from game.analysis.odds.moves import ambush_attack
from game.analysis.odds.running import moved
from game.analysis.odds.safe_spots import cover_spots, full_distance_spots, is_safe, safe_spot
from game.rules.answers import Ensoulable, FleeUnderFire, GoTo, Stay
from game.rules.core.ambush import AmbushPlan, ambush_roll
from game.rules.core.combat import Combat
from game.rules.core.defence import AnswerAttack
from game.rules.core.flee import flight_roll, flight_under_fire
from game.rules.core.move import ReactToMove
from game.rules.core.shooting import in_cover
from game.rules.core.spot import ChooseSpot
from game.rules.ids import Refusal, Rule
from game.rules.kinds import SpotKind
from game.rules.state import Id
from game.rules.withdrawal.free_attack import Leaving
from game.table import SLACK, Point

SPOTS_OFFERED = 4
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


def spot_options(evaluator: Evaluator, decision: ChooseSpot) -> list[ScoredOption]:
    """The best few spots for a movement that no charger follows."""
    who, destinations = decision.subject, decision.within
    stay = ScoredOption(value_if_placed(evaluator, decision.side, {}, who), (Stay(who),))
    if destinations.some_spot is None:
        return [stay]
    spots = spots_within(evaluator, who, destinations.mover.allowance + SLACK, _special(decision))
    bonus = 2 * evaluator.worth.wounds  # Cover or a full view is worth a wound or two.
    options: list[ScoredOption] = []
    for value, spot in legal(destinations, spots, spot_values(evaluator, who, spots)):
        if options and value + bonus < max(option.value for option in options):
            break
        options.append(ScoredOption(value + bonus * _favoured(decision, spot), (GoTo(who, spot),)))
    best = sorted(options, key=lambda option: -option.value)[:SPOTS_OFFERED]
    return (best or [ScoredOption(stay.value, (GoTo(who, destinations.some_spot),))]) + (
        [stay] if decision.optional else []
    )


def flight_spots(evaluator: Evaluator, decision: ChooseSpot, *, thorough: bool) -> list[Point]:
    """The best spot out of a charger's reach, and then the best of all. Either may be missing."""
    position, who, within, chaser = (
        decision.position,
        decision.subject,
        decision.within,
        decision.chaser,
    )
    assert chaser is not None
    refuge = safe_spot(within, chaser, thorough=thorough)
    also = [*full_distance_spots(within, position[chaser.id].centre), *filter(None, [refuge])]
    spots = spots_within(evaluator, who, within.mover.allowance + SLACK, also)
    values = spot_values(evaluator, who, spots)
    best = next((spot for _, spot in legal(within, spots, values)), None) or within.some_spot
    if refuge is not None:
        gaps = np.abs(spots - complex(*position[chaser.id].centre))
        clear = gaps > chaser.allowance + position[who].radius + position[chaser.id].radius
        likely = clear | (np.abs(spots - complex(*refuge)) < SLACK) | thorough
        allowed = (spot for _, spot in legal(within, spots[likely], values[likely]))
        refuge = next((spot for spot in allowed if is_safe(position, chaser, who, spot)), refuge)
    return [spot for spot in dict.fromkeys((refuge, best)) if spot is not None]


def _special(decision: ChooseSpot) -> list[Point]:
    """Spots that the usual ones may miss: straight away, or in cover."""
    destinations, position = decision.within, decision.position
    spots = [destinations.some_spot]
    if decision.threat is not None:
        spots += full_distance_spots(destinations, position[decision.threat].centre)
    if decision.kind is SpotKind.UNDER_FIRE and decision.threat is not None:
        covers = cover_spots(destinations, decision.threat)
        spots += covers[:: len(covers) // 12 + 1]
    return [spot for spot in spots if spot is not None]


def _favoured(decision: ChooseSpot, spot: Point) -> bool:
    """Whether a spot is a good one for the combat that is about to follow."""
    position, who, threat = decision.position, decision.subject, decision.threat
    if threat is not None and decision.kind is SpotKind.UNDER_FIRE:
        return in_cover(position.supposing(who, at=spot), who, threat)
    if threat is not None and decision.kind is SpotKind.FIRING:
        return position.supposing(who, at=spot).table.full_view(who, threat)
    return False
