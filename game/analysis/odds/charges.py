"""The odds of a Charge, and of standing or fleeing before it."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from game.analysis.odds.attacks import attack_forecast, departure_forecast
from game.analysis.odds.chance import CERTAIN, NEVER, distances, distribution
from game.analysis.odds.outcomes import (
    Contingency,
    Forecast,
    RedirectRisk,
    Risk,
    against,
    assuming,
    mixed,
    mixed_replies,
    with_contingency,
)
from game.analysis.odds.running import after_trigger
from game.analysis.odds.safe_spots import flight_search, least_flight, safe_spot
from game.rules.answers import Flee, Redirect
from game.rules.core.charge import ChargeContact, FleeOrHold, Pursuit
from game.rules.core.charge_route import ChargePlan, falling_short
from game.rules.core.combat import Combat
from game.rules.core.flee import flight, flight_roll
from game.rules.core.move import ReactToMove
from game.rules.parts.when import When
from game.rules.position import Position
from game.rules.state import Id
from game.rules.triggers import Trigger
from game.table import Point

HOLDS = "The target holds."
RUNS_CLEAR = "A flight gets clear if it can."
SHOOTS_BEST = "A Charge that falls short draws the best Reaction Shot."


@lru_cache(maxsize=64)
def moved(position: Position, who: Id, to: Point) -> Position:
    """The position after a miniature has gone somewhere. The same question gets the same object."""
    if to == position[who].at:
        return position
    return position.supposing(who, at=to, moved=True)


def after_first_leg(plan: ChargePlan, distance: float) -> FleeOrHold:
    """The target's Decision, had the charger rolled so."""
    mover, route = plan.first_leg(distance)
    return FleeOrHold(moved(plan.declared, plan.charger, route.end), plan, mover.after(route))


def _no_combat(position: Position, plan: ChargePlan) -> Forecast:
    return Forecast({who: Risk.none(position, who) for who in (plan.target, plan.charger)})


def contact_forecast(position: Position, contact: ChargeContact) -> Forecast:
    """The attack at the end of a second leg."""
    there = moved(position, contact.combat.attacker, contact.route.end)
    return attack_forecast(there, contact.combat)


def hold_forecast(decision: FleeOrHold) -> Forecast:
    """What comes of holding, with each answer that the target's side will then have."""
    contact = decision.if_held
    if contact is None:
        return with_contingency(_fallen_short(decision), Contingency.REACHES, False)
    return with_contingency(contact_forecast(decision.position, contact), Contingency.REACHES, True)


def _fallen_short(decision: FleeOrHold) -> Forecast:
    """The Reaction Shots that a charger draws where its second leg gives out."""
    position, plan = decision.position, decision.charge
    route = falling_short(position, decision.second_leg, plan.target)
    there = position if route is None else moved(position, plan.charger, route.end)
    asked, quiet = ReactToMove(there, plan.charger), _no_combat(position, plan)
    shots = {
        offer: attack_forecast(there, shot)
        for offer in asked.offers
        if isinstance(shot := asked.plan(offer), Combat)
    }
    if not shots:
        return quiet
    return assuming(against(asked.side, {**shots, asked.decline: quiet}), SHOOTS_BEST)


def escape_chance(decision: FleeOrHold, *, thorough: bool = True) -> Fraction:
    """The chance that a flight can end out of the charger's reach."""
    position, who, chaser = decision.position, decision.subject, decision.second_leg
    least = least_flight(position, who, chaser, thorough)

    def cornered(total: float) -> bool:
        return thorough and flight(position, who, chaser.id, total).some_spot is None

    short = decision.if_held is None
    rolls = distances(flight_roll(position, who)).items()
    return sum((p for total, p in rolls if total >= least or (short and cornered(total))), NEVER)


def pursuit_forecast(pursuit: Pursuit) -> Forecast:
    """What a charger does once a flight has ended: it catches, redirects or reaches nobody."""
    position = pursuit.position
    if pursuit.catch is not None:
        return with_contingency(
            contact_forecast(position, pursuit.catch), Contingency.GETS_AWAY, False
        )
    attacks = {
        offer.target: contact_forecast(position, contact)
        for offer in pursuit.offers
        if isinstance(offer, Redirect) and isinstance(contact := pursuit.plan(offer), ChargeContact)
    }
    made = Forecast()
    if attacks:
        # Staying put is never assumed, since that would show the allies as safe.
        victim = max(attacks, key=lambda who: attacks[who].margin(pursuit.side))
        best = attacks[victim]
        openings = {who: RedirectRisk(CERTAIN, attack) for who, attack in attacks.items()}
        made = replace(best, reply=None, replies={}, redirects=openings)
        made = assuming(
            with_contingency(made, Contingency.REDIRECTS, True),
            _redirect_to(position.name(victim), best),
        )
    return with_contingency(made, Contingency.GETS_AWAY, position[pursuit.charge.target].standing)


def _redirect_to(name: str, attack: Forecast) -> str:
    """The two choices that the odds of a redirect take for granted."""
    assert attack.reply is not None and attack.exchange is not None
    skill = attack.exchange.skill
    answer = attack.reply.verb.replace("-", " ").capitalize() if skill is None else skill.name
    return f"A redirect to {name}, met by {answer}."


def flee_forecast(decision: FleeOrHold) -> Forecast:
    """What comes of fleeing to the best spot that each roll allows, to the fugitive and others."""
    position = decision.position

    def flight_from(now: Position) -> Forecast:
        return _flight_forecast(decision if now is position else replace(decision, position=now))

    trigger = Trigger(When.FLEEING, decision.subject, decision.charge.charger)
    return after_trigger(position, trigger, flight_from)


def _flight_forecast(decision: FleeOrHold) -> Forecast:
    who = decision.subject
    position = decision.position.supposing(who, fleeing=True)

    def pursued(now: Position) -> Forecast:
        # A fugitive must Dodge, so no choice of answer is being assumed.
        return replace(pursuit_forecast(decision.pursuit(now)), reply=None)

    def ending_at(spot: Point | None) -> Forecast:
        if spot is None:  # Cornered, it never sets off.
            return pursued(position)
        return departure_forecast(
            position, who, lambda left: pursued(moved(left, who, spot)), fallen=pursued
        )

    ends = distribution(_ends_of_flight(decision))
    made = mixed(position, ((ending_at(spot), chance) for spot, chance in ends.items()))
    made = replace(made, risks={**_no_combat(position, decision.charge).risks, **made.risks})
    return assuming(made, RUNS_CLEAR) if made.contingencies.get(Contingency.GETS_AWAY) else made


def _ends_of_flight(decision: FleeOrHold) -> Iterator[tuple[Point | None, Fraction]]:
    """Where each roll takes a fugitive: out of reach, or else to any legal spot, if there is one.

    A spot that one roll allows stands for all the higher rolls. Out of reach, a fugitive is not
    in the charger's way either, so which safe spot it takes makes no odds to a redirect.
    """
    position, who, chaser = decision.position, decision.subject, decision.second_leg
    least, spot = least_flight(position, who, chaser, True), None
    for total, chance in distances(flight_roll(position, who)).items():
        if total == least:
            spot = safe_spot(flight(position, who, chaser.id, total), chaser)
        elif spot is None:
            spot = flight(position, who, chaser.id, total).some_spot
        yield spot, chance


def charge_forecast(plan: ChargePlan, *, flight: bool = True) -> Forecast:
    """A Charge before its roll, against each thing that the target may mean to do."""
    steps = charge_forecasts(plan)
    return [*steps][-1] if flight else next(steps)


def charge_forecasts(plan: ChargePlan) -> Iterator[Forecast]:
    """The work of `charge_forecast` in short steps. Only the last has the odds of a flight."""
    position, flee = plan.declared, Flee(plan.target)
    rolls = [(after_first_leg(plan, far), chance) for far, chance in distances(plan.roll).items()]
    held = list(_holding(rolls))
    reaches = sum(
        (case.contingencies[Contingency.REACHES] * chance for case, chance in held), NEVER
    )
    replies = {a: _reaching(f, reaches) for a, f in mixed_replies(position, held).items()}
    answers = [
        a for case, _ in held if case.contingencies[Contingency.REACHES] for a in case.replies
    ]
    if not answers:
        yield mixed(position, held)
        return
    best = against(position[plan.target].side, {answer: replies[answer] for answer in answers})
    headline = replace(best, replies=replies)
    if not any(decision.allows(flee) for decision, _ in rolls):
        yield headline
        return
    headline = assuming(headline, HOLDS)
    yield headline
    cases = []
    for (decision, chance), (case, _) in zip(rolls, held, strict=True):
        if decision.allows(flee):
            for _total in flight_search(decision.position, plan.target, decision.second_leg, True):
                yield headline
        cases.append((flee_forecast(decision) if decision.allows(flee) else case, chance))
        yield headline
    fled = _reaching(mixed(position, cases), reaches)
    of_flight = {
        h: fled.contingencies[h]
        for h in (Contingency.GETS_AWAY, Contingency.REDIRECTS)
        if h in fled.contingencies
    }
    contingencies, every = {**headline.contingencies, **of_flight}, {**replies, flee: fled}
    yield assuming(
        replace(headline, contingencies=contingencies, replies=every, redirects=fled.redirects),
        RUNS_CLEAR,
    )


def _holding(rolls: list[tuple[FleeOrHold, Fraction]]) -> Iterator[tuple[Forecast, Fraction]]:
    """Most rolls end in the same attack from the same spot, which is worked out once."""
    known: dict[object, Forecast] = {}
    for decision, chance in rolls:
        contact = decision.if_held
        ending = None if contact is None else (contact.combat, contact.route.end)
        if ending is None or ending not in known:
            known[ending] = hold_forecast(decision)
        yield known[ending], chance


def _reaching(forecast: Forecast, chance: Fraction) -> Forecast:
    return replace(forecast, contingencies={**forecast.contingencies, Contingency.REACHES: chance})
