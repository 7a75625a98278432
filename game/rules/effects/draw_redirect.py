"""The effect `draw-redirect`."""

from game.rules.core.charge import DRAW_REDIRECT
from game.rules.effects.base import Effect, recipient
from game.rules.modifiers import Modifiers
from game.rules.profile import Skill


class DrawRedirect(Effect, frozen=True, tag="draw-redirect"):
    """Takes a redirect in its allies' place."""

    lasts = True
    rule = DRAW_REDIRECT

    def modifiers(self) -> Modifiers:
        return Modifiers(draws_redirects=True)

    def describe(self, skill: Skill) -> str:
        return f"{recipient(skill)} draws any redirect that can reach it."
