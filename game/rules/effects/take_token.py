"""The effect `take-token`."""

from typing import Annotated

from msgspec import Meta

from game.rules.effects.base import EffectContext, Gain, InstantEffect, recipient
from game.rules.events.missions import TokenTaken
from game.rules.game import Game
from game.rules.ids import declare_rule
from game.rules.names import plain
from game.rules.position import Position
from game.rules.profile import Name, Profile, Skill
from game.rules.wording import inches
from game.table import SLACK


class TakeToken(InstantEffect, frozen=True, tag="take-token"):
    """Has a miniature take up the nearest token, from the table or even from its bearer."""

    within: Annotated[float, Meta(ge=0, le=24)] = 1.0
    token: Name | None = None
    """None for any."""
    steal: bool = False
    """Whether it may be one that another carries."""

    rule = declare_rule("skill.take-token")

    def pointless(self, position: Position, context: EffectContext) -> str | None:
        taker = position[context.target]
        if not taker.standing or self._nearest(position, context) is None:
            return f"{taker.name} has no token to take within {inches(self.within)}."
        return None

    async def apply(self, game: Game, context: EffectContext) -> None:
        if (token := self._nearest(game.now, context)) is not None:
            game.emit(TokenTaken(self.rule, token, context.target))

    def gain(self, skill: Skill, owner: Profile) -> Gain:
        return Gain(score=0.03 + 0.01 * self.within * (1 + self.steal))  # Few missions have one.

    def describe(self, skill: Skill) -> str:
        which = "the nearest token" if self.token is None else f"the {self.token.strip()}"
        stolen = ", even from its bearer" if self.steal else ""
        return f"{recipient(skill)} takes {which} within {inches(self.within)}{stolen}."

    def _nearest(self, position: Position, context: EffectContext) -> str | None:
        taker, gaps = position[context.target], {}
        for token in position.state.tokens:
            if self.token is not None and token.id != plain(self.token):
                continue
            if token.at is not None:
                gaps[token.id] = taker.gap_to_token(token.at)
            elif self.steal and token.bearer is not None and token.bearer != taker.id:
                gaps[token.id] = position.table.gap(taker.id, token.bearer)
        near = [id for id, gap in gaps.items() if gap <= self.within + SLACK]
        return min(near, key=gaps.__getitem__, default=None)
