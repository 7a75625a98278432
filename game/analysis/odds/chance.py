"""Distributions: of dice, and of what a rule procedure does with them."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import TypeVar

from game.rules.dice import D6, DistanceRoll
from game.table.jobs import checkpoint

T = TypeVar("T", bound=Hashable)
Chances = Mapping[T, Fraction]
"""Each outcome that can happen, with its chance."""

NEVER, CERTAIN = Fraction(0), Fraction(1)
NEGLIGIBLE = Fraction(1, 10**9)
"""A run of dice less likely than this is not branched again, but takes its likeliest course."""


def distribution(outcomes: Iterable[tuple[T, Fraction]]) -> Chances[T]:
    """A distribution from outcomes that may repeat."""
    checkpoint()
    chances: defaultdict[T, Fraction] = defaultdict(Fraction)
    for outcome, chance in outcomes:
        chances[outcome] += chance
    return dict(chances)


@lru_cache(maxsize=256)
def distances(roll: DistanceRoll) -> Chances[float]:
    """How far a roll may take something, shortest first."""
    ways = roll.totals()
    return distribution((roll.result(n), Fraction(ways[n], ways.total())) for n in sorted(ways))


@cache
def pool_rolls(count: int, target: int, ones: bool = False) -> Chances[tuple[int, ...]]:
    """One roll to stand for all of a pool's with as many failures, sixes and, if asked, ones."""

    def stand_in(face: int) -> int:
        if face < target:
            return min(face, 2) if ones else 1
        return face if face == D6 else target

    faces_like = Counter(map(stand_in, range(1, D6 + 1)))

    def chance(roll: tuple[int, ...]) -> Fraction:
        checkpoint()
        orders = factorial(count) // prod(factorial(roll.count(face)) for face in faces_like)
        return Fraction(orders * prod(faces_like[face] for face in roll), D6**count)

    return {roll: chance(roll) for roll in combinations_with_replacement(sorted(faces_like), count)}


def adding_up_to(total: int, count: int) -> tuple[int, ...]:
    """Faces with a total, as even as can be, the lowest first."""
    return tuple((total + die) // count for die in range(count))
