"""The effect `strike`."""

from game.rules.amounts import Change
from game.rules.averages import better_pool, past_a_dodge
from game.rules.core.defence import attack_out_of_turn
from game.rules.core.skills import skill_attack
from game.rules.effects.base import (
    Effect,
    EffectContext,
    EffectMoment,
    Gain,
    RollAction,
    SkillRoll,
    require_aim,
)
from game.rules.game import Game
from game.rules.profile import Aim, Profile, Skill, Use
from game.rules.wording import with_dice


class Strike(Effect, frozen=True, tag="strike"):
    """An attack with the caster's pool, changed by some dice."""

    dice: Change = 0

    uses = (Use.ACTION, Use.TRIGGERED)
    wounds_enemy = True

    def check(self, skill: Skill) -> None:
        require_aim(skill, Aim.ENEMY, "strikes")

    def plus(self, other: "Strike") -> "Strike":
        return Strike(self.dice + other.dice)

    def roll(self) -> SkillRoll:
        return SkillRoll(RollAction.ATTACK, dice=self.dice)

    def moment(self, skill: Skill) -> EffectMoment | None:
        # As an action it is the caster's one attack, which its activation plays.
        return EffectMoment.CAST if skill.use is Use.TRIGGERED else None

    async def apply(self, game: Game, context: EffectContext) -> None:
        await attack_out_of_turn(game, skill_attack(context.owner, context.target, context.skill))

    def gain(self, skill: Skill, owner: Profile) -> Gain:
        if skill.use is Use.TRIGGERED:
            return Gain(struck=past_a_dodge(better_pool(owner).plus(self.dice)))
        # It takes the place of an attack, where there was one to make.
        dealt = past_a_dodge(owner.aggressive.plus(self.dice))
        return Gain(struck=max(dealt / 2, 1.5 * dealt - past_a_dodge(owner.aggressive)))

    def describe(self, skill: Skill) -> str:
        answer = " (the target can only Dodge)" if skill.use is Use.TRIGGERED else ""
        return f"It attacks {skill.aim.words.lower()}{with_dice(self.dice)}{answer}."
