"""Weighing the skills that make no attack."""

from collections.abc import Iterator

from game.analysis.bots.bans import is_banned
from game.analysis.bots.combat_value import expected_value, skill_price, wound_costs
from game.analysis.bots.evaluator import Evaluator
from game.analysis.odds.casts import after_casting
from game.rules.answers import Cast
from game.rules.core.activation import ChooseAction
from game.rules.core.skills import Casting, action_casts
from game.rules.dice import D10
from game.rules.profile import Use
from game.rules.skill_totals import modifiers_of


def cast_options(evaluator: Evaluator, decision: ChooseAction) -> Iterator[tuple[float, Cast]]:
    """Each such skill that the active miniature can cast, with the points that it would gain."""
    for cast in action_casts(decision.position, decision.who):
        if is_banned(evaluator.ban, decision, cast):
            continue
        plan = decision.check(cast)
        if isinstance(plan, Casting) and plan.combat is None:
            yield cast_gain(evaluator, plan), cast


def cast_gain(evaluator: Evaluator, casting: Casting) -> float:
    """The points that a skill gains, less its Soul dice and the risk of strain."""
    position, skill = evaluator.position, casting.skill
    side, target = position[casting.caster].side, position[casting.target]
    gain = expected_value(evaluator, after_casting(position, casting), side) - evaluator.value(side)
    gain -= skill_price(evaluator, casting.caster, skill) - evaluator.soul_price(side, skill.cost)
    strains_on = modifiers_of(skill).strains_on
    in_use = [s for s in position.profile(target.id).skills if s.use is not Use.PASSIVE]
    if strains_on and in_use and target.aggressive and position.state.souls[target.side]:
        gain += strains_on / D10 * float(wound_costs(evaluator, target.id)[1]) / 2
    return gain
