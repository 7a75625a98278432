"""The effect `counter`."""

from game.rules.amounts import Amount
from game.rules.effects.base import Effect, RollAction, SkillRoll
from game.rules.profile import Skill, Use
from game.rules.wording import with_bonuses


class Counter(Effect, frozen=True, tag="counter"):
    """Answers a melee attack with one of its own, with bonuses."""

    bonuses: Amount = 0

    uses = (Use.REACTION,)
    wounds_enemy = True
    worth = 3

    def plus(self, other: "Counter") -> "Counter":
        return Counter(self.bonuses + other.bonuses)

    def roll(self) -> SkillRoll:
        return SkillRoll(RollAction.STRIKE_BACK, bonuses=self.bonuses)

    def describe(self, skill: Skill) -> str:
        return f"Strikes back at a melee attack{with_bonuses(self.bonuses)}."
