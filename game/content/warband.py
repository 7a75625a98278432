"""Warband files. See docs/warbands.md."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated

from msgspec import Meta, structs

from game.content.finder import ContentFinder
from game.content.limits import MAX_MINIATURES
from game.content.pictures import Picture, read_picture
from game.content.problems import BadFile
from game.content.reader import Reader
from game.rules.fight_or_flight.working_memories import needs_module
from game.rules.names import LONGEST_NAME, plain
from game.rules.profile import MOST_WARBAND_SKILLS, Name, Profile, Skill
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
    return key.replace("-", " ").capitalize()[:LONGEST_NAME] or Profile().name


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
    picture: str = ""
    """A path from the warband's file."""


class WarbandSkill(Skill, frozen=True):
    """One of a file's `[[skills]]`."""

    warband: bool = True

    def __post_init__(self) -> None:
        if not self.warband:
            raise ValueError("a skill in [[skills]] is the whole warband's, so take out `warband`")
        super().__post_init__()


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
    pictures: dict[str, Picture] = field(default_factory=dict)
    """By the key of each profile that has one."""

    @property
    def fielded(self) -> list[Profile]:
        """A profile for each miniature, in the roster's order."""
        return [self.profiles[key] for key in self.roster]


def read_warband(path: Path) -> Warband:
    """Raises BadFile."""
    return with_pictures(read_sheet(path), path)


def load_warband(path: Path, finder: ContentFinder) -> Warband:
    """Read a warband that is to be shown or played, and keep its pictures. Raises BadFile."""
    warband = read_warband(path)
    for picture in warband.pictures.values():
        finder.keep_picture(picture)
    return warband


def with_pictures(sheet: WarbandSheet, path: Path) -> Warband:
    """The warband of the file at a path, with the pictures that it names. Raises BadFile."""
    warband, reader, pictures = warband_of(sheet), Reader(path), {}
    for key, entry in sheet.miniatures.items():
        if not entry.picture:
            continue
        try:
            pictures[key] = read_picture(picture_path(path.parent, entry.picture))
        except BadFile as bad:
            why = f'"{entry.picture}" {bad.problems[0].message}'
            reader.note(f"miniatures.{key}.picture", why)
    reader.finish()
    pictured = {
        key: structs.replace(warband.profiles[key], picture_fingerprint=picture.fingerprint)
        for key, picture in pictures.items()
    }
    return replace(warband, profiles=warband.profiles | pictured, pictures=pictures)


def picture_path(folder: Path, picture: str) -> Path:
    """Where an entry's `picture` leads, from the folder of its warband's file."""
    return folder / picture.replace("\\", "/")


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
    """The warband that a file's keys stand for, without its pictures."""
    shared = tuple(structs.replace(Skill(*structs.astuple(s)), warband=True) for s in file.skills)
    profiles = {
        key: structs.replace(
            profile_of(entry), name=entry.name or label(key), skills=(*entry.skills, *shared)
        )
        for key, entry in file.miniatures.items()
    }
    roster = tuple(key for key, entry in file.miniatures.items() for _ in range(entry.count))
    return Warband(file.name, file.description, profiles, roster, shared)
