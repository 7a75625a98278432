"""Bonuses and skills in words, for the log, the cards and the dice tray alike."""

from collections import Counter
from collections.abc import Collection, Iterable

from game.rules.dice import D10
from game.rules.events.rounds import Bonus
from game.rules.kinds import BonusKind
from game.rules.memories import Cause, Strain
from game.rules.profile import Aim, Skill, Use
from game.rules.skill_totals import effects_of
from game.rules.state import Miniature, Module
from game.rules.wording import inches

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
    return next((skill.name for skill in skills if skill.id == bonus.skill), "a skill")


def describe_skill(skill: Skill) -> str:
    """What a skill does, in the words of its effects."""
    aimed = f"Cast on an {skill.aim} within {inches(skill.range)}."
    sentences = [] if skill.aim is Aim.SELF else [aimed]
    for effect in effects_of(skill):
        sentence = effect.describe(skill)
        if effect.lasts and skill.use is not Use.PASSIVE:
            sentence = f"{sentence.removesuffix('.')}, this round."
        sentences.append(sentence)
    return " ".join(sentences)


def skill_text(skill: Skill, modules: Collection[Module]) -> str:
    """A skill's own text or else its effects' words, and what Fight or Flight changes about it."""
    sentences = [skill.text or describe_skill(skill)]
    if Module.FIGHT_OR_FLIGHT in modules:
        sentences += [effect.under_fight_or_flight() for effect in effects_of(skill)]
        if skill.strain is not None and "strains" not in skill.text.casefold():
            sentences.append(_strain_sentence(skill.strain))
    return " ".join(filter(None, sentences))


def _strain_sentence(strain: Strain) -> str:
    faces = "1" if strain.on == 1 else f"1 to {strain.on}"
    strains = "always strains" if strain.on == D10 else f"strains on {faces}"
    cause = _CAUSES.get(strain.cause)
    return f"{cause}: it {strains}." if cause else f"It {strains}."
