"""The effect `counter`."""

from game.rules.amounts import Amount
from game.rules.averages import mean_successes
from game.rules.effects.base import Effect, Gain, RollAction, SkillRoll
from game.rules.profile import Profile, Skill, Use
from game.rules.wording import with_bonuses


class Counter(Effect, frozen=True, tag="counter"):
    """Answers a melee attack with one of its own, with bonuses."""

    bonuses: Amount = 0

    uses = (Use.REACTION,)
    wounds_enemy = True

    def plus(self, other: "Counter") -> "Counter":
        return Counter(self.bonuses + other.bonuses)

    def roll(self) -> SkillRoll:
        return SkillRoll(RollAction.STRIKE_BACK, bonuses=self.bonuses)

    def gain(self, skill: Skill, owner: Profile) -> Gain:
        plain = mean_successes(owner.defensive)
        more = mean_successes(owner.defensive, self.bonuses) - plain
        return Gain(damage=more + plain * owner.ranged)  # A melee miniature could strike anyway.

    def describe(self, skill: Skill) -> str:
        return f"It strikes back at a melee attack{with_bonuses(self.bonuses)}."
