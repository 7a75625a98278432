"""Plugs a game's modules into the seams."""

from functools import cache

from game.rules.fight_or_flight import FightOrFlight
from game.rules.position import Position
from game.rules.seams import Seams
from game.rules.state import Module, State
from game.rules.withdrawal import Withdrawal

# The first has the first say: instinct outranks the retreat after a failed Avoid.
_SEAMS: dict[Module, type[Seams]] = {
    Module.FIGHT_OR_FLIGHT: FightOrFlight,
    Module.WITHDRAWAL: Withdrawal,
}


@cache
def _seams(modules: frozenset[Module]) -> Seams:
    chosen = [seams for module, seams in _SEAMS.items() if module in modules]
    mixed: type[Seams] = type("Mixed", (*chosen, Seams), {})
    return mixed()


def position_of(state: State) -> Position:
    """The position of a state, under its own modules."""
    return Position(state, _seams(frozenset(state.modules)))
