"""What a rating is worth in points. See docs/points.md for the formula in one piece."""

from functools import lru_cache

from game.content.pricing.rating import RANGED_TROOPER, TROOPER, USUAL_RANGE, Rating, rate
from game.content.pricing.weights import PriceWeights
from game.rules.modifiers import Modifiers

LONGEST_USEFUL = 36.0
"""The width of the standard table."""
FASTEST_TRIED, STRONGEST_TRIED, LARGEST_TRIED = 22.0, 3.0, 2.5
"""The ends of what the weights were fitted to: a Move, a multiple of a trooper's, and a base.

The curves level off. Nothing is known to be saved beyond these, so there they rise again."""


@lru_cache(maxsize=4)
def trooper_rating(weights: PriceWeights, *, ranged: bool = False) -> Rating:
    """The yardstick."""
    return rate(RANGED_TROOPER if ranged else TROOPER, Modifiers(), weights)


def worth_of(rating: Rating, weights: PriceWeights) -> float:
    """A rating in points."""
    fighting = _shooting(rating, weights) if rating.range else _melee(rating, weights)
    beyond = (
        max(1.0, _useful(rating.move) / _useful(FASTEST_TRIED)) ** 0.5
        * max(1.0, _guard(rating, weights) / STRONGEST_TRIED)
        * (1 + rating.tricks)
    )
    bulk = min(rating.base, LARGEST_TRIED) ** -weights.bulk
    worth = (_holding(rating, weights) + fighting) * bulk * beyond
    # A slight miniature gives the enemy Soul dice, Charges that score, and turns to Ready in.
    return float(weights.body + worth**3 / (worth**2 + weights.slight**2))


def staying_power(rating: Rating, weights: PriceWeights) -> float:
    """How much it takes to fell it, where the trooper has 1."""
    return _wounds(rating) * rating.toughness * _guard(rating, weights)


def _holding(rating: Rating, weights: PriceWeights) -> float:
    """What it is worth on Control Points, where Wounds settle a contest."""
    wounds = _wounds(rating) ** weights.wounds
    guard = (_guard(rating, weights) * rating.toughness) ** weights.guard
    pace = _pace(rating.move, weights.sluggish, weights.move)
    return float((weights.garrison if rating.range else weights.holding) * wounds * guard * pace)


def _melee(rating: Rating, weights: PriceWeights) -> float:
    attack = _attack(rating, weights.feeble_blow, weights.blow, weights)
    staying = staying_power(rating, weights) ** weights.staying
    return float(
        weights.melee * attack * staying * _pace(rating.move, weights.plodding, weights.rush)
    )


def _shooting(rating: Rating, weights: PriceWeights) -> float:
    attack = _attack(rating, weights.feeble_shot, weights.shot, weights)
    staying = staying_power(rating, weights) ** weights.sheltered
    reach = _curve(_useful(rating.range), _useful(USUAL_RANGE), weights.short, weights.range)
    # A long range makes up for a short Move.
    pace = _pace(rating.move + weights.standing_off * rating.range, weights.stalking, weights.move)
    return float((weights.pinning + weights.shooting * attack) * staying * reach * pace)


def _attack(rating: Rating, half: float, steepness: float, weights: PriceWeights) -> float:
    """A weak attack is Dodged, and a strong one is partly wasted on the fallen."""
    ratio = rating.attack / trooper_rating(weights, ranged=bool(rating.range)).attack
    return _curve(ratio, 1, half, steepness) * max(1.0, ratio / STRONGEST_TRIED)


def _wounds(rating: Rating) -> float:
    """Even a miniature with one Wound takes an attack to fell."""
    return (1 + rating.wounds) / (1 + TROOPER.wounds)


def _guard(rating: Rating, weights: PriceWeights) -> float:
    return rating.guard / trooper_rating(weights).guard


def _pace(move: float, half: float, steepness: float) -> float:
    """An inch tells most to the slow, who miss the Control Points and the Charges without it."""
    return _curve(_useful(move), _useful(TROOPER.move), half, steepness)


def _curve(value: float, usual: float, half: float, steepness: float) -> float:
    """An S-curve that is 1 at the usual value, and at `half` is half of the most that it gives."""

    def share(x: float) -> float:
        return float(x**steepness / (x**steepness + half**steepness))

    return share(value) / share(usual)


def _useful(inches: float) -> float:
    """A Move or a range for the formula. Even one of nothing has whatever comes near."""
    return 3 + min(inches, LONGEST_USEFUL)
