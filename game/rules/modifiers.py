"""What lasting effects change about a miniature. The core rules ask these questions, no others."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from game.table.layout import Terrain


class RollKind(StrEnum):
    """A kind of roll that a skill may change. One roll may be of several kinds."""

    CHARGE = "charge"
    """The attack of a Charge that earns its bonus."""
    MELEE = "melee"
    SHOT = "shot"
    DODGE = "dodge"
    ATTACK = "attack"
    """Any combat roll but a Dodge."""
    # Rolls that are added up
    CHARGE_DISTANCE = "charge-distance"
    FLIGHT = "flight"
    AMBUSH = "ambush"
    INITIATIVE = "initiative"

    @property
    def is_total(self) -> bool:
        """Whether its dice are added up, and not read for successes."""
        return self in _TOTALS

    @property
    def occasion(self) -> str:
        """The end of a sentence about such a roll."""
        return _OCCASIONS[self]


_TOTALS = (RollKind.CHARGE_DISTANCE, RollKind.FLIGHT, RollKind.AMBUSH, RollKind.INITIATIVE)
_OCCASIONS = {
    RollKind.CHARGE: "on a Charge's attack",
    RollKind.MELEE: "in melee",
    RollKind.SHOT: "on a shot",
    RollKind.DODGE: "on a Dodge",
    RollKind.ATTACK: "on any attack",
    RollKind.CHARGE_DISTANCE: "on its charge distance",
    RollKind.FLIGHT: "on a flight",
    RollKind.AMBUSH: "on an Ambush's distance",
    RollKind.INITIATIVE: "on its side's initiative",
}


class Rerolls(NamedTuple):
    """How many dice of a roll are rolled again. No die is rolled a third time."""

    ones: int = 0
    failures: int = 0

    def split(self, faces: tuple[int, ...], target: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """The faces that are rolled again, which are the lowest, and those that are kept."""
        failed = sum(face < target for face in faces)
        again = min(failed, min(self.ones, faces.count(1)) + self.failures)
        ordered = tuple(sorted(faces))
        return ordered[:again], ordered[again:]


NO_REROLLS = Rerolls()


class RollChange(NamedTuple):
    """What an effect does to one kind of roll."""

    on: RollKind
    dice: int = 0
    plus: int = 0
    """Added to the result: to a total, or to a pool's successes."""
    rerolls: Rerolls = NO_REROLLS


class Halved(StrEnum):
    """What a skill may halve."""

    WOUNDS_TAKEN = "wounds-taken"
    WOUNDS_DEALT = "wounds-dealt"
    MOVE = "move"
    RANGE = "range"
    DICE = "dice"


def half(number: int) -> int:
    """Half of some wounds or dice, rounded up (`skill.halve`)."""
    return (number + 1) // 2


class Forbidden(StrEnum):
    """What a skill may forbid."""

    MOVING = "moving"
    FLEEING = "fleeing"
    ATTACKING = "attacking"
    BEING_ATTACKED = "being-attacked"
    REDIRECTS = "redirects"
    """A Charge's being redirected onto it."""


class Modifiers(NamedTuple):
    """What lasting effects change about a miniature."""

    move: int = 0
    dice: int = 0
    range: int = 0
    bonuses: tuple[RollKind, ...] = ()
    """One for each bonus."""
    ignores: frozenset[Terrain] = frozenset()
    flying: bool = False
    strains_on: int = 0
    """Its skills strain it on a D10 of this or less."""
    rolls: tuple[RollChange, ...] = ()
    halved: frozenset[Halved] = frozenset()
    forbidden: frozenset[Forbidden] = frozenset()
    marks: frozenset[str] = frozenset()
    """Each as `plain` writes it."""
    draws_redirects: bool = False

    @property
    def changes_movement_or_reach(self) -> bool:
        """Whether any of it is asked about outside a combat, where there is no one enemy."""
        return bool(
            self.move
            or self.range
            or self.ignores
            or self.flying
            or any(change.on.is_total for change in self.rolls)
            or self.halved & {Halved.MOVE, Halved.RANGE}
            or Forbidden.FLEEING in self.forbidden
        )

    def plus(self, other: Modifiers) -> Modifiers:
        """Both together. Of two reasons to strain only the likelier counts (`ff.strain`)."""
        return Modifiers(
            self.move + other.move,
            self.dice + other.dice,
            self.range + other.range,
            self.bonuses + other.bonuses,
            self.ignores | other.ignores,
            self.flying or other.flying,
            max(self.strains_on, other.strains_on),
            self.rolls + other.rolls,
            self.halved | other.halved,
            self.forbidden | other.forbidden,
            self.marks | other.marks,
            self.draws_redirects or other.draws_redirects,
        )
