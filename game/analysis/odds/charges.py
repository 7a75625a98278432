"""The odds of a Charge, and of standing or fleeing before it."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial

from game.analysis.odds.attacks import attack_forecast, departure_forecast
from game.analysis.odds.branching import Branches, RunEnd, branches
from game.analysis.odds.chance import CERTAIN, NEVER, distances, distribution
from game.analysis.odds.outcomes import (
    Contingency,
    Forecast,
    RedirectRisk,
    Risk,
    against,
    assuming,
    assuming_throughout,
    mixed,
    mixed_replies,
    with_contingency,
)
from game.analysis.odds.running import PositionMerger, after_trigger, merged, moved, run, seen_from
from game.analysis.odds.safe_spots import flight_search, least_flight, safe_spot
from game.rules.answers import Flee, Redirect
from game.rules.core.charge import ChargeContact, FleeOrHold, Pursuit, charge, land
from game.rules.core.charge_route import ChargePlan, falling_short
from game.rules.core.combat import Combat
from game.rules.core.flee import flight, flight_roll
from game.rules.core.move import ReactToMove
from game.rules.decision import DecisionOrigin
from game.rules.events.movement import Fled
from game.rules.ids import Rule
from game.rules.parts.when import When
from game.rules.position import Position
from game.rules.triggers import Trigger
from game.table import Point

HOLDS = "The target holds."
RUNS_CLEAR = "A flight gets clear if it can."
SHOOTS_BEST = "A Charge that falls short draws the best Reaction Shot."


def _no_combat(position: Position, plan: ChargePlan) -> Forecast:
    return Forecast({who: Risk.none(position, who) for who in (plan.target, plan.charger)})


def contact_forecast(decision: FleeOrHold | Pursuit, contact: ChargeContact) -> Forecast:
    """The end of a second leg: what the mission gives for it, and the attack."""
    position = decision.position
    landing = partial(land, plan=decision.charge, second_leg=decision.second_leg, contact=contact)
    (landed,) = run(position, landing)
    return seen_from(position, landed, attack_forecast(landed, contact.combat))


def _in_contact(position: Position, contact: ChargeContact) -> Position:
    return moved(position, contact.combat.attacker, contact.route.end, contact.route.length)


def hold_forecast(decision: FleeOrHold) -> Forecast:
    """What comes of holding, with each answer that the target's side will then have."""
    contact = decision.if_held
    if contact is None:
        return with_contingency(_fallen_short(decision), Contingency.REACHES, False)
    return with_contingency(contact_forecast(decision, contact), Contingency.REACHES, True)


def _fallen_short(decision: FleeOrHold) -> Forecast:
    """The Reaction Shots that a charger draws where its second leg gives out."""
    position, plan = decision.position, decision.charge
    route = falling_short(position, decision.second_leg, plan.target)
    there = position if route is None else moved(position, plan.charger, route.end, route.length)
    asked, quiet = ReactToMove(there, plan.charger), _no_combat(position, plan)
    shots = {
        offer: attack_forecast(there, shot)
        for offer in asked.offers
        if isinstance(shot := asked.plan(offer), Combat)
    }
    if not shots:
        return quiet
    return assuming(against(asked.side, {**shots, asked.decline: quiet}), SHOOTS_BEST)


def pursuit_forecast(pursuit: Pursuit) -> Forecast:
    """What a charger does once a flight has ended: it catches, redirects or reaches nobody."""
    position, fugitive = pursuit.position, pursuit.charge.target
    if pursuit.catch is not None or not position[fugitive].standing:
        return with_contingency(second_leg_forecast(pursuit), Contingency.GETS_AWAY, False)

    def second_leg(now: Position) -> Forecast:
        return second_leg_forecast(pursuit if now is position else replace(pursuit, position=now))

    away = Trigger(When.GETTING_AWAY, fugitive, pursuit.subject)
    return with_contingency(after_trigger(position, away, second_leg), Contingency.GETS_AWAY, True)


def second_leg_forecast(pursuit: Pursuit) -> Forecast:
    """The same, once the skills that wait for an escape have happened."""
    position = pursuit.position
    if pursuit.catch is not None:
        return contact_forecast(pursuit, pursuit.catch)
    attacks = {
        offer.target: contact_forecast(pursuit, contact)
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
    return made


def _redirect_to(name: str, attack: Forecast) -> str:
    """The two choices that the odds of a redirect take for granted."""
    if attack.reply is None or attack.exchange is None:
        return f"A redirect to {name}."
    skill = attack.exchange.skill
    answer = attack.reply.verb.replace("-", " ").capitalize() if skill is None else skill.name
    return f"A redirect to {name}, met by {answer}."


def flee_forecast(decision: FleeOrHold) -> Forecast:
    """What comes of fleeing to the best spot that each roll allows, to the fugitive and others."""
    who, charger = decision.subject, decision.charge.charger
    trigger = Trigger(When.FLEEING, who, charger)
    fleeing = decision.position.after(Fled(Rule.FLEE_WHO, who, charger))
    return after_trigger(
        fleeing, trigger, lambda now: flight_forecast(replace(decision, position=now))
    )


def flight_forecast(decision: FleeOrHold) -> Forecast:
    """The same, from the position in which the flight is rolled for."""
    who, position = decision.subject, decision.position

    def pursued(now: Position) -> Forecast:
        # A fugitive must Dodge, so no answer is being assumed, unless a skill ended its flight.
        odds = pursuit_forecast(decision.pursuit(now))
        return replace(odds, reply=None) if now[who].fleeing else odds

    def ending_at(spot: Point | None) -> Forecast:
        if spot is None:  # Cornered, it never sets off.
            return pursued(position)
        return departure_forecast(
            position, who, lambda left: pursued(moved(left, who, spot)), fallen=pursued
        )

    ends = distribution(_ends_of_flight(decision)) if position[who].standing else {None: CERTAIN}
    made = mixed(position, ((ending_at(spot), chance) for spot, chance in ends.items()))
    made = replace(made, risks={**_no_combat(position, decision.charge).risks, **made.risks})
    return assuming(made, RUNS_CLEAR) if made.contingencies.get(Contingency.GETS_AWAY) else made


def _ends_of_flight(decision: FleeOrHold) -> Iterator[tuple[Point | None, Fraction]]:
    """Where each roll takes a fugitive: out of reach, or else to any legal spot, if there is one.

    A spot that one roll allows stands for all the higher rolls. Out of reach, a fugitive is not
    in the charger's way either, so which safe spot it takes makes no odds to a redirect.
    """
    position, who, chaser = decision.position, decision.subject, decision.second_leg
    least, spot = least_flight(position, who, chaser), None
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
    found = branches(DecisionOrigin(plan.declared, partial(charge, plan=plan)), memories=True)
    return meeting_forecasts(plan.declared, found)


def meeting_forecasts(position: Position, found: Branches) -> Iterator[Forecast]:
    """The same, from each way in which a Charge can come as far as its target's reaction."""
    steps = _meeting(position, merged(position, found))
    return (assuming_throughout(odds, *found.assumes) for odds in steps)


def _meeting(position: Position, endings: list[RunEnd]) -> Iterator[Forecast]:
    held = list(_holding(position, endings))
    asked = [e.decision if isinstance(e.decision, FleeOrHold) else None for e in endings]
    reaches = sum(
        (case.contingencies[Contingency.REACHES] * chance for case, chance in held), NEVER
    )
    replies = {a: _reaching(f, reaches) for a, f in mixed_replies(position, held).items()}
    answers = [
        a for case, _ in held if case.contingencies[Contingency.REACHES] for a in case.replies
    ]
    if not reaches:
        yield mixed(position, held)
        return
    target = next(filter(None, asked)).subject
    flee = Flee(target)
    if answers:
        best = against(position[target].side, {answer: replies[answer] for answer in answers})
        headline = replace(best, replies=replies)
    else:
        headline = mixed(position, held)
    if not any(decision.allows(flee) for decision in filter(None, asked)):
        yield headline
        return
    headline = assuming(headline, HOLDS)
    yield headline
    cases = []
    for decision, (case, chance) in zip(asked, held, strict=True):
        if decision is not None and decision.allows(flee):
            for _total in flight_search(decision.position, target, decision.second_leg):
                yield headline
            case = seen_from(position, decision.position, flee_forecast(decision))
        cases.append((case, chance))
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


def _holding(position: Position, endings: list[RunEnd]) -> Iterator[tuple[Forecast, Fraction]]:
    """Most rolls end in the same attack from the same spot, which is worked out once."""
    known: dict[object, Forecast] = {}
    alike = PositionMerger(position)
    for now, chance, decision, _ in endings:
        if not isinstance(decision, FleeOrHold):  # A skill has stopped the Charge.
            odds = with_contingency(Forecast(), Contingency.REACHES, False)
        elif (contact := decision.if_held) is None:
            odds = hold_forecast(decision)
        else:
            there = _in_contact(now, contact).supposing(contact.combat.attacker, heading=0.0)
            key = contact.combat, alike(there)
            odds = known[key] = known.get(key) or hold_forecast(decision)
        yield seen_from(position, now, odds), chance


def _reaching(forecast: Forecast, chance: Fraction) -> Forecast:
    return replace(forecast, contingencies={**forecast.contingencies, Contingency.REACHES: chance})
