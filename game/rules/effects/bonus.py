"""The effect `bonus`."""

from game.rules.effects.base import Effect, RollAction, recipient
from game.rules.modifiers import Modifiers, RollKind
from game.rules.profile import Aim, Profile, Skill
from game.rules.skill_totals import roll_of

_ROLLS = RollKind.CHARGE, RollKind.MELEE, RollKind.SHOT, RollKind.DODGE


class RollBonus(Effect, frozen=True, tag="bonus"):
    """One bonus on a kind of roll."""

    on: RollKind

    lasts = True

    def __post_init__(self) -> None:
        if self.on not in _ROLLS:
            raise ValueError(f"a bonus goes on one of: {', '.join(_ROLLS)}")

    def fault(self, skill: Skill, owner: Profile) -> str | None:
        why = self._never_rolled_by(owner) if skill.aim is Aim.SELF else None
        return why and f"{why} Change one or the other."

    def _never_rolled_by(self, owner: Profile) -> str | None:
        rolls = map(roll_of, (*owner.skills, *owner.latent))
        strikes_back = any(roll and roll.action is RollAction.STRIKE_BACK for roll in rolls)
        match self.on:
            case RollKind.SHOT if not owner.ranged:
                return "is a bonus on shots, for a miniature that has no range."
            case RollKind.CHARGE if owner.ranged:
                return "is a bonus on Charges, and a ranged miniature cannot charge."
            case RollKind.MELEE if owner.ranged and not strikes_back:
                return "is a bonus in melee, where a ranged miniature cannot strike."
        return None

    def modifiers(self) -> Modifiers:
        return Modifiers(bonuses=(self.on,))

    def describe(self, skill: Skill) -> str:
        return f"{recipient(skill)} has 1 bonus {self.on.occasion}."
