"""What a mission tells each side to want. The bots put a value on these, and know no mission."""

from dataclasses import dataclass

from game.rules.sides import Side
from game.rules.state import Id
from game.table import Outline, Point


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
    spared: frozenset[Id] = frozenset()
    """Those whose fall would score nothing."""


@dataclass(frozen=True)
class LandCharge:
    """Both sides want a Charge to land on its declared target, if that is one of these."""

    targets: frozenset[Id]
    points: float = 1
    """This round."""
    later: float = 0
    """For one in each of the rounds after this, added up."""


@dataclass(frozen=True)
class Escape:
    """A side wants each of its miniatures unengaged in an exit. The other wants to stop them."""

    side: Side
    exit: Outline
    """An upright rectangle."""
    places: tuple[Point, ...]
    """A row of spots in it, to head for."""
    points: float = 1
    """For each miniature that gets there."""
    points_for_stopping: float = 0
    """To the other side, for each that never does."""


@dataclass(frozen=True)
class KeepToken:
    """Both sides want to carry a token in a circle as each round ends. Melee wounds seize it."""

    token: str
    centre: Point
    radius: float
    reach: float
    """The gap within which a miniature that moves picks it up."""
    points: float = 1
    """This round."""
    later: float = 0
    """In all the rounds after this."""


MissionGoal = HoldControlPoints | FellEnemies | LandCharge | Escape | KeepToken
