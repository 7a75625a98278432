"""A few falls of the dice that stand for all the others."""

from functools import cache, reduce
from itertools import accumulate

import numpy as np

from game.analysis.odds.chance import adding_up_to, distances, pool_rolls
from game.rules.dice import DistanceRoll, Throw, successes
from game.rules.kinds import RollPurpose
from game.rules.position import Position
from game.rules.rerun import ProcedureCall, Rerun

BRANCHES = 3
"""A roll is taken to fall low, middling or high."""
BRANCHING_ROLLS = 2
"""In a run of rolls, all after so many fall middling."""
_PLAYED_OUT = RollPurpose.CHARGE, RollPurpose.FLIGHT


def past_dice(line: Rerun, branching: int = BRANCHING_ROLLS) -> list[tuple[Rerun, float]]:
    """A procedure after its next run of rolls, short of a Charge's or flight's, with chances."""
    throw = line.decision
    assert isinstance(throw, Throw)
    rolls = _spread(throw.count, throw.sides, throw.target, BRANCHES if branching > 0 else 1)
    falls = []
    for faces, chance in rolls.items():
        after = line.after(faces)
        if isinstance(after.decision, Throw) and after.decision.purpose not in _PLAYED_OUT:
            falls += [(end, chance * share) for end, share in past_dice(after, branching - 1)]
        else:
            falls.append((after, chance))
    return falls


def likely_ends(position: Position, step: ProcedureCall) -> list[tuple[Position, float]]:
    """Where a step ends, or else first puts a choice, with the chance of each."""
    line = Rerun.start(position, step)
    falls = past_dice(line) if isinstance(line.decision, Throw) else [(line, 1.0)]
    return [(end.position, chance) for end, chance in falls]


def after_middling_dice(position: Position, step: ProcedureCall) -> Position:
    """Where a step ends, or else first puts a choice, if no roll is high or low."""
    line = Rerun.start(position, step)
    return (past_dice(line, 0)[0][0] if isinstance(line.decision, Throw) else line).position


def typical_distances(roll: DistanceRoll) -> list[float]:
    """A short, a middling and a long result, which are about as likely as each other."""
    chances = distances(roll)
    so_far = dict(zip(chances, accumulate(chances.values()), strict=True))
    shares = ((way + 0.5) / BRANCHES for way in range(BRANCHES))
    return [next(far for far, p in so_far.items() if p >= share) for share in shares]


def rolling(line: Rerun, roll: DistanceRoll, distance: float) -> Rerun:
    """A procedure once the roll that it asks for has come to a distance, re-rolls and all."""
    throw = line.decision
    assert isinstance(throw, Throw)
    total = min(max(round(distance - roll.plus), throw.count), throw.count * throw.sides)
    faces = adding_up_to(total, throw.count)
    line = line.after(faces)
    if isinstance(again := line.decision, Throw) and again.purpose is throw.purpose:
        line = line.after(faces[: again.count])
    return line


@cache
def _spread(count: int, sides: int, target: int | None, ways: int) -> dict[tuple[int, ...], float]:
    """The roll in the middle of each equal share of the chances, from worst to best."""
    if target is None:
        chances = reduce(np.convolve, [np.full(sides, 1 / sides)] * count).tolist()
        rolls = [(adding_up_to(total, count), p) for total, p in enumerate(chances, count)]
    else:
        rolls = sorted(pool_rolls(count, target).items(), key=lambda r: successes(r[0], target))
    so_far = list(accumulate(chance for _, chance in rolls))
    spread: dict[tuple[int, ...], float] = {}
    for way in range(ways):
        faces = next(r[0] for r, p in zip(rolls, so_far, strict=True) if p * ways >= way + 0.5)
        spread[faces] = spread.get(faces, 0.0) + 1 / ways
    return spread
