"""The effect `score`."""

from game.rules.effects.base import EffectContext, Gain
from game.rules.game import Game
from game.rules.ids import declare_rule
from game.rules.profile import Profile, Skill
from game.rules.rolled_amounts import AmountEffect, FixedOrRolled, amount_words, mean_amount, settle


class Score(AmountEffect, frozen=True, tag="score"):
    """Gives its owner's side points."""

    points: FixedOrRolled = 1

    rewards_caster = True
    rule = declare_rule("skill.score")

    @property
    def amount(self) -> FixedOrRolled:
        return self.points

    async def apply(self, game: Game, context: EffectContext) -> None:
        points = await settle(game, context.owner, self.points)
        game.mission.score_for_skill(game, context.owner, points, self.rule)

    def gain(self, skill: Skill, owner: Profile) -> Gain:
        return Gain(score=mean_amount(self.points))

    def describe(self, skill: Skill) -> str:
        each = f" for {skill.aim.words.lower()}" if skill.aim.is_radius else ""
        return f"Its side scores {amount_words(self.points, 'point')}{each}."
