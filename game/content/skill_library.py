"""The ready-made skills that the editor offers."""

from functools import cache
from importlib.resources import files
from pathlib import Path

from msgspec.structs import replace

from game.content.finder import ContentFinder, ContentKind
from game.content.reader import Reader
from game.content.warband import read_warband
from game.rules.profile import Skill
from game.table.layout import Value


class _LibraryFile(Value, frozen=True):
    skills: tuple[Skill, ...]


def listed_skills() -> tuple[Skill, ...]:
    """Those in `assets/skills.toml`."""
    return Reader(Path(str(files("assets") / "skills.toml"))).whole(_LibraryFile).skills


@cache
def ready_made_skills() -> tuple[Skill, ...]:
    """The listed skills and the built-in warbands' own, by name. A warband's has the last word."""
    found = {skill.id: skill for skill in listed_skills()}
    for path in ContentFinder().list(ContentKind.WARBAND).values():
        for profile in read_warband(path).profiles.values():
            for skill in (*profile.skills, *profile.latent):
                found[skill.id] = replace(skill, warband=False, each=False)
    return tuple(found[id] for id in sorted(found))
