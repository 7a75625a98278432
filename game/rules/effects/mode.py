"""The effect `mode`."""

from game.rules.effects.base import Effect, EffectContext, EffectMoment, recipient
from game.rules.events.rounds import ModeChanged
from game.rules.game import Game
from game.rules.ids import declare_rule
from game.rules.position import Position
from game.rules.profile import Skill, Use
from game.rules.state import Mode


class ChangeMode(Effect, frozen=True, tag="mode"):
    """Makes a miniature Aggressive or Defensive."""

    to: Mode

    uses = (Use.ACTION, Use.TRIGGERED)
    wears_off = True
    rule = declare_rule("skill.mode")
    worth = 3

    def check(self, skill: Skill) -> None:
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

    def moment(self, skill: Skill) -> EffectMoment:
        return EffectMoment.CAST

    async def apply(self, game: Game, context: EffectContext) -> None:
        game.emit(ModeChanged(self.rule, context.target, self.to))

    def wear_off(self, game: Game, context: EffectContext) -> None:
        miniature = game[context.target]
        if miniature.mode is self.to and not miniature.fleeing:
            before = Mode.DEFENSIVE if self.to is Mode.AGGRESSIVE else Mode.AGGRESSIVE
            game.emit(ModeChanged(self.rule, miniature.id, before))

    def describe(self, skill: Skill) -> str:
        return f"{recipient(skill)} becomes {self.to.title()}."
