"""What a spot offers and risks: whom a miniature could shoot from it, and who could get at it."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

import shapely

from game.analysis.odds import Forecast
from game.analysis.odds.attacks import attack_forecast
from game.analysis.odds.chance import NEVER, distances
from game.analysis.odds.safe_spots import cover_spots, full_distance_spots
from game.rules.answers import Charge, Shoot
from game.rules.core.activation import ChooseAction
from game.rules.core.charge_route import ChargePlan
from game.rules.core.combat import Combat, CombatRoll, attack_roll
from game.rules.core.shooting import in_cover
from game.rules.destinations import Destinations, onward
from game.rules.position import Position
from game.rules.state import Id
from game.table import SLACK, Point, rounded


class OwnShot(NamedTuple):
    """A shot that the miniature could take from the spot."""

    enemy: Id
    odds: Forecast


class EnemyCharge(NamedTuple):
    """A Charge that an enemy could declare on it there."""

    enemy: Id
    least_roll: int
    reaches: Fraction


class EnemyShot(NamedTuple):
    """A shot that an enemy could take at it there."""

    enemy: Id
    roll: CombatRoll
    covered: bool
    after_moving: bool = False


Prospect = OwnShot | EnemyCharge | EnemyShot


def prospects(
    position: Position, who: Id, spot: Point, *, shoots: bool
) -> Iterator[Prospect | None]:
    """Each prospect. It yields after each short step, with None if that found nothing."""
    there = position.supposing_moved(who, spot)
    enemies = [m.id for m in there.state.standing(there[who].side.other) if m.at is not None]
    for enemy in enemies:
        if shoots:
            yield _own_shot(there, who, enemy)
        yield (threat := _threat(there, who, enemy))
        if threat is None:
            yield from _shot_after_moving(there, who, enemy)


def _own_shot(there: Position, who: Id, enemy: Id) -> OwnShot | None:
    shot = ChooseAction(there, who, has_moved=True).check(Shoot(who, enemy))
    return OwnShot(enemy, attack_forecast(there, shot)) if isinstance(shot, Combat) else None


def _threat(there: Position, who: Id, enemy: Id) -> EnemyCharge | EnemyShot | None:
    turn = ChooseAction(there, enemy)
    if isinstance(shot := turn.check(Shoot(enemy, who)), Combat):
        return EnemyShot(enemy, attack_roll(there, shot), in_cover(there, who, enemy))
    if not isinstance(plan := turn.check(Charge(enemy, who)), ChargePlan):
        return None
    enough = [n for n in plan.roll.totals() if plan.to_spare(plan.roll.result(n)) >= 0]
    reaches = sum((p for far, p in distances(plan.roll).items() if plan.to_spare(far) >= 0), NEVER)
    return EnemyCharge(enemy, min(enough), reaches) if enough else None


def _shot_after_moving(there: Position, who: Id, enemy: Id) -> Iterator[EnemyShot | None]:
    """It tries a fan of spots toward the miniature, so it may miss a narrow line of sight."""
    profile, destinations = there.profile(enemy), ChooseAction(there, enemy).destinations
    if profile.range is None or destinations is None:
        return
    if there.table.gap(enemy, who) > profile.range + destinations.mover.allowance:
        return
    behind = onward(there[who].centre, there[enemy].centre, 1)
    for share in (1, 2 / 3, 1 / 3):
        mover = destinations.mover.allowing(share * destinations.mover.allowance)
        for spot in full_distance_spots(replace(destinations, mover=mover), behind):
            moved = there.supposing_moved(enemy, spot)
            shot = _threat(moved, who, enemy)
            if isinstance(shot, EnemyShot) and destinations.allows(spot):
                yield shot._replace(after_moving=True)
                return
            yield None


def spots_in_cover(destinations: Destinations, shooter: Id) -> Iterator[Point]:
    """Spots of a flight's area, a short step apart, at which it has cover from a shooter."""
    position, who = destinations.position, destinations.who
    area = destinations.area.buffer(4 * SLACK)
    for spot in map(rounded, cover_spots(destinations, shooter)):
        covered = shapely.contains_xy(area, *spot) and in_cover(
            position.supposing(who, at=spot), who, shooter
        )
        if covered and destinations.allows(spot):
            yield spot
