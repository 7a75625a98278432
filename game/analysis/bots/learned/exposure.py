"""What each miniature may do to the enemy, and suffer, in this round and the next."""

from typing import NamedTuple

import numpy as np

from game.analysis.bots.cover_estimate import NO_PIECE, Pieces, cover_estimate_of
from game.analysis.bots.evaluator import Evaluator
from game.analysis.bots.learned.network import Floats
from game.analysis.bots.terrain_estimate import Numbers, Spots
from game.table import TOUCH

LEAST_BLOW = 0.3
"""In wounds. Even a hopeless attack may get lucky, and it spends its target."""
ON_THE_MOVE = 0.7
"""What a shot or attack skill counts for if it needs a Move first."""
BONUS = 1.0
"""The wounds that cover or support saves a target."""
CROSSFIRE = 0.5
"""The wounds that a shot adds if its target touches an ally, less what that ally's cover saves."""


class Exposure(NamedTuple):
    """Each array has a row for each variation, and a column for each miniature."""

    engaged: Floats
    targets: Floats
    """How many enemies it could attack, were it to act."""
    blow: Floats
    """The wounds of its best attack this round."""
    felling: Floats
    """The largest share of an enemy's Wounds that it could take this round."""
    blow_at_goal: Floats
    """Its best attack this round on an enemy that the mission makes important."""
    charge: Floats
    """The chance that it can charge an Aggressive enemy this round."""
    danger: Floats
    """The wounds to expect this round, if each enemy shares its attack among its targets."""
    worst_danger: Floats
    """The wounds of the hardest attack on it this round."""
    charged: Floats
    """The chance that an enemy can charge it this round."""
    blow_later: Floats
    charge_later: Floats
    danger_later: Floats
    charged_later: Floats
    comrades: Floats
    """How many are near enough to help."""
    enemies: Floats
    """How many are within a Move or two."""


class Pairs:
    """What does not change between the variations of a position, for each pair of miniatures."""

    def __init__(self, evaluator: Evaluator, ranges: Numbers) -> None:
        """Each has the range of its longest shot or attack skill, or else 0."""
        fighters, self._terrain, self._at = evaluator.fighters, evaluator.terrain, evaluator.at
        self._cover = cover_estimate_of(evaluator.position.state.layout)
        self._radius, self._shooters = fighters.radius, np.flatnonzero(fighters.ranged)
        self._touched = self._cover.touched(self._at, self._radius)
        radius, sign = fighters.radius.astype(np.float32), fighters.sign
        self._apart = radius[:, None] + radius
        self._enemy = (sign[:, None] != sign).astype(np.float32)
        self._comrade = 1 - self._enemy - np.eye(len(sign), dtype=np.float32)
        self._reach = fighters.reach.astype(np.float32)[:, None]
        after_a_move = np.where(ranges, ranges + fighters.move, -np.inf)
        self._after_a_move = after_a_move.astype(np.float32)[:, None]
        self._ranged = fighters.ranged[:, None]
        blows = np.maximum(fighters.blows, 0).astype(np.float32) + LEAST_BLOW
        self._on_spent, self._on_fresh = blows * self._enemy

    def exposure(self, at: Spots, wounds: Floats, fresh: Floats, at_goal: Floats) -> Exposure:
        """In the arrays of pairs, the attacker comes before its target."""
        x, y = at.real.astype(np.float32), at.imag.astype(np.float32)
        gap = np.sqrt((x[:, :, None] - x[:, None]) ** 2 + (y[:, :, None] - y[:, None]) ** 2)
        gap -= self._apart
        up = np.sign(wounds)
        foes = self._enemy * up[:, None] * up[:, :, None]
        touching = (gap <= 2 * TOUCH) * foes
        engaged = np.minimum(_across(touching), 1)
        seen = self._terrain.clear(at[:, :, None], at[:, None]).astype(np.float32)
        in_reach = np.clip((self._reach - gap) / 6 + 0.5, 0, 1) * seen * foes
        free = in_reach * (1 - engaged[:, :, None])
        charges = free * ~self._ranged
        able = np.where(self._ranged, (in_reach + free) / 2, charges + touching)
        moving = np.clip((self._after_a_move - gap) / 6, 0, 1) * (seen + 1) * (ON_THE_MOVE / 2)
        able = np.maximum(able, moving * foes)
        targets = _across(able)
        shared = np.reciprocal(np.maximum(targets, 1))

        acting, aggressive = fresh[:, :, None], fresh[:, None]
        on_target = self._on_spent + (self._on_fresh - self._on_spent) * aggressive
        cover = self._saved_by_cover(at)
        huddled = np.minimum(_down((gap <= 2 * TOUCH) * self._comrade, up), 1)[:, None]
        by_ally = huddled * np.where(self._ranged, np.float32(-CROSSFIRE), BONUS * (1 - aggressive))
        later = able * _lessened(self._on_fresh, cover)
        now = able * acting * _lessened(on_target, cover + by_ally)
        charges_now = charges * acting
        near = 1 / (1 + gap * gap / 16)
        return Exposure(
            engaged=engaged,
            targets=targets,
            blow=_best(now),
            felling=np.minimum(_best(now / np.maximum(wounds, 1)[:, None]), 1.5),
            blow_at_goal=_best(now * at_goal[:, None]),
            charge=_best(charges_now * aggressive),
            danger=_down(now, shared),
            worst_danger=now.max(1),
            charged=charges_now.max(1),
            blow_later=_best(later),
            charge_later=_best(charges),
            danger_later=_down(later, shared),
            charged_later=_down(charges, shared),
            comrades=_down(near * self._comrade, up),
            enemies=_down(np.sqrt(near) * self._enemy, up),
        )

    def _saved_by_cover(self, at: Spots) -> Floats:
        """The wounds that terrain takes off each attack."""
        touched, shooters = self._pieces_touched(at), self._shooters
        rows, targets = (each[:, None] for each in (touched != NO_PIECE).nonzero())
        saved = np.zeros((*at.shape, at.shape[1]), np.float32)
        saved[rows, shooters, targets] = BONUS * self._cover.covers(
            touched[rows, targets], at[rows, targets], self._radius[targets], at[rows, shooters]
        )
        return saved

    def _pieces_touched(self, at: Spots) -> Pieces:
        """Only those that a variation has moved are looked up again."""
        touched, moved = self._touched[None].repeat(len(at), 0), (at != self._at).nonzero()
        if len(moved[0]):
            touched[moved] = self._cover.touched(at[moved], self._radius[moved[1]])
        return touched


def _lessened(blows: Floats, saved: Floats) -> Floats:
    """A bonus cannot save much of a blow that is weak already."""
    return np.asarray(np.maximum(blows - saved, blows / 2))


# Reducing a short last axis is slow in numpy, so these go round it.


def _across(pairs: Floats) -> Floats:
    """For each attacker, the sum over its targets."""
    return pairs @ np.ones(pairs.shape[2], np.float32)


def _down(pairs: Floats, weights: Floats) -> Floats:
    """For each target, the weighted sum over its attackers."""
    return np.asarray((weights[:, None] @ pairs)[:, 0])


def _best(pairs: Floats) -> Floats:
    """For each attacker, the most over its targets."""
    return np.asarray(np.ascontiguousarray(pairs.transpose(2, 0, 1)).max(0))
