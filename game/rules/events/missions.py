"""Events that any mission may use: tokens, and miniatures that leave the table or come onto it."""

from msgspec.structs import replace

from game.rules.events.base import Event
from game.rules.state import Id, OffTable, State, Token
from game.table.layout import Point


class LeftTable(Event, frozen=True, tag="left-table"):
    """A standing miniature went into reserve, or has gone for good."""

    who: Id
    to: OffTable

    def apply(self, state: State) -> State:
        return state.changing(self.who, at=None, off_table=self.to, fleeing=False)


class Arrived(Event, frozen=True, tag="arrived"):
    """A miniature came onto the table from reserve."""

    who: Id
    at: Point
    heading: float

    def apply(self, state: State) -> State:
        return state.changing(self.who, at=self.at, heading=self.heading, off_table=None)


class TokenPlaced(Event, frozen=True, tag="token-placed"):
    """A token was put on the table, from wherever it was."""

    token: str
    at: Point

    def apply(self, state: State) -> State:
        return state.having_token(Token(self.token, self.at))


class TokenTaken(Event, frozen=True, tag="token-taken"):
    """A miniature now carries a token."""

    token: str
    who: Id

    def apply(self, state: State) -> State:
        return state.having_token(Token(self.token, bearer=self.who))


class TokenDropped(Event, frozen=True, tag="token-dropped"):
    """A token's bearer let it fall."""

    token: str
    who: Id
    at: Point

    def apply(self, state: State) -> State:
        return state.having_token(Token(self.token, self.at))


class TokenRemoved(Event, frozen=True, tag="token-removed"):
    """A token is out of the game."""

    token: str

    def apply(self, state: State) -> State:
        return replace(state, tokens=tuple(t for t in state.tokens if t.id != self.token))
