"""The effect `unsettle`."""

from game.rules.amounts import TenSided
from game.rules.effects.base import Effect, recipient
from game.rules.modifiers import Modifiers
from game.rules.profile import Skill


class Unsettle(Effect, frozen=True, tag="unsettle"):
    """The miniature's skills strain it on a D10 of `on` or less."""

    on: TenSided

    lasts = True
    needs_fight_or_flight = True

    def modifiers(self) -> Modifiers:
        return Modifiers(strains_on=self.on)

    def describe(self, skill: Skill) -> str:
        return f"{recipient(skill)} is strained by its own skills on a D10 of {self.on} or less."
