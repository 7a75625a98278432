"""Where a carried miniature settles, and the gaps that it would leave."""

import math
from collections.abc import Iterator

from game.play.sandbox.edits import objection
from game.rules.position import base_of
from game.rules.state import Miniature
from game.table import Base, Point, Table, rounded
from game.table.intersections import across_circle
from game.table.measure import NOISE, toward

GRID = 0.1
INTO_CONTACT = 0.3
ONTO_AN_INCH = 0.12
"""The gaps, in inches, within which a base is drawn in."""
JUST_WITHIN = 0.0008
"""Positions are rounded, and a gap that reads as 7″ must not be more than 7″."""
NEIGHBOURS = 2


def on_grid(at: Point) -> Point:
    """The nearest tenth of an inch."""
    return rounded((round(at[0] / GRID) * GRID, round(at[1] / GRID) * GRID))


def snapped(table: Table, miniature: Miniature, at: Point) -> Point:
    """A spot in base contact, or whole inches from the nearest enemy, if a legal one is near."""
    at = on_grid(at)
    spots = map(rounded, _tidy_spots(table, base_of(miniature, at)))
    return next((spot for spot in spots if not objection(table, miniature, spot)), at)


def neighbours(table: Table, base: Base) -> list[tuple[Base, float]]:
    """The nearest enemies, and the nearest friend if it is nearer still, each with its gap."""
    near = [(other, gap) for other, gap in _by_gap(table, base) if other.standing]
    enemies = [each for each in near if each[0].side != base.side][:NEIGHBOURS]
    return enemies + [each for each in near[:1] if each not in enemies]


def _by_gap(table: Table, base: Base) -> list[tuple[Base, float]]:
    others = (other for other in table.bases.values() if other.id != base.id)
    gaps = ((o, math.dist(base.at, o.at) - base.radius - o.radius) for o in others)
    return sorted(gaps, key=lambda each: each[1])


def _tidy_spots(table: Table, base: Base) -> Iterator[Point]:
    """The best first."""
    near = _by_gap(table, base)
    close = [other for other, gap in near if -base.radius < gap < INTO_CONTACT]
    if len(close) > 1:
        yield from _touching_both(base, *close[:2])
    if close:
        yield toward(close[0].at, base.at, base.radius + close[0].radius)
    enemy, gap = next((e for e in near if e[0].standing and e[0].side != base.side), (None, 0.0))
    if enemy is not None and round(gap) > 0 and NOISE < abs(gap - round(gap)) < ONTO_AN_INCH:
        apart = round(gap) + base.radius + enemy.radius
        exact = rounded(toward(enemy.at, base.at, apart))
        within = math.dist(exact, enemy.at) <= apart + NOISE
        yield exact if within else toward(enemy.at, base.at, apart - JUST_WITHIN)


def _touching_both(base: Base, one: Base, other: Base) -> list[Point]:
    """The nearer of the spots at which a base touches two others, if there are any."""
    spots = across_circle(one.at, base.radius + one.radius, other.at, base.radius + other.radius)
    return sorted(spots, key=lambda at: math.dist(at, base.at))[:1]
