"""What would not take effect in a warband, a profile or a skill."""

from collections.abc import Collection, Iterator
from functools import cache
from importlib.resources import files

from game.content.fielding import ROLES
from game.content.ignored import Finding, within
from game.content.reader import suggestion
from game.content.warband import Warband
from game.rules.dice import D10
from game.rules.effects import every_effect
from game.rules.memories import Cause
from game.rules.profile import Aim, Profile, Skill, Use
from game.rules.skill_totals import conflict_in

_OWN_CAUSES = 'Make its cause "volatile" or "inexperienced".'


@cache
def sculpts() -> list[str]:
    """The name of every sculpt."""
    names = (each.name for each in (files("assets") / "miniatures").iterdir())
    return sorted(name.removesuffix(".svg") for name in names if name.endswith(".svg"))


def in_warband(warband: Warband, fielded_as: Collection[str] = ()) -> Iterator[Finding]:
    """`fielded_as` is what a scenario asks of the warband, which may be roles of its own."""
    for key, profile in warband.profiles.items():
        role, place = profile.role, f"miniatures.{key}"
        if role and role not in (*ROLES, *fielded_as):
            yield f"{place}.role", f'cannot be "{role}". {suggestion(role, ROLES)}'
        elif role and role != key and role in warband.profiles:
            why = f'"{role}" is also the key of another profile, which would be fielded instead.'
            yield f"{place}.role", f"{why} Change that key."
        yield from within(place, in_profile(profile))
    for number, skill in enumerate(warband.skills, 1):
        # It is enough that it does something for one of them.
        each = [list(in_skill(skill, profile)) for profile in warband.profiles.values()]
        fewest = min(each, key=len)
        yield from within(f"skills[{number}]", fewest)


def in_profile(profile: Profile) -> Iterator[Finding]:
    """The keys of one miniature's profile, with its skills."""
    if profile.sculpt not in sculpts():
        yield "sculpt", f'cannot be "{profile.sculpt}". {suggestion(profile.sculpt, sculpts())}'
    if profile.reflex and not profile.ranged:
        yield "reflex", "is for parting shots, which need a range. Give it one, or take this out."
    for key, skills in (("skills", profile.own_skills), ("latent", profile.latent)):
        for number, skill in enumerate(skills, 1):
            yield from within(f"{key}[{number}]", in_skill(skill, profile))


def in_skill(skill: Skill, owner: Profile) -> Iterator[Finding]:
    """The keys of one skill, as that miniature would have it."""
    if skill.when and not skill.cost and not skill.effects:
        yield "effects", "is empty, so nothing would happen. Add an effect."
    if skill.cost and not skill.effects:
        yield "effects", "is empty, so the skill would spend Soul dice on nothing. Add an effect."
    for number, effect in enumerate(skill.effects, 1):
        if (why := effect.fault(skill, owner)) is not None:
            yield f"effects[{number}]", why
    if (conflict := conflict_in(skill)) is not None:
        yield "effects", f"make a skill that {conflict} Make two skills of it."
    if skill.range and skill.aim is Aim.SELF:
        yield "range", 'needs aim = "ally" or "enemy". Without that, it works on its user alone.'
    wounds = any(effect.wounds_enemy for effect in skill.effects)
    if skill.damage is not None and not wounds:
        yield "damage", f"needs an effect that deals it: {_wounding_effects()}."
    if (strain := skill.strain) is None:
        return
    if skill.use is Use.PASSIVE:
        yield "strain", "comes of casting, and a passive skill is never cast. Take it out."
    elif strain.cause is Cause.ENEMY:
        yield "strain", f'is caused by an enemy only through the effect "unsettle". {_OWN_CAUSES}'
    elif strain.cause is Cause.ALWAYS and strain.on < D10:
        yield "strain", f'cannot be both "always" and on {strain.on} or less. {_OWN_CAUSES}'


def _wounding_effects() -> str:
    tags = (kind.__struct_config__.tag for kind in every_effect() if kind.wounds_enemy)
    return " or ".join(f'"{tag}"' for tag in tags)
