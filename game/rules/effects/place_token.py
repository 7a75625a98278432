"""The effect `place-token`."""

from game.rules.bounds import MOST_TOKENS
from game.rules.effects.base import EffectContext, Gain, InstantEffect, recipient
from game.rules.events.missions import TokenPlaced
from game.rules.game import Game
from game.rules.ids import declare_rule
from game.rules.names import plain
from game.rules.position import Position
from game.rules.profile import Name, Profile, Skill


class PlaceToken(InstantEffect, frozen=True, tag="place-token"):
    """Lays a token where a miniature stands. There is only ever one of each name."""

    token: Name

    rule = declare_rule("skill.place-token")

    def __post_init__(self) -> None:
        if not plain(self.token):
            raise ValueError("a token needs a name")

    def pointless(self, position: Position, context: EffectContext) -> str | None:
        there, token = position[context.target], position.state.token(plain(self.token))
        if token is None and len(position.state.tokens) >= MOST_TOKENS:
            return "There is no room for another token."
        if token is not None and token.at == there.at:
            return f"The {self.token.strip()} already lies at {there.name}'s feet."
        return None

    async def apply(self, game: Game, context: EffectContext) -> None:
        game.emit(TokenPlaced(self.rule, plain(self.token), game[context.target].centre))

    def gain(self, skill: Skill, owner: Profile) -> Gain:
        return Gain(score=0.03)  # Few missions have a token.

    def describe(self, skill: Skill) -> str:
        return f"{recipient(skill)} has the {self.token.strip()} laid at its feet."
