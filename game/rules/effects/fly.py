"""The effect `fly`."""

from game.rules.effects.base import Effect, recipient
from game.rules.modifiers import Modifiers
from game.rules.profile import Skill


class Fly(Effect, frozen=True, tag="fly"):
    """Ignores terrain and bases on the way."""

    lasts = True

    def modifiers(self) -> Modifiers:
        return Modifiers(flying=True)

    def describe(self, skill: Skill) -> str:
        return f"{recipient(skill)} moves over terrain and bases."
