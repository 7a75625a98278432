"""Random lists of miniatures. A list is a tuple with a profile for each."""

from functools import cache

from msgspec.structs import replace

from game.content.pricing.list_limits import STANDARD_LIMITS, STANDARD_POINTS, broken_limits
from game.content.pricing.prices import list_price
from game.content.recruits import factions
from game.content.skill_library import ready_made_skills
from game.content.warband import profile_of, under, warband_of
from game.rules.profile import Pool, Profile

SPARE = 0.02
"""The share of its points that a list may leave unspent."""


@cache
def built_in_lists():
    """The built-in warbands, by name."""
    warbands = {name: warband_of(faction.warband) for name, faction in factions().items()}
    return {name: tuple(w.profiles[key] for key in w.roster) for name, w in warbands.items()}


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
    return [
        skill
        for skill in {skill.id: skill for skill in ready_made_skills()}.values()
        if not skill.warband and under(replace(owner, skills=(skill,)), ()).skills
        if not any(effect.fault(skill, owner) for effect in skill.effects)
    ]


def is_full(fielded, points=STANDARD_POINTS):
    """Whether a list is legal at a limit, and spends its points."""
    spent = abs(list_price(fielded) / points - 1) <= SPARE
    return spent and not broken_limits(fielded, replace(STANDARD_LIMITS, points=points))


def random_list(chance, points=STANDARD_POINTS, share_recruited=0.25):
    """Sometimes from a faction's recruits, and otherwise of up to three invented kinds."""
    recruited, variety = chance.random() < share_recruited, chance.randint(1, 3)
    while True:
        if recruited:
            recruits = chance.choice(list(factions().values())).recruits
            kinds = [profile_of(entry) for entry in chance.sample(list(recruits.values()), 5)]
            kinds = [replace(kind, name=kind.name or "Recruit") for kind in kinds]
        else:
            kinds = [invented_profile(chance) for _ in range(variety)]
        fielded = []
        while list_price(fielded) < points * (1 - SPARE):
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
        old, new = chance.choice(fielded), invented_profile(chance)
        if chance.random() < 0.8:
            keys = chance.sample(("move", "aggressive", "defensive", "wounds", "skills"), 2)
            new = replace(old, **{key: getattr(new, key) for key in keys})
        changed = [new if profile == old else profile for profile in fielded]
        changed = chance.choice((changed, changed[1:], [*changed, new]))
        if changed != list(fielded) and is_full(changed):
            return tuple(changed)
