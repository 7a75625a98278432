"""The changes that can be made to a warband. Each gives a new sheet, or raises CannotEdit."""

from collections.abc import Sequence
from itertools import count

from msgspec.structs import asdict, replace

from game.content.fielding import ROLES
from game.content.limits import MAX_MINIATURES
from game.content.warband import (
    MOST_IN_WARBAND,
    ProfileEntry,
    WarbandSheet,
    WarbandSkill,
    label,
    profile_of,
    require_skills_fit,
)
from game.play.folders import safe_name
from game.rules.names import plain
from game.rules.profile import MOST_WARBAND_SKILLS, Profile, Skill

EMPTY = WarbandSheet("New warband", {})
TROOPER = Profile(role="melee", move=8.0, wounds=6, vitality=3, physique=3)
"""What an invented miniature starts as: much like the game's own troopers."""
NO_ROOM_FOR_SKILLS = f"A warband shares at most {MOST_WARBAND_SKILLS} skills."


class CannotEdit(Exception):
    """The change would make a file that the game refuses. Its text is fit to show to a player."""


def size(sheet: WarbandSheet) -> int:
    """How many miniatures take the field."""
    return sum(entry.count for entry in sheet.miniatures.values())


def profile(sheet: WarbandSheet, key: str) -> Profile:
    """An entry as it is edited: with its name, and without the warband's skills."""
    entry = sheet.miniatures[key]
    return replace(profile_of(entry), name=entry.name or label(key))


def recruited(sheet: WarbandSheet, recruit: Profile) -> tuple[WarbandSheet, str]:
    """With one more miniature, and its key. It joins others that are just like it."""
    recruit = replace(recruit, skills=recruit.own_skills)
    for key, entry in sheet.miniatures.items():
        if profile(sheet, key) == recruit and not entry.picture:
            return with_count(sheet, key, entry.count + 1), key
    return _added(sheet, recruit)


def split(sheet: WarbandSheet, key: str) -> tuple[WarbandSheet, str]:
    """With one of a group in an entry of its own, so that it can differ, and that entry's key."""
    fewer = with_count(sheet, key, sheet.miniatures[key].count - 1)
    added, new = _added(fewer, profile(sheet, key))
    return with_picture(added, new, sheet.miniatures[key].picture), new


def with_picture(sheet: WarbandSheet, key: str, picture: str) -> WarbandSheet:
    """With a picture's path for one entry, or with none if that is empty."""
    return _with_entry(sheet, key, replace(sheet.miniatures[key], picture=picture))


def with_count(sheet: WarbandSheet, key: str, number: int) -> WarbandSheet:
    """With so many of one profile."""
    return _with_entry(sheet, key, replace(sheet.miniatures[key], count=number))


def with_profile(sheet: WarbandSheet, key: str, changed: Profile) -> WarbandSheet:
    """With other numbers, skills or name for one entry. Its key stays, as scenarios cite that."""
    before = asdict(profile(sheet, key))
    changes = {field: new for field, new in asdict(changed).items() if new != before[field]}
    if "name" in changes:
        changes["name"] = changed.name.strip()
    return _with_entry(sheet, key, replace(sheet.miniatures[key], **changes))


def without(sheet: WarbandSheet, key: str) -> WarbandSheet:
    """With an entry gone."""
    return replace(sheet, miniatures={k: e for k, e in sheet.miniatures.items() if k != key})


def with_skills(sheet: WarbandSheet, skills: Sequence[Skill]) -> WarbandSheet:
    """With these as the skills of the whole warband."""
    if len(skills) > MOST_WARBAND_SKILLS:
        raise CannotEdit(NO_ROOM_FOR_SKILLS)
    if len({skill.id for skill in skills}) < len(skills):
        raise CannotEdit("The warband already has a skill of that name.")
    shared = tuple(WarbandSkill(**asdict(replace(skill, warband=True))) for skill in skills)
    return _checked(replace(sheet, skills=shared))


def _added(sheet: WarbandSheet, new: Profile) -> tuple[WarbandSheet, str]:
    if len(sheet.miniatures) >= MAX_MINIATURES:
        raise CannotEdit(f"A warband's file holds at most {MAX_MINIATURES} profiles.")
    # A key that is also a role would take that role's places in a scenario.
    taken = {*sheet.miniatures, *ROLES}
    stem = plain(safe_name(new.name, "miniature"))
    key = next(k for n in count(1) if (k := stem if n == 1 else f"{stem}-{n}") not in taken)
    entry = replace(ProfileEntry(**asdict(new)), name="" if new.name == label(key) else new.name)
    return _with_entry(sheet, key, entry), key


def _with_entry(sheet: WarbandSheet, key: str, entry: ProfileEntry) -> WarbandSheet:
    changed = replace(sheet, miniatures=sheet.miniatures | {key: entry})
    if size(changed) > MOST_IN_WARBAND:
        raise CannotEdit(f"A warband has at most {MOST_IN_WARBAND} miniatures.")
    return _checked(changed)


def _checked(sheet: WarbandSheet) -> WarbandSheet:
    try:
        require_skills_fit(sheet)
    except ValueError as why:
        raise CannotEdit(f"That cannot be done: {why}.") from why
    return sheet
