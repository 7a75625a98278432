"""The effect `control`."""

from game.rules.amounts import Change
from game.rules.averages import mean_successes
from game.rules.effects.base import Effect, Gain, RollAction, SkillRoll, require_aim
from game.rules.profile import Aim, Profile, Skill, Use
from game.rules.wording import with_dice


class Control(Effect, frozen=True, tag="control"):
    """An attack that deals no damage, but gives 1 F/F while it holds."""

    dice: Change = 0

    uses = (Use.ACTION,)
    needs_fight_or_flight = True

    def check(self, skill: Skill) -> None:
        require_aim(skill, Aim.ENEMY, "strikes")

    def fault(self, skill: Skill, owner: Profile) -> str | None:
        if any(effect.wounds_enemy for effect in skill.effects):
            return "makes the skill's one attack deal no damage. Make two skills of it."
        return None

    def plus(self, other: "Control") -> "Control":
        return Control(self.dice + other.dice)

    def roll(self) -> SkillRoll:
        return SkillRoll(RollAction.ATTACK, dice=self.dice, controls=True)

    def gain(self, skill: Skill, owner: Profile) -> Gain:
        return Gain(
            damage=0.1 * mean_successes(owner.aggressive.plus(self.dice))
        )  # Needs its module.

    def describe(self, skill: Skill) -> str:
        return (
            f"It attacks the enemy{with_dice(self.dice)}, for 1 F/F of control in place of damage."
        )
