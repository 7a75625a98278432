"""The effect `reroll`."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from game.rules.dice import LEAST_HIGH_FACE, REROLL
from game.rules.effects.base import Effect, recipient
from game.rules.modifiers import Modifiers, Rerolls, RollChange, RollKind
from game.rules.profile import Profile, Skill
from game.rules.skill_totals import never_rolled
from game.rules.wording import count

EVERY_DIE = 999
"""More than any roll has."""


class RerolledFaces(StrEnum):
    """Which dice are rolled again."""

    FAILURES = "failures"
    ONES = "ones"


class Reroll(Effect, frozen=True, tag="reroll"):
    """Rolls the failures or the ones of one kind of roll again."""

    on: RollKind
    faces: RerolledFaces = RerolledFaces.FAILURES
    dice: Annotated[int, Meta(ge=1, le=10)] | None = None
    """The most that are rolled again. None for all."""

    lasts = True
    rule = REROLL

    def fault(self, skill: Skill, owner: Profile) -> str | None:
        return never_rolled(self.on, skill, owner)

    def modifiers(self) -> Modifiers:
        dice = self.dice or EVERY_DIE
        rerolls = Rerolls(ones=dice) if self.faces is RerolledFaces.ONES else Rerolls(failures=dice)
        return Modifiers(rolls=(RollChange(self.on, rerolls=rerolls),))

    def describe(self, skill: Skill) -> str:
        if self.faces is RerolledFaces.ONES:
            one, many = "die that shows 1", "dice that show 1"
        elif self.on.is_total:
            one, many = f"die below {LEAST_HIGH_FACE}", f"dice below {LEAST_HIGH_FACE}"
        else:
            one, many = "failed die", "failed dice"
        which = f"every {one}" if self.dice is None else count(self.dice, one, many)
        return f"{recipient(skill)} re-rolls {which} {self.on.occasion}."
