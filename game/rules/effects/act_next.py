"""The effect `act-next`."""

from game.rules.effects.base import EffectContext, Gain, InstantEffect, recipient
from game.rules.events.rounds import CalledUp
from game.rules.game import Game
from game.rules.ids import declare_rule
from game.rules.position import Position
from game.rules.profile import Aim, Profile, Skill, Use


class ActNext(InstantEffect, frozen=True, tag="act-next"):
    """Has an Aggressive miniature activate straight after this turn's, out of turn."""

    rule = declare_rule("skill.act-next")

    def check(self, skill: Skill) -> None:
        if skill.use is Use.ACTION and skill.aim is Aim.SELF:
            raise ValueError('its caster is acting already, so "act-next" needs another aim')

    def pointless(self, position: Position, context: EffectContext) -> str | None:
        miniature = position[context.target]
        if miniature.id == position.state.active or miniature.acts_next:
            return f"{miniature.name} already has its activation."
        return None if miniature.aggressive else f"{miniature.name} has acted this round."

    async def apply(self, game: Game, context: EffectContext) -> None:
        game.emit(CalledUp(self.rule, context.target))

    def gain(self, skill: Skill, owner: Profile) -> Gain:
        return Gain(activations=0.5)  # Only sooner, and not one more.

    def describe(self, skill: Skill) -> str:
        return f"{recipient(skill)} activates straight after this turn, if it is Aggressive."
