"""Events of Withdrawal and of Avoid Encounter."""

from msgspec.structs import replace

from game.rules.events.base import Event
from game.rules.sides import Side
from game.rules.state import Id, State
from game.table.layout import Point


class Withdrew(Event, frozen=True, tag="withdrew"):
    """A miniature declares Fall Back, on guard against one enemy, or else Flee Melee."""

    who: Id
    guard: Id | None = None

    def apply(self, state: State) -> State:
        return state.changing(self.who, withdrew=True, guard=self.guard)


class FreeAttack(Event, frozen=True, tag="free-attack"):
    """A miniature strikes at one that is leaving."""

    who: Id
    target: Id
    rear: bool


class Surprised(Event, frozen=True, tag="surprised"):
    """A side is caught unawares."""

    side: Side

    def apply(self, state: State) -> State:
        return replace(state, surprised=(*state.surprised, self.side))


class FreeTurn(Event, frozen=True, tag="free-turn"):
    """A side takes a turn before round 1."""

    side: Side

    def apply(self, state: State) -> State:
        return replace(state, turn=self.side)


class AvoidDeclared(Event, frozen=True, tag="avoid-declared"):
    """A side means to take its warband away."""

    side: Side

    def apply(self, state: State) -> State:
        return replace(state, avoiding=self.side)


class AvoidFailed(Event, frozen=True, tag="avoid-failed"):
    """A declared Avoid came to nothing."""

    side: Side
    too_close: bool = False
    """Whether it won the initiative, but was too near the enemy."""


class LeadChanged(Event, frozen=True, tag="lead-changed"):
    """How far ahead a pursued warband is, at the start or after a leg of the pursuit."""

    side: Side
    leg: int
    lead: float


class Overtaken(Event, frozen=True, tag="overtaken"):
    """A warband was caught, and is back where it stood and faced before it ran."""

    side: Side
    places: dict[Id, tuple[Point, float]]

    def apply(self, state: State) -> State:
        back = (
            replace(state[id], at=at, heading=heading, moved=False, travelled=0)
            for id, (at, heading) in self.places.items()
        )
        return replace(state.having(*back), avoiding=None)
