"""The values of Fight or Flight: memories, the F/F that replaces them, items and hardship."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from game.rules.amounts import Amount, Change, TenSided
from game.table.layout import Value

ItemSize = Annotated[float, Meta(gt=0, le=100)]


class Faculty(StrEnum):
    """What a memory belongs to, in the order in which fatigue takes them."""

    GENIUS = "genius"
    PASSION = "passion"
    INSIGHT = "insight"
    PHYSIQUE = "physique"


class Basic(StrEnum):
    """The memories that are not skills."""

    PROWESS = "prowess"
    RESOLVE = "resolve"
    AGILITY = "agility"
    BLOCK = "block"


class Memory(Value, frozen=True):
    """A basic memory, on its aimline."""

    name: Basic
    aimline: TenSided


class Item(Value, frozen=True):
    """Something carried."""

    name: str
    size: ItemSize


class Source(StrEnum):
    """Where a point of F/F came from."""

    INJURY = "injury"
    STRAIN = "strain"
    CONTROL = "control"
    FATIGUE = "fatigue"


class FF(Value, frozen=True):
    """One point of Fight or Flight."""

    aimline: TenSided
    source: Source = Source.INJURY
    memory: str | None = None
    """The key of the memory that it replaces."""
    controller: str | None = None


class Cause(StrEnum):
    """Why a skill strains its user."""

    ALWAYS = "always"
    VOLATILE = "volatile"
    INEXPERIENCED = "inexperienced"
    ENEMY = "enemy"


class Strain(Value, frozen=True):
    """A skill strains its user on a D10 of `on` or less. At 10 there is no roll."""

    cause: Cause = Cause.ALWAYS
    on: TenSided = 10


class Hardship(Value, frozen=True):
    """What an encounter takes out of those who fight it."""

    fatigue: Amount = 0
    weather: Change = 0
    preparedness: Change = 0

    @property
    def total(self) -> int:
        """What it comes to, before anybody's load and Physique."""
        return self.fatigue + self.weather + self.preparedness
