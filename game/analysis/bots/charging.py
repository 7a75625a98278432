"""Weighing a Charge: making one, meeting one, running from one and turning one on another."""

import math
from functools import partial
from statistics import fmean

import numpy as np

from game.analysis.bots.combat_value import value_if_placed
from game.analysis.bots.evaluator import Evaluator
from game.analysis.bots.lookahead import Lookahead, activated, played_on
from game.analysis.bots.option import ScoredOption
from game.analysis.bots.spot_choices import SPOTS_OFFERED, flight_spots, spot_options
from game.analysis.bots.spots import on_table, point, spot_values
from game.analysis.bots.terrain_estimate import ring
from game.analysis.odds.chance import distances
from game.rules.answers import Answer, Charge, Flee, GoTo, Hold, Redirect
from game.rules.core.charge import ChargeContact, FleeOrHold, Pursuit, charge
from game.rules.core.charge_route import ChargePlan
from game.rules.core.spot import ChooseSpot
from game.rules.parts.when import When
from game.rules.state import Id
from game.table import Point

_SIDES = ring(10)


def best_side(evaluator: Evaluator, who: Id, target: Id, nearest: Point) -> Point | None:
    """A side of the target that is clearly better to end on than the nearest, if there is one."""
    position = evaluator.position
    apart = position[who].radius + position[target].radius
    spots = np.append(complex(*nearest), evaluator.at[evaluator.column[target]] + apart * _SIDES)
    spots = on_table(evaluator, who, spots)
    values = spot_values(evaluator, who, spots, target) - 0.03 * np.abs(spots - spots[0])
    best = int(np.argmax(values))
    return point(spots[best]) if values[best] > values[0] + 0.05 else None


def charge_option(
    evaluator: Evaluator, plan: ChargePlan, to_beat: float = -math.inf
) -> ScoredOption:
    """A Charge, with a Soul die if that is better."""
    by_roll, ensoul = charge_values(evaluator, plan, to_beat)
    answer = Charge(plan.charger, plan.target, plan.named_side, ensoul=ensoul)
    return ScoredOption(mean_value(plan, by_roll), (answer,))


def mean_value(plan: ChargePlan, by_roll: dict[float, float]) -> float:
    """A Charge's value before its roll."""
    chances = distances(plan.roll)
    return fmean([by_roll[far] for far in chances], [float(p) for p in chances.values()])


def charge_values(
    evaluator: Evaluator, plan: ChargePlan, to_beat: float = -math.inf
) -> tuple[dict[float, float], bool]:
    """A Charge's value at each distance that it may roll, and whether that is with a Soul die.

    One middling roll that reaches is played out, and stands for the others. A flight can only
    lower the value, so it is not looked into if the Charge is no better than `to_beat` without.
    """
    side = plan.declared[plan.charger].side
    reaching = [far for far in distances(plan.roll) if plan.to_spare(far) >= 0]
    in_time = [far for far in reaching if not plan.arrives_at_once(far)]
    usual = (in_time or reaching or [plan.roll.longest])[len(in_time or reaching) // 2]
    by_roll = dict.fromkeys(distances(plan.roll), _falling_short(evaluator, plan))
    declared = activated(plan.declared, plan.charger, partial(charge, plan=plan))
    ahead = Lookahead(evaluator, side, may_ensoul=not plan.souls)
    held = ahead.charging(usual - plan.roll.mean, holds=True).follow(declared)
    by_roll |= dict.fromkeys(reaching, held.value)
    short = [far for far in by_roll if far not in reaching]
    if short and plan.charger in plan.declared.holders.waiting.get(When.CHARGING, ()):
        # The skill may lengthen the Charge, so the rolls that now fall short are played out too.
        longer = ahead.charging(short[len(short) // 2] - plan.roll.mean, holds=False)
        by_roll |= dict.fromkeys(short, longer.follow(declared).value)
    if in_time and mean_value(plan, by_roll) > to_beat:
        ahead = ahead.charging(usual - plan.roll.mean, holds=False)
        met = ahead.follow(declared)
        for far in in_time:
            further = 0.0 if met.flight is None else met.flight.change(far - usual)
            by_roll[far] = min(held.value, met.value + further)
    return by_roll, held.ensoul


def _falling_short(evaluator: Evaluator, plan: ChargePlan) -> float:
    """The value of ending near the shortest roll, if that does not reach."""
    position, who, roll = plan.declared, plan.charger, plan.roll
    if plan.to_spare(roll.shortest) >= 0:
        return 0.0
    far = min(roll.shortest + 1, plan.route.cost - 0.5)
    end = position.table.advance(position.mover(who, roll.longest), plan.route, far).end
    return value_if_placed(evaluator, position[who].side, {who: end}, who)


def flee_or_hold(evaluator: Evaluator, decision: FleeOrHold) -> list[ScoredOption]:
    """Holding, which comes first among equals, and fleeing if that is allowed."""
    answers = filter(decision.allows, (Hold(decision.subject), Flee(decision.subject)))
    return played_on(evaluator, decision, list(answers))


def where_to_go(evaluator: Evaluator, decision: ChooseSpot) -> list[ScoredOption]:
    """The best few spots. From a charger, those are the best safe ones and the best of all."""
    if decision.chaser is None or decision.destinations is None:
        return spot_options(evaluator, decision)
    most = SPOTS_OFFERED if evaluator.thorough else 1
    spots = flight_spots(evaluator, decision, hiding=True, most=most)
    return played_on(evaluator, decision, [GoTo(decision.subject, spot) for spot in spots])


def pursuit(evaluator: Evaluator, decision: Pursuit) -> list[ScoredOption]:
    """Each use of the second leg after a Flee."""
    answers: list[Answer] = []
    for offer in decision.offers:
        if isinstance(offer, Redirect) and isinstance(plan := decision.plan(offer), ChargeContact):
            side = best_side(evaluator, offer.who, offer.target, plan.route.end)
            offer = Redirect(offer.who, offer.target, side)
        answers.append(offer)
    return played_on(evaluator, decision, answers)
