"""The typed effects from which every skill is built."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from game.table.layout import Terrain, Value

Amount = Annotated[int, Meta(ge=0, le=10)]
Change = Annotated[int, Meta(ge=-10, le=10)]
TenSided = Annotated[int, Meta(ge=1, le=10)]


class RollKind(StrEnum):
    """A kind of combat roll."""

    CHARGE = "charge"
    MELEE = "melee"
    SHOT = "shot"
    DODGE = "dodge"


class Tagged(Value, frozen=True, tag_field="effect"):
    """Base of the effects."""


class Boost(Tagged, frozen=True, tag="boost"):
    """Changes Move, the dice in both pools, or range."""

    move: Change = 0
    dice: Change = 0
    range: Change = 0


class Ignore(Tagged, frozen=True, tag="ignore"):
    """One kind of terrain neither slows the miniature nor costs it extra."""

    terrain: Terrain

    def __post_init__(self) -> None:
        if self.terrain is Terrain.IMPASSABLE:
            raise ValueError('impassable terrain cannot be ignored; use the effect "fly"')


class Fly(Tagged, frozen=True, tag="fly"):
    """Ignores terrain and bases on the way."""


class RollBonus(Tagged, frozen=True, tag="bonus"):
    """One bonus on a kind of roll."""

    on: RollKind


class Unsettle(Tagged, frozen=True, tag="unsettle"):
    """Fight or Flight: the miniature's skills strain it on a D10 of `on` or less."""

    on: TenSided


class Heal(Tagged, frozen=True, tag="heal"):
    """Restores Wounds."""

    wounds: Amount


class Rally(Tagged, frozen=True, tag="rally"):
    """Makes a Defensive ally Aggressive."""


class Strike(Tagged, frozen=True, tag="strike"):
    """An attack with the caster's pool, changed by some dice."""

    dice: Change = 0


class Control(Strike, frozen=True, tag="control"):
    """Fight or Flight: an attack that deals no damage, but gives 1 F/F while it holds."""


class Evade(Tagged, frozen=True, tag="evade"):
    """Answers an attack by dodging, with bonuses."""

    bonuses: Amount = 1


class Counter(Tagged, frozen=True, tag="counter"):
    """Answers an attack with one of its own, with bonuses."""

    bonuses: Amount = 0


class Ward(Tagged, frozen=True, tag="ward"):
    """Cancels some of an attack's successes."""

    successes: Amount


class Retort(Tagged, frozen=True, tag="retort"):
    """Wounds the attacker."""

    wounds: Amount


Trait = Boost | Ignore | Fly | RollBonus | Unsettle
"""Holds all game on a passive skill, and for the rest of the round on one that is cast."""
ActionEffect = Heal | Rally | Strike | Control
"""Happens once, when an action skill is cast."""
Defence = Evade | Counter | Ward | Retort
"""Shapes the combat that a reaction skill answers."""
Effect = Trait | ActionEffect | Defence
