"""Ending the skills that are on miniatures, when their time is up (`skill.duration`)."""

from collections.abc import Callable, Iterable

from game.rules.effects.base import EffectContext
from game.rules.events.combat import SkillEnded
from game.rules.game import Game
from game.rules.ids import declare_rule
from game.rules.parts.duration import Duration
from game.rules.profile import ActiveSkill
from game.rules.skill_totals import effects_of
from game.rules.state import Id

SKILL_DURATION = declare_rule("skill.duration")


def after_combat(game: Game, *fighters: Id) -> None:
    """What lasted for one roll is used up."""
    _end(game, fighters, lambda skill: skill.how_long is Duration.ROLL)


def after_turn(game: Game) -> None:
    """A turn is over, and a caster that has fallen will have no next one."""

    def is_over(skill: ActiveSkill) -> bool:
        if skill.how_long is Duration.NEXT_TURN:
            caster = game.state.miniatures.get(skill.by or "")
            return caster is None or not caster.standing
        return skill.how_long.ends_with_turn

    _end(game, game.state.miniatures, is_over)


def before_activation(game: Game, caster: Id) -> None:
    """A caster's next turn has come."""
    _end(
        game,
        game.state.miniatures,
        lambda skill: skill.how_long is Duration.NEXT_TURN and skill.by == caster,
    )


def _end(game: Game, among: Iterable[Id], is_over: Callable[[ActiveSkill], bool]) -> None:
    for who in among:
        # The latest first, which keeps the places of the rest, and undoes in the right order.
        for place, skill in reversed(list(enumerate(game[who].active_skills))):
            if not is_over(skill):
                continue
            game.emit(SkillEnded(SKILL_DURATION, who, place))
            for number, effect in enumerate(effects_of(skill), 1):
                if number in skill.undo and game[who].standing:
                    effect.wear_off(game, EffectContext(skill, skill.by or who, who))
