"""What a spot offers and risks: whom a miniature could shoot from it, and who could get at it."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

import shapely

from game.analysis.odds import Forecast
from game.analysis.odds.attacks import attack_forecast
from game.analysis.odds.chance import NEVER, distances
from game.analysis.odds.safe_spots import cover_spots
from game.rules.answers import Charge, Shoot
from game.rules.core.activation import ChooseAction
from game.rules.core.charge_route import ChargePlan
from game.rules.core.combat import Combat, CombatRoll, attack_roll
from game.rules.core.shooting import in_cover
from game.rules.destinations import Destinations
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


Prospect = OwnShot | EnemyCharge | EnemyShot


def prospects(
    position: Position, who: Id, spot: Point, *, shoots: bool
) -> Iterator[Prospect | None]:
    """Each prospect, with every enemy where it now stands. It yields after each short step."""
    there = position.supposing(who, at=spot, moved=True)
    enemies = [m.id for m in there.state.standing(there[who].side.other) if m.at is not None]
    for enemy in enemies:
        if shoots:
            yield _own_shot(there, who, enemy)
        yield _threat(there, who, enemy)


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


def spots_in_cover(destinations: Destinations, shooter: Id) -> list[Point]:
    """Spots of a flight's area, a short step apart, at which it has cover from a shooter."""
    position, who, area = (
        destinations.position,
        destinations.who,
        destinations.area.buffer(4 * SLACK),
    )
    return [
        spot
        for spot in map(rounded, cover_spots(destinations, shooter))
        if shapely.contains_xy(area, *spot)
        and in_cover(position.supposing(who, at=spot), who, shooter)
        and destinations.allows(spot)
    ]
