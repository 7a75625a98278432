"""Random lists of miniatures. A list is a tuple with a profile for each."""

from functools import cache

from msgspec.structs import replace

from game.content.pricing.list_limits import STANDARD_LIMITS, STANDARD_POINTS, broken_limits
from game.content.pricing.prices import list_price
from game.content.recruits import factions
from game.content.warband import profile_of, warband_of
from tests.benchmarks.prices.profiles import invented_profile, skilled_profile, unusual_profile

INVENTORS = invented_profile, unusual_profile, skilled_profile
SPARE = 0.02
"""The share of its points that a list may leave unspent."""


@cache
def built_in_lists():
    """The built-in warbands, by name."""
    warbands = {name: warband_of(faction.warband) for name, faction in factions().items()}
    return {name: tuple(w.profiles[key] for key in w.roster) for name, w in warbands.items()}


def is_full(fielded, points=STANDARD_POINTS):
    """Whether a list is legal at a limit, and spends its points."""
    spent = abs(list_price(fielded) / points - 1) <= SPARE
    return spent and not broken_limits(fielded, replace(STANDARD_LIMITS, points=points))


def random_list(chance, points=STANDARD_POINTS, share_recruited=0.25, invent=invented_profile):
    """Sometimes from a faction's recruits, and otherwise of up to three invented kinds."""
    recruited, variety = chance.random() < share_recruited, chance.randint(1, 3)
    while True:
        if recruited:
            recruits = chance.choice(list(factions().values())).recruits
            kinds = [profile_of(entry) for entry in chance.sample(list(recruits.values()), 5)]
            kinds = [replace(kind, name=kind.name or "Recruit") for kind in kinds]
        else:
            kinds = [invent(chance) for _ in range(variety)]
        fielded = []
        while list_price(fielded) < points * (1 - SPARE) and len(fielded) <= STANDARD_LIMITS.most:
            fielded.append(chance.choice(kinds))
        if is_full(fielded, points):
            return tuple(fielded)


def uniform_list(chance, size):
    """So many of one invented profile."""
    while not is_full(fielded := (invented_profile(chance),) * size):
        pass
    return fielded


def varied(chance, fielded):
    """A full list near another: one of its profiles is swapped, or has some numbers changed."""
    while True:
        old, new = chance.choice(fielded), chance.choice(INVENTORS)(chance)
        if chance.random() < 0.8:
            keys = chance.sample(("move", "aggressive", "defensive", "wounds", "skills"), 2)
            new = replace(old, **{key: getattr(new, key) for key in keys})
        changed = [new if profile == old else profile for profile in fielded]
        changed = chance.choice((changed, changed[1:], [*changed, new]))
        if changed != list(fielded) and is_full(changed):
            return tuple(changed)
