"""What a warband that is being built adds up to, and what is wrong with it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from game.content.ignored.warbands import in_warband
from game.content.pricing.list_limits import STANDARD_POINTS, broken_limits
from game.content.pricing.prices import warband_price
from game.content.problems import BadFile
from game.content.warband import Warband, WarbandSheet, warband_of
from game.play.builder.pictures import pictured


@dataclass(frozen=True)
class SheetReview:
    """A sheet, priced and checked."""

    warband: Warband
    """With such of its pictures as could be read."""
    problems: tuple[str, ...]
    """A sentence for each broken limit, and for whatever `check` would refuse."""

    @property
    def points(self) -> int:
        return warband_price(self.warband)

    @property
    def summary(self) -> str:
        """The total, and the first problem."""
        total = f"The warband: {self.points} of {STANDARD_POINTS} points."
        return " ".join([total, *self.problems[:1]])


def review_of(sheet: WarbandSheet, folder: Path) -> SheetReview:
    """`folder` is the one from which its pictures' paths lead."""
    warband = warband_of(sheet)
    profiles = dict(warband.profiles)
    problems = broken_limits(warband.fielded)
    for key, profile in warband.profiles.items():
        try:
            profiles[key] = pictured(profile, sheet.miniatures[key].picture, folder)
        except BadFile as bad:
            problems.append(f"The picture of {profile.name} {bad.problems[0].message}")
    return SheetReview(replace(warband, profiles=profiles), (*problems, *_ignored(warband)))


def _ignored(warband: Warband) -> Iterator[str]:
    if warband.profiles:
        yield from (f"{place} {why}" for place, why in in_warband(warband))
