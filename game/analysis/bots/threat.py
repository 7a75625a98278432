"""The wounds that the miniatures yet to act could deal, in each variation of a position."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from game.analysis.bots.fighters import Fighters
from game.analysis.bots.terrain_estimate import Flags, Numbers, Spots, TerrainEstimate
from game.table import TOUCH

MOST_IN_VIEW = 8
"""How many miniatures of each side are weighed anew, round those that a variation changes."""
Columns = slice | NDArray[np.intp]


class Threat:
    """Red's best attacks less Blue's, added up.

    Each array has a column for each miniature, and a row for each variation or one row for all.
    """

    def __init__(
        self,
        fighters: Fighters,
        terrain: TerrainEstimate,
        at: Spots,
        wounds: Numbers,
        fresh: Numbers,
    ) -> None:
        self._fighters, self._terrain = fighters, terrain
        self._now = at[None], wounds[None], fresh[None]
        self._crowded = fighters.sides.sum(1).max() > MOST_IN_VIEW

    def values(self, at: Spots, wounds: Numbers, fresh: Numbers) -> Numbers | float:
        """The threat in each variation."""
        if not (fresh.any() and self._fighters.sides.any(1).all()):
            return 0.0
        if not self._crowded:
            red, blue = self._fighters.of_side.values()
            return self._among(red, blue, at, wounds, fresh)
        # Every pair in every variation would cost too much, so only the change nearby is weighed.
        changed = np.zeros(at.shape[1], bool)
        for varied, now in zip((at, wounds, fresh), self._now, strict=True):
            changed |= (varied != now).any(0)
        if not changed.any():
            return self._whole
        reds, blues = self._near(changed)
        nearby = self._among(reds, blues, at, wounds, fresh) - self._among(reds, blues, *self._now)
        return self._whole + nearby

    @cached_property
    def _whole(self) -> float:
        red, blue = self._fighters.of_side.values()
        return float(self._among(red, blue, *self._now)[0])

    def _near(self, changed: Flags) -> tuple[Columns, Columns]:
        """For each side, those that changed and those nearest to them."""
        at = self._now[0][0]
        nearest = np.argsort(np.abs(at[:, None] - at[changed]).min(1), kind="stable")
        red, blue = (
            nearest[its[nearest]][: max(MOST_IN_VIEW, int(changed[its].sum()))]
            for its in self._fighters.sides > 0
        )
        return red, blue

    def _among(
        self, red: Columns, blue: Columns, at: Spots, wounds: Numbers, fresh: Numbers
    ) -> Numbers:
        radius = self._fighters.radius
        here, there = at[:, red, None], at[:, None, blue]
        gap = np.abs(here - there) - (radius[red, None] + radius[blue])
        touching = (gap <= 2 * TOUCH) & (wounds[:, red, None] * wounds[:, None, blue] > 0)
        seen = self._terrain.clear(here, there)
        ours = self._blows(red, blue, (gap, seen, touching), wounds, fresh)
        flipped = gap.swapaxes(1, 2), seen.swapaxes(1, 2), touching.swapaxes(1, 2)
        return ours - self._blows(blue, red, flipped, wounds, fresh)

    def _blows(
        self,
        ours: Columns,
        theirs: Columns,
        pairs: tuple[Numbers, Numbers, Flags],
        wounds: Numbers,
        fresh: Numbers,
    ) -> Numbers:
        fighters, (gap, seen, touching) = self._fighters, pairs
        able = np.minimum(np.maximum((fighters.reach[ours, None] - gap) / 6 + 0.5, 0), 1) * seen
        # One that is engaged attacks what it touches, or must move before it shoots.
        ranged = fighters.ranged[ours, None]
        able = np.where(touching.any(2, keepdims=True), np.where(ranged, able, touching) / 2, able)
        on_spent, on_fresh = fighters.blows[:, ours][:, :, theirs]
        # An attack also costs a fresh target its activation.
        blow = on_spent + (on_fresh + 1 - on_spent) * fresh[:, None, theirs]
        blow = np.minimum(blow, 1.5 * wounds[:, None, theirs])
        return np.asarray((np.maximum((able * blow).max(2), 0) * fresh[:, ours]).sum(1))
