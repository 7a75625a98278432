"""Each faction's recruit list: its warband's profiles, and those in `assets/recruits`."""

from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from game.content.finder import ContentFinder, ContentKind
from game.content.pricing.list_limits import STANDARD_LIMITS
from game.content.pricing.prices import profile_price
from game.content.reader import Reader
from game.content.warband import ProfileEntry, Warband, WarbandSheet, read_sheet, warband_of
from game.rules.careers import Recruit
from game.rules.names import plain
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


def recruit_list(warband: Warband) -> tuple[Recruit, ...]:
    """Who may replace a warband's dead: its faction's recruits, or else its own profiles."""
    profiles = warband.profiles
    for faction in factions().values():
        if warband_of(faction.warband).profiles == warband.profiles:
            profiles = warband_of(replace(faction.warband, miniatures=faction.recruits)).profiles
    return tuple(
        Recruit(plain(key), each, profile_price(each), STANDARD_LIMITS.roles.get(each.role))
        for key, each in profiles.items()
    )
