"""What pools roll on average. Prices are made from these; the odds are exact."""

from functools import lru_cache

from game.rules.dice import D6, successes
from game.rules.profile import Pool, Profile

BONUS_SUCCESSES = successes((D6,), D6)
USUAL_DODGE = 2.0
"""The successes of a trooper's Dodge."""


@lru_cache(maxsize=1024)
def mean_successes(pool: Pool, bonuses: float = 0) -> float:
    """What a pool rolls on average."""
    sure = min(bonuses, pool.dice)
    each = successes(range(1, D6 + 1), pool.target) / D6
    return BONUS_SUCCESSES * sure + each * (pool.dice - sure)


def better_pool(profile: Profile) -> Pool:
    """For a roll that may be made in either mode."""
    return max(profile.aggressive, profile.defensive, key=mean_successes)


def past_a_dodge(pool: Pool) -> float:
    """Roughly the wounds that a pool deals to a trooper who Dodges."""
    mean = mean_successes(pool)
    return mean * mean / (mean + 2 * USUAL_DODGE)
