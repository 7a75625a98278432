"""Learning what a rule procedure does by running it, once for each way its dice can fall."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import product

from msgspec import structs

from game.analysis.odds.chance import (
    CERTAIN,
    NEVER,
    Chances,
    ProcedureCall,
    distribution,
    endings,
    pool_rolls,
)
from game.analysis.odds.outcomes import Contingency, Fate, Forecast, Risk, mixed, with_contingency
from game.rules.core.combat import Exchange, ExchangeRoller
from game.rules.dice import Throw
from game.rules.game import Game
from game.rules.hooks import Harm
from game.rules.kinds import RollPurpose
from game.rules.position import Position
from game.rules.state import Id, Miniature
from game.rules.triggers import Trigger, fire, triggered

Fates = Mapping[Id, Chances[Fate]]

_WHICH_MEMORY = (RollPurpose.AIMLINE, RollPurpose.MEMORY)
"""Rolls that say where a point of F/F lands, and never whether it does."""


def _rolls(throw: Throw, memories: bool) -> Chances[tuple[int, ...]]:
    """One roll to stand for each way in which a throw can matter."""
    lowest, highest = (1,) * throw.count, (throw.sides,) * throw.count
    if throw.target is not None:
        return pool_rolls(throw.count, throw.target, ones=throw.rerolls.ones > 0)
    if throw.purpose is RollPurpose.DEATH:
        without_top_face = Fraction(throw.sides - 1, throw.sides) ** throw.count
        return {lowest: without_top_face, highest: 1 - without_top_face}
    if throw.purpose in _WHICH_MEMORY and not (
        memories and throw.position[throw.who or ""].standing
    ):
        return {lowest: CERTAIN}
    every = product(range(1, throw.sides + 1), repeat=throw.count)
    return dict.fromkeys(every, Fraction(1, throw.sides**throw.count))


def run(position: Position, step: ProcedureCall, *, memories: bool = False) -> Chances[Position]:
    """Each position in which a step can end. Only if asked does it matter which memory is lost."""
    return dict(endings(position, step, lambda throw: _rolls(throw, memories)))


def supposing(*done: Harm) -> ExchangeRoller:
    """Stands in for the dice of an exchange, and always deals the same harm."""

    async def roll(game: Game, exchange: Exchange) -> list[Harm]:
        return list(done)

    return roll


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
    ends = run(position, step)
    fates = fates_in(position, ends).items()
    odds = Forecast({who: replace(Risk.none(position, who), fates=its) for who, its in fates})
    return with_displacement(odds, displacement(position, ends))


def following(
    position: Position, step: ProcedureCall, then: Callable[[Position], Forecast]
) -> Forecast:
    """The odds of a step, and of what follows from each way in which it can end."""
    ends = run(position, step, memories=True)
    cases = [(seen_from(position, end, then(end)), chance) for end, chance in ends.items()]
    return cases[0][0] if len(cases) == 1 else mixed(position, cases)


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
    return replace(continuation, risks=risks, replies=replies)


class PositionMerger:
    """Gives one position for all those that no later combat could tell apart."""

    def __init__(self, start: Position) -> None:
        self._start = start
        self._known: dict[object, Position] = {}

    def __call__(self, position: Position) -> Position:
        key = position.state.souls, *map(_without_aimlines, changed(self._start, position))
        return self._known.setdefault(key, position)


def _without_aimlines(miniature: Miniature) -> Miniature:
    points = tuple(structs.replace(point, aimline=1) for point in miniature.ff)
    return structs.replace(miniature, ff=points)
