"""Warnings on a route that invites an Ambush, a Reaction Shot or a free attack."""

from collections import defaultdict

from game.rules.answers import Ambush, ReactionShot
from game.rules.core.move import MovePlan, ReactToMove
from game.rules.position import Position
from game.rules.state import Id
from game.ui.board.marks import Callout, Mark, Ring

_NAMES = {Ambush: "Ambush", ReactionShot: "Reaction Shot"}


def invited(position: Position, plan: MovePlan, *, reactions: bool = True) -> dict[Id, list[str]]:
    """What each enemy may do about a move. A flight from an attack draws no reactions."""
    who, found = plan.mover.id, defaultdict[Id, list[str]](list)
    for enemy in position.hooks.free_attackers(position, who):
        found[enemy].append("Free attack")
    if reactions and not plan.resumed:
        for offer in ReactToMove(position, who, plan, frozenset(found)).offers:
            if isinstance(offer, Ambush | ReactionShot):
                found[offer.who].append(_NAMES[type(offer)])
    return dict(found)


def warning_marks(position: Position, threats: dict[Id, list[str]]) -> list[Mark]:
    """A ring on each of those enemies, and what it may do."""
    drawn: list[Mark] = []
    for enemy, deeds in threats.items():
        at, clear = position[enemy].centre, position[enemy].radius + 0.3
        drawn += [
            Ring(enemy, "warning"),
            Callout(at, " or ".join(deeds), icon="warning", clear=clear),
        ]
    return drawn
