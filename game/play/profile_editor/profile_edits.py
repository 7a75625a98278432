"""Changes to a profile that is being edited, and what is wrong with it."""

from typing import Literal

from msgspec.structs import replace

from game.content.ignored.warbands import in_profile, in_skill
from game.play.profile_editor.refusals import finding_in_words
from game.rules.names import LONGEST_NAME, plain
from game.rules.profile import MOST_KEYWORDS, MOST_SKILLS, Profile, Skill

SkillList = Literal["skills", "latent"]


def skills_in(profile: Profile, among: SkillList) -> tuple[Skill, ...]:
    """Those that are the profile's to change: its own skills, or its latent ones."""
    return profile.own_skills if among == "skills" else profile.latent


def no_room(profile: Profile, among: SkillList) -> str:
    """Why it cannot be given another skill, if it cannot."""
    full = len(skills_in(profile, among)) >= MOST_SKILLS
    return f"It has the limit of {MOST_SKILLS} skills." if full else ""


def with_skill(profile: Profile, among: SkillList, old: Skill | None, new: Skill | None) -> Profile:
    """The profile with a skill added, replaced or taken away. Its warband's stay last."""
    had = skills_in(profile, among)
    changed = (*had, new) if old is None else (new if each == old else each for each in had)
    skills = tuple(skill for skill in changed if skill is not None)
    if among == "latent":
        return replace(profile, latent=skills)
    return replace(profile, skills=(*skills, *(s for s in profile.skills if s.warband)))


def with_range(profile: Profile, range: float | None) -> Profile:
    """The profile with another range. With none, it has no use for Reflex."""
    return replace(profile, range=range or None, reflex=profile.reflex if range else 0)


def keywords_in(typed: str) -> tuple[str, ...]:
    """The keywords in a line of them, between commas, each once."""
    words = {plain(word): word.strip() for word in typed.split(",") if plain(word)}
    return tuple(words.values())


def fault_in(skill: Skill, owner: Profile) -> str:
    """Why a skill would not work as written for that profile, if so."""
    return next((finding_in_words(*finding) for finding in in_skill(skill, owner)), "")


def problems_of(profile: Profile) -> list[str]:
    """All that would keep a file with this profile from passing `check`."""
    problems = []
    if not plain(profile.name):
        problems.append("It needs a name.")
    if len(profile.keywords) > MOST_KEYWORDS:
        problems.append(f"It has more than the limit of {MOST_KEYWORDS} keywords.")
    if any(len(word) > LONGEST_NAME for word in profile.keywords):
        problems.append(f"A keyword has at most {LONGEST_NAME} letters. Put commas between them.")
    for skill in (*profile.own_skills, *profile.latent):
        if fault := fault_in(skill, profile):
            problems.append(f"{skill.name}: {fault}")
    for key, why in in_profile(profile):
        if "[" not in key:  # Those are the skills', which are named above.
            problems.append(f"Its {key} {why}")
    return problems
