"""Finding the effects that are in play, and giving each its moment."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from game.rules.effects.base import Effect, EffectContext, EffectMoment
from game.rules.events.combat import TookEffect
from game.rules.game import Game
from game.rules.position import Position
from game.rules.profile import Skill
from game.rules.skill_totals import effects_of
from game.rules.state import Id

if TYPE_CHECKING:
    from game.rules.core.combat import Exchange


class Trigger(NamedTuple):
    """A moment, as it comes to one miniature."""

    moment: EffectMoment
    who: Id
    other: Id
    """Whom it cast on, wounded or flees from."""
    cast: Skill | None = None
    """The skill that it is casting, if any."""


def _in_play(position: Position, who: Id, cast: Skill | None) -> Iterator[tuple[Skill, Effect]]:
    """All the effects of a skill that is being cast, and the lasting ones of any other."""
    if cast is not None:
        yield from ((cast, effect) for effect in effects_of(cast))
    for skill in position.lasting_skills(who):
        if skill is not cast:
            yield from ((skill, effect) for effect in effects_of(skill) if effect.lasts)


def triggered(position: Position, trigger: Trigger) -> list[tuple[Skill, Effect]]:
    """The effects that a trigger sets off, in order."""
    return [
        (skill, effect)
        for skill, effect in _in_play(position, trigger.who, trigger.cast)
        if effect.moment(skill) is trigger.moment
        if trigger.moment is not EffectMoment.CAST or skill is trigger.cast
    ]


async def fire(game: Game, trigger: Trigger) -> None:
    """Let each effect that waits for a moment happen."""
    for skill, effect in triggered(game.now, trigger):
        context = EffectContext(skill, trigger.who, trigger.other)
        if effect.pointless(game.now, context) is not None:
            continue
        if trigger.moment is not EffectMoment.CAST:  # A cast has announced itself.
            game.emit(TookEffect(effect.rule, trigger.who, trigger.other, skill, effect))
        await effect.apply(game, context)


def before_dice(position: Position, exchange: "Exchange") -> "Exchange":
    """A combat as the effects of both miniatures leave it, the attacker's first."""
    combat = exchange.combat
    for who, cast in ((combat.attacker, combat.skill), (combat.target, exchange.skill)):
        for _, effect in _in_play(position, who, cast):
            exchange = effect.before_dice(position, exchange, who)
    return exchange
