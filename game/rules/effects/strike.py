"""The effect `strike`."""

from game.rules.amounts import Change
from game.rules.effects.base import Effect, RollAction, SkillRoll, require_aim
from game.rules.profile import Aim, Skill, Use
from game.rules.wording import with_dice


class Strike(Effect, frozen=True, tag="strike"):
    """An attack with the caster's pool, changed by some dice."""

    dice: Change = 0

    uses = (Use.ACTION,)
    wounds_enemy = True
    worth = 3

    def check(self, skill: Skill) -> None:
        require_aim(skill, Aim.ENEMY, "strikes")

    def plus(self, other: "Strike") -> "Strike":
        return Strike(self.dice + other.dice)

    def roll(self) -> SkillRoll:
        return SkillRoll(RollAction.ATTACK, dice=self.dice)

    def describe(self, skill: Skill) -> str:
        return f"Attacks{with_dice(self.dice)}."
