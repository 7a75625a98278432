"""The effect `boost`."""

from game.rules.amounts import Change
from game.rules.effects.base import ALL_ZERO, Effect, recipient
from game.rules.modifiers import Modifiers
from game.rules.profile import Aim, Profile, Skill


class Boost(Effect, frozen=True, tag="boost"):
    """Changes Move, the dice in both pools, or range."""

    move: Change = 0
    dice: Change = 0
    range: Change = 0

    lasts = True

    def fault(self, skill: Skill, owner: Profile) -> str | None:
        if self == Boost():
            return ALL_ZERO
        if self.range and skill.aim is Aim.SELF and not owner.ranged:
            return "changes the range of a miniature that has none. Change one or the other."
        return None

    def modifiers(self) -> Modifiers:
        return Modifiers(move=self.move, dice=self.dice, range=self.range)

    def describe(self, skill: Skill) -> str:
        dice = "die" if abs(self.dice) == 1 else "dice"
        changes = ((self.move, "″ Move"), (self.dice, f" {dice}"), (self.range, "″ range"))
        listed = " and ".join(f"{change:+}{what}" for change, what in changes if change)
        return f"{recipient(skill)} has {listed.replace('-', '−') or 'no change'}."
