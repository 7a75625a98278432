"""Each faction's recruit list: its warband's profiles, and those in `assets/recruits`."""

from functools import cache
from typing import NamedTuple

from game.content.finder import ContentFinder, ContentKind
from game.content.reader import Reader
from game.content.warband import ProfileEntry, WarbandSheet, read_sheet
from game.table.layout import Value

RECRUITS_FOLDER = ContentKind.WARBAND.built_in.with_name("recruits")


class Faction(NamedTuple):
    """A built-in warband, and everyone who may be recruited to it."""

    warband: WarbandSheet
    recruits: dict[str, ProfileEntry]
    """By key: the warband's own profiles, and then the others."""


class _RecruitsFile(Value, frozen=True):
    miniatures: dict[str, ProfileEntry]


@cache
def factions() -> dict[str, Faction]:
    """Every faction, by its warband's file name."""
    found = {}
    for name, path in ContentFinder().list(ContentKind.WARBAND).items():
        warband = read_sheet(path)
        others = Reader(RECRUITS_FOLDER / path.name).whole(_RecruitsFile).miniatures
        found[name] = Faction(warband, warband.miniatures | others)
    return found
