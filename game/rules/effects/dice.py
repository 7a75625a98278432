"""The effect `dice`."""

from msgspec import field

from game.rules.amounts import Change
from game.rules.effects.base import ALL_ZERO, Effect, recipient
from game.rules.ids import declare_rule
from game.rules.modifiers import Modifiers, RollChange, RollKind
from game.rules.profile import Profile, Skill
from game.rules.skill_totals import never_rolled
from game.rules.wording import signed


class ExtraDice(Effect, frozen=True, tag="dice"):
    """More dice or fewer on one kind of roll, or a number added to one that is added up."""

    on: RollKind
    dice: Change = 0
    added: Change = field(default=0, name="plus")
    """Inches, or points of initiative."""

    lasts = True
    rule = declare_rule("skill.dice")

    def __post_init__(self) -> None:
        if self.added and not self.on.is_total:
            raise ValueError('"plus" is for a roll that is added up; use the effect "sure-hits"')

    def fault(self, skill: Skill, owner: Profile) -> str | None:
        return never_rolled(self.on, skill, owner) if self.dice or self.added else ALL_ZERO

    def modifiers(self) -> Modifiers:
        return Modifiers(rolls=(RollChange(self.on, self.dice, self.added),))

    def describe(self, skill: Skill) -> str:
        dice = " die" if abs(self.dice) == 1 else " dice"
        unit = "" if self.on is RollKind.INITIATIVE else "″"
        changes = (f"{signed(n)}{what}" for n, what in ((self.dice, dice), (self.added, unit)) if n)
        return f"{recipient(skill)} has {' and '.join(changes) or 'no change'} {self.on.occasion}."
