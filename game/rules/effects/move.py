"""The effect `move`."""

from typing import Annotated

from msgspec import Meta

from game.rules.core.spot import spot_for_skill
from game.rules.effects.base import EffectContext, Gain, InstantEffect, recipient
from game.rules.forbidding import forbiddance
from game.rules.game import Game, ask
from game.rules.ids import declare_rule
from game.rules.kinds import MoveKind
from game.rules.modifiers import Forbidden
from game.rules.position import Position
from game.rules.profile import Profile, Skill
from game.rules.wording import inches


class SkillMove(InstantEffect, frozen=True, tag="move"):
    """Lets a miniature go some inches, to a spot that its side chooses."""

    inches: Annotated[float, Meta(ge=0.5, le=24)]

    rule = declare_rule("skill.move")

    def pointless(self, position: Position, context: EffectContext) -> str | None:
        if not position[context.target].standing:
            return f"{position.name(context.target)} has fallen."
        refusal = forbiddance(position, context.target, Forbidden.MOVING)
        return None if refusal is None else str(refusal)

    async def apply(self, game: Game, context: EffectContext) -> None:
        mover = game.now.mover(context.target, self.inches)
        route = await ask(spot_for_skill(game.now, mover, self.rule))
        if route is not None:
            game.travel(mover, route, self.rule, MoveKind.SKILL)

    def gain(self, skill: Skill, owner: Profile) -> Gain:
        return Gain(inches=self.inches)

    def describe(self, skill: Skill) -> str:
        return f"{recipient(skill)} may move up to {inches(self.inches)}."
