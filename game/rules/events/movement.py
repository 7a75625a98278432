"""Events of Moves, Charges, flights and Ambushes."""

from game.rules.events.base import Event
from game.rules.kinds import MoveKind, NoFlight
from game.rules.state import Id, State
from game.table.layout import Point

Path = tuple[Point, ...]


class MoveDeclared(Event, frozen=True, tag="move-declared"):
    """A miniature is about to Move, unless the other side interrupts."""

    who: Id
    path: Path


class Moved(Event, frozen=True, tag="moved"):
    """A miniature went along a path."""

    who: Id
    path: Path
    cost: float
    allowance: float
    """What it was free to spend."""
    heading: float
    flying: bool = False
    kind: MoveKind = MoveKind.MOVE
    travelled: float = 0
    """Its inches this round, this path included, if they are being counted."""

    def apply(self, state: State) -> State:
        return state.changing(
            self.who, at=self.path[-1], heading=self.heading, moved=True, travelled=self.travelled
        )


class Faced(Event, frozen=True, tag="faced"):
    """A miniature turned on the spot."""

    who: Id
    heading: float

    def apply(self, state: State) -> State:
        return state.changing(self.who, heading=self.heading)


class ChargeDeclared(Event, frozen=True, tag="charge-declared"):
    """A miniature charges, meaning to follow the path."""

    who: Id
    target: Id
    path: Path


class Held(Event, frozen=True, tag="held"):
    """The target of a Charge does not Flee."""

    who: Id
    unable: NoFlight | None = None
    """None if it chose to hold."""


class Fled(Event, frozen=True, tag="fled"):
    """A miniature begins to flee from another."""

    who: Id
    threat: Id
    under_fire: bool = False

    def apply(self, state: State) -> State:
        return state.changing(self.who, fleeing=True, fled=state[self.who].withdrew)


class Cornered(Event, frozen=True, tag="cornered"):
    """A fleeing miniature has nowhere to go."""

    who: Id


class Caught(Event, frozen=True, tag="caught"):
    """The second leg can reach the fleeing miniature."""

    who: Id
    by: Id


class Escaped(Event, frozen=True, tag="escaped"):
    """The second leg cannot reach the fleeing miniature."""

    who: Id
    by: Id
    comrade_in_reach: bool = False


class Redirected(Event, frozen=True, tag="redirected"):
    """A charger turns on another enemy."""

    who: Id
    target: Id


class Stayed(Event, frozen=True, tag="stayed"):
    """A charger that could have redirected stays put."""

    who: Id


class ChargeFailed(Event, frozen=True, tag="charge-failed"):
    """A Charge fell short of its target, or after a Flee of everybody."""

    who: Id
    target: Id
    after_flight: bool = False


class Ambushed(Event, frozen=True, tag="ambushed"):
    """A miniature interrupts an enemy's Move."""

    who: Id
    target: Id


class AmbushFailed(Event, frozen=True, tag="ambush-failed"):
    """An ambusher cannot get at the mover."""

    who: Id
