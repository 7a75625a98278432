"""The effect `rally`."""

from game.rules.effects.base import EffectContext, Gain, InstantEffect, recipient
from game.rules.events.rounds import ModeChanged
from game.rules.game import Game
from game.rules.position import Position
from game.rules.profile import Aim, Profile, Skill, Use
from game.rules.state import Mode


class Rally(InstantEffect, frozen=True, tag="rally"):
    """Makes a Defensive miniature of its own side Aggressive: for good, or for this turn."""

    wears_off = True

    def check(self, skill: Skill) -> None:
        if not skill.aim.is_friendly or (skill.use, skill.aim) == (Use.ACTION, Aim.SELF):
            raise ValueError('a skill that rallies needs aim = "ally"')
        if skill.aim is Aim.SELF and skill.when and not skill.when.may_ready_owner:
            raise ValueError(
                "at that moment it is Aggressive already, or is about to be made Defensive again. "
                'Rally it at "turn-end" or "charged", or aim at an ally'
            )
        if skill.duration is not None and skill.duration.outlasts_round:
            raise ValueError("a rally cannot outlast the round, which makes everyone Aggressive")

    def pointless(self, position: Position, context: EffectContext) -> str | None:
        ally = position[context.target]
        if ally.fleeing:
            return f"{ally.name} is fleeing."
        return f"{ally.name} is already Aggressive." if ally.aggressive else None

    async def apply(self, game: Game, context: EffectContext) -> None:
        game.emit(ModeChanged(self.rule, context.target, Mode.AGGRESSIVE))

    def wear_off(self, game: Game, context: EffectContext) -> None:
        if not game[context.target].fleeing:  # A flight ends Defensive, in its own time.
            game.make_defensive(context.target, self.rule)

    def gain(self, skill: Skill, owner: Profile) -> Gain:
        return Gain(activations=0.3 if skill.duration and skill.duration.ends_with_turn else 1.0)

    def describe(self, skill: Skill) -> str:
        return f"{recipient(skill)} becomes Aggressive again."
