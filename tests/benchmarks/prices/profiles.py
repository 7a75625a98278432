"""Random profiles, from those that anybody might write to those that try the formula hard."""

from contextlib import suppress
from functools import cache
from math import exp, log

import msgspec
from msgspec.structs import replace

from game.content.pricing.list_limits import STANDARD_LIMITS
from game.content.pricing.prices import skill_price, skill_strength
from game.content.skill_library import ready_made_skills
from game.content.warband import under
from game.rules.parts.when import When
from game.rules.profile import Aim, Pool, Profile, Skill
from game.rules.skill_totals import conflict_in
from tests.rules.random_skills import random_skill

TELLING = 4
"""An assembled skill that costs fewer points would be lost in the dice's noise."""


def invented_profile(chance, skills=None):
    """Numbers from well below a trooper's to well above, and some ready-made skills."""
    wounds = round(chance.triangular(1.5, 16, 5))
    profile = Profile(
        base=1.0 if wounds < 9 else 1.5,
        move=round(chance.triangular(3.5, 16, 9)),
        aggressive=Pool(round(chance.triangular(1, 9, 4)), chance.choice((3, 4, 4, 4, 5))),
        defensive=Pool(round(chance.triangular(1, 7, 3)), chance.choice((3, 4, 4, 5, 5, 6))),
        wounds=wounds,
        range=chance.randint(6, 24) if chance.random() < 0.35 else None,
        vitality=min(3, (wounds + 1) // 2),
    )
    wanted = chance.choice((0, 0, 1, 1, 2)) if skills is None else skills
    return replace(profile, skills=tuple(chance.sample(usable_skills(profile), wanted)))


def usable_skills(profile):
    """The ready-made skills that would do something for a profile in the standard game."""
    return _usable_skills(profile.ranged)


@cache
def _usable_skills(ranged):
    owner = Profile(range=12 if ranged else None)
    distinct = {skill.id: skill for skill in ready_made_skills()}.values()
    return [skill for skill in distinct if not skill.warband and _works(skill, owner)]


def _works(skill, owner):
    in_play = under(replace(owner, skills=(skill,)), ()).skills
    return in_play and not any(effect.fault(skill, owner) for effect in skill.effects)


def unusual_profile(chance):
    """One with some of its numbers taken to an extreme."""

    def between(least, most):
        return round(exp(chance.uniform(log(least), log(most))))

    wounds = between(1, 24)
    extremes = (
        (0.45, {"move": between(4, 22)}),
        (0.5, {"aggressive": Pool(between(0.7, 12), chance.choice((2, 2, 3, 4, 5, 6)))}),
        (0.5, {"defensive": Pool(between(0.7, 10), chance.choice((2, 2, 3, 4, 5, 6)))}),
        (0.45, {"wounds": wounds, "vitality": min(3, (wounds + 1) // 2)}),
        (0.3, {"range": between(4, 36)}),
        (0.1, {"base": chance.choice((0.25, 0.5, 2.0, 2.5))}),
    )
    profile = invented_profile(chance, skills=0)
    for share, numbers in extremes:
        if chance.random() < share:
            profile = replace(profile, **numbers)
    wanted = chance.choice((0, 0, 0, 1, 1, 2))
    return replace(profile, skills=tuple(chance.sample(usable_skills(profile), wanted)))


def skilled_profile(chance):
    """One with a skill that is not ready-made."""
    profile = invented_profile(chance, skills=0)
    return replace(profile, skills=(assembled_skill(chance, profile),))


def assembled_skill(chance, owner):
    """A standard list's skill: a ready-made one with other parts, or one made from nothing."""
    from_nothing = chance.random() < 0.3
    while True:
        with suppress(ValueError):
            skill = random_skill(chance, conditions=()) if from_nothing else _altered(chance, owner)
            strong = skill_strength(skill, owner) > STANDARD_LIMITS.strongest_skill
            legal = conflict_in(skill) is None and _works(skill, owner) and not strong
            if legal and skill_price(skill, owner) >= TELLING:
                return skill


def _altered(chance, owner):
    parts = msgspec.to_builtins(chance.choice(usable_skills(owner)))
    for effect in parts["effects"]:
        for key, number in effect.items():
            if type(number) in (int, float):
                effect[key] = round(number * chance.choice((0.5, 1, 1, 1.5, 2)))
    others = {
        "cost": chance.choice((0, 0, 0, 1, 2)),
        "range": chance.choice((3, 6, 12, 24, 36)),
        "aim": chance.choice(list(Aim)),
        "when": chance.choice(list(When)),
        "per_round": chance.choice((1, 2, 3)),
        "per_game": chance.choice((1, 2)),
        "if": [],
    }
    changed = chance.sample(list(others), chance.randint(0, 2))
    changed += ["cost"] * (chance.random() < 0.5)
    parts |= {"name": "Trick"} | {key: others[key] for key in changed}
    return msgspec.convert(parts, Skill)
