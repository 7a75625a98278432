"""What a rating is worth in points. See docs/points.md for the formula in one piece."""

from functools import lru_cache

from game.content.pricing.rating import TROOPER, Rating, rate
from game.content.pricing.weights import PriceWeights
from game.rules.modifiers import Modifiers

LARGEST_TRIED = 2.5
"""Nothing is known to be saved by a base wider than those that the weights were fitted to."""


@lru_cache(maxsize=4)
def trooper_rating(weights: PriceWeights) -> Rating:
    """The yardstick."""
    return rate(TROOPER, Modifiers(), weights)


def worth_of(rating: Rating, weights: PriceWeights) -> float:
    """A rating in points."""
    troopers = _at_range(rating, weights) if rating.range else _in_melee(rating, weights)
    bulk = float(min(rating.base, LARGEST_TRIED) ** -weights.bulk)
    return weights.trooper * weights.curves.size(troopers * bulk * (1 + rating.tricks))


def staying_power(rating: Rating, weights: PriceWeights) -> float:
    """How much it takes to fell it, against a trooper. Even one Wound takes an attack."""
    trooper = trooper_rating(weights)
    wounds = (1 + rating.wounds) / (1 + trooper.wounds)
    return wounds * rating.toughness * rating.guard / trooper.guard


def _in_melee(rating: Rating, weights: PriceWeights) -> float:
    """It holds ground and fights in the same place, so each number multiplies the rest."""
    curves = weights.curves
    return (
        curves.melee_wounds(rating.wounds)
        * curves.melee_guard(rating.guard * rating.toughness)
        * curves.melee_move(rating.move)
        * curves.melee_attack(rating.attack)
    )


def _at_range(rating: Rating, weights: PriceWeights) -> float:
    """It is seldom reached, so its shots are worth as much however frail it is."""
    curves = weights.curves
    ground = (
        curves.ground_wounds(rating.wounds)
        * curves.ground_guard(rating.guard * rating.toughness)
        * curves.ground_move(rating.move)
    )
    shots = (
        curves.shot_attack(rating.attack)
        * curves.shot_range(rating.range)
        * curves.shot_move(rating.move)
    )
    return weights.ground * ground + weights.shots * shots
