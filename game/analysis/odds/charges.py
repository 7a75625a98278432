"""The odds of a Charge, and of standing or fleeing before it."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache

from game.analysis.odds.attacks import attack_forecast, setting_off
from game.analysis.odds.chance import NEVER, totals
from game.analysis.odds.outcomes import Forecast, Hinge, Risk, against, hinging, mixed
from game.analysis.odds.refuge import flight_search, least_flight
from game.rules.answers import Answer, Flee
from game.rules.core.charge import Contact, FleeOrHold, Pursuit
from game.rules.core.flee import FLEE_DICE, flight
from game.rules.core.onset import ChargePlan
from game.rules.ids import Rule
from game.rules.position import Position
from game.rules.state import Id
from game.table import Point


@lru_cache(maxsize=64)
def moved(position: Position, who: Id, to: Point) -> Position:
    """The position after a miniature has gone somewhere. The same question gets the same object."""
    if to == position[who].at:
        return position
    return position.supposing(who, at=to, moved=True)


def after_first_leg(plan: ChargePlan, die: int) -> FleeOrHold:
    """The target's Decision, had the charger rolled so."""
    mover, route = plan.first_leg(plan.move + die)
    return FleeOrHold(moved(plan.declared, plan.charger, route.end), plan, mover.after(route))


def _no_combat(position: Position, plan: ChargePlan) -> Forecast:
    return Forecast({who: Risk.none(position, who) for who in (plan.target, plan.charger)})


def contact_forecast(position: Position, contact: Contact) -> Forecast:
    """The attack at the end of a second leg."""
    there = moved(position, contact.combat.attacker, contact.route.end)
    return attack_forecast(there, contact.combat)


def hold_forecast(decision: FleeOrHold) -> Forecast:
    """What comes of holding, with each answer that the target will then have."""
    contact = decision.if_held
    if contact is None:
        return hinging(_no_combat(decision.position, decision.charge), Hinge.REACHES, False)
    return hinging(contact_forecast(decision.position, contact), Hinge.REACHES, True)


def getaway(decision: FleeOrHold, *, thorough: bool = True) -> Fraction:
    """The chance that a flight can end out of the charger's reach."""
    position, who, chaser = decision.position, decision.subject, decision.second_leg
    least = least_flight(position, who, chaser, thorough)

    def cornered(total: int) -> bool:
        return thorough and flight(position, who, chaser.id, total).some_spot is None

    short = decision.if_held is None
    rolls = totals(FLEE_DICE).items()
    return sum((p for total, p in rolls if total >= least or (short and cornered(total))), NEVER)


def caught(decision: FleeOrHold, position: Position) -> Forecast:
    """The attack on a fugitive that is caught."""
    plan, who = decision.charge, decision.subject
    position = position.supposing(who, fleeing=True)
    if position.engaged(who):
        spot = flight(position, who, plan.charger, FLEE_DICE).some_spot
        position = moved(position, who, spot or position[who].centre)
    contact = Pursuit(position, plan, decision.second_leg).catch
    if contact is None:
        return attack_forecast(position, plan.combat(who, Rule.FLEE_CAUGHT))
    return contact_forecast(position, contact)


def flee_forecast(decision: FleeOrHold) -> Forecast:
    """What comes of fleeing to the best spot that each roll allows. A redirect is left out."""
    away = getaway(decision)

    def run(position: Position) -> Forecast:
        cases = [(_no_combat(position, decision.charge), away)]
        cases += [(caught(decision, position), 1 - away)] if away < 1 else []
        return hinging(mixed(position, cases), Hinge.GETS_AWAY, away)

    return setting_off(decision.position, decision.subject, run)


def charge_forecast(plan: ChargePlan, *, flight: bool = True) -> Forecast:
    """A Charge before its roll, against each thing that the target may mean to do."""
    steps = charge_forecasts(plan)
    return [*steps][-1] if flight else next(steps)


def charge_forecasts(plan: ChargePlan) -> Iterator[Forecast]:
    """The work of `charge_forecast` in short steps. Only the last has the odds of a flight."""
    position, flee = plan.declared, Flee(plan.target)
    rolls = [(after_first_leg(plan, die), chance) for die, chance in totals(1).items()]
    held = list(_holding(rolls))
    reaches = sum((case.hinges[Hinge.REACHES] * chance for case, chance in held), NEVER)
    replies: dict[Answer, Forecast] = {
        answer: mixed(position, ((case.replies.get(answer, case), p) for case, p in held))
        for answer in dict.fromkeys(answer for case, _ in held for answer in case.replies)
    }
    if not replies:
        yield mixed(position, held)
        return
    headline = against(
        position[plan.target].side, {a: _reaching(f, reaches) for a, f in replies.items()}
    )
    yield headline
    if not any(decision.allows(flee) for decision, _ in rolls):
        return
    cases = []
    for (decision, chance), (case, _) in zip(rolls, held, strict=True):
        if decision.allows(flee):
            for _total in flight_search(decision.position, plan.target, decision.second_leg, True):
                yield headline
        cases.append((flee_forecast(decision) if decision.allows(flee) else case, chance))
        yield headline
    fled = _reaching(mixed(position, cases), reaches)
    hinges = {**headline.hinges, Hinge.GETS_AWAY: fled.hinges.get(Hinge.GETS_AWAY, NEVER)}
    every = {**headline.replies, flee: fled}
    yield Forecast(headline.risks, hinges, headline.exchanges, headline.reply, every)


def _holding(rolls: list[tuple[FleeOrHold, Fraction]]) -> Iterator[tuple[Forecast, Fraction]]:
    """Most rolls end in the same attack from the same spot, which is worked out once."""
    known: dict[object, Forecast] = {}
    for decision, chance in rolls:
        contact = decision.if_held
        ending = None if contact is None else (contact.combat, contact.route.end)
        if ending not in known:
            known[ending] = hold_forecast(decision)
        yield known[ending], chance


def _reaching(forecast: Forecast, chance: Fraction) -> Forecast:
    return Forecast(forecast.risks, {**forecast.hinges, Hinge.REACHES: chance}, forecast.exchanges)
