"""A miniature's memories: where they sit, which still work, and what is left of its profile."""

from collections import Counter
from dataclasses import dataclass

from msgspec.structs import replace

from game.rules.memories import Basic, Faculty
from game.rules.modifiers import Modifiers
from game.rules.profile import Profile, Skill
from game.rules.state import Miniature

AGILITY_MOVE = 2.0


@dataclass(frozen=True)
class ProfileMemory:
    """One memory of a profile, basic or a skill."""

    key: str
    """What a point of F/F calls it. A basic memory's key has a space, as no skill's id can."""
    name: str
    aimline: int
    faculty: Faculty
    basic: Basic | None = None


def memories(profile: Profile) -> list[ProfileMemory]:
    """All of a profile's memories, the basic ones first."""
    basics = [
        ProfileMemory(
            f"{m.name} {number}", m.name.capitalize(), m.aimline, Faculty.PHYSIQUE, m.name
        )
        for number, m in enumerate(profile.memories, 1)
    ]
    return basics + [ProfileMemory(s.id, s.name, s.aimline, s.faculty) for s in profile.own_skills]


def working(miniature: Miniature) -> list[ProfileMemory]:
    """The memories that no F/F has replaced."""
    replaced = {point.memory for point in miniature.ff}
    return [memory for memory in memories(miniature.profile) if memory.key not in replaced]


def memory_name(miniature: Miniature, key: str | None) -> str | None:
    """The name of the memory with a key."""
    return next((m.name for m in memories(miniature.profile) if m.key == key), None)


def blocks(miniature: Miniature) -> int:
    """How much a miniature's Block takes off an attack's damage."""
    return sum(memory.basic is Basic.BLOCK for memory in working(miniature))


def working_profile(miniature: Miniature, modifiers: Modifiers) -> Profile:
    """A miniature's profile with its modifiers, and without the memories that are out of use."""
    profile, replaced = miniature.profile, {point.memory for point in miniature.ff}
    lost = Counter(memory.basic for memory in memories(profile) if memory.key in replaced)
    changed = profile.changed(
        aggressive=modifiers.dice - lost[Basic.PROWESS],
        defensive=modifiers.dice - lost[Basic.RESOLVE],
        move=modifiers.move - AGILITY_MOVE * lost[Basic.AGILITY],
        range=modifiers.range,
    )
    skills = tuple(s for s in profile.skills if s.id not in replaced and not miniature.fallen)
    return replace(changed, skills=skills)


def needs_module(skill: Skill) -> bool:
    """Whether a skill means nothing without Fight or Flight."""
    return any(effect.needs_fight_or_flight for effect in skill.effects)
