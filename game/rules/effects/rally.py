"""The effect `rally`."""

from game.rules.effects.base import Effect, EffectContext, EffectMoment, require_aim
from game.rules.events.rounds import ModeChanged
from game.rules.game import Game
from game.rules.position import Position
from game.rules.profile import Aim, Skill, Use
from game.rules.state import Mode


class Rally(Effect, frozen=True, tag="rally"):
    """Makes a Defensive ally Aggressive."""

    uses = (Use.ACTION,)
    worth = 3

    def check(self, skill: Skill) -> None:
        require_aim(skill, Aim.ALLY, "rallies")

    def pointless(self, position: Position, context: EffectContext) -> str | None:
        ally = position[context.target]
        return f"{ally.name} is already Aggressive." if ally.aggressive else None

    def moment(self, skill: Skill) -> EffectMoment:
        return EffectMoment.CAST

    async def apply(self, game: Game, context: EffectContext) -> None:
        game.emit(ModeChanged(self.rule, context.target, Mode.AGGRESSIVE))

    def describe(self, skill: Skill) -> str:
        return "A Defensive ally becomes Aggressive."
