"""The effect `drop-token`."""

from game.rules.effects.base import Effect, EffectContext, EffectMoment, Gain, recipient
from game.rules.events.missions import TokenDropped
from game.rules.game import Game
from game.rules.ids import declare_rule
from game.rules.position import Position
from game.rules.profile import Profile, Skill, Use


class DropToken(Effect, frozen=True, tag="drop-token"):
    """Has a miniature let fall whatever it carries."""

    uses = (Use.ACTION, Use.TRIGGERED)
    rule = declare_rule("skill.drop-token")

    def pointless(self, position: Position, context: EffectContext) -> str | None:
        if position.state.carried_by(context.target):
            return None
        return f"{position.name(context.target)} carries nothing."

    def moment(self, skill: Skill) -> EffectMoment:
        return EffectMoment.CAST

    async def apply(self, game: Game, context: EffectContext) -> None:
        bearer = game[context.target]
        for token in game.state.carried_by(bearer.id):
            game.emit(TokenDropped(self.rule, token.id, bearer.id, bearer.centre))

    def gain(self, skill: Skill, owner: Profile) -> Gain:
        return Gain(score=0.03)  # Few missions have a token.

    def describe(self, skill: Skill) -> str:
        return f"{recipient(skill)} drops any token that it carries."
