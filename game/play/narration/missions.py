"""Sentences for tokens, and for miniatures that leave the table or come onto it."""

from game.play.narration.registry import tell
from game.rules.events import missions as event
from game.rules.state import OffTable, State
from game.rules.wording import spelt_out


@tell.register
def _(left: event.LeftTable, state: State) -> str:
    went = "goes into reserve" if left.to is OffTable.RESERVE else "leaves the table"
    return f"{state[left.who].name} {went}."


@tell.register
def _(arrived: event.Arrived, state: State) -> str:
    return f"{state[arrived.who].name} arrives from reserve."


@tell.register
def _(placed: event.TokenPlaced, state: State) -> str:
    return f"The {spelt_out(placed.token)} is put on the table."


@tell.register
def _(taken: event.TokenTaken, state: State) -> str:
    return f"{state[taken.who].name} takes the {spelt_out(taken.token)}."


@tell.register
def _(dropped: event.TokenDropped, state: State) -> str:
    return f"{state[dropped.who].name} drops the {spelt_out(dropped.token)}."


@tell.register
def _(removed: event.TokenRemoved, state: State) -> str:
    return f"The {spelt_out(removed.token)} is out of the game."
