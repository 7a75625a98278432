"""What a mission tells each side to want. The bots put a value on these, and know no mission."""

from dataclasses import dataclass

from game.rules.sides import Side
from game.rules.state import Id
from game.table import Point


@dataclass(frozen=True)
class HoldControlPoints:
    """Both sides want to own the Control Points as each round ends."""

    points: float = 1
    """For each one, this round."""
    later: float = 1
    """For each one, in the average round after this."""


@dataclass(frozen=True)
class FellEnemies:
    """Both sides want to close with the enemy and bring them down."""

    points: float = 1
    """For each one."""


@dataclass(frozen=True)
class LandCharge:
    """Both sides want a Charge to land on its declared target, if that is one of these."""

    targets: frozenset[Id]
    points: float = 1


@dataclass(frozen=True)
class Reach:
    """A side wants each of its miniatures at one of some places. The other wants to stop them."""

    side: Side
    places: tuple[Point, ...]
    """An edge is a row of places along it."""
    points: float = 1
    """For each miniature."""


@dataclass(frozen=True)
class CarryToken:
    """A side wants to take a token, and then to keep it or bring it to one of some places."""

    side: Side
    token: str
    to: tuple[Point, ...] = ()
    points: float = 1


MissionGoal = HoldControlPoints | FellEnemies | LandCharge | Reach | CarryToken
