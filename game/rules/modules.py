"""Plugs a game's modules into the rule hooks."""

from collections.abc import Iterable
from functools import cache

from game.rules.fight_or_flight import FightOrFlight
from game.rules.hooks import RuleHooks
from game.rules.position import Position
from game.rules.state import Module, State
from game.rules.withdrawal import Withdrawal

# The first has the first say: instinct outranks the retreat after a failed Avoid.
_HOOKS: dict[Module, type[RuleHooks]] = {
    Module.FIGHT_OR_FLIGHT: FightOrFlight,
    Module.WITHDRAWAL: Withdrawal,
}


def hooks_of(modules: Iterable[Module]) -> RuleHooks:
    """The rules under some modules."""
    return _mixed(frozenset(modules))


@cache
def _mixed(modules: frozenset[Module]) -> RuleHooks:
    chosen = [hooks for module, hooks in _HOOKS.items() if module in modules]
    mixed: type[RuleHooks] = type("Mixed", (*chosen, RuleHooks), {})
    return mixed()


def position_of(state: State) -> Position:
    """The position of a state, under its own modules."""
    return Position(state, hooks_of(state.modules))
