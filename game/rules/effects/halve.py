"""The effect `halve`."""

from game.rules.effects.base import Effect, recipient
from game.rules.ids import declare_rule
from game.rules.modifiers import Halved, Modifiers
from game.rules.profile import Skill

_WORDS = {
    Halved.WOUNDS_TAKEN: "takes half wounds",
    Halved.WOUNDS_DEALT: "deals half wounds",
    Halved.MOVE: "has half its Move",
    Halved.RANGE: "has half its range",
    Halved.DICE: "has half its dice",
}


class Halve(Effect, frozen=True, tag="halve"):
    """Halves one of a miniature's numbers, or the wounds that it takes or deals."""

    what: Halved

    lasts = True
    rule = declare_rule("skill.halve")

    def modifiers(self) -> Modifiers:
        return Modifiers(halved=frozenset({self.what}))

    def describe(self, skill: Skill) -> str:
        rounding = "" if self.what in (Halved.MOVE, Halved.RANGE) else ", rounded up"
        return f"{recipient(skill)} {_WORDS[self.what]}{rounding}."
