"""Warband files. See docs/warbands.md."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from msgspec import Meta, structs

from game.content.limits import MAX_MINIATURES
from game.content.reader import Reader
from game.rules.fight_or_flight.working_memories import needs_module
from game.rules.profile import MOST_WARBAND_SKILLS, Name, Profile, Skill, plain
from game.rules.state import Module
from game.table.layout import Value

MOST_IN_WARBAND = MAX_MINIATURES // 2


def profile_of(entry: Profile) -> Profile:
    """The profile within a file's entry, which has other keys besides."""
    typed = Profile(*structs.astuple(entry)[: len(Profile.__struct_fields__)])
    # TOML has no null, so a range of 0 is how a file says that there is none.
    return structs.replace(
        typed, role=plain(typed.role), sculpt=plain(typed.sculpt), range=typed.range or None
    )


def label(key: str) -> str:
    """A name for something that has only a key."""
    return key.replace("-", " ").capitalize()[:60] or Profile().name


def under(profile: Profile, modules: tuple[Module, ...]) -> Profile:
    """A profile without the skills that need a module which is off."""
    if Module.FIGHT_OR_FLIGHT in modules:
        return profile
    return structs.replace(profile, skills=tuple(s for s in profile.skills if not needs_module(s)))


class ProfileEntry(Profile, frozen=True):
    """A profile as a warband file has it, with only its own skills."""

    name: Name = ""
    """Empty only if the file gives none."""
    count: Annotated[int, Meta(ge=0, le=MOST_IN_WARBAND)] = 1


class WarbandSkill(Skill, frozen=True):
    """One of a file's `[[skills]]`."""

    warband: bool = True


class WarbandSheet(Value, frozen=True):
    """The keys of a warband file. One that is being built may have no miniatures yet."""

    name: Name
    miniatures: Annotated[dict[str, ProfileEntry], Meta(max_length=MAX_MINIATURES)]
    description: str = ""
    skills: Annotated[tuple[WarbandSkill, ...], Meta(max_length=MOST_WARBAND_SKILLS)] = ()


class _WarbandFile(WarbandSheet, frozen=True):
    def __post_init__(self) -> None:
        if not 1 <= sum(entry.count for entry in self.miniatures.values()) <= MOST_IN_WARBAND:
            raise ValueError(f"a warband has from 1 to {MOST_IN_WARBAND} miniatures")
        require_skills_fit(self)


@dataclass(frozen=True)
class Warband:
    """A warband's profiles, and who takes the field."""

    name: str
    description: str
    profiles: dict[str, Profile]
    roster: tuple[str, ...]
    """A profile's key for each miniature."""
    skills: tuple[Skill, ...] = ()
    """Those of the whole warband. Each profile has them too, after its own."""


def read_warband(path: Path) -> Warband:
    """Raises BadFile."""
    return warband_of(read_sheet(path))


def read_sheet(path: Path) -> WarbandSheet:
    """A warband file's keys, as they are written. Raises BadFile."""
    return WarbandSheet(*structs.astuple(Reader(path).whole(_WarbandFile)))


def require_skills_fit(sheet: WarbandSheet) -> None:
    """Raises ValueError if a miniature's skills and its warband's cannot go together."""
    for key, entry in sheet.miniatures.items():
        skills = (*entry.skills, *entry.latent)
        if any(skill.warband for skill in skills):
            raise ValueError(f'a skill of the whole warband goes in [[skills]], not on "{key}"')
        ids = [skill.id for skill in (*skills, *sheet.skills)]
        if len(set(ids)) < len(ids):
            raise ValueError(f'"{key}" would have two skills of one name. Rename the warband\'s')


def warband_of(file: WarbandSheet) -> Warband:
    """The warband that a file's keys stand for."""
    shared = tuple(structs.replace(Skill(*structs.astuple(s)), warband=True) for s in file.skills)
    profiles = {
        key: structs.replace(
            profile_of(entry), name=entry.name or label(key), skills=(*entry.skills, *shared)
        )
        for key, entry in file.miniatures.items()
    }
    roster = tuple(key for key, entry in file.miniatures.items() for _ in range(entry.count))
    return Warband(file.name, file.description, profiles, roster, shared)
