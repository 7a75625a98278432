"""The recruit lists, as the builder offers them."""

from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from game.content.recruits import factions
from game.content.warband import Warband
from game.play.builder import edits
from game.rules.profile import Profile


class RecruitList(NamedTuple):
    """A faction's name, and its profiles."""

    name: str
    recruits: tuple[Profile, ...]


@cache
def recruit_lists() -> tuple[RecruitList, ...]:
    """One for each faction."""
    sheets = [replace(each.warband, miniatures=each.recruits) for each in factions().values()]
    return tuple(
        RecruitList(sheet.name, tuple(edits.profile(sheet, key) for key in sheet.miniatures))
        for sheet in sheets
    )


def likeliest_list(warband: Warband) -> int:
    """The place of the list whose sculpts a warband has most of."""
    sculpts = {profile.sculpt for profile in warband.profiles.values()}
    shared = [len(sculpts & {p.sculpt for p in each.recruits}) for each in recruit_lists()]
    return shared.index(max(shared))
