"""The odds of a skill, and of whatever else changes a miniature with no attack."""

from collections.abc import Callable
from functools import partial

from game.analysis.odds.attacks import attack_forecast, leaving_forecast, with_strain
from game.analysis.odds.chance import Chances
from game.analysis.odds.outcomes import Forecast, assuming
from game.analysis.odds.running import following, run, step_forecast
from game.rules.core.activation import ActionPlan, perform
from game.rules.core.skills import Casting, cast
from game.rules.game import Game
from game.rules.position import Position
from game.rules.withdrawal.declare import DeclareWithdrawal
from game.rules.withdrawal.free_attack import Leaving


def after_casting(position: Position, casting: Casting) -> Chances[Position]:
    """Each position once a skill is paid for and has had every effect but its attack."""
    return run(position, partial(cast, casting=casting))


def procedure_forecast(position: Position, action: Casting | Callable[[Game], None]) -> Forecast:
    """An action that nobody answers: a skill with no attack, or a free action."""
    return step_forecast(position, partial(_perform, action))


async def _perform(action: ActionPlan, game: Game) -> None:
    await perform(game, action)


def casting_forecast(position: Position, casting: Casting) -> Forecast:
    """A skill cast as an action: its effects, its attack and its strain."""
    if casting.combat is None:
        odds = procedure_forecast(position, casting)
    else:
        attack = partial(attack_forecast, combat=casting.combat)
        odds = following(position, partial(cast, casting=casting), attack)
    return with_strain(odds, position, casting.caster, casting.skill)


def _safest_withdrawal(casting: Casting, paid: Position) -> Forecast:
    side = paid[casting.caster].side
    bound = DeclareWithdrawal(paid, side, casting.caster, casting.skill)
    if not bound.offers:
        strain = partial(paid.hooks.after_cast, who=casting.caster, skill=casting.skill)
        return with_strain(step_forecast(paid, strain), paid, casting.caster, casting.skill)
    ways = [bound.plan(offer) for offer in bound.offers]
    each = (withdrawal_forecast(bound, way) for way in ways if way is not None)
    return max(each, key=lambda odds: odds.margin(side))


def withdrawal_forecast(decision: DeclareWithdrawal, plan: Leaving | Casting) -> Forecast:
    """A withdrawal's free attacks, and the strain of any skill that is cast as part of it."""
    position = decision.position
    if isinstance(plan, Casting):
        odds = following(position, partial(cast, casting=plan), partial(_safest_withdrawal, plan))
        return assuming(odds, "It then withdraws in the safest way.")
    who, skill = plan.who, decision.skill
    if skill is None:
        return leaving_forecast(position, plan)

    def strain(left: Position) -> Forecast:
        return step_forecast(left, partial(left.hooks.after_cast, who=who, skill=skill))

    return with_strain(
        leaving_forecast(position, plan, strain, fallen=strain), position, who, skill
    )
