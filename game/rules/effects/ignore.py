"""The effect `ignore`."""

from game.rules.effects.base import Effect, recipient
from game.rules.modifiers import Modifiers
from game.rules.profile import Skill
from game.table.layout import Terrain


class Ignore(Effect, frozen=True, tag="ignore"):
    """One kind of terrain neither slows the miniature nor costs it extra."""

    terrain: Terrain

    lasts = True

    def __post_init__(self) -> None:
        if self.terrain is Terrain.IMPASSABLE:
            raise ValueError('impassable terrain cannot be ignored; use the effect "fly"')

    def modifiers(self) -> Modifiers:
        return Modifiers(ignores=frozenset({self.terrain}))

    def describe(self, skill: Skill) -> str:
        what = "obstacles" if self.terrain is Terrain.OBSTACLE else "difficult ground"
        return f"{recipient(skill)} is not hindered by {what}."
