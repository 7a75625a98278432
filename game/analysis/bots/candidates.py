"""Everything that a miniature might do with its activation, with a quick guess at its worth."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.analysis.bots.bans import Ban, bans_skill
from game.analysis.bots.combat_value import losses, wound_table
from game.analysis.bots.evaluator import Evaluator
from game.analysis.bots.spots import on_table, point, spot_values, spots_within
from game.analysis.bots.terrain_estimate import Numbers, Spots
from game.analysis.bots.under_fire import gains_by_running
from game.rules.core.activation import ChooseAction
from game.rules.core.charge_route import (
    charge_bonuses,
    charge_hindrance,
    charge_roll,
    longest_charge,
)
from game.rules.core.shooting import bonuses_for_shot
from game.rules.dice import DistanceRoll
from game.rules.position import Position
from game.rules.sides import Side
from game.rules.skill_totals import is_attack
from game.rules.state import Id
from game.table import CONTROL_POINT_RADIUS, TOUCH, Point

SPOTS_PER_CANDIDATE, SPOTS_IF_WARY, SPOTS_IF_THOROUGH = 14, 42, 200
"""How many spots become candidates. Those in cover look best, and are often out of reach."""
SOUL_DIE = 1
"""The bonus that every guess allows for."""
RESTLESS = 0.002
"""What a Move must gain to be worth making."""


class Candidate(NamedTuple):
    """A Move, an attack, both, a Charge or nothing. It may be illegal."""

    guess: float
    who: Id
    quiet: float
    """The value of ending on its spot without attacking."""
    spot: Point | None = None
    target: Id | None = None
    charge: bool = False
    errand: int | None = None
    """The Control Point that the spot touches."""

    @property
    def kind(self) -> object:
        """The same for candidates that differ only in detail."""
        return self.who, self.spot is None, self.target, self.charge, self.errand


@lru_cache(maxsize=64)
def _prizes(evaluator: Evaluator, side: Side, only: Id | None) -> dict[Id, Numbers]:
    """What a side gains by attacking each enemy, for each number of Wounds that it takes off."""
    enemies = [only] if only else [m.id for m in evaluator.position.state.standing(side.other)]
    ends = np.cumsum([1] + [evaluator.left[evaluator.column[id]] + 1 for id in enemies]).astype(int)
    rows = {id: slice(ends[n], ends[n + 1]) for n, id in enumerate(enemies)}
    variations = evaluator.variations(ends[-1])
    for id, its in rows.items():
        variations.left[its, evaluator.column[id]] -= np.arange(its.stop - its.start)
        variations.fresh[its, evaluator.column[id]] = 0
    values = evaluator.values(variations, side)
    return {id: values[its] - values[0] for id, its in rows.items()}


def _gain(evaluator: Evaluator, who: Id, target: Id, bonuses: int) -> float:
    """Roughly what an attack with so many bonuses gains."""
    position, each, column = evaluator.position, evaluator.fighters.each, evaluator.column
    shape = each[column[who]].against(each[column[target]], position[target].aggressive, bonuses)
    only = target if evaluator.crowded else None  # Most of a crowd is out of reach.
    table, prize = wound_table(shape), _prizes(evaluator, position[who].side, only)[target]
    taken = table.sum(0) @ losses(position, who, target) * evaluator.unit
    return float(
        table.sum(1) @ prize[losses(position, target, who)] - 2 * evaluator.worth.wounds * taken
    )


def candidate_actions(evaluator: Evaluator, decision: ChooseAction) -> Iterator[Candidate]:
    """The candidates for one miniature."""
    position, who, destinations = decision.position, decision.who, decision.destinations
    here = evaluator.at[evaluator.column[who]]
    spots = np.array([here])
    if destinations is not None:
        spots = spots_within(evaluator, who, destinations.mover.allowance)
    targets = [] if decision.has_moved else _chargeable(evaluator, who)
    contacts = np.array([_contact(evaluator, who, target) for target in targets], complex)
    values = spot_values(evaluator, who, on_table(evaluator, who, np.append(spots, contacts)))
    quiet, still = values[: len(spots)], float(values[0])
    yield Candidate(still + RESTLESS, who, still)
    for target, value in zip(targets, values[len(spots) :].tolist(), strict=True):
        reaches = _chance_to_reach(charge_roll(position, who), position.table.gap(who, target))
        bonuses = SOUL_DIE + len(charge_bonuses(position, who, target))
        gain = value - still + _gain(evaluator, who, target, bonuses)
        gain += evaluator.goals.charge_reward(target) + evaluator.goals.contact_prize(target)
        yield Candidate(still + reaches * gain, who, still, None, target, charge=True)
    if not position[who].profile.ranged:
        for target in position.enemies_touching(who):
            gain = _gain(evaluator, who, target, SOUL_DIE) + evaluator.goals.contact_prize(target)
            yield Candidate(still + gain, who, still, None, target)
    yield from _moves(evaluator, who, spots, quiet, quiet, None)
    yield from _shots(evaluator, who, spots, quiet)


def _chance_to_reach(roll: DistanceRoll, gap: float) -> float:
    """Roughly, taking the distances that it may roll as spread evenly."""
    return min(1.0, (roll.longest + 0.5 - gap) / (roll.longest - roll.shortest + 1))


def _shot_bonuses(position: Position, who: Id, moved: bool) -> int:
    """How many bonuses a shot would have at best."""
    return SOUL_DIE + len([*bonuses_for_shot(position, who, full_view=True, moved=moved)])


def _chargeable(evaluator: Evaluator, who: Id) -> list[Id]:
    position = evaluator.position
    if charge_hindrance(position, who) is not None:
        return []
    near = position.enemies_within(who, longest_charge(position, who) - 1)
    return [enemy for enemy in near if position.table.sees(who, enemy)]


def _contact(evaluator: Evaluator, who: Id, target: Id) -> complex:
    """Where a charger would hope to end: on the side of its target nearest a Control Point."""
    here, there = evaluator.at[evaluator.column[who]], evaluator.at[evaluator.column[target]]
    apart = evaluator.position[who].radius + evaluator.position[target].radius
    near = [
        p
        for p in evaluator.terrain.points.tolist()
        if abs(p - there) < CONTROL_POINT_RADIUS + 1.5 * apart
    ]
    return complex(there + apart * np.exp(1j * np.angle((near[0] if near else here) - there)))


def _moves(
    evaluator: Evaluator,
    who: Id,
    spots: Spots,
    quiet: Numbers,
    guesses: Numbers,
    targets: list[Id] | None,
) -> Iterator[Candidate]:
    """The best spots but the first, which is where the miniature stands."""
    touch = CONTROL_POINT_RADIUS + evaluator.position[who].radius + TOUCH
    points = evaluator.terrain.points.tolist()
    ranked = 1 + np.argsort(-guesses[1:], kind="stable")
    if evaluator.thorough:
        # A shot from a Control Point may win it, which neither the spot nor the shot does alone.
        on_point = (np.abs(spots[ranked, None] - evaluator.terrain.points) <= touch).any(1)
        ranked = ranked[on_point | (np.arange(len(ranked)) < SPOTS_IF_THOROUGH)]
    else:
        ranked = ranked[: SPOTS_IF_WARY if evaluator.wary else SPOTS_PER_CANDIDATE]
    for index in ranked.tolist():
        spot = complex(spots[index])
        errand = next((n for n, p in enumerate(points) if abs(p - spot) <= touch), None)
        target = None if targets is None else targets[index]
        if guesses[index] > -np.inf:
            yield Candidate(
                guesses[index], who, float(quiet[index]), point(spot), target, False, errand
            )


def longest_range(position: Position, who: Id, ban: Ban | None = None) -> float:
    """That of a miniature's shot, or of an attack skill that its side can pay for. Or else 0."""
    profile, side = position.profile(who), position[who].side
    skills = [s for s in profile.skills if is_attack(s) and s.cost <= position.state.souls[side]]
    return max([profile.range or 0.0, *(s.range for s in skills if not bans_skill(ban, side, s))])


def _shots(evaluator: Evaluator, who: Id, spots: Spots, quiet: Numbers) -> Iterator[Candidate]:
    """Shots and striking skills, from where the miniature stands and after a Move."""
    position, fighters = evaluator.position, evaluator.fighters
    profile, side = position.profile(who), position[who].side
    reach = longest_range(position, who, evaluator.ban)
    if not reach:
        return
    theirs, enemies = fighters.of_side[side.other], position.state.standing(side.other)
    gaps = (
        np.abs(spots[:, None] - evaluator.at[theirs])
        - fighters.radius[theirs]
        - position[who].radius
    )
    near = np.flatnonzero((gaps <= reach + TOUCH).any(0)).tolist()
    if not near:
        return
    runs = gains_by_running(evaluator, side.other) if evaluator.wary and profile.ranged else {}

    def gain(column: int, bonuses: int) -> float:
        target = enemies[column].id
        return _gain(evaluator, who, target, bonuses) - runs.get(target, 0.0)

    for column in near:
        if gaps[0, column] <= reach + TOUCH and position.table.sees(who, enemies[column].id):
            guess = quiet[0] + gain(column, _shot_bonuses(position, who, position[who].moved))
            yield Candidate(guess, who, float(quiet[0]), None, enemies[column].id)
    if len(spots) > 1:
        bonuses = _shot_bonuses(position, who, moved=True)
        gains = np.array([gain(column, bonuses) for column in near])
        seen = evaluator.terrain.clear(spots[:, None], evaluator.at[theirs][near])
        able = (gaps[:, near] <= reach) & (seen > 0.3)
        gains = np.where(able, gains * (0.6 + 0.4 * seen), -np.inf)
        # From each spot it shoots the best target, or if it is thorough each in turn.
        rows, best = np.arange(len(spots)), gains.argmax(1)
        each = [np.full_like(best, column) for column in range(len(near))]
        for columns in each if evaluator.thorough else [best]:
            targets = [enemies[near[column]].id for column in columns.tolist()]
            yield from _moves(evaluator, who, spots, quiet, quiet + gains[rows, columns], targets)
