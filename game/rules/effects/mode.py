"""The effect `mode`."""

from game.rules.effects.base import EffectContext, Gain, InstantEffect, recipient
from game.rules.events.rounds import ModeChanged
from game.rules.game import Game
from game.rules.ids import declare_rule
from game.rules.parts.when import When
from game.rules.parts.whom import Aim
from game.rules.position import Position
from game.rules.profile import Profile, Skill
from game.rules.state import Mode


class ChangeMode(InstantEffect, frozen=True, tag="mode"):
    """Makes a miniature Aggressive or Defensive."""

    to: Mode

    wears_off = True
    rule = declare_rule("skill.mode")

    def check(self, skill: Skill) -> None:
        if self.to is Mode.AGGRESSIVE and skill.aim is Aim.SELF and not _may_gain(skill.when):
            raise ValueError(
                "it is Aggressive already then, or is about to be made Defensive again. "
                'Use a "when" such as "charged", "getting-away" or "turn-end", or aim at an ally'
            )
        if skill.duration is not None and skill.duration.outlasts_round:
            raise ValueError("a mode cannot outlast the round, which makes everyone Aggressive")

    def pointless(self, position: Position, context: EffectContext) -> str | None:
        miniature = position[context.target]
        if not miniature.standing:
            return f"{miniature.name} has fallen."
        # A fugitive is Aggressive only until the turn ends, unless its flight is ended first.
        if miniature.mode is self.to and not miniature.fleeing:
            return f"{miniature.name} is already {self.to.title()}."
        return None

    async def apply(self, game: Game, context: EffectContext) -> None:
        game.emit(ModeChanged(self.rule, context.target, self.to))

    def wear_off(self, game: Game, context: EffectContext) -> None:
        miniature = game[context.target]
        if miniature.mode is self.to and not miniature.fleeing:
            before = Mode.DEFENSIVE if self.to is Mode.AGGRESSIVE else Mode.AGGRESSIVE
            game.emit(ModeChanged(self.rule, miniature.id, before))

    def gain(self, skill: Skill, owner: Profile) -> Gain:
        share = 0.3 if skill.duration and skill.duration.ends_with_turn else 1.0
        return Gain(activations=share if self.to is Mode.AGGRESSIVE else -share)

    def describe(self, skill: Skill) -> str:
        return f"{recipient(skill)} becomes {self.to.title()}."


def _may_gain(when: When | None) -> bool:
    """Whether a skill's owner could gain by being made Aggressive at a moment."""
    return when is not None and (when.may_ready_owner or when in (When.FLEEING, When.GETTING_AWAY))
