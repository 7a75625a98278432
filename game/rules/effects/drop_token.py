"""The effect `drop-token`."""

from game.rules.effects.base import EffectContext, Gain, InstantEffect, recipient
from game.rules.game import Game
from game.rules.ids import declare_rule
from game.rules.position import Position
from game.rules.profile import Profile, Skill


class DropToken(InstantEffect, frozen=True, tag="drop-token"):
    """Has a miniature let fall whatever it carries."""

    rule = declare_rule("skill.drop-token")

    def pointless(self, position: Position, context: EffectContext) -> str | None:
        if position.state.carried_by(context.target):
            return None
        return f"{position.name(context.target)} carries nothing."

    async def apply(self, game: Game, context: EffectContext) -> None:
        game.drop_tokens(context.target, self.rule)

    def gain(self, skill: Skill, owner: Profile) -> Gain:
        return Gain(score=0.03)  # Few missions have a token.

    def describe(self, skill: Skill) -> str:
        return f"{recipient(skill)} drops any token that it carries."
