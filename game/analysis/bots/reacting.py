"""Weighing the answers to an attack, the reactions to a Move, and where a flight ends."""

from game.analysis.bots.option import Option, with_souls
from game.analysis.bots.outlook import Outlook
from game.analysis.bots.spots import legal, spot_values, spots_within
from game.analysis.bots.stakes import Duel, free_attack_price, placed
from game.analysis.odds.chance import totals
from game.analysis.odds.charges import moved
from game.analysis.odds.moves import sprung
from game.analysis.odds.refuge import cover_spots, is_safe, runs, safe_spot
from game.rules.answers import Ensoulable, FleeUnderFire, GoTo, Stay
from game.rules.core.ambush import AmbushPlan
from game.rules.core.answering import AnswerAttack
from game.rules.core.combat import Combat
from game.rules.core.flee import flight_under_fire
from game.rules.core.move import ReactToMove
from game.rules.core.shooting import in_cover
from game.rules.core.spot import ChooseSpot
from game.rules.ids import Refusal, Rule
from game.rules.state import Id
from game.rules.withdrawal.free_attack import Leaving
from game.table import SLACK, Point

SPOTS_OFFERED = 4
_FLIGHTS = ((4, 0.28), (7, 0.44), (9, 0.28))
"""Three 2D6 totals that stand for the low, middling and high ones, with their shares."""


def answers_to(outlook: Outlook, decision: AnswerAttack) -> list[Option]:
    """Each answer to an attack, with and without a Soul die."""
    combat, options = decision.combat, []
    duel = Duel(outlook, combat.attacker, combat.target)
    for offer in decision.offers:
        gain = _gain_by_running(outlook, combat) if isinstance(offer, FleeUnderFire) else 0.0
        for answer in with_souls(decision, offer):
            if not isinstance(exchange := decision.check(answer), Refusal):
                options.append(Option(gain - duel.exchange(exchange), (answer,)))
    return options


def _gain_by_running(outlook: Outlook, combat: Combat) -> float:
    """What a flight under fire adds to a Dodge on the spot."""
    position, who = outlook.position, combat.target
    spots = spots_within(outlook, who, _FLIGHTS[1][0])
    values = spot_values(outlook, who, spots, combat.attacker)
    price, stands = free_attack_price(outlook, Leaving(who, Rule.WITHDRAW_LEAVE))
    gain = 0.0
    for total, share in _FLIGHTS:
        found = next(legal(flight_under_fire(position, who, total), spots, values), None)
        gain += 0.0 if found is None else share * (found[0] - values[0])
    return stands * gain - price


def reactions(outlook: Outlook, decision: ReactToMove) -> list[Option]:
    """Passing, and each Ambush and Reaction Shot."""
    mover, side = decision.mover, decision.side
    return reactions_from(outlook, decision, placed(outlook, side, _arrival(decision), mover))


def _arrival(decision: ReactToMove) -> dict[Id, Point]:
    return {decision.mover: decision.arrived[decision.mover].centre}


def reactions_from(outlook: Outlook, decision: ReactToMove, passing: float) -> list[Option]:
    """The same, given what passing is worth."""
    options = []
    for offer in decision.offers:
        plan, value, ensoul = decision.plan(offer), passing, False
        if isinstance(plan, Combat):
            duel = Duel(outlook, offer.who, decision.mover, _arrival(decision))
            value, ensoul = duel.attack(decision.arrived, plan)
        elif plan is not None:
            value, ensoul = _ambush(outlook, decision, plan)
        answer = offer.ensouled(ensoul) if isinstance(offer, Ensoulable) else offer
        options.append(Option(value, (answer,)))
    return options


def _ambush(outlook: Outlook, decision: ReactToMove, plan: AmbushPlan) -> tuple[float, bool]:
    who, places = plan.ambusher, _arrival(decision)
    halted = moved(decision.position, plan.victim, plan.halt.end)
    failed = placed(outlook, decision.side, places, who, plan.victim)
    for die in totals(1):
        if (attack := sprung(halted, plan, die, thorough=False)) is not None:
            springs = sum(float(chance) for face, chance in totals(1).items() if face >= die)
            duel = Duel(outlook, who, plan.victim, places | {who: attack[0][who].centre})
            value, ensoul = duel.attack(*attack)
            return springs * value + (1 - springs) * failed, ensoul
    return failed, False


def spots_for(outlook: Outlook, decision: ChooseSpot) -> list[Option]:
    """The best few spots for a flight, a withdrawal or an Ambush."""
    who, landing = decision.subject, decision.within
    stay = Option(placed(outlook, decision.side, {}, who), (Stay(who),))
    if landing.some_spot is None:
        return [stay]
    spots = spots_within(outlook, who, landing.mover.allowance + SLACK, _special(decision))
    # A charger's reach is worth three wounds or so; cover or a full view, one.
    bonus = 2 * outlook.worth.wounds if decision.chaser is None else 6 * outlook.worth.wounds + 0.5
    options: list[Option] = []
    for value, spot in legal(landing, spots, spot_values(outlook, who, spots)):
        if options and value + bonus < max(option.value for option in options):
            break
        options.append(Option(value + bonus * _favoured(decision, spot), (GoTo(who, spot),)))
    best = sorted(options, key=lambda option: -option.value)[:SPOTS_OFFERED]
    return (best or [Option(stay.value, (GoTo(who, landing.some_spot),))]) + [
        stay
    ] * decision.optional


def _special(decision: ChooseSpot) -> list[Point]:
    """Spots that the usual ones may miss: straight away, out of a charger's reach, or in cover."""
    landing, position = decision.within, decision.position
    spots = [landing.some_spot]
    if decision.threat is not None:
        spots += runs(landing, position[decision.threat].centre)
    if decision.chaser is not None:
        spots.append(safe_spot(landing, decision.chaser))
    elif decision.rule is Rule.SHOOT_FLEE_UNDER_FIRE and decision.threat is not None:
        covers = cover_spots(landing, decision.threat)
        spots += covers[:: len(covers) // 12 + 1]
    return [spot for spot in spots if spot is not None]


def _favoured(decision: ChooseSpot, spot: Point) -> bool:
    """Whether a spot is a good one for the combat that is about to follow."""
    position, who, threat = decision.position, decision.subject, decision.threat
    if decision.chaser is not None:
        return is_safe(position, decision.chaser, who, spot)
    if threat is not None and decision.rule is Rule.SHOOT_FLEE_UNDER_FIRE:
        return in_cover(position.supposing(who, at=spot), who, threat)
    if threat is not None and decision.rule is Rule.AMBUSH_FIGHT:
        return position.supposing(who, at=spot).table.full_view(who, threat)
    return True
