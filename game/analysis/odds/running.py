"""Learning what a rule procedure does by running it, once for each way its dice can fall."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache, partial

from msgspec import structs

from game.analysis.odds.branching import Branches, RunEnd, branches
from game.analysis.odds.chance import (
    NEVER,
    Chances,
    distribution,
)
from game.analysis.odds.outcomes import (
    Contingency,
    Fate,
    Forecast,
    Risk,
    assuming_throughout,
    mixed,
    mixed_replies,
    with_contingency,
)
from game.analysis.odds.stakes import stakes_in, stakes_since
from game.rules.core.charge import FleeOrHold, Pursuit
from game.rules.core.combat import Exchange, ExchangeRoller
from game.rules.decision import DecisionOrigin
from game.rules.game import Game
from game.rules.hooks import Harm
from game.rules.position import Position
from game.rules.rerun import ProcedureCall
from game.rules.state import Id, Miniature
from game.rules.triggers import Trigger, fire, triggered
from game.table import Point

Fates = Mapping[Id, Chances[Fate]]


def run(position: Position, step: ProcedureCall, *, memories: bool = False) -> Chances[Position]:
    """Each position in which a step can end. Only if asked does it matter which memory is lost."""
    return branches(DecisionOrigin(position, step), memories=memories).positions


def supposing(*done: Harm) -> ExchangeRoller:
    """Stands in for the dice of an exchange, and always deals the same harm."""

    async def roll(game: Game, exchange: Exchange) -> list[Harm]:
        return list(done)

    return roll


@lru_cache(maxsize=64)
def moved(position: Position, who: Id, to: Point, far: float | None = None) -> Position:
    """`Position.supposing_moved`, giving the same object for the same question."""
    return position.supposing_moved(who, to, far)


def changed(before: Position, after: Position) -> list[Miniature]:
    """The miniatures that something has touched, as they are afterwards."""
    was = before.state.miniatures
    return [m for who, m in after.state.miniatures.items() if m is not was[who]]


def displacement(position: Position, ends: Chances[Position]) -> Fraction:
    """The chance that a step leaves some miniature on another spot."""
    return sum(
        (
            p
            for end, p in ends.items()
            if any(m.at != position[m.id].at for m in changed(position, end))
        ),
        NEVER,
    )


def with_displacement(forecast: Forecast, chance: Fraction) -> Forecast:
    """The same forecast, with the chance that a skill moves somebody, if it may."""
    return with_contingency(forecast, Contingency.DISPLACES, chance) if chance else forecast


def fates_in(position: Position, ends: Chances[Position]) -> Fates:
    """What a step's ends do to each miniature that they can leave better or worse off."""
    fates = {}
    for who in dict.fromkeys(m.id for end in ends for m in changed(position, end)):
        its = distribution((Fate.of(end, end[who]), chance) for end, chance in ends.items())
        if its.keys() != {Fate.of(position, position[who])}:
            fates[who] = its
    return fates


def step_forecast(position: Position, step: ProcedureCall) -> Forecast:
    """The odds of a step."""
    found = branches(DecisionOrigin(position, step))
    ends = found.positions
    fates = fates_in(position, ends).items()
    risks = {who: replace(Risk.none(position, who), fates=its) for who, its in fates}
    odds = Forecast(risks, assumes=tuple(found.assumes), stakes=stakes_in(position, ends))
    return with_displacement(odds, displacement(position, ends))


def following(
    position: Position, step: ProcedureCall, then: Callable[[Position], Forecast]
) -> Forecast:
    """The odds of a step, and of what follows from each way in which it can end."""
    found = branches(DecisionOrigin(position, step), memories=True)
    return after_each(position, found, lambda ending: then(ending.position))


def after_each(position: Position, found: Branches, then: Callable[[RunEnd], Forecast]) -> Forecast:
    """The odds of some runs of a procedure, and of what follows from where each has stopped."""
    cases = [(seen_from(position, e.position, then(e)), e.chance) for e in merged(position, found)]
    odds = cases[0][0]
    if len(cases) > 1:
        odds = replace(mixed(position, cases), replies=mixed_replies(position, cases))
    return assuming_throughout(odds, *found.assumes)


def merged(position: Position, found: Branches) -> list[RunEnd]:
    """One ending for all the runs that nothing later could tell apart."""
    alike = PositionMerger(position)
    endings: dict[object, RunEnd] = {}
    for ending in found.endings:
        decision = ending.decision
        to_go = decision.second_leg.allowance if isinstance(decision, FleeOrHold | Pursuit) else 0
        key = alike(ending.position), type(decision), to_go
        first = endings.setdefault(key, ending._replace(chance=NEVER))
        endings[key] = first._replace(chance=first.chance + ending.chance)
    return list(endings.values())


def after_trigger(
    position: Position, trigger: Trigger, then: Callable[[Position], Forecast]
) -> Forecast:
    """The odds of whatever effects a trigger sets off, and of what follows."""
    if not triggered(position, trigger):
        return then(position)
    return following(position, partial(fire, trigger=trigger), then)


def seen_from(position: Position, later: Position, continuation: Forecast) -> Forecast:
    """A forecast that was made at a later position, with what has happened in between."""
    touched = {m.id: Risk.none(later, m.id) for m in changed(position, later)}
    risks = {}
    for who, risk in {**continuation.risks, **touched, **continuation.risks}.items():
        safe = Risk.none(position, who)
        if who in continuation.risks or risk != safe:
            risks[who] = replace(safe, fates=risk.fates)
    replies = {answer: seen_from(position, later, f) for answer, f in continuation.replies.items()}
    stakes = stakes_since(position, later, continuation.stakes)
    return replace(continuation, risks=risks, replies=replies, stakes=stakes)


class PositionMerger:
    """Gives one position for all those that no later combat could tell apart."""

    def __init__(self, start: Position) -> None:
        self._start = start
        self._known: dict[object, Position] = {}

    def __call__(self, position: Position) -> Position:
        state = position.state
        miniatures = map(_without_aimlines, changed(self._start, position))
        key = state.souls, state.score, state.tokens, *miniatures
        return self._known.setdefault(key, position)


def _without_aimlines(miniature: Miniature) -> Miniature:
    points = tuple(structs.replace(point, aimline=1) for point in miniature.ff)
    return structs.replace(miniature, ff=points)
