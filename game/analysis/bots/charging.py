"""Weighing a Charge: making one, meeting one, and where to run from one."""

import math
from statistics import fmean

import numpy as np

from game.analysis.bots.combat_value import CombatValue, free_attack_price, value_if_placed
from game.analysis.bots.evaluator import Evaluator
from game.analysis.bots.option import ScoredOption
from game.analysis.bots.spots import best_spot, on_table, point, spot_values
from game.analysis.odds.chance import distances
from game.analysis.odds.charges import escape_chance, moved
from game.analysis.odds.safe_spots import least_flight, safe_spot
from game.rules.answers import Charge, Flee, Hold, Redirect, Stay
from game.rules.core.charge import ChargeContact, FleeOrHold, Pursuit
from game.rules.core.charge_route import ChargePlan, contact_route, falling_short
from game.rules.core.flee import flight, flight_roll, may_flee
from game.rules.ids import Rule
from game.rules.kinds import MoveKind
from game.rules.position import Position
from game.rules.state import Id, Mode
from game.rules.withdrawal.free_attack import Leaving
from game.table import Point

_SIDES = np.exp(2j * np.pi * np.arange(10) / 10)


def best_side(evaluator: Evaluator, who: Id, target: Id, nearest: Point) -> Point | None:
    """A side of the target that is clearly better to end on than the nearest, if there is one."""
    position = evaluator.position
    apart = position[who].radius + position[target].radius
    spots = np.append(complex(*nearest), evaluator.at[evaluator.column[target]] + apart * _SIDES)
    spots = on_table(evaluator, who, spots)
    values = spot_values(evaluator, who, spots, target) - 0.03 * np.abs(spots - spots[0])
    best = int(np.argmax(values))
    return point(spots[best]) if values[best] > values[0] + 0.05 else None


def charge_option(evaluator: Evaluator, plan: ChargePlan, side: Point | None) -> ScoredOption:
    """A Charge, with a Soul die if that is better."""
    by_roll, ensoul = charge_values(evaluator, plan, side)
    charge = Charge(plan.charger, plan.target, side, ensoul=ensoul)
    return ScoredOption(mean_value(plan, by_roll), (charge,))


def mean_value(plan: ChargePlan, by_roll: dict[float, float]) -> float:
    """A Charge's value before its roll."""
    chances = distances(plan.roll)
    return fmean([by_roll[far] for far in chances], [float(p) for p in chances.values()])


def charge_values(
    evaluator: Evaluator, plan: ChargePlan, side: Point | None
) -> tuple[dict[float, float], bool]:
    """A Charge's value at each distance that it may roll, and whether that is with a Soul die."""
    position, who, target = plan.declared, plan.charger, plan.target
    route, roll = plan.route, plan.roll
    longest = position.mover(who, roll.longest)
    named = None if side is None else contact_route(position, longest, target, side)

    def blow(end: Point) -> tuple[float, bool]:
        combat = plan.combat(target, MoveKind.CONTACT)
        there = moved(position, who, end)
        value, ensoul = CombatValue(evaluator, who, target, {who: end}).attack(there, combat)
        return value + evaluator.goals.charge_reward(target), ensoul

    best = blow((named or route).end)
    squeezed = named is not None and plan.to_spare(roll.shortest, named) < 0
    nearest = blow(route.end)[0] if squeezed else best[0]
    let_off = _let_off(evaluator, plan) if may_flee(position, target) else math.inf
    short = 0.0
    if plan.to_spare(roll.shortest) < 0:
        end = position.table.advance(longest, route, min(roll.shortest + 1, route.cost - 0.5)).end
        short = value_if_placed(evaluator, position[who].side, {who: end}, who)
    by_roll, flights = {}, distances(flight_roll(position, target))
    for distance in distances(roll):
        spare = plan.to_spare(distance)
        held = best[0] if plan.to_spare(distance, named) >= 0 else nearest
        if spare >= 0 and let_off < held and not plan.arrives_at_once(distance):
            away = sum(float(chance) for far, chance in flights.items() if far > spare)
            held = min(held, away * let_off + (1 - away) * (held + evaluator.worth.wounds))
        by_roll[distance] = held if spare >= 0 else short
    return by_roll, best[1]


def _let_off(evaluator: Evaluator, plan: ChargePlan) -> float:
    """The value to the charger if its target runs straight away and escapes."""
    who, target = plan.charger, plan.target
    there = evaluator.at[evaluator.column[target]]
    away = np.exp(1j * np.angle(there - complex(*plan.route.end)))
    usual = flight_roll(plan.declared, target).mean
    refuge = point(on_table(evaluator, target, np.array([there + usual * away]))[0])
    places = {who: point(there), target: refuge}
    return value_if_placed(evaluator, evaluator.position[who].side, places, who, target)


def contact_value(evaluator: Evaluator, position: Position, contact: ChargeContact) -> float:
    """The value to a charger of the attack at the end of its second leg."""
    combat, end = contact.combat, contact.route.end
    combat_value = CombatValue(evaluator, combat.attacker, combat.target, {combat.attacker: end})
    return combat_value.answered(moved(position, combat.attacker, end), combat)


def flee_or_hold(evaluator: Evaluator, decision: FleeOrHold) -> list[ScoredOption]:
    """Holding, and fleeing if that is allowed and the Charge would reach."""
    who = decision.subject
    if decision.if_held is None or not decision.allows(Flee(who)):
        return [ScoredOption(evaluator.value(decision.side), (Hold(who),))]
    reward = evaluator.goals.charge_reward(who)
    hold = -contact_value(evaluator, decision.position, decision.if_held) - reward
    away = float(escape_chance(decision, thorough=False))
    flee = -free_attack_price(evaluator, Leaving(who, Rule.WITHDRAW_LEAVE))[0]
    flee += away * _escaped(evaluator, decision) if away else 0.0
    flee += (1 - away) * (_caught(evaluator, decision) - reward) if away < 1 else 0.0
    return [ScoredOption(hold, (Hold(who),)), ScoredOption(flee, (Flee(who),))]


def _caught(evaluator: Evaluator, decision: FleeOrHold) -> float:
    """The value to the fugitive's side of a short flight, and the attack that follows."""
    position, who, charger = decision.position, decision.subject, decision.charge.charger
    start, short = position[who].centre, flight_roll(position, who).shortest + 1
    found = best_spot(evaluator, flight(position, who, charger, short))
    end = start if found is None else found[1]
    fleeing = moved(position.supposing(who, fleeing=True), who, end)
    combat_value = CombatValue(evaluator, charger, who, {charger: start, who: end})
    return -combat_value.answered(fleeing, decision.charge.combat(who, MoveKind.CATCH))


def _escaped(evaluator: Evaluator, decision: FleeOrHold) -> float:
    """The value to the fugitive's side of getting away, with the charger free to turn on others."""
    position, who, leg = decision.position, decision.subject, decision.second_leg
    least = least_flight(position, who, leg, False)
    usual = flight_roll(position, who).mean
    flights = (flight(position, who, leg.id, far) for far in (max(usual, least), least))
    spot = next(filter(None, (safe_spot(each, leg, thorough=False) for each in flights)))
    after = position.supposing(who, at=spot, mode=Mode.DEFENSIVE)
    chases = pursuit(evaluator.of(after), Pursuit(after, decision.charge, leg))
    return -max(option.value for option in chases)


def pursuit(evaluator: Evaluator, decision: Pursuit) -> list[ScoredOption]:
    """Each use of the second leg after a Flee."""
    position, who, side = decision.position, decision.subject, decision.side
    options = []
    for offer in decision.offers:
        plan = decision.plan(offer)
        if isinstance(plan, ChargeContact):
            if isinstance(offer, Redirect):
                offer = Redirect(
                    who, offer.target, best_side(evaluator, who, offer.target, plan.route.end)
                )
                plan = decision.plan(offer)
            assert isinstance(plan, ChargeContact)
            value = contact_value(evaluator, position, plan)
            if plan.combat.target == decision.charge.target:
                value += evaluator.goals.charge_reward(plan.combat.target)
        else:
            stays = isinstance(offer, Stay)
            route = (
                None
                if stays
                else falling_short(position, decision.second_leg, decision.charge.target)
            )
            value = value_if_placed(evaluator, side, {} if route is None else {who: route.end}, who)
        options.append(ScoredOption(value, (offer,)))
    return options
