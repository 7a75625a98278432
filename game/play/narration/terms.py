"""Bonuses and skills in words, for the log, the cards and the dice tray alike."""

from collections import Counter
from collections.abc import Collection, Iterable

from game.rules.dice import D10
from game.rules.effects.base import Effect
from game.rules.events.rounds import Bonus
from game.rules.kinds import BonusKind
from game.rules.memories import Cause, Strain
from game.rules.parts.conditions import Party
from game.rules.parts.limits import times
from game.rules.profile import Skill, Use
from game.rules.skill_totals import effects_of
from game.rules.state import Miniature, Module
from game.rules.wording import spelt_out

_BONUSES = {
    BonusKind.SOUL: "Soul die",
    BonusKind.CHARGE: "charge",
    BonusKind.SUPPORT: "ally’s support",
    BonusKind.FULL_VIEW: "full view",
    BonusKind.STILL: "staying still",
    BonusKind.COVER: "cover",
    BonusKind.GET_DOWN: "getting down",
}
_CAUSES = {Cause.VOLATILE: "Volatile", Cause.INEXPERIENCED: "New to its user"}


def bonus_reasons(bonuses: Iterable[Bonus], roller: Miniature) -> str:
    """Each reason once, such as "full view, Blood for Blood ×2"."""
    reasons = Counter(_reason(bonus, roller) for bonus in bonuses)
    return ", ".join(
        f"{reason} ×{times}" if times > 1 else reason for reason, times in reasons.items()
    )


def _reason(bonus: Bonus, roller: Miniature) -> str:
    if bonus.kind is not BonusKind.SKILL:
        return _BONUSES[bonus.kind]
    skills = (*roller.profile.skills, *roller.active_skills)
    aura = spelt_out(bonus.skill or "").title() or "a skill"  # It is another miniature's.
    return next((skill.name for skill in skills if skill.id == bonus.skill), aura)


def describe_skill(skill: Skill) -> str:
    """What a skill does, written from its parts."""
    whom = skill.aim.describe(skill.range)
    return " ".join(filter(None, (_occasion(skill), whom, describe_effects(skill), _limits(skill))))


def describe_effects(skill: Skill) -> str:
    """What a skill's effects do."""
    return " ".join(_describe_effect(effect, skill) for effect in effects_of(skill))


def _describe_effect(effect: Effect, skill: Skill) -> str:
    """What one effect of a skill does, and for how long."""
    sentence = effect.describe(skill)
    timed = effect.lasts or (effect.wears_off and skill.duration is not None)
    if timed and skill.use is not Use.PASSIVE:
        return f"{sentence.removesuffix('.')}, {skill.how_long.words}."
    return sentence


def _occasion(skill: Skill) -> str:
    """When it works, and on what conditions."""
    conditions = " and ".join(condition.describe() for condition in skill.conditions)
    if skill.when is not None:
        return f"{skill.when.words}, if {conditions}:" if conditions else f"{skill.when.words}:"
    if not conditions:
        return ""
    if skill.use is Use.ACTION:
        return f"Only if {conditions}:"
    if skill.use is Use.REACTION:
        return f"When an enemy attacks it, if {conditions}:"
    in_combat = any(Party.OTHER in condition.parties for condition in skill.conditions)
    return f"Against an enemy, if {conditions}:" if in_combat else f"While {conditions}:"


def _limits(skill: Skill) -> str:
    """How often it may be used. That an action or a reaction is cast once a round goes unsaid."""
    limits = []
    usual = skill.use is not Use.TRIGGERED and not skill.shares_limits
    if skill.per_round or (skill.cost and not usual and skill.per_game != 1):
        limits.append(f"{times(skill.most_a_round)} a round")
    if skill.per_game:
        limits.append(f"{times(skill.per_game)} a game")
    if not limits:
        return ""
    whose = ", for each miniature" if skill.each else ", for the whole warband" * skill.warband
    return f"{' and '.join(limits).capitalize()}{whose}."


def skill_text(skill: Skill, modules: Collection[Module]) -> str:
    """What a skill does, and what Fight or Flight changes about it."""
    sentences = [describe_skill(skill)]
    if Module.FIGHT_OR_FLIGHT in modules:
        sentences += [effect.under_fight_or_flight() for effect in effects_of(skill)]
        if skill.strain is not None:
            sentences.append(_strain_sentence(skill.strain))
    return " ".join(filter(None, sentences))


def _strain_sentence(strain: Strain) -> str:
    faces = "1" if strain.on == 1 else f"1 to {strain.on}"
    strains = "always strains" if strain.on == D10 else f"strains on {faces}"
    cause = _CAUSES.get(strain.cause)
    return f"{cause}: it {strains}." if cause else f"It {strains}."
