"""The effect `place`."""

from typing import Annotated

from msgspec import Meta

from game.rules.core.spot import spot_for_skill
from game.rules.effects.base import EffectContext, Gain, InstantEffect, recipient
from game.rules.events.combat import Displaced
from game.rules.game import Game, ask
from game.rules.ids import declare_rule
from game.rules.position import Position
from game.rules.profile import Profile, Skill
from game.rules.wording import inches


class Place(InstantEffect, frozen=True, tag="place"):
    """Sets a miniature down within some inches, whatever lies between."""

    inches: Annotated[float, Meta(ge=0.5, le=24)]

    rule = declare_rule("skill.place")

    def pointless(self, position: Position, context: EffectContext) -> str | None:
        placed = position[context.target]
        return None if placed.standing else f"{placed.name} has fallen."

    async def apply(self, game: Game, context: EffectContext) -> None:
        mover = game.now.table.mover(context.target, self.inches, flying=True)
        route = await ask(spot_for_skill(game.now, mover, self.rule))
        if route is not None and route.length:
            game.emit(Displaced(self.rule, context.target, context.owner, route.points))

    def gain(self, skill: Skill, owner: Profile) -> Gain:
        return Gain(inches=1.3 * self.inches)

    def describe(self, skill: Skill) -> str:
        return f"{recipient(skill)} may be placed anywhere within {inches(self.inches)}."
