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
from game.rules.events.combat import Fell
from game.rules.events.rounds import ModeChanged
from game.rules.kinds import RollPurpose
from game.rules.readiness import still_to_act
from game.rules.state import Id, Mode
from game.rules.withdrawal.declare import DeclareWithdrawal

_BOTH_EXTREMES = RollPurpose.FLIGHT, RollPurpose.AMBUSH
"""The rolls that decide who comes to blows."""


class Spending(NamedTuple):
    """The deciding side's miniatures that have yet to be activated, and would then be spent."""

    surely: tuple[Id, ...] = ()
    perhaps: tuple[Id, ...] = ()


def spending(controller: Controller, answers: Sequence[Answer]) -> Spending:
    """What some legal answers cost the side that gives the first of them."""
    assert controller.decision is not None
    state, side = controller.decision.position.state, controller.decision.side
    ends = list(_spent(controller, answers, state.round))
    to_act = (m.id for m in state.aggressive(side) if still_to_act(state, m.id))
    ready = [who for who in to_act if who != state.active and any(who in end for end in ends)]
    surely = tuple(who for who in ready if all(who in end for end in ends))
    return Spending(surely, tuple(who for who in ready if who not in surely))


def _spent(controller: Controller, answers: Sequence[Answer], round: int) -> Iterator[set[Id]]:
    """Who is spent in each way that the turn can go on."""
    ahead, spent = controller.fork(Dice(None)), set[Id]()
    for answer in answers:
        spent |= _spent_in(ahead.answer(answer))
    while len(ways := _ways_on(ahead.decision, round)) == 1:
        spent |= _spent_in(ahead.answer(ways[0]))
    if not ways:
        yield spent
    for way in ways:
        yield from (spent | later for later in _spent(ahead, [way], round))


def _spent_in(events: Sequence[Event]) -> set[Id]:
    """A blow can fell with every die a miss, by its bonuses, and that spends its victim too."""
    return {
        e.who
        for e in events
        if isinstance(e, Fell) or (isinstance(e, ModeChanged) and e.mode is Mode.DEFENSIVE)
    }


def _ways_on(decision: AnyDecision | None, round: int) -> list[Answer]:
    """The answers to follow. Every die of a blow misses, so that the turn goes on."""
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
