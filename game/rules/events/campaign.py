"""Events of experience and of recruits."""

from msgspec.structs import replace

from game.rules.careers import HistoryEntry, Successor
from game.rules.events.base import Event
from game.rules.profile import Profile
from game.rules.sides import Side
from game.rules.state import Id, State


class Earned(Event, frozen=True, tag="earned"):
    """A deed earned a miniature experience."""

    who: Id
    entry: HistoryEntry
    experience: int
    """What it now has to spend."""

    def apply(self, state: State) -> State:
        history = *state[self.who].history, self.entry
        return state.changing(self.who, experience=self.experience, history=history)


class Advanced(Event, frozen=True, tag="advanced"):
    """A miniature spent experience on a memory or a latent skill."""

    who: Id
    entry: HistoryEntry
    cost: int
    profile: Profile
    """As it now is."""

    def apply(self, state: State) -> State:
        miniature = state[self.who]
        return state.changing(
            self.who,
            profile=self.profile,
            experience=miniature.experience - self.cost,
            history=(*miniature.history, self.entry),
        )


class Funded(Event, frozen=True, tag="funded"):
    """A side gained points for recruits."""

    side: Side
    points: int
    behind: bool

    def apply(self, state: State) -> State:
        return _paid(state, self.side, self.points)


class Recruited(Event, frozen=True, tag="recruited"):
    """A side paid for a recruit, to take the place of a miniature that cannot fight."""

    who: Id
    successor: Successor
    price: int

    def apply(self, state: State) -> State:
        replaced = state.changing(self.who, successor=self.successor)
        return _paid(replaced, state[self.who].side, -self.price)


def _paid(state: State, side: Side, points: int) -> State:
    if (ledger := state.ledger) is None:
        raise ValueError("points for recruits change hands outside a campaign")
    purse = ledger.purse.having(side, ledger.purse[side] + points)
    return replace(state, ledger=replace(ledger, purse=purse))
