"""Weighing an activation. Every candidate is guessed at; the best few are put to the rules."""

from game.analysis.bots.bans import is_banned
from game.analysis.bots.candidates import Candidate, candidate_actions
from game.analysis.bots.casting import cast_options
from game.analysis.bots.charging import best_side, charge_option
from game.analysis.bots.combat_value import CombatValue, free_attack_price
from game.analysis.bots.evaluator import Evaluator
from game.analysis.bots.mission_actions import mission_options
from game.analysis.bots.option import ScoredOption
from game.analysis.bots.reactions import reaction_options_from
from game.analysis.odds.charges import moved
from game.rules.answers import Activate, Attack, Cast, Charge, Done, Move, Pass, Shoot
from game.rules.core.activation import ChooseAction
from game.rules.core.charge_route import ChargePlan
from game.rules.core.combat import Combat
from game.rules.core.move import MovePlan, ReactToMove
from game.rules.core.skills import Casting
from game.rules.core.turn import ChooseMiniature
from game.rules.ids import Rule
from game.rules.skill_totals import is_attack
from game.rules.state import Id
from game.rules.withdrawal.free_attack import Leaving

TRIES_PER_OPTION = 25


def turn_options(
    evaluator: Evaluator, decision: ChooseMiniature, breadth: int
) -> list[ScoredOption]:
    """The best few activations, or else each miniature that could be readied."""
    position, side = decision.position, decision.side
    if fresh := position.state.aggressive(side):
        activations = [ChooseAction(position, m.id) for m in fresh]
        options = _best(evaluator, activations, breadth)
        for each in activations:
            options += mission_options(evaluator, each, evaluator.value(side))
        return [o._replace(answers=(Activate(o.answers[0].who), *o.answers)) for o in options]
    variations = evaluator.variations(len(decision.offers))
    for row, offer in enumerate(decision.offers):
        if not isinstance(offer, Pass):
            variations.fresh[row, evaluator.column[offer.who]] = 1
    values = evaluator.values(variations, side).tolist()
    return [
        ScoredOption(value, (offer,)) for value, offer in zip(values, decision.offers, strict=True)
    ]


def action_options(
    evaluator: Evaluator, decision: ChooseAction, breadth: int
) -> list[ScoredOption]:
    """The best few things for the active miniature to do, and each skill to cast first."""
    options = _best(evaluator, [decision], breadth)
    best = max(option.value for option in options)
    options += mission_options(evaluator, decision, best)
    return options + [
        ScoredOption(best + gain, (cast,)) for gain, cast in cast_options(evaluator, decision)
    ]


def _best(evaluator: Evaluator, decisions: list[ChooseAction], breadth: int) -> list[ScoredOption]:
    """So many legal options, no two of them alike. There is always one, since Done is legal."""
    asked = {decision.who: decision for decision in decisions}
    guesses = sorted(
        (
            candidate
            for decision in decisions
            for candidate in candidate_actions(evaluator, decision)
        ),
        key=lambda candidate: -candidate.guess,
    )
    options: dict[object, ScoredOption] = {}
    tries = TRIES_PER_OPTION * breadth
    for candidate in guesses:
        if candidate.kind in options or (tries <= 0 and (candidate.spot or candidate.target)):
            continue
        tries -= 1
        if (option := weigh(evaluator, asked[candidate.who], candidate)) is not None:
            options[candidate.kind] = option
            if len(options) >= breadth:
                break
    return list(options.values())


def weigh(
    evaluator: Evaluator, decision: ChooseAction, candidate: Candidate
) -> ScoredOption | None:
    """An candidate as the rules and the odds judge it, or None if it is illegal."""
    who = candidate.who
    if candidate.charge:
        return _charge(evaluator, decision, candidate)
    if candidate.spot is None:
        if candidate.target is None:
            return ScoredOption(candidate.quiet, (Done(who),))
        return _attack(evaluator, decision, candidate.target)
    move = Move(who, candidate.spot)
    plan = decision.check(move)
    if not isinstance(plan, MovePlan):
        return None
    option = ScoredOption(candidate.quiet, ())
    if candidate.target is not None:
        there = ChooseAction(moved(decision.position, who, candidate.spot), who, True)
        attack = None if decision.only_moves else _attack(evaluator, there, candidate.target)
        if attack is None:
            return None
        option = attack
    return ScoredOption(
        _after_reactions(evaluator, plan, option.value, candidate.quiet), (move, *option.answers)
    )


def _after_reactions(evaluator: Evaluator, plan: MovePlan, value: float, quiet: float) -> float:
    """The value of a Move, less what its free attacks and the best reaction to it take off."""
    position, who = evaluator.position, plan.mover.id
    price, stands = free_attack_price(evaluator, Leaving(who, Rule.WITHDRAW_LEAVE))
    if stands < 1:
        value = stands * value + (1 - stands) * evaluator.value(position[who].side)
    if not plan.resumed:
        replies = reaction_options_from(evaluator, ReactToMove(position, who, plan), -quiet)
        price += max(reply.value for reply in replies) + quiet
    return value - price


def _charge(
    evaluator: Evaluator, decision: ChooseAction, candidate: Candidate
) -> ScoredOption | None:
    assert candidate.target is not None
    plan = decision.check(Charge(candidate.who, candidate.target))
    if not isinstance(plan, ChargePlan):
        return None
    side = best_side(evaluator, candidate.who, candidate.target, plan.route.end)
    return charge_option(evaluator, plan, side)


def _attack(evaluator: Evaluator, decision: ChooseAction, target: Id) -> ScoredOption | None:
    """The best way to attack an enemy from where the miniature stands."""
    position, who = decision.position, decision.who
    profile = position.profile(who)
    ways: list[Attack | Shoot | Cast] = [(Shoot if profile.ranged else Attack)(who, target)]
    ways += [Cast(who, skill.id, target) for skill in profile.skills if is_attack(skill)]
    combat_value, options = None, []
    for way in ways:
        if is_banned(evaluator.ban, decision, way):
            continue
        plan = decision.check(way)
        combat = plan.combat if isinstance(plan, Casting) else plan
        if isinstance(combat, Combat):
            combat_value = combat_value or CombatValue(
                evaluator, who, target, {who: position[who].centre}
            )
            value, ensoul = combat_value.attack(position, combat)
            options.append(ScoredOption(value, (way.ensouled(ensoul),)))
    return max(options, key=lambda option: option.value, default=None)
