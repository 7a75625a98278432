"""The effect `evade`."""

from game.rules.amounts import Amount
from game.rules.averages import mean_successes
from game.rules.effects.base import Effect, Gain, RollAction, SkillRoll
from game.rules.profile import Profile, Skill, Use
from game.rules.wording import with_bonuses


class Evade(Effect, frozen=True, tag="evade"):
    """Answers an attack by dodging, with bonuses."""

    bonuses: Amount = 1

    uses = (Use.REACTION,)

    def plus(self, other: "Evade") -> "Evade":
        return Evade(self.bonuses + other.bonuses)

    def roll(self) -> SkillRoll:
        return SkillRoll(RollAction.DODGE, bonuses=self.bonuses)

    def gain(self, skill: Skill, owner: Profile) -> Gain:
        pool = owner.defensive
        return Gain(health=mean_successes(pool, self.bonuses) - mean_successes(pool))

    def describe(self, skill: Skill) -> str:
        return f"It Dodges{with_bonuses(self.bonuses)}."
