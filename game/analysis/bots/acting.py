"""Weighing an activation. Every idea is guessed at; the best few are put to the rules."""

from game.analysis.bots.casting import casts
from game.analysis.bots.charging import best_side, charge_option
from game.analysis.bots.ideas import Idea, ideas
from game.analysis.bots.option import Option
from game.analysis.bots.outlook import Outlook
from game.analysis.bots.reacting import reactions_from
from game.analysis.bots.stakes import Duel, free_attack_price
from game.analysis.odds.charges import moved
from game.rules.answers import Activate, Attack, Cast, Charge, Done, Move, Pass, Shoot
from game.rules.core.activation import ChooseAction
from game.rules.core.combat import Combat
from game.rules.core.move import MovePlan, ReactToMove
from game.rules.core.onset import ChargePlan
from game.rules.core.skills import Casting
from game.rules.core.turn import ChooseMiniature
from game.rules.effects import Strike
from game.rules.ids import Rule
from game.rules.state import Id
from game.rules.withdrawal.free_attack import Leaving

TRIES_PER_OPTION = 25


def turns(outlook: Outlook, decision: ChooseMiniature, breadth: int) -> list[Option]:
    """The best few activations, or else each miniature that could be readied."""
    position, side = decision.position, decision.side
    if fresh := position.state.aggressive(side):
        options = _best(outlook, [ChooseAction(position, m.id) for m in fresh], breadth)
        return [o._replace(answers=(Activate(o.answers[0].who), *o.answers)) for o in options]
    sketches = outlook.sketches(len(decision.offers))
    for row, offer in enumerate(decision.offers):
        if not isinstance(offer, Pass):
            sketches.fresh[row, outlook.column[offer.who]] = 1
    values = outlook.values(sketches, side).tolist()
    return [Option(value, (offer,)) for value, offer in zip(values, decision.offers, strict=True)]


def actions(outlook: Outlook, decision: ChooseAction, breadth: int) -> list[Option]:
    """The best few things for the active miniature to do, and each skill to cast first."""
    options = _best(outlook, [decision], breadth)
    best = max(option.value for option in options)
    return options + [Option(best + gain, (cast,)) for gain, cast in casts(outlook, decision)]


def _best(outlook: Outlook, decisions: list[ChooseAction], breadth: int) -> list[Option]:
    """So many legal options, no two of them alike. There is always one, since Done is legal."""
    asked = {decision.who: decision for decision in decisions}
    guesses = sorted(
        (idea for decision in decisions for idea in ideas(outlook, decision)),
        key=lambda idea: -idea.guess,
    )
    options: dict[object, Option] = {}
    tries = TRIES_PER_OPTION * breadth
    for idea in guesses:
        if idea.kind in options or (tries <= 0 and (idea.spot or idea.target)):
            continue
        tries -= 1
        if (option := weigh(outlook, asked[idea.who], idea)) is not None:
            options[idea.kind] = option
            if len(options) >= breadth:
                break
    return list(options.values())


def weigh(outlook: Outlook, decision: ChooseAction, idea: Idea) -> Option | None:
    """An idea as the rules and the odds judge it, or None if it is illegal."""
    who = idea.who
    if idea.charge:
        return _charge(outlook, decision, idea)
    if idea.spot is None:
        if idea.target is None:
            return Option(idea.quiet, (Done(who),))
        return _attack(outlook, decision, idea.target)
    move = Move(who, idea.spot)
    plan = decision.check(move)
    if not isinstance(plan, MovePlan):
        return None
    option = Option(idea.quiet, ())
    if idea.target is not None:
        there = ChooseAction(moved(decision.position, who, idea.spot), who, True)
        attack = _attack(outlook, there, idea.target) if decision.rule is there.rule else None
        if attack is None:
            return None
        option = attack
    return Option(
        _after_reactions(outlook, plan, option.value, idea.quiet), (move, *option.answers)
    )


def _after_reactions(outlook: Outlook, plan: MovePlan, value: float, quiet: float) -> float:
    """The value of a Move, less what its free attacks and the best reaction to it take off."""
    position, who = outlook.position, plan.mover.id
    price, stands = free_attack_price(outlook, Leaving(who, Rule.WITHDRAW_LEAVE))
    if stands < 1:
        value = stands * value + (1 - stands) * outlook.value(position[who].side)
    if not plan.resumed:
        replies = reactions_from(outlook, ReactToMove(position, who, plan), -quiet)
        price += max(reply.value for reply in replies) + quiet
    return value - price


def _charge(outlook: Outlook, decision: ChooseAction, idea: Idea) -> Option | None:
    assert idea.target is not None
    plan = decision.check(Charge(idea.who, idea.target))
    if not isinstance(plan, ChargePlan):
        return None
    side = best_side(outlook, idea.who, idea.target, plan.route.end)
    return charge_option(outlook, plan, side)


def _attack(outlook: Outlook, decision: ChooseAction, target: Id) -> Option | None:
    """The best way to attack an enemy from where the miniature stands."""
    position, who = decision.position, decision.who
    profile = position.profile(who)
    ways: list[Attack | Shoot | Cast] = [(Shoot if profile.ranged else Attack)(who, target)]
    ways += [Cast(who, skill.id, target) for skill in profile.skills if skill.effect(Strike)]
    duel, options = None, []
    for way in ways:
        plan = decision.check(way)
        combat = plan.combat if isinstance(plan, Casting) else plan
        if isinstance(combat, Combat):
            duel = duel or Duel(outlook, who, target, {who: position[who].centre})
            value, ensoul = duel.attack(position, combat)
            options.append(Option(value, (way.ensouled(ensoul),)))
    return max(options, key=lambda option: option.value, default=None)
