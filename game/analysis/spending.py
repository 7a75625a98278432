"""Who loses an activation by an answer, found by playing the rest of the turn on a fork."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.analysis.odds.safe_spots import safe_spot
from game.rules.answers import Answer, Faces, GoTo
from game.rules.controller import Controller
from game.rules.core.charge import Pursuit
from game.rules.core.round import ChooseOrder
from game.rules.core.spot import ChooseSpot
from game.rules.core.turn import ChooseMiniature
from game.rules.decision import AnyDecision
from game.rules.dice import Dice, Throw
from game.rules.events import Event
from game.rules.events.rounds import ModeChanged
from game.rules.kinds import RollPurpose
from game.rules.state import Id, Mode
from game.rules.withdrawal.declare import DeclareWithdrawal

_BOTH_EXTREMES = RollPurpose.FLIGHT, RollPurpose.AMBUSH
"""The rolls that decide who comes to blows."""


class Spending(NamedTuple):
    """The deciding side's miniatures that have yet to act, and would then be spent."""

    surely: tuple[Id, ...] = ()
    perhaps: tuple[Id, ...] = ()


def spending(controller: Controller, answers: Sequence[Answer]) -> Spending:
    """What some legal answers cost the side that gives the first of them."""
    assert controller.decision is not None
    state, side = controller.decision.position.state, controller.decision.side
    ends = list(_spent(controller, answers, state.round))
    ready = [m.id for m in state.aggressive(side) if any(m.id in end for end in ends)]
    surely = tuple(who for who in ready if all(who in end for end in ends))
    return Spending(surely, tuple(who for who in ready if who not in surely))


def _spent(controller: Controller, answers: Sequence[Answer], round: int) -> Iterator[set[Id]]:
    """Who is spent in each way that the turn can go on."""
    ahead, spent = controller.fork(Dice(None)), set[Id]()
    for answer in answers:
        spent |= _made_defensive(ahead.answer(answer))
    while len(ways := _ways_on(ahead.decision, round)) == 1:
        spent |= _made_defensive(ahead.answer(ways[0]))
    if not ways:
        yield spent
    for way in ways:
        yield from (spent | later for later in _spent(ahead, [way], round))


def _made_defensive(events: Sequence[Event]) -> set[Id]:
    return {e.who for e in events if isinstance(e, ModeChanged) and e.mode is Mode.DEFENSIVE}


def _ways_on(decision: AnyDecision | None, round: int) -> list[Answer]:
    """The answers to follow. Every blow misses, so that a fall hides nothing."""
    if decision is None or decision.position.state.round != round:
        return []
    match decision:
        case ChooseMiniature() | ChooseOrder() | DeclareWithdrawal(bound=None):
            return []
        case Throw(purpose=RollPurpose.INITIATIVE):
            return []
        case Throw():
            faces = (1, decision.sides) if decision.purpose in _BOTH_EXTREMES else (1,)
            return [Faces(decision.side, (face,) * decision.count) for face in faces]
        case Pursuit():
            return list(decision.offers)
        case ChooseSpot() if decision.destinations is not None:
            safe = decision.chaser and safe_spot(decision.within, decision.chaser)
            return [GoTo(decision.subject, safe or decision.within.some_spot)]
    if decision.position.state.outcome is not None:
        return []
    return [decision.decline or decision.offers[0]]
