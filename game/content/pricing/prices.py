"""The price in points of a profile, a skill or a list of miniatures."""

from collections.abc import Iterable
from functools import lru_cache
from math import ceil

from game.content.pricing.formula import exact_price, shared_price
from game.content.pricing.skill_worth import SkillWeigher
from game.content.pricing.weights import fitted_weights
from game.content.warband import Warband
from game.rules.profile import Profile, Skill


def profile_price(profile: Profile) -> int:
    """One miniature with its own skills. Its warband's are paid for in `list_price`."""
    return round(_fitted_price(profile, 1, profile.own_skills))


def skill_price(skill: Skill, owner: Profile) -> int:
    """What a skill adds to a profile's price, whether or not the profile has it yet."""
    others = tuple(each for each in owner.own_skills if each.id != skill.id)
    return round(_fitted_price(owner, 1, (*others, skill))) - round(_fitted_price(owner, 1, others))


def skill_share(profile: Profile, company: int) -> int:
    """The percentage of its price that is for skills, its warband's too, in a list of so many."""
    whole = _fitted_price(profile, company, profile.skills)
    return round(100 * (1 - _fitted_price(profile, 1, ()) / whole))


def skill_strength(skill: Skill, owner: Profile) -> int:
    """What one use is worth, with nothing off for its cost, its conditions or its limits."""
    return round(SkillWeigher(owner, fitted_weights()).strength(skill))


def list_price(profiles: Iterable[Profile]) -> int:
    """Some miniatures of one side, a profile for each, with their warband's skills."""
    fielded = list(profiles)
    # Rounded up, once for all, or a small skill that many share would come to nothing.
    return sum(map(profile_price, fielded)) + ceil(shared_price(fielded, _fitted_price))


def warband_price(warband: Warband) -> int:
    """A whole warband."""
    return list_price(warband.fielded)


def shared_skills_price(warband: Warband) -> int:
    """The part of a warband's price that pays for the skills that they all have."""
    own = sum(map(profile_price, warband.fielded))
    return warband_price(warband) - own


@lru_cache(maxsize=4096)
def _fitted_price(profile: Profile, company: int, skills: tuple[Skill, ...]) -> float:
    return exact_price(profile, fitted_weights(), company, skills)
