"""The effect `mark`."""

from game.rules.effects.base import Effect, recipient
from game.rules.ids import declare_rule
from game.rules.modifiers import Modifiers
from game.rules.names import plain
from game.rules.profile import Name, Skill, Use


class PutMark(Effect, frozen=True, tag="mark"):
    """Puts a mark on a miniature, for other skills to look for."""

    mark: Name

    uses = (Use.ACTION, Use.REACTION, Use.TRIGGERED)
    lasts = True
    rule = declare_rule("skill.mark")

    def __post_init__(self) -> None:
        if not plain(self.mark):
            raise ValueError("a mark needs a name")

    def modifiers(self) -> Modifiers:
        return Modifiers(marks=frozenset({plain(self.mark)}))

    def describe(self, skill: Skill) -> str:
        return f"{recipient(skill)} is marked “{self.mark.strip()}”."
