"""Weighing the Decisions of Withdrawal, Fight or Flight and the campaign."""

from game.analysis.bots.charging import USUAL_FLIGHT, charge_option
from game.analysis.bots.fighters import Fighter
from game.analysis.bots.option import Option
from game.analysis.bots.outlook import Outlook
from game.analysis.bots.spots import best_spot
from game.analysis.bots.stakes import Duel, free_attack_price, placed
from game.analysis.bots.winning import win_chance
from game.analysis.odds import Hinge
from game.analysis.odds.avoid import avoid_forecast, overtaking
from game.analysis.odds.casts import after_casting
from game.analysis.odds.fatigue import Toll, toll
from game.rules.answers import Avoid, Ensoulable, Fight, Flight, Pass, Pursue
from game.rules.campaign.bearers import ChooseBearer
from game.rules.campaign.carry import LEFT_THE_FIELD, WIN
from game.rules.campaign.interlude import ChooseRest, ChooseSwap
from game.rules.core.combat import Combat
from game.rules.core.flee import flight
from game.rules.core.onset import ChargePlan
from game.rules.core.skills import Casting
from game.rules.dice import D10
from game.rules.effects import Control, Counter, Evade, Fly, Heal, Rally, Retort, Strike, Ward
from game.rules.fight_or_flight.headlong import headlong
from game.rules.fight_or_flight.instinct import FightOrFlee, enemies_by_distance
from game.rules.ids import Rule
from game.rules.position import Position
from game.rules.profile import Skill
from game.rules.state import Status
from game.rules.withdrawal.avoid import DeclareAvoid
from game.rules.withdrawal.declare import DeclareWithdrawal, way_out
from game.rules.withdrawal.escape import DeclarePursuit, PartingShot
from game.rules.withdrawal.free_attack import Leaving

AFTER_A_FAILED_AVOID = 0.5
"""What is left of a side's chance of winning once it has spent round 1 running."""
DEATH, FF_KEPT = 3, 0.25
"""What a death and a point of F/F cost a campaign, where sitting out one encounter costs 1."""
_MERITS = {
    Strike: 3,
    Control: 2,
    Counter: 3,
    Evade: 1.5,
    Ward: 1.5,
    Retort: 1.5,
    Heal: 2,
    Rally: 3,
    Fly: 2,
}


def withdrawals(outlook: Outlook, decision: DeclareWithdrawal) -> list[Option]:
    """Standing fast, and each way out of a melee."""
    position, side = decision.position, decision.side
    options = []
    for offer in decision.offers:
        plan, value = decision.plan(offer), outlook.value(side)
        if isinstance(plan, Leaving):
            price, stands = free_attack_price(outlook, plan)
            stuck = placed(outlook, side, {}, plan.who)
            found = best_spot(outlook, way_out(position, plan))
            value = stuck + stands * (0.0 if found is None else found[0] - stuck) - price
        elif isinstance(plan, Casting):
            bound = DeclareWithdrawal(after_casting(position, plan), side, plan.caster)
            value = max(option.value for option in withdrawals(outlook.of(bound.position), bound))
        options.append(Option(value, (offer,)))
    return options


def _leaving_is_worth(position: Position) -> float:
    """The chance of winning at which a battle is as good as leaving it, to the side that leaves."""
    return 0.5 if position.state.hardship is None else (WIN - LEFT_THE_FIELD) / (2 * WIN)


def avoiding(_: Outlook, decision: DeclareAvoid) -> list[Option]:
    """Fighting and avoiding. The values are chances of winning."""
    side, chance = decision.side, win_chance(decision.position, decision.side)
    options = [Option(chance, (Pass(side),))]
    if decision.allows(Avoid(side)):
        odds = avoid_forecast(decision).hinges
        escapes, fails = float(odds[Hinge.ESCAPES]), 1 - float(odds[Hinge.BREAKS_OFF])
        value = escapes * _leaving_is_worth(decision.position)
        value += (1 - escapes - fails * (1 - AFTER_A_FAILED_AVOID)) * chance
        options.append(Option(value, (Avoid(side),)))
    return options


def pursuing(_: Outlook, decision: DeclarePursuit) -> list[Option]:
    """Letting them go, and pursuing. The values are chances of winning."""
    side, gone = decision.side, 1 - _leaving_is_worth(decision.position)
    gain = float(overtaking(decision.race)) * (win_chance(decision.position, side) - gone)
    return [Option(gone, (Pass(side),)), Option(gone + gain, (Pursue(side),))]


def parting_shots(outlook: Outlook, decision: PartingShot) -> list[Option]:
    """Each shot, which costs nothing if the enemy gets away, and so is always taken."""
    options = []
    for offer in decision.offers:
        combat = decision.plan(offer)
        if combat is not None and isinstance(offer, Ensoulable):
            value, ensoul = Duel(outlook, combat.attacker, combat.target).attack(
                decision.position, combat
            )
            options.append(Option(value, (offer.ensouled(ensoul),)))
    return options or [Option(outlook.value(decision.side), (Pass(decision.side),))]


def instincts(outlook: Outlook, decision: FightOrFlee) -> list[Option]:
    """Flight, and fight if there is an enemy to attack."""
    position, who, plan = decision.position, decision.who, decision.onslaught
    threat = enemies_by_distance(position, who)[0]
    landing = headlong(flight(position, who, threat, USUAL_FLIGHT), threat)
    found = best_spot(outlook, landing, [spot for spot in [landing.some_spot] if spot])
    value = placed(outlook, decision.side, {}, who) if found is None else found[0]
    price = free_attack_price(outlook, Leaving(who, Rule.WITHDRAW_LEAVE))[0]
    options = [Option(value - price, (Flight(who),))]
    if isinstance(plan, ChargePlan):
        options.append(Option(charge_option(outlook, plan, None).value, (Fight(who),)))
    elif isinstance(plan, Combat):
        options.append(
            Option(Duel(outlook, who, plan.target).answered(position, plan), (Fight(who),))
        )
    return options


def bearers(_: Outlook, decision: ChooseBearer) -> list[Option]:
    """Each bearer by what the load adds to its toll, and leaving by what the lost rest costs."""
    position, casualty, options = decision.position, decision.casualty, []
    for offer in decision.offers:
        if (bearer := decision.plan(offer).by) is None:
            spared, worse = toll(position, casualty), toll(position, casualty, rests=False)
            unrested = FF_KEPT * float(1 - worse.dies)
        else:
            spared, worse = toll(position, bearer), toll(position, bearer, casualty)
            unrested = 0.0
        options.append(Option(_cost(spared) - _cost(worse) - unrested, (offer,)))
    return options


def _cost(taken: Toll) -> float:
    """In encounters that the miniature will miss."""
    return float(DEATH * taken.dies + taken.sits_out) + FF_KEPT * taken.fatigue.total


def rests(_: Outlook, decision: ChooseRest) -> list[Option]:
    """Each F/F, by what the miniature is worth without it."""
    position, who, options = decision.position, decision.who, []
    for offer in decision.offers:
        index, points = decision.plan(offer), position[who].ff
        rested = position.supposing(
            who, ff=points[:index] + points[index + 1 :], status=Status.STANDING
        )
        fighter = Fighter.of(rested, who)
        options.append(Option(fighter.power + fighter.stride / 40, (offer,)))
    return options


def merit(skill: Skill) -> float:
    """Roughly how useful a skill is, for what it costs."""
    good = sum(_MERITS.get(type(effect), 1) for effect in skill.effects) / max(1, skill.cost)
    return good - (0 if skill.strain is None else 3 * skill.strain.on / D10)


def swaps(_: Outlook, decision: ChooseSwap) -> list[Option]:
    """Keeping the skills, and each swap."""
    plans = ((offer, decision.plan(offer)) for offer in decision.offers)
    return [Option(0 if p is None else merit(p.new) - merit(p.old), (offer,)) for offer, p in plans]
