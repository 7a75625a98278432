"""What a roll, a movement or a choice of spot is for.

Whatever treats them differently looks at these. The rule id beside them is only a citation.
"""

from enum import Enum, StrEnum, auto


class RollPurpose(StrEnum):
    """What dice are rolled for. The values are stored in recordings."""

    OTHER = "other"
    """A roll that needs no words or treatment of its own."""
    INITIATIVE = "initiative"
    SURPRISE = "surprise"
    AMOUNT = "amount"
    """How much a skill does."""
    # Pools
    ATTACK = "attack"
    DODGE = "dodge"
    COUNTER = "counter"
    """A reaction skill that strikes back."""
    CROSSFIRE = "crossfire"
    # Distances
    CHARGE = "charge"
    FLIGHT = "flight"
    AMBUSH = "ambush"
    PURSUIT = "pursuit"
    # Fight or Flight
    AIMLINE = "aimline"
    MEMORY = "memory"
    STRAIN = "strain"
    INSTINCT = "instinct"
    DEATH = "death"

    @property
    def is_distance(self) -> bool:
        """Whether the result is in inches."""
        return self in _DISTANCES


_DISTANCES = (RollPurpose.CHARGE, RollPurpose.FLIGHT, RollPurpose.AMBUSH, RollPurpose.PURSUIT)


class MoveKind(StrEnum):
    """Why a miniature goes along a path. The values are stored in recordings."""

    MOVE = "move"
    RESUMED = "resumed"
    """The rest of a Move that an Ambush interrupted."""
    AMBUSH = "ambush"
    SKILL = "skill"
    # The legs of a Charge
    FIRST_LEG = "first-leg"
    CONTACT = "contact"
    FALLING_SHORT = "falling-short"
    CATCH = "catch"
    REDIRECT = "redirect"
    CHASE = "chase"
    """After a fugitive that has got away."""
    # Flights
    FLIGHT = "flight"
    UNDER_FIRE = "under-fire"
    INSTINCT = "instinct"
    # Withdrawal
    FALL_BACK = "fall-back"
    FLEE_MELEE = "flee-melee"
    AVOID = "avoid"


class SpotKind(Enum):
    """Why a miniature's side is asked for a spot."""

    OTHER = auto()
    """A choice that needs no advice or treatment of its own."""
    FLIGHT = auto()
    """From a Charge."""
    UNDER_FIRE = auto()
    INSTINCT = auto()
    INSTINCT_RESUMED = auto()
    """The rest of instinct's flight, after an Ambush."""
    FIRING = auto()
    """Where a ranged ambusher shoots from."""
    SKILL = auto()
    """Where a skill moves or places it."""
    FALL_BACK = auto()
    FLEE_MELEE = auto()

    @property
    def by_instinct(self) -> bool:
        """Whether instinct drives the miniature."""
        return self in (SpotKind.INSTINCT, SpotKind.INSTINCT_RESUMED)


class NoFlight(StrEnum):
    """Why the target of a Charge cannot Flee. The values are stored in recordings."""

    DEFENSIVE = "defensive"
    TOO_LATE = "too-late"
    FORBIDDEN = "forbidden"
    """By a skill."""


class BonusKind(StrEnum):
    """Why a die is turned into a 6. The values are stored in recordings."""

    SOUL = "soul"
    CHARGE = "charge"
    SUPPORT = "support"
    FULL_VIEW = "full-view"
    STILL = "still"
    COVER = "cover"
    GET_DOWN = "get-down"
    SKILL = "skill"


class DefenceKind(StrEnum):
    """How the target of an attack answers it. The values are stored in recordings."""

    DODGE = "dodge"
    STRIKE_BACK = "strike-back"
    STAND_AND_SHOOT = "stand-and-shoot"
    RETURN_FIRE = "return-fire"
    FLEE_UNDER_FIRE = "flee-under-fire"
    SKILL = "skill"


class AttackKind(StrEnum):
    """How an attack came about, where that matters. The values are stored in recordings."""

    ORDINARY = "ordinary"
    REDIRECTED = "redirected"
    REACTION_SHOT = "reaction-shot"
    PARTING_SHOT = "parting-shot"


class HarmKind(StrEnum):
    """Which part of a combat dealt some wounds. The values are stored in recordings."""

    ATTACK = "attack"
    RIPOSTE = "riposte"
    CROSSFIRE = "crossfire"
