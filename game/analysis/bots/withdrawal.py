"""Weighing the Decisions of Withdrawal and of Avoid Encounter."""

from game.analysis.bots.charging import charge_option
from game.analysis.bots.combat_value import CombatValue, free_attack_price, value_if_placed
from game.analysis.bots.evaluator import Evaluator
from game.analysis.bots.option import ScoredOption
from game.analysis.bots.spots import best_spot
from game.analysis.bots.winning import win_chance
from game.analysis.odds import Contingency
from game.analysis.odds.avoid import avoid_forecast, overtake_chance
from game.analysis.odds.casts import after_casting
from game.analysis.odds.fatigue import FatigueForecast, fatigue_forecast
from game.rules.answers import Avoid, Charge, Ensoulable, Pass, Pursue
from game.rules.campaign.bearers import ChooseBearer
from game.rules.campaign.carry import LEFT_THE_FIELD, WIN
from game.rules.core.activation import ChooseAction
from game.rules.core.charge_route import ChargePlan
from game.rules.core.skills import Casting
from game.rules.position import Position
from game.rules.sides import Side
from game.rules.state import Id, Mode
from game.rules.withdrawal.avoid import DeclareAvoid
from game.rules.withdrawal.declare import DeclareWithdrawal, way_out
from game.rules.withdrawal.escape import DeclarePursuit, PartingShot
from game.rules.withdrawal.free_attack import Leaving
from game.rules.withdrawal.run import furthest_run
from game.table import Point

CHARGES_AGAIN = 0.5
"""The chance that an enemy which can charge a miniature that fell back from it does so."""
AFTER_A_FAILED_AVOID = 0.5
"""What is left of a side's chance of winning once it has spent round 1 running."""
DEATH, FF_KEPT = 3, 0.25
"""What a death and a point of F/F cost a campaign, where sitting out one encounter costs 1."""


def withdrawal_options(evaluator: Evaluator, decision: DeclareWithdrawal) -> list[ScoredOption]:
    """Standing fast, and each way out of a melee."""
    position, side = decision.position, decision.side
    options = []
    for offer in decision.offers:
        plan, value = decision.plan(offer), evaluator.value(side)
        if isinstance(plan, Leaving):
            price, stands = free_attack_price(evaluator, plan)
            stuck = value_if_placed(evaluator, side, {}, plan.who)
            found = best_spot(evaluator, way_out(position, plan), _straight_back(position, plan))
            gain = 0.0
            if found is not None:
                gain = found[0] - stuck + _guard_value(evaluator, plan, found[1])
            value = stuck + stands * gain - price
        elif isinstance(plan, Casting):
            ends = after_casting(position, plan).items()
            value = sum(float(p) * _once_cast(evaluator, paid, plan.caster) for paid, p in ends)
        options.append(ScoredOption(value, (offer,)))
    return options


def _once_cast(evaluator: Evaluator, paid: Position, caster: Id) -> float:
    """The value of a caster's best withdrawal, or of its being spent if it has none to make."""
    side = paid[caster].side
    if ways := withdrawal_options(evaluator.of(paid), DeclareWithdrawal(paid, side, caster)):
        return max(way.value for way in ways)
    return evaluator.of(paid.supposing(caster, mode=Mode.DEFENSIVE)).value(side)


def _straight_back(position: Position, leaving: Leaving) -> list[Point]:
    """Spots on the one line along which a parrying miniature may Fall Back."""
    if leaving.guard is None:
        return []
    destinations = way_out(position, leaving)
    run = furthest_run(position, destinations.mover, position[leaving.guard].centre)
    spots = destinations.some_spot, None if run is None else run.end
    return [spot for spot in spots if spot is not None]


def _guard_value(evaluator: Evaluator, leaving: Leaving, spot: Point) -> float:
    """What the guard of a Fall Back is worth, if the named enemy charges again."""
    who, enemy = leaving.who, leaving.guard
    if enemy is None:
        return 0.0
    values = []
    for guard in (None, enemy):
        after = evaluator.position.supposing(who, at=spot, mode=Mode.DEFENSIVE, guard=guard)
        plan = ChooseAction(after, enemy).check(Charge(enemy, who))
        if not (after[enemy].aggressive and isinstance(plan, ChargePlan)):
            return 0.0
        values.append(charge_option(evaluator.of(after), plan).value)
    return CHARGES_AGAIN * (values[0] - values[1])


def _leaving_is_worth(position: Position, leaver: Side) -> float:
    """The chance of winning at which a battle is as good as leaving it, to the side that leaves."""
    ledger = position.state.ledger
    if position.state.hardship is not None:
        return (WIN - LEFT_THE_FIELD) / (2 * WIN)
    if ledger is None:
        return 0.5
    # Nothing follows a campaign's last encounter, so leaving it settles the campaign.
    lead = ledger.score[leaver] - ledger.score[leaver.other] - LEFT_THE_FIELD * ledger.stakes
    return 0.5 if lead == 0 else float(lead > 0)


def avoid_options(_: Evaluator, decision: DeclareAvoid) -> list[ScoredOption]:
    """Fighting and avoiding. The values are chances of winning."""
    side, chance = decision.side, win_chance(decision.position, decision.side)
    options = [ScoredOption(chance, (Pass(side),))]
    if decision.allows(Avoid(side)):
        odds = avoid_forecast(decision).contingencies
        escapes, fails = float(odds[Contingency.ESCAPES]), 1 - float(odds[Contingency.BREAKS_OFF])
        value = escapes * _leaving_is_worth(decision.position, side)
        value += (1 - escapes - fails * (1 - AFTER_A_FAILED_AVOID)) * chance
        options.append(ScoredOption(value, (Avoid(side),)))
    return options


def pursue_options(_: Evaluator, decision: DeclarePursuit) -> list[ScoredOption]:
    """Letting them go, and pursuing. The values are chances of winning."""
    side, gone = decision.side, 1 - _leaving_is_worth(decision.position, decision.side.other)
    gain = float(overtake_chance(decision.race)) * (win_chance(decision.position, side) - gone)
    return [ScoredOption(gone, (Pass(side),)), ScoredOption(gone + gain, (Pursue(side),))]


def parting_shot_options(evaluator: Evaluator, decision: PartingShot) -> list[ScoredOption]:
    """Each shot, which costs nothing if the enemy gets away, and so is always taken."""
    options = []
    for offer in decision.offers:
        combat = decision.plan(offer)
        if combat is not None and isinstance(offer, Ensoulable):
            value, ensoul = CombatValue(evaluator, combat.attacker, combat.target).attack(
                decision.position, combat
            )
            options.append(ScoredOption(value, (offer.ensouled(ensoul),)))
    return options or [ScoredOption(evaluator.value(decision.side), (Pass(decision.side),))]


def bearers(_: Evaluator, decision: ChooseBearer) -> list[ScoredOption]:
    """Each bearer by what the load adds to its toll, and leaving by what the lost rest costs."""
    position, casualty, options = decision.position, decision.casualty, []
    for offer in decision.offers:
        if (bearer := decision.plan(offer).by) is None:
            spared, worse = (
                fatigue_forecast(position, casualty),
                fatigue_forecast(position, casualty, rests=False),
            )
            unrested = FF_KEPT * float(1 - worse.dies)
        else:
            spared, worse = (
                fatigue_forecast(position, bearer),
                fatigue_forecast(position, bearer, casualty),
            )
            unrested = 0.0
        options.append(ScoredOption(_cost(spared) - _cost(worse) - unrested, (offer,)))
    return options


def _cost(taken: FatigueForecast) -> float:
    """In encounters that the miniature will miss."""
    return float(DEATH * taken.dies + taken.sits_out) + FF_KEPT * taken.fatigue.total
