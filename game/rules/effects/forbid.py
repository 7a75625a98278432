"""The effect `forbid`."""

from game.rules.effects.base import Effect, recipient
from game.rules.forbidding import CANNOT, FORBID
from game.rules.modifiers import Forbidden, Modifiers
from game.rules.profile import Skill

_INCLUDES = {Forbidden.MOVING: Forbidden.FLEEING, Forbidden.BEING_ATTACKED: Forbidden.REDIRECTS}


class Forbid(Effect, frozen=True, tag="forbid"):
    """Keeps a miniature from moving or attacking, or from being attacked."""

    what: Forbidden

    lasts = True
    rule = FORBID

    def modifiers(self) -> Modifiers:
        return Modifiers(forbidden=frozenset({self.what, _INCLUDES.get(self.what, self.what)}))

    def describe(self, skill: Skill) -> str:
        return f"{recipient(skill)} {CANNOT[self.what]}."
