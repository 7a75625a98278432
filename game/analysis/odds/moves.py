"""The odds of a Move, and of the Ambush or Reaction Shot that it invites."""

from functools import partial

from game.analysis.odds.attacks import (
    attack_forecast,
    departure_forecast,
    nothing,
    without_soul_dice,
)
from game.analysis.odds.chance import NEVER, distances
from game.analysis.odds.outcomes import (
    Contingency,
    Forecast,
    against,
    assuming,
    mixed_replies,
    with_contingency,
)
from game.analysis.odds.running import after_trigger, moved
from game.analysis.odds.safe_spots import full_distance_spots
from game.rules.answers import Answer, Pass
from game.rules.core.ambush import STAND_OFF, AmbushPlan, ambush_roll, firing_spots
from game.rules.core.charge_route import contact_route
from game.rules.core.combat import Combat
from game.rules.core.move import MovePlan, ReactToMove
from game.rules.parts.when import When
from game.rules.position import Position
from game.rules.state import Id
from game.rules.triggers import Trigger
from game.table import SLACK, Point

TAKES_A_VIEW = "It shoots from a full view if a straight run gives one."


def ambush_attack(
    position: Position, plan: AmbushPlan, distance: float, *, thorough: bool = True
) -> tuple[Position, Combat] | None:
    """The attack that an ambusher makes with a roll, on a mover that has halted, if it can."""
    who = plan.ambusher
    if not position[who].profile.ranged:
        route = contact_route(position, position.mover(who, distance), plan.victim)
        if route is None:
            return None
        return moved(position, who, route.end, route.length), plan.blow
    spot = _firing_spot(position, plan, distance, thorough)
    if spot is None:
        return None
    there = moved(position, who, spot)
    return there, plan.shot(there)


def _firing_spot(
    position: Position, plan: AmbushPlan, distance: float, thorough: bool
) -> Point | None:
    """A legal spot to shoot from, with a full view if one of the long runs has it."""
    who, victim = plan.ambusher, plan.victim
    if position.table.gap(who, victim) + distance < STAND_OFF - 2 * SLACK:
        return None
    destinations, found = firing_spots(position, who, victim, distance), None
    for spot in filter(
        destinations.allows, full_distance_spots(destinations, position[victim].centre)
    ):
        if position.supposing(who, at=spot).table.full_view(who, victim):
            return spot
        found = found or spot
    return destinations.some_spot if found is None and thorough else found


def ambush_forecast(position: Position, plan: AmbushPlan) -> Forecast:
    """An Ambush before its roll, against each answer that the mover has."""
    halted = moved(position, plan.victim, plan.halt.end, plan.halt.length)
    rolls = distances(ambush_roll(halted, plan.ambusher))
    attacks = [
        (ambush_attack(halted, plan, distance), chance) for distance, chance in rolls.items()
    ]
    arrival = arrival_of(position, plan.victim)
    missed = Forecast() if arrival is None else after_trigger(halted, arrival, nothing)
    cases = [(missed if a is None else attack_forecast(*a, arrival), p) for a, p in attacks]
    springs = sum((p for attack, p in attacks if attack is not None), NEVER)
    replies = mixed_replies(position, cases)
    if not replies:
        return with_contingency(missed, Contingency.SPRINGS, False)
    hinged = {
        answer: with_contingency(case, Contingency.SPRINGS, springs)
        for answer, case in replies.items()
    }
    made = against(position[plan.victim].side, hinged)
    return assuming(made, TAKES_A_VIEW) if position[plan.ambusher].profile.ranged else made


def reaction_forecast(decision: ReactToMove, answer: Answer) -> Forecast:
    """What one reaction to a movement leads to. Raises Refusal."""
    plan = decision.plan(answer)
    if isinstance(plan, AmbushPlan):
        return ambush_forecast(decision.position, plan)
    if decision.move is None:
        return Forecast() if plan is None else attack_forecast(decision.position, plan)
    return _arriving(decision.position, decision.move, plan)


def _arriving(position: Position, move: MovePlan, shot: Combat | None = None) -> Forecast:
    """The end of a Move: any Reaction Shot, and then the skills that wait for it."""
    there = moved(position, move.mover.id, move.route.end, move.route.length)
    arrival = arrival_of(position, move.mover.id)
    if shot is not None:
        return attack_forecast(there, shot, arrival)
    return Forecast() if arrival is None else after_trigger(there, arrival, nothing)


def arrival_of(position: Position, mover: Id) -> Trigger | None:
    """The moment at the end of a Move, if the mover has a skill that waits for it."""
    waits = mover in position.holders.waiting.get(When.MOVE_END, ())
    return Trigger(When.MOVE_END, mover) if waits else None


def move_forecast(position: Position, plan: MovePlan) -> Forecast:
    """A Move: its free attacks, and each reaction that it invites."""
    who = plan.mover.id
    if plan.resumed:
        return departure_forecast(position, who, lambda left: _arriving(left, plan))
    barred = frozenset(position.hooks.free_attackers(position, who))
    # Free attacks may allow a reaction or rule it out, through a skill that asks about wounds.
    questions: list[ReactToMove] = []

    def unopposed(now: Position) -> Forecast:
        questions.append(ReactToMove(now, who, plan, barred))
        return _arriving(now, plan)

    def drawing(answer: Answer, now: Position) -> Forecast:
        reacting = ReactToMove(now, who, plan, barred)
        return reaction_forecast(reacting, answer if reacting.allows(answer) else reacting.decline)

    quiet, side = departure_forecast(position, who, unopposed), position[who].side.other
    replies: dict[Answer, Forecast] = {Pass(side): quiet}
    for asked in questions:
        new = (answer for answer in asked.offers if answer not in replies)
        odds = {each: departure_forecast(position, who, partial(drawing, each)) for each in new}
        replies |= without_soul_dice(asked, odds)
    return against(side, replies) if len(replies) > 1 else quiet
