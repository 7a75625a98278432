"""The effect `sure-hits`."""

from game.rules.amounts import Amount
from game.rules.effects.base import ALL_ZERO, Effect, recipient
from game.rules.ids import declare_rule
from game.rules.modifiers import Modifiers, RollChange, RollKind
from game.rules.profile import Profile, Skill
from game.rules.skill_totals import never_rolled
from game.rules.wording import count


class SureHits(Effect, frozen=True, tag="sure-hits"):
    """Successes that one kind of combat roll has over and above its dice."""

    on: RollKind = RollKind.ATTACK
    successes: Amount = 1

    lasts = True
    rule = declare_rule("skill.sure-hits")

    def __post_init__(self) -> None:
        if self.on.is_total:
            raise ValueError(f'a roll for "{self.on}" has no successes; use the effect "dice"')

    def fault(self, skill: Skill, owner: Profile) -> str | None:
        return never_rolled(self.on, skill, owner) if self.successes else ALL_ZERO

    def modifiers(self) -> Modifiers:
        return Modifiers(rolls=(RollChange(self.on, plus=self.successes),))

    def describe(self, skill: Skill) -> str:
        sure = count(self.successes, "sure success", "sure successes")
        return f"{recipient(skill)} has {sure} {self.on.occasion}."
