"""Bonuses and skills in words, for the log, the cards and the dice tray alike."""

from collections import Counter
from collections.abc import Collection, Iterable

from game.rules.dice import D10
from game.rules.effects import Heal
from game.rules.events.rounds import Bonus
from game.rules.ids import Rule
from game.rules.memories import Cause, Strain
from game.rules.profile import Skill
from game.rules.state import Module

_AS_NOUNS: dict[tuple[str, str], str] = {
    (Rule.SHOOT_BONUSES, "has not moved"): "staying still",
    (Rule.SHOOT_GET_DOWN, "already shot at"): "getting down",
    (Rule.COMBAT_SUPPORT, "ally's support"): "ally’s support",
}
"""The recorded reasons that do not read well after "with"."""
_CAUSES = {Cause.VOLATILE: "Volatile", Cause.INEXPERIENCED: "New to its user"}


def bonus_reasons(bonuses: Iterable[Bonus]) -> str:
    """Each reason once, such as "full view, Blood for Blood ×2"."""
    reasons = Counter(_AS_NOUNS.get((bonus.rule, bonus.reason), bonus.reason) for bonus in bonuses)
    return ", ".join(
        f"{reason} ×{times}" if times > 1 else reason for reason, times in reasons.items()
    )


def skill_text(skill: Skill, modules: Collection[Module]) -> str:
    """A skill's own text, and what Fight or Flight changes about it if that is in play."""
    sentences = [skill.text]
    if Module.FIGHT_OR_FLIGHT in modules:
        if any(isinstance(effect, Heal) for effect in skill.effects):
            sentences.append("Under Fight or Flight, it removes 1 F/F of injury instead.")
        if skill.strain is not None and "strains" not in skill.text.casefold():
            sentences.append(_strain_sentence(skill.strain))
    return " ".join(filter(None, sentences))


def _strain_sentence(strain: Strain) -> str:
    faces = "1" if strain.on == 1 else f"1 to {strain.on}"
    strains = "always strains" if strain.on == D10 else f"strains on {faces}"
    cause = _CAUSES.get(strain.cause)
    return f"{cause}: it {strains}." if cause else f"It {strains}."
