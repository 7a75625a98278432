"""Bonuses and skills in words, for the log, the cards and the dice tray alike."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby

from game.rules.dice import D10
from game.rules.effects.base import Effect
from game.rules.events.rounds import Bonus
from game.rules.kinds import BonusKind
from game.rules.memories import Cause, Strain
from game.rules.parts.conditions import Party
from game.rules.parts.limits import times
from game.rules.parts.when import When
from game.rules.profile import Aim, Skill, Use
from game.rules.skill_totals import effects_of
from game.rules.state import Miniature, Module
from game.rules.wording import inches, spelt_out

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
    occasion, effects = _with_range(skill, _occasion(skill), describe_effects(skill))
    if occasion:
        effects = f"{occasion}, {effects[:1].lower()}{effects[1:]}" if effects else f"{occasion}."
    only = f"Only if {_conditions(skill)}." if skill.conditions and not occasion else ""
    return " ".join(filter(None, (effects, only, _limits(skill))))


def flavour_of(skill: Skill) -> str:
    """A skill's own text, unless it only repeats what the skill does, as in older files."""
    return "" if skill.text in describe_skill(skill) else skill.text


def describe_effects(skill: Skill) -> str:
    """What a skill's effects do. A run of them with one subject shares a sentence."""

    def subject_of(effect: Effect) -> str:
        said = effect.describe(skill)
        return next((s for s in (skill.aim.words, "It") if said.startswith(f"{s} ")), "")

    sentences = []
    for subject, run in groupby(effects_of(skill), subject_of):
        for effects in [list(run)] if subject else ([effect] for effect in run):
            deeds = [deed.removeprefix(subject).strip() for deed in _deeds(effects, skill)]
            sentences.append(f"{subject} {_listed(deeds)}.".strip())
    return " ".join(sentences)


def _deeds(effects: Sequence[Effect], skill: Skill) -> Iterator[str]:
    """Each effect without its full stop. How long is said once, after a run of lasting ones."""

    def is_timed(effect: Effect) -> bool:
        lasts = effect.lasts or (effect.wears_off and skill.duration is not None)
        return lasts and skill.use is not Use.PASSIVE

    for timed, run in groupby(effects, is_timed):
        *firsts, last = (effect.describe(skill).removesuffix(".") for effect in run)
        yield from firsts
        yield f"{last}{',' if ',' in last else ''} {skill.how_long.words}" if timed else last


def _listed(deeds: Sequence[str]) -> str:
    if all(deed.startswith("has ") for deed in deeds):
        deeds = [deeds[0], *(deed.removeprefix("has ") for deed in deeds[1:])]
    *firsts, last = deeds
    if not firsts:
        return last
    comma = "," if any(" and " in deed or "," in deed for deed in deeds) else ""
    return f"{', '.join(firsts)}{comma} and {last}"


def _with_range(skill: Skill, occasion: str, effects: str) -> tuple[str, str]:
    """Says whom the skill can reach, where they are first named."""
    aim = skill.aim
    if aim is Aim.SELF or not (skill.range or aim.is_chosen or aim is Aim.BEARER):
        return occasion, effects
    reach = f"within {inches(skill.range)}" if skill.range or aim.is_chosen else "anywhere"
    in_moment = {Aim.OTHER: "enemy", Aim.COMRADE: "ally"}.get(aim)
    if in_moment is not None and in_moment in occasion:
        return occasion.replace(in_moment, f"{in_moment} {reach}", 1), effects
    whom = f"{aim.first_mention} {reach}"
    if (named := re.search(aim.words, effects, re.IGNORECASE)) is None:
        return occasion, f"{effects} It needs {whom}.".strip()
    whom = whom.capitalize() if named[0][0].isupper() else whom
    return occasion, effects[: named.start()] + whom + effects[named.end() :]


def _occasion(skill: Skill) -> str:
    """When it works, and on what conditions, as the start of a sentence."""
    conditions = _conditions(skill)
    if skill.when is not None:
        moment = skill.when.words
    elif not conditions or skill.use is Use.ACTION:
        return ""
    elif skill.use is Use.REACTION:
        moment = When.ATTACKED.words
    elif any(Party.OTHER in condition.parties for condition in skill.conditions):
        moment = "Against an enemy"
    else:
        return f"While {conditions}"
    if not conditions:
        return moment
    if moment.endswith("an enemy") and conditions.startswith(Party.OTHER.words):
        return f"{moment} that{conditions.removeprefix(Party.OTHER.words)}"
    if skill.when is not None and skill.when.between_actions:
        return f"{moment}, if {conditions}"
    return f"{moment} while {conditions}"


def _conditions(skill: Skill) -> str:
    """Such as "it is Defensive and not engaged"."""
    clauses, before = [], None
    for condition in skill.conditions:
        said = condition.describe()
        subject, _, predicate = said.partition(" is ")
        # After "is not", a bare predicate would read as negated too.
        clauses.append(predicate if predicate and subject == before else said)
        before = None if condition.negated else subject
    return " and ".join(clauses)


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
    shared = ", for the whole warband" if skill.warband else ""
    whose = ", for each miniature" if skill.each else shared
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
